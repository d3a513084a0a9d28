//! Smoothed-particle hydrodynamics in two and three dimensions.
//!
//! A [`Scene`] says what to simulate, in SI units with y up, and a [`Simulation`] runs it.
//! [`physics`] has the equations, and [`validation`] holds the solver to exact answers.
//!
//! ```
#![doc = include_str!("../examples/dam_break.rs")]
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `threads` | rayon, for [`Simulation::set_threads`] |
//! | `schema` | `schemars::JsonSchema` for [`Scene`] |
//! | `cli`, the default | Both of those, and the `meniscus` command line |

#[cfg(target_arch = "wasm32")]
mod render;
#[cfg(target_arch = "wasm32")]
mod web;

pub mod csv;
mod data;
#[doc(hidden)]
pub mod math;
mod measure;
#[doc(hidden)]
pub mod neighbours;
pub mod physics;
pub mod scene;
mod simulation;
mod solver;
pub mod validation;

pub use measure::{DensityError, Energy, Neighbour, Sample, Stats, SurfacePoint};
pub use scene::{Scene, SceneError};
pub use simulation::{Field, Simulation};
pub use solver::{Eraser, Splash, Stir, Unstable};
