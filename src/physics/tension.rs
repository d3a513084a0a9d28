//! Surface tension, as the exact gradient of a surface energy.
//!
//! The colour c = Σ V W is 1 in the fluid and 0 outside, so ∇c is zero in the bulk and points into
//! the fluid at a surface. Here `inward` is h∇c, which has no units. Particles fill the inner half
//! of the colour's slope, so 2 Σ V |∇c| is the surface's area (Brackbill et al. 1992).
//!
//! The force is minus the gradient of σ times that area, which is −σκn̂ without ever measuring κ.
//! As it comes from an energy, it keeps momentum and angular momentum, and cannot drive a drop.
//! Each particle's share of the energy is (2σ/h) V e, where e = area + exposure + crowding. The last
//! two stop the particles from cheating the sum, by thinning out or by stacking in rings.

use super::Pair;
use super::kernel::{Kernel, TINY};
use crate::math::{Real, Vector};

/// The colour field always uses this kernel, whose gradient is the least noisy.
pub const KERNEL: Kernel = Kernel::Wendland;

/// The energy's constants. They were chosen together, on drops at the default support.
#[derive(Clone, Copy)]
pub struct Constants {
    /// Stands in for the 2, as the terms below move a real surface's energy off the ideal.
    pub scale: f64,
    /// ε: disorder alone gives an |inward| up to about this. A flat surface gives about 1.
    pub noise: f64,
    /// What a particle pays for lacking `rim` of its colour.
    rim_cost: f64,
    rim: f64,
    /// Below this colour a particle is breaking away, and pays `stray_cost` times the square of the lack.
    stray: f64,
    stray_cost: f64,
    /// Particles closer than this many spacings crowd each other.
    pub core: f64,
    pub core_cost: f64,
}

pub const fn constants(dimension: usize) -> Constants {
    let in_2d = Constants {
        scale: 2.6,
        noise: 0.2,
        rim_cost: 0.34,
        rim: 0.2,
        stray: 0.65,
        stray_cost: 8.0,
        core: 0.95,
        core_cost: 3.0,
    };
    let in_3d = Constants {
        scale: 2.0,
        noise: 0.2,
        rim_cost: 0.2,
        rim: 0.1,
        stray: 0.96,
        stray_cost: 6.0,
        core: 1.05,
        core_cost: 3.6,
    };
    if dimension == 2 { in_2d } else { in_3d }
}

/// A colour from here up is bulk fluid.
const FULL: f64 = 0.995;

/// How a particle's energy e changes with its colour, and with its `inward`.
#[derive(Clone, Copy, Debug)]
pub struct Response<T, const D: usize> {
    pub to_colour: T,
    pub to_inward: Vector<T, D>,
}

/// One neighbour's part of h∇c, without the constant.
#[inline(always)]
pub fn colour_gradient<T: Real, const D: usize>(pair: &Pair<T, D>) -> Vector<T, D> {
    pair.offset * -KERNEL.slope(pair.q, pair.q_squared)
}

/// With s = |inward|, area = s⁴/(s² + ε²)^(3/2): that is s at a surface, and nothing for mere disorder.
/// Exposure is a smooth step up as the colour falls, and then a parabola.
#[inline(always)]
pub fn response<T: Real, const D: usize>(colour: T, inward: Vector<T, D>) -> Response<T, D> {
    let k = constants(D);
    let (s2, e2) = (inward.length_squared(), T::of(k.noise * k.noise));
    let area = s2 * (s2 + T::of(4.0) * e2) / ((s2 + e2).squared() * (s2 + e2).sqrt());
    let lack = ((T::of(FULL) - colour) * T::of(1.0 / k.rim)).positive_part().min(T::of(1.0));
    let step = T::of(6.0 * k.rim_cost / k.rim) * lack * (T::of(1.0) - lack);
    let parabola = T::of(2.0 * k.stray_cost) * (T::of(k.stray) - colour).positive_part();
    Response { to_colour: -(step + parabola), to_inward: inward * area }
}

/// One neighbour's part of the force, by the chain rule through both particles' c and h∇c, without the constant.
#[inline(always)]
pub fn pull<T: Real, const D: usize>(
    pair: &Pair<T, D>,
    [i, j]: [&Response<T, D>; 2],
    inverse_h: T,
    crowding: Crowding<T>,
) -> Vector<T, D> {
    let (r, gap) = (pair.offset * inverse_h, (T::of(1.0) - pair.q).positive_part());
    let (difference, over_q) = (i.to_inward - j.to_inward, T::of(1.0) / (pair.q + T::of(TINY)));
    let along = gap.squared() * ((i.to_colour + j.to_colour) * gap - T::of(3.0) * r.dot(difference) * over_q);
    let apart = crowding.strength * (T::of(1.0) - pair.q * crowding.h_over_core).positive_part() * over_q;
    r * (along + apart) + difference * gap.cubed()
}

/// A soft spring between particles that are closer than the core.
#[derive(Clone, Copy, Debug)]
pub struct Crowding<T> {
    pub strength: T,
    pub h_over_core: T,
}
