//! Pairwise cohesion: every particle pulls on its neighbours.
//!
//! In the bulk the pulls cancel. At a surface they do not, and that acts as a tension. The force
//! is central, so it keeps momentum and angular momentum exactly.

use super::{Pair, kernel};
use crate::math::{Real, Vector};
use std::f64::consts::PI;

/// The pull fades out at contact, which leaves pressure to keep particles apart.
#[inline(always)]
fn shape<T: Real>(q_squared: T) -> T {
    (T::of(1.0) - q_squared).positive_part().squared()
}

/// One neighbour's pull, −K (1−q²)² (x_i − x_j).
#[inline(always)]
pub fn pull<T: Real, const D: usize>(pair: &Pair<T, D>, strength: T) -> Vector<T, D> {
    pair.offset * -(strength * shape(pair.q_squared))
}

/// The K that gives a flat, sharp surface the tension σ, by Fowler's (1937) formula.
pub fn strength(dimension: usize, sigma: f64, density: f64, h: f64, spacing: f64) -> f64 {
    let moment = kernel::integral(dimension, |q| q.cubed() * shape(q * q));
    let geometry = if dimension == 2 { 1.0 / (6.0 * PI) } else { 1.0 / 32.0 };
    let per_neighbour = (0..dimension).fold(1.0, |share, _| share * spacing / h);
    sigma * per_neighbour / (density * h.cubed() * geometry * moment)
}

/// The pressure with which the fluid resists its own cohesion, away from any surface.
pub fn inner_pressure(dimension: usize, sigma: f64, h: f64) -> f64 {
    let virial = kernel::integral(dimension, |q| q * q * shape(q * q)) / (2 * dimension) as f64;
    strength(dimension, sigma, 1.0, h, h) * h * h * virial
}
