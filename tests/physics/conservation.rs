use crate::{VISCOSITIES, collision, distance, seeded, start, switches};
use proptest::prelude::*;
use serde_json::{Value, json};

/// The relative changes in momentum and in angular momentum over the collision.
fn drift(dimension: usize, changes: &Value) -> (f64, f64) {
    let mut sim = start(dimension, collision(), changes);
    let before = sim.stats();
    sim.step(40).unwrap();
    let after = sim.stats();
    let change = |a, b| distance(a, b) / distance(a, [0.0; 3]);
    (change(before.momentum, after.momentum), change(before.angular_momentum, after.angular_momentum))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn symmetric_forces_keep_momentum(solver in switches(&["symmetric", "sum", "average"], &VISCOSITIES), dimension in 2..=3usize) {
        assert!(drift(dimension, &json!({ "solver": solver, "fluid": { "cohesion": 20, "surfaceTension": 5 } })).0 < 1e-5);
    }

    #[test]
    fn central_forces_keep_angular_momentum(solver in switches(&["symmetric", "sum"], &["central", "alpha-beta"]), dimension in 2..=3usize) {
        assert!(drift(dimension, &json!({ "solver": solver, "fluid": { "cohesion": 20, "surfaceTension": 5 } })).1 < 1e-4);
    }
}

#[test]
fn the_forms_that_are_not_symmetric_or_central_do_not() {
    for dimension in [2, 3] {
        assert!(drift(dimension, &json!({ "solver": { "pressure": "one-sided" } })).0 > 1e-4);
        assert!(drift(dimension, &json!({ "solver": { "viscosity": "laplacian" } })).1 > 1e-3);
    }
}

#[test]
fn drops_with_surface_tension_merge_and_settle() {
    let fluid = json!({ "viscosity": 0.002, "surfaceTension": 300, "soundSpeed": null });
    let mut sim = start(2, collision(), &json!({ "spacing": 0.02, "fluid": fluid }));
    let before = sim.stats();
    sim.advance(4.0).unwrap();
    let after = sim.stats();
    let radius = (after.mass / 1000.0 / std::f64::consts::PI).sqrt();
    let reach = crate::positions(&sim).into_iter().map(|x| distance(x, after.center_of_mass)).fold(0.0, f64::max);
    assert!(reach < 1.3 * radius, "{reach} against a radius of {radius}");
    assert!(after.energy.kinetic < 0.6 * before.energy.kinetic);
    assert!(distance(after.momentum, before.momentum) < 1e-3 * distance(before.momentum, [0.0; 3]));
}
