//! The equations of SPH, one pure function each.
//!
//! All are generic over [`Real`](crate::math::Real) and never branch on a value, so one body
//! serves 2D and 3D, SIMD lanes and `f64`. `h` is always the support radius, `q = r/h`, `i` is
//! the particle being worked on and `j` its neighbour.

pub mod cohesion;
pub mod density;
pub mod kernel;
mod model;
mod pair;
pub mod pressure;
pub mod state;
pub mod stir;
mod switches;
pub mod tension;
pub mod time_step;
pub mod viscosity;

pub use model::{Model, PairTerms, Parameters};
pub use pair::{Pair, Particle};
pub use switches::{Integrator, Switches};
