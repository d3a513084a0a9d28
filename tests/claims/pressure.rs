use crate::{assert_within, highest, mean_where, run, start};
use meniscus::{Field, Simulation};
use serde_json::json;

const COUNT: usize = 1200;

#[test]
fn pressure_grows_with_depth_and_flares_where_the_wave_hits() {
    let sim = run("pressure", COUNT, json!({}), 0.5);
    let layer = |low: f32| mean_where(&sim, Field::Pressure, |x, y| x < 0.6 && (low..low + 0.12).contains(&y));
    assert!(layer(0.0) > layer(0.15) && layer(0.15) > layer(0.3));
    assert!(mean_where(&sim, Field::Pressure, |x, y| x > 1.45 && y < 0.12) > 1.5 * layer(0.0));
}

#[test]
fn a_tiny_error_in_density_is_a_large_one_in_pressure() {
    let sim = run("pressure", COUNT, json!({}), 0.4);
    let scatter = |field| {
        let mean = mean_where(&sim, field, |x, y| x < 0.6 && y < 0.1);
        let deep = (0..sim.count()).filter(|&i| sim.field(Field::X)[i] < 0.6 && sim.field(Field::Y)[i] < 0.1);
        deep.map(|i| (f64::from(sim.field(field)[i]) / mean - 1.0).abs()).fold(0.0, f64::max)
    };
    assert!(scatter(Field::Density) < 0.02 && scatter(Field::Pressure) > 0.2);
}

#[test]
fn the_softest_setting_squashes_like_jelly() {
    let squeeze =
        |c: f64| run("pressure", COUNT, json!({ "fluid": { "soundSpeed": c } }), 0.55).stats().density_error.worst;
    assert!(squeeze(20.0) < 0.07 && squeeze(5.0) > 0.25);
}

#[test]
fn without_the_clamp_the_surface_sucks_far_harder_than_the_water_weighs_and_pressure_is_noise() {
    let mut sim = start("pressure", COUNT, json!({ "solver": { "clamp": false } }));
    let suction = -sim.field(Field::Pressure).iter().copied().fold(0.0, f32::min);
    assert!(suction > 5.0 * 1000.0 * 9.81 * highest(&sim, Field::Y) as f32);
    let _ = sim.advance(0.3);
    let roughness = |sim: &Simulation| sim.field(Field::Pressure).windows(2).map(|p| (p[1] - p[0]).abs()).sum::<f32>();
    assert!(roughness(&sim) > 5.0 * roughness(&run("pressure", COUNT, json!({}), 0.3)));
}

#[test]
fn only_the_symmetric_push_keeps_momentum_though_the_splash_is_much_the_same() {
    let [(kept, spread), (leaked, other_spread)] = ["symmetric", "one-sided"].map(|form| {
        let mut sim = start("pressure-pairs", 1000, json!({ "solver": { "pressure": form } }));
        let before = sim.stats().momentum[0];
        sim.advance(0.3).unwrap();
        ((sim.stats().momentum[0] / before - 1.0).abs(), sim.stats().rms_speed)
    });
    assert!(kept < 1e-5, "{kept}");
    assert!(leaked > 0.02, "{leaked}");
    assert_within(other_spread / spread, 0.85, 1.15);
}
