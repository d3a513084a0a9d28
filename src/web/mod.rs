//! The wasm-bindgen face. `www/api` wraps it; nothing here is public API by itself.

mod brush;
mod curves;
mod figure;
mod hand;
mod input;
mod inspect;
mod lending;
mod orbit;
mod race;
mod share;
mod simulation;
mod trial;

use wasm_bindgen::prelude::*;

#[cfg(feature = "threads")]
use wasm_bindgen_rayon as _; // Links in its export, `initThreadPool`.

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
