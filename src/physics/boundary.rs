//! What walls and obstacles show to the fluid, and what they do to a particle that reaches them.

use super::kernel::Kernel;
use super::tension::Response;
use super::{Pair, Parameters, Particle};
use crate::math::{Real, Vector};

/// One mirrored or shifted copy of the tank's contents: x′ = flip · x + shift.
#[derive(Clone, Copy, Debug)]
pub struct Image<T, const D: usize> {
    pub flip: Vector<T, D>,
    pub shift: Vector<T, D>,
    /// The signs that a velocity takes. A no-slip wall reverses all of it.
    pub velocity_flip: Vector<T, D>,
}

impl<T: Real, const D: usize> Image<T, D> {
    #[inline(always)]
    pub fn of(&self, position: Vector<T, D>) -> Vector<T, D> {
        position.scaled_by(self.flip) + self.shift
    }

    /// The point whose image is `position`.
    #[inline(always)]
    pub fn original(&self, position: Vector<T, D>) -> Vector<T, D> {
        (position - self.shift).scaled_by(self.flip)
    }

    #[inline(always)]
    pub fn particle(&self, original: Particle<T, D>, hydrostatics: &Hydrostatics<T, D>) -> Particle<T, D> {
        let position = self.of(original.position);
        Particle {
            position,
            velocity: original.velocity.scaled_by(self.velocity_flip),
            pressure: hydrostatics.pressure_at(position, &original),
            ..original
        }
    }

    #[inline(always)]
    pub fn response(&self, original: Response<T, D>) -> Response<T, D> {
        Response { to_inward: original.to_inward.scaled_by(self.flip), ..original }
    }
}

/// Continues the hydrostatic pressure from a particle to a point in a wall, so that walls bear weight.
#[derive(Clone, Copy)]
pub struct Hydrostatics<T, const D: usize> {
    /// ρ₀g
    weight: Vector<T, D>,
    lowest_pressure: T,
}

impl<T: Real, const D: usize> Hydrostatics<T, D> {
    pub fn new(parameters: &Parameters) -> Self {
        Self {
            weight: Vector::of(&parameters.supported_gravity.map(|g| g * parameters.rest_density)),
            lowest_pressure: T::of(if parameters.switches.clamp { 0.0 } else { f32::MIN.into() }),
        }
    }

    #[inline(always)]
    pub fn pressure_at(&self, position: Vector<T, D>, from: &Particle<T, D>) -> T {
        (from.pressure + self.weight.dot(position - from.position)).max(self.lowest_pressure)
    }
}

/// What an obstacle's dummy particle gathers from the fluid beside it (Adami, Hu and Adams 2012).
#[derive(Clone, Copy)]
pub struct Beside<T, const D: usize> {
    pub weight: T,
    pub pressure: T,
    pub flow: Vector<T, D>,
}

impl<T: Real, const D: usize> Beside<T, D> {
    /// The weight keeps 0/0 from a dummy that no fluid is near.
    #[inline(always)]
    pub fn nothing() -> Self {
        Self { weight: T::of(1e-12), pressure: T::of(0.0), flow: Vector::zero() }
    }

    /// Adds a neighbour, whose pressure has been continued to the dummy.
    #[inline(always)]
    pub fn with(self, pair: &Pair<T, D>, pressure: T, velocity: Vector<T, D>) -> Self {
        let w = Kernel::Wendland.shape(pair.q, pair.q_squared);
        Self { weight: self.weight + w, pressure: self.pressure + w * pressure, flow: self.flow + velocity * w }
    }

    #[inline(always)]
    pub fn mean(self) -> Self {
        Self { weight: T::of(1.0), pressure: self.pressure / self.weight, flow: self.flow * (T::of(1.0) / self.weight) }
    }
}

/// As in a mirror: the flow into the surface is reversed, and the flow along it too unless `slip` is 1.
pub fn dummy_velocity<T: Real, const D: usize>(
    flow: Vector<T, D>,
    solid_velocity: Vector<T, D>,
    normal: Vector<T, D>,
    slip: T,
) -> Vector<T, D> {
    let relative = flow - solid_velocity;
    solid_velocity - relative + relative.across(normal) * (T::of(2.0) * slip)
}

/// A particle that has crossed the wall at `plane` trades places with its image, which loses no energy.
pub fn rebound<T: Real>(x: T, v: T, plane: T, size: T) -> (T, T) {
    ((T::of(2.0) * plane - x).positive_part().min(size), -v)
}

/// A particle that has left by the periodic side at `plane` comes in by the opposite one.
pub fn wrap<T: Real>(x: T, plane: T, size: T) -> T {
    (x + (size - T::of(2.0) * plane)).positive_part().min(size)
}

/// Puts a particle that is inside a solid back on its surface, and bounces it off.
pub fn bounce<T: Real, const D: usize>(
    [x, v]: [Vector<T, D>; 2],
    (distance, normal): (T, Vector<T, D>),
    solid_velocity: Vector<T, D>,
) -> [Vector<T, D>; 2] {
    [x - normal * distance, v - normal * (T::of(2.0) * (v - solid_velocity).dot(normal).min(T::of(0.0)))]
}
