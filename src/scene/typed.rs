//! From JSON to a Rust type, with errors that give the key's path in plain words.
//!
//! serde_json's own reader would take a list for an object, field by field, and compiles that second
//! way of reading every type into the page's download. This one reads each type in one way.

use super::SceneError;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use std::fmt::Display;

pub(crate) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, SceneError> {
    T::deserialize(Reader(value)).map_err(|refusal| *refusal.0)
}

/// Boxed, so that every result on the way is small.
#[derive(Debug)]
struct Refusal(Box<SceneError>);

impl Refusal {
    #[cold]
    fn new(problem: &dyn Display) -> Self {
        Self(Box::new(SceneError::new("", format!("{problem:.400}"))))
    }

    #[cold]
    fn wrong_type(expected: &str, found: &Value) -> Self {
        let found = match found {
            Value::Null => "null".into(),
            Value::Bool(flag) => flag.to_string(),
            Value::Number(number) => number.to_string(),
            Value::String(text) => format!("the text \"{text:.40}\""),
            Value::Array(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
        };
        Self::new(&format_args!("must be {expected}, not {found}"))
    }

    #[cold]
    fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        Self::new(&format_args!("unknown {what} \"{name:.40}\"; the {what}s are {}", known.join(", ")))
    }

    /// The same problem, as seen from one level further out.
    #[cold]
    fn within(mut self, step: &dyn Display) -> Self {
        let path = &self.0.path;
        let dot = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        self.0.path = format!("{step:.40}{dot}{path}");
        self
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    fn custom<T: Display>(problem: T) -> Self {
        Self::new(&problem)
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("key", name, known)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("choice", name, known)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(&"is required").within(&name)
    }
}

struct Reader<'a>(&'a Value);

/// Methods that accept one kind of JSON value: `$take` gets it, and `$visit` hands it on.
macro_rules! accept {
    ($($($method:ident($($unused:ty),*))|+: $expected:literal, $take:expr, $visit:ident;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Refusal> {
            visitor.$visit($take(self.0).ok_or_else(|| Refusal::wrong_type($expected, self.0))?)
        }
    )+)*};
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Refusal;

    accept! {
        deserialize_bool(): "true or false", Value::as_bool, visit_bool;
        deserialize_f32() | deserialize_f64(): "a number", Value::as_f64, visit_f64;
        deserialize_u8() | deserialize_u32() | deserialize_u64(): "a whole number", whole_number, visit_u64;
        deserialize_str() | deserialize_string(): "text", Value::as_str, visit_str;
        deserialize_seq() | deserialize_tuple(usize): "a list", Items::of, visit_seq;
        deserialize_map() | deserialize_struct(&str, Names): "an object", Entries::of, visit_map;
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_u64() => self.deserialize_u64(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, known: Names, visitor: V) -> Result<V::Value, Refusal> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(StrDeserializer::new(name)),
            other => Err(Refusal::wrong_type(&format!("one of {}", known.join(", ")), other)),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 char bytes byte_buf unit unit_struct newtype_struct tuple_struct identifier ignored_any
    }
}

/// Some programs write every number with a point.
pub(super) fn whole_number(value: &Value) -> Option<u64> {
    value.as_f64().filter(|&number| number == number as u64 as f64).map(|number| number as u64)
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'a> Items<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        Some(Self(value.as_array()?.iter().enumerate()))
    }
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Refusal;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Refusal> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(item)).map(Some).map_err(|refusal| refusal.within(&format_args!("[{index}]")))
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    current: (&'a str, &'a Value),
}

impl<'a> Entries<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        Some(Self { rest: value.as_object()?.iter(), current: ("", value) })
    }

    #[inline(never)]
    fn advance(&mut self) -> Option<&'a str> {
        self.current = self.rest.next().map(|(key, value)| (key.as_str(), value))?;
        Some(self.current.0)
    }
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Refusal> {
        let Some(key) = self.advance() else { return Ok(None) };
        seed.deserialize(StrDeserializer::<Refusal>::new(key)).map(Some).map_err(|refusal| refusal.within(&key))
    }

    #[inline(never)]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Refusal> {
        let (key, value) = self.current;
        seed.deserialize(Reader(value)).map_err(|refusal| refusal.within(&key))
    }
}
