//! Giving an obstacle's dummy particles the pressure and velocity of the fluid beside them.

use super::Solver;
use super::particles::Derived;
use crate::math::Vector;
use crate::math::lanes::{self, Lanes, NO_SUMS, WIDTH};
use crate::math::team::{self, PerChunk, Team};
use crate::neighbours::{Lists, Search, Side};
use crate::physics::boundary::{self, Beside};
use crate::scene::point;
use std::mem::{replace, take};
use std::ops::Range;

type Outputs<'a, const D: usize> = ([&'a mut [f32]; 4], [&'a mut [f32]; D], PerChunk<'a, Lists>);

impl<const D: usize> Solver<D> {
    pub(super) fn extend_fluid_into_solids(&mut self, team: Team) {
        let solids = &mut self.obstacles.solids;
        if solids.count == 0 {
            return;
        }
        let (mut derived, mut lists) = (take(&mut solids.derived), take(&mut solids.lists));
        let mut velocity = solids.next.velocity.each_mut().map(take);
        let outputs = (derived.outputs(), team::outputs(&mut velocity), PerChunk(&mut lists));
        team.each_chunk(solids.count, outputs, |particles, outputs| self.extend_into_chunk(particles, outputs));
        let solids = &mut self.obstacles.solids;
        (solids.derived, solids.lists) = (derived, lists);
        solids.next.velocity = replace(&mut solids.now.velocity, velocity);
    }

    fn extend_into_chunk(&self, particles: Range<usize>, (mut derived, velocity, lists): Outputs<D>) {
        let (model, around, solids) = (self.setup.model, self.surroundings(), &self.obstacles.solids);
        let lists = &mut lists.0[0];
        lists.build(&Search { solids: None, ..self.search() }, &solids.now.position, particles.clone());
        let (mut pressures, mut flows) = (NO_SUMS, [NO_SUMS; D]);
        for block in lists.blocks() {
            let x_i = lanes::load_vector(&solids.now.position, particles.start + block.first);
            let mut beside = Beside::nothing();
            block.each_neighbour(
                #[inline(always)]
                |j, source| {
                    let j = around.neighbour(j, source);
                    let pressure = around.hydrostatics.pressure_at(x_i, &j);
                    beside = beside.with(&model.pair(x_i, j.position), pressure, j.velocity);
                },
            );
            let Beside { pressure, flow, .. } = beside.mean();
            lanes::store(&mut pressures, block.first, pressure);
            lanes::store_vector(&mut flows, block.first, flow);
        }
        for k in (0..particles.len()).step_by(WIDTH) {
            let mut particle =
                model.particle(self.setup.parameters.switches, Vector::zero(), Vector::zero(), Lanes::ONE);
            particle.pressure = lanes::load(&pressures, k);
            Derived::store(&mut derived, k, model.density(Lanes::ONE), &particle);
        }
        for (k, index) in particles.enumerate() {
            let solid = &self.obstacles.shapes[solids.now.id[index] as usize];
            let flow = point(&lanes::vector_at(&flows, k).0.map(f64::from));
            let slips = solid.surface == Side::FreeSlip && flow != solid.velocity;
            let normal = if slips { solid.barrier.distance(solids.position(index)).1 } else { Vector::zero() };
            let mirrored = boundary::dummy_velocity(flow, solid.velocity, normal, slips.into());
            for axis in 0..D {
                velocity[axis][k] = mirrored[axis] as f32;
            }
        }
    }
}
