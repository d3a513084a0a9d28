//! Smoothing kernels: W(r) = σ/(π hᵈ) · shape(q), and zero from q = 1 on.

use crate::data::data;
use crate::math::Real;
use std::f64::consts::PI;

data! {
    /// A smoothing kernel.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Kernel {
        /// (1−q²)³. Cheap, but its gradient vanishes at r = 0, so particles clump (Müller et al. 2003).
        Poly6,
        /// (1−q)³. Its gradient is steepest at r = 0 (Desbrun and Gascuel 1996).
        Spiky,
        /// The cubic spline (Monaghan and Lattanzio 1985).
        Cubic,
        /// Wendland's C2 function, (1−q)⁴(1+4q). It does not pair particles (Dehnen and Aly 2012).
        Wendland,
    }
}

/// Keeps 0/0 out of a particle's pair with itself, and changes no other.
pub(super) const TINY: f64 = 1e-12;

impl Kernel {
    pub const ALL: [Self; 4] = [Self::Poly6, Self::Spiky, Self::Cubic, Self::Wendland];

    /// σ/(π hᵈ), which makes the kernel integrate to 1.
    pub fn normalisation(self, dimension: usize, h: f64) -> f64 {
        let [in_2d, in_3d] = match self {
            Self::Poly6 => [4.0, 315.0 / 64.0],
            Self::Spiky => [10.0, 15.0],
            Self::Cubic => [40.0 / 7.0, 8.0],
            Self::Wendland => [7.0, 21.0 / 2.0],
        };
        if dimension == 2 { in_2d / (PI * h * h) } else { in_3d / (PI * h * h * h) }
    }

    /// W, without its normalisation.
    #[inline(always)]
    pub fn shape<T: Real>(self, q: T, q_squared: T) -> T {
        let gap = (T::of(1.0) - q).positive_part();
        match self {
            Self::Poly6 => (T::of(1.0) - q_squared).positive_part().cubed(),
            Self::Spiky => gap.cubed(),
            Self::Cubic => T::of(2.0) * gap.cubed() - T::of(8.0) * (T::of(0.5) - q).positive_part().cubed(),
            Self::Wendland => gap.squared().squared() * (T::of(1.0) + T::of(4.0) * q),
        }
    }

    /// −shape′(q)/q, without its constant: ∇W = −`slope_normalisation` · `slope` · (x_i − x_j).
    #[inline(always)]
    pub fn slope<T: Real>(self, q: T, q_squared: T) -> T {
        let gap = (T::of(1.0) - q).positive_part();
        match self {
            Self::Poly6 => (T::of(1.0) - q_squared).positive_part().squared(),
            Self::Spiky => gap.squared() * (T::of(1.0) / (q + T::of(TINY))),
            Self::Cubic => (gap.squared() / (q + T::of(TINY))).min((T::of(2.0) - T::of(3.0) * q).max(T::of(0.5))),
            Self::Wendland => gap.cubed(),
        }
    }

    pub fn slope_normalisation(self, dimension: usize, h: f64) -> f64 {
        let from_derivative = match self {
            Self::Poly6 | Self::Cubic => 6.0,
            Self::Spiky => 3.0,
            Self::Wendland => 20.0,
        };
        from_derivative * self.normalisation(dimension, h) / (h * h)
    }

    /// W at distance `r`.
    pub fn value(self, dimension: usize, h: f64, r: f64) -> f64 {
        self.normalisation(dimension, h) * self.shape(r / h, (r / h).squared())
    }

    /// dW/dr at distance `r`.
    pub fn derivative(self, dimension: usize, h: f64, r: f64) -> f64 {
        -self.slope_normalisation(dimension, h) * self.slope(r / h, (r / h).squared()) * r
    }
}

/// The Laplacian of Müller's viscosity kernel, without its normalisation.
#[inline(always)]
pub fn laplacian_shape<T: Real>(q: T) -> T {
    (T::of(1.0) - q).positive_part()
}

pub fn laplacian_normalisation(dimension: usize, h: f64) -> f64 {
    if dimension == 2 { 40.0 / (PI * h * h * h * h) } else { 45.0 / (PI * h * h * h * h * h) }
}

/// ∫ f(q) dV over the ball of radius 1, by the midpoint rule.
pub fn integral(dimension: usize, f: impl Fn(f64) -> f64) -> f64 {
    const SHELLS: usize = 400;
    let area = |q: f64| if dimension == 2 { 2.0 * PI * q } else { 4.0 * PI * q * q };
    let radii = (0..SHELLS).map(|shell| (shell as f64 + 0.5) / SHELLS as f64);
    radii.map(|q| f(q) * area(q)).sum::<f64>() / SHELLS as f64
}

/// The same integral as a square lattice of particles sees it, with `support` spacings to h.
pub fn lattice_sum(dimension: usize, support: f64, f: impl Fn(f64) -> f64) -> f64 {
    let reach = support as i32;
    let depth = if dimension == 3 { reach } else { 0 };
    let mut sum = 0.0;
    for z in -depth..=depth {
        for y in -reach..=reach {
            for x in -reach..=reach {
                sum += f(f64::from(x * x + y * y + z * z).sqrt() / support);
            }
        }
    }
    (0..dimension).fold(sum, |sum, _| sum / support)
}
