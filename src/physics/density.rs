//! Density: summed afresh, or carried along by the continuity equation.
//!
//! The continuity equation, dρ_i/dt = Σ m (v_i − v_j)·∇W, is the time derivative of the sum
//! Σ m W. So it integrates exactly, to ρ = Σ m W + an offset that each particle carries. The
//! offset starts as whatever the sum misses at a free surface, and only the terms below change it.

use super::Particle;
use crate::data::data;
use crate::math::Real;

data! {
    /// Where a particle's density comes from.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Density {
        /// ρ = Σ m W, the particle itself included. It reads low at a free surface.
        Summed,
        /// The continuity equation, with diffusion (δ-SPH).
        Continuity,
    }
}

/// One neighbour's part of the diffusion 2δ (h/2) c Σ V_j (ρ_j − ρ_i) |∇W|/r, without the constant.
///
/// After Molteni and Colagrossi (2009). It leaves the hydrostatic part of the density alone
/// (Fourtakas et al. 2019), or it would slowly lift a still surface.
#[inline(always)]
pub fn diffusion<T: Real, const D: usize>(i: &Particle<T, D>, j: &Particle<T, D>, slope: T) -> T {
    (j.excess_density - i.excess_density) * slope
}

/// Draws the carried density towards the summed one, both as ratios to ρ₀.
///
/// Without it, particles that began at a surface keep their offset when a wave folds them under,
/// and the pool settles too deep.
#[inline(always)]
pub fn relaxation<T: Real>(summed: T, carried: T, rate: T) -> T {
    rate * (summed.max(T::of(1.0)) - carried.max(T::of(1.0)))
}
