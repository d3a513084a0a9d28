//! Equations of state: pressure from density.

use crate::data::data;
use crate::math::Real;

data! {
    /// How pressure follows from density.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum State {
        /// p = c² (ρ − ρ₀)
        Linear,
        /// p = B ((ρ/ρ₀)⁷ − 1), with B = ρ₀c²/7 (Tait; Monaghan 1994).
        Tait,
    }
}

impl State {
    /// The pressure at `ratio` = ρ/ρ₀, where `bulk_modulus` = ρ₀c².
    #[inline(always)]
    pub fn pressure<T: Real>(self, ratio: T, bulk_modulus: T) -> T {
        match self {
            Self::Linear => bulk_modulus * (ratio - T::of(1.0)),
            Self::Tait => bulk_modulus * T::of(1.0 / 7.0) * (ratio.cubed().squared() * ratio - T::of(1.0)),
        }
    }

    /// The ρ/ρ₀ that gives this pressure.
    pub fn density_ratio(self, pressure: f64, bulk_modulus: f64) -> f64 {
        match self {
            Self::Linear => 1.0 + pressure / bulk_modulus,
            Self::Tait => libm::pow(1.0 + 7.0 * pressure / bulk_modulus, 1.0 / 7.0),
        }
    }

    /// How many times faster than c sound travels at this density.
    #[inline(always)]
    pub fn stiffening<T: Real>(self, ratio: T) -> T {
        match self {
            Self::Linear => T::of(1.0),
            Self::Tait => ratio.cubed(),
        }
    }

    /// The work stored in each kilogram, ∫ p/ρ² dρ, over c².
    pub fn elastic_energy(self, ratio: f64) -> f64 {
        match self {
            Self::Linear => libm::log(ratio) + 1.0 / ratio - 1.0,
            Self::Tait => ((ratio.cubed().squared() - 1.0) / 6.0 + 1.0 / ratio - 1.0) / 7.0,
        }
    }
}
