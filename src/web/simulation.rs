//! A simulation without a canvas. `www/api/simulation.ts` checks the arguments that are not scenes.

use super::input::{parse, scene_from, to_js};
use crate::{Field, Scene, Simulation};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    Scene::presets().map(String::from).collect()
}

#[wasm_bindgen]
pub struct Solver(Simulation);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(name_or_scene: &str, overrides: &str, threads: usize) -> Result<Self, JsValue> {
        let mut simulation = Simulation::new(scene_from(name_or_scene, overrides)?)?;
        simulation.set_threads(threads);
        Ok(Self(simulation))
    }

    pub fn step(&mut self, steps: u32) -> Result<(), JsValue> {
        Ok(self.0.step(steps as _)?)
    }

    pub fn advance(&mut self, seconds: f64) -> Result<(), JsValue> {
        Ok(self.0.advance(seconds)?)
    }

    pub fn set(&mut self, patch: &str) -> Result<(), JsValue> {
        Ok(self.0.set(&parse(patch)?)?)
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    pub fn time(&self) -> f64 {
        self.0.time()
    }

    pub fn threads(&self) -> usize {
        self.0.threads()
    }

    pub fn dimension(&self) -> usize {
        self.0.scene().dimension()
    }

    /// Where a field starts in wasm memory. The order is that of `FIELDS` in `www/api/simulation.ts`.
    #[wasm_bindgen(js_name = fieldAddress)]
    pub fn field_address(&self, index: usize) -> *const f32 {
        use Field::*;
        self.0.field([X, Y, Z, Vx, Vy, Vz, Density, Pressure][index]).as_ptr()
    }

    #[wasm_bindgen(js_name = idAddress)]
    pub fn id_address(&self) -> *const u32 {
        self.0.ids().as_ptr()
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.scene().resolved())
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.0.stats())
    }

    #[wasm_bindgen(unchecked_return_type = "Sample")]
    pub fn sample(&mut self, point: &[f64]) -> Result<JsValue, JsValue> {
        to_js(&self.0.sample(point))
    }

    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> String {
        format!("{:016x}", self.0.state_hash())
    }
}
