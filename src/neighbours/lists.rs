//! Neighbour lists for blocks of up to four particles that lie close together.
//!
//! A block's particles sit in the SIMD lanes and share one list: all that are within h of any of
//! them. A neighbour that is too far from one lane has a weight of exactly zero there.

use super::{Grid, Images, Source};
use crate::math::lanes::{self, Lanes, Sums, WIDTH};
use crate::math::{Bounds, Vector};
use std::ops::Range;

/// Consecutive entries of a list that have one source, and count from one base.
#[derive(Clone, Copy)]
struct Run {
    base: u32,
    length: u32,
    source: Source,
}

#[derive(Clone, Copy)]
struct BlockHeader {
    lanes: u8,
    runs: u32,
}

/// The lists of one chunk of particles.
#[derive(Default)]
pub struct Lists {
    blocks: Vec<BlockHeader>,
    runs: Vec<Run>,
    /// Sixteen bits each, because the lists are most of a simulation's memory.
    entries: Vec<u16>,
    /// How many distances were tested, in all lanes that held a particle.
    pub distance_tests: usize,
}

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

/// A block's first particle within its chunk, how many lanes it fills, and its neighbours.
pub struct Block<'a> {
    pub first: usize,
    pub lanes: usize,
    runs: &'a [Run],
    entries: &'a [u16],
}

impl Block<'_> {
    /// Adds to the sums of this block's own particles.
    #[inline(always)]
    pub fn add_to<const D: usize>(&self, sums: &mut [Sums; D], values: Vector<Lanes, D>) {
        let own = values.map(|axis| axis & lanes::first_lanes(self.lanes));
        let total = lanes::load_vector(sums, self.first) + own;
        lanes::store_vector(sums, self.first, total);
    }

    /// Calls `visit` with each neighbour. Inlined, it becomes one tight loop for each source.
    #[inline(always)]
    pub fn each_neighbour(&self, mut visit: impl FnMut(usize, Source)) {
        let mut rest = self.entries;
        for run in self.runs {
            let entries;
            (entries, rest) = rest.split_at(run.length as usize);
            let indices = entries.iter().map(|&entry| run.base as usize + usize::from(entry));
            match run.source {
                Source::Fluid => {
                    for j in indices {
                        visit(j, Source::Fluid);
                    }
                }
                Source::FluidImage(image) => {
                    for j in indices {
                        visit(j, Source::FluidImage(image));
                    }
                }
                Source::Solid(image) => {
                    for j in indices {
                        visit(j, Source::Solid(image));
                    }
                }
            }
        }
    }
}

/// For each four-bit mask, the set bits' positions as four packed `u16`, and how many they are.
const PACKED: [(u64, usize); 16] = {
    let mut table = [(0, 0); 16];
    let mut mask = 1;
    while mask < 16 {
        let (rest, count) = table[mask & (mask - 1)];
        table[mask] = (rest << 16 | mask.trailing_zeros() as u64, count + 1);
        mask += 1;
    }
    table
};

impl Lists {
    /// Lists with room for this many blocks and entries. They grow if the fluid needs more.
    pub fn with_room(blocks: usize, entries: usize) -> Self {
        Self {
            blocks: Vec::with_capacity(blocks),
            runs: Vec::with_capacity(blocks),
            entries: vec![0; entries],
            distance_tests: 0,
        }
    }

