//! Building the neighbour lists.

use super::lists::{Header, Run};
use super::{Grid, Images, Lists, Source};
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::{Bounds, Vector};
use std::mem::replace;
use std::ops::Range;

/// Sorted points to search among.
#[derive(Clone, Copy)]
pub struct Searched<'a, const D: usize> {
    pub grid: &'a Grid,
    pub position: &'a [Vec<f32>; D],
}

#[derive(Clone, Copy)]
pub struct Search<'a, const D: usize> {
    pub h: f32,
    pub images: &'a Images<D>,
    pub fluid: Searched<'a, D>,
    pub solids: Option<Searched<'a, D>>,
}

/// Room for the ranges that a block must test. It reaches into at most five rows and five layers,
/// and a folded table can cut a row in two.
type Rows = [Range<usize>; 50];

/// For each four-bit mask, the set bits' positions as four packed `u16`, and how many they are.
static PACKED: [(u64, usize); 16] = {
    let mut table = [(0, 0); 16];
    let mut mask = 1;
    while mask < 16 {
        let (rest, count) = table[mask & (mask - 1)];
        table[mask] = (rest << 16 | mask.trailing_zeros() as u64, count + 1);
        mask += 1;
    }
    table
};

/// The farthest that a group may start from its run's base.
const LONGEST: usize = u16::MAX as usize - WIDTH;

impl Lists {
    /// Finds the neighbours of the `targets`, at most a chunk of them, among `position`.
    #[inline(never)]
    pub fn build<const D: usize>(&mut self, search: &Search<D>, position: &[Vec<f32>; D], targets: Range<usize>) {
        self.headers.clear();
        self.runs.clear();
        let h = Lanes::splat(search.h);
        let largest_block = h * Lanes::from_array([3.0, 1.0, 1.0, 1.0]);
        let (mut first, mut end, mut distance_tests) = (targets.start, 0, 0);
        let mut rows: Rows = [const { 0..0 }; _];
        while first < targets.end {
            let (mut points, mut count) = (lanes::load_vector(position, first), WIDTH);
            let mut bounds = Bounds::around(points);
            if targets.end - first < WIDTH || !(bounds.high - bounds.low).simd_le(largest_block).all() {
                count = block_length(position, first..targets.end, largest_block);
                points = lanes::repeat_first(points, count);
                bounds = Bounds::around(points);
            }
            let reach = bounds.grown(h);
            let (own, mut tested) = self.scan(&mut end, &mut rows, (search.fluid, Source::Fluid), (points, reach), h);
            if search.images.crossed_by(reach) || search.solids.is_some_and(|solids| solids.grid.reaches(reach)) {
                tested += self.scan_boundaries(&mut end, &mut rows, search, (points, reach));
            }
            distance_tests += tested * count;
            self.headers.push(Header {
                base: own.base,
                length: own.length,
                entries_end: end as u32,
                runs_end: self.runs.len() as u32,
                first: (first - targets.start) as u8,
                lanes: count as u8,
            });
            first += count;
        }
        self.distance_tests = distance_tests;
    }

    #[inline(never)]
    fn scan_boundaries<const D: usize>(
        &mut self,
        end: &mut usize,
        rows: &mut Rows,
        search: &Search<D>,
        (points, reach): (Vector<Lanes, D>, Bounds),
    ) -> usize {
        let h = Lanes::splat(search.h);
        let mut tested = 0;
        for (index, image) in search.images.reached_by(reach) {
            // Rather than mirror the fluid, look at it from the mirror image of the block.
            let points = image.original(points);
            let reach = Bounds::around(points).grown(h);
            let fluid = (index > 0).then_some((search.fluid, Source::FluidImage(index)));
            let solids = search.solids.map(|solids| (solids, Source::Solid(index)));
            for (searched, source) in [fluid, solids].into_iter().flatten() {
                if searched.grid.reaches(reach) {
                    let (run, candidates) = self.scan(end, rows, (searched, source), (points, reach), h);
                    self.push_run(run);
                    tested += candidates;
                }
            }
        }
        tested
    }

