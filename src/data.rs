//! One definition for each type that crosses into JSON, TypeScript and the JSON Schema.

/// Declares plain data that is read from scene files, or written for JavaScript.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        $item
    )*};
}

pub(crate) use data;
