//! The solver's 32-bit SIMD lanes, against 64-bit sums over all pairs.

use crate::{VISCOSITIES, collision, distance, positions, seeded, start, switches, vectors};
use meniscus::math::Vector;
use meniscus::physics::density::Density;
use meniscus::physics::{Model, Particle, tension};
use meniscus::{Field, Simulation};
use proptest::prelude::*;
use serde_json::json;
use std::f64::consts::PI;

fn accelerations(sim: &Simulation) -> Vec<[f64; 3]> {
    vectors(sim, [Field::Ax, Field::Ay, Field::Az])
}

fn assert_close(found: &[[f64; 3]], expected: &[[f64; 3]], tolerance: f64) {
    let scale = expected.iter().map(|a| distance(*a, [0.0; 3])).fold(0.0, f64::max);
    let worst = found.iter().zip(expected).map(|(a, b)| distance(*a, *b)).fold(0.0, f64::max);
    assert!(scale > 0.0 && worst < tolerance * scale, "off by {worst} in {scale}");
}

/// A few steps into the collision, with the forces found afresh from the velocities that can be read.
fn disordered(dimension: usize, changes: &serde_json::Value) -> Simulation {
    let mut sim = start(dimension, collision(), changes);
    sim.step(12).unwrap();
    sim.set(&json!({ "solver": { "stepScale": 0.5 } })).unwrap();
    sim
}

fn check<const D: usize>(sim: &Simulation) {
    let parameters = sim.scene().parameters();
    let (model, switches) = (Model::<f64, D>::new(&parameters), parameters.switches);
    let x: Vec<_> = positions(sim).iter().map(|x| Vector::<f64, D>::of(x)).collect();
    let v = vectors(sim, [Field::Vx, Field::Vy, Field::Vz]);
    let ratios: Vec<_> =
        sim.field(Field::Density).iter().map(|&rho| f64::from(rho) / parameters.rest_density).collect();
    let particles: Vec<_> =
        (0..x.len()).map(|i| model.particle(switches, x[i], Vector::of(&v[i]), ratios[i])).collect();
    let responses = x.iter().map(|&x_i| {
        let parts = x.iter().map(|&x_j| model.colour(x_i, x_j));
        let (colour, inward) = parts.fold((0.0, Vector::zero()), |sum, part| (sum.0 + part.0, sum.1 + part.1));
        tension::response(colour, inward)
    });
    let responses: Vec<_> = responses.collect();
    let acceleration = |(i, own): (usize, &Particle<f64, D>)| {
        let (mut shapes, mut sum) = (0.0, model.gravity);
        for (j, other) in particles.iter().enumerate() {
            let pair = model.pair(x[i], x[j]);
            shapes += switches.density_kernel.shape(pair.q, pair.q_squared);
            sum += model.acceleration(model.pair_terms(switches, own, other).acceleration) + model.cohesion(x[i], x[j]);
            sum += model.surface_tension((x[i], &responses[i]), (x[j], &responses[j]));
        }
        assert!(switches.density == Density::Continuity || (model.summed_ratio(shapes) - ratios[i]).abs() < 1e-5);
        Vector::<f64, 3>::of(&sum.0).0
    };
    assert_close(&accelerations(sim), &particles.iter().enumerate().map(acceleration).collect::<Vec<_>>(), 2e-4);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn simd_agrees_with_f64_for_any_switches(
        solver in switches(&["symmetric", "sum", "average", "one-sided"], &VISCOSITIES),
        (cohesion, tension) in (0..2, 0..2),
        support in 2.0..3.5,
    ) {
        let changes = json!({ "solver": solver, "support": support, "fluid": { "cohesion": 20 * cohesion, "surfaceTension": 5 * tension } });
        check::<2>(&disordered(2, &changes));
        check::<3>(&disordered(3, &changes));
    }
}

#[test]
fn simd_agrees_with_f64_in_the_two_methods_own_loops() {
    for method in ["modern", "textbook"] {
        check::<2>(&disordered(2, &json!({ "method": method })));
        check::<3>(&disordered(3, &json!({ "method": method })));
    }
}

/// The papers' formulas and constants, typed afresh, so that a slip in the shared equations cannot hide.
#[test]
fn textbook_is_the_published_method() {
    for (dimension, spiky, laplacian) in [(2, 10.0, 40.0), (3, 15.0, 45.0)] {
        let sim = disordered(dimension, &json!({ "method": "textbook" }));
        let (x, v, h) = (positions(&sim), vectors(&sim, [Field::Vx, Field::Vy, Field::Vz]), sim.support_radius());
        let per_volume = 1000.0 * 0.04_f64.powi(dimension as i32) / (PI * h.powi(dimension as i32));
        let rho = |i: usize| f64::from(sim.field(Field::Density)[i]);
        let p = |i: usize| (15.0 * 15.0 * (rho(i) - 1000.0)).max(0.0);
        let term = |i: usize, j: usize, axis: usize| {
            let r = distance(x[i], x[j]);
            let gap = (1.0 - r / h).max(0.0);
            let gradient = -3.0 * spiky / h * gap * gap * (x[i][axis] - x[j][axis]) / r;
            let drag =
                0.005 * 0.5 * (1.0 / rho(i) + 1.0 / rho(j)) * laplacian / (h * h) * gap * (v[j][axis] - v[i][axis]);
            per_volume * (drag - (p(i) / rho(i).powi(2) + p(j) / rho(j).powi(2)) * gradient)
        };
        let sum = |i: usize| [0, 1, 2].map(|axis| (0..x.len()).filter(|&j| j != i).map(|j| term(i, j, axis)).sum());
        assert_close(&accelerations(&sim), &(0..x.len()).map(sum).collect::<Vec<_>>(), 2e-4);
    }
}

#[test]
fn a_particles_neighbours_add_up_to_its_acceleration() {
    for dimension in [2, 3] {
        let changes = json!({ "walls": "no-slip", "gravity": null, "fluid": { "cohesion": 10, "surfaceTension": 5 } });
        let mut sim = start(dimension, collision(), &changes);
        sim.advance(0.4).unwrap();
        let sum = |i: usize| {
            let parts = sim.neighbours_of(i).into_iter();
            let parts = parts.flat_map(|j| [j.pressure_acceleration, j.viscous_acceleration, j.cohesion_acceleration]);
            parts.fold(Vector([0.0, -9.81, 0.0]), |sum, part| sum + Vector(part)).0
        };
        assert_close(&accelerations(&sim), &(0..sim.count()).map(sum).collect::<Vec<_>>(), 1e-4);
    }
}
