//! Vectors of any dimension, over any number type.

use super::Real;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector<T, const D: usize>(pub [T; D]);

impl<T: Real, const D: usize> Vector<T, D> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self([T::of(0.0); D])
    }

    /// A plain loop, because `array::from_fn` is not always inlined into hot code.
    #[inline(always)]
    pub fn from_fn(mut component: impl FnMut(usize) -> T) -> Self {
        let mut vector = Self::zero();
        for axis in 0..D {
            vector[axis] = component(axis);
        }
        vector
    }

    /// A constant. Missing components are zero.
    pub fn of(components: &[f64]) -> Self {
        Self::from_fn(|axis| T::of(components.get(axis).copied().unwrap_or(0.0)))
    }

    #[inline(always)]
    pub fn map<U: Real>(self, convert: impl Fn(T) -> U) -> Vector<U, D> {
        Vector::from_fn(|axis| convert(self[axis]))
    }

    /// Multiplies component by component.
    #[inline(always)]
    pub fn scaled_by(self, other: Self) -> Self {
        Self::from_fn(|axis| self[axis] * other[axis])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> T {
        let mut sum = self[0] * other[0];
        for axis in 1..D {
            sum = sum + self[axis] * other[axis];
        }
        sum
    }

    #[inline(always)]
    pub fn length_squared(self) -> T {
        self.dot(self)
    }

    #[inline(always)]
    pub fn length(self) -> T {
        self.length_squared().sqrt()
    }

    /// The unit vector along this one. The zero vector stays zero.
    #[inline(always)]
    pub fn direction(self) -> Self {
        self * (T::of(1.0) / self.length().max(T::of(1e-18)))
    }

    /// This vector where `test` is negative, and `otherwise` elsewhere.
    #[inline(always)]
    pub fn if_negative(self, test: T, otherwise: Self) -> Self {
        Self::from_fn(|axis| test.if_negative(self[axis], otherwise[axis]))
    }

    /// What is left after removing the part along the unit vector `normal`.
    #[inline(always)]
    pub fn across(self, normal: Self) -> Self {
        self - normal * self.dot(normal)
    }
}

impl<T, const D: usize> Index<usize> for Vector<T, D> {
    type Output = T;
    #[inline(always)]
    fn index(&self, axis: usize) -> &T {
        &self.0[axis]
    }
}

impl<T, const D: usize> IndexMut<usize> for Vector<T, D> {
    #[inline(always)]
    fn index_mut(&mut self, axis: usize) -> &mut T {
        &mut self.0[axis]
    }
}

impl<T: Real, const D: usize> Add for Vector<T, D> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|axis| self[axis] + other[axis])
    }
}

impl<T: Real, const D: usize> AddAssign for Vector<T, D> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Real, const D: usize> Sub for Vector<T, D> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|axis| self[axis] - other[axis])
    }
}

impl<T: Real, const D: usize> Mul<T> for Vector<T, D> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        Self::from_fn(|axis| self[axis] * factor)
    }
}
