//! The solver: particle arrays, and the passes over them that make a step.

mod density_pass;
mod drift_pass;
mod editing;
mod force_pass;
mod hand;
pub(crate) mod handover;
mod obstacles;
mod particles;
mod shells;
mod solid_pass;
mod state;
mod step;
mod surface_pass;
mod surroundings;

pub use hand::{Eraser, Splash, Stir};
pub(crate) use state::Solver;
pub use step::Unstable;
#[cfg(feature = "gpu")]
pub(crate) use {obstacles::barrier, state::Setup};
