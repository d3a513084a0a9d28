use crate::{assert_within, run};
use serde_json::json;

#[test]
fn a_particle_is_jostled_by_only_the_few_around_it() {
    assert_within(run("intro", 1500, json!({}), 0.4).stats().neighbours, 15.0, 32.0);
}

#[test]
fn the_water_keeps_calm_on_far_less_friction_than_the_textbook_needs() {
    let [modern, textbook] = ["intro", "viscosity-calm"].map(|name| run(name, 1300, json!({}), 0.0).stats());
    assert!(modern.effective_viscosity < textbook.effective_viscosity / 5.0);
}
