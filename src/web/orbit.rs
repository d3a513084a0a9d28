//! Moving the camera of a 3D figure. A flat one ignores all this.

use super::figure::Figure;
use crate::render::Orbit;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Figure {
    /// Takes the camera to the right and up by these angles, in radians, and multiplies its zoom.
    pub fn orbit(&mut self, right: f32, up: f32, zoom: f32) {
        if (right + up + zoom).is_finite() && self.sim.scene().dimension() == 3 {
            self.pane.orbit = self.pane.orbit.moved(right, up, zoom);
        }
    }

    #[wasm_bindgen(js_name = orbitHome)]
    pub fn orbit_home(&mut self) {
        self.pane.orbit = Orbit::HOME;
    }

    /// Keeps the reader's point of view from one run to the next.
    #[wasm_bindgen(js_name = orbitLike)]
    pub fn orbit_like(&mut self, other: &Figure) {
        if self.sim.scene().dimension() == 3 {
            self.pane.orbit = other.pane.orbit;
        }
    }
}
