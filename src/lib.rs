//! Smoothed-particle hydrodynamics in two and three dimensions.

#[cfg(target_arch = "wasm32")]
mod render;
#[cfg(target_arch = "wasm32")]
mod web;

mod data;
pub mod math;
mod measure;
pub mod neighbours;
pub mod physics;
pub mod scene;
mod simulation;
mod solver;
pub mod validation;

pub use measure::{DensityError, Energy, Neighbour, Sample, Stats};
pub use scene::{Scene, SceneError};
pub use simulation::{Field, Simulation};
pub use solver::{Splash, Stir, Unstable};
