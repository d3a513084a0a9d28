//! Finding the particles within h of each other.

mod grid;
mod images;
mod lists;
mod race;
mod search;
mod sort;

pub use grid::Grid;
pub use images::{Images, Side, Source};
pub use lists::{Block, Lists};
pub use race::{Found, Searcher};
pub use search::{Search, Searched};
