//! Validation cases, run live in a figure.

use super::figure::Figure;
use super::input::to_js;
use crate::validation::{CASES, Trial, case};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Figure {
    /// Holds the run, from its start, to the answer of the case with this preset's name.
    #[wasm_bindgen(js_name = startTrial)]
    pub fn start_trial(&mut self, name: &str) -> Result<(), JsError> {
        let case = case(name).ok_or_else(|| JsError::new(&format!("there is no validation case called {name}")))?;
        self.trial = Some(Trial::new(case, &self.sim));
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn verdict(&self) -> Result<JsValue, JsValue> {
        to_js(&self.trial.as_ref().map(|trial| trial.verdict(&self.sim)))
    }

    /// Each case's preset and title.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn cases(&self) -> Result<JsValue, JsValue> {
        to_js(&CASES.iter().map(|case| (case.scene, case.title)).collect::<Vec<_>>())
    }
}

impl Figure {
    /// Takes the trial's reading, until its marks apply.
    pub(super) fn observe(&mut self) {
        if let Some(trial) = self.trial.as_mut().filter(|trial| self.sim.time() <= trial.duration()) {
            trial.observe(&self.sim);
        }
    }
}
