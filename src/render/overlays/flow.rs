//! Motion, seen from fixed points and from the particles.

use super::Canvas;
use crate::render::marks::{Mark, padded, position, velocity};
use glam::Vec3;

/// The lines of a mesh along one side of the tank, walls left out.
fn mesh_lines(length: f32, cell: f32) -> impl Iterator<Item = f32> + Clone {
    const MOST_LINES: f32 = 200.0;
    let cells = (length / cell).round().clamp(1.0, MOST_LINES);
    (1..cells as usize).map(move |line| line as f32 * length / cells)
}

pub fn mesh(canvas: &mut Canvas, cell: f32, presence: f32) {
    let tank = padded(&canvas.sim.scene().tank);
    let colour = canvas.theme.ink(0.11 * presence);
    let uprights = mesh_lines(tank.x, cell).map(|x| [(x, 0.0), (x, tank.y)]);
    let levels = mesh_lines(tank.y, cell).map(|y| [(0.0, y), (tank.x, y)]);
    for ends in uprights.chain(levels) {
        let [from, to] = ends.map(|(x, y)| canvas.at(Vec3::new(x, y, 0.0)));
        canvas.under.line(from, to, 1.0, colour);
    }
}

pub fn mesh_arrows(canvas: &mut Canvas, cell: f32, seconds: f32, presence: f32) {
    let tank = padded(&canvas.sim.scene().tank);
    for y in mesh_lines(tank.y, cell) {
        for x in mesh_lines(tank.x, cell) {
            let node = Vec3::new(x, y, 0.0);
            let tail = canvas.at(node);
            let sample = canvas.sim.sample(&[x.into(), y.into()]);
            if sample.fill < 0.5 {
                canvas.over.disc(tail, 1.5, canvas.theme.ink(0.3 * presence));
                continue;
            }
            let head = canvas.at(node + padded(&sample.velocity) * seconds);
            canvas.over.disc(tail, 2.5, canvas.theme.ink(presence));
            canvas.over.arrow(tail, head, 1.6, canvas.theme.ink(presence));
        }
    }
}

pub fn streaks(canvas: &mut Canvas, seconds: f32, presence: f32) {
    /// More than this many would merge into a blur.
    const MOST_STREAKS: usize = 1500;
    let sim = canvas.sim;
    let every = sim.count().div_ceil(MOST_STREAKS).max(1) as u32;
    let width = (0.7 * canvas.dot_radius).clamp(1.0, 2.0);
    for (index, id) in sim.ids().iter().enumerate() {
        // Scrambled, or the chosen particles would start out in stripes.
        if (id.wrapping_mul(0x9E37_79B9) >> 16) % every != 0 {
            continue;
        }
        let (here, v) = (position(sim, index), velocity(sim, index));
        let (tail, head) = (canvas.at(here - v * seconds), canvas.at(here));
        let colour = canvas.colour_of(index);
        let shades = [colour.with_w(0.0), colour.with_w(presence)];
        canvas.under.shaded_line(tail, head, width, shades);
    }
}

pub fn trail(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    let here = canvas.particle(mark.index);
    let mut newer = here;
    for (age, &point) in mark.trail.iter().rev().enumerate() {
        let older = canvas.at(point);
        let width = 2.6 - 1.8 * age as f32 / mark.trail.len() as f32;
        canvas.over.line(older, newer, width, canvas.theme.accent(presence));
        newer = older;
    }
    canvas.marked_dot(here, presence);
}
