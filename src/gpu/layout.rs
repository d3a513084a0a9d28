//! The tank, its obstacles and its grid, as `shaders/memory.wgsl` reads them.

use crate::math::Vector;
use crate::math::lanes::{Lanes, first_point};
use crate::neighbours::{Side, side_bit};
use crate::scene::{Point, Scene, limits};
use crate::solver::{Setup, barrier};
use bytemuck::{Pod, Zeroable};

/// Enough that the rows around a particle never overlap, and that each thread of the prefix sum has a run.
const FEWEST_CELLS: usize = 8192;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Placed {
    flip: [f32; 3],
    beyond: u32,
    shift: [f32; 3],
    is_mirrored: u32,
    velocity_flip: [f32; 3],
    padding: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Barrier {
    low: [f32; 3],
    is_ball: u32,
    high: [f32; 3],
    slip: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Tank {
    size: [f32; 3],
    h: f32,
    strides: [u32; 3],
    mask: u32,
    closed: u32,
    periodic: u32,
    /// Of the fluid's particles and the obstacles' together.
    pub count: u32,
    image_count: u32,
    pub barrier_count: u32,
    padding: [u32; 3],
    images: [Placed; 27],
    barriers: [Barrier; limits::SHAPES],
}

fn floats(point: Point) -> [f32; 3] {
    point.0.map(|x| x as f32)
}

impl Tank {
    pub fn new<const D: usize>(scene: &Scene, count: usize) -> Self {
        let setup = Setup::<D>::new(scene);
        let (strides, cells) = grid(&scene.tank, setup.parameters.h, count);
        let sides_that = |are: fn(Side) -> bool| {
            let bit = |axis: usize, end: usize| u32::from(are(scene.sides(axis)[end])) * side_bit(axis, end);
            (0..D).map(|axis| bit(axis, 0) | bit(axis, 1)).sum()
        };
        let obstacles = scene.obstacles.as_deref().unwrap_or_default();
        let mut tank = Self {
            size: floats(Point::of(&scene.tank)),
            h: setup.parameters.h as f32,
            strides,
            mask: cells - 1,
            closed: sides_that(|side| side != Side::Open),
            periodic: sides_that(|side| side == Side::Periodic),
            count: count as u32,
            image_count: setup.images.images.len() as u32,
            barrier_count: obstacles.len() as u32,
            ..Self::zeroed()
        };
        for (slot, placed) in tank.images.iter_mut().zip(&setup.images.images) {
            let floats = |vector: Vector<Lanes, D>| floats(first_point(vector));
            *slot = Placed {
                flip: floats(placed.image.flip),
                beyond: placed.beyond,
                shift: floats(placed.image.shift),
                is_mirrored: placed.is_mirrored.into(),
                velocity_flip: floats(placed.image.velocity_flip),
                padding: 0,
            };
        }
        for (slot, obstacle) in tank.barriers.iter_mut().zip(obstacles) {
            let shape = barrier(obstacle.shape(), &setup);
            let slip = (obstacle.surface.unwrap_or_default() == Side::FreeSlip).into();
            *slot = Barrier { low: floats(shape.min), is_ball: shape.is_ball.into(), high: floats(shape.max), slip };
        }
        tank
    }

    pub fn cells(&self) -> u32 {
        self.mask + 1
    }
}

/// The strides of the table of cells, and its size, which follows the particle count and not the tank's.
fn grid(tank: &[f64], h: f64, count: usize) -> ([u32; 3], u32) {
    let across = |axis: usize| tank.get(axis).map_or(1.0, |size| (size / h).ceil() + 2.0);
    let (budget, needed) = (count.max(FEWEST_CELLS).next_power_of_two() as f64, across(0) * across(1) * across(2));
    let (mut strides, cells) = if needed <= budget {
        ([1.0, across(0), across(0) * across(1)], needed.max(FEWEST_CELLS as f64))
    } else {
        let [up, deep] = crate::neighbours::folding(tank.len());
        ([1.0, up * budget, deep * budget], budget)
    };
    strides[tank.len()..].fill(0.0);
    (strides.map(|stride| stride as u32), (cells as u32).next_power_of_two())
}
