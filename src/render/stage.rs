//! The solid things in a 3D scene: the tank's floor and far walls, and the obstacles.

use super::Frame;
use super::gl::{Bound, Gl, GlError, Program, shader};
use super::marks::padded;
use crate::neighbours::Side;
use crate::scene::Obstacle;
use crate::{Scene, Simulation};
use glam::{BVec3, Vec3};

/// The size of the array in `shaders/stage.glsl`. Later obstacles are drawn, but not seen through water.
const MOST_REFRACTED: usize = 16;

/// An obstacle, as the box around it.
#[derive(Clone, Copy)]
pub struct Solid {
    pub bounds: [Vec3; 2],
    pub is_ball: bool,
}

impl Solid {
    pub fn of(obstacle: &Obstacle) -> Self {
        let shape = obstacle.shape();
        Self { bounds: [shape.min, shape.max].map(|corner| padded(&corner.0)), is_ball: shape.is_ball }
    }

    /// Where they are now.
    pub fn all(sim: &Simulation) -> impl Iterator<Item = Self> {
        sim.obstacles().map(|obstacle| Self::of(&obstacle))
    }

    pub fn centre(&self) -> Vec3 {
        self.bounds[0].midpoint(self.bounds[1])
    }

    fn packed(&self) -> [[f32; 4]; 2] {
        self.bounds.map(|corner| corner.extend(self.is_ball.into()).into())
    }
}

/// The space that the fluid can reach: the tank, without an end at its open sides.
pub fn enclosure(scene: &Scene) -> [Vec3; 2] {
    let tank = padded(&scene.tank);
    let is_open = |end: usize| {
        BVec3::from_array(std::array::from_fn(|axis| axis < scene.dimension() && scene.sides(axis)[end] == Side::Open))
    };
    let far = Vec3::splat(1e3 * tank.max_element());
    [Vec3::select(is_open(0), -far, Vec3::ZERO), Vec3::select(is_open(1), far, tank)]
}

/// Sets the uniforms of `shaders/stage.glsl`, and of the files that it builds on.
pub fn describe(frame: &Frame, shader: &Bound) {
    let scene = frame.sim.scene();
    let solids: Vec<_> = Solid::all(frame.sim).take(MOST_REFRACTED).flat_map(|solid| solid.packed()).collect();
    frame.projection.describe(shader);
    frame.daylight.describe(shader);
    shader
        .set("tank", padded(&scene.tank))
        .set("tankPresence", frame.tank)
        .set("dark", frame.theme.is_dark())
        .set("stone", frame.theme.stone())
        .set("solidCount", solids.len() as i32 / 2);
    if !solids.is_empty() {
        shader.set("solids", solids.as_slice());
    }
}

pub struct StageLayer {
    tank: Program,
    solid: Program,
}

impl StageLayer {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        Ok(Self {
            tank: Program::per_pixel(gl, shader!("lens.glsl", "daylight.glsl", "stage.glsl", "tank.frag"))?,
            solid: Program::per_pixel(gl, shader!("lens.glsl", "daylight.glsl", "stage.glsl", "solid.frag"))?,
        })
    }

    pub fn draw_tank(&self, frame: &Frame) {
        if frame.tank > 0.0 {
            let shader = self.tank.bind(frame.gl);
            describe(frame, &shader);
            shader.cover(frame.projection.footprint([Vec3::ZERO, padded(&frame.sim.scene().tank)]));
        }
    }

    /// Farthest first, so that each one's soft edge lies over what is behind it.
    pub fn draw_solids(&self, frame: &Frame) {
        let mut solids: Vec<_> = Solid::all(frame.sim).collect();
        let nearness = |solid: &Solid| frame.projection.magnification(solid.centre());
        solids.sort_by_key(|solid| nearness(solid).to_bits());
        let shader = self.solid.bind(frame.gl);
        describe(frame, &shader);
        for solid in solids {
            shader.set("solid", solid.packed().as_slice()).cover(frame.projection.footprint(solid.bounds));
        }
    }
}
