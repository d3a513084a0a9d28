//! The one number trait that every equation is written against.

use std::ops::{Add, Div, Mul, Neg, Sub};
use wide::{f32x4, i32x4};

/// A number, several side by side in SIMD lanes, or a term of a GPU shader.
///
/// It offers only operations that IEEE 754 rounds exactly, so results agree to the bit on every
/// platform, and no comparison, so equations cannot branch on a value.
pub trait Real:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
    /// A constant.
    fn of(value: f64) -> Self;
    fn sqrt(self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// Picks one of two values that are both already worked out.
    fn if_negative(self, then: Self, otherwise: Self) -> Self;

    #[inline(always)]
    fn squared(self) -> Self {
        self * self
    }

    #[inline(always)]
    fn cubed(self) -> Self {
        self * self * self
    }

    /// The value where it is positive, and zero elsewhere.
    #[inline(always)]
    fn positive_part(self) -> Self {
        self.max(Self::of(0.0))
    }
}

macro_rules! real {
    ($type:ty, $of:expr, $max:ident, $min:ident, $if_negative:expr $(, $more:item)?) => {
        impl Real for $type {
            #[inline(always)]
            fn of(value: f64) -> Self {
                $of(value)
            }
            #[inline(always)]
            fn sqrt(self) -> Self {
                <$type>::sqrt(self)
            }
            #[inline(always)]
            fn max(self, other: Self) -> Self {
                <$type>::$max(self, other)
            }
            #[inline(always)]
            fn min(self, other: Self) -> Self {
                <$type>::$min(self, other)
            }
            #[inline(always)]
            fn if_negative(self, then: Self, otherwise: Self) -> Self {
                $if_negative(self, then, otherwise)
            }
            $($more)?
        }
    };
}

real!(f64, |value| value, max, min, |test, then, otherwise| if test < 0.0 { then } else { otherwise });
real!(f32, |value| value as f32, max, min, |test, then, otherwise| if test < 0.0 { then } else { otherwise });
real!(
    f32x4,
    |value| f32x4::splat(value as f32),
    fast_max,
    fast_min,
    |test: f32x4, then, otherwise| test.simd_lt(f32x4::ZERO).select(then, otherwise),
    /// A negative float is a negative integer too, and that maximum is one instruction in every engine.
    #[inline(always)]
    fn positive_part(self) -> Self {
        bytemuck::cast(bytemuck::cast::<_, i32x4>(self).max(i32x4::ZERO))
    }
);
