//! Lines to measure the fluid against, and haloes around what has gone wrong in it.

use super::Canvas;
use crate::render::marks::padded;
use glam::Vec3;

fn dashes(canvas: &mut Canvas, from: Vec3, to: Vec3, presence: f32) {
    let (from, to) = (canvas.at(from), canvas.at(to));
    canvas.over.dashes(from, to, 1.5, canvas.theme.ink(0.85 * presence));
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
    let stuck = canvas.sim.clumped();
    for &index in &stuck {
        let centre = canvas.particle(index);
        canvas.under.disc(centre, 1.5 * canvas.dot_radius, canvas.theme.accent(0.45 * presence));
    }
    canvas.findings.clumped = Some(stuck.len());
}
