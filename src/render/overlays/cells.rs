//! The neighbour grid: square cells one kernel radius wide.

use super::Canvas;
use super::tank::wire_box;
use crate::render::marks::{Mark, position};
use crate::{Field, Simulation};
use glam::{IVec2, Vec2, Vec3};

fn cell_of(sim: &Simulation, index: usize) -> IVec2 {
    (position(sim, index).truncate() / sim.support_radius() as f32).floor().as_ivec2()
}

fn corner(canvas: &Canvas, cell: IVec2) -> Vec2 {
    canvas.at((cell.as_vec2() * canvas.sim.support_radius() as f32).extend(0.0))
}

/// Each occupied cell, as (row, column), and how many particles it holds. Sorted.
fn census(sim: &Simulation) -> Vec<((i32, i32), usize)> {
    let h = sim.support_radius() as f32;
    let cell = |x: &f32| (x / h).floor() as i32;
    let cells: Vec<_> = sim.field(Field::Y).iter().map(cell).zip(sim.field(Field::X).iter().map(cell)).collect();
    // The solver keeps a cell's particles together, so there are far fewer runs to sort than particles.
    let mut runs: Vec<_> = cells.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect();
    runs.sort_unstable();
    runs.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|run| run.1).sum())).collect()
}

/// For every particle to test every other in its 3×3 block.
fn distance_tests(census: &[((i32, i32), usize)]) -> f64 {
    let (mut tests, mut starts) = (0.0, [0; 3]);
    for &((row, column), count) in census {
        let mut around = 0;
        for (start, row) in starts.iter_mut().zip(row - 1..) {
            *start += census[*start..].iter().take_while(|other| other.0 < (row, column - 1)).count();
            let beside = census[*start..].iter().take_while(|other| other.0 <= (row, column + 1));
            around += beside.map(|other| other.1).sum::<usize>();
        }
        tests += count as f64 * (around - 1) as f64;
    }
    tests
}

pub fn occupied(canvas: &mut Canvas, presence: f32) {
    let census = census(canvas.sim);
    let colour = canvas.theme.ink(0.42 * presence);
    for upright in [false, true] {
        let turned = |(a, b): (i32, i32)| if upright { (b, a) } else { (a, b) };
        // Each side as (line, place along it), so that sides in a row can be drawn as one stroke.
        let sides = census.iter().map(|&(cell, _)| turned(cell)).flat_map(|(line, at)| [(line, at), (line + 1, at)]);
        let mut sides: Vec<_> = sides.collect();
        sides.sort_unstable();
        for stroke in sides.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 <= 1) {
            let ((line, first), (_, last)) = (stroke[0], stroke[stroke.len() - 1]);
            let [from, to] =
                [first, last + 1].map(|at| turned((line, at))).map(|(y, x)| corner(canvas, IVec2::new(x, y)));
            canvas.over.line(from, to, 1.0, colour);
        }
    }
    canvas.findings.distance_tests = Some(distance_tests(&census));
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
    let (sim, h) = (canvas.sim, canvas.sim.support_radius() as f32);
    for (index, (&x, &y)) in sim.field(Field::X).iter().zip(sim.field(Field::Y)).enumerate() {
        if index != mark.index && ((Vec2::new(x, y) / h).floor() - home.as_vec2()).abs().max_element() <= 1.0 {
            candidates += 1;
            let colour = canvas.colour_of(index).with_w(presence);
            canvas.over.disc(canvas.particle(index), canvas.dot_radius, colour);
        }
    }
    canvas.findings.candidates = Some(candidates);
}

/// The corners of the 27 cells around a particle in 3D, and the particles in them.
fn cube_around(sim: &Simulation, mark: &Mark) -> ([Vec3; 2], Vec<usize>) {
    let h = sim.support_radius() as f32;
    let min = ((position(sim, mark.index) / h).floor() - 1.0) * h;
    let max = min + 3.0 * h;
    let points = sim.field(Field::X).iter().zip(sim.field(Field::Y)).zip(sim.field(Field::Z));
    let is_inside = |point: Vec3| (point.cmpge(min) & point.cmplt(max)).all();
    let inside = points.enumerate().filter(|(_, ((x, y), z))| is_inside(Vec3::new(**x, **y, **z)));
    ([min, max], inside.map(|(index, _)| index).collect())
}

/// Counted whether or not the cells are drawn, because the text shows the number before it shows them.
pub fn count_cube(canvas: &mut Canvas) {
    if let Some(mark) = canvas.marks.first().filter(|_| !canvas.is_flat()) {
        canvas.findings.candidates = Some(cube_around(canvas.sim, mark).1.len().saturating_sub(1));
    }
}

fn cube(canvas: &mut Canvas, mark: &Mark, presence: f32) {
    let (sim, h) = (canvas.sim, canvas.sim.support_radius() as f32);
    let ([min, max], mut inside) = cube_around(sim, mark);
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
