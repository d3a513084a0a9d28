//! From a file or text to JSON, with errors that a reader can act on.

use super::{SceneError, limits};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use std::fmt;

/// As [`parse_json`], for a file's bytes: UTF-8, unless a byte-order mark says UTF-16.
pub fn parse_file(bytes: &[u8]) -> Result<Value, SceneError> {
    if bytes.len() > limits::JSON_BYTES {
        return Err(SceneError::new("", format!("a scene file may be at most {} MiB", limits::JSON_BYTES >> 20)));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect(),
        _ => None,
    };
    let (text, encoding) = match bytes {
        [0xff, 0xfe, ..] => (utf16(u16::from_le_bytes), "UTF-16LE"),
        [0xfe, 0xff, ..] => (utf16(u16::from_be_bytes), "UTF-16BE"),
        _ => (String::from_utf8(bytes.to_vec()).ok(), "UTF-8"),
    };
    parse_json(
        &text.ok_or_else(|| SceneError::new("", format!("this is not valid {encoding} text. Save it as UTF-8")))?,
    )
}

/// Reads the text of a scene, or of changes to one. It does not look at what the keys mean.
pub fn parse_json(text: &str) -> Result<Value, SceneError> {
    if text.len() > limits::JSON_BYTES {
        return Err(SceneError::new("", format!("a scene may be at most {} bytes long", limits::JSON_BYTES)));
    }
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(SceneError::new("", "the scene is empty"));
    }
    let value = serde_json::from_str(text).and_then(|UniqueKeys| serde_json::from_str(text));
    value.map_err(|error| SceneError::new("", format!("the scene is not valid JSON: {error}{}", hint(text, &error))))
}

/// What stands where the parser stopped, and why JSON does not have it.
fn hint(text: &str, error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "; it ends too soon, so it is cut short or lacks a closing bracket".into();
    }
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let why = match rest.chars().next() {
        _ if error.is_data() => return String::new(),
        Some('/' | '#') => "; JSON has no comments, but a scene may have a \"description\"",
        Some('`') => "; remove the Markdown fence",
        Some('\'' | '“' | '”' | '‘' | '’') => "; JSON needs straight double quotes",
        Some('.') => "; a number needs a digit before its point",
        Some('−' | '–') => "; a number needs a plain minus sign",
        Some('N' | 'I') => "; every number must be finite",
        Some(_) => "",
        None => return String::new(),
    };
    format!(", at {:?}{why}", rest.trim_end().chars().take(24).collect::<String>())
}

/// Any JSON in which no object repeats a key. `Value` would keep the last, and lose the first in silence.
struct UniqueKeys;

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($value:ty)?))*) => {$(
        fn $method<E>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut seen = serde_json::Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if seen.contains_key(&key) {
                return Err(de::Error::custom(format!("the key \"{key:.60}\" is given twice")));
            }
            seen.insert(key, Value::Null);
            entries.next_value::<Self>()?;
        }
        Ok(self)
    }
}
