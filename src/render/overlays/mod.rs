//! Diagrams drawn under and over the particles. To add one, add a variant and a function.

mod cells;
mod flow;
mod guides;
mod kernel;
mod surface;
mod tank;

pub use cells::count_cube;
pub use tank::obstacles;

use super::camera::Projection;
use super::colour::Theme;
use super::marks::{Mark, position};
use super::particles::Dots;
use super::sketch::Sketch;
use crate::Simulation;
use glam::{Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// `mark` counts from zero through the particles that the view marks. Lengths are in metres.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(tag = "draw", rename_all = "camelCase", deny_unknown_fields)]
pub enum Overlay {
    /// The tank's walls.
    Tank,
    /// An arrow in the direction of gravity.
    Gravity,
    /// A fixed mesh over the tank.
    Mesh { cell: f32 },
    /// The velocity at each node of that mesh, as the distance it would cover in `seconds`.
    MeshArrows { cell: f32, seconds: f32 },
    /// Behind each particle, the distance it would cover in `seconds`.
    Streaks { seconds: f32 },
    /// A marked particle and the path it has taken.
    Trail { mark: usize },
    /// A marked particle and its kernel radius.
    Ring { mark: usize },
    /// Its neighbours, lit by their weight.
    Weights { mark: usize },
    /// A line to each of its neighbours, as thick as their weight.
    Spokes { mark: usize },
    /// The grid cells that hold particles.
    Cells,
    /// The 3×3 cells around a marked particle, or 3×3×3, and the particles in them.
    Block { mark: usize },
    /// A dashed upright line.
    PlumbLine { x: f32 },
    /// A dashed level line.
    Level { y: f32 },
    /// A halo around particles that have stuck together.
    Clumps,
    /// The surface particles and their normals.
    Normals,
    /// The pull that the curvature gives the outermost particles.
    Pull,
    /// The circle with the surface's curvature at a marked particle.
    TouchingCircle { mark: usize },
}

/// What the overlays counted while they drew, for the text to quote.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    /// Neighbours of the first marked particle, when its ring is drawn.
    pub neighbours: Option<usize>,
    /// That particle's density, in kg/m³.
    pub density: Option<f32>,
    /// Other particles in the block that is drawn, or in 3D around the first marked particle.
    pub candidates: Option<usize>,
    /// Distance tests for every particle to search its own block, when cells are drawn.
    pub distance_tests: Option<f64>,
    /// Particles that have stuck to another, when clumps are drawn.
    pub clumped: Option<usize>,
    /// Particles at the surface, when normals are drawn.
    pub at_surface: Option<usize>,
}

/// What an overlay draws from, and draws on.
pub struct Canvas<'a> {
    pub sim: &'a Simulation,
    pub dots: &'a Dots<'a>,
    pub marks: &'a [Mark],
    pub theme: &'a Theme,
    pub projection: Projection,
    /// The radius of a particle's dot, in CSS pixels.
    pub dot_radius: f32,
    pub under: &'a mut Sketch,
    pub over: &'a mut Sketch,
    pub findings: Findings,
}

impl Canvas<'_> {
    fn at(&self, point: Vec3) -> Vec2 {
        self.projection.to_pixels(point)
    }

    fn particle(&self, index: usize) -> Vec2 {
        self.at(position(self.sim, index))
    }

    fn colour_of(&self, index: usize) -> Vec4 {
        self.dots.colour_of(index)
    }

    fn is_flat(&self) -> bool {
        self.sim.scene().dimension() == 2
    }

    /// The inspected particle and its kernel radius, in ink to tell them from the view's own marks.
    pub fn lens(&mut self, mark: &Mark) {
        let (centre, ink) = (self.particle(mark.index), self.theme.ink(1.0));
        let radius = self.sim.support_radius() as f32 * self.projection.pixels_per_metre;
        self.over.ring(centre, radius.max(9.0), 2.5, ink);
        self.marked_dot(centre, 1.0);
    }

    fn marked_dot(&mut self, centre: Vec2, presence: f32) {
        let radius = self.dot_radius.max(4.5);
        self.over.disc(centre, radius, self.theme.accent(presence));
        self.over.ring(centre, radius, 1.5, self.theme.ink(presence));
    }
}

impl Overlay {
    /// `presence` runs from 0 to 1 as the overlay fades in. A mark that does not exist draws nothing.
    pub fn draw(self, canvas: &mut Canvas, presence: f32) -> Option<()> {
        let marks = canvas.marks;
        match self {
            Self::Tank => tank::walls(canvas, presence),
            Self::Gravity => tank::gravity(canvas, presence),
            Self::Mesh { cell } => flow::mesh(canvas, cell, presence),
            Self::MeshArrows { cell, seconds } => flow::mesh_arrows(canvas, cell, seconds, presence),
            Self::Streaks { seconds } => flow::streaks(canvas, seconds, presence),
            Self::Trail { mark } => flow::trail(canvas, marks.get(mark)?, presence),
            Self::Ring { mark } => kernel::ring(canvas, marks.get(mark)?, mark == 0, presence),
            Self::Weights { mark } => kernel::weights(canvas, marks.get(mark)?, presence),
            Self::Spokes { mark } => kernel::spokes(canvas, marks.get(mark)?, presence),
            Self::Cells => cells::occupied(canvas, presence),
            Self::Block { mark } => cells::block(canvas, marks.get(mark)?, presence),
            Self::PlumbLine { x } => guides::plumb_line(canvas, x, presence),
            Self::Level { y } => guides::level(canvas, y, presence),
            Self::Normals => surface::normals(canvas, presence),
            Self::Pull => surface::pull(canvas, presence),
            Self::TouchingCircle { mark } => surface::touching_circle(canvas, marks.get(mark)?, presence),
            Self::Clumps => guides::clumps(canvas, presence),
        }
        Some(())
    }
}
