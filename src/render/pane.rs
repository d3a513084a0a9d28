//! One simulation's picture: where it is, how it looks, and how it eases from look to look.

use super::camera::{Camera, Orbit, Projection, Viewport};
use super::colour::{ColourMap, Colouring, Legend, Quantity, Table, Theme};
use super::look::Look;
use super::marks::{Dye, Mark, padded};
use super::overlays::{self, Canvas, Findings, Overlay};
use super::particles::Dots;
use super::sketch::Sketch;
use super::water::{Froth, Water};
use crate::{Field, Simulation};
use glam::{Vec2, Vec3};

/// Time constants, in seconds of the reader's time.
const CAMERA_EASE: f32 = 0.3;
const FADE_EASE: f32 = 0.1;
const DISSOLVE_SECONDS: f32 = 0.9;
/// A change smaller than this cannot be seen.
const SETTLED: f32 = 2e-3;

pub struct Pane {
    pub viewport: Viewport,
    pub orbit: Orbit,
    /// Where the reader last touched the fluid: centre, radius, and presence as it fades.
    paddle: (Vec3, f32, f32),
    look: Look,
    camera: Camera,
    dot_size: f32,
    opacity: f32,
    /// From 0, particles, to 1, a continuous surface.
    water: f32,
    froth: Froth,
    /// The look's overlays and those still fading out, each with its presence from 0 to 1.
    overlays: Vec<(Overlay, f32)>,
    marks: Vec<Mark>,
    /// The particle that the reader has picked.
    inspected: Option<Mark>,
    dye: Dye,
    colour_field: Vec<f32>,
    table: Option<(Colouring, bool, Table)>,
}

impl Pane {
    /// Marks the particle nearest to each of `marks`.
    pub fn new(sim: &Simulation, look: Look, marks: &[Vec<f64>]) -> Self {
        let mut pane = Self {
            viewport: Viewport::default(),
            orbit: Orbit::HOME,
            paddle: (Vec3::ZERO, 0.0, 0.0),
            camera: Camera::containing(Vec3::ZERO, Vec2::ONE, 1.0),
            dot_size: look.dot_size,
            opacity: look.opacity,
            water: f32::from(look.water == Some(true)),
            froth: Froth::default(),
            overlays: look.overlays.iter().map(|&overlay| (overlay, 1.0)).collect(),
            marks: marks.iter().filter_map(|point| Mark::nearest(sim, padded(point))).collect(),
            inspected: None,
            dye: Dye::new(sim),
            colour_field: Vec::new(),
            table: None,
            look,
        };
        pane.camera = pane.framed(sim);
        pane.froth.follow(sim);
        pane
    }

    pub fn set_look(&mut self, look: Look) {
        // Kept in the new look's order, on top of whatever is leaving.
        let presence_of =
            |overlay: &Overlay| self.overlays.iter().find(|(shown, _)| shown == overlay).map_or(0.0, |entry| entry.1);
        let leaving = self.overlays.iter().filter(|(shown, _)| !look.overlays.contains(shown));
        let wanted = look.overlays.iter().map(|overlay| (*overlay, presence_of(overlay)));
        self.overlays = leaving.copied().chain(wanted).collect();
        self.look = look;
    }

    /// A new shape of canvas is not a camera move, so nothing eases.
    pub fn resize(&mut self, sim: &Simulation, viewport: Viewport) {
        self.viewport = viewport;
        self.camera = self.framed(sim);
    }

    /// Call after the simulation has moved.
    pub fn follow(&mut self, sim: &Simulation) {
        self.dye.follow(sim);
        self.froth.follow(sim);
        for mark in self.marks.iter_mut().chain(&mut self.inspected) {
            mark.follow(sim);
        }
    }

    /// Moves the picture towards its look. Returns whether there is further to go.
    pub fn ease(&mut self, sim: &Simulation, seconds: f32) -> bool {
        let share = |time_constant: f32| 1.0 - (-seconds / time_constant).exp();
        let goal = self.framed(sim);
        self.camera = self.camera.towards(&goal, share(CAMERA_EASE));
        let mut moving = self.camera.distance(&goal) > SETTLED;

        let (water, most) = (f32::from(self.look.water == Some(true)), seconds / DISSOLVE_SECONDS);
        self.water = water.clamp(self.water - most, self.water + most);
        moving |= self.water != water;

        let mut fade = |value: &mut f32, goal: f32| {
            *value += (goal - *value) * share(FADE_EASE);
            if (goal - *value).abs() < SETTLED {
                *value = goal;
            } else {
                moving = true;
            }
        };
        fade(&mut self.dot_size, self.look.dot_size);
        fade(&mut self.opacity, self.look.opacity);
        fade(&mut self.paddle.2, 0.0);
        self.overlays.retain_mut(|(overlay, presence)| {
            let wanted = self.look.overlays.contains(overlay);
            fade(presence, f32::from(wanted));
            wanted || *presence > 0.0
        });
        moving
    }

