//! Whatever a reader does to a run, it stays sound.

use crate::{assert_in_tank, distance, flatten, positions, seeded, start};
use meniscus::{Eraser, Simulation, Splash, Stir};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

fn pool(dimension: usize, obstacles: Value, changes: &Value) -> Simulation {
    let scene = json!({
        "tank": [0.8, 0.7, 0.2], "spacing": if dimension == 2 { 0.025 } else { 0.04 }, "obstacles": obstacles,
        "fluid": { "soundSpeed": 25, "viscosity": 0.004 },
        "bodies": [{ "box": { "min": [0, 0, 0], "max": [0.8, 0.3, 0.2] } }]
    });
    start(dimension, scene, changes)
}

fn highest(sim: &Simulation) -> f64 {
    positions(sim).iter().map(|x| x[1]).fold(0.0, f64::max)
}

fn set(sim: &mut Simulation, mut changes: Value) {
    flatten(sim.scene().dimension(), &mut changes);
    sim.set(&changes).unwrap();
}

/// The paddle is faster, larger and firmer than the page's would be in this tank, and the splash as fast.
fn assert_survives_stirring_into_corners(seconds: f64, spacings: [f64; 2]) {
    const STROKE: f64 = 0.1;
    for (dimension, walls) in [(2, "free-slip"), (2, "no-slip"), (3, "free-slip")] {
        let mut sim = pool(dimension, json!([]), &json!({ "walls": walls, "spacing": spacings[dimension - 2] }));
        let (count, axis) = (sim.count(), [0.0; 3]);
        for stroke in 0..(seconds / STROKE).round() as u32 {
            let (x, across) = if stroke % 2 == 0 { (0.05, -4.0) } else { (0.75, 4.0) };
            let (z, along) = if stroke % 32 < 16 { (0.0, -2.0) } else { (0.2, 2.0) };
            let (position, velocity) = ([x, 0.05 + 0.04 * f64::from(stroke % 4), z], [across, -4.0, along]);
            sim.stir(Some(Stir { position, velocity, radius: 0.2, grip: 300.0, push: 0.0, axis })).unwrap();
            sim.splash(Splash { position: [0.4, 0.1, 0.1], radius: 0.3, speed: 4.0, axis }).unwrap();
            sim.advance(STROKE).unwrap();
            assert_in_tank(&sim);
        }
        sim.stir(None).unwrap();
        sim.advance(5.0).unwrap();
        assert_eq!(sim.count(), count);
        assert!(highest(&sim) < 0.38, "{walls} in {dimension}D: a particle is at {}", highest(&sim));
    }
}

#[test]
fn hard_stirring_into_corners_loses_nothing_and_leaves_nothing_on_the_walls() {
    assert_survives_stirring_into_corners(1.6, [0.025, 0.04]);
}

#[test]
fn a_whole_minute_of_that_stirring_does_no_more_harm() {
    assert_survives_stirring_into_corners(60.0, [0.1 / 3.0, 0.2 / 3.0]);
}

