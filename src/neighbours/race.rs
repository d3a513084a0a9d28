//! Three ways to find the same neighbours, with the same plain distance test, to compare their cost.

use super::Grid;
use crate::data::data;
use crate::math::lanes::{self, Lanes};
use crate::math::team::Team;
use crate::math::{Bounds, Vector};

data! {
    /// A way to find the particles within h of each other.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Searcher {
        AllPairs,
        /// Cells h wide, scattered over a table by the XOR of primes (Teschner et al. 2003).
        SpatialHash,
        /// The solver's own sorted grid.
        Grid,
    }

    /// What a search found among the fluid's particles, leaving out walls.
    #[derive(Copy, Default)]
    #[serde(rename_all = "camelCase")]
    pub struct Found {
        /// Each particle's neighbours, added up.
        pub pairs: f64,
        pub distance_tests: f64,
        /// The same for any two searches that find the same pairs, in whatever order.
        pub fingerprint: u32,
    }
}

struct Tally<'a, const D: usize> {
    position: &'a [Vec<f32>; D],
    h: f32,
    pairs: u64,
    tests: u64,
    fingerprint: u32,
}

impl<const D: usize> Tally<'_, D> {
    #[inline(always)]
    fn test(&mut self, i: usize, j: usize) {
        let offset = lanes::vector_at(self.position, i) - lanes::vector_at(self.position, j);
        let is_near = i != j && offset.length_squared() < self.h * self.h;
        let mark = ((i as u32).wrapping_mul(0x9e37_79b9) ^ j as u32).wrapping_mul(0x85eb_ca6b).rotate_left(13);
        self.tests += u64::from(i != j);
        self.pairs += u64::from(is_near);
        self.fingerprint = self.fingerprint.wrapping_add(mark * u32::from(is_near));
    }
}

impl Searcher {
    /// Builds this search's table over `count` points in padded arrays, and finds every pair.
    pub fn find<const D: usize>(self, position: &[Vec<f32>; D], count: usize, h: f32) -> Found {
        let mut tally = Tally { position, h, pairs: 0, tests: 0, fingerprint: 0 };
        match self {
            Self::AllPairs => (0..count).for_each(|i| (0..count).for_each(|j| tally.test(i, j))),
            Self::SpatialHash => spatial_hash(&mut tally, count),
            Self::Grid => grid(&mut tally, count),
        }
        Found { pairs: tally.pairs as f64, distance_tests: tally.tests as f64, fingerprint: tally.fingerprint }
    }
}

fn spatial_hash<const D: usize>(tally: &mut Tally<D>, count: usize) {
    const PRIMES: [i32; 3] = [73_856_093, 19_349_663, 83_492_791];
    const END: usize = usize::MAX;
    let (position, h, buckets) = (tally.position, tally.h, 2 * count + 1);
    let bucket = |i: usize, shift: [i32; 3]| {
        let cell = |axis: usize| ((position[axis][i] / h).floor() as i32).wrapping_add(shift[axis]);
        (0..D).fold(0, |hash, axis| hash ^ cell(axis).wrapping_mul(PRIMES[axis])) as u32 as usize % buckets
    };
    let mut first = vec![END; buckets];
    let next: Vec<_> = (0..count).map(|i| std::mem::replace(&mut first[bucket(i, [0; 3])], i)).collect();
    // Two cells of one stencil can share a bucket, whose particles would then count twice.
    let mut last_visitor = vec![END; buckets];
    for i in 0..count {
        for cell in 0..3_i32.pow(D as u32) {
            let bucket = bucket(i, [cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1]);
            let mut j = if std::mem::replace(&mut last_visitor[bucket], i) == i { END } else { first[bucket] };
            while j != END {
                tally.test(i, j);
                j = next[j];
            }
        }
    }
}

fn grid<const D: usize>(tally: &mut Tally<D>, count: usize) {
    let (position, h) = (tally.position, tally.h);
    let around = |i: usize| Bounds::around::<D>(Vector::from_fn(|axis| Lanes::splat(position[axis][i])));
    let (mut grid, mut order) = (Grid::default(), vec![0; count]);
    let bounds = (0..count).map(around).fold(Bounds::EMPTY, Bounds::union);
    grid.sort(Team::SOLO, (position, count), (bounds, h), order.as_mut_slice(), |from, to| to.copy_from_slice(from));
    for i in 0..count {
        let reach = around(i).grown(Lanes::splat(h));
        grid.ranges::<D>(reach, |slots| order[slots].iter().for_each(|&j| tally.test(i, j as usize)));
    }
}
