//! Simulations with pictures. Scenes, looks and themes arrive as JSON, from `www/engine`.
//!
//! Pointer positions are CSS pixels from the bottom left corner of the canvas.

use super::brush::Brush;
use super::hand;
use super::input::{parse, scene_from, to_js};
use crate::relay::Relay;
use crate::render::{Look, Pane, Renderer, Theme, Viewport};
use crate::scene::{parse_json, typed::typed};
use crate::validation::Trial;
use crate::{Scene, SceneError, Simulation};
use glam::Vec2;
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

/// The most particles that a figure may ask for. Scenes have their own, stricter checks of size.
const MOST_PARTICLES: f64 = 500_000.0;

fn read<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, JsError> {
    Ok(typed(&parse_json(json)?)?)
}

pub(super) fn check_fits(scene: &Scene) -> Result<(), SceneError> {
    if scene.spacing >= scene.spacing_for(MOST_PARTICLES as usize) {
        return Ok(());
    }
    let problem =
        format!("gives more than the {MOST_PARTICLES} particles that a figure may have; use a larger spacing");
    Err(SceneError::new("spacing", problem))
}

/// A scene with every default filled in.
#[wasm_bindgen(js_name = resolveScene, unchecked_return_type = "Scene")]
pub fn resolve_scene(scene: &str, overrides: &str) -> Result<JsValue, JsValue> {
    to_js(&scene_from(scene, overrides)?.resolved())
}

/// A canvas, on which any number of figures can be drawn.
#[wasm_bindgen]
pub struct Screen {
    renderer: Renderer,
    theme: Theme,
}

