//! Looking at one point, or at one particle's neighbourhood.

use crate::data::data;
use crate::math::Vector;
use crate::math::lanes::{self, Lanes, first_lane, first_point};
use crate::neighbours::Source;
use crate::physics::Particle;
use crate::physics::tension::{self, Response};
use crate::scene::Point;
use crate::solver::Solver;

data! {
    /// The fields at a point, interpolated with the density kernel. Out of the fluid's reach, all are zero.
    #[derive(Copy)]
    pub struct Sample {
        /// The colour field Σ V W: 1 in the fluid, about ½ at its surface and 0 outside.
        pub fill: f64,
        pub density: f64,
        pub pressure: f64,
        pub velocity: [f64; 3],
    }

    /// One of the particles within h of another, which is itself among them.
    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    pub struct Neighbour {
        /// Its place in the fields. Absent for an image in a wall, and for part of an obstacle.
        pub index: Option<usize>,
        pub position: [f64; 3],
        pub distance: f64,
        /// W(r)/W(0)
        pub weight: f64,
        /// m W: its part of the summed density, in kg/m³.
        pub density: f64,
        /// Its own pressure, in Pa.
        pub pressure: f64,
        /// Its part of the pressure acceleration, in m/s².
        pub pressure_acceleration: [f64; 3],
        /// Its part of the viscous acceleration, in m/s².
        pub viscous_acceleration: [f64; 3],
        /// Its part of the acceleration from cohesion and surface tension, in m/s².
        pub cohesion_acceleration: [f64; 3],
    }
}

impl<const D: usize> Solver<D> {
    /// Each field is Σ V A W / Σ V W, which stays right where the kernel is only part full.
    pub fn sample(&self, at: Point) -> Sample {
        let (model, kernel) = (&self.setup.model, self.setup.parameters.switches.density_kernel);
        let x = Vector::<f32, D>::of(&at.0);
        let (mut fill, mut density, mut pressure, mut velocity) = (0.0, 0.0, 0.0, Point::zero());
        let mut touches_fluid = false;
        for (_, source, j) in self.near(at) {
            let pair = model.pair(x.map(Lanes::splat), j.position);
            let mass = first_lane(model.density(model.summed_ratio(kernel.shape(pair.q, pair.q_squared))));
            let weight = mass * first_lane(j.inverse_density);
            touches_fluid |= weight > 0.0 && self.setup.images.is_fluid(source);
            fill += weight;
            density += mass;
            pressure += weight * first_lane(j.pressure);
            velocity += first_point(j.velocity) * weight;
        }
        if !touches_fluid {
            return Sample { fill: 0.0, density: 0.0, pressure: 0.0, velocity: [0.0; 3] };
        }
        Sample { fill, density: density / fill, pressure: pressure / fill, velocity: (velocity * (1.0 / fill)).0 }
    }

    /// Worked out afresh, because the last step may have been taken on a GPU.
    fn find_response(&self, index: usize) -> Response<Lanes, D> {
        let x_i = lanes::broadcast(&self.fluid.now.position, index);
        let parts = self.near(first_point(x_i)).into_iter().map(|(.., j)| self.setup.model.colour(x_i, j.position));
        let (colour, inward) = parts.fold((Lanes::ZERO, Vector::zero()), |sum, part| (sum.0 + part.0, sum.1 + part.1));
        tension::response(colour, inward)
    }

    pub fn neighbours_of(&self, index: usize) -> Vec<Neighbour> {
        if index >= self.fluid.count {
            return Vec::new();
        }
        let (model, switches) = (&self.setup.model, self.setup.parameters.switches);
        // The forces were found before the closing kick, with the velocities that `next` still holds.
        let i = Particle {
            velocity: lanes::broadcast(&self.fluid.next.velocity, index),
            ..self.fluid.columns().one(index)
        };
        let own_response = (self.setup.parameters.surface_tension > 0.0).then(|| self.find_response(index));
        let describe = |(j, source, other): (usize, Source, Particle<Lanes, D>)| {
            let velocity = match source {
                Source::Fluid => lanes::broadcast(&self.fluid.next.velocity, j),
                Source::FluidImage(image) => {
                    lanes::broadcast(&self.fluid.next.velocity, j).scaled_by(self.setup.images.get(image).velocity_flip)
                }
                Source::Solid(_) => other.velocity,
            };
            let other = Particle { velocity, ..other };
            let pair = model.pair(i.position, other.position);
            let pulls = Lanes::splat(self.setup.images.is_fluid(source).into());
            let shape = switches.density_kernel.shape(pair.q, pair.q_squared);
            let terms = model.pair_terms(switches, &i, &other);
            let mut cohesion = model.cohesion(i.position, other.position) * pulls;
            if let Some(own) = &own_response {
                let theirs = self.response(source, || self.find_response(j));
                cohesion += model.surface_tension((i.position, own), (other.position, &theirs));
            }
            Neighbour {
                index: self.setup.images.is_fluid(source).then_some(j),
                position: first_point(other.position).0,
                distance: first_lane(pair.r_squared).sqrt(),
                weight: first_lane(shape),
                density: first_lane(model.density(model.summed_ratio(shape))),
                pressure: first_lane(other.pressure),
                pressure_acceleration: first_point(model.acceleration(terms.pressure)).0,
                viscous_acceleration: first_point(model.acceleration(terms.acceleration - terms.pressure)).0,
                cohesion_acceleration: first_point(cohesion).0,
            }
        };
        self.near(first_point(i.position)).into_iter().map(describe).collect()
    }
}
