//! What lies beyond each side of the tank: a mirror image of the fluid, a copy of it, or nothing.
//!
//! A wall is a plane of symmetry, so a particle near one has a full set of neighbours, and no
//! wall particles need to be stored, sorted or moved.

use crate::data::data;
use crate::math::lanes::Lanes;
use crate::math::{Bounds, Vector};
use crate::physics::boundary::Image;

data! {
    /// What a side of the tank does.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Side {
        /// A wall that the fluid slides along.
        #[default]
        FreeSlip,
        /// A wall that the fluid sticks to.
        NoSlip,
        /// What leaves here comes back in on the opposite side.
        Periodic,
        /// No wall.
        Open,
    }
}

impl Side {
    pub fn is_wall(self) -> bool {
        matches!(self, Self::FreeSlip | Self::NoSlip)
    }
}

/// Where a neighbour comes from. The numbers index [`Images`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Fluid,
    FluidImage(u8),
    Solid(u8),
}

/// An image, and where it lies.
#[derive(Clone, Copy)]
pub struct Placed<const D: usize> {
    pub image: Image<Lanes, D>,
    /// A bit for each side that it lies beyond: the low sides from bit 0, and the high ones from bit 4.
    pub beyond: u32,
    pub is_mirrored: bool,
}

/// The tank's sides, and the images beyond its faces, edges and corners.
pub struct Images<const D: usize> {
    pub size: [f32; D],
    pub sides: [[Side; 2]; D],
    /// The first is the tank itself.
    pub images: Vec<Placed<D>>,
    /// The tank, stretched for ever through its open sides.
    interior: Bounds,
}

pub const fn side_bit(axis: usize, end: usize) -> u32 {
    1 << (axis + 4 * end)
}

impl<const D: usize> Images<D> {
    pub fn new(size: [f32; D], sides: [[Side; 2]; D]) -> Self {
        let ones = Vector([Lanes::ONE; D]);
        let image = Image { flip: ones, shift: Vector::zero(), velocity_flip: ones };
        let mut images = vec![Placed { image, beyond: 0, is_mirrored: false }];
        let mut limits = [[f32::NEG_INFINITY; 4], [f32::INFINITY; 4]];
        for axis in 0..D {
            let inner = images.clone();
            for (end, side) in sides[axis].into_iter().enumerate().filter(|(_, side)| *side != Side::Open) {
                let plane = [0.0, size[axis]][end];
                limits[end][axis] = plane;
                images.extend(inner.iter().map(|&Placed { mut image, beyond, is_mirrored }| {
                    if side == Side::Periodic {
                        image.shift[axis] = Lanes::splat([-size[axis], size[axis]][end]);
                    } else {
                        image.flip[axis] = -Lanes::ONE;
                        image.shift[axis] = Lanes::splat(2.0 * plane);
                        for other in (0..D).filter(|&other| other == axis || side == Side::NoSlip) {
                            image.velocity_flip[other] = -image.velocity_flip[other];
                        }
                    }
                    Placed { image, beyond: beyond | side_bit(axis, end), is_mirrored: is_mirrored || side.is_wall() }
                }));
            }
        }
        let interior = Bounds { low: Lanes::from_array(limits[0]), high: Lanes::from_array(limits[1]) };
        Self { size, sides, images, interior }
    }

    #[inline(always)]
    pub fn get(&self, index: u8) -> &Image<Lanes, D> {
        &self.images[usize::from(index)].image
    }

    /// Whether a neighbour is real fluid, if only across a periodic side, rather than a wall or solid.
    #[inline(always)]
    pub fn is_fluid(&self, source: Source) -> bool {
        match source {
            Source::Fluid => true,
            Source::FluidImage(image) => !self.images[usize::from(image)].is_mirrored,
            Source::Solid(_) => false,
        }
    }

    /// Whether any of the box lies beyond a side that is not open.
    #[inline(always)]
    pub fn crossed_by(&self, bounds: Bounds) -> bool {
        self.sides_crossed(bounds) != 0
    }

    #[inline(always)]
    fn sides_crossed(&self, bounds: Bounds) -> u32 {
        bounds.low.simd_lt(self.interior.low).to_bitmask() | bounds.high.simd_gt(self.interior.high).to_bitmask() << 4
    }

    /// The images that a box reaches into, starting with the tank itself.
    pub fn reached_by(&self, bounds: Bounds) -> impl Iterator<Item = (u8, &Image<Lanes, D>)> {
        let crossed = self.sides_crossed(bounds);
        (0..)
            .zip(&self.images)
            .filter(move |(_, placed)| placed.beyond & !crossed == 0)
            .map(|(index, placed)| (index, &placed.image))
    }
}
