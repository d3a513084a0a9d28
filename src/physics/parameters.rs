//! The numbers that a scene gives the equations.

use super::Switches;
use super::kernel::{self, Kernel};
use super::viscosity::{self, Viscosity};
use crate::math::Real;

/// Every number that the equations need, in SI units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    pub dimension: usize,
    pub switches: Switches,
    pub spacing: f64,
    /// The support radius.
    pub h: f64,
    pub rest_density: f64,
    pub sound_speed: f64,
    /// The fastest that the scene's bodies could go, from their speed, fall and tension.
    pub flow_speed: f64,
    pub viscosity: f64,
    pub cohesion: f64,
    pub surface_tension: f64,
    pub gravity: [f64; 3],
    /// The part of gravity that walls hold up, and that so builds a hydrostatic pressure.
    pub supported_gravity: [f64; 3],
    pub delta: f64,
    pub alpha: f64,
    pub beta: f64,
    /// The rate of [`density::relaxation`], in 1/s.
    pub relaxation: f64,
    pub step_scale: f64,
}

impl Parameters {
    pub fn particle_volume(&self) -> f64 {
        (0..self.dimension).map(|_| self.spacing).product()
    }

    pub fn particle_mass(&self) -> f64 {
        self.rest_density * self.particle_volume()
    }

    pub fn bulk_modulus(&self) -> f64 {
        self.rest_density * self.sound_speed.squared()
    }

    /// The viscosity that acts: the fluid's own, topped up to what α stands for if that is more.
    pub fn effective_viscosity(&self) -> f64 {
        let artificial = self.alpha * self.sound_speed * (self.h / 2.0) / (2 * (self.dimension + 2)) as f64;
        // The α–β form acts on half of the pairs, the approaching ones.
        let share = if self.switches.viscosity == Viscosity::AlphaBeta { 0.5 } else { 1.0 };
        self.viscosity.max(share * artificial)
    }

    /// What turns ν into the strength of the central force: d + 2, and a little more for having so few neighbours.
    pub fn central_factor(&self) -> f64 {
        let (kernel, support) = (self.switches.gradient_kernel, self.h / self.spacing);
        (self.dimension + 2) as f64 / viscosity::central_efficiency(kernel, self.dimension, support)
    }

    /// Room for a particle's share of its block's neighbour list, with some to spare.
    pub fn list_entries(&self) -> f64 {
        let reach = self.h / self.spacing + 1.0;
        if self.dimension == 2 { reach.squared() } else { 1.2 * reach.cubed() }
    }

    /// Σ V W on the starting lattice. The density is divided by it, so that the fluid starts at
    /// ρ₀ and a change of h does not change its volume.
    pub fn lattice_sum(&self, kernel: Kernel) -> f64 {
        kernel::lattice_sum(self.dimension, self.h / self.spacing, |q| kernel.value(self.dimension, 1.0, q))
    }
}
