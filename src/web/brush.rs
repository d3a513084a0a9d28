//! The sandbox's brushes. One that is held acts in every frame, at strengths that suit the scene.

use super::figure::Figure;
use crate::neighbours::Side;
use crate::scene::{Ball, Body, typed::typed};
use crate::{Eraser, SceneError, Simulation, Stir};
use glam::{DVec3, Vec2};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

/// A scene's sound speed is about ten times its fastest flow.
const FLOW_MACH: f64 = 0.1;
const FASTEST_MACH: f64 = 0.15;
/// A poured stream leaves the brush at this share of that flow.
const STREAM: f64 = 0.7;
/// As multiples of gravity: enough to hold a hole open, and to hold a ball of fluid up.
const PUSH: f64 = 10.0;
const PULL: f64 = -5.0;
const MOST_POURED: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Pour,
    Erase,
    Push,
    Pull,
}

/// In metres.
#[derive(Clone, Copy)]
pub struct Brush {
    kind: Kind,
    /// Where the pointer is.
    goal: DVec3,
    /// Push and pull follow the pointer no faster than the fluid can.
    centre: DVec3,
    radius: f64,
    line_of_sight: DVec3,
}

impl Brush {
    pub fn edits(&self) -> bool {
        matches!(self.kind, Kind::Pour | Kind::Erase)
    }

    /// Gets ready for the next `seconds` of the run.
    pub fn act(&mut self, sim: &mut Simulation, seconds: f64) -> Result<(), SceneError> {
        let p = sim.scene().parameters();
        let (gravity, flow) = (DVec3::from(p.gravity), FLOW_MACH * p.sound_speed);
        let strength = match self.kind {
            Kind::Pour | Kind::Erase => return self.dab(sim, self.goal, gravity.normalize_or_zero() * STREAM * flow),
            Kind::Push => PUSH,
            Kind::Pull => PULL,
        };
        let fastest = FASTEST_MACH * p.sound_speed;
        let longest = sim.scene().tank.iter().copied().fold(0.0, f64::max);
        let acceleration = strength * gravity.length().max(flow * flow / longest);
        // About critical damping, for fluid that swings across the brush.
        let grip = 2.0 * (acceleration.abs() / self.radius).sqrt();
        let velocity = ((self.goal - self.centre) / seconds.max(1.0 / grip)).clamp_length_max(fastest);
        self.centre += velocity * seconds;
        sim.stir(Some(Stir {
            position: self.centre.into(),
            velocity: velocity.into(),
            radius: self.radius,
            grip,
            push: (acceleration / grip).clamp(-fastest, fastest),
            axis: self.line_of_sight.into(),
        }))
    }

    fn dab(&self, sim: &mut Simulation, at: DVec3, velocity: DVec3) -> Result<(), SceneError> {
        if self.kind == Kind::Erase {
            sim.erase(Eraser { position: at.into(), radius: self.radius, axis: self.line_of_sight.into() })?;
        } else if self.kind == Kind::Pour && sim.count() < MOST_POURED {
            let tank = &sim.scene().tank;
            let radius = tank.iter().fold(self.radius, |radius, size| radius.min(0.49 * size));
            let center = tank.iter().zip(at.to_array()).map(|(size, x)| x.clamp(radius, size - radius)).collect();
            // A falling stream stretches. With no suction to narrow it, it must set out converging, or it tears.
            let (g, speed) = (DVec3::from(sim.scene().parameters().gravity).length(), velocity.length());
            let (along, rate) = (velocity.normalize_or_zero(), (g / speed).min(0.3 * speed / radius));
            let strain = Some((along.x * along.x - along.y * along.y) * rate);
            let velocity = Some(velocity.to_array()[..tank.len()].into());
            // Only a lack of memory can refuse this body, and then the tap runs dry.
            let _ = sim.pour(Body { ball: Some(Ball { center, radius }), velocity, strain, ..Body::default() });
        }
        Ok(())
    }
}

#[wasm_bindgen]
impl Figure {
    /// Puts a brush down, or moves it. It pours or erases along the way at once, so it works while paused.
    pub fn hold(&mut self, x: f32, y: f32, kind: &str, pixels: f32, is_paused: bool) -> Result<(), JsValue> {
        let projection = self.pane.projection();
        let point = projection.to_world(Vec2::new(x, y) - self.pane.viewport.origin);
        let goal = point.as_dvec3();
        let before = self.brush.map_or((goal, goal), |brush| (brush.goal, brush.centre));
        let mut brush = Brush {
            kind: typed(&kind.into())?,
            goal,
            centre: before.1,
            radius: f64::from(pixels / projection.pixels_per_metre).max(1.2 * self.sim.scene().spacing),
            line_of_sight: projection.line_of_sight(point).as_dvec3(),
        };
        if is_paused || brush.kind == Kind::Erase {
            let dabs = (2.0 * goal.distance(before.0) / brush.radius).ceil().clamp(1.0, 16.0);
            for dab in 1..=dabs as usize {
                brush.dab(&mut self.sim, before.0.lerp(goal, dab as f64 / dabs), DVec3::ZERO)?;
            }
        } else {
            brush.act(&mut self.sim, 0.0)?;
        }
        (self.brush, self.stirred) = (Some(brush), true);
        self.pane.follow(&self.sim);
        Ok(())
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) -> Result<(), JsValue> {
        self.brush = None;
        Ok(self.sim.stir(None)?)
    }

    /// Erases what has fallen far out of an open side. It would go ever faster, and shorten every step.
    pub fn drain(&mut self) -> Result<(), JsValue> {
        let scene = self.sim.scene().clone();
        let (gravity, longest) = (scene.parameters().gravity, scene.tank.iter().copied().fold(0.0, f64::max));
        for (axis, pull) in gravity.into_iter().enumerate().take(scene.dimension()) {
            if pull != 0.0 && scene.sides(axis)[usize::from(pull > 0.0)] == Side::Open {
                // So large a ball is as good as flat.
                let (radius, mut position) = (500.0 * longest, [0.0; 3]);
                position[axis] = 0.5 * scene.tank[axis] + (2.0 * longest + radius).copysign(pull);
                self.sim.erase(Eraser { position, radius, axis: [0.0; 3] })?;
            }
        }
        self.pane.follow(&self.sim);
        Ok(())
    }

    /// The camera's matrix, column by column, for the page to draw handles with.
    #[wasm_bindgen(js_name = worldToClip)]
    pub fn world_to_clip(&self) -> Vec<f32> {
        self.pane.projection().world_to_clip.to_cols_array().into()
    }
}
