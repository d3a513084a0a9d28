//! Lines to measure the fluid against, and rings around what has gone wrong in it.

use super::Canvas;
use crate::render::marks::{padded, position};
use glam::Vec3;

/// Particles nearer than this many spacings have stuck together.
const STUCK: f32 = 0.3;

fn dashes(canvas: &mut Canvas, from: Vec3, to: Vec3, presence: f32) {
    const PERIOD: f32 = 9.0;
    let (from, to) = (canvas.at(from), canvas.at(to));
    let count = (from.distance(to) / PERIOD).clamp(1.0, 400.0).round();
    for dash in 0..count as u32 {
        let [start, end] = [0.25, 0.7].map(|part| from.lerp(to, (dash as f32 + part) / count));
        canvas.over.line(start, end, 1.5, canvas.theme.ink(0.85 * presence));
    }
}

pub fn plumb_line(canvas: &mut Canvas, x: f32, presence: f32) {
    let tank = padded(&canvas.sim.scene().tank);
    dashes(canvas, Vec3::X * x, tank.with_x(x), presence);
}

pub fn level(canvas: &mut Canvas, y: f32, presence: f32) {
    let tank = padded(&canvas.sim.scene().tank);
    dashes(canvas, Vec3::Y * y, tank.with_y(y), presence);
}

pub fn clumps(canvas: &mut Canvas, presence: f32) {
    let reach = STUCK * canvas.sim.scene().spacing as f32;
    let mut points: Vec<_> = (0..canvas.sim.count()).map(|index| position(canvas.sim, index)).collect();
    points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
    let mut stuck = vec![false; points.len()];
    for (i, point) in points.iter().enumerate() {
        for j in (i + 1..points.len()).take_while(|&j| points[j].x - point.x < reach) {
            if point.distance(points[j]) < reach {
                // One ring does for the whole clump.
                if !stuck[i] && !stuck[j] {
                    let centre = canvas.at(point.midpoint(points[j]));
                    canvas.over.ring(centre, 1.55 * canvas.dot_radius, 2.0, canvas.theme.accent(presence));
                }
                (stuck[i], stuck[j]) = (true, true);
            }
        }
    }
    canvas.findings.clumped = Some(stuck.iter().filter(|&&stuck| stuck).count());
}
