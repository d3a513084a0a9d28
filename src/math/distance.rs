//! The distance from a point to a shape's surface, negative inside, and the outward normal there.

use super::{Real, Vector};

pub fn to_ball<T: Real, const D: usize>(x: Vector<T, D>, center: Vector<T, D>, radius: T) -> (T, Vector<T, D>) {
    let (outward, up) = (x - center, Vector::of(&[0.0, 1.0]));
    (outward.length() - radius, outward.direction().if_negative(-outward.length(), up))
}

/// The box has faces on the first `dimension` axes.
pub fn to_box<T: Real, const D: usize>(
    x: Vector<T, D>,
    [min, max]: [Vector<T, D>; 2],
    dimension: usize,
) -> (T, Vector<T, D>) {
    let (mut to_face, mut face) = (T::of(f32::MIN.into()), Vector::zero());
    for axis in 0..dimension {
        for (distance, sign) in [(min[axis] - x[axis], -1.0), (x[axis] - max[axis], 1.0)] {
            let normal = Vector::from_fn(|other| T::of(if other == axis { sign } else { 0.0 }));
            (to_face, face) = (to_face.max(distance), normal.if_negative(to_face - distance, face));
        }
    }
    let beyond = Vector::from_fn(|axis| x[axis] - x[axis].max(min[axis]).min(max[axis]));
    let is_outside = -beyond.length();
    (is_outside.if_negative(beyond.length(), to_face), beyond.direction().if_negative(is_outside, face))
}
