//! Getting a checked scene from a name, from JSON, or from another scene.

use super::typed::{typed, whole_number};
use super::{Scene, SceneError, parse_json};
use serde_json::{Map, Value};

const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

impl Scene {
    /// The names of the built-in scenes.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }

    /// A built-in scene.
    pub fn preset(name: &str) -> Result<Self, SceneError> {
        let Some((_, json)) = PRESETS.iter().find(|(known, _)| *known == name) else {
            let names = Self::presets().collect::<Vec<_>>().join(", ");
            return Err(SceneError::new(
                "",
                format!("there is no scene called \"{name:.60}\"; the scenes are {names}"),
            ));
        };
        Self::from_json(json)
    }

    pub fn from_json(json: &str) -> Result<Self, SceneError> {
        Self::from_value(parse_json(json)?)
    }

    pub fn from_value(value: Value) -> Result<Self, SceneError> {
        if !value.is_object() {
            return Err(SceneError::new("", "a scene must be an object, with a tank, a spacing and bodies"));
        }
        // A later format has keys that this one does not know, and its version is the real cause.
        super::check::version(whole_number(&value["version"]))?;
        let scene: Self = typed(&value)?;
        scene.check()?;
        Ok(scene)
    }

    /// This scene with some keys changed. Objects merge, lists replace, and `null` restores a default.
    pub fn with(&self, changes: &Value) -> Result<Self, SceneError> {
        if !changes.is_object() {
            return Err(SceneError::new("", "the changes to a scene must be an object, such as {\"spacing\": 0.01}"));
        }
        let mut value = serde_json::to_value(self).expect("a scene is plain data");
        merge(&mut value, changes);
        Self::from_value(value)
    }
}

/// Nulls are kept rather than removed, so that a misspelt key is still reported.
fn merge(target: &mut Value, changes: &Value) {
    let Value::Object(changes) = changes else {
        return target.clone_from(changes);
    };
    if !target.is_object() {
        *target = Map::new().into();
    }
    for (key, change) in changes {
        merge(&mut target[key], change);
    }
}
