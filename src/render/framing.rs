//! Where a look puts the camera.

use super::camera::Camera;
use super::marks::{Mark, padded, position};
use crate::Simulation;
use glam::{Vec2, Vec3};
use serde::Deserialize;
use tsify::Tsify;

/// What the camera keeps in view.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(tag = "on", rename_all = "camelCase", deny_unknown_fields)]
pub enum Framing {
    /// The whole tank, with a margin.
    Tank,
    /// The tank covers the picture. What does not fit is cut from its top or its left. In 3D, as `tank`.
    Floor,
    /// A marked particle, and this many spacings around it.
    Mark { mark: usize, spacings: f32 },
}

impl Framing {
    pub fn camera(self, sim: &Simulation, marks: &[Mark], aspect: f32) -> Camera {
        const MARGIN: f32 = 1.1;
        let (tank, is_flat) = (padded(&sim.scene().tank), sim.scene().dimension() == 2);
        let mut whole = if is_flat {
            Camera::containing(0.5 * tank, tank.truncate(), aspect)
        } else {
            Camera::around(tank, aspect)
        };
        whole.half_height *= MARGIN;
        match self {
            Self::Floor if is_flat => {
                let size = Vec2::new(aspect, 1.0) * tank.y.min(tank.x / aspect);
                Camera::containing(Vec3::new(tank.x - 0.5 * size.x, 0.5 * size.y, 0.0), size, aspect)
            }
            Self::Tank | Self::Floor => whole,
            Self::Mark { mark, spacings } => marks.get(mark).map_or(whole, |mark| {
                let size = Vec2::splat(2.0 * spacings * sim.scene().spacing as f32);
                let Camera { target, half_height, .. } = Camera::containing(position(sim, mark.index), size, aspect);
                // Near a wall the camera stops short, so as not to look at the nothing beyond it.
                let reach = if is_flat { 0.7 * Vec3::new(aspect, 1.0, 0.0) } else { Vec3::splat(0.3) };
                let inset = (half_height * reach).min(0.5 * tank);
                Camera { target: target.clamp(inset, tank - inset), half_height, ..whole }
            }),
        }
    }
}
