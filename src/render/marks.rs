//! What a picture remembers about particles, which the solver re-sorts at every step.

use crate::{Field, Simulation};
use glam::Vec3;
use std::collections::VecDeque;

const TRAIL_POINTS: usize = 400;

/// A particle that the figure follows.
pub struct Mark {
    id: u32,
    /// Its place in the solver's arrays now.
    pub index: usize,
    /// Where it has been, oldest first, with half a spacing or more between points.
    pub trail: VecDeque<Vec3>,
}

impl Mark {
    /// Marks the particle nearest to a point, if there are any particles.
    pub fn nearest(sim: &Simulation, point: Vec3) -> Option<Self> {
        let distance = |index: &usize| position(sim, *index).distance_squared(point);
        let index = (0..sim.count()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(Self { id: sim.ids()[index], index, trail: [position(sim, index)].into() })
    }

    /// Finds the particle again after the simulation has moved on.
    pub fn follow(&mut self, sim: &Simulation) {
        self.index = sim.ids().iter().position(|&id| id == self.id).unwrap_or(0);
        let here = position(sim, self.index);
        let stride = 0.5 * sim.scene().spacing as f32;
        if self.trail.back().is_none_or(|last| last.distance(here) > stride) {
            if self.trail.len() == TRAIL_POINTS {
                self.trail.pop_front();
            }
            self.trail.push_back(here);
        }
    }
}

/// The height at which each particle started.
#[derive(Default)]
pub struct Dye {
    by_id: Vec<f32>,
    in_order: Vec<f32>,
}

impl Dye {
    pub fn new(sim: &Simulation) -> Self {
        let mut dye = Self::default();
        dye.follow(sim);
        dye
    }

    /// Dyes any particles that are new. Their ids come after all the others.
    pub fn follow(&mut self, sim: &Simulation) {
        let (known, now) = (self.by_id.len(), sim.ids().iter().max().map_or(0, |&id| id as usize + 1));
        if now > known {
            self.by_id.resize(now, 0.0);
            for (&id, &y) in sim.ids().iter().zip(sim.field(Field::Y)).filter(|(id, _)| **id as usize >= known) {
                self.by_id[id as usize] = y;
            }
        }
    }

    /// In the order of the solver's arrays.
    pub fn values(&mut self, sim: &Simulation) -> &[f32] {
        self.follow(sim);
        self.in_order.clear();
        self.in_order.extend(sim.ids().iter().map(|&id| self.by_id[id as usize]));
        &self.in_order
    }
}

pub fn position(sim: &Simulation, index: usize) -> Vec3 {
    vector(sim, [Field::X, Field::Y, Field::Z], index)
}

pub fn velocity(sim: &Simulation, index: usize) -> Vec3 {
    vector(sim, [Field::Vx, Field::Vy, Field::Vz], index)
}

fn vector(sim: &Simulation, fields: [Field; 3], index: usize) -> Vec3 {
    fields.map(|field| sim.field(field).get(index).copied().unwrap_or(0.0)).into()
}

/// One of a scene's vectors, which have two or three entries.
pub fn padded(vector: &[f64]) -> Vec3 {
    std::array::from_fn(|axis| vector.get(axis).map_or(0.0, |&x| x as f32)).into()
}
