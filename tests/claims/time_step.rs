use crate::{assert_within, run, start};
use meniscus::physics::time_step::Bound;
use serde_json::json;

#[test]
fn sound_binds_the_runny_fluid_and_viscosity_the_thick_one_which_costs_more() {
    let [mut runny, mut thick] =
        [json!({ "fluid": { "viscosity": 0.003 } }), json!({})].map(|v| start("time-step", 990, v));
    for _ in 0..10 {
        for (sim, bound) in [(&mut runny, Bound::Acoustic), (&mut thick, Bound::Viscous)] {
            sim.advance(0.06).unwrap();
            let stats = sim.stats();
            assert_eq!(stats.bound, bound);
            assert_eq!(stats.step, stats.bounds.least().0);
            assert!(stats.bounds.acoustic < stats.support_radius / (stats.sound_speed + stats.max_speed));
        }
    }
    assert!(thick.stats().steps > 1.5 * runny.stats().steps);
    assert!(thick.stats().rms_speed < runny.stats().rms_speed);

    thick.set(&json!({ "fluid": { "viscosity": 0.01 } })).unwrap();
    assert_eq!(thick.stats().bound, Bound::Acoustic);
}

/// The change in total energy, in percent, ten times a second.
fn drift(integrator: &str, step_scale: f64) -> Vec<f64> {
    let mut sim =
        start("time-step-energy", 314, json!({ "solver": { "integrator": integrator, "stepScale": step_scale } }));
    let first = sim.stats().energy.total;
    let read = |_| {
        sim.advance(0.1).unwrap();
        100.0 * (sim.stats().energy.total / first - 1.0)
    };
    let drift = (0..18).map(read).collect();
    assert!(sim.stats().rms_speed > 1.0, "the splash has settled");
    drift
}

#[test]
fn euler_loses_energy_and_then_gains_it_and_four_times_the_steps_leave_it_behind_leapfrog() {
    let [euler, fine_euler, leapfrog] =
        [("euler", 0.5), ("euler", 0.125), ("leapfrog", 0.5)].map(|(rule, scale)| drift(rule, scale));
    assert_within(euler[2], -1.5, -0.3);
    assert!(0.3 < euler[7] && euler[7] < euler[12] && euler[12] < euler[17], "{euler:?}");
    assert_within(fine_euler[17], leapfrog[17].abs(), 0.5 * euler[17]);
    for change in leapfrog {
        assert_within(change / euler[17], -0.25, 0.25);
    }
}

#[test]
fn three_times_the_step_blows_a_calm_tank_up_within_a_few_steps() {
    assert_within(run("time-step-limit", 264, json!({}), 1.5).stats().max_speed, 0.0, 2.0);

    let mut sim = run("time-step-limit", 264, json!({}), 0.35);
    sim.set(&json!({ "solver": { "stepScale": 3 } })).unwrap();
    assert!(sim.step(25).is_err());
}
