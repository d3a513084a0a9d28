//! The wasm-bindgen face of the GPU's own module, which `www/engine` loads when it is wanted.
//!
//! It shares no memory with the solver's module. Batches and states pass between the two as words.

use super::run::{Receipt, Run};
use super::{Gpu, GpuError};
use crate::Scene;
use js_sys::{Function, Uint32Array};
use wasm_bindgen::prelude::*;

impl From<GpuError> for JsValue {
    fn from(error: GpuError) -> Self {
        // A driver's own words are for the console, not for a notice.
        let (name, message) = match error {
            GpuError::Lost(_) => ("GpuLostError", "the GPU stopped working".into()),
            GpuError::Unavailable(_) => ("GpuError", "the GPU could not be started".into()),
            GpuError::BufferLimit { .. } => ("GpuError", error.to_string()),
        };
        let thrown = js_sys::Error::new(&message);
        thrown.set_name(name);
        thrown.set_cause(&error.to_string().into());
        thrown.into()
    }
}

#[wasm_bindgen]
pub struct GpuHandle(Gpu);

#[wasm_bindgen]
impl GpuHandle {
    pub async fn request() -> Result<GpuHandle, GpuError> {
        console_error_panic_hook::set_once();
        Gpu::request().await.map(Self)
    }
}

#[wasm_bindgen]
pub struct GpuRun(Run);

#[wasm_bindgen]
impl GpuRun {
    #[wasm_bindgen(constructor)]
    pub fn new(gpu: &GpuHandle, particles: u32) -> Result<Self, GpuError> {
        gpu.0.check_room(particles).map(|()| Self(Run::new(&gpu.0)))
    }

    /// `scene` is the JSON of a scene that is already running, so it has been checked.
    pub fn submit(&mut self, batch: &[u32], scene: &str) -> Result<GpuReceipt, GpuError> {
        self.0.submit(batch, || Scene::from_json(scene).expect("it is running")).map(GpuReceipt)
    }
}

#[wasm_bindgen]
pub struct GpuReceipt(Receipt);

#[wasm_bindgen]
impl GpuReceipt {
    /// The state that `land` is given lasts only for that call.
    pub async fn read(
        self,
        #[wasm_bindgen(unchecked_param_type = "(state: Uint32Array) => void")] land: Function,
    ) -> Result<(), JsValue> {
        let lend =
            |state: &wgpu::BufferView| land.call1(&JsValue::NULL, &Uint32Array::new(&state.as_uint8array().buffer()));
        self.0.read(lend).await?.map(drop)
    }
}
