//! Axis-aligned bounding boxes.

use super::{Vector, lanes::Lanes};

/// A box, with x, y and z in the first three lanes of each corner.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Lanes,
    pub high: Lanes,
}

impl Bounds {
    pub const EMPTY: Self = Self { low: Lanes::splat(f32::INFINITY), high: Lanes::splat(f32::NEG_INFINITY) };

    /// The box around one point in each lane.
    #[inline(always)]
    pub fn around<const D: usize>(points: Vector<Lanes, D>) -> Self {
        let mut axes = [Lanes::ZERO; 4];
        axes[..D].copy_from_slice(&points.0);
        let [a, b, c, d] = Lanes::transpose(axes);
        Self { low: a.fast_min(b).fast_min(c.fast_min(d)), high: a.fast_max(b).fast_max(c.fast_max(d)) }
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.fast_min(other.low), high: self.high.fast_max(other.high) }
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        (self.low.simd_le(other.high) & other.low.simd_le(self.high)).all()
    }

    #[inline(always)]
    pub fn grown(self, margin: Lanes) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }
}
