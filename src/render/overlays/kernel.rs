//! One particle's neighbourhood.

use super::Canvas;
use crate::Field;
use crate::render::marks::{Mark, padded, position};
use glam::Vec2;

pub fn ring(canvas: &mut Canvas, mark: &Mark, report: bool, presence: f32) {
    let centre = canvas.particle(mark.index);
    let radius = canvas.sim.support_radius() as f32 * canvas.projection.pixels_per_metre;
    let radius = radius * canvas.projection.magnification(position(canvas.sim, mark.index));
    canvas.over.ring(centre, radius, 2.0, canvas.theme.accent(presence));
    canvas.marked_dot(centre, presence);
    if report {
        canvas.findings.neighbours = Some(neighbours(canvas, mark).len());
        canvas.findings.density = Some(canvas.sim.field(Field::Density)[mark.index]);
    }
}

/// Each neighbour gets a disc whose area is in proportion to its weight.
pub fn weights(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    for (place, weight) in neighbours(canvas, mark) {
        let radius = canvas.dot_radius * weight.sqrt();
        canvas.over.disc(place, radius.max(0.75), canvas.theme.accent(presence));
    }
}

pub fn spokes(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    let centre = canvas.particle(mark.index);
    for (place, weight) in neighbours(canvas, mark) {
        let width = 0.6 + 0.5 * canvas.dot_radius * weight;
        canvas.over.line(centre, place, width, canvas.theme.accent(0.9 * presence));
    }
}

/// Where each neighbour is, and its kernel weight as a share of the kernel's peak. Near a wall,
/// some are the fluid's mirror images, which count in the sums like any other.
fn neighbours(canvas: &Canvas, mark: &Mark) -> Vec<(Vec2, f32)> {
    let all = canvas.sim.neighbours_of(mark.index);
    let others = all.iter().filter(|neighbour| neighbour.index != Some(mark.index));
    others.map(|other| (canvas.at(padded(&other.position)), other.weight as f32)).collect()
}
