//! Neighbour lists for blocks of up to four particles that lie close together.
//!
//! A block's particles sit in the SIMD lanes and share one list: all that are within h of any of
//! them. A neighbour that is too far from one lane has a weight of exactly zero there.

use super::Source;
use crate::math::Vector;
use crate::math::lanes::{self, Lanes, Sums};

/// Consecutive entries of a list that have one source, and count from one base.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub base: u32,
    pub length: u32,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    /// Away from walls, this run of plain fluid is nearly always the whole list.
    pub base: u32,
    pub length: u32,
    /// Where the block's entries and its further runs end.
    pub entries_end: u32,
    pub runs_end: u32,
    pub first: u8,
    pub lanes: u8,
}

/// The lists of one chunk of particles.
#[derive(Default)]
pub struct Lists {
    pub(super) headers: Vec<Header>,
    pub(super) runs: Vec<Run>,
    /// Sixteen bits each, because the lists are most of a simulation's memory.
    pub(super) entries: Vec<u16>,
    /// How many distances were tested, in all lanes that held a particle.
    pub distance_tests: usize,
}

/// A block's first particle within its chunk, how many lanes it fills, and its neighbours.
pub struct Block<'a> {
    pub first: usize,
    pub lanes: usize,
    header: &'a Header,
    lists: &'a Lists,
    entries_start: usize,
    runs_start: usize,
}

impl Lists {
    /// Lists with room for this many blocks and entries. They grow if the fluid needs more.
    pub fn with_room(blocks: usize, entries: usize) -> Self {
        let (headers, runs) = (Vec::with_capacity(blocks), Vec::with_capacity(blocks));
        Self { headers, runs, entries: vec![0; entries], distance_tests: 0 }
    }

    #[inline(always)]
    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let mut starts = (0, 0);
        self.headers.iter().map(
            #[inline(always)]
            move |header| {
                let ends = (header.entries_end as usize, header.runs_end as usize);
                let (entries_start, runs_start) = std::mem::replace(&mut starts, ends);
                let (first, lanes) = (header.first.into(), header.lanes.into());
                Block { first, lanes, header, lists: self, entries_start, runs_start }
            },
        )
    }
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
        self.each_run(
            #[inline(always)]
            |base, entries, source| {
                for &entry in entries {
                    visit(base + usize::from(entry), source);
                }
            },
        );
    }

    /// Calls `finish` with each neighbour, and with what `begin` made of it.
    ///
    /// A processor looks only a few neighbours ahead, too few to fill the wait for a square root.
    /// So a whole batch is begun before any is finished, and neither loop waits as long.
    #[inline(always)]
    pub fn each_neighbour_in_stages<T: Copy, const BATCH: usize>(
        &self,
        batch: &mut [T; BATCH],
        begin: impl Fn(usize, Source) -> T,
        mut finish: impl FnMut(usize, Source, T),
    ) {
        self.each_run(
            #[inline(always)]
            |base, entries, source| {
                let index = |entry: &u16| base + usize::from(*entry);
                // Runs from walls and obstacles are too short to gain.
                if BATCH == 1 || source != Source::Fluid {
                    for j in entries.iter().map(index) {
                        finish(j, source, begin(j, source));
                    }
                    return;
                }
                for entries in entries.chunks(BATCH) {
                    for (j, begun) in entries.iter().map(index).zip(batch.iter_mut()) {
                        *begun = begin(j, source);
                    }
                    for (j, begun) in entries.iter().map(index).zip(batch.iter()) {
                        finish(j, source, *begun);
                    }
                }
            },
        );
    }

    /// Calls `visit` with each run's base, entries and source, from one place for each kind of source.
    #[inline(always)]
    fn each_run(&self, mut visit: impl FnMut(usize, &[u16], Source)) {
        let mut start = self.entries_start;
        let mut entries = |length: u32| {
            let entries = &self.lists.entries[start..][..length as usize];
            start += length as usize;
            entries
        };
        let mut fluid = (self.header.base, entries(self.header.length));
        let mut runs = self.runs_start..self.header.runs_end as usize;
        'fluid: loop {
            visit(fluid.0 as usize, fluid.1, Source::Fluid);
            for run in runs.by_ref() {
                let Run { base, length, source } = self.lists.runs[run];
                match source {
                    Source::Fluid => {
                        fluid = (base, entries(length));
                        continue 'fluid;
                    }
                    Source::FluidImage(image) => visit(base as usize, entries(length), Source::FluidImage(image)),
                    Source::Solid(image) => visit(base as usize, entries(length), Source::Solid(image)),
                }
            }
            return;
        }
    }
}
