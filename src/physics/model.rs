//! The equations put together, with their constants worked out once.

use super::density::{self, Density};
use super::viscosity::{self, Viscosity};
use super::{Pair, Parameters, Particle, Switches, cohesion, kernel, tension};
use crate::math::{Real, Vector};

/// What one neighbour does to a particle, less the constant that [`Model::acceleration`] applies to the sum.
#[derive(Clone, Copy, Debug)]
pub struct PairTerms<T, const D: usize> {
    /// The whole acceleration: pressure and viscosity.
    pub acceleration: Vector<T, D>,
    /// The pressure's part of it.
    pub pressure: Vector<T, D>,
    /// See [`Model::offset_rate`].
    pub diffusion: T,
}

/// How near two particles are, and how fast they close. These are the slowest parts of a pair to find,
/// as one takes a square root and the other a division.
#[derive(Clone, Copy, Debug, Default)]
pub struct Approach<T> {
    q: T,
    mu: T,
}

/// The methods take `switches` as an argument so that a caller can pass a constant, which removes
/// every `match` from its inner loop.
#[derive(Clone, Copy, Debug)]
pub struct Model<T, const D: usize> {
    pub gravity: Vector<T, D>,
    pub h_squared: T,
    inverse_h_squared: T,
    rest_density: T,
    bulk_modulus: T,
    /// Turns Σ shape into Σ m W / ρ₀.
    density_scale: T,
    /// Turns a kernel's slope into m |∇W|/r.
    gradient_scale: T,
    viscous_scale: T,
    quadratic_viscous_scale: T,
    eta_squared: T,
    diffusion_scale: T,
    relaxation: T,
    /// g/c²: the slope of ρ/ρ₀ in a fluid at rest.
    hydrostatic_slope: Vector<T, D>,
    cohesion: T,
    colour_scales: [T; 2],
    crowding: tension::Crowding<T>,
    inverse_h: T,
    tension: T,
}

impl<T: Real, const D: usize> Model<T, D> {
    pub fn new(parameters: &Parameters) -> Self {
        let Parameters { switches, h, spacing, rest_density, sound_speed: c, .. } = *parameters;
        let (volume, mass) = (parameters.particle_volume(), parameters.particle_mass());
        let gradient = switches.gradient_kernel.slope_normalisation(D, h);
        let nu = parameters.effective_viscosity();
        let surface = tension::constants(D);
        let core = surface.core * spacing;
        let colour = volume * tension::KERNEL.normalisation(D, h) / parameters.lattice_sum(tension::KERNEL);
        let inward = colour * h * tension::KERNEL.slope_normalisation(D, h) / tension::KERNEL.normalisation(D, h);
        let central = parameters.central_factor() * nu;
        Self {
            gravity: Vector::of(&parameters.gravity),
            h_squared: T::of(h * h),
            inverse_h_squared: T::of(1.0 / (h * h)),
            rest_density: T::of(rest_density),
            bulk_modulus: T::of(parameters.bulk_modulus()),
            density_scale: T::of(
                volume * switches.density_kernel.normalisation(D, h) / parameters.lattice_sum(switches.density_kernel),
            ),
            gradient_scale: T::of(mass * gradient),
            viscous_scale: T::of(match switches.viscosity {
                Viscosity::Laplacian => 0.5 * nu * kernel::laplacian_normalisation(D, h) / gradient,
                Viscosity::Morris => nu,
                Viscosity::Central => central,
                Viscosity::AlphaBeta => 2.0 * central,
            }),
            quadratic_viscous_scale: T::of(0.5 * parameters.beta * (h / 2.0).squared()),
            eta_squared: T::of((viscosity::ETA * spacing).squared()),
            diffusion_scale: T::of(parameters.delta * h * c * volume * gradient),
            relaxation: T::of(parameters.relaxation),
            hydrostatic_slope: Vector::of(&parameters.supported_gravity.map(|g| g / (c * c))),
            cohesion: T::of(cohesion::strength(D, parameters.cohesion, rest_density, h, spacing)),
            colour_scales: [T::of(colour), T::of(inward)],
            crowding: tension::Crowding {
                strength: T::of(surface.core_cost / (core * inward)),
                h_over_core: T::of(h / core),
            },
            inverse_h: T::of(1.0 / h),
            tension: T::of(surface.scale * parameters.surface_tension / (rest_density * h) * inward),
        }
    }

    #[inline(always)]
    pub fn pair(&self, x_i: Vector<T, D>, x_j: Vector<T, D>) -> Pair<T, D> {
        Pair::new(x_i, x_j, self.inverse_h_squared)
    }

    /// Σ m W / ρ₀, from the sum of the density kernel's shape over the neighbours.
    #[inline(always)]
    pub fn summed_ratio(&self, shapes: T) -> T {
        self.density_scale * shapes
    }

