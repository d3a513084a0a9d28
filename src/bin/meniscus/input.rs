//! From the command's arguments to a checked scene.

use crate::failure::Failure;
use meniscus::scene::{Scene, limits, parse_file};
use serde_json::{Map, Value};
use std::io::Read;
use std::path::Path;

const LARGEST_FILE: u64 = limits::JSON_BYTES as u64;

/// A preset's name wins over a file of the same name, which `./NAME` still reaches.
pub fn load(source: &Path, settings: &[Setting]) -> Result<Scene, Failure> {
    let in_source = |reason: String| Failure::BadInput(format!("{}: {reason}", source.display()));
    let mut value = match Scene::presets().find(|name| source.as_os_str() == *name) {
        Some(name) => serde_json::to_value(Scene::preset(name)?).expect("plain data always serialises"),
        None => read(source).map_err(in_source)?,
    };
    // The scene is checked only after the last change: a new tank may need new bodies to go with it.
    for setting in settings {
        setting.apply(&mut value).map_err(Failure::BadInput)?;
    }
    Scene::from_value(value)
        .map_err(|error| if settings.is_empty() { in_source(error.to_string()) } else { error.into() })
}

fn read(path: &Path) -> Result<Value, String> {
    let mut bytes = Vec::new();
    let opened = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    opened.map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => {
            format!("no such file or preset. The presets are {}", Scene::presets().collect::<Vec<_>>().join(", "))
        }
        _ => error.to_string(),
    })?;
    parse_file(&bytes).map_err(|error| error.to_string())
}

/// One `--set KEY=VALUE`.
#[derive(Clone)]
pub struct Setting {
    key: String,
    value: Value,
}

impl std::str::FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE, such as fluid.viscosity=0.01")?;
        let (key, value) = (key.trim(), value.trim());
        if Self::parts(key).count() > Self::DEEPEST_KEY || Self::parts(key).any(str::is_empty) {
            return Err("expected a key such as spacing, fluid.viscosity or bodies[0].spin".into());
        }
        let value = match serde_json::from_str(value) {
            Ok(json) => json,
            Err(error) if value.starts_with(['[', '{']) => return Err(format!("the value is not valid JSON: {error}")),
            // Numbers that JSON lacks, such as `.5`; and bare words, such as `textbook`.
            Err(_) => value.parse().ok().and_then(serde_json::Number::from_f64).map_or(value.into(), Value::Number),
        };
        Ok(Self { key: key.into(), value })
    }
}

impl Setting {
    const DEEPEST_KEY: usize = 8;

    fn parts(key: &str) -> impl Iterator<Item = &str> {
        key.split(['.', '[']).map(|part| part.trim_end_matches(']'))
    }

    fn apply(&self, scene: &mut Value) -> Result<(), String> {
        let mut place = scene;
        let mut parts = Self::parts(&self.key).peekable();
        while let Some(part) = parts.next() {
            if place.is_null() {
                *place = Value::Object(Map::new());
            }
            place = match place {
                Value::Object(keys) => {
                    if parts.peek().is_none() && self.value.is_null() && keys.remove(part).is_some() {
                        return Ok(());
                    }
                    keys.entry(part).or_insert(Value::Null)
                }
                Value::Array(items) => {
                    let length = items.len();
                    let item = part.parse().ok().and_then(|index: usize| items.get_mut(index));
                    item.ok_or_else(|| format!("{}: no item {part} in a list of {length}, counted from 0", self.key))?
                }
                other => return Err(format!("{}: the value {other} has no part named {part}", self.key)),
            };
        }
        *place = self.value.clone();
        Ok(())
    }
}
