//! What the equations know about a particle, and about two of them.

use crate::math::{Real, Vector};

#[derive(Clone, Copy, Debug)]
pub struct Particle<T, const D: usize> {
    pub position: Vector<T, D>,
    pub velocity: Vector<T, D>,
    pub pressure: T,
    /// 1/ρ, stored so that sums over neighbours multiply instead of dividing.
    pub inverse_density: T,
    /// The density less its hydrostatic part, which is what diffusion evens out.
    pub excess_density: T,
}

/// Where particle i lies, seen from its neighbour j.
#[derive(Clone, Copy, Debug)]
pub struct Pair<T, const D: usize> {
    /// x_i − x_j
    pub offset: Vector<T, D>,
    pub r_squared: T,
    pub q_squared: T,
    pub q: T,
}

impl<T: Real, const D: usize> Pair<T, D> {
    #[inline(always)]
    pub fn new(x_i: Vector<T, D>, x_j: Vector<T, D>, inverse_h_squared: T) -> Self {
        let offset = x_i - x_j;
        let r_squared = offset.length_squared();
        let q_squared = r_squared * inverse_h_squared;
        Self { offset, r_squared, q_squared, q: q_squared.sqrt() }
    }
}
