//! What goes into and out of files, for `www/share`.

use super::figure::{Figure, check_fits};
use super::input::to_js;
use crate::scene::parse_file;
use crate::{Scene, csv};
use wasm_bindgen::prelude::*;

/// The scene in a file, read as the command line reads it, if a figure can run it. Defaults are filled in.
#[wasm_bindgen(js_name = readSceneFile, unchecked_return_type = "Scene")]
pub fn read_scene_file(bytes: &[u8]) -> Result<JsValue, JsValue> {
    let scene = Scene::from_value(parse_file(bytes)?)?;
    check_fits(&scene)?;
    to_js(&scene.resolved())
}

#[wasm_bindgen]
impl Figure {
    /// In the order of their ids, as in the command line's snapshots.
    #[wasm_bindgen(js_name = particlesCsv)]
    pub fn particles_csv(&self) -> String {
        let ids = self.sim.ids();
        let mut order: Vec<u32> = (0..ids.len() as u32).collect();
        order.sort_unstable_by_key(|&i| ids[i as usize]);
        csv::header(&self.sim) + &csv::rows(&self.sim, &order)
    }

    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> String {
        format!("{:016x}", self.sim.state_hash())
    }
}
