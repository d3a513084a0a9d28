//! The pressure acceleration, −∇p/ρ = −Σ m P_ij ∇W.

use super::Particle;
use crate::data::data;
use crate::math::Real;

data! {
    /// How two particles' pressures combine into a push.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Pressure {
        /// p_i/ρ_i² + p_j/ρ_j² (Monaghan 1992).
        Symmetric,
        /// (p_i + p_j)/(ρ_i ρ_j) (Bonet and Lok 1999).
        Sum,
        /// (p_i + p_j)/(2 ρ_i ρ_j) (Müller et al. 2003). It gives half of the true gradient.
        Average,
        /// p_j/(ρ_i ρ_j). The pushes are not equal and opposite, so momentum is not conserved.
        OneSided,
    }
}

impl Pressure {
    /// P_ij
    #[inline(always)]
    pub fn between<T: Real, const D: usize>(self, i: &Particle<T, D>, j: &Particle<T, D>) -> T {
        let over_both_densities = i.inverse_density * j.inverse_density;
        match self {
            Self::Symmetric => i.pressure * i.inverse_density.squared() + j.pressure * j.inverse_density.squared(),
            Self::Sum => (i.pressure + j.pressure) * over_both_densities,
            Self::Average => T::of(0.5) * (i.pressure + j.pressure) * over_both_densities,
            Self::OneSided => j.pressure * over_both_densities,
        }
    }
}
