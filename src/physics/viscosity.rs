//! The viscous acceleration, ν∇²v. Each form is given its constant factors by [`Model`](super::Model).

use super::kernel::{self, Kernel};
use super::{Pair, Particle};
use crate::data::data;
use crate::math::{Real, Vector};

data! {
    /// How neighbours drag on each other.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Viscosity {
        /// Müller et al. (2003), made symmetric. It brakes a rigidly spinning drop.
        Laplacian,
        /// Monaghan's central force (2005), which keeps angular momentum.
        Central,
        /// Monaghan's α–β artificial viscosity (1992): central, and only between approaching particles.
        AlphaBeta,
        /// Morris, Fox and Zhu (1997). It also brakes a spinning drop.
        Morris,
    }
}

/// η, in spacings. It keeps the forms that divide by r² finite.
pub const ETA: f64 = 0.1;

/// 1/ρ_i + 1/ρ_j: symmetric, so that the pair's drags are equal and opposite.
#[inline(always)]
fn volumes<T: Real, const D: usize>(i: &Particle<T, D>, j: &Particle<T, D>) -> T {
    i.inverse_density + j.inverse_density
}

/// ν m ½(1/ρ_i + 1/ρ_j) ∇²W (v_j − v_i)
#[inline(always)]
pub fn laplacian<T: Real, const D: usize>(
    i: &Particle<T, D>,
    j: &Particle<T, D>,
    pair: &Pair<T, D>,
    scale: T,
) -> Vector<T, D> {
    (j.velocity - i.velocity) * (scale * volumes(i, j) * kernel::laplacian_shape(pair.q))
}

/// ν m (1/ρ_i + 1/ρ_j) r|∇W|/(r² + η²) (v_j − v_i)
#[inline(always)]
pub fn morris<T: Real, const D: usize>(
    i: &Particle<T, D>,
    j: &Particle<T, D>,
    pair: &Pair<T, D>,
    slope: T,
    eta_squared: T,
) -> Vector<T, D> {
    (j.velocity - i.velocity) * (volumes(i, j) * slope * pair.r_squared / (pair.r_squared + eta_squared))
}

/// μ = (v_j − v_i)·(x_i − x_j)/(r² + η²): the rate at which the gap closes, in 1/s.
#[inline(always)]
pub fn closing_rate<T: Real, const D: usize>(
    i: &Particle<T, D>,
    j: &Particle<T, D>,
    pair: &Pair<T, D>,
    eta_squared: T,
) -> T {
    (j.velocity - i.velocity).dot(pair.offset) / (pair.r_squared + eta_squared)
}

/// Π_ij = (d + 2) ν (1/ρ_i + 1/ρ_j) μ. It pushes along the line of centres, as a pressure does.
#[inline(always)]
pub fn central<T: Real, const D: usize>(i: &Particle<T, D>, j: &Particle<T, D>, mu: T, linear: T) -> T {
    volumes(i, j) * linear * mu
}

/// Π_ij = (α c ℓ μ + β ℓ² μ²)/ρ̄ while the gap closes, and zero otherwise, with ℓ = h/2.
#[inline(always)]
pub fn alpha_beta<T: Real, const D: usize>(
    i: &Particle<T, D>,
    j: &Particle<T, D>,
    mu: T,
    linear: T,
    quadratic: T,
) -> T {
    let mu = mu.positive_part();
    volumes(i, j) * (linear + quadratic * mu) * mu
}

/// The share of its nominal viscosity that the central force gives to rows of particles that slide
/// over each other, `support` of them to h. It is 1 in the limit of many rows.
pub fn central_efficiency(kernel: Kernel, dimension: usize, support: f64) -> f64 {
    const ALONG: i32 = 16;
    let rows = support as i32;
    let mut sum = 0.0;
    for z in if dimension == 2 { 0..=0 } else { -rows..=rows } {
        for y in -rows..=rows {
            for k in 0..ALONG {
                let [x, y, z] = [support * (f64::from(k) + 0.5) / f64::from(ALONG), y.into(), z.into()];
                let r = (x * x + y * y + z * z).sqrt();
                sum += -kernel.derivative(dimension, support, r) / r * (x * y).squared() / (r * r + ETA * ETA);
            }
        }
    }
    (dimension + 2) as f64 * sum * 2.0 * support / f64::from(ALONG)
}
