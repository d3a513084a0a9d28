//! Changing a run: new parameters, more fluid, or less.

use super::Solver;
use super::state::Setup;
use crate::math::lanes;
use crate::physics::kernel::Kernel;
use crate::scene::{Body, Point, Scene, Seed};

impl<const D: usize> Solver<D> {
    /// Takes on a scene's parameters, and keeps the particles.
    pub fn reconfigure(&mut self, scene: &Scene) {
        self.hold_density();
        let old = std::mem::replace(&mut self.setup, Setup::new(scene)).parameters;
        // A fluid made stiffer keeps its pressure, and relaxes to its new volume rather than bursting.
        let stiffer = (self.setup.parameters.sound_speed / old.sound_speed).max(1.0) as f32;
        for ratio in self.fluid.now.offset.iter_mut().filter(|ratio| **ratio > 1.0 || !old.switches.clamp) {
            *ratio = 1.0 + (*ratio - 1.0) / (stiffer * stiffer);
        }
        let placed = self.obstacles.follow(scene, &self.setup, self.steps > 0);
        let margin = 0.45 * self.setup.parameters.spacing;
        self.remove(|x| placed.iter().any(|shape| shape.distance(x).0 < margin));
        self.refresh();
    }

    pub(super) fn add(&mut self, seeds: impl Iterator<Item = Seed>) {
        self.hold_density();
        let mut count = self.fluid.count;
        // Room for every seed that there may be, so that the arrays are allocated once.
        self.resize(count + seeds.size_hint().1.unwrap_or(0));
        // The lanes past the last particle hold junk, and even a kick of no length would spread a NaN.
        for rates in self.acceleration.iter_mut().chain([&mut self.offset_rate]) {
            rates[count..].fill(0.0);
        }
        for seed in seeds {
            self.fluid.place(count, seed.position, seed.velocity);
            self.fluid.now.offset[count] = seed.density_ratio as f32;
            self.fluid.now.id[count] = self.next_id;
            self.next_id = self.next_id.wrapping_add(1);
            count += 1;
        }
        self.resize(count);
        self.refresh();
    }

    /// Fills what is empty of a body, and returns how many particles that took.
    pub fn pour(&mut self, scene: &Scene, body: Body) -> usize {
        let (p, bodies) = (self.setup.parameters, [body]);
        let kernel = |r_squared: f64| Kernel::Wendland.value(D, p.h, r_squared.sqrt()) * p.particle_volume();
        let has_room = |seed: &Seed| {
            let distances =
                self.near(seed.position).into_iter().filter(|(_, source, _)| self.setup.images.is_fluid(*source));
            let squares = distances.map(|(.., j)| (lanes::first_point(j.position) - seed.position).length_squared());
            let (nearest, fill) = squares.fold((f64::MAX, 0.0), |(least, sum), r2| (least.min(r2), sum + kernel(r2)));
            let is_clear =
                self.obstacles.shapes.iter().all(|solid| solid.shape.distance(seed.position).0 > 0.45 * p.spacing);
            nearest.sqrt() > 0.9 * p.spacing && fill < 0.45 && is_clear
        };
        let seeds: Vec<_> = scene.seeds(&bodies).filter(has_room).collect();
        let count = seeds.len();
        if count > 0 {
            self.add(seeds.into_iter());
        }
        count
    }

    /// Removes the particles that `covers` picks, and returns how many they were.
    pub fn erase(&mut self, covers: impl Fn(Point) -> bool) -> usize {
        let before = self.fluid.count;
        if (0..before).any(|index| covers(self.fluid.position(index))) {
            self.hold_density();
            self.remove(covers);
            self.refresh();
        }
        before - self.fluid.count
    }

    fn remove(&mut self, covers: impl Fn(Point) -> bool) {
        let mut kept = 0;
        for index in 0..self.fluid.count {
            if !covers(self.fluid.position(index)) {
                let now = &mut self.fluid.now;
                for values in now.position.iter_mut().chain(&mut now.velocity).chain([&mut now.offset]) {
                    values[kept] = values[index];
                }
                now.id[kept] = now.id[index];
                kept += 1;
            }
        }
        self.resize(kept);
    }

    /// Puts each particle's ρ/ρ₀ where its offset is kept, for [`Self::refresh`] to restore.
    pub(super) fn hold_density(&mut self) {
        let rest_density = self.setup.parameters.rest_density as f32;
        let densities = &self.fluid.derived.density[..self.fluid.count];
        for (offset, density) in self.fluid.now.offset.iter_mut().zip(densities) {
            *offset = density / rest_density;
        }
    }
}
