//! Smoothed-particle hydrodynamics in two and three dimensions.

#[cfg(target_arch = "wasm32")]
mod web;
