//! Checks against exact answers and experiments.
//!
//! A case is an ordinary preset, and the answer that its parameters imply. The tests, the command
//! line and the page all run these same cases.

mod channel;
mod dam_break;
mod elliptical_drop;
mod series;
mod spinning_drop;
mod standing_wave;
mod still_tank;
mod table;
mod tense_drop;
mod trial;
mod verdict;

pub use table::{Row, Table, Variant};
pub use trial::{Case, Trial};
pub use verdict::{Comparison, Score, Verdict};

pub static CASES: [Case; 13] = [
    still_tank::IN_2D,
    still_tank::IN_3D,
    channel::CASE,
    standing_wave::CASE,
    elliptical_drop::CASE,
    dam_break::FRONT,
    dam_break::VIOLENT,
    spinning_drop::IN_2D,
    spinning_drop::IN_3D,
    tense_drop::SQUARE,
    tense_drop::CUBE,
    tense_drop::OSCILLATING_2D,
    tense_drop::OSCILLATING_3D,
];

/// The case that runs the preset of this name.
pub fn case(scene: &str) -> Option<&'static Case> {
    CASES.iter().find(|case| case.scene == scene)
}
