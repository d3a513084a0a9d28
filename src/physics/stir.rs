//! The reader's hand in the fluid.

use crate::math::{Real, Vector};

/// A soft round brush. In 3D it is a rod along `axis`, or a ball if `axis` is zero.
#[derive(Clone, Copy, Debug)]
pub struct Brush<T, const D: usize> {
    pub center: Vector<T, D>,
    pub axis: Vector<T, D>,
    pub inverse_radius: T,
}

impl<T: Real, const D: usize> Brush<T, D> {
    /// The way out from the middle of the brush, in radii.
    #[inline(always)]
    pub fn outward(&self, position: Vector<T, D>) -> Vector<T, D> {
        (position - self.center).across(self.axis) * self.inverse_radius
    }

    /// 1 in the middle, falling smoothly to 0 at the rim.
    #[inline(always)]
    pub fn weight(&self, position: Vector<T, D>) -> T {
        (T::of(1.0) - self.outward(position).length_squared()).positive_part().squared()
    }

    /// Draws a velocity towards the brush's own by the fraction `grip`, and never past it.
    #[inline(always)]
    pub fn drag(&self, position: Vector<T, D>, velocity: Vector<T, D>, target: Vector<T, D>, grip: T) -> Vector<T, D> {
        velocity + (target - velocity) * (grip * self.weight(position))
    }
}
