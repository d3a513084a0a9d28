//! Reading a neighbour, whether it is fluid, the fluid's image in a wall, or part of an obstacle.

use super::particles::{Columns, Vectors};
use crate::math::Vector;
use crate::math::lanes::{self, Lanes, slices};
use crate::neighbours::{Images, Source};
use crate::physics::{Particle, boundary::Hydrostatics};

/// For the passes that need nothing but positions.
#[derive(Clone, Copy)]
pub struct Positions<'a, const D: usize> {
    pub fluid: [&'a [f32]; D],
    solids: &'a Vectors<D>,
    images: &'a Images<D>,
}

impl<'a, const D: usize> Positions<'a, D> {
    #[inline(always)]
    pub fn new(fluid: &'a Vectors<D>, solids: &'a Vectors<D>, images: &'a Images<D>) -> Self {
        Self { fluid: slices(fluid, fluid[0].len()), solids, images }
    }

    #[inline(always)]
    pub fn of(&self, j: usize, source: Source) -> Vector<Lanes, D> {
        match source {
            Source::Fluid => lanes::broadcast(&self.fluid, j),
            Source::FluidImage(image) => self.images.get(image).of(lanes::broadcast(&self.fluid, j)),
            Source::Solid(image) => self.images.get(image).of(lanes::broadcast(self.solids, j)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Surroundings<'a, const D: usize> {
    pub fluid: Columns<'a, D>,
    pub solids: Columns<'a, D>,
    pub images: &'a Images<D>,
    pub hydrostatics: &'a Hydrostatics<Lanes, D>,
}

impl<const D: usize> Surroundings<'_, D> {
    #[inline(always)]
    pub fn neighbour(&self, j: usize, source: Source) -> Particle<Lanes, D> {
        let (original, image) = match source {
            Source::Fluid => return self.fluid.one(j),
            Source::FluidImage(image) => (self.fluid.one(j), self.images.get(image)),
            Source::Solid(image) => (self.solids.one(j), self.images.get(image)),
        };
        image.particle(original, self.hydrostatics)
    }
}
