//! Moving the particles, and keeping them in the tank.

use super::Solver;
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::{self, CHUNK, Team};
use crate::math::{Bounds, Real, Vector};
use crate::neighbours::{Images, Side};
use crate::physics::{boundary, motion::advance};

impl<const D: usize> Solver<D> {
    /// v += a · kick, then x += v · dt. Returns the box around the new positions.
    pub(super) fn kick_and_drift(&mut self, team: Team, kick: f64, dt: f64) -> Bounds {
        let (kick, dt) = (Lanes::of(kick), Lanes::of(dt));
        let Self { fluid, acceleration, offset_rate, setup, obstacles, .. } = self;
        let now = &mut fluid.now;
        let outputs = (team::outputs(&mut now.position), team::outputs(&mut now.velocity), now.offset.as_mut_slice());
        let work = |particles: std::ops::Range<usize>,
                    (position, velocity, offset): ([&mut [f32]; D], [&mut [f32]; D], &mut [f32])| {
            let (mut position, mut velocity) = (position.map(lanes::chunk_mut), velocity.map(lanes::chunk_mut));
            let acceleration = acceleration.each_ref().map(|axis| lanes::chunk(axis, particles.start));
            for k in (0..CHUNK).step_by(WIDTH) {
                let v = advance(lanes::load_vector(&velocity, k), lanes::load_vector(&acceleration, k), kick);
                let x = advance(lanes::load_vector(&position, k), v, dt);
                lanes::store_vector(&mut velocity, k, v);
                lanes::store_vector(&mut position, k, x);
            }
            if setup.carries_density() {
                let (offset, rate) = (lanes::chunk_mut(offset), lanes::chunk(offset_rate, particles.start));
                for k in (0..CHUNK).step_by(WIDTH) {
                    let moved = advance(lanes::load(offset, k), lanes::load(rate, k), dt);
                    lanes::store(offset, k, moved);
                }
            }
            // The slots past the last particle copy the first, so that they add nothing to the bounds.
            for axis in &mut position {
                let first = axis[0];
                axis[particles.len()..].fill(first);
            }
            let mut bounds = bounds_of(&position);
            if obstacles.expel(bounds, &mut position, &mut velocity) {
                bounds = bounds_of(&position);
            }
            if setup.images.crossed_by(bounds) {
                for axis in 0..D {
                    return_to_tank(&setup.images, axis, position[axis], velocity[axis]);
                }
                bounds = bounds_of(&position);
            }
            bounds
        };
        team.fold_chunks(fluid.count, outputs, Bounds::EMPTY, work, Bounds::union)
    }
}

fn bounds_of<const D: usize>(position: &[&mut [f32; CHUNK]; D]) -> Bounds {
    let mut low = lanes::load_vector(position, 0);
    let mut high = low;
    for k in (WIDTH..CHUNK).step_by(WIDTH) {
        let x = lanes::load_vector(position, k);
        low = Vector::from_fn(|axis| low[axis].fast_min(x[axis]));
        high = Vector::from_fn(|axis| high[axis].fast_max(x[axis]));
    }
    Bounds::around(low).union(Bounds::around(high))
}

fn return_to_tank<const D: usize>(
    images: &Images<D>,
    axis: usize,
    position: &mut [f32; CHUNK],
    velocity: &mut [f32; CHUNK],
) {
    let (size, [low, high]) = (images.size[axis], images.sides[axis]);
    for (x, v) in position.iter_mut().zip(velocity).filter(|(x, _)| **x < 0.0 || **x > size) {
        let (side, plane) = if *x < 0.0 { (low, 0.0) } else { (high, size) };
        match side {
            Side::Open => {}
            Side::Periodic => *x = boundary::wrap(*x, plane, size),
            Side::FreeSlip | Side::NoSlip => (*x, *v) = boundary::rebound(*x, *v, plane, size),
        }
    }
}
