//! Adding up each particle's acceleration.

use super::Solver;
use crate::math::lanes::{self, Lanes, NO_SUMS, Peak, Sums, WIDTH};
use crate::math::team::{self, CHUNK, Team};
use crate::math::{Real, Vector};
use crate::neighbours::Source;
use crate::physics::{Approach, Switches, density::Density, motion::advance};
use std::mem::{replace, take};
use std::ops::Range;

type Outputs<'a, const D: usize> = ([&'a mut [f32]; D], [&'a mut [f32]; D], &'a mut [f32]);

impl<const D: usize> Solver<D> {
    /// Finds the accelerations, and gives the velocities a kick of `kick` seconds with them.
    pub(super) fn find_forces(&mut self, team: Team, kick: f64) {
        let mut acceleration = self.acceleration.each_mut().map(take);
        let mut velocity = self.fluid.next.velocity.each_mut().map(take);
        let mut offset_rate = take(&mut self.offset_rate);
        let outputs = (team::outputs(&mut acceleration), team::outputs(&mut velocity), offset_rate.as_mut_slice());
        let work = |particles, outputs| self.chunk_forces(particles, Lanes::of(kick), outputs);
        let merge = |a: [Peak; 2], b: [Peak; 2]| [a[0].union(b[0]), a[1].union(b[1])];
        let peaks = team.fold_chunks(self.fluid.count, outputs, Default::default(), work, merge);
        [self.extremes.speed, self.extremes.acceleration] = peaks.map(|squared| squared.value().sqrt());
        (self.acceleration, self.offset_rate) = (acceleration, offset_rate);
        self.fluid.next.velocity = replace(&mut self.fluid.now.velocity, velocity);
    }

    /// Returns the largest squared speed and acceleration.
    fn chunk_forces(
        &self,
        particles: Range<usize>,
        kick: Lanes,
        (mut acceleration, mut velocity, offset_rate): Outputs<D>,
    ) -> [Peak; 2] {
        let (parameters, model, first) = (&self.setup.parameters, &self.setup.model, particles.start);
        let (mut sums, mut diffusion) = ([NO_SUMS; D], NO_SUMS);
        self.sum_pairs(first, &mut sums, &mut diffusion);
        if parameters.cohesion > 0.0 {
            self.add_cohesion(first, &mut sums);
        }
        if parameters.surface_tension > 0.0 {
            self.add_surface_tension(first, &mut sums);
        }
        let mut peaks = [Peak::default(); 2];
        for k in (0..particles.len()).step_by(WIDTH) {
            let a = lanes::load_vector(&sums, k) + model.gravity;
            let v = advance(lanes::load_vector(&self.fluid.now.velocity, first + k), a, kick);
            lanes::store_vector(&mut acceleration, k, a);
            lanes::store_vector(&mut velocity, k, v);
            peaks[0].include(v.length_squared(), particles.len() - k);
            peaks[1].include(a.length_squared(), particles.len() - k);
            if self.setup.carries_density() {
                let density = lanes::load(&self.fluid.derived.density, first + k);
                let offset = lanes::load(&self.fluid.now.offset, first + k);
                lanes::store(offset_rate, k, model.offset_rate(lanes::load(&diffusion, k), density, offset));
            }
        }
        peaks
    }

    /// The two methods get a loop of their own, with no `match` left in it. Any other mix of
    /// switches runs the same source and decides pair by pair, without batches, which slow some mixes.
    #[inline(never)]
    fn sum_pairs(&self, first: usize, sums: &mut [Sums; D], diffusion: &mut Sums) {
        let switches = self.setup.parameters.switches;
        let in_loop = |s: Switches| (s.density, s.gradient_kernel, s.pressure, s.viscosity);
        if in_loop(switches) == in_loop(Switches::MODERN) {
            self.sum_pairs_with::<64>(Switches::MODERN, first, sums, diffusion);
        } else if in_loop(switches) == in_loop(Switches::TEXTBOOK) {
            self.sum_pairs_with::<64>(Switches::TEXTBOOK, first, sums, diffusion);
        } else {
            self.sum_pairs_with::<1>(switches, first, sums, diffusion);
        }
    }

    #[inline(always)]
    fn sum_pairs_with<const BATCH: usize>(
        &self,
        switches: Switches,
        first: usize,
        sums: &mut [Sums; D],
        diffusion: &mut Sums,
    ) {
        let (model, around) = (self.setup.model, self.surroundings());
        let mut batch = [Approach::default(); BATCH];
        for block in self.fluid.lists[first / CHUNK].blocks() {
            let i = around.fluid.block(first + block.first);
            let (mut acceleration, mut diffused) = (Vector::zero(), Lanes::ZERO);
            block.each_neighbour_in_stages(
                &mut batch,
                #[inline(always)]
                |j, source| model.approach(switches, &i, &around.neighbour(j, source)),
                #[inline(always)]
                |j, source, approach| {
                    let terms = model.pair_terms_from(switches, &i, &around.neighbour(j, source), approach);
                    acceleration += terms.acceleration;
                    if switches.density == Density::Continuity && !matches!(source, Source::Solid(_)) {
                        diffused += terms.diffusion;
                    }
                },
            );
            lanes::store_vector(sums, block.first, model.acceleration(acceleration));
            lanes::store(diffusion, block.first, diffused);
        }
    }

    /// Walls and obstacles do not pull, so the fluid does not wet them.
    #[inline(never)]
    fn add_cohesion(&self, first: usize, sums: &mut [Sums; D]) {
        let (model, positions) = (self.setup.model, self.positions());
        for block in self.fluid.lists[first / CHUNK].blocks() {
            let x_i = lanes::load_vector(&positions.fluid, first + block.first);
            let mut pull = Vector::zero();
            block.each_neighbour(
                #[inline(always)]
                |j, source| {
                    if self.setup.images.is_fluid(source) {
                        pull += model.cohesion(x_i, positions.of(j, source));
                    }
                },
            );
            block.add_to(sums, pull);
        }
    }
}
