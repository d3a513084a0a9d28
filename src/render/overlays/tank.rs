//! The fluid's surroundings.

use super::Canvas;
use crate::render::marks::padded;
use glam::Vec3;

pub fn walls(canvas: &mut Canvas, presence: f32) {
    const WIDTH: f32 = 1.5;
    let tank = padded(&canvas.sim.scene().tank);
    let (min, max) = (canvas.at(Vec3::ZERO), canvas.at(tank));
    canvas.under.outline(min - WIDTH, max + WIDTH, WIDTH, canvas.theme.ink(0.4 * presence));
}

pub fn gravity(canvas: &mut Canvas, presence: f32) {
    const TANK_HEIGHTS_PER_G: f32 = 0.025;
    let scene = canvas.sim.scene();
    let tank = padded(&scene.tank);
    let tail = tank * Vec3::new(0.5, 0.85, 0.5);
    let head = tail + padded(&scene.parameters().gravity) * tank.y * TANK_HEIGHTS_PER_G;
    canvas.over.arrow(canvas.at(tail), canvas.at(head), 3.5, canvas.theme.ink(presence));
}
