//! Finding the particles within h of each other.

mod grid;
mod images;
mod lists;
mod race;
mod search;
mod sort;

pub use grid::{Grid, folding};
pub use images::{Images, Side, Source, side_bit};
pub use lists::{Block, Lists};
pub use race::{Found, Searcher};
pub use search::{Search, Searched};
