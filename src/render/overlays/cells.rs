//! The neighbour grid: square cells one kernel radius wide.

use super::Canvas;
use crate::Simulation;
use crate::render::marks::{Mark, position};
use glam::{IVec2, Vec2};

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
        let mut cells: Vec<_> = (0..sim.count()).map(|index| cell_of(sim, index)).map(|c| (c.y, c.x)).collect();
        cells.sort_unstable();
        Self(cells.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect())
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
