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
        let mut start = self.entries_start;
        let mut indices = |base: u32, length: u32| {
            let entries = &self.lists.entries[start..][..length as usize];
            start += length as usize;
            entries.iter().map(move |&entry| base as usize + usize::from(entry))
        };
        let mut fluid = indices(self.header.base, self.header.length);
        let mut runs = self.runs_start..self.header.runs_end as usize;
        'fluid: loop {
            for j in fluid {
                visit(j, Source::Fluid);
            }
            for run in runs.by_ref() {
                let Run { base, length, source } = self.lists.runs[run];
                match source {
                    Source::Fluid => {
                        fluid = indices(base, length);
                        continue 'fluid;
                    }
                    Source::FluidImage(image) => {
                        for j in indices(base, length) {
                            visit(j, Source::FluidImage(image));
                        }
                    }
                    Source::Solid(image) => {
                        for j in indices(base, length) {
                            visit(j, Source::Solid(image));
                        }
                    }
                }
            }
            return;
        }
    }
}
