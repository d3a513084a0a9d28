//! Just past its limit, a step rattles the particles without blowing up. The automatic step must not.

use crate::{VISCOSITIES, start};
use meniscus::Field;
use serde_json::{Value, json};

/// The largest upward or downward acceleration over a run, in g.
fn worst_jolt(dimension: usize, width: f64, changes: &Value) -> f64 {
    let scene = json!({
        "tank": [0.6, 0.8, 0.2], "spacing": if dimension == 2 { 0.025 } else { 0.05 }, "walls": "no-slip",
        "fluid": { "soundSpeed": 25 }, "bodies": [{ "box": { "min": [0, 0, 0], "max": [width, 0.7, 0.2] } }]
    });
    let mut sim = start(dimension, scene, changes);
    let jolts = (0..8).map(|_| {
        sim.step(100).unwrap();
        sim.field(Field::Ay).iter().fold(0.0, |worst: f64, a| worst.max(a.abs().into()))
    });
    jolts.fold(0.0, f64::max) / 9.81
}

#[test]
fn thick_fluids_slump_smoothly() {
    for (dimension, support, nu) in [(2, 2, 0.15), (2, 3, 0.15), (2, 3, 0.5), (3, 2, 0.3), (3, 3, 1.0)] {
        for form in VISCOSITIES {
            let changes = json!({ "support": support, "fluid": { "viscosity": nu }, "solver": { "viscosity": form } });
            let jolt = worst_jolt(dimension, 0.3, &changes);
            assert!(jolt < 30.0, "{jolt} g in {dimension}D with {changes}");
        }
    }
}

#[test]
fn still_water_stays_still_however_it_is_damped() {
    for dimension in [2, 3] {
        for (delta, alpha) in [(0.0, 0.02), (0.1, 0.02), (0.2, 0.02), (0.1, 0.2), (0.2, 0.5), (0.1, 1.0)] {
            let jolt = worst_jolt(dimension, 0.6, &json!({ "solver": { "delta": delta, "alpha": alpha } }));
            assert!(jolt < 3.0, "{jolt} g in {dimension}D with δ = {delta} and α = {alpha}");
        }
    }
}
