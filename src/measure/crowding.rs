//! Finding particles that have stuck together.

use crate::math::Real;
use crate::math::lanes::{self, Lanes};
use crate::math::team::CHUNK;
use crate::solver::Solver;

/// Particles nearer than this many spacings have stuck together.
const STUCK: f64 = 0.3;

impl<const D: usize> Solver<D> {
    pub fn clumped(&self) -> Vec<usize> {
        let (reach_squared, positions) =
            (Lanes::of((STUCK * self.setup.parameters.spacing).squared()), self.positions());
        let mut stuck = Vec::new();
        for (chunk, lists) in self.lists().iter().enumerate() {
            for block in lists.blocks() {
                let first = chunk * CHUNK + block.first;
                let x_i = lanes::load_vector(&positions.fluid, first);
                let mut near = Lanes::ZERO;
                block.each_neighbour(|j, source| {
                    if self.setup.images.is_fluid(source) {
                        near += (x_i - positions.of(j, source)).length_squared().simd_lt(reach_squared) & Lanes::ONE;
                    }
                });
                // Each particle is near itself.
                stuck.extend((0..block.lanes).filter(|&lane| near.as_array()[lane] > 1.0).map(|lane| first + lane));
            }
        }
        stuck
    }
}
