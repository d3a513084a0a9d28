//! Draws simulations with WebGL2.
//!
//! A [`Pane`] is one simulation's picture: its look, its camera and its part of the canvas. The
//! [`Renderer`] owns the GPU objects, which panes share, and paints each pane in layers.

mod camera;
mod colour;
mod daylight;
mod depth_order;
mod framing;
mod gl;
mod look;
mod marks;
mod overlays;
mod pane;
mod particles;
mod sketch;
mod stage;
mod water;

pub use camera::{Orbit, Viewport};
pub use colour::Theme;
pub use look::Look;
pub use overlays::Findings;
pub use pane::Pane;

use crate::Simulation;
use camera::Projection;
use daylight::Daylight;
use gl::{Gl, GlError};
use particles::ParticleLayer;
use sketch::{Sketch, SketchLayer};
use stage::StageLayer;
use water::WaterLayer;

/// What every layer draws from.
struct Frame<'a> {
    gl: &'a Gl,
    sim: &'a Simulation,
    theme: &'a Theme,
    viewport: Viewport,
    projection: Projection,
    daylight: &'a Daylight,
    /// How far a 3D tank's tiles have faded in, from 0 to 1. Without a floor there are none.
    tank: f32,
}

/// The GPU's side of drawing. It holds no state worth keeping: after a lost context, make another.
pub struct Renderer {
    gl: Gl,
    daylight: Daylight,
    stage: StageLayer,
    water: WaterLayer,
    particles: ParticleLayer,
    shapes: SketchLayer,
    under: Sketch,
    over: Sketch,
}

impl Renderer {
    pub fn new(gl: Gl) -> Result<Self, GlError> {
        Ok(Self {
            daylight: Daylight::new(&gl)?,
            stage: StageLayer::new(&gl)?,
            water: WaterLayer::new(&gl)?,
            particles: ParticleLayer::new(&gl)?,
            shapes: SketchLayer::new(&gl)?,
            under: Sketch::default(),
            over: Sketch::default(),
            gl,
        })
    }

    /// Makes the whole canvas transparent, so that the page shows through.
    pub fn clear(&self) {
        self.gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
    }

    /// Paints one pane, and returns what its overlays counted on the way.
    pub fn draw(&mut self, pane: &mut Pane, sim: &Simulation, theme: &Theme) -> Result<Findings, GlError> {
        let (gl, is_volume) = (&self.gl, sim.scene().dimension() == 3);
        if is_volume || pane.shows_water() {
            self.daylight.update(gl, sim);
        }
        let tank = if sim.scene().sides(1)[0].is_wall() { pane.tank_presence() } else { 0.0 };
        let (viewport, projection) = (pane.viewport, pane.projection());
        let frame = Frame { gl, sim, theme, viewport, projection, daylight: &self.daylight, tank };
        let (dots, water, findings) = pane.compose(sim, theme, &mut self.under, &mut self.over);

        viewport.begin(gl);
        if is_volume {
            self.stage.draw_tank(&frame);
        }
        self.shapes.draw(gl, &self.under, &viewport);
        // A lost context makes nothing and draws nothing, which is no fault. Its successor starts afresh.
        if water.presence > 0.0 && !gl.is_context_lost() {
            self.water.draw(&frame, &water)?;
        }
        if is_volume {
            gl.enable(Gl::DEPTH_TEST);
            self.stage.draw_solids(&frame);
        }
        if water.presence < 1.0 {
            self.particles.draw(&frame, &dots);
        }
        gl.disable(Gl::DEPTH_TEST);
        self.shapes.draw(gl, &self.over, &viewport);
        Ok(findings)
    }
}
