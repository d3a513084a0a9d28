//! Sides, obstacles, and how bodies fill the tank.

use crate::{assert_in_tank, distance, positions, start};
use meniscus::{Field, Simulation};
use serde_json::{Value, json};

fn pool() -> Value {
    json!({ "tank": [0.6, 0.6, 0.2], "spacing": 0.025, "bodies": [{ "box": { "min": [0, 0, 0], "max": [0.6, 0.4, 0.2] } }] })
}

fn sliding(dimension: usize, floor: &str) -> f64 {
    let mut scene = pool();
    scene["walls"] = json!(["periodic", floor, "periodic"]);
    scene["bodies"][0]["velocity"] = json!([1, 0, 0]);
    let mut sim = start(dimension, scene, &json!({ "fluid": { "viscosity": 0.02 } }));
    sim.advance(0.25).unwrap();
    assert_in_tank(&sim);
    sim.stats().momentum[0] / sim.stats().mass
}

#[test]
fn a_free_slip_floor_does_not_drag_and_a_no_slip_floor_drags_as_stokes_found() {
    // A floor that stops at once takes the momentum of a layer 2√(νt/π) deep.
    let lost = 2.0 * (0.02 * 0.25 / std::f64::consts::PI).sqrt() / 0.4;
    for dimension in [2, 3] {
        assert!((sliding(dimension, "free-slip") - 1.0).abs() < 1e-4);
        let found = 1.0 - sliding(dimension, "no-slip");
        assert!((found / lost - 1.0).abs() < 0.05, "{found} in {dimension}D, not {lost}");
    }
}

#[test]
fn in_open_space_fluid_falls_freely() {
    for dimension in [2, 3] {
        let mut sim =
            start(dimension, pool(), &json!({ "walls": "open", "spacing": 0.05, "fluid": { "soundSpeed": 2 } }));
        let height = sim.stats().center_of_mass[1];
        sim.advance(6.0).unwrap();
        let fallen = height - sim.stats().center_of_mass[1];
        assert!((fallen / (0.5 * 9.81 * sim.time().powi(2)) - 1.0).abs() < 1e-3);
    }
}

#[test]
fn water_rests_around_obstacles_at_its_hydrostatic_pressure() {
    let mut scene = pool();
    scene["obstacles"] = json!([
        { "box": { "min": [0.05, 0, 0], "max": [0.2, 0.15, 0.2] } },
        { "ball": { "center": [0.4, 0.18, 0.1], "radius": 0.08 }, "surface": "no-slip" }
    ]);
    for dimension in [2, 3] {
        let mut sim = start(dimension, scene.clone(), &json!({ "fluid": { "viscosity": 0.01 } }));
        sim.advance(1.2).unwrap();
        assert!(sim.stats().rms_speed < 0.02, "{}", sim.stats().rms_speed);
        let x = positions(&sim);
        assert!(x.iter().all(|x| distance(*x, [0.4, 0.18, 0.1 * (dimension - 2) as f64]) > 0.08
            && (x[1] > 0.15 || !(0.05..0.2).contains(&x[0]))));
        let heads: Vec<_> =
            x.iter().zip(sim.field(Field::Pressure)).map(|(x, &p)| x[1] + f64::from(p) / 9810.0).collect();
        let level = heads.iter().sum::<f64>() / heads.len() as f64;
        let scatter = (heads.iter().map(|head| (head - level).powi(2)).sum::<f64>() / heads.len() as f64).sqrt();
        assert!((level - 0.4).abs() < 0.012 && scatter < 0.012, "{level} ± {scatter} in {dimension}D");
    }
}

#[test]
fn overlapping_bodies_do_not_double_the_density() {
    let mut scene = pool();
    let extra = [json!({ "ball": { "center": [0.31, 0.37, 0.1], "radius": 0.093 } }), scene["bodies"][0].clone()];
    scene["bodies"].as_array_mut().unwrap().extend(extra);
    for dimension in [2, 3] {
        assert!(start(dimension, scene.clone(), &json!({ "method": "textbook" })).stats().density_error.worst < 0.01);
    }
}

#[test]
fn a_full_tank_is_full_at_any_spacing() {
    let mut scene = pool();
    scene["bodies"][0]["box"]["max"][1] = json!(0.6);
    for (dimension, spacing) in [(2, 0.0231), (2, 0.037), (3, 0.037)] {
        let sim: Simulation = start(dimension, scene.clone(), &json!({ "spacing": spacing }));
        assert!((sim.stats().mass / (1000.0 * sim.scene().fluid_volume()) - 1.0).abs() < 1e-9);
    }
}

#[test]
fn a_probe_reads_the_hydrostatic_pressure_and_nothing_in_the_air() {
    for dimension in [2, 3] {
        let sim = start(dimension, pool(), &json!({}));
        for y in [0.0, 0.11, 0.3] {
            assert!((sim.sample(&[0.01, y, 0.1]).pressure - 9810.0 * (0.4 - y)).abs() < 25.0);
        }
        assert_eq!(sim.sample(&[0.3, 0.55, 0.1]).fill, 0.0);
    }
}
