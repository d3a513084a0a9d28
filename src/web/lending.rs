//! A figure's side of a run on the GPU. `www/engine/gpu` carries the batches to and fro.

use super::figure::Figure;
use crate::relay::Relay;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Figure {
    /// Forgets whatever a GPU had of this run, and returns how many particles the next must find room for.
    #[wasm_bindgen(js_name = startLoan)]
    pub fn start_loan(&mut self) -> u32 {
        self.relay = Relay::default();
        Relay::load(&self.sim)
    }

    /// False while an obstacle is moving, and after a blow-up.
    #[wasm_bindgen(getter, js_name = canBeLent)]
    pub fn can_be_lent(&self) -> bool {
        self.sim.can_be_lent()
    }

    /// As `advance`, but the steps go into a batch. The frame lasts `seconds`, and is to end at `until`.
    #[wasm_bindgen(js_name = nextBatch)]
    pub fn next_batch(&mut self, seconds: f64, until: f64, most_steps: u32) -> Result<Option<Vec<u32>>, JsValue> {
        match &mut self.brush {
            // To pour or erase now would outdate the batch that is away, and time would never move on.
            Some(brush) if brush.edits() && self.relay.steps_away() > 0 => return Ok(None),
            Some(brush) => brush.act(&mut self.sim, seconds)?,
            None => {}
        }
        let batch = self.relay.next(&mut self.sim, until, most_steps);
        self.sim.stir(None)?;
        if self.brush.is_some() {
            self.pane.follow(&self.sim);
        }
        Ok(batch)
    }

    /// Returns the number of steps gained. A blow-up is told by the next call that asks for a step.
    pub fn land(&mut self, state: &[u32]) -> u32 {
        let steps = self.relay.land(&mut self.sim, state);
        self.clock = self.relay.goal().min(self.sim.time());
        self.pane.follow(&self.sim);
        steps.inspect(|_| self.observe()).unwrap_or(0)
    }
}
