//! The fluid's surroundings.

use super::Canvas;
use crate::neighbours::Side;
use crate::render::camera::corners;
use crate::render::marks::padded;
use crate::render::stage::Solid;
use glam::{Vec2, Vec3, Vec4};

/// In 2D a wall that grips is drawn thick, a periodic side dashed, and an open one not at all.
pub fn walls(canvas: &mut Canvas, presence: f32) {
    const WIDTH: f32 = 1.5;
    let tank = padded(&canvas.sim.scene().tank);
    if !canvas.is_flat() {
        return wire_box(canvas, [Vec3::ZERO, tank], 1.25, [0.26, 0.4].map(|ink| canvas.theme.ink(ink * presence)));
    }
    let (min, max) = (canvas.at(Vec3::ZERO), canvas.at(tank));
    let sides = [0, 1].map(|axis| canvas.sim.scene().sides(axis));
    let thickness = |side: Side| if side == Side::NoSlip { 2.2 * WIDTH } else { WIDTH };
    for (axis, end) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let (side, width) = (sides[axis][end], thickness(sides[axis][end]));
        // The floor and the lid cover the corners.
        let (mut from, mut to) = (min - Vec2::X * thickness(sides[0][0]), max + Vec2::X * thickness(sides[0][1]));
        [from[axis], to[axis]] = [[min[axis] - width, min[axis]], [max[axis], max[axis] + width]][end];
        let colour = canvas.theme.ink(0.4 * presence);
        match side {
            Side::FreeSlip | Side::NoSlip => canvas.under.fill(from, to, colour),
            Side::Periodic => canvas.under.dashes(from, to, WIDTH, colour),
            Side::Open => {}
        }
    }
}

/// A box's twelve edges. Those of the faces turned to the eye go over the fluid, in the second colour.
pub fn wire_box(canvas: &mut Canvas, [min, max]: [Vec3; 2], width: f32, [behind, in_front]: [Vec4; 2]) {
    let corners = corners(min, max);
    for (k, axis) in (0..8).flat_map(|k| (0..3).map(move |axis| (k, axis))).filter(|(k, axis)| k >> axis & 1 == 0) {
        let sight = canvas.projection.line_of_sight(corners[k]);
        let faces_eye = |other: usize| other != axis && (sight[other] < 0.0) == (k >> other & 1 == 1);
        let (from, to) = (canvas.at(corners[k]), canvas.at(corners[k | 1 << axis]));
        if (0..3).any(faces_eye) {
            canvas.over.line(from, to, width, in_front);
        } else {
            canvas.under.line(from, to, width, behind);
        }
    }
}

/// In 3D, obstacles hide and are hidden by the fluid, so they have a layer of their own.
pub fn obstacles(canvas: &mut Canvas) {
    if canvas.is_flat() {
        flat_obstacles(canvas);
    }
    // An obstacle that has been moved takes time to arrive. Until then, an outline shows where it is going.
    let (sim, colour) = (canvas.sim, canvas.theme.ink(0.5));
    for (now, goal) in Solid::all(sim).zip(sim.scene().obstacles.iter().flatten().map(Solid::of)) {
        if now.centre().distance(goal.centre()) < sim.scene().spacing as f32 {
            continue;
        }
        let [min, max] = goal.bounds;
        if goal.is_ball {
            let scale = canvas.projection.pixels_per_metre * canvas.projection.magnification(goal.centre());
            canvas.over.ring(canvas.at(goal.centre()), 0.5 * (max.x - min.x) * scale, 1.25, colour);
        } else if canvas.is_flat() {
            canvas.over.outline(canvas.at(min), canvas.at(max), 1.25, colour);
        } else {
            wire_box(canvas, goal.bounds, 1.25, [colour; 2]);
        }
    }
}

fn flat_obstacles(canvas: &mut Canvas) {
    const EDGE: f32 = 1.5;
    let stone = canvas.theme.stone().extend(1.0);
    for solid in Solid::all(canvas.sim) {
        let [min, max] = solid.bounds.map(|corner| canvas.at(corner));
        for (inset, colour) in [(0.0, stone.lerp(canvas.theme.ink(1.0), 0.45)), (EDGE, stone)] {
            let inset = inset.min(0.4 * (max - min).min_element());
            if solid.is_ball {
                canvas.over.disc(min.midpoint(max), 0.5 * (max.x - min.x) - inset, colour);
            } else {
                canvas.over.fill(min + inset, max - inset, colour);
            }
        }
    }
}

pub fn gravity(canvas: &mut Canvas, presence: f32) {
    const TANK_HEIGHTS_PER_G: f32 = 0.025;
    let scene = canvas.sim.scene();
    let tank = padded(&scene.tank);
    let tail = tank * Vec3::new(0.5, 0.85, 0.5);
    let head = tail + padded(&scene.parameters().gravity) * tank.y * TANK_HEIGHTS_PER_G;
    canvas.over.arrow(canvas.at(tail), canvas.at(head), 3.5, canvas.theme.ink(presence));
}
