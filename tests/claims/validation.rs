//! That each case meets its marks is checked by `meniscus validate`. These are the chapter's other claims.

use crate::{assert_within, run, start};
use meniscus::Simulation;
use meniscus::validation::{CASES, Trial, Verdict, case};
use serde_json::json;

fn still_tank(sim: &Simulation) -> Verdict {
    Trial::new(case("validation-still-tank").unwrap(), sim).verdict(sim)
}

fn error(verdict: &Verdict, index: usize) -> f64 {
    verdict.scores[index].error.unwrap()
}

#[test]
fn the_textbook_scatter_follows_the_trend_with_an_error_over_ten_percent() {
    let sim = run("validation", 1600, json!({}), 2.0);
    let verdict = still_tank(&sim);
    let points = &verdict.comparison.measured;
    let on_the_line = points.iter().filter(|[z, p]| (p / 9810.0 - z).abs() < 0.01).count();
    assert!(on_the_line < sim.count() / 5, "{on_the_line}");
    let [depths, pressures] = [0, 1].map(|k| points.iter().map(|point| point[k]).sum::<f64>());
    assert_within(pressures / (9810.0 * depths), 0.8, 1.2);
    assert_within(error(&verdict, 0), 0.1, 0.3);
}

#[test]
fn with_the_modern_method_the_error_stays_under_one_percent() {
    let mut sim =
        start("validation", 1600, json!({ "method": "modern", "support": null, "solver": { "alpha": null } }));
    for _ in 0..45 {
        sim.advance(0.1).unwrap();
        assert_within(error(&still_tank(&sim), 0), 0.0, 0.01);
    }
}

#[test]
fn the_ellipse_gets_closer_with_more_particles() {
    let ellipse = case("validation-ellipse").unwrap();
    let [few, many] =
        [200, 2000].map(|count| error(&ellipse.run(&mut start(ellipse.scene, count, json!({}))).unwrap(), 0));
    assert!(few > 3.0 * many, "{few}, {many}");
}

#[test]
fn without_the_allowance_the_front_runs_ahead_of_the_experiment() {
    let front = case("validation-dam-break").unwrap();
    assert_within(front.preset().bodies[0].r#box.as_ref().unwrap().max[0], 0.0565, 0.0575);
    let verdict = front.run(&mut start(front.scene, 3200, json!({}))).unwrap();
    // The curve starts at the shift, and the front only advances, so removing the shift puts it ahead.
    assert_eq!(verdict.comparison.measured[0][0], 0.175);
    assert!(error(&verdict, 1) > 2.0 * error(&verdict, 0));
}

#[test]
fn the_calm_tank_has_far_more_viscosity_than_water() {
    assert!(start("validation-violent", 1350, json!({})).stats().effective_viscosity > 100.0 * 1e-6);
}

#[test]
fn the_textbook_switch_blows_no_case_up() {
    for case in &CASES {
        let mut sim =
            start(case.scene, 500, json!({ "method": "textbook", "support": 2.1, "solver": { "alpha": 0.08 } }));
        let mut trial = Trial::new(case, &sim);
        assert!(trial.run_to(&mut sim, 3.0).is_ok(), "{}", case.title);
    }
}
