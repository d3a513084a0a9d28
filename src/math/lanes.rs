//! SIMD lanes, and moving them in and out of particle arrays.

use super::{Vector, team::CHUNK};

/// One value for each of [`WIDTH`] consecutive particles.
pub type Lanes = wide::f32x4;
pub const WIDTH: usize = 4;

#[inline(always)]
pub fn load(values: &[f32], first: usize) -> Lanes {
    Lanes::from_array(values[first..first + WIDTH].try_into().expect("four values"))
}

#[inline(always)]
pub fn store(values: &mut [f32], first: usize, lanes: Lanes) {
    *values[first..].first_chunk_mut().expect("arrays are padded") = lanes.to_array();
}

#[inline(always)]
pub fn load_vector<const D: usize>(axes: &[impl AsRef<[f32]>; D], first: usize) -> Vector<Lanes, D> {
    Vector::from_fn(
        #[inline(always)]
        |axis| load(axes[axis].as_ref(), first),
    )
}

#[inline(always)]
pub fn store_vector<const D: usize>(axes: &mut [impl AsMut<[f32]>; D], first: usize, vector: Vector<Lanes, D>) {
    for (values, lanes) in axes.iter_mut().zip(vector.0) {
        store(values.as_mut(), first, lanes);
    }
}

/// The arrays of a vector field, cut to one length so that one bounds check serves them all.
#[inline(always)]
pub fn slices<const D: usize>(axes: &[Vec<f32>; D], length: usize) -> [&[f32]; D] {
    let mut slices = [&[][..]; D];
    for axis in 0..D {
        slices[axis] = &axes[axis][..length];
    }
    slices
}

/// A chunk's values. Its fixed length spares every bounds check.
#[inline(always)]
pub fn chunk(values: &[f32], first: usize) -> &[f32; CHUNK] {
    values[first..].first_chunk().expect("arrays are padded")
}

#[inline(always)]
pub fn chunk_mut(values: &mut [f32]) -> &mut [f32; CHUNK] {
    values.first_chunk_mut().expect("arrays are padded")
}

/// Where blocks put their sums. A block that is not full stores four lanes all the same, and the
/// next one overwrites the extra ones.
pub type Sums = [f32; CHUNK + WIDTH];
pub const NO_SUMS: Sums = [0.0; CHUNK + WIDTH];

/// One particle's vector.
#[inline(always)]
pub fn vector_at<const D: usize>(axes: &[impl AsRef<[f32]>; D], index: usize) -> Vector<f32, D> {
    Vector::from_fn(|axis| axes[axis].as_ref()[index])
}

/// One particle's vector, copied to every lane.
#[inline(always)]
pub fn broadcast<const D: usize>(axes: &[impl AsRef<[f32]>; D], index: usize) -> Vector<Lanes, D> {
    vector_at(axes, index).map(Lanes::splat)
}

pub fn first_lane(lanes: Lanes) -> f64 {
    lanes.as_array()[0].into()
}

/// The first lane's vector. In 2D, z is zero.
pub fn first_point<const D: usize>(vector: Vector<Lanes, D>) -> Vector<f64, 3> {
    Vector::of(&vector.0.map(first_lane))
}

/// A mask of the first `count` lanes.
#[inline(always)]
pub fn first_lanes(count: usize) -> Lanes {
    const MASKS: [u32; 2 * WIDTH] = [!0, !0, !0, !0, 0, 0, 0, 0];
    load(bytemuck::cast_slice(&MASKS), WIDTH - count.min(WIDTH))
}

/// The points with every lane from `count` on replaced by the first, so that they add no extent.
#[inline(always)]
pub fn repeat_first<const D: usize>(points: Vector<Lanes, D>, count: usize) -> Vector<Lanes, D> {
    let live = first_lanes(count);
    points.map(|axis| live.select(axis, Lanes::splat(axis.as_array()[0])))
}

/// The largest of many non-negative values. It compares their bits, so NaN beats everything.
#[derive(Clone, Copy, Default)]
pub struct Peak(wide::u32x4);

impl Peak {
    /// Takes in the first `count` lanes.
    #[inline(always)]
    pub fn include(&mut self, values: Lanes, count: usize) {
        self.0 = self.0.max((values & first_lanes(count)).to_bits());
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn value(self) -> f64 {
        f32::from_bits(self.0.to_array().into_iter().fold(0, u32::max)).into()
    }
}
