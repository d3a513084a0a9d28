//! What a scene means where it is silent.

use super::{AxisWalls, Fluid, Method, Scene, SolverOptions, Walls, format::VERSION, point};
use crate::math::Real;
use crate::neighbours::Side;
use crate::physics::{Parameters, Switches, cohesion};

/// Compression is about (v/c)², so this many times the top speed keeps it under 1%.
const SOUND_OVER_FLOW: f64 = 10.0;

impl Scene {
    pub fn dimension(&self) -> usize {
        self.tank.len()
    }

    /// The bodies' volumes added up, overlaps and all. In m² in 2D.
    pub fn fluid_volume(&self) -> f64 {
        self.bodies.iter().map(|body| body.shape().volume()).sum()
    }

    /// The spacing that gives about this many particles.
    pub fn spacing_for(&self, count: usize) -> f64 {
        self.side_of(self.fluid_volume() / count.max(1) as f64)
    }

    fn side_of(&self, volume: f64) -> f64 {
        if self.dimension() == 2 { volume.sqrt() } else { libm::cbrt(volume) }
    }

    /// The low and the high side of an axis.
    pub fn sides(&self, axis: usize) -> [Side; 2] {
        match &self.walls {
            None => [Side::default(); 2],
            Some(Walls::All(side)) => [*side; 2],
            Some(Walls::PerAxis(axes)) => match axes[axis] {
                AxisWalls::Both(side) => [side; 2],
                AxisWalls::Each(sides) => sides,
            },
        }
    }

    /// The same scene with every default written out.
    pub fn resolved(&self) -> Self {
        let p = self.parameters();
        let switches = p.switches;
        Self {
            version: Some(VERSION),
            gravity: Some(p.gravity[..p.dimension].to_vec()),
            method: Some(self.method.unwrap_or_default()),
            support: Some(self.support()),
            walls: Some(self.walls.clone().unwrap_or(Walls::All(Side::default()))),
            obstacles: Some(self.obstacles.clone().unwrap_or_default()),
            fluid: Some(Fluid {
                density: Some(p.rest_density),
                viscosity: Some(p.viscosity),
                sound_speed: Some(p.sound_speed),
                cohesion: Some(p.cohesion),
                surface_tension: Some(p.surface_tension),
            }),
            solver: Some(SolverOptions {
                density: Some(switches.density),
                density_kernel: Some(switches.density_kernel),
                gradient_kernel: Some(switches.gradient_kernel),
                state: Some(switches.state),
                clamp: Some(switches.clamp),
                pressure: Some(switches.pressure),
                viscosity: Some(switches.viscosity),
                integrator: Some(switches.integrator),
                delta: Some(p.delta),
                alpha: Some(p.alpha),
                beta: Some(p.beta),
                step_scale: Some(p.step_scale),
            }),
            ..self.clone()
        }
    }

    fn support(&self) -> f64 {
        self.support.unwrap_or(if self.dimension() == 2 { 3.0 } else { 2.6 })
    }

    /// The numbers that the equations run with.
    pub fn parameters(&self) -> Parameters {
        let fluid = self.fluid.clone().unwrap_or_default();
        let solver = self.solver.clone().unwrap_or_default();
        let (preset, alpha) = match self.method.unwrap_or_default() {
            Method::Modern => (Switches::MODERN, 0.02),
            Method::Textbook => (Switches::TEXTBOOK, 0.0),
        };
        let gravity = point(self.gravity.as_deref().unwrap_or(&[0.0, -9.81])).0;
        let held_up =
            |axis: usize| axis < self.dimension() && self.sides(axis)[usize::from(gravity[axis] > 0.0)].is_wall();
        let spacing = if self.free_axis().is_some() { self.spacing } else { self.side_of(self.fitted_volume()) };
        let mut parameters = Parameters {
            dimension: self.dimension(),
            switches: Switches {
                density: solver.density.unwrap_or(preset.density),
                density_kernel: solver.density_kernel.unwrap_or(preset.density_kernel),
                gradient_kernel: solver.gradient_kernel.unwrap_or(preset.gradient_kernel),
                state: solver.state.unwrap_or(preset.state),
                clamp: solver.clamp.unwrap_or(preset.clamp),
                pressure: solver.pressure.unwrap_or(preset.pressure),
                viscosity: solver.viscosity.unwrap_or(preset.viscosity),
                integrator: solver.integrator.unwrap_or(preset.integrator),
            },
            spacing,
            h: spacing * self.support(),
            rest_density: fluid.density.unwrap_or(1000.0),
            sound_speed: 0.0,
            flow_speed: 0.0,
            viscosity: fluid.viscosity.unwrap_or(1e-6),
            cohesion: fluid.cohesion.unwrap_or(0.0),
            surface_tension: fluid.surface_tension.unwrap_or(0.0),
            gravity,
            supported_gravity: std::array::from_fn(|axis| if held_up(axis) { gravity[axis] } else { 0.0 }),
            delta: solver.delta.unwrap_or(0.1),
            alpha: solver.alpha.unwrap_or(alpha),
            beta: solver.beta.unwrap_or(1.0),
            relaxation: 0.0,
            step_scale: solver.step_scale.unwrap_or(1.0),
        };
        parameters.flow_speed = self.flow_speed(&parameters);
        let [least, most] = super::limits::SOUND_SPEED;
        let enough = if parameters.flow_speed > 0.0 { SOUND_OVER_FLOW * parameters.flow_speed } else { 1.0 };
        parameters.sound_speed = fluid.sound_speed.unwrap_or(enough.clamp(least, most));
        // Once in the time that the flow takes to cross the fluid: slow beside sound, and so unseen by it.
        let extent = self.side_of(self.fluid_volume()).max(10.0 * parameters.h);
        parameters.relaxation = parameters.sound_speed / (SOUND_OVER_FLOW * extent);
        parameters
    }

    /// The fastest that any fluid could go, from its own speed, a fall to the floor, and its tension.
    fn flow_speed(&self, p: &Parameters) -> f64 {
        let tank = point(&self.tank);
        let fall = |low: f64, high: f64, axis: usize| {
            let g = p.gravity[axis];
            2.0 * g.abs() * if g < 0.0 { high } else { tank[axis] - low }
        };
        let cohesive = cohesion::inner_pressure(p.dimension, p.cohesion, p.h);
        let squared_speeds = self.bodies.iter().map(|body| {
            let shape = body.shape();
            let radius = self.side_of(shape.volume()) / 2.0;
            let laplace = (p.dimension - 1) as f64 * p.surface_tension / radius;
            let fallen: f64 = (0..p.dimension).map(|axis| fall(shape.min[axis], shape.max[axis], axis)).sum();
            body.top_speed().squared() + fallen + (cohesive + 2.0 * laplace) / p.rest_density
        });
        let fastest = if self.bodies.is_empty() {
            // Fluid may yet be poured in, from anywhere in the tank.
            (0..p.dimension).map(|axis| fall(0.0, tank[axis], axis)).sum()
        } else {
            squared_speeds.fold(0.0, f64::max)
        };
        fastest.sqrt()
    }
}
