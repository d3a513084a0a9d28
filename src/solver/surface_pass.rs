//! Finding the free surface, its normals and its curvature, for surface tension.

use super::Solver;
use super::particles::{self, Vectors};
use crate::math::Vector;
use crate::math::lanes::{self, Lanes, NO_SUMS, Sums};
use crate::math::team::{self, CHUNK, Team};
use crate::neighbours::{Block, Source};
use crate::physics::tension::{self, CurvatureFit};

/// Empty unless the fluid has a surface tension.
pub struct Surface<const D: usize> {
    /// h∇c, which points into the fluid.
    pub inward: Vectors<D>,
}

impl<const D: usize> Surface<D> {
    pub fn new() -> Self {
        Self { inward: particles::empty() }
    }

    pub fn resize(&mut self, length: usize) {
        self.inward.iter_mut().for_each(|values| particles::resize(values, length));
    }
}

impl<const D: usize> Solver<D> {
    /// Walls and obstacles count as fluid here, so a surface meets them at a right angle.
    pub(super) fn find_surface(&mut self, team: Team) {
        if self.setup.parameters.surface_tension == 0.0 {
            return;
        }
        let mut inward = self.surface.inward.each_mut().map(std::mem::take);
        team.each_chunk(self.fluid.count, team::outputs(&mut inward), |particles, inward| {
            let (model, positions) = (self.setup.model, self.positions());
            let mut sums = [NO_SUMS; D];
            for block in self.fluid.lists[particles.start / CHUNK].blocks() {
                let x_i = lanes::load_vector(&positions.fluid, particles.start + block.first);
                let mut sum = Vector::zero();
                block.each_neighbour(
                    #[inline(always)]
                    |j, source| sum += model.colour_gradient(x_i, positions.of(j, source)),
                );
                lanes::store_vector(&mut sums, block.first, sum);
            }
            for (inward, sums) in inward.into_iter().zip(&sums) {
                inward.copy_from_slice(&sums[..CHUNK]);
            }
        });
        self.surface.inward = inward;
    }

    #[inline(never)]
    pub(super) fn add_surface_tension(&self, first: usize, sums: &mut [Sums; D]) {
        for block in self.fluid.lists[first / CHUNK].blocks() {
            let inward = lanes::load_vector(&self.surface.inward, first + block.first);
            if tension::surfaceness(inward).simd_gt(Lanes::ZERO).any() {
                block.add_to(sums, self.setup.model.surface_tension(inward, self.curvature(first, &block)));
            }
        }
    }

    /// The curvature at a block's particles, in the chunk that starts at `first`.
    pub fn curvature(&self, first: usize, block: &Block) -> Lanes {
        let (model, positions) = (self.setup.model, self.positions());
        let x_i = lanes::load_vector(&positions.fluid, first + block.first);
        let normal = lanes::load_vector(&self.surface.inward, first + block.first).direction();
        let mut fit = CurvatureFit::new();
        block.each_neighbour(
            #[inline(always)]
            |j, source| {
                let inward_j = match source {
                    Source::Fluid => lanes::broadcast(&self.surface.inward, j),
                    Source::FluidImage(image) => {
                        lanes::broadcast(&self.surface.inward, j).scaled_by(self.setup.images.get(image).flip)
                    }
                    Source::Solid(_) => return,
                };
                fit.include(&model.pair(x_i, positions.of(j, source)), normal, inward_j);
            },
        );
        fit.curvature(D, model.h_squared)
    }
}
