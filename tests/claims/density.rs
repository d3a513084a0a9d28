use crate::{assert_within, run, start};
use meniscus::{Field, Simulation};
use serde_json::json;

const COUNT: usize = 630;

/// The id of the particle that the view marks at this starting point.
fn mark(sim: &Simulation, [x, y]: [f32; 2]) -> u32 {
    let miss = |i: &usize| (sim.field(Field::X)[*i] - x).hypot(sim.field(Field::Y)[*i] - y);
    sim.ids()[(0..sim.count()).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap()]
}

/// Its density, ten times a second until the scene replays.
fn history(scene: &str, point: [f32; 2], tenths: usize) -> Vec<f64> {
    let mut sim = start(scene, COUNT, json!({}));
    let id = mark(&sim, point);
    let sample = |_| {
        sim.advance(0.1).unwrap();
        f64::from(sim.field(Field::Density)[sim.ids().iter().position(|&other| other == id).unwrap()])
    };
    (0..tenths).map(sample).collect()
}

#[test]
fn the_terms_add_up_to_the_density_and_include_the_particle_itself() {
    let sim = run("density", COUNT, json!({}), 1.0);
    for (index, &density) in sim.field(Field::Density).iter().enumerate() {
        let terms = sim.neighbours_of(index);
        assert!(terms.iter().any(|term| term.index == Some(index) && term.weight == 1.0));
        assert_within(terms.iter().map(|term| term.density).sum::<f64>() - f64::from(density), -0.01, 0.01);
    }
}

#[test]
fn the_followed_particle_stays_within_a_few_percent_of_the_rest_density() {
    for density in history("density", [0.55, 0.35], 60) {
        assert_within(density, 960.0, 1040.0);
    }
}

#[test]
fn the_particle_at_the_surface_reads_about_a_quarter_too_low() {
    for density in history("density-surface", [0.62, 0.72], 12) {
        assert_within(density, 700.0, 800.0);
    }
}

#[test]
fn twice_the_radius_holds_four_times_the_terms() {
    let terms = |support: f64| run("density", COUNT, json!({ "support": support }), 1.0).stats().neighbours + 1.0;
    assert_within(terms(4.0) / terms(2.0), 3.5, 4.5);
}
