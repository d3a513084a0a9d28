//! Totals over the whole fluid. In 2D, all are per metre of depth.

use crate::data::data;
use crate::math::lanes::{self, Lanes};
use crate::math::team::CHUNK;
use crate::math::{Real, Vector};
use crate::physics::time_step::{Bound, StepBounds};
use crate::scene::{Point, point};
use crate::solver::Solver;

data! {
    /// The instruments, in SI units. In 2D, mass, energy and momentum are per metre of depth.
    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    pub struct Stats {
        /// Fluid particles.
        pub count: usize,
        pub time: f64,
        pub steps: f64,
        /// How many threads share each step.
        pub threads: usize,
        /// The length of the next step.
        pub step: f64,
        /// Which of `bounds` sets it.
        pub bound: Bound,
        pub bounds: StepBounds,
        pub density_error: DensityError,
        pub energy: Energy,
        pub mass: f64,
        pub center_of_mass: [f64; 3],
        pub momentum: [f64; 3],
        /// About the centre of mass.
        pub angular_momentum: [f64; 3],
        pub rms_speed: f64,
        pub max_speed: f64,
        /// The mean number of others within h, counting walls' images and obstacles' particles.
        pub neighbours: f64,
        /// How many distances the last neighbour search tested.
        pub distance_tests: f64,
        /// The kinematic viscosity that acts, the artificial part included.
        pub effective_viscosity: f64,
        pub sound_speed: f64,
        /// The kernel's radius, h.
        pub support_radius: f64,
    }

    /// |ρ/ρ₀ − 1|. Where pressure is clamped, a low density is a free surface and does not count.
    #[derive(Copy)]
    pub struct DensityError {
        pub mean: f64,
        pub worst: f64,
    }

    /// In joules. The energy of cohesion and surface tension is not counted.
    #[derive(Copy)]
    pub struct Energy {
        pub kinetic: f64,
        /// In gravity, from the origin.
        pub potential: f64,
        /// Stored in compression.
        pub elastic: f64,
        pub total: f64,
    }
}

fn cross(a: Point, b: Point) -> Point {
    Vector([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
}

impl<const D: usize> Solver<D> {
    pub fn stats(&self) -> Stats {
        let (p, fluid) = (&self.setup.parameters, &self.fluid);
        let [mut positions, mut velocities, mut moments] = [Point::zero(); 3];
        let (mut squared_speeds, mut stored, mut errors, mut worst) = (0.0, 0.0, 0.0, 0.0);
        let per_rest_density = 1.0 / p.rest_density;
        for (index, &density) in fluid.derived.density[..fluid.count].iter().enumerate() {
            let x = point(&lanes::vector_at(&fluid.now.position, index).0.map(f64::from));
            let v = point(&lanes::vector_at(&fluid.now.velocity, index).0.map(f64::from));
            positions += x;
            velocities += v;
            moments += cross(x, v);
            squared_speeds += v.length_squared();
            let ratio = f64::from(density) * per_rest_density;
            if ratio > 1.0 || !p.switches.clamp {
                let error = (ratio - 1.0).abs();
                errors += error;
                worst = if error > worst { error } else { worst };
                stored += p.switches.state.elastic_energy(ratio);
            }
        }
        let (mass, each) = (p.particle_mass(), 1.0 / fluid.count.max(1) as f64);
        let kinetic = 0.5 * mass * squared_speeds;
        let potential = 0.0 - mass * Vector(p.gravity).dot(positions);
        let elastic = mass * p.sound_speed.squared() * stored;
        let bounds = self.step_bounds();
        let (pairs, distance_tests) = match &self.borrowed {
            Some(counted) => (counted.pairs, counted.distance_tests),
            None => (self.count_pairs(), fluid.lists.iter().map(|lists| lists.distance_tests as f64).sum()),
        };
        Stats {
            count: fluid.count,
            time: self.time,
            steps: self.steps as f64,
            threads: self.team().size(),
            step: self.time_step(),
            bound: bounds.least().1,
            bounds,
            density_error: DensityError { mean: errors * each, worst },
            energy: Energy { kinetic, potential, elastic, total: kinetic + potential + elastic },
            mass: mass * fluid.count as f64,
            center_of_mass: (positions * each).0,
            momentum: (velocities * mass).0,
            angular_momentum: ((moments - cross(positions * each, velocities)) * mass).0,
            rms_speed: (squared_speeds * each).sqrt(),
            max_speed: self.extremes.speed,
            neighbours: pairs * each,
            distance_tests,
            effective_viscosity: p.effective_viscosity(),
            sound_speed: p.sound_speed,
            support_radius: p.h,
        }
    }

    /// Every particle's neighbours, added up.
    fn count_pairs(&self) -> f64 {
        let (h_squared, positions) = (self.setup.model.h_squared, self.positions());
        let mut pairs = 0.0;
        for (chunk, lists) in self.fluid.lists.iter().enumerate() {
            let mut in_chunk = Lanes::ZERO;
            for block in lists.blocks() {
                let x_i = lanes::load_vector(&positions.fluid, chunk * CHUNK + block.first);
                let mut count = -Lanes::ONE;
                block.each_neighbour(
                    #[inline(always)]
                    |j, source| {
                        count += (x_i - positions.of(j, source)).length_squared().simd_lt(h_squared) & Lanes::ONE
                    },
                );
                in_chunk += count & lanes::first_lanes(block.lanes);
            }
            pairs += in_chunk.to_array().into_iter().map(f64::from).sum::<f64>();
        }
        pairs
    }
}
