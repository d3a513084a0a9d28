use super::figure::Figure;
use wasm_bindgen::prelude::*;
#[wasm_bindgen]
impl Figure {
    /// The camera's matrix, column by column.
    #[wasm_bindgen(js_name = worldToClip)]
    pub fn world_to_clip(&self) -> Vec<f32> {
        self.pane.projection().world_to_clip.to_cols_array().into()
    }
}
