//! The longest step that is stable.

use super::density::Density;
use super::viscosity::Viscosity;
use super::{Parameters, Switches, kernel};
use crate::data::data;
use crate::math::Real;
use std::f64::consts::PI;

/// The fastest sound wave that these kernels carry has ω = 2.3 c/h, and both integrators need ω Δt < 2.
const FASTEST_WAVE: f64 = 2.3;
const COURANT: f64 = 0.84;
/// Viscosity damps the finest ripple at a rate γ, and needs γ Δt < 2.
const VISCOUS: f64 = 1.5;
/// Stands for a limit that does not apply, as shaders have no infinity.
const NEVER: f64 = 1e30;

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
pub struct Extremes<T = f64> {
    pub speed: T,
    pub acceleration: T,
    pub density_ratio: T,
}

/// The parts of the bounds that change only with the parameters.
#[derive(Clone, Copy, Debug)]
pub struct StepRule<T = f64> {
    switches: Switches,
    dimension: usize,
    h: T,
    sound_speed: T,
    rest_density: T,
    viscosity: T,
    beta: T,
    /// h²/ν times the rate at which viscosity damps the finest ripple.
    damping: T,
    /// h times the rate at which density diffusion does.
    diffusion: T,
    sigma: T,
    scale: T,
}

impl<T: Real> StepRule<T> {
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
        let p = parameters;
        Self {
            switches,
            dimension: d,
            h: T::of(p.h),
            sound_speed: T::of(p.sound_speed),
            rest_density: T::of(p.rest_density),
            viscosity: T::of(p.effective_viscosity()),
            beta: T::of(p.beta),
            damping: T::of(damping),
            diffusion: T::of(if switches.density == Density::Continuity { 5.5 * p.delta * p.sound_speed } else { 0.0 }),
            // The surface energy is stiff at the scale of a particle, and the more so with few neighbours.
            sigma: T::of(p.cohesion + p.surface_tension * 25.0 * p.spacing / p.h),
            scale: T::of(p.step_scale),
        }
    }

    /// The acoustic, force, viscous and capillary limits.
    fn limits(&self, Extremes { speed, acceleration, density_ratio }: Extremes<T>) -> [T; 4] {
        let Self { switches, h, damping, sigma, .. } = *self;
        let c = self.sound_speed * switches.state.stiffening(density_ratio.max(T::of(1.0)));
        let mut nu = self.viscosity;
        if switches.viscosity == Viscosity::AlphaBeta {
            nu = nu + self.beta * speed * h / T::of((4 * (self.dimension + 2)) as f64);
        }
        // Damping that lags by a step narrows the limit on a wave to (ω Δt)² + 2γ Δt < 4.
        let lag = (self.diffusion + T::of(0.6) * damping * nu / h) / T::of(2.0 * FASTEST_WAVE);
        // A central force damps a ripple that squeezes about half as fast again as it does on average.
        let is_central = matches!(switches.viscosity, Viscosity::Central | Viscosity::AlphaBeta);
        let fastest_damping = nu * damping * T::of(if is_central { 1.5 } else { 1.0 });
        let given = |cause: T, step: T| (-cause).if_negative(step, T::of(NEVER));
        [
            T::of(COURANT) * h / ((c * c + lag * lag).sqrt() + lag + speed),
            given(acceleration, T::of(0.25) * (h / acceleration).sqrt()),
            given(nu, T::of(VISCOUS) * h * h / fastest_damping),
            given(sigma, T::of(0.25) * (self.rest_density * h.cubed() / (T::of(2.0 * PI) * sigma)).sqrt()),
        ]
    }

    /// The step to take.
    pub fn step(&self, extremes: Extremes<T>) -> T {
        let [acoustic, force, viscous, capillary] = self.limits(extremes);
        acoustic.min(force).min(viscous).min(capillary) * self.scale
    }
}

impl StepRule {
    pub fn bounds(&self, extremes: Extremes) -> StepBounds {
        let [acoustic, others @ ..] = self.limits(extremes);
        let [force, viscous, capillary] = others.map(|step| (step < NEVER).then_some(step));
        StepBounds { acoustic, force, viscous, capillary }
    }
}