    /// Appends all within h of any of the points. Returns their run, and how many candidates it tested.
    #[inline(always)]
    fn scan<const D: usize>(
        &mut self,
        end: &mut usize,
        rows: &mut Rows,
        (searched, source): (Searched<D>, Source),
        (points, reach): (Vector<Lanes, D>, Bounds),
        h: Lanes,
    ) -> (Run, usize) {
        // With the ranges known first, one check of room and of reach serves them all.
        let (mut count, mut tested, mut base, mut last) = (0, 0, usize::MAX, 0);
        searched.grid.ranges::<D>(
            reach,
            #[inline(always)]
            |range| {
                (tested, base, last) = (tested + (range.end - range.start), base.min(range.start), last.max(range.end));
                rows[count] = range;
                count += 1;
            },
        );
        if self.entries.len() < *end + tested + WIDTH {
            grow(&mut self.entries, *end + tested + WIDTH);
        }
        let position = lanes::slices(searched.position, searched.position[0].len());
        if last.wrapping_sub(base) > LONGEST {
            *end = self.scan_in_parts(*end, &rows[..count], (position, source), points, h);
            return (Run { base: 0, length: 0, source }, tested);
        }
        let (test, start, entries) = (Test::new(points, h), *end, self.entries.as_mut_slice());
        for range in &rows[..count] {
            *end = test.keep_near(position, range.clone(), base, entries, *end);
        }
        (Run { base: base as u32, length: (*end - start) as u32, source }, tested)
    }

    /// For ranges that lie too far apart for sixteen bits, and so need several runs. Returns the new end.
    #[inline(never)]
    fn scan_in_parts<const D: usize>(
        &mut self,
        mut end: usize,
        ranges: &[Range<usize>],
        (position, source): ([&[f32]; D], Source),
        points: Vector<Lanes, D>,
        h: Lanes,
    ) -> usize {
        let (test, mut run) = (Test::new(points, h), Run { base: 0, length: 0, source });
        for range in ranges {
            for first in range.clone().step_by(LONGEST) {
                let part = first..range.end.min(first + LONGEST);
                if first < run.base as usize || part.end - run.base as usize > LONGEST {
                    self.push_run(replace(&mut run, Run { base: first as u32, length: 0, source }));
                }
                let start = end;
                end = test.keep_near(position, part, run.base as usize, &mut self.entries, end);
                run.length += (end - start) as u32;
            }
        }
        self.push_run(run);
        end
    }

    fn push_run(&mut self, run: Run) {
        if run.length > 0 {
            self.runs.push(run);
        }
    }
}

/// Each of a block's points in all four lanes, to test four candidates at a time.
#[derive(Clone, Copy)]
struct Test<const D: usize> {
    points: [Vector<Lanes, D>; WIDTH],
    h_squared: Lanes,
}

impl<const D: usize> Test<D> {
    #[inline(always)]
    fn new(points: Vector<Lanes, D>, h: Lanes) -> Self {
        let points = std::array::from_fn(|lane| points.map(|axis| Lanes::splat(axis.as_array()[lane])));
        // Or the compiler would redo these in every pass of the loop. The copy can stay in registers.
        *std::hint::black_box(&Self { points, h_squared: h * h })
    }

    /// Writes the near candidates from `end` on, without branching on which they are. Returns the new end.
    #[inline(always)]
    fn keep_near(
        &self,
        position: [&[f32]; D],
        candidates: Range<usize>,
        base: usize,
        entries: &mut [u16],
        mut end: usize,
    ) -> usize {
        const EACH: u64 = 0x0001_0001_0001_0001;
        let (mut first, mut entry) = (candidates.start, (candidates.start - base) as u64 * EACH);
        loop {
            let x_j = lanes::load_vector(&position, first);
            let distance = |lane: usize| (self.points[lane] - x_j).length_squared();
            let nearest = distance(0).fast_min(distance(1)).fast_min(distance(2).fast_min(distance(3)));
            let near = nearest.simd_lt(self.h_squared).to_bitmask() as usize & 15;
            let (packed, count) = PACKED[near];
            entries[end..end + WIDTH].copy_from_slice(&bytemuck::cast::<_, [u16; WIDTH]>(packed + entry));
            (end, entry, first) = (end + count, entry + WIDTH as u64 * EACH, first + WIDTH);
            if first >= candidates.end {
                // The last group may have read past the candidates: take those back.
                return end - PACKED[(near >> (candidates.end + WIDTH - first)) & 15].1;
            }
        }
    }
}

/// Sorted order jumps at the end of a row and between drops. A block stops there.
#[inline(never)]
fn block_length<const D: usize>(position: &[Vec<f32>; D], targets: Range<usize>, largest: Lanes) -> usize {
    let mut bounds = Bounds::EMPTY;
    let fits = |&index: &usize| {
        bounds = bounds.union(Bounds::around(lanes::broadcast(position, index)));
        (bounds.high - bounds.low).simd_le(largest).all()
    };
    targets.take(WIDTH - 1).take_while(fits).count().max(1)
}

#[cold]
fn grow(entries: &mut Vec<u16>, needed: usize) {
    entries.reserve_exact(needed + needed / 4 - entries.len());
    entries.resize(needed + needed / 4, 0);
}
