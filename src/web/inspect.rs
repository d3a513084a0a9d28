//! One particle's sums, term by term, beside what the solver made of them.

use super::figure::Figure;
use super::input::to_js;
use crate::physics::density::Density;
use crate::{Field, Neighbour, Simulation};
use glam::{DVec3, Vec2};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// In SI units. Vectors are along the tank's axes, unless they are `seen`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    id: u32,
    /// Nearest first, and so beginning with the particle itself.
    neighbours: Vec<Neighbour>,
    /// Where the reader sees each of them, in kernel radii from the particle, with y up.
    seen: Vec<[f32; 2]>,
    /// The accelerations of pressure, viscosity, gravity and the surface, turned in the same way.
    seen_pushes: [[f32; 2]; 4],
    /// Σ m W
    summed_density: f64,
    /// What the continuity equation has added to that sum, where the method uses it.
    carried_density: Option<f64>,
    pressure_push: [f64; 3],
    viscous_push: [f64; 3],
    gravity: [f64; 3],
    /// What cohesion and surface tension add, where there is either.
    surface_push: Option<[f64; 3]>,
    /// The solver's own values.
    density: f64,
    pressure: f64,
    acceleration: [f64; 3],
}

fn vector(sim: &Simulation, fields: [Field; 3], index: usize) -> DVec3 {
    fields.map(|field| sim.field(field).get(index).map_or(0.0, |&x| x.into())).into()
}

#[wasm_bindgen]
impl Figure {
    /// Inspects the particle drawn nearest to a pixel.
    #[wasm_bindgen(js_name = inspectAt)]
    pub fn inspect_at(&mut self, x: f32, y: f32) {
        let (projection, pixel) = (self.pane.projection(), Vec2::new(x, y) - self.pane.viewport.origin);
        let place = |index| vector(&self.sim, [Field::X, Field::Y, Field::Z], index).as_vec3();
        let miss = |index: &usize| projection.to_pixels(place(*index)).distance_squared(pixel);
        let nearest = (0..self.sim.count()).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        self.pane.inspect(&self.sim, nearest.map(place));
    }

    /// Inspects the particle that the view follows, or else one in the middle of the fluid.
    #[wasm_bindgen(js_name = inspectAny)]
    pub fn inspect_any(&mut self) {
        let middle = DVec3::from(self.sim.stats().center_of_mass).as_vec3();
        self.pane.inspect(&self.sim, Some(self.pane.first_mark(&self.sim).unwrap_or(middle)));
    }

    #[wasm_bindgen(js_name = inspectNone)]
    pub fn inspect_none(&mut self) {
        self.pane.inspect(&self.sim, None);
    }

    #[wasm_bindgen(unchecked_return_type = "Inspection | null")]
    pub fn inspection(&self) -> Result<JsValue, JsValue> {
        to_js(&self.pane.inspected().filter(|&index| index < self.sim.count()).map(|index| self.inspect(index)))
    }
}

impl Figure {
    fn inspect(&self, index: usize) -> Inspection {
        let (sim, parameters) = (&self.sim, self.sim.scene().parameters());
        let mut neighbours = sim.neighbours_of(index);
        neighbours.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        let total = |term: fn(&Neighbour) -> [f64; 3]| neighbours.iter().map(|j| DVec3::from(term(j))).sum::<DVec3>();
        let (pressure, viscous) = (total(|j| j.pressure_acceleration), total(|j| j.viscous_acceleration));
        let (gravity, acceleration) =
            (parameters.gravity.into(), vector(sim, [Field::Ax, Field::Ay, Field::Az], index));
        let has_surface = parameters.cohesion > 0.0 || parameters.surface_tension > 0.0;
        let surface = has_surface.then(|| total(|j| j.cohesion_acceleration));
        let summed_density = neighbours.iter().map(|j| j.density).sum();
        let density = f64::from(sim.field(Field::Density)[index]);

        let here = vector(sim, [Field::X, Field::Y, Field::Z], index);
        let projection = self.pane.projection();
        // The picture of a vector one kernel radius long, scaled back: short enough for perspective not to bend it.
        let turned = |offset: DVec3| {
            let [from, to] =
                [here, here + offset.normalize_or_zero() * parameters.h].map(|x| projection.to_pixels(x.as_vec3()));
            ((to - from) * (offset.length() / parameters.h) as f32 / projection.pixels_per_metre).to_array()
        };
        Inspection {
            id: sim.ids()[index],
            seen: neighbours.iter().map(|j| turned((DVec3::from(j.position) - here) / parameters.h)).collect(),
            seen_pushes: [pressure, viscous, gravity, surface.unwrap_or_default()].map(turned),
            summed_density,
            carried_density: (parameters.switches.density == Density::Continuity).then_some(density - summed_density),
            pressure_push: pressure.into(),
            viscous_push: viscous.into(),
            gravity: gravity.into(),
            surface_push: surface.map(Into::into),
            density,
            pressure: sim.field(Field::Pressure)[index].into(),
            acceleration: acceleration.into(),
            neighbours,
        }
    }
}
