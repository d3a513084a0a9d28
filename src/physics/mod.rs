//! The equations of SPH, one pure function each.
//!
//! All are generic over [`Real`](crate::math::Real) and never branch on a value, so one body
//! serves 2D and 3D, SIMD lanes, `f64` and the GPU's shaders.
//! `h` is always the support radius, `q = r/h`, `i` is the particle being worked on and `j` its neighbour.

pub mod boundary;
pub mod cohesion;
pub mod density;
pub mod kernel;
mod model;
pub mod motion;
mod pair;
mod parameters;
pub mod pressure;
pub mod state;
pub mod stir;
mod switches;
pub mod tension;
pub mod time_step;
pub mod viscosity;

pub use model::{Approach, Model, PairTerms};
pub use pair::{Pair, Particle};
pub use parameters::Parameters;
pub use switches::{Integrator, Switches};
