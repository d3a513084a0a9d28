use crate::{assert_within, run, start};
use meniscus::{Field, Simulation};
use serde_json::{Value, json};

const COUNT: usize = 700;

/// How far the farthest particle is from the middle, in starting radii.
fn reach(sim: &Simulation) -> f64 {
    let places = sim.field(Field::X).iter().zip(sim.field(Field::Y));
    f64::from(places.map(|(x, y)| (x - 0.6).hypot(y - 0.6)).fold(0.0, f32::max)) / 0.3
}

fn spin_kept(changes: Value, seconds: f64) -> (f64, Simulation) {
    let mut sim = start("zero-g", COUNT, changes);
    let before = sim.stats().angular_momentum[2];
    sim.advance(seconds).unwrap();
    (sim.stats().angular_momentum[2] / before, sim)
}

#[test]
fn the_drop_stays_round_and_keeps_its_spin_for_ten_turns() {
    let (kept, sim) = spin_kept(json!({}), 10.0 * std::f64::consts::PI);
    assert_within(kept, 0.999, 1.001);
    assert_within(reach(&sim), 0.95, 1.12);
}

#[test]
fn with_weak_cohesion_the_spin_tears_it_apart() {
    assert!(reach(&run("zero-g", COUNT, json!({ "fluid": { "cohesion": 5 } }), 5.0)) > 1.6);
}

#[test]
fn the_earlier_viscosity_would_brake_it() {
    assert!(spin_kept(json!({ "solver": { "viscosity": "laplacian" } }), 5.0).0 < 0.8);
}
