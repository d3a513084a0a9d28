//! What the picture of water remembers about each particle. None of it acts on the fluid.

use crate::render::marks::padded;
use crate::{Field, Simulation};
use glam::{Vec2, Vec3};

/// Times are in units of √(H/g), speeds of √(gH) and accelerations of g, for a tank of height H.
const FOAM_LIFE: f32 = 2.2;
const AIR_LIFE: f32 = 0.2;
const DYE_LIFE: f32 = 4.0;
/// The ρ/ρ₀ at which air starts to get in, and at which a particle is all spray.
const TORN: [f32; 2] = [0.95, 0.8];
const FAST: [f32; 2] = [0.25, 0.8];
const JOLTED: [f32; 2] = [2.5, 9.0];

#[derive(Clone, Copy, Default)]
struct Memory {
    foam: f32,
    /// How lately it was torn open. A blow closes the gaps at once, but the air is still there.
    air: f32,
    /// Two coats of a faint pattern, which the flow draws out into streaks. Each is renewed while it is unseen.
    dye: Vec2,
}

#[derive(Default)]
pub struct Froth {
    by_id: Vec<Memory>,
    time: f64,
    /// Counts the coats of dye.
    coats: f64,
    /// √(gH), in m/s.
    pub speed_scale: f32,
}

fn ramp(value: f32, [from, to]: [f32; 2]) -> f32 {
    ((value - from) * (to - from).recip()).clamp(0.0, 1.0)
}

/// Ends at zero, because arithmetic on the tiniest numbers is slow.
fn faded(value: f32, kept: f32) -> f32 {
    if value > 1e-6 { value * kept } else { 0.0 }
}

/// A smooth, uneven pattern from −1 to 1.
fn pattern(point: Vec2) -> f32 {
    let wave = |phase: f32| {
        let along = 2.0 * (phase - phase.floor()) - 1.0;
        4.0 * along * (1.0 - along.abs())
    };
    wave(7.0 * point.y + 0.3 * wave(2.3 * point.x + point.y)) * wave(3.1 * point.x + 0.3 * wave(2.9 * point.y))
}

impl Froth {
    /// Call after the simulation has moved. Foam forms where fluid is torn open while it is fast or
    /// is being struck, and rides on with those particles as it fades.
    pub fn follow(&mut self, sim: &Simulation) {
        let parameters = sim.scene().parameters();
        let (g, height) = (padded(&parameters.gravity).length(), sim.scene().tank[1] as f32);
        // Without gravity the fastest flow is about a tenth of the speed of sound, and nothing foams.
        self.speed_scale = if g > 0.0 { (g * height).sqrt() } else { 0.1 * parameters.sound_speed as f32 };
        let elapsed = (sim.time() - std::mem::replace(&mut self.time, sim.time())) as f32 * self.speed_scale / height;
        let is_new = self.by_id.is_empty();
        self.by_id.resize(sim.ids().iter().max().map_or(0, |&id| id as usize + 1), Memory::default());

        let coat = self.coats as usize;
        self.coats += f64::from(2.0 * elapsed / DYE_LIFE);
        if is_new || self.coats as usize != coat {
            self.dye(sim, self.coats as usize, height);
        }

        let (kept, gained) = ((-elapsed / FOAM_LIFE).exp(), if g > 0.0 { elapsed } else { 0.0 });
        let air_kept = (-elapsed / AIR_LIFE).exp();
        let length = |fields: [&[f32]; 3], index: usize| {
            Vec3::from(fields.map(|field| field.get(index).copied().unwrap_or(0.0))).length()
        };
        let velocity = [Field::Vx, Field::Vy, Field::Vz].map(|field| sim.field(field));
        let acceleration = [Field::Ax, Field::Ay, Field::Az].map(|field| sim.field(field));
        let torn_at = TORN.map(|ratio| ratio * parameters.rest_density as f32);
        for (index, (&id, &density)) in sim.ids().iter().zip(sim.field(Field::Density)).enumerate() {
            let Memory { foam, air, .. } = &mut self.by_id[id as usize];
            (*foam, *air) = (faded(*foam, kept), ramp(density, torn_at).max(faded(*air, air_kept)));
            if *air > 0.02 && gained > 0.0 {
                let fast = ramp(length(velocity, index) / self.speed_scale, FAST);
                let jolted = ramp(length(acceleration, index) / g, JOLTED);
                *foam = (*foam + gained * *air * (2.0 * fast + 16.0 * jolted)).min(1.0);
            }
        }
    }

    fn dye(&mut self, sim: &Simulation, coat: usize, height: f32) {
        let shift = Vec2::new(0.37, 0.61) * (coat % 64) as f32;
        for ((&id, &x), &y) in sim.ids().iter().zip(sim.field(Field::X)).zip(sim.field(Field::Y)) {
            self.by_id[id as usize].dye[coat % 2] = pattern(Vec2::new(x, y) / height + shift);
        }
    }

    /// The time since the start, in units of √(H/g).
    pub fn age(&self) -> f32 {
        (self.coats * f64::from(DYE_LIFE / 2.0)) as f32
    }

    /// Gives a particle's foam, from 0 to 1, and its dye, from −1 to 1.
    pub fn reader(&self) -> impl Fn(u32) -> (f32, f32) {
        let first = 1.0 - ((self.coats % 2.0) as f32 - 1.0).abs();
        let strengths = Vec2::new(first, 1.0 - first);
        move |id| self.by_id.get(id as usize).map_or((0.0, 0.0), |memory| (memory.foam, memory.dye.dot(strengths)))
    }
}
