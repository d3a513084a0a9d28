//! A stable counting sort that threads can share.
//!
//! Particles are nearly in order from the last step. So each thread takes a band of keys, and
//! reads only the chunks that hold any of them. A stable sort has one answer, whoever computes it.

use crate::math::team::{CHUNK, Split, Team};
use wide::u32x4;

#[derive(Default)]
pub struct Keys {
    pub values: Vec<u32>,
    /// The least and the greatest key of each chunk.
    pub spans: Vec<[u32; 2]>,
}

impl Keys {
    pub fn resize(&mut self, count: usize) {
        self.values.resize(count.next_multiple_of(CHUNK), 0);
        self.spans.resize(count.div_ceil(CHUNK), [0; 2]);
    }
}

pub struct Sorter<'a, F> {
    pub keys: &'a Keys,
    pub count: usize,
    pub reorder: &'a F,
}

/// The keys from `first_key` on, whose particles belong from `first_slot` on.
#[derive(Clone, Copy)]
struct Band {
    first_key: u32,
    first_slot: usize,
}

impl<F: Sync> Sorter<'_, F> {
    /// Fills `starts` with each key's first slot, and the order with each slot's particle.
    pub fn sort<S: Split>(&self, team: Team, starts: &mut [u32], outputs: (&mut [u32], S))
    where
        F: Fn(&[u32], S),
    {
        self.sort_band(team, Band { first_key: 0, first_slot: 0 }, starts, outputs);
    }

    fn sort_band<S: Split>(&self, team: Team, band: Band, starts: &mut [u32], outputs: (&mut [u32], S))
    where
        F: Fn(&[u32], S),
    {
        if cfg!(feature = "threads") && team.size() > 1 && !outputs.0.is_empty() {
            let share = outputs.0.len() / team.size() * (team.size() / 2);
            let end_key = band.first_key + starts.len() as u32;
            let first_key = self.keys.values[band.first_slot + share].clamp(band.first_key, end_key);
            let upper = Band { first_key, first_slot: self.count_below(first_key) };
            let (lower_starts, upper_starts) = starts.split_at_mut((first_key - band.first_key) as usize);
            let (lower_outputs, upper_outputs) = outputs.split(upper.first_slot - band.first_slot);
            team.fork(
                |team| self.sort_band(team, band, lower_starts, lower_outputs),
                |team| self.sort_band(team, upper, upper_starts, upper_outputs),
            );
        } else {
            self.count_and_place(band, starts, outputs.0);
            (self.reorder)(outputs.0, outputs.1);
        }
    }

    /// Each chunk's first particle, keys and span of keys.
    fn chunks(&self) -> impl DoubleEndedIterator<Item = (usize, &[u32], [u32; 2])> {
        let chunks = self.keys.values[..self.count].chunks(CHUNK).zip(&self.keys.spans);
        chunks.enumerate().map(|(chunk, (keys, &span))| (chunk * CHUNK, keys, span))
    }

    fn count_below(&self, limit: u32) -> usize {
        let below = |(_, keys, [least, most]): (usize, &[u32], [u32; 2])| match (least < limit, most < limit) {
            (false, _) => 0,
            (_, true) => keys.len(),
            _ => keys.iter().filter(|&&key| key < limit).count(),
        };
        self.chunks().map(below).sum()
    }

    fn count_and_place(&self, band: Band, starts: &mut [u32], order: &mut [u32]) {
        let end_key = band.first_key + starts.len() as u32;
        let chunks = || self.chunks().filter(|(_, _, [least, most])| *most >= band.first_key && *least < end_key);
        let place_in_band = |key: u32| key.wrapping_sub(band.first_key) as usize;

        starts.fill(0);
        for (_, keys, _) in chunks() {
            for &key in keys {
                if let Some(count) = starts.get_mut(place_in_band(key)) {
                    *count += 1;
                }
            }
        }
        accumulate(starts, band.first_slot as u32);
        // Filling each key's slots from the back keeps the order stable, and leaves its start.
        for (first, keys, _) in chunks().rev() {
            for (k, &key) in keys.iter().enumerate().rev() {
                if let Some(slot) = starts.get_mut(place_in_band(key)) {
                    *slot -= 1;
                    order[*slot as usize - band.first_slot] = (first + k) as u32;
                }
            }
        }
    }
}

/// Replaces each count with `before` plus the counts up to and including it, four at a time.
fn accumulate(counts: &mut [u32], before: u32) {
    let (fours, rest) = counts.as_chunks_mut();
    let mut total = u32x4::splat(before);
    for four in fours {
        let [a, b, c, _] = *four;
        let pairs = u32x4::from_array(*four) + u32x4::from_array([0, a, b, c]);
        let [a, b, ..] = pairs.to_array();
        let sums = pairs + u32x4::from_array([0, 0, a, b]);
        *four = (total + sums).to_array();
        total += u32x4::splat(sums.as_array()[3]);
    }
    rest.iter_mut().fold(total.as_array()[0], |total, count| {
        *count += total;
        *count
    });
}
