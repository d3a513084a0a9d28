//! Where an obstacle's dummy particles go: a shell one kernel radius thick.

use crate::scene::{Point, Shape, point};
use std::f64::consts::TAU;

pub fn shell(shape: &Shape, dx: f64, h: f64) -> Vec<Point> {
    if shape.is_ball { ball_shell(shape, dx, h) } else { box_shell(shape, dx, h) }
}

/// A lattice stretched to fit the box, without the part deeper than h.
fn box_shell(shape: &Shape, dx: f64, h: f64) -> Vec<Point> {
    let across = shape.size().0.map(|size| ((size / dx).round() as usize).max(1));
    let layers = (h / dx).ceil() as usize;
    let is_deep = |axis: usize, k: usize| axis >= shape.dimension || (k >= layers && k + layers < across[axis]);
    let mut shell = Vec::new();
    for z in 0..across[2] {
        for y in 0..across[1] {
            let hollow = is_deep(1, y) && is_deep(2, z) && across[0] > 2 * layers;
            let xs = if hollow { (0..layers).chain(across[0] - layers..across[0]) } else { (0..across[0]).chain(0..0) };
            let fraction = |x: usize| Point::from_fn(|axis| ([x, y, z][axis] as f64 + 0.5) / across[axis] as f64);
            shell.extend(xs.map(|x| shape.min + shape.size().scaled_by(fraction(x))));
        }
    }
    shell
}

/// Rings in 2D and Fibonacci spirals in 3D, which are smoother than a staircase of lattice sites.
fn ball_shell(shape: &Shape, dx: f64, h: f64) -> Vec<Point> {
    let particle_volume: f64 = (0..shape.dimension).map(|_| dx).product();
    let mut shell = Vec::new();
    for layer in 0..(h / dx).ceil() as usize {
        let [outer, inner] = [layer, layer + 1].map(|depth| shape.shrunk(depth as f64 * dx));
        let count = ((outer.volume() - inner.volume()) / particle_volume).round();
        let radius = (outer.size()[0] + inner.size()[0]) / 4.0;
        shell.extend((0..count as usize).map(|k| {
            let k = k as f64 + 0.5;
            let (turns, z) = if shape.dimension == 2 {
                (k / count, 0.0)
            } else {
                (k * 0.618_033_988_749_895, 1.0 - 2.0 * k / count)
            };
            let ((sin, cos), ring) = (libm::sincos(TAU * turns), (1.0 - z * z).sqrt());
            shape.center() + point(&[ring * cos, ring * sin, z]) * radius
        }));
    }
    shell
}
