//! Numbers, vectors and the means to work on many of them at once.

mod bounds;
pub mod distance;
pub mod lanes;
mod real;
pub mod team;
mod vector;

pub use bounds::Bounds;
pub use real::Real;
pub use vector::Vector;
