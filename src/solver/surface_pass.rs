//! Surface tension: first each particle's response to the colour field, then the forces that follow.

use super::Solver;
use super::particles::{self, Vectors};
use crate::math::Vector;
use crate::math::lanes::{self, Lanes, NO_SUMS, Sums, WIDTH};
use crate::math::team::{self, CHUNK, Team};
use crate::neighbours::{Block, Source};
use crate::physics::tension::{self, Response};
use std::mem::take;

/// Each particle's [`Response`]. Empty unless the fluid has a surface tension.
pub struct Surface<const D: usize> {
    to_colour: Vec<f32>,
    to_inward: Vectors<D>,
}

impl<const D: usize> Surface<D> {
    pub fn new() -> Self {
        Self { to_colour: Vec::new(), to_inward: particles::empty() }
    }

    /// One particle's, in every lane.
    #[inline(always)]
    fn one(&self, index: usize) -> Response<Lanes, D> {
        Response { to_colour: Lanes::splat(self.to_colour[index]), to_inward: lanes::broadcast(&self.to_inward, index) }
    }

    pub fn resize(&mut self, length: usize) {
        self.to_inward.iter_mut().chain([&mut self.to_colour]).for_each(|values| particles::resize(values, length));
    }
}

impl<const D: usize> Solver<D> {
    /// The colour c and h∇c at a block's particles, in the chunk that starts at `first`.
    ///
    /// Walls and obstacles count as fluid here, so a surface meets them at a right angle.
    #[inline(always)]
    pub fn colour(&self, first: usize, block: &Block) -> (Lanes, Vector<Lanes, D>) {
        let (model, positions) = (&self.setup.model, self.positions());
        let x_i = lanes::load_vector(&positions.fluid, first + block.first);
        let (mut colour, mut inward) = (Lanes::ZERO, Vector::zero());
        block.each_neighbour(
            #[inline(always)]
            |j, source| {
                let (more_colour, more_inward) = model.colour(x_i, positions.of(j, source));
                colour += more_colour;
                inward += more_inward;
            },
        );
        (colour, inward)
    }

    pub(super) fn find_surface(&mut self, team: Team) {
        if self.setup.parameters.surface_tension == 0.0 {
            return;
        }
        let (mut to_colour, mut to_inward) =
            (take(&mut self.surface.to_colour), self.surface.to_inward.each_mut().map(take));
        let outputs = (to_colour.as_mut_slice(), team::outputs(&mut to_inward));
        team.each_chunk(self.fluid.count, outputs, |particles, (to_colour, mut to_inward)| {
            let (mut colours, mut inwards) = (NO_SUMS, [NO_SUMS; D]);
            for block in self.fluid.lists[particles.start / CHUNK].blocks() {
                let (colour, inward) = self.colour(particles.start, &block);
                lanes::store(&mut colours, block.first, colour);
                lanes::store_vector(&mut inwards, block.first, inward);
            }
            for k in (0..particles.len()).step_by(WIDTH) {
                let response = tension::response(lanes::load(&colours, k), lanes::load_vector(&inwards, k));
                lanes::store(to_colour, k, response.to_colour);
                lanes::store_vector(&mut to_inward, k, response.to_inward);
            }
        });
        self.surface = Surface { to_colour, to_inward };
    }

    /// A neighbour's response, given that of the fluid particle behind it. An obstacle has no surface energy of its own.
    #[inline(always)]
    pub fn response(&self, source: Source, of_fluid: impl FnOnce() -> Response<Lanes, D>) -> Response<Lanes, D> {
        match source {
            Source::Fluid => of_fluid(),
            Source::FluidImage(image) => self.setup.images.get(image).response(of_fluid()),
            Source::Solid(_) => Response { to_colour: Lanes::ZERO, to_inward: Vector::zero() },
        }
    }

    #[inline(never)]
    pub(super) fn add_surface_tension(&self, first: usize, sums: &mut [Sums; D]) {
        let (model, positions) = (self.setup.model, self.positions());
        for block in self.fluid.lists[first / CHUNK].blocks() {
            let own = first + block.first;
            let x_i = lanes::load_vector(&positions.fluid, own);
            let i = Response {
                to_colour: lanes::load(&self.surface.to_colour, own),
                to_inward: lanes::load_vector(&self.surface.to_inward, own),
            };
            let mut pull = Vector::zero();
            block.each_neighbour(
                #[inline(always)]
                |j, source| {
                    let response = self.response(
                        source,
                        #[inline(always)]
                        || self.surface.one(j),
                    );
                    pull += model.surface_tension((x_i, &i), (positions.of(j, source), &response))
                },
            );
            block.add_to(sums, pull);
        }
    }
}
