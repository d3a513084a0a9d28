//! Surface tension from the colour field (Brackbill et al. 1992; Morris 2000).
//!
//! The colour c = Σ V W is 1 in the fluid and 0 outside, so ∇c is zero in the bulk and points
//! into the fluid at a surface. Here `inward` is h∇c, which has no units.

use super::{Pair, kernel::Kernel};
use crate::math::{Real, Vector};

/// The colour field always uses this kernel, whose gradient is the least noisy.
pub const KERNEL: Kernel = Kernel::Wendland;

/// Disorder alone gives |h∇c| up to about this. A flat surface gives about 1.2.
const NOISE: f64 = 0.1;

/// One neighbour's part of h∇c, without the constant.
#[inline(always)]
pub fn colour_gradient<T: Real, const D: usize>(pair: &Pair<T, D>) -> Vector<T, D> {
    pair.offset * -KERNEL.slope(pair.q, pair.q_squared)
}

/// How surely a particle is at the surface, from 0 to 1.
#[inline(always)]
pub fn surfaceness<T: Real, const D: usize>(inward: Vector<T, D>) -> T {
    (inward.length() * T::of(1.0 / NOISE) - T::of(1.0)).positive_part().min(T::of(1.0))
}

/// A least-squares fit of how fast the normal turns along the surface.
///
/// A plain divergence of n̂ would be wrong here, as only a thin band of particles has a normal.
#[derive(Clone, Copy)]
pub struct CurvatureFit<T> {
    turn: T,
    spread: T,
}

impl<T: Real> CurvatureFit<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { turn: T::of(0.0), spread: T::of(0.0) }
    }

    /// Takes in a neighbour, trusting it by the square of its colour gradient.
    #[inline(always)]
    pub fn include<const D: usize>(&mut self, pair: &Pair<T, D>, normal_i: Vector<T, D>, inward_j: Vector<T, D>) {
        let along_surface = pair.offset.across(normal_i);
        let strength = inward_j.length();
        let weight = (T::of(1.0) - pair.q_squared).positive_part() * strength;
        self.turn = self.turn + weight * inward_j.dot(along_surface);
        self.spread = self.spread + weight * strength * along_surface.length_squared();
    }

    /// κ: 1/R on a disc and 2/R on a ball. With no neighbours to go by, it is zero.
    #[inline(always)]
    pub fn curvature(self, dimension: usize, h_squared: T) -> T {
        T::of(dimension as f64 - 1.0) * self.turn / (self.spread + T::of(1e-3) * h_squared)
    }
}

impl<T: Real> Default for CurvatureFit<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// The acceleration 2σκ∇c/ρ, where `tension` = σ/(ρh).
///
/// Particles fill only the inner half of the colour's slope, hence the 2. A uniform pressure σκ
/// pushes out with exactly this sum, which is Laplace's law.
#[inline(always)]
pub fn acceleration<T: Real, const D: usize>(inward: Vector<T, D>, curvature: T, tension: T) -> Vector<T, D> {
    inward * (T::of(2.0) * tension * curvature * surfaceness(inward))
}
