use crate::{assert_within, run, start};
use meniscus::{Field, Simulation};
use serde_json::{Value, json};

const RADIUS: f64 = 0.3;

fn spin(sim: &Simulation) -> f64 {
    sim.stats().angular_momentum[2]
}

/// The share of its angular momentum that a scene keeps.
fn kept(name: &str, count: usize, changes: Value, seconds: f64) -> f64 {
    let mut sim = start(name, count, changes);
    let before = spin(&sim);
    sim.advance(seconds).unwrap();
    spin(&sim) / before
}

/// The rate at which Müller's viscosity takes a drop's spin in its first second, in units of ν/R².
fn brake(name: &str, count: usize, viscosity: f64) -> f64 {
    let changes = json!({ "fluid": { "viscosity": viscosity }, "solver": { "viscosity": "laplacian" } });
    -kept(name, count, changes, 1.0).ln() * RADIUS * RADIUS / viscosity
}

/// The share of the particles in the largest piece that hangs together.
fn largest_piece(sim: &Simulation) -> f64 {
    let mut reached = vec![false; sim.count()];
    let pieces = (0..sim.count()).map(|first| {
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                size += 1;
                waiting.extend(sim.neighbours_of(index).iter().filter_map(|neighbour| neighbour.index));
            }
        }
        size
    });
    f64::from(pieces.max().unwrap()) / sim.count() as f64
}

/// The narrowest gap between the fluid and a wall, in spacings.
fn clearance(sim: &Simulation) -> f64 {
    let axes = [Field::X, Field::Y, Field::Z].into_iter().zip(&sim.scene().tank);
    let gaps =
        axes.flat_map(|(axis, side)| sim.field(axis).iter().map(move |&x| f64::from(x).min(side - f64::from(x))));
    gaps.fold(f64::MAX, f64::min) / sim.scene().spacing
}

#[test]
fn monaghans_viscosity_does_not_slow_a_drop_however_thick() {
    for viscosity in [0.0025, 0.01] {
        assert_within(kept("drops", 700, json!({ "fluid": { "viscosity": viscosity } }), 3.0), 0.999, 1.001);
    }
    assert_within(kept("drops-spin-3d", 1000, json!({}), 3.0), 0.999, 1.001);
}

#[test]
fn mullers_brakes_a_disc_at_about_four_nu_over_r_squared_so_twice_the_viscosity_brakes_twice_as_hard() {
    let rates = [0.0025, 0.005, 0.01].map(|viscosity| brake("drops", 700, viscosity));
    rates.iter().for_each(|&rate| assert_within(rate, 3.3, 4.1));
    assert_within(rates[2] / rates[1], 0.95, 1.05);
}

#[test]
fn mullers_drop_has_almost_stopped_when_the_scene_replays() {
    assert!(kept("drops", 700, json!({ "solver": { "viscosity": "laplacian" } }), 12.0) < 0.15);
}

#[test]
fn a_coarse_ball_brakes_more_gently_than_five_nu_over_r_squared() {
    let [coarse, fine] = [1000, 3000].map(|count| brake("drops-spin-3d", count, 0.005));
    assert!(3.0 < coarse && coarse < fine && fine < 5.0, "{coarse}, {fine}");
    assert!(RADIUS / start("drops-spin-3d", 3000, json!({})).scene().spacing < 10.0);
}

#[test]
fn drops_that_meet_off_centre_merge_and_keep_their_angular_momentum() {
    let mut sim = start("drops-collide", 1000, json!({}));
    let before = spin(&sim);
    assert!(before.abs() > 10.0);
    assert_within(largest_piece(&sim), 0.49, 0.51);
    sim.advance(7.0).unwrap();
    assert_eq!(largest_piece(&sim), 1.0);
    assert_within(spin(&sim) / before, 0.999, 1.001);
}

#[test]
fn with_weak_cohesion_flat_drops_run_into_the_walls_on_an_unbroken_thread() {
    let mut sim = run("drops-collide", 1000, json!({ "fluid": { "cohesion": 5 } }), 1.0);
    while clearance(&sim) > 1.0 {
        assert!(sim.time() < 3.0, "no drop has reached a wall");
        sim.advance(0.05).unwrap();
    }
    sim.advance(0.3).unwrap();
    assert!(largest_piece(&sim) > 0.95);
}

#[test]
fn a_round_thread_snaps_unless_cohesion_is_strong() {
    let mut weak = run("drops-collide-3d", 2000, json!({}), 2.0);
    assert!(largest_piece(&weak) > 0.99);
    weak.advance(3.0).unwrap();
    assert_within(largest_piece(&weak), 0.4, 0.6);

    let mut strong = start("drops-collide-3d", 2000, json!({ "fluid": { "cohesion": 80 } }));
    let before = spin(&strong);
    strong.advance(5.0).unwrap();
    assert!(largest_piece(&strong) > 0.99);
    assert_within(spin(&strong) / before, 0.9, 1.01);
}
