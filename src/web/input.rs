//! Scenes and patches from JavaScript, as JSON from `toJson` in `www/api/json.ts`.

use crate::{Scene, SceneError, Unstable};
use serde_json::Value;
use wasm_bindgen::prelude::*;

fn named_error(name: &str, message: impl ToString) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    error.set_name(name);
    error.into()
}

impl From<SceneError> for JsValue {
    fn from(error: SceneError) -> Self {
        named_error("SceneError", error)
    }
}

impl From<Unstable> for JsValue {
    fn from(error: Unstable) -> Self {
        named_error("UnstableError", error)
    }
}

pub(super) fn parse(json: &str) -> Result<Value, JsValue> {
    Ok(crate::scene::parse_json(json)?)
}

/// A checked scene, from a preset's name or a whole scene, and a merge patch over it.
pub(super) fn scene_from(name_or_scene: &str, overrides: &str) -> Result<Scene, JsValue> {
    let scene = match parse(name_or_scene)? {
        Value::String(name) => Scene::preset(&name),
        scene => Scene::from_value(scene),
    };
    Ok(scene?.with(&parse(overrides)?)?)
}

/// Plain objects, with `null` for what is absent: what `JSON.parse` would give.
pub(super) fn to_js(value: &impl serde::Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
