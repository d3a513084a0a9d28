//! Times the three neighbour searches on the particles as they stand.

use super::figure::Figure;
use super::input::to_js;
use crate::Simulation;
use crate::neighbours::{Found, Searcher};
use js_sys::Date;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The clock ticks in whole milliseconds, so a search is repeated for this long.
const LAP_MS: f64 = 8.0;
/// With more, testing all pairs would freeze the figure for seconds.
const MOST_FOR_ALL_PAIRS: usize = 16_000;

#[derive(Serialize, Tsify)]
pub struct Lap {
    searcher: Searcher,
    found: Found,
    ms: f64,
}

fn lap(sim: &Simulation, searcher: Searcher) -> Lap {
    let (start, mut runs) = (Date::now(), 0.0);
    loop {
        let found = sim.search(searcher);
        runs += 1.0;
        if let elapsed @ LAP_MS.. = Date::now() - start {
            return Lap { searcher, found, ms: elapsed / runs };
        }
    }
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(unchecked_return_type = "Lap[]")]
    pub fn race(&self) -> Result<JsValue, JsValue> {
        let sits_out = usize::from(self.sim.count() > MOST_FOR_ALL_PAIRS);
        let field = &[Searcher::AllPairs, Searcher::SpatialHash, Searcher::Grid][sits_out..];
        to_js(&field.iter().map(|&searcher| lap(&self.sim, searcher)).collect::<Vec<_>>())
    }
}
