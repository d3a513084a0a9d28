//! A grid of cells over particles that are sorted by cell.
//!
//! Rows are h high and deep, and cut finely along x. The cells of a row are consecutive, so the
//! particles near a point are one unbroken range of the arrays for each nearby row.

use super::sort::{Keys, Sorter};
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::{CHUNK, PerChunk, Split, Team};
use crate::math::{Bounds, Vector};
use std::ops::Range;
use wide::i32x4;

/// Memory and time follow the particle count, not the size of the space that they roam.
const CELLS_PER_PARTICLE: usize = 6;
/// Enough that the rows around a block never overlap when the table is folded.
const FEWEST_CELLS: usize = 8192;

/// Which slot of the table each cell has.
#[derive(Clone, Copy, Default)]
struct Layout {
    cells_per_metre: Lanes,
    first_cell: i32x4,
    last_cell: i32x4,
    strides: [i32; 3],
    /// Added to every key, to put the first cell in slot 0.
    origin: i32,
    mask: i32,
    slots: usize,
}

impl Layout {
    fn new(dimension: usize, h: f32, bounds: Bounds, budget: usize) -> Self {
        let cuts = if dimension == 2 { 4.0 } else { 8.0 };
        let cells_per_metre = Lanes::from_array([cuts, 1.0, 1.0, 0.0]) / Lanes::splat(h);
        let (first_cell, last_cell) = (cell(bounds.low * cells_per_metre), cell(bounds.high * cells_per_metre));
        let [x, y, z, _] = (last_cell - first_cell).to_array().map(|span| f64::from(span.max(0)) + 1.0);
        let mut layout = Self { cells_per_metre, first_cell, last_cell, ..Self::default() };
        if x * y * z <= budget as f64 {
            layout.strides = [1, x as i32, (x * y) as i32];
            layout.mask = !0;
            layout.origin = layout.key(first_cell.to_array()).wrapping_neg();
            layout.slots = (x * y * z) as usize;
        } else {
            // Mostly empty space: fold the rows over each other. Irrational strides spread them
            // evenly, and the distance test throws out whatever shares a slot.
            layout.slots = 1 << budget.ilog2();
            let fractions = if dimension == 2 { [0.618_033_99, 0.0] } else { [0.754_877_67, 0.569_840_29] };
            let [up, deep] = fractions.map(|fraction: f64| (fraction * layout.slots as f64) as i32);
            layout.strides = [1, up, deep];
            layout.mask = layout.slots as i32 - 1;
        }
        layout
    }

    #[inline(always)]
    fn key(&self, [x, y, z, _]: [i32; 4]) -> i32 {
        let row = y.wrapping_mul(self.strides[1]).wrapping_add(z.wrapping_mul(self.strides[2]));
        x.wrapping_add(row).wrapping_add(self.origin) & self.mask
    }

    #[inline(always)]
    fn keys<const D: usize>(&self, points: Vector<Lanes, D>) -> i32x4 {
        let mut keys = i32x4::splat(self.origin);
        for axis in 0..D {
            let cells = cell(points[axis] * Lanes::splat(self.cells_per_metre.as_array()[axis]));
            keys += if axis == 0 { cells } else { cells * i32x4::splat(self.strides[axis]) };
        }
        keys & i32x4::splat(self.mask)
    }
}

/// Rounds down to whole cells. Beyond four million cells from the origin, all share the last.
#[inline(always)]
fn cell(coordinates: Lanes) -> i32x4 {
    // Adding 1.5 × 2²³ leaves the nearest integer in the low bits, on every platform alike.
    const SHIFT: Lanes = Lanes::splat(12_582_912.0);
    const FAR: f32 = 4.0e6;
    let held = coordinates.fast_max(Lanes::splat(-FAR)).fast_min(Lanes::splat(FAR));
    let shifted = held - Lanes::HALF + SHIFT;
    bytemuck::cast::<_, i32x4>(shifted) - bytemuck::cast::<_, i32x4>(SHIFT)
}

#[derive(Default)]
pub struct Grid {
    layout: Layout,
    /// The first particle of each slot, and the particle count after the last.
    starts: Vec<u32>,
    keys: Keys,
    order: Vec<u32>,
}

impl Grid {
    /// Bins `count` points that lie within `bounds`, and has `reorder` put them in cell order:
    /// it must fill each slot of its `outputs` from the particle that the order names.
    pub fn sort<const D: usize, S: Split>(
        &mut self,
        team: Team,
        (position, count): (&[Vec<f32>; D], usize),
        (bounds, h): (Bounds, f32),
        outputs: S,
        reorder: impl Fn(&[u32], S) + Sync,
    ) {
        let budget = (CELLS_PER_PARTICLE * count).max(FEWEST_CELLS);
        let layout = Layout::new(D, h, bounds, budget);
        self.layout = layout;
        self.starts.resize(budget + 1, 0);
        self.order.resize(count, 0);
        self.keys.resize(count);

        let keys = (self.keys.values.as_mut_slice(), PerChunk(&mut self.keys.spans));
        team.each_chunk(count, keys, |particles, (keys, span)| {
            let (mut least, mut most) = (i32x4::MAX, i32x4::ZERO);
            let groups = keys[..CHUNK].as_chunks_mut::<WIDTH>().0;
            for (first, group) in particles.clone().step_by(WIDTH).zip(groups) {
                let mut points = lanes::load_vector(position, first);
                if particles.end - first < WIDTH {
                    points = lanes::repeat_first(points, particles.end - first);
                }
                let keys = layout.keys(points);
                (least, most) = (least.min(keys), most.max(keys));
                *group = bytemuck::cast(keys);
            }
            span.0[0] = [least.reduce_min() as u32, most.reduce_max() as u32];
        });

        self.starts[layout.slots] = count as u32;
        let sorter = Sorter { keys: &self.keys, count, reorder: &reorder };
        sorter.sort(team, &mut self.starts[..layout.slots], (self.order.as_mut_slice(), outputs));
    }

    /// Visits ranges of particles that between them hold all that lie within `bounds`, each once.
    /// The box may be at most six h long, and four high and deep.
    #[inline(always)]
    pub fn ranges<const D: usize>(&self, bounds: Bounds, mut visit: impl FnMut(Range<usize>)) {
        let layout = &self.layout;
        let low = cell(bounds.low * layout.cells_per_metre).max(layout.first_cell).to_array();
        let high = cell(bounds.high * layout.cells_per_metre).min(layout.last_cell).to_array();
        if low[0] > high[0] {
            return;
        }
        let length = (high[0] - low[0]) as usize + 1;
        for z in if D == 2 { 0..1 } else { low[2]..high[2] + 1 } {
            for y in low[1]..high[1] + 1 {
                let mut first = layout.key([low[0], y, z, 0]) as usize;
                let mut end = first + length;
                // A row of a folded table can run off its end, and goes on at its start.
                loop {
                    visit(self.starts[first] as usize..self.starts[end.min(layout.slots)] as usize);
                    if end <= layout.slots {
                        break;
                    }
                    (first, end) = (0, end - layout.slots);
                }
            }
        }
    }
}
