//! The book's test vectors, held to the solver's own equations in `f64`.

use meniscus::math::Vector;
use meniscus::physics::kernel::{self, Kernel};
use meniscus::physics::{Pair, Particle, Switches, viscosity};
use serde_json::Value;

fn read(name: &str) -> Value {
    let path = format!("{}/book/vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
fn assert_close(ours: f64, wanted: &Value, what: &str) {
    assert!((ours - number(wanted)).abs() <= 1e-9 * ours.abs().max(1.0), "{what} is {ours}, not {wanted}");
}

fn check<const D: usize>(name: &str, switches: Switches) {
    let file = read(name);
    let [h, m, rest, c, nu, eta] =
        ["h", "mass", "restDensity", "soundSpeed", "viscosity", "eta"].map(|key| number(&file[key]));
    let vector = |value: &Value| Vector::<f64, D>::from_fn(|axis| number(&value[axis]));
    let given = file["particles"].as_array().unwrap();
    let particles: Vec<_> = (given.iter().zip(file["expected"].as_array().unwrap()))
        .map(|(particle, expected)| {
            let position = vector(&particle["position"]);
            let distances = given.iter().map(|other| (position - vector(&other["position"])).length());
            let density: f64 = distances.clone().map(|r| m * switches.density_kernel.value(D, h, r)).sum();
            let pressure = switches.state.pressure(density / rest, rest * c * c).max(0.0);
            assert_eq!(distances.filter(|&r| r < h).count() - 1, expected["neighbours"], "{name}: neighbours");
            assert_close(density, &expected["density"], name);
            assert_close(pressure, &expected["pressure"], name);
            let velocity = vector(&particle["velocity"]);
            Particle { position, velocity, pressure, inverse_density: 1.0 / density, excess_density: 0.0 }
        })
        .collect();
    assert_eq!(particles.len(), given.len());

    for (index, i) in particles.iter().enumerate() {
        let (mut pushed, mut dragged) = (Vector::zero(), Vector::zero());
        for j in &particles {
            let (pair, kernel) = (Pair::new(i.position, j.position, 1.0 / (h * h)), switches.gradient_kernel);
            let push = pair.offset * (m * kernel.slope_normalisation(D, h) * kernel.slope(pair.q, pair.q_squared));
            pushed += push * switches.pressure.between(i, j);
            dragged += if switches == Switches::MODERN {
                push * viscosity::central(i, j, viscosity::closing_rate(i, j, &pair, eta * eta), (D + 2) as f64 * nu)
            } else {
                viscosity::laplacian(i, j, &pair, 0.5 * nu * m * kernel::laplacian_normalisation(D, h))
            };
        }
        for axis in 0..D {
            assert_close(pushed[axis], &file["expected"][index]["pressureAcceleration"][axis], name);
            assert_close(dragged[axis], &file["expected"][index]["viscousAcceleration"][axis], name);
        }
    }
}

#[test]
fn the_particles_vectors_follow_from_the_solvers_equations() {
    check::<2>("pair-2d", Switches::TEXTBOOK);
    check::<2>("textbook-2d", Switches::TEXTBOOK);
    check::<3>("textbook-3d", Switches::TEXTBOOK);
    check::<2>("modern-2d", Switches::MODERN);
    check::<3>("modern-3d", Switches::MODERN);
}

#[test]
fn the_kernels_vector_follows_from_the_solvers_kernels() {
    let file = read("kernels");
    let rows = file["values"].as_array().unwrap();
    assert_eq!(rows.len(), 32);
    for row in rows {
        let kernel: Kernel = serde_json::from_value(row["kernel"].clone()).unwrap();
        let (dimension, h, r) = (number(&row["dimension"]) as usize, number(&file["h"]), number(&row["r"]));
        assert_close(kernel.value(dimension, h, r), &row["W"], &row.to_string());
        assert_close(kernel.derivative(dimension, h, r), &row["dW"], &row.to_string());
    }
}
