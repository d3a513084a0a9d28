use crate::{assert_within, start};
use serde_json::json;

#[test]
fn a_quarter_of_the_gravity_makes_the_wave_twice_as_slow() {
    let crossing_time = |g: f64| {
        let mut sim = start("lagrangian", 1000, json!({ "gravity": [0, -g] }));
        while sim.stats().center_of_mass[0] < 0.8 {
            sim.advance(0.005).unwrap();
        }
        sim.time()
    };
    assert_within(crossing_time(9.81 / 4.0) / crossing_time(9.81), 1.9, 2.1);
}

#[test]
fn no_water_is_ever_lost() {
    let mut sim = start("lagrangian", 1000, json!({}));
    let mass = sim.stats().mass;
    sim.advance(2.0).unwrap();
    assert_eq!(sim.stats().mass, mass);
    let inside = |field, length: f32| sim.field(field).iter().all(|x| (0.0..=length).contains(x));
    assert!(inside(meniscus::Field::X, 1.6) && inside(meniscus::Field::Y, 1.4));
}
