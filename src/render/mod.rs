//! Draws simulations with WebGL2.
//!
//! A [`Pane`] is one simulation's picture: its look, its camera and its part of the canvas. The
//! [`Renderer`] owns the GPU objects, which panes share, and paints each pane in layers.

mod camera;
mod colour;
mod gl;
mod look;
mod marks;
mod overlays;
mod pane;
mod particles;
mod sketch;

pub use camera::Viewport;
pub use colour::Theme;
pub use look::Look;
pub use overlays::Findings;
pub use pane::Pane;

use crate::Simulation;
use gl::{Gl, GlError};
use particles::ParticleLayer;
use sketch::{Sketch, SketchLayer};

/// The GPU's side of drawing. It holds no state worth keeping: after a lost context, make another.
pub struct Renderer {
    gl: Gl,
    particles: ParticleLayer,
    shapes: SketchLayer,
    under: Sketch,
    over: Sketch,
}

impl Renderer {
    pub fn new(gl: Gl) -> Result<Self, GlError> {
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Ok(Self {
            particles: ParticleLayer::new(&gl)?,
            shapes: SketchLayer::new(&gl)?,
            under: Sketch::default(),
            over: Sketch::default(),
            gl,
        })
    }

    /// Makes the whole canvas transparent, so that the page shows through.
    pub fn clear(&self) {
        self.gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    /// Paints one pane, and returns what its overlays counted on the way.
    pub fn draw(&mut self, pane: &mut Pane, sim: &Simulation, theme: &Theme) -> Findings {
        let viewport = pane.viewport;
        let [x, y, width, height] = viewport.device_pixels();
        self.gl.viewport(x, y, width, height);
        let (dots, findings) = pane.compose(sim, theme, &mut self.under, &mut self.over);
        self.shapes.draw(&self.gl, &self.under, &viewport);
        self.particles.draw(&self.gl, &dots);
        self.shapes.draw(&self.gl, &self.over, &viewport);
        findings
    }
}
