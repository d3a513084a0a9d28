//! Everything that a running simulation holds.

use super::obstacles::Obstacles;
use super::particles::{self, Particles, Vectors, padded};
use super::surface_pass::Surface;
use super::surroundings::{Hydrostatics, Positions, Surroundings};
use super::{Stir, Unstable};
use crate::math::lanes::Lanes;
use crate::math::team::Team;
use crate::neighbours::{Images, Search};
use crate::physics::density::Density;
use crate::physics::time_step::{Extremes, StepRule};
use crate::physics::{Model, Parameters};
use crate::scene::{Scene, Seed};

/// What follows from the scene, and changes only with it.
pub struct Setup<const D: usize> {
    pub parameters: Parameters,
    pub model: Model<Lanes, D>,
    pub step_rule: StepRule,
    pub images: Images<D>,
    pub hydrostatics: Hydrostatics<D>,
}

impl<const D: usize> Setup<D> {
    fn new(scene: &Scene) -> Self {
        let parameters = scene.parameters();
        Self {
            model: Model::new(&parameters),
            step_rule: StepRule::new(&parameters),
            images: Images::new(
                std::array::from_fn(|axis| scene.tank[axis] as f32),
                std::array::from_fn(|axis| scene.sides(axis)),
            ),
            hydrostatics: Hydrostatics::new(&parameters),
            parameters,
        }
    }

    pub fn carries_density(&self) -> bool {
        self.parameters.switches.density == Density::Continuity
    }
}

/// Between steps, every array describes the same instant.
pub struct Solver<const D: usize> {
    pub setup: Setup<D>,
    pub fluid: Particles<D>,
    pub obstacles: Obstacles<D>,
    pub surface: Surface<D>,
    pub acceleration: Vectors<D>,
    pub offset_rate: Vec<f32>,
    pub extremes: Extremes,
    pub time: f64,
    pub steps: u64,
    pub stir: Option<Stir>,
    pub threads: usize,
    pub failure: Option<Unstable>,
    next_id: u32,
}

impl<const D: usize> Solver<D> {
    pub fn new(scene: &Scene) -> Self {
        let mut solver = Self {
            setup: Setup::new(scene),
            fluid: Particles::new(),
            obstacles: Obstacles::new(scene),
            surface: Surface::new(),
            acceleration: particles::empty(),
            offset_rate: Vec::new(),
            extremes: Extremes::default(),
            time: 0.0,
            steps: 0,
            stir: None,
            threads: 1,
            failure: None,
            next_id: 0,
        };
        solver.add(scene.seeds(&scene.bodies));
        solver
    }

    /// Takes on a scene's parameters, and keeps the particles.
    pub fn reconfigure(&mut self, scene: &Scene) {
        self.hold_density();
        self.setup = Setup::new(scene);
        self.obstacles = Obstacles::new(scene);
        self.resize(self.fluid.count);
        self.refresh();
    }

    pub fn add(&mut self, seeds: impl Iterator<Item = Seed>) {
        self.hold_density();
        let mut count = self.fluid.count;
        // Room for every seed that there may be, so that the arrays are allocated once.
        self.resize(count + seeds.size_hint().1.unwrap_or(0));
        for seed in seeds {
            self.fluid.place(count, seed.position, seed.velocity);
            self.fluid.now.offset[count] = seed.density_ratio as f32;
            self.fluid.now.id[count] = self.next_id;
            self.next_id = self.next_id.wrapping_add(1);
            count += 1;
        }
        self.resize(count);
        self.refresh();
    }

    /// Puts each particle's ρ/ρ₀ where its offset is kept, for [`Self::refresh`] to restore.
    pub(super) fn hold_density(&mut self) {
        let rest_density = self.setup.parameters.rest_density as f32;
        let densities = &self.fluid.derived.density[..self.fluid.count];
        for (offset, density) in self.fluid.now.offset.iter_mut().zip(densities) {
            *offset = density / rest_density;
        }
    }

    pub(super) fn resize(&mut self, count: usize) {
        self.fluid.resize(count, self.setup.parameters.list_entries());
        for values in self.acceleration.iter_mut().chain([&mut self.offset_rate]) {
            particles::resize(values, padded(count));
        }
        self.surface.resize(if self.setup.parameters.surface_tension > 0.0 { padded(count) } else { 0 });
    }

    pub fn team(&self) -> Team {
        Team::new(self.threads, self.fluid.count)
    }

    #[inline(always)]
    pub fn search(&self) -> Search<'_, D> {
        Search {
            h: self.setup.parameters.h as f32,
            images: &self.setup.images,
            fluid: self.fluid.searched(),
            solids: self.obstacles.searched(),
        }
    }

    #[inline(always)]
    pub fn positions(&self) -> Positions<'_, D> {
        Positions::new(&self.fluid.now.position, &self.obstacles.solids.now.position, &self.setup.images)
    }

    #[inline(always)]
    pub fn surroundings(&self) -> Surroundings<'_, D> {
        Surroundings {
            fluid: self.fluid.columns(),
            solids: self.obstacles.solids.columns(),
            images: &self.setup.images,
            hydrostatics: &self.setup.hydrostatics,
        }
    }
}