    pub fn projection(&self) -> Projection {
        self.camera.orbited(self.orbit).projection(&self.viewport)
    }

    pub(super) fn shows_water(&self) -> bool {
        self.water > 0.0
    }

    /// The floor and walls of a 3D tank step back with the particles.
    pub(super) fn tank_presence(&self) -> f32 {
        self.opacity * self.overlays.iter().find(|(overlay, _)| *overlay == Overlay::Tank).map_or(0.0, |entry| entry.1)
    }

    /// Rings the particle nearest to a point, or none.
    pub fn inspect(&mut self, sim: &Simulation, point: Option<Vec3>) {
        self.inspected = point.and_then(|point| Mark::nearest(sim, point));
    }

    pub fn inspected(&self) -> Option<usize> {
        self.inspected.as_ref().map(|mark| mark.index)
    }

    pub fn first_mark(&self, sim: &Simulation) -> Option<Vec3> {
        self.marks.first().map(|mark| super::marks::position(sim, mark.index))
    }

    pub fn show_paddle(&mut self, centre: [f64; 3], radius: f64) {
        self.paddle = (padded(&centre), radius as f32, 1.0);
    }

    pub fn legend(&self, sim: &Simulation, theme: &Theme) -> Legend {
        self.look.colour.legend(theme, sim.scene().parameters().rest_density as f32)
    }

    /// Sketches the overlays, and describes the fluid that goes between the two sketches.
    pub(super) fn compose<'a>(
        &'a mut self,
        sim: &'a Simulation,
        theme: &Theme,
        under: &mut Sketch,
        over: &mut Sketch,
    ) -> (Dots<'a>, Water<'a>, Findings) {
        let projection = self.projection();
        let (colour, dark) = (self.look.colour, theme.is_dark());
        self.table.take_if(|(of, on_dark, _)| (*of, *on_dark) != (colour, dark));
        let (_, _, table) = self.table.get_or_insert_with(|| (colour, dark, colour.table(dark)));
        let diameter = self.dot_size * sim.scene().spacing as f32 * projection.pixels_per_metre;
        let dots = Dots {
            position: [Field::X, Field::Y, Field::Z].map(|field| sim.field(field)),
            value: match colour.by {
                Quantity::Speed => [Field::Vx, Field::Vy, Field::Vz].map(|field| sim.field(field)),
                Quantity::Density => [sim.field(Field::Density), &[], &[]],
                Quantity::Pressure => [sim.field(Field::Pressure), &[], &[]],
                Quantity::StartHeight => [self.dye.values(sim), &[], &[]],
                Quantity::ColourField => {
                    self.colour_field = sim.surface().iter().map(|point| point.colour as f32).collect();
                    [&self.colour_field, &[], &[]]
                }
            },
            limits: colour.limits(sim.scene().parameters().rest_density as f32),
            table,
            // As the water thins, its particles grow out of it.
            diameter: diameter * self.viewport.ratio * (1.0 - self.water * self.water),
            opacity: self.opacity * (3.0 * (1.0 - self.water)).min(1.0),
            fade_above: self.look.fade_above.unwrap_or(f32::MAX),
        };

        under.clear();
        over.clear();
        let mut canvas = Canvas {
            sim,
            dots: &dots,
            marks: &self.marks,
            theme,
            projection,
            dot_radius: 0.5 * diameter,
            under,
            over,
            findings: Findings::default(),
        };
        overlays::obstacles(&mut canvas);
        overlays::count_cube(&mut canvas);
        for &(overlay, presence) in &self.overlays {
            overlay.draw(&mut canvas, presence);
        }
        if let Some(mark) = &self.inspected {
            canvas.lens(mark);
        }
        let findings = canvas.findings;
        if let (centre, radius, presence @ SETTLED..) = self.paddle {
            let radius = radius * projection.pixels_per_metre;
            over.ring(projection.to_pixels(centre), radius, 1.25, theme.ink(0.5 * presence));
        }
        let presence = self.water * self.water * (3.0 - 2.0 * self.water);
        (dots, Water { froth: &self.froth, presence, is_honey: colour.map == ColourMap::Honey }, findings)
    }

    /// The camera that the look asks for.
    fn framed(&self, sim: &Simulation) -> Camera {
        self.look.camera.camera(sim, &self.marks, self.viewport.aspect())
    }
}