#[wasm_bindgen]
impl Screen {
    #[wasm_bindgen(constructor)]
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, JsError> {
        Ok(Self { renderer: Renderer::new(gl)?, theme: Theme::default() })
    }

    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, theme: &str) -> Result<(), JsError> {
        self.theme = read(theme)?;
        Ok(())
    }

    pub fn clear(&self) {
        self.renderer.clear();
    }

    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn draw(&mut self, figure: &mut Figure) -> Result<JsValue, JsValue> {
        to_js(&self.renderer.draw(&mut figure.pane, &figure.sim, &self.theme).map_err(JsError::from)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Legend")]
    pub fn legend(&self, figure: &Figure) -> Result<JsValue, JsValue> {
        to_js(&figure.pane.legend(&figure.sim, &self.theme))
    }
}

/// One simulation, and how it is shown.
#[wasm_bindgen]
pub struct Figure {
    pub(super) sim: Simulation,
    pub(super) pane: Pane,
    pub(super) trial: Option<Trial>,
    pub(super) brush: Option<Brush>,
    /// The time that the simulation should have reached. Whole steps carry it a little past this.
    pub(super) clock: f64,
    pub(super) relay: Relay,
    /// Whether the reader has touched or changed the run since it began, so that it will not repeat.
    pub stirred: bool,
}

#[wasm_bindgen]
impl Figure {
    /// Starts a scene at the spacing that gives about `count` particles, or else at its own.
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &str, overrides: &str, count: Option<f64>, look: &str, marks: &str) -> Result<Self, JsValue> {
        let mut scene = scene_from(scene, overrides)?;
        if let Some(count) = count {
            if !(1.0..=MOST_PARTICLES).contains(&count) {
                let problem = format!("must be from 1 to {MOST_PARTICLES}, not {count}");
                return Err(SceneError::new("count", problem).into());
            }
            // An empty tank has no count to match.
            if !scene.bodies.is_empty() {
                scene.spacing = scene.spacing_for(count as usize);
            }
        }
        check_fits(&scene)?;
        let sim = Simulation::new(scene)?;
        let pane = Pane::new(&sim, read(look)?, &read::<Vec<Vec<f64>>>(marks)?);
        Ok(Self { sim, pane, trial: None, brush: None, clock: 0.0, relay: Relay::default(), stirred: false })
    }

    #[wasm_bindgen(js_name = setThreads)]
    pub fn set_threads(&mut self, threads: usize) {
        self.sim.set_threads(threads);
    }

    /// Moves on by `seconds`, or as far as `budget_ms` of wall time allows: the rest is dropped.
    /// Lets go of the paddle afterwards, and returns the number of steps taken.
    pub fn advance(&mut self, seconds: f64, budget_ms: f64) -> Result<f64, JsValue> {
        if let Some(brush) = &mut self.brush {
            brush.act(&mut self.sim, seconds)?;
        }
        // The question is asked on a pool thread, and only the date is the same on all of them.
        let deadline = Date::now() + budget_ms;
        let (goal, mut steps) = (self.clock + seconds, 0);
        let result = self.sim.run(|time, taken| {
            steps = taken;
            time < goal && (taken == 0 || Date::now() < deadline)
        });
        self.clock = goal.min(self.sim.time());
        self.sim.stir(None)?;
        self.pane.follow(&self.sim);
        result?;
        self.observe();
        Ok(steps as f64)
    }

    pub fn step(&mut self, steps: u32) -> Result<(), JsValue> {
        let result = self.sim.step(steps.into());
        self.clock = self.sim.time();
        self.pane.follow(&self.sim);
        result?;
        self.observe();
        Ok(())
    }

    pub fn set(&mut self, patch: &str) -> Result<(), JsValue> {
        let physics = |sim: &Simulation| Scene { description: None, ..sim.scene().resolved() };
        let before = physics(&self.sim);
        self.sim.set(&parse(patch)?)?;
        self.stirred |= physics(&self.sim) != before;
        self.pane.follow(&self.sim);
        Ok(())
    }

    /// Refuses what `set` would refuse as a value, and changes nothing.
    pub fn check(&self, patch: &str) -> Result<(), JsValue> {
        self.sim.scene().with(&parse(patch)?)?;
        Ok(())
    }

    /// Holds the paddle in the fluid for the next `advance`. Velocity is in pixels a simulated second.
    pub fn stir(&mut self, x: f32, y: f32, vx: f32, vy: f32) -> Result<(), JsValue> {
        let stir = hand::stir(&self.sim, &self.pane, Vec2::new(x, y), Vec2::new(vx, vy));
        self.pane.show_paddle(stir.position, stir.radius);
        self.stirred = self.stirred || hand::touches(&self.sim, stir.position, stir.axis, stir.radius);
        Ok(self.sim.stir(Some(stir))?)
    }

    pub fn splash(&mut self, x: f32, y: f32) -> Result<(), JsValue> {
        let splash = hand::splash(&self.sim, &self.pane, Vec2::new(x, y));
        self.pane.show_paddle(splash.position, splash.radius);
        self.stirred = true;
        self.sim.splash(splash)?;
        self.pane.follow(&self.sim);
        Ok(())
    }

    /// Gives the figure its part of the canvas, in CSS pixels of `ratio` device pixels each.
    pub fn place(&mut self, x: f32, y: f32, width: f32, height: f32, ratio: f32) {
        let viewport = Viewport { origin: Vec2::new(x, y), size: Vec2::new(width, height), ratio };
        self.pane.resize(&self.sim, viewport);
    }

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, look: &str) -> Result<(), JsError> {
        self.pane.set_look(read::<Look>(look)?);
        Ok(())
    }

    /// Moves the picture towards its look, by seconds of wall time. True if there is further to go.
    pub fn ease(&mut self, seconds: f32) -> bool {
        self.pane.ease(&self.sim, seconds)
    }

    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.sim.time()
    }

    #[wasm_bindgen(getter)]
    pub fn clock(&self) -> f64 {
        self.clock
    }

    #[wasm_bindgen(getter, js_name = timeStep)]
    pub fn time_step(&self) -> f64 {
        self.sim.time_step()
    }

    /// With every default filled in.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> Result<JsValue, JsValue> {
        to_js(&self.sim.scene().resolved())
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> Result<JsValue, JsValue> {
        to_js(&self.sim.stats())
    }
}
