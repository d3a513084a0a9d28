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
//! | `gpu` | wgpu, for the `gpu` module |
//! | `cli`, the default | All of those, and the `meniscus` command line |

// In a browser the GPU engine is a module of its own, so that it loads only when it is used.
#[cfg(all(target_arch = "wasm32", not(feature = "gpu")))]
mod render;
#[cfg(all(target_arch = "wasm32", not(feature = "gpu")))]
mod web;

pub mod csv;
mod data;
#[cfg(feature = "gpu")]
pub mod gpu;
#[doc(hidden)]
pub mod math;
mod measure;
#[doc(hidden)]
pub mod neighbours;
pub mod physics;
#[doc(hidden)]
pub mod relay;
pub mod scene;
mod simulation;
mod solver;
pub mod validation;

pub use measure::{DensityError, Energy, Neighbour, Sample, Stats, SurfacePoint};
pub use scene::{Scene, SceneError};
pub use simulation::{Field, Simulation};
pub use solver::{Eraser, Splash, Stir, Unstable};
