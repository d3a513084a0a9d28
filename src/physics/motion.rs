//! The two halves of a step. [`Integrator`](super::Integrator) says how they are dealt out.

use crate::math::Real;
use std::ops::{Add, Mul};

/// A kick is v + a Δt, and a drift is x + v Δt.
#[inline(always)]
pub fn advance<T: Real, V: Add<Output = V> + Mul<T, Output = V>>(value: V, rate: V, seconds: T) -> V {
    value + rate * seconds
}
