//! Finding each particle's neighbours, and from them its density and pressure.

use super::Solver;
use super::particles::Derived;
use crate::math::lanes::{self, Lanes, NO_SUMS, Peak, Sums, WIDTH};
use crate::math::team::{PerChunk, Team};
use crate::neighbours::Lists;
use crate::physics::kernel::Kernel;
use std::mem::take;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Offsets {
    Keep,
    /// The offsets hold whole density ratios. Take the kernel sum off them.
    RestoreDensity,
}

impl<const D: usize> Solver<D> {
    pub(super) fn find_density(&mut self, team: Team, offsets: Offsets) {
        let (mut derived, mut offset, mut lists) =
            (take(&mut self.fluid.derived), take(&mut self.fluid.now.offset), take(&mut self.fluid.lists));
        let outputs = (derived.outputs(), offset.as_mut_slice(), PerChunk(&mut lists));
        let work = |particles: Range<usize>, (derived, offset, lists): (_, &mut [f32], PerChunk<Lists>)| {
            let lists = &mut lists.0[0];
            lists.build(&self.search(), &self.fluid.now.position, particles.clone());
            let mut sums = NO_SUMS;
            match self.setup.parameters.switches.density_kernel {
                Kernel::Poly6 => self.sum_kernel(Kernel::Poly6, lists, particles.start, &mut sums),
                Kernel::Wendland => self.sum_kernel(Kernel::Wendland, lists, particles.start, &mut sums),
                other => self.sum_kernel(other, lists, particles.start, &mut sums),
            }
            self.derive(particles, &sums, (offsets, offset), derived)
        };
        self.extremes.density_ratio =
            team.fold_chunks(self.fluid.count, outputs, Peak::default(), work, Peak::union).value();
        (self.fluid.derived, self.fluid.now.offset, self.fluid.lists) = (derived, offset, lists);
    }

    #[inline(always)]
    fn sum_kernel(&self, kernel: Kernel, lists: &Lists, first: usize, sums: &mut Sums) {
        let (model, positions) = (self.setup.model, self.positions());
        for block in lists.blocks() {
            let x_i = lanes::load_vector(&positions.fluid, first + block.first);
            let mut sum = Lanes::ZERO;
            block.each_neighbour(
                #[inline(always)]
                |j, source| {
                    let pair = model.pair(x_i, positions.of(j, source));
                    sum += kernel.shape(pair.q, pair.q_squared);
                },
            );
            lanes::store(sums, block.first, sum);
        }
    }

    /// Returns the highest ρ/ρ₀.
    fn derive(
        &self,
        particles: Range<usize>,
        sums: &Sums,
        (offsets, offset): (Offsets, &mut [f32]),
        mut derived: [&mut [f32]; 4],
    ) -> Peak {
        let (model, switches) = (&self.setup.model, self.setup.parameters.switches);
        let mut densest = Peak::default();
        for k in (0..particles.len()).step_by(WIDTH) {
            let mut ratio = model.summed_ratio(lanes::load(sums, k));
            if self.setup.carries_density() {
                if offsets == Offsets::RestoreDensity {
                    lanes::store(offset, k, lanes::load(offset, k) - ratio);
                }
                ratio += lanes::load(offset, k);
            }
            let position = lanes::load_vector(&self.fluid.now.position, particles.start + k);
            let particle = model.particle(switches, position, crate::math::Vector::zero(), ratio);
            Derived::store(&mut derived, k, model.density(ratio), &particle);
            densest.include(ratio.abs(), particles.len() - k);
        }
        densest
    }
}
