use crate::{assert_within, start};
use meniscus::Simulation;
use meniscus::physics::state::State;
use serde_json::{Value, json};

/// The mean density error, a hundred times a second.
fn errors(sim: &mut Simulation, seconds: f64) -> Vec<f64> {
    let read = |_| {
        sim.advance(0.01).unwrap();
        sim.stats().density_error.mean
    };
    (0..(100.0 * seconds) as usize).map(read).collect()
}

/// The mean of those errors, and the simulation afterwards.
fn average(scene: &str, count: usize, changes: Value) -> (f64, Simulation) {
    let mut sim = start(scene, count, changes);
    let errors = errors(&mut sim, 2.0);
    (errors.iter().sum::<f64>() / errors.len() as f64, sim)
}

#[test]
fn in_the_dam_break_a_stiffer_fluid_helps_and_a_shorter_step_does_not() {
    let error = |changes| average("stiffness", 1200, changes).0;
    let soft = error(json!({}));
    assert_within(soft, 0.02, 0.08);
    assert_within(error(json!({ "solver": { "stepScale": 0.5 } })) / soft, 0.9, 1.1);
    assert_within(error(json!({ "fluid": { "soundSpeed": 20 } })) / soft, 0.15, 0.35);
}

#[test]
fn for_twice_the_steps_half_the_step_is_no_help_and_twice_c_quarters_the_error() {
    let race = [json!({}), json!({ "solver": { "stepScale": 0.5 } }), json!({ "fluid": { "soundSpeed": 18 } })];
    let [(soft, soft_sim), (halved, halved_sim), (stiff, stiff_sim)] =
        race.map(|run| average("stiffness-cure", 800, run));
    assert_within(halved / soft, 0.95, 1.05);
    assert_within(stiff / soft, 0.23, 0.27);
    for sim in [&halved_sim, &stiff_sim] {
        assert_within(sim.stats().steps / soft_sim.stats().steps, 1.8, 2.1);
    }
    // The error is gD/c² at the floor, and so half of that on average.
    assert_within(soft / (9.81 / 81.0 / 2.0), 0.9, 1.1);
    // Unsquashed, the water is 1 m deep.
    assert_within(soft_sim.stats().mass / (1000.0 * 0.5), 0.999, 1.001);
    assert_within(2.0 * soft_sim.stats().center_of_mass[1], 0.9, 0.96);
    assert_within(2.0 * stiff_sim.stats().center_of_mass[1], 0.97, 1.0);
}

#[test]
fn sound_ten_times_as_fast_as_the_flow_keeps_the_error_near_one_percent() {
    let fall = (2.0 * 9.81 * 1.1_f64).sqrt();
    let errors = errors(&mut start("stiffness", 1200, json!({ "fluid": { "soundSpeed": 10.0 * fall } })), 1.0);
    assert_within(errors.into_iter().fold(0.0, f64::max), 0.001, 0.012);
}

#[test]
fn the_two_equations_of_state_start_at_the_same_slope() {
    assert_within(State::Tait.pressure(1.0001, 1.0) / State::Linear.pressure(1.0001, 1.0), 1.0, 1.001);
}

#[test]
fn tait_lowers_the_peak_of_a_hard_landing_but_not_in_stiff_water() {
    let peak = |state: &str, c: u32| {
        let mut sim =
            start("stiffness-tait", 1120, json!({ "solver": { "state": state }, "fluid": { "soundSpeed": c } }));
        errors(&mut sim, 0.45).into_iter().fold(0.0, f64::max)
    };
    let [soft, stiff] = [12, 36].map(|c| [peak("linear", c), peak("tait", c)]);
    assert_within(soft[1] / soft[0], 0.6, 0.8);
    assert!(stiff[0] - stiff[1] < 0.2 * (soft[0] - soft[1]), "{soft:?}, {stiff:?}");
    assert!(stiff[0] < 0.5 * soft[1]);
}

#[test]
fn dragging_the_slider_from_end_to_end_blows_nothing_up() {
    for (scene, c, state) in [("stiffness", 10.0, "linear"), ("stiffness-tait", 12.0, "tait")] {
        let mut sim = start(scene, 600, json!({ "solver": { "state": state } }));
        for factor in [0.25, 3.0, 0.25, 3.0] {
            sim.set(&json!({ "fluid": { "soundSpeed": c * factor } })).unwrap();
            sim.advance(0.5).unwrap();
        }
        assert_within(sim.stats().rms_speed, 0.0, 5.0);
    }
}
