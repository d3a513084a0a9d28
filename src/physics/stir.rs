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

/// A brush that is held in the fluid.
#[derive(Clone, Copy, Debug)]
pub struct Paddle<T, const D: usize> {
    pub brush: Brush<T, D>,
    pub velocity: Vector<T, D>,
    /// A speed away from its middle.
    pub push: T,
}

impl<T: Real, const D: usize> Paddle<T, D> {
    #[inline(always)]
    pub fn stir(&self, position: Vector<T, D>, velocity: Vector<T, D>, grip: T) -> Vector<T, D> {
        let target = self.velocity + self.brush.outward(position).direction() * self.push;
        self.brush.drag(position, velocity, target, grip)
    }
}

/// The fraction that a grip of this `rate` takes up in a step. It is implicit, so it stays below 1.
pub fn grip<T: Real>(rate: T, dt: T) -> T {
    rate * dt / (T::of(1.0) + rate * dt)
}
