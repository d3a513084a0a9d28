//! The solver against exact answers, and against the same equations in 64 bits over all pairs.

mod conservation;
mod convergence;
mod editing;
#[cfg(feature = "gpu")]
mod gpu;
mod kernels;
mod neighbours;
mod reference;
mod resting;
mod stability;
mod threads;
mod walls;

use meniscus::{Field, Scene, Simulation};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1977), failure_persistence: None, ..ProptestConfig::default() }
}

/// Starts a scene that is written in 3D, with z cut off every vector if `dimension` is 2.
fn start(dimension: usize, mut scene: Value, changes: &Value) -> Simulation {
    flatten(dimension, &mut scene);
    Simulation::new(Scene::from_value(scene).unwrap().with(changes).unwrap()).unwrap()
}

fn flatten(dimension: usize, value: &mut Value) {
    match value {
        Value::Array(items) if items.iter().all(|item| !item.is_object()) => items.truncate(dimension),
        Value::Array(items) => items.iter_mut().for_each(|item| flatten(dimension, item)),
        Value::Object(keys) => keys.values_mut().for_each(|item| flatten(dimension, item)),
        _ => {}
    }
}

/// Each particle's vector. In 2D, z is zero.
fn vectors(sim: &Simulation, fields: [Field; 3]) -> Vec<[f64; 3]> {
    (0..sim.count()).map(|i| fields.map(|field| sim.field(field).get(i).map_or(0.0, |&x| x.into()))).collect()
}

fn positions(sim: &Simulation) -> Vec<[f64; 3]> {
    vectors(sim, [Field::X, Field::Y, Field::Z])
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

fn assert_in_tank(sim: &Simulation) {
    let tank = &sim.scene().tank;
    for x in positions(sim) {
        assert!(tank.iter().zip(x).all(|(size, x)| (0.0..=size + 1e-6).contains(&x)), "{x:?} is outside {tank:?}");
    }
}

/// Two drops that collide off centre in open space.
fn collision() -> Value {
    json!({
        "tank": [1, 1, 1], "spacing": 0.04, "gravity": [0, 0, 0], "walls": "open",
        "fluid": { "viscosity": 0.005, "soundSpeed": 15 },
        "bodies": [
            { "ball": { "center": [0.3, 0.45, 0.5], "radius": 0.17 }, "velocity": [1.2, 0.1, 0], "spin": 3 },
            { "box": { "min": [0.48, 0.4, 0.4], "max": [0.72, 0.72, 0.68] }, "velocity": [-0.5, 0, 0.2], "shear": 2 }
        ]
    })
}

/// Any mix of the solver's switches, with one of these pressure and viscosity forms.
fn switches(pressures: &[&'static str], viscosities: &[&'static str]) -> impl Strategy<Value = Value> + use<> {
    let one_of = |names: &[&'static str]| select(names.to_vec());
    let kernel = || one_of(&["poly6", "spiky", "cubic", "wendland"]);
    let forms =
        (one_of(&["summed", "continuity"]), one_of(&["linear", "tait"]), one_of(pressures), one_of(viscosities));
    (forms, kernel(), kernel(), any::<bool>(), one_of(&["euler", "leapfrog"])).prop_map(
        |((density, state, pressure, viscosity), density_kernel, gradient_kernel, clamp, integrator)| {
            json!({
                "density": density, "densityKernel": density_kernel, "gradientKernel": gradient_kernel, "state": state,
                "clamp": clamp, "pressure": pressure, "viscosity": viscosity, "integrator": integrator
            })
        },
    )
}

const VISCOSITIES: [&str; 4] = ["laplacian", "central", "alpha-beta", "morris"];