    #[inline(always)]
    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let (mut next, mut runs, mut entries) = (0, self.runs.as_slice(), self.entries.as_slice());
        self.blocks.iter().map(
            #[inline(always)]
            move |header| {
                let own;
                (own, runs) = runs.split_at(header.runs as usize);
                let block = Block { first: next, lanes: header.lanes.into(), runs: own, entries };
                next += block.lanes;
                entries = &entries[own.iter().map(|run| run.length as usize).sum()..];
                block
            },
        )
    }

    /// Finds the neighbours of the `targets` among `position`.
    #[inline(never)]
    pub fn build<const D: usize>(&mut self, search: &Search<D>, position: &[Vec<f32>; D], targets: Range<usize>) {
        self.blocks.clear();
        self.runs.clear();
        self.distance_tests = 0;
        let h = Lanes::splat(search.h);
        let largest_block = h * Lanes::from_array([3.0, 1.0, 1.0, 1.0]);
        let (mut first, mut used) = (targets.start, 0);
        while first < targets.end {
            let mut points = lanes::load_vector(position, first);
            let mut bounds = Bounds::around(points);
            // Sorted order jumps at the end of a row and between drops. A block stops there.
            let mut count = WIDTH;
            while count > 1 && (count > targets.end - first || !(bounds.high - bounds.low).simd_le(largest_block).all())
            {
                count -= 1;
                points = lanes::repeat_first(points, count);
                bounds = Bounds::around(points);
            }
            let reach = bounds.grown(h);
            let first_run = self.runs.len();
            let mut tested = self.scan(&mut used, search.fluid, Source::Fluid, (points, reach), h);
            if search.solids.is_some() || search.images.crossed_by(reach) {
                tested += self.scan_boundaries(&mut used, search, points, reach);
            }
            self.distance_tests += tested * count;
            self.blocks.push(BlockHeader { lanes: count as u8, runs: (self.runs.len() - first_run) as u32 });
            first += count;
        }
    }

    #[inline(never)]
    fn scan_boundaries<const D: usize>(
        &mut self,
        used: &mut usize,
        search: &Search<D>,
        points: Vector<Lanes, D>,
        reach: Bounds,
    ) -> usize {
        let h = Lanes::splat(search.h);
        let mut tested = 0;
        for (index, image) in search.images.reached_by(reach) {
            // Rather than mirror the fluid, look at it from the mirror image of the block.
            let points = image.original(points);
            let block = (points, Bounds::around(points).grown(h));
            let fluid = (index > 0).then_some((search.fluid, Source::FluidImage(index)));
            let solids = search.solids.map(|solids| (solids, Source::Solid(index)));
            for (searched, source) in fluid.into_iter().chain(solids) {
                tested += self.scan(used, searched, source, block, h);
            }
        }
        tested
    }

    /// Appends all within h of any of the points, and returns how many candidates it tested.
    #[inline(always)]
    fn scan<const D: usize>(
        &mut self,
        used: &mut usize,
        searched: Searched<D>,
        source: Source,
        (points, reach): (Vector<Lanes, D>, Bounds),
        h: Lanes,
    ) -> usize {
        const LONGEST: usize = u16::MAX as usize - WIDTH;
        let each_point: [_; WIDTH] = std::array::from_fn(|lane| points.map(|axis| Lanes::splat(axis.as_array()[lane])));
        let h_squared = h * h;
        let Self { runs, entries, .. } = self;
        let (mut base, mut run_start, mut end, mut tested) = (usize::MAX, *used, *used, 0);
        let mut close_run = |base: usize, length: usize| {
            if length > 0 {
                runs.push(Run { base: base as u32, length: length as u32, source });
            }
        };
        searched.grid.ranges::<D>(
            reach,
            #[inline(always)]
            |mut range| {
                tested += range.len();
                if entries.len() < end + range.len() + WIDTH {
                    grow(entries, end + range.len() + WIDTH);
                }
                while !range.is_empty() {
                    if range.start < base || range.end - base > LONGEST {
                        close_run(base, end - run_start);
                        (base, run_start) = (range.start, end);
                    }
                    let part = range.start..range.end.min(base + LONGEST);
                    end = keep_near(searched.position, part.clone(), (&each_point, h_squared), base, entries, end);
                    range.start = part.end;
                }
            },
        );
        close_run(base, end - run_start);
        *used = end;
        tested
    }
}

#[cold]
fn grow(entries: &mut Vec<u16>, needed: usize) {
    entries.reserve_exact(needed + needed / 4 - entries.len());
    entries.resize(needed + needed / 4, 0);
}

/// Tests four candidates at a time, and writes the near ones from `end` on without a branch.
#[inline(always)]
fn keep_near<const D: usize>(
    position: &[Vec<f32>; D],
    candidates: Range<usize>,
    (points, h_squared): (&[Vector<Lanes, D>; WIDTH], Lanes),
    base: usize,
    entries: &mut [u16],
    mut end: usize,
) -> usize {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let groups = candidates.len().div_ceil(WIDTH);
    let axes: [&[[f32; WIDTH]]; D] =
        std::array::from_fn(|axis| &position[axis][candidates.start..].as_chunks().0[..groups]);
    let mut entry = (candidates.start - base) as u64 * EACH;
    let mut near = 0;
    #[expect(clippy::needless_range_loop, reason = "one index serves every axis")]
    for group in 0..groups {
        let x_j = Vector::from_fn(|axis| Lanes::from_array(axes[axis][group]));
        let distance = |lane: usize| (points[lane] - x_j).length_squared();
        let nearest = distance(0).fast_min(distance(1)).fast_min(distance(2).fast_min(distance(3)));
        near = nearest.simd_lt(h_squared).to_bitmask() as usize & 15;
        let (packed, count) = PACKED[near];
        let slots: &mut [u16; WIDTH] = entries[end..].first_chunk_mut().expect("room was made");
        *slots = bytemuck::cast(packed + entry);
        end += count;
        entry += WIDTH as u64 * EACH;
    }
    // The last group may have read past the candidates: take those back.
    end - PACKED[near >> (candidates.len() + WIDTH - groups * WIDTH)].1
}
