//! The longest step that is stable.

use super::density::Density;
use super::viscosity::Viscosity;
use super::{Parameters, kernel};
use crate::data::data;
use crate::math::Real;
use std::f64::consts::PI;

/// The fastest sound wave that these kernels carry has ω = 2.3 c/h, and both integrators need ω Δt < 2.
const FASTEST_WAVE: f64 = 2.3;
const COURANT: f64 = 0.84;
/// Viscosity damps the finest ripple at a rate γ, and needs γ Δt < 2.
const VISCOUS: f64 = 1.5;

data! {
    /// A limit on the time step.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Bound {
        Acoustic,
        Force,
        Viscous,
        Capillary,
    }

    /// Each limit on the time step, in seconds. One that does not apply is absent.
    #[derive(Copy)]
    pub struct StepBounds {
        /// C h/(c + v_max): sound must not cross a kernel in one step. Diffusion and viscosity lower C a little.
        pub acoustic: f64,
        /// ¼ √(h/a_max)
        pub force: Option<f64>,
        /// C_ν h²/ν
        pub viscous: Option<f64>,
        /// ¼ √(ρh³/2πσ) for cohesion, and about a third of that for surface tension.
        pub capillary: Option<f64>,
    }
}

impl StepBounds {
    /// The least of the bounds, and which it is.
    pub fn least(&self) -> (f64, Bound) {
        let others = [(self.force, Bound::Force), (self.viscous, Bound::Viscous), (self.capillary, Bound::Capillary)];
        others.into_iter().fold((self.acoustic, Bound::Acoustic), |least, other| match other {
            (Some(step), bound) if step < least.0 => (step, bound),
            _ => least,
        })
    }
}

/// The largest values over all particles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extremes {
    pub speed: f64,
    pub acceleration: f64,
    pub density_ratio: f64,
}

/// The parts of the bounds that change only with the parameters.
#[derive(Clone, Copy, Debug)]
pub struct StepRule {
    parameters: Parameters,
    /// h²/ν times the rate at which viscosity damps the finest ripple.
    damping: f64,
}

impl StepRule {
    pub fn new(parameters: &Parameters) -> Self {
        let Parameters { dimension: d, switches, .. } = *parameters;
        let gradient = switches.gradient_kernel;
        let slope_sum = kernel::integral(d, |q| -gradient.derivative(d, 1.0, q) / q);
        let damping = match switches.viscosity {
            Viscosity::Laplacian => {
                kernel::laplacian_normalisation(d, 1.0) * kernel::integral(d, kernel::laplacian_shape)
            }
            Viscosity::Morris => 2.0 * slope_sum,
            Viscosity::Central => 2.0 * parameters.central_factor() / d as f64 * slope_sum,
            Viscosity::AlphaBeta => 4.0 * parameters.central_factor() / d as f64 * slope_sum,
        };
        Self { parameters: *parameters, damping }
    }

    pub fn bounds(&self, extremes: Extremes) -> StepBounds {
        let p = &self.parameters;
        let h = p.h;
        let c = p.sound_speed * p.switches.state.stiffening(extremes.density_ratio.max(1.0));
        // The surface energy is stiff at the scale of a particle, and the more so with few neighbours.
        let sigma = p.cohesion + p.surface_tension * 25.0 * p.spacing / h;
        let mut nu = p.effective_viscosity();
        if p.switches.viscosity == Viscosity::AlphaBeta {
            nu += p.beta * extremes.speed * h / (4 * (p.dimension + 2)) as f64;
        }
        // Damping that lags by a step narrows the limit on a wave to (ω Δt)² + 2γ Δt < 4.
        let diffusion = if p.switches.density == Density::Continuity { 5.5 * p.delta * p.sound_speed } else { 0.0 };
        let lag = (diffusion + 0.6 * self.damping * nu / h) / (2.0 * FASTEST_WAVE);
        // A central force damps a ripple that squeezes about half as fast again as it does on average.
        let is_central = matches!(p.switches.viscosity, Viscosity::Central | Viscosity::AlphaBeta);
        let fastest_damping = nu * self.damping * if is_central { 1.5 } else { 1.0 };
        let finite = |step: f64| step.is_finite().then_some(step);
        StepBounds {
            acoustic: COURANT * h / ((c * c + lag * lag).sqrt() + lag + extremes.speed),
            force: finite(0.25 * (h / extremes.acceleration).sqrt()),
            viscous: finite(VISCOUS * h * h / fastest_damping),
            capillary: finite(0.25 * (p.rest_density * h.cubed() / (2.0 * PI * sigma)).sqrt()),
        }
    }
}
