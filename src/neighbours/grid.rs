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
/// Beyond this many cells from the origin, all share the last.
const FAR: f32 = 4.0e6;

/// How far apart a folded table has its rows and layers, as shares of it. Irrational ones spread them evenly.
pub fn folding(dimension: usize) -> [f64; 2] {
    if dimension == 2 { [0.618_033_99, 0.0] } else { [0.754_877_67, 0.569_840_29] }
}

/// Which slot of the table each cell has.
#[derive(Clone, Copy, Default)]
struct Layout {
    cells_per_metre: Lanes,
    /// The coordinates, in cells, to which all others are held.
    lowest: Lanes,
    highest: Lanes,
    /// Kept here because engines load a vector faster than they build a constant one.
    half: Lanes,
    shift: Lanes,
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
        let Bounds { low: lowest, high: highest } = in_cells(bounds, cells_per_metre);
        let (highest, half, shift) = (highest.fast_max(lowest), Lanes::HALF, Lanes::splat(12_582_912.0));
        let mut layout = Self { cells_per_metre, lowest, highest, half, shift, ..Self::default() };
        let (first_cell, last_cell) = (layout.round_down(lowest), layout.round_down(highest));
        let [x, y, z, _] = (last_cell - first_cell).to_array().map(|span| f64::from(span) + 1.0);
        if x * y * z <= budget as f64 {
            layout.strides = [1, x as i32, (x * y) as i32];
            layout.mask = !0;
            layout.slots = (x * y * z) as usize;
        } else {
            // Mostly empty space: fold the rows over each other. The distance test throws out whatever shares a slot.
            layout.slots = 1 << budget.ilog2();
            let [up, deep] = folding(dimension).map(|fraction| (fraction * layout.slots as f64) as i32);
            layout.strides = [1, up, deep];
            layout.mask = layout.slots as i32 - 1;
        }
        layout.strides[dimension..].fill(0);
        layout.origin = layout.unfolded_key::<3>(first_cell.to_array()).wrapping_neg();
        layout
    }

    /// Adding 1.5 × 2²³ leaves the nearest integer in the low bits, on every platform alike.
    /// The high bits stay, and cancel against `origin`.
    #[inline(always)]
    fn round_down(&self, coordinates: Lanes) -> i32x4 {
        bytemuck::cast(coordinates - self.half + self.shift)
    }

    /// The cell that holds a point, or the nearest that there is.
    #[inline(always)]
    fn cell(&self, point: Lanes) -> [i32; 4] {
        self.round_down((point * self.cells_per_metre).fast_max(self.lowest).fast_min(self.highest)).to_array()
    }

    #[inline(always)]
    fn unfolded_key<const D: usize>(&self, cell: [i32; 4]) -> i32 {
        (1..D).fold(cell[0].wrapping_add(self.origin), |key, axis| {
            key.wrapping_add(cell[axis].wrapping_mul(self.strides[axis]))
        })
    }

    #[inline(always)]
    fn keys<const D: usize>(&self, points: Vector<Lanes, D>) -> i32x4 {
        let mut keys = i32x4::splat(self.origin);
        for axis in 0..D {
            let [scale, lowest, highest] =
                [self.cells_per_metre, self.lowest, self.highest].map(|each| Lanes::splat(each.as_array()[axis]));
            let cells = self.round_down((points[axis] * scale).fast_max(lowest).fast_min(highest));
            keys += if axis == 0 { cells } else { cells * i32x4::splat(self.strides[axis]) };
        }
        keys & i32x4::splat(self.mask)
    }
}

#[inline(always)]
fn in_cells(bounds: Bounds, cells_per_metre: Lanes) -> Bounds {
    let held = |corner: Lanes| (corner * cells_per_metre).fast_max(Lanes::splat(-FAR)).fast_min(Lanes::splat(FAR));
    Bounds { low: held(bounds.low), high: held(bounds.high) }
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

    /// Whether the box overlaps the one around the points.
    #[inline(always)]
    pub fn reaches(&self, bounds: Bounds) -> bool {
        let Layout { cells_per_metre, lowest, highest, .. } = self.layout;
        in_cells(bounds, cells_per_metre).overlaps(Bounds { low: lowest, high: highest })
    }

    /// Visits ranges of particles that between them hold all that lie within `bounds`, each once.
    /// The box may be at most six h long, and four high and deep.
    #[inline(always)]
    pub fn ranges<const D: usize>(&self, bounds: Bounds, mut visit: impl FnMut(Range<usize>)) {
        let (layout, starts) = (&self.layout, &self.starts[..=self.layout.slots]);
        let (low, high) = (layout.cell(bounds.low), layout.cell(bounds.high));
        let [length, rows, layers] =
            [0, 1, 2].map(|axis| if axis < D { high[axis].wrapping_sub(low[axis]) + 1 } else { 1 });
        let mut layer_key = layout.unfolded_key::<D>(low);
        for _ in 0..layers {
            let mut key = layer_key;
            for _ in 0..rows {
                let first = (key & layout.mask) as usize;
                let mut end = first + length as usize;
                // A row of a folded table can run off its end, and goes on at its start.
                if end >= starts.len() {
                    visit(0..starts[end - layout.slots] as usize);
                    end = layout.slots;
                }
                visit(starts[first] as usize..starts[end] as usize);
                key = key.wrapping_add(layout.strides[1]);
            }
            layer_key = layer_key.wrapping_add(layout.strides[2]);
        }
    }
}
