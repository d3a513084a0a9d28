//! The fluid as a continuous surface. docs/rendering.md walks through the passes.

mod drops;
mod froth;
mod plane;
mod volume;

pub use froth::Froth;

use super::Frame;
use super::gl::{Bound, Gl, GlError};
use super::stage::enclosure;
use drops::Drops;
use glam::Mat3;
use plane::PlaneWater;
use volume::VolumeWater;

/// One frame's water.
pub struct Water<'a> {
    pub froth: &'a Froth,
    /// From 1, whole, to 0, dissolved into its particles.
    pub presence: f32,
    pub is_honey: bool,
}

impl Water<'_> {
    /// Sets the uniforms of `shaders/liquid.glsl`.
    fn describe(&self, frame: &Frame, shader: &Bound) {
        let dark = frame.theme.is_dark();
        let shallow_to_deep = match (self.is_honey, dark) {
            (false, false) => [[0.66, 0.92, 0.93], [0.10, 0.63, 0.80], [0.02, 0.27, 0.54]],
            (false, true) => [[0.25, 0.76, 0.84], [0.03, 0.40, 0.63], [0.015, 0.12, 0.32]],
            (true, false) => [[1.0, 0.87, 0.46], [0.95, 0.62, 0.10], [0.62, 0.27, 0.02]],
            (true, true) => [[0.98, 0.76, 0.26], [0.80, 0.44, 0.04], [0.38, 0.14, 0.01]],
        };
        let (scene, [near_wall, far_wall]) = (frame.sim.scene(), enclosure(frame.sim.scene()));
        shader
            .set("tints", Mat3::from_cols_array_2d(&shallow_to_deep))
            .set("dark", dark)
            .set("presence", self.presence)
            .set("spacing", scene.spacing as f32)
            .set("nearWall", near_wall)
            .set("farWall", far_wall)
            .set("time", self.froth.age());
    }
}

/// Each dimension's shaders are compiled when they are first needed.
pub struct WaterLayer {
    drops: Drops,
    plane: Option<PlaneWater>,
    volume: Option<VolumeWater>,
}

impl WaterLayer {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        Ok(Self { drops: Drops::new(gl)?, plane: None, volume: None })
    }

    /// Leaves the pane's part of the canvas as the place to draw.
    pub fn draw(&mut self, frame: &Frame, water: &Water) -> Result<(), GlError> {
        let Some(bounds) = self.drops.fill(frame, water.froth) else { return Ok(()) };
        if frame.sim.scene().dimension() == 2 {
            made(&mut self.plane, || PlaneWater::new(frame.gl))?.draw(frame, water, &self.drops, bounds);
        } else {
            made(&mut self.volume, || VolumeWater::new(frame.gl))?.draw(frame, water, &self.drops, bounds);
        }
        Ok(())
    }
}

fn made<T>(slot: &mut Option<T>, make: impl FnOnce() -> Result<T, GlError>) -> Result<&T, GlError> {
    Ok(match slot {
        Some(made) => made,
        None => slot.insert(make()?),
    })
}
