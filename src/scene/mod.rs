//! Scenes: the data that says what to simulate.

mod check;
mod defaults;
mod error;
mod fill;
mod format;
mod json;
mod read;
mod shape;
pub(crate) mod typed;

pub use crate::neighbours::Side;
pub(crate) use check::in_range;
pub use check::limits;
pub use error::SceneError;
pub(crate) use fill::Seed;
pub use format::{AxisWalls, Ball, Body, Cuboid, Fluid, Method, Obstacle, Scene, SolverOptions, Walls};
pub use json::{parse_file, parse_json};
pub(crate) use shape::{Point, Shape, point};
