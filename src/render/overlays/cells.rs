//! The neighbour grid: square cells one kernel radius wide.

use super::Canvas;
use super::tank::wire_box;
use crate::Simulation;
use crate::render::marks::{Mark, position};
use glam::{IVec2, Vec2, Vec3};

fn cell_of(sim: &Simulation, index: usize) -> IVec2 {
    (position(sim, index).truncate() / sim.support_radius() as f32).floor().as_ivec2()
}

fn corner(canvas: &Canvas, cell: IVec2) -> Vec2 {
    canvas.at((cell.as_vec2() * canvas.sim.support_radius() as f32).extend(0.0))
}

/// How many particles each occupied cell holds, sorted by row and then by column.
struct Census(Vec<((i32, i32), usize)>);

impl Census {
    fn of(sim: &Simulation) -> Self {
        let cells: Vec<_> = (0..sim.count()).map(|index| cell_of(sim, index)).map(|c| (c.y, c.x)).collect();
        // The solver keeps a cell's particles together, so there are far fewer runs to sort than particles.
        let mut runs: Vec<_> = cells.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect();
        runs.sort_unstable();
        Self(runs.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|run| run.1).sum())).collect())
    }

    fn cells(&self) -> impl Iterator<Item = (IVec2, usize)> {
        self.0.iter().map(|&((y, x), count)| (IVec2::new(x, y), count))
    }

    fn count(&self, cell: IVec2) -> usize {
        let found = self.0.binary_search_by_key(&(cell.y, cell.x), |entry| entry.0);
        found.map_or(0, |at| self.0[at].1)
    }

    fn count_around(&self, cell: IVec2) -> usize {
        (0..9).map(|k| self.count(cell + IVec2::new(k % 3 - 1, k / 3 - 1))).sum()
    }
}

pub fn occupied(canvas: &mut Canvas, presence: f32) {
    let census = Census::of(canvas.sim);
    let colour = canvas.theme.ink(0.42 * presence);
    let mut tests = 0.0;
    for (cell, count) in census.cells() {
        tests += count as f64 * (census.count_around(cell) - 1) as f64;
        // A side that two occupied cells share is drawn by one of them only.
        for (outward, along) in [(IVec2::X, IVec2::Y), (IVec2::Y, IVec2::X)] {
            let far_side = (census.count(cell + outward) == 0).then_some(cell + outward);
            for start in [cell].into_iter().chain(far_side) {
                canvas.over.line(corner(canvas, start), corner(canvas, start + along), 1.0, colour);
            }
        }
    }
    canvas.findings.distance_tests = Some(tests);
}

pub fn block(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    if !canvas.is_flat() {
        return cube(canvas, mark, presence);
    }
    let home = cell_of(canvas.sim, mark.index);
    let (min, max) = (corner(canvas, home - 1), corner(canvas, home + 2));
    canvas.under.fill(min, max, canvas.theme.ink(0.08 * presence));
    canvas.over.outline(min, max, 2.0, canvas.theme.ink(presence));
    let mut candidates = 0;
    for index in (0..canvas.sim.count()).filter(|&index| index != mark.index) {
        if (cell_of(canvas.sim, index) - home).abs().max_element() <= 1 {
            candidates += 1;
            let colour = canvas.colour_of(index).with_w(presence);
            canvas.over.disc(canvas.particle(index), canvas.dot_radius, colour);
        }
    }
    canvas.findings.candidates = Some(candidates);
}

/// The 27 cells around a particle in 3D, and the particles in them.
fn cube(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    let (sim, h) = (canvas.sim, canvas.sim.support_radius() as f32);
    let min = ((position(sim, mark.index) / h).floor() - 1.0) * h;
    let max = min + 3.0 * h;
    let is_inside = |point: Vec3| (point.cmpge(min) & point.cmplt(max)).all();
    let mut inside: Vec<_> = (0..sim.count()).filter(|&index| is_inside(position(sim, index))).collect();
    canvas.findings.candidates = Some(inside.len().saturating_sub(1));

    let centre = position(sim, mark.index);
    let projection = canvas.projection;
    inside.sort_by_cached_key(|&index| projection.magnification(position(sim, index)).to_bits());
    for index in inside {
        let point = position(sim, index);
        let is_neighbour = point.distance(centre) < h;
        let colour =
            if is_neighbour { canvas.theme.accent(presence) } else { canvas.colour_of(index).with_w(presence) };
        let spacings = if is_neighbour { 0.3 } else { 0.17 };
        let scale = sim.scene().spacing as f32 * projection.pixels_per_metre * projection.magnification(point);
        canvas.over.ball(canvas.at(point), spacings * scale, colour);
    }
    for axis in Vec3::AXES {
        let slab = [min + h * axis, max - h * axis];
        wire_box(canvas, slab, 1.0, [0.1, 0.36].map(|ink| canvas.theme.ink(ink * presence)));
    }
    wire_box(canvas, [min, max], 1.75, [0.35, 0.9].map(|ink| canvas.theme.ink(ink * presence)));
}
