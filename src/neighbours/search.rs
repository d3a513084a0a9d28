//! Building the neighbour lists.

use super::lists::{Header, Run};
use super::{Grid, Images, Lists, Source};
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::{Bounds, Vector};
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

/// The run that is being written.
struct Cursor {
    base: usize,
    start: usize,
    end: usize,
    source: Source,
}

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
        while first < targets.end {
            let (mut points, mut count) = (lanes::load_vector(position, first), WIDTH);
            let mut bounds = Bounds::around(points);
            if targets.end - first < WIDTH || !(bounds.high - bounds.low).simd_le(largest_block).all() {
                count = block_length(position, first..targets.end, largest_block);
                points = lanes::repeat_first(points, count);
                bounds = Bounds::around(points);
            }
            let (reach, first_run) = (bounds.grown(h), self.runs.len());
            let base = first.saturating_sub(LONGEST / 2);
            let mut cursor = Cursor { base, start: end, end, source: Source::Fluid };
            let mut tested = self.scan(&mut cursor, search.fluid, (points, reach), h);
            let mut own = cursor.run();
            if self.runs.len() > first_run {
                // The header's run comes first in the entries, and it was closed long since.
                self.runs.push(own);
                own = self.runs.remove(first_run);
            }
            end = cursor.end;
            if search.images.crossed_by(reach) || search.solids.is_some_and(|solids| solids.grid.reaches(reach)) {
                tested += self.scan_boundaries(&mut end, search, points, reach);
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
        search: &Search<D>,
        points: Vector<Lanes, D>,
        reach: Bounds,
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
                    let mut cursor = Cursor { base: 0, start: *end, end: *end, source };
                    tested += self.scan(&mut cursor, searched, (points, reach), h);
                    self.runs.extend(Some(cursor.run()).filter(|run| run.length > 0));
                    *end = cursor.end;
                }
            }
        }
        tested
    }

    /// Appends all within h of any of the points, and returns how many candidates it tested.
    #[inline(always)]
    fn scan<const D: usize>(
        &mut self,
        cursor: &mut Cursor,
        searched: Searched<D>,
        (points, reach): (Vector<Lanes, D>, Bounds),
        h: Lanes,
    ) -> usize {
        let points: [_; WIDTH] = std::array::from_fn(|lane| points.map(|axis| Lanes::splat(axis.as_array()[lane])));
        // Or the compiler would redo these in every pass of the loop.
        let test = std::hint::black_box(Test { points, h_squared: h * h });
        let position = lanes::slices(searched.position, searched.position[0].len());
        let (mut end, mut tested) = (cursor.end, 0);
        searched.grid.ranges::<D>(
            reach,
            #[inline(always)]
            |range| {
                let length = range.end - range.start;
                tested += length;
                if range.start >= cursor.base
                    && range.end - cursor.base <= LONGEST
                    && end + length + WIDTH <= self.entries.len()
                {
                    end = test.keep_near(position, range, cursor.base, &mut self.entries, end);
                } else {
                    cursor.end = end;
                    self.scan_in_parts(cursor, position, range, &test);
                    end = cursor.end;
                }
            },
        );
        cursor.end = end;
        tested
    }

    /// For a range that needs more room, or is too far from the base for sixteen bits.
    #[inline(never)]
    fn scan_in_parts<const D: usize>(
        &mut self,
        cursor: &mut Cursor,
        position: [&[f32]; D],
        range: Range<usize>,
        test: &Test<D>,
    ) {
        if self.entries.len() < cursor.end + range.len() + WIDTH {
            grow(&mut self.entries, cursor.end + range.len() + WIDTH);
        }
        for base in range.clone().step_by(LONGEST) {
            let part = base..range.end.min(base + LONGEST);
            if part.start < cursor.base || part.end - cursor.base > LONGEST {
                self.runs.extend(Some(cursor.run()).filter(|run| run.length > 0));
                (cursor.base, cursor.start) = (base, cursor.end);
            }
            cursor.end = test.keep_near(position, part, cursor.base, &mut self.entries, cursor.end);
        }
    }
}

/// Each of a block's points in all four lanes, to test four candidates at a time.
struct Test<const D: usize> {
    points: [Vector<Lanes, D>; WIDTH],
    h_squared: Lanes,
}

impl<const D: usize> Test<D> {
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
        let (last_group, last_slot) = (position[0].len().checked_sub(WIDTH), entries.len().checked_sub(WIDTH));
        let (last_group, last_slot) = last_group.zip(last_slot).expect("arrays are padded");
        assert!(candidates.end <= last_group);
        let (mut first, mut entry) = (candidates.start.min(last_group), (candidates.start - base) as u64 * EACH);
        loop {
            let x_j = lanes::load_vector(&position, first);
            let distance = |lane: usize| (self.points[lane] - x_j).length_squared();
            let nearest = distance(0).fast_min(distance(1)).fast_min(distance(2).fast_min(distance(3)));
            let near = nearest.simd_lt(self.h_squared).to_bitmask() as usize & 15;
            let (packed, count) = PACKED[near];
            assert!(end <= last_slot);
            entries[end..end + WIDTH].copy_from_slice(&bytemuck::cast::<_, [u16; WIDTH]>(packed + entry));
            (end, entry, first) = (end + count, entry + WIDTH as u64 * EACH, first + WIDTH);
            if first >= candidates.end {
                // The last group may have read past the candidates: take those back.
                return end - PACKED[(near >> (candidates.end + WIDTH - first)) & 15].1;
            }
        }
    }
}

impl Cursor {
    #[inline(always)]
    fn run(&self) -> Run {
        Run { base: self.base as u32, length: (self.end - self.start) as u32, source: self.source }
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
