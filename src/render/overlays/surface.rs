//! The free surface: its particles, normals and curvature.

use super::Canvas;
use crate::render::marks::{Mark, padded, position};

/// Only the outermost particles have an |h∇c| above this.
const OUTER_LAYER: f32 = 0.7;

fn spacing(canvas: &Canvas) -> f32 {
    canvas.sim.scene().spacing as f32
}

/// Marks each particle as surely as it is at the surface, with an outward arrow as long as its colour gradient.
pub fn normals(canvas: &mut Canvas, presence: f32) {
    const SPACINGS: f32 = 1.8;
    let mut count = 0;
    for (index, point) in canvas.sim.surface().iter().enumerate().filter(|(_, point)| point.surfaceness > 0.0) {
        let (here, sure) = (position(canvas.sim, index), point.surfaceness as f32 * presence);
        let (from, to) = (canvas.at(here), canvas.at(here - padded(&point.inward) * SPACINGS * spacing(canvas)));
        canvas.over.disc(from, canvas.dot_radius, canvas.theme.accent(sure));
        canvas.over.arrow(from, to, (0.25 * canvas.dot_radius).max(1.0), canvas.theme.ink(0.85 * sure));
        count += 1;
    }
    canvas.findings.at_surface = Some(count);
}

/// Arrows along κ∇c, which end at their particle where they push it inwards.
pub fn pull(canvas: &mut Canvas, presence: f32) {
    /// An arrow's length, in spacings, where the surface curves with a radius of one spacing.
    const SPACINGS: f32 = 26.0;
    let dx = spacing(canvas);
    for (index, point) in canvas.sim.surface().iter().enumerate() {
        let inward = padded(&point.inward);
        if inward.length() > OUTER_LAYER {
            let arrow = (inward * point.curvature as f32 * dx * SPACINGS).clamp_length_max(5.0) * dx;
            let edge = position(canvas.sim, index) - 0.6 * dx * inward.normalize();
            let [from, to] = if point.curvature > 0.0 { [edge - arrow, edge] } else { [edge, edge + arrow] };
            let width = (0.28 * canvas.dot_radius).max(1.0);
            canvas.over.arrow(canvas.at(from), canvas.at(to), width, canvas.theme.ink(0.85 * presence));
        }
    }
}

/// The circle of radius 1/κ that touches the surface nearest to a marked particle, which may have sunk.
pub fn touching_circle(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    let (sim, surface) = (canvas.sim, canvas.sim.surface());
    let outer = (0..surface.len()).filter(|&index| padded(&surface[index].inward).length() > OUTER_LAYER);
    let distance = |index: &usize| position(sim, *index).distance(position(sim, mark.index));
    let Some(index) = outer.min_by(|a, b| distance(a).total_cmp(&distance(b))) else { return };
    let point = surface[index];
    let (here, radius) = (position(sim, index), 1.0 / point.curvature as f32);
    // Where the surface is nearly flat, the circle fades before it outgrows the picture.
    let fade = (2.0 - radius.abs() / canvas.sim.scene().tank[0] as f32).clamp(0.0, 1.0);
    if fade > 0.0 {
        let centre = canvas.at(here + padded(&point.inward).normalize() * radius);
        let pixels = radius.abs() * canvas.projection.pixels_per_metre;
        canvas.over.ring(centre, pixels, 2.0, canvas.theme.accent(fade * presence));
    }
    canvas.marked_dot(canvas.at(here), presence);
}
