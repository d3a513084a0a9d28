//! The choices that make a method.

use super::{density::Density, kernel::Kernel, pressure::Pressure, state::State, viscosity::Viscosity};
use crate::data::data;

data! {
    /// How positions and velocities move through a step.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Integrator {
        /// Semi-implicit Euler: a whole kick, then a drift.
        Euler,
        /// Velocity Verlet: half a kick, a drift, and half a kick with the new forces.
        Leapfrog,
    }
}

impl Integrator {
    /// The share of a step's kick that comes before the drift. The rest comes after.
    pub fn opening_kick(self) -> f64 {
        match self {
            Self::Euler => 1.0,
            Self::Leapfrog => 0.5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    pub density: Density,
    pub density_kernel: Kernel,
    pub gradient_kernel: Kernel,
    pub state: State,
    /// Whether pressure is kept from going below zero.
    pub clamp: bool,
    pub pressure: Pressure,
    pub viscosity: Viscosity,
    pub integrator: Integrator,
}

impl Switches {
    /// After Müller, Charypar and Gross (2003).
    pub const TEXTBOOK: Self = Self {
        density: Density::Summed,
        density_kernel: Kernel::Poly6,
        gradient_kernel: Kernel::Spiky,
        state: State::Linear,
        clamp: true,
        pressure: Pressure::Symmetric,
        viscosity: Viscosity::Laplacian,
        integrator: Integrator::Euler,
    };

    /// δ-SPH, after Marrone et al. (2011).
    pub const MODERN: Self = Self {
        density: Density::Continuity,
        density_kernel: Kernel::Wendland,
        gradient_kernel: Kernel::Wendland,
        state: State::Tait,
        clamp: true,
        pressure: Pressure::Sum,
        viscosity: Viscosity::Central,
        integrator: Integrator::Leapfrog,
    };
}