    /// A particle as its neighbours see it, given its density as `ratio` = ρ/ρ₀.
    #[inline(always)]
    pub fn particle(
        &self,
        switches: Switches,
        position: Vector<T, D>,
        velocity: Vector<T, D>,
        ratio: T,
    ) -> Particle<T, D> {
        let clamped = if switches.clamp { ratio.max(T::of(1.0)) } else { ratio };
        // A carried density remembers how far spray has spread, but spray is no lighter for it.
        let felt = if switches.density == Density::Continuity { clamped } else { ratio };
        Particle {
            position,
            velocity,
            pressure: switches.state.pressure(clamped, self.bulk_modulus),
            inverse_density: T::of(1.0) / self.density(felt),
            excess_density: felt - T::of(1.0) - self.hydrostatic_slope.dot(position),
        }
    }

    #[inline(always)]
    pub fn density(&self, ratio: T) -> T {
        self.rest_density * ratio
    }

    /// What neighbour j does to particle i.
    #[inline(always)]
    pub fn pair_terms(&self, switches: Switches, i: &Particle<T, D>, j: &Particle<T, D>) -> PairTerms<T, D> {
        self.pair_terms_from(switches, i, j, self.approach(switches, i, j))
    }

    #[inline(always)]
    pub fn approach(&self, switches: Switches, i: &Particle<T, D>, j: &Particle<T, D>) -> Approach<T> {
        let pair = self.pair(i.position, j.position);
        let mu = match switches.viscosity {
            Viscosity::Central | Viscosity::AlphaBeta => viscosity::closing_rate(i, j, &pair, self.eta_squared),
            Viscosity::Laplacian | Viscosity::Morris => T::of(0.0),
        };
        Approach { q: pair.q, mu }
    }

    /// What neighbour j does to particle i, once their approach is known.
    #[inline(always)]
    pub fn pair_terms_from(
        &self,
        switches: Switches,
        i: &Particle<T, D>,
        j: &Particle<T, D>,
        Approach { q, mu }: Approach<T>,
    ) -> PairTerms<T, D> {
        let pair = Pair { q, ..self.pair(i.position, j.position) };
        // m ∇W = −gradient_scale · slope · offset
        let slope = switches.gradient_kernel.slope(pair.q, pair.q_squared);
        let push = |coefficient: T| pair.offset * (coefficient * slope);
        let p = switches.pressure.between(i, j);
        let scale = self.viscous_scale;
        let acceleration = match switches.viscosity {
            Viscosity::Laplacian => push(p) + viscosity::laplacian(i, j, &pair, scale),
            Viscosity::Morris => push(p) + viscosity::morris(i, j, &pair, scale * slope, self.eta_squared),
            Viscosity::Central => push(p + viscosity::central(i, j, mu, scale)),
            Viscosity::AlphaBeta => push(p + viscosity::alpha_beta(i, j, mu, scale, self.quadratic_viscous_scale)),
        };
        PairTerms { acceleration, pressure: push(p), diffusion: density::diffusion(i, j, slope) }
    }

    /// In m/s², from [`PairTerms`] or their sum.
    #[inline(always)]
    pub fn acceleration(&self, terms: Vector<T, D>) -> Vector<T, D> {
        terms * self.gradient_scale
    }

    /// How fast the carried offset of ρ/ρ₀ changes, from the sum of [`PairTerms::diffusion`].
    #[inline(always)]
    pub fn offset_rate(&self, diffusion: T, density: T, offset: T) -> T {
        let carried = density / self.rest_density;
        self.diffusion_scale * diffusion + density::relaxation(carried - offset, carried, self.relaxation)
    }

    #[inline(always)]
    pub fn cohesion(&self, x_i: Vector<T, D>, x_j: Vector<T, D>) -> Vector<T, D> {
        cohesion::pull(&self.pair(x_i, x_j), self.cohesion)
    }

    /// One neighbour's part of the colour c, and of h∇c.
    #[inline(always)]
    pub fn colour(&self, x_i: Vector<T, D>, x_j: Vector<T, D>) -> (T, Vector<T, D>) {
        let pair = self.pair(x_i, x_j);
        let [colour_scale, inward_scale] = self.colour_scales;
        (tension::KERNEL.shape(pair.q, pair.q_squared) * colour_scale, tension::colour_gradient(&pair) * inward_scale)
    }

    /// One neighbour's part of the acceleration from surface tension, from both positions and responses.
    #[inline(always)]
    pub fn surface_tension(&self, (x_i, i): Tensed<T, D>, (x_j, j): Tensed<T, D>) -> Vector<T, D> {
        tension::pull(&self.pair(x_i, x_j), [i, j], self.inverse_h, self.crowding) * self.tension
    }
}

type Tensed<'a, T, const D: usize> = (Vector<T, D>, &'a tension::Response<T, D>);