#[test]
fn an_obstacle_dragged_through_the_fluid_into_a_corner_loses_nothing() {
    let ball = |x: f64, y: f64| json!([{ "ball": { "center": [x, y, 0.1], "radius": 0.1 } }]);
    let block = |x: f64, y: f64| json!([{ "box": { "min": [x - 0.1, y - 0.1, 0], "max": [x + 0.1, y + 0.1, 0.2] } }]);
    for dimension in [2, 3] {
        for obstacle in [ball, block] {
            let mut sim = pool(dimension, obstacle(0.2, 0.5), &json!({}));
            let count = sim.count();
            for (x, y) in [(0.2, 0.1), (0.7, 0.1), (0.1, 0.1), (0.4, 0.5)] {
                sim.step(1).unwrap();
                set(&mut sim, json!({ "obstacles": obstacle(x, y) }));
                sim.advance(0.6).unwrap();
                assert_in_tank(&sim);
                assert!(sim.stats().max_speed < 15.0, "{}", sim.stats().max_speed);
            }
            assert!(sim.obstacles().zip(sim.scene().obstacles.iter().flatten()).all(|(now, wanted)| {
                let corner = |o: &meniscus::scene::Obstacle| {
                    o.ball.as_ref().map_or_else(|| o.r#box.as_ref().unwrap().min[1], |ball| ball.center[1])
                };
                (corner(&now) - corner(wanted)).abs() < 1e-9
            }));
            set(&mut sim, json!({ "obstacles": [] }));
            sim.advance(3.0).unwrap();
            assert_eq!(sim.count(), count);
            assert!(highest(&sim) < 0.4, "a particle is at {} in {dimension}D", highest(&sim));
        }
    }
}

#[test]
fn pouring_fills_only_empty_space_and_erasing_takes_only_what_it_covers() {
    for dimension in [2, 3] {
        let mut sim = pool(dimension, json!([]), &json!({}));
        let ball = |y: f64| {
            serde_json::from_value(json!({ "ball": { "center": &[0.4, y, 0.1][..dimension], "radius": 0.09 } }))
                .unwrap()
        };
        assert_eq!(sim.pour(ball(0.15)).unwrap(), 0);
        let poured = sim.pour(ball(0.55)).unwrap();
        assert!(poured > 30);
        assert_eq!(sim.pour(ball(0.55)).unwrap(), 0);
        assert_eq!(sim.erase(Eraser { position: [0.4, 0.55, 0.1], radius: 0.1, axis: [0.0; 3] }).unwrap(), poured);
        assert!(sim.pour(ball(0.69)).unwrap_err().to_string().starts_with("body.ball.radius"));
        assert!(sim.splash(Splash { position: [f64::NAN; 3], radius: 0.1, speed: 1.0, axis: [0.0; 3] }).is_err());
        sim.advance(0.1).unwrap();
        assert!(sim.stats().max_speed < 0.1);
    }
}

#[test]
fn no_particles_one_particle_and_coincident_particles_stay_finite() {
    for (dimension, method) in [(2, "modern"), (2, "textbook"), (3, "modern"), (3, "textbook")] {
        let changes = json!({ "method": method, "fluid": { "cohesion": 5, "surfaceTension": 1 } });
        let mut sim = pool(dimension, json!([]), &changes);
        // A pull with no resistance to it draws particles on to one spot.
        set(
            &mut sim,
            json!({ "fluid": { "soundSpeed": 0.01, "cohesion": 0, "surfaceTension": 0 }, "gravity": [-50, -50, -50], "solver": { "state": "linear" } }),
        );
        sim.advance(0.5).unwrap();
        assert!(sim.stats().energy.total.is_finite());
        sim.erase(Eraser { position: [0.0; 3], radius: 9.0, axis: [0.0; 3] }).unwrap();
        set(&mut sim, json!({ "fluid": { "soundSpeed": 25, "cohesion": 5, "surfaceTension": 1 } }));
        sim.step(5).unwrap();
        assert_eq!((sim.count(), sim.stats().rms_speed, sim.sample(&[0.1, 0.1]).fill), (0, 0.0, 0.0));
        let dx = sim.scene().spacing;
        sim.pour(
            serde_json::from_value(
                json!({ "box": { "min": vec![2.0 * dx; dimension], "max": vec![3.0 * dx; dimension] } }),
            )
            .unwrap(),
        )
        .unwrap();
        sim.advance(0.3).unwrap();
        assert_eq!(sim.count(), 1);
        assert!(distance(positions(&sim)[0], [0.0; 3]) < 1.0);
    }
}

#[test]
fn too_long_a_step_is_stopped_and_reported() {
    let mut sim = pool(2, json!([]), &json!({ "solver": { "stepScale": 3 } }));
    let error = sim.advance(2.0).unwrap_err();
    assert_eq!(sim.step(1), Err(error));
}

fn extreme_change() -> impl Strategy<Value = Value> {
    let fluid = |key: &str, values: [f64; 2]| values.map(|value| json!({ "fluid": { key: value } }));
    let others = [
        json!({ "support": 2 }),
        json!({ "support": 4 }),
        json!({ "gravity": [0, 0, 0] }),
        json!({ "gravity": [15, -25, 0] }),
    ];
    let fluids = [
        ("density", [300.0, 14000.0]),
        ("soundSpeed", [4.0, 80.0]),
        ("viscosity", [0.0, 0.5]),
        ("cohesion", [0.0, 300.0]),
        ("surfaceTension", [0.0, 50.0]),
    ];
    select(fluids.into_iter().flat_map(|(key, values)| fluid(key, values)).chain(others).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn parameters_can_jump_between_extremes(dimension in 2..=3usize, method in select(vec!["modern", "textbook"]), changes in vec(extreme_change(), 8)) {
        let mut sim = pool(dimension, json!([]), &json!({ "method": method }));
        for change in changes {
            set(&mut sim, change);
            prop_assert!(sim.step(40).is_ok());
            assert_in_tank(&sim);
            prop_assert!(sim.stats().rms_speed < 80.0);
        }
    }
}

#[test]
fn poured_particles_each_keep_their_own_number() {
    for method in ["modern", "textbook"] {
        let mut sim = pool(2, json!([]), &json!({ "method": method, "solver": { "alpha": 0.2 } }));
        for x in [0.1, 0.3, 0.5, 0.7, 0.2, 0.6] {
            sim.step(7).unwrap();
            let drop = json!({ "ball": { "center": [x, 0.55], "radius": 0.04 } });
            assert!(sim.pour(serde_json::from_value(drop).unwrap()).unwrap() > 0);
        }
        sim.step(7).unwrap();
        let mut ids = sim.ids().to_vec();
        ids.sort_unstable();
        assert!(ids.into_iter().eq(0..sim.count() as u32));
    }
}
