//! Everything that a running simulation holds.

use super::obstacles::Obstacles;
use super::particles::{self, Particles, Vectors, padded};
use super::surface_pass::Surface;
use super::surroundings::{Positions, Surroundings};
use super::{Stir, Unstable};
use crate::math::lanes::{Lanes, WIDTH};
use crate::math::team::{CHUNK, Team};
use crate::neighbours::{Images, Lists, Search, Source};
use crate::physics::boundary::Hydrostatics;
use crate::physics::density::Density;
use crate::physics::time_step::{Extremes, StepRule};
use crate::physics::{Model, Parameters, Particle};
use crate::scene::{Point, Scene};
use std::sync::OnceLock;

/// What follows from the scene, and changes only with it.
pub struct Setup<const D: usize> {
    pub parameters: Parameters,
    pub model: Model<Lanes, D>,
    pub step_rule: StepRule,
    pub images: Images<D>,
    pub hydrostatics: Hydrostatics<Lanes, D>,
}

impl<const D: usize> Setup<D> {
    pub fn new(scene: &Scene) -> Self {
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

/// What stands in for the neighbour lists when the last step was taken on a GPU.
pub struct Borrowed {
    pub pairs: f64,
    pub distance_tests: f64,
    /// Built only if an instrument asks for them.
    pub(super) lists: OnceLock<Vec<Lists>>,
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
    /// The fastest speed that the scene and the edits to it can account for, in m/s.
    pub(super) natural_speed: f64,
    pub(super) next_id: u32,
    /// Changes whenever the CPU does anything to the run, which outdates a GPU's copy.
    pub edition: u32,
    pub borrowed: Option<Borrowed>,
}

impl<const D: usize> Solver<D> {
    pub fn new(scene: &Scene) -> Self {
        let setup = Setup::new(scene);
        let mut solver = Self {
            fluid: Particles::new(),
            obstacles: Obstacles::new(scene, &setup),
            setup,
            surface: Surface::new(),
            acceleration: particles::empty(),
            offset_rate: Vec::new(),
            extremes: Extremes::default(),
            time: 0.0,
            steps: 0,
            stir: None,
            threads: 1,
            failure: None,
            natural_speed: 0.0,
            next_id: 0,
            edition: 0,
            borrowed: None,
        };
        solver.add(scene.seeds(&scene.bodies));
        solver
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

    /// Each chunk's neighbour lists.
    pub fn lists(&self) -> &[Lists] {
        let Some(borrowed) = &self.borrowed else { return &self.fluid.lists };
        let build = |first: usize| {
            let mut lists = Lists::default();
            lists.build(&self.search(), &self.fluid.now.position, first..self.fluid.count.min(first + CHUNK));
            lists
        };
        borrowed.lists.get_or_init(|| (0..self.fluid.count).step_by(CHUNK).map(build).collect())
    }

    /// Everything within h of a point.
    pub fn near(&self, x: Point) -> Vec<(usize, Source, Particle<Lanes, D>)> {
        let (mut lists, mut found, around) = (Lists::default(), Vec::new(), self.surroundings());
        lists.build(&self.search(), &std::array::from_fn(|axis| vec![x[axis] as f32; WIDTH]), 0..1);
        for block in lists.blocks() {
            block.each_neighbour(|j, source| found.push((j, source, around.neighbour(j, source))));
        }
        found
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
