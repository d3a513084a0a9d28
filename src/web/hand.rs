//! Turns a pointer into a paddle or a splash, at speeds that the scene can carry.

use crate::render::Pane;
use crate::{Field, Simulation, Splash, Stir};
use glam::{Vec2, Vec3};

/// A scene's sound speed is about ten times its fastest flow, so these stay near that flow.
const PADDLE_MACH: f64 = 0.15;
const SPLASH_MACH: f64 = 0.16;
/// The paddle's radius, as a share of the shorter side of the picture.
const PADDLE_SIZE: f32 = 0.085;
/// Fluid takes up the paddle's velocity this many times over while the paddle, at its fastest, moves one radius.
const GRIP: f64 = 5.0;

fn point(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(f64::from)
}

/// The place under a pixel, and a radius that suits the view but always holds a few particles.
fn reach(sim: &Simulation, pane: &Pane, pixel: Vec2) -> (Vec3, f64) {
    let projection = pane.projection();
    let radius = PADDLE_SIZE * pane.viewport.size.min_element() / projection.pixels_per_metre;
    (projection.to_world(pixel - pane.viewport.origin), f64::from(radius).max(sim.support_radius()))
}

pub fn stir(sim: &Simulation, pane: &Pane, pixel: Vec2, velocity: Vec2) -> Stir {
    let (position, radius) = reach(sim, pane, pixel);
    let fastest = PADDLE_MACH * sim.scene().parameters().sound_speed;
    let velocity = reach(sim, pane, pixel + velocity).0 - position;
    Stir {
        position: point(position),
        velocity: point(velocity.clamp_length_max(fastest as f32)),
        radius,
        push: 0.0,
        grip: GRIP * fastest / radius,
        axis: point(pane.projection().line_of_sight(position)),
    }
}

/// Whether any particle is within `radius` of the line through `position`, or could be by the next frame.
pub fn touches(sim: &Simulation, position: [f64; 3], axis: [f64; 3], radius: f64) -> bool {
    let [centre, axis] = [position, axis].map(|vector| Vec3::from(vector.map(|x| x as f32)));
    let fields = [Field::X, Field::Y, Field::Z].map(|field| sim.field(field));
    (0..sim.count()).any(|i| {
        let offset = Vec3::from(fields.map(|values| values.get(i).copied().unwrap_or(0.0))) - centre;
        f64::from(offset.reject_from_normalized(axis).length()) < 2.0 * radius
    })
}

pub fn splash(sim: &Simulation, pane: &Pane, pixel: Vec2) -> Splash {
    let (position, radius) = reach(sim, pane, pixel);
    Splash {
        position: point(position),
        radius: 2.0 * radius,
        speed: SPLASH_MACH * sim.scene().parameters().sound_speed,
        axis: point(pane.projection().line_of_sight(position)),
    }
}
