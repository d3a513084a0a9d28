//! The free surface: where it is, which way it faces and how it curves. The solver itself needs no curvature.

use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::CHUNK;
use crate::math::{Real, Vector};
use crate::neighbours::{Block, Source};
use crate::physics::tension;
use crate::scene::point;
use crate::solver::Solver;

/// One particle's view of the surface.
#[derive(Clone, Copy, Debug)]
pub struct SurfacePoint {
    /// Σ V W: 1 inside the fluid, and less where part of the ring is empty.
    pub colour: f64,
    /// h∇c, which points into the fluid.
    pub inward: [f64; 3],
    /// How surely the particle is at the surface, from 0 to 1.
    pub surfaceness: f64,
    /// κ in 1/m: positive on a bulge, negative in a hollow, and zero away from the surface.
    pub curvature: f64,
}

impl<const D: usize> Solver<D> {
    /// Each block, after the first particle of its chunk.
    fn blocks(&self) -> impl Iterator<Item = (usize, Block<'_>)> {
        let chunks = self.lists().iter().enumerate();
        chunks.flat_map(|(chunk, lists)| lists.blocks().map(move |block| (chunk * CHUNK, block)))
    }

    /// A vector at every particle, worked out block by block.
    fn for_each_block<const N: usize>(&self, value: impl Fn(usize, &Block) -> Vector<Lanes, N>) -> [Vec<f32>; N] {
        let mut values = std::array::from_fn(|_| vec![0.0; self.fluid.count + WIDTH]);
        for (first, block) in self.blocks() {
            lanes::store_vector(&mut values, first + block.first, value(first, &block));
        }
        values
    }

    /// Visits the `field` at each neighbour of a block, with its offset and a wide, smooth weight.
    #[inline(always)]
    fn around(
        &self,
        field: &[Vec<f32>; D],
        first: usize,
        block: &Block,
        mut visit: impl FnMut(Vector<Lanes, D>, Vector<Lanes, D>, Lanes),
    ) {
        let positions = self.positions();
        let x_i = lanes::load_vector(&positions.fluid, first + block.first);
        block.each_neighbour(
            #[inline(always)]
            |j, source| {
                let value = match source {
                    Source::Fluid => lanes::broadcast(field, j),
                    Source::FluidImage(image) => {
                        lanes::broadcast(field, j).scaled_by(self.setup.images.get(image).flip)
                    }
                    Source::Solid(_) => return,
                };
                let pair = self.setup.model.pair(x_i, positions.of(j, source));
                visit(value, pair.offset, (Lanes::ONE - pair.q_squared).positive_part());
            },
        );
    }

    pub fn surface(&self) -> Vec<SurfacePoint> {
        let field = self.for_each_block(|first, block| {
            let (colour, inward) = self.colour(first, block);
            Vector::<_, 4>::from_fn(|axis| if axis < D { inward[axis] } else { colour })
        });
        let inward = std::array::from_fn(|axis| field[axis].clone());
        let smoothed = self.for_each_block(|first, block| {
            let mut sum = Vector::zero();
            self.around(&inward, first, block, |inward_j, _, weight| sum += inward_j * weight);
            sum
        });
        // A least-squares fit of how fast the normal turns along the surface. Blocks in the bulk need none.
        let [curvature] = self.for_each_block(|first, block| {
            let steepness = lanes::load_vector(&inward, first + block.first).length();
            if steepness.simd_lt(Lanes::of(0.9 * tension::constants(D).noise)).all() {
                return Vector::zero();
            }
            let normal = lanes::load_vector(&smoothed, first + block.first).direction();
            let (mut turn, mut spread) = (Lanes::ZERO, Lanes::of(1e-3) * self.setup.model.h_squared);
            self.around(&smoothed, first, block, |smoothed_j, offset, weight| {
                let (along, strength) = (offset.across(normal), smoothed_j.length());
                turn += weight * strength * smoothed_j.dot(along);
                spread += weight * strength * strength * along.length_squared();
            });
            Vector([Lanes::of(D as f64 - 1.0) * turn / spread])
        });
        let describe = |index: usize| {
            let inward = point(&lanes::vector_at(&inward, index).0.map(f64::from));
            let surfaceness = (inward.length() / tension::constants(D).noise - 1.0).clamp(0.0, 1.0);
            let curvature = if surfaceness > 0.0 { curvature[index].into() } else { 0.0 };
            SurfacePoint { colour: field[3][index].into(), inward: inward.0, surfaceness, curvature }
        };
        (0..self.fluid.count).map(describe).collect()
    }
}
