//! Instruments: they read a simulation and never change it.

mod crowding;
mod hash;
mod probe;
mod stats;
mod surface;

pub use probe::{Neighbour, Sample};
pub use stats::{DensityError, Energy, Stats};
pub use surface::SurfacePoint;
