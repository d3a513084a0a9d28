//! What the story's prose says about its figures, checked on those scenes. One module for each chapter.

mod density;
mod drops;
mod gpu;
mod intro;
mod kernels;
mod lagrangian;
mod neighbours;
mod pressure;
mod stiffness;
mod surface_tension;
mod three_d;
mod time_step;
mod validation;
mod viscosity;
mod zero_g;

use meniscus::{Field, Scene, Simulation};
use serde_json::Value;

/// A preset as the page starts it: with these changes, at the spacing that gives about `count` particles.
fn start(name: &str, count: usize, changes: Value) -> Simulation {
    let mut scene = Scene::preset(name).unwrap().with(&changes).unwrap();
    scene.spacing = scene.spacing_for(count);
    Simulation::new(scene).unwrap()
}

/// The same, run to `time`.
fn run(name: &str, count: usize, changes: Value, time: f64) -> Simulation {
    let mut sim = start(name, count, changes);
    sim.advance(time).unwrap();
    sim
}

/// The mean of a field over the particles whose (x, y) pass a test.
fn mean_where(sim: &Simulation, field: Field, wanted: impl Fn(f32, f32) -> bool) -> f64 {
    let (x, y) = (sim.field(Field::X), sim.field(Field::Y));
    let values: Vec<_> = (0..sim.count()).filter(|&i| wanted(x[i], y[i])).map(|i| sim.field(field)[i]).collect();
    assert!(!values.is_empty(), "no particle is there");
    values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64
}

fn highest(sim: &Simulation, field: Field) -> f64 {
    sim.field(field).iter().copied().fold(f32::MIN, f32::max).into()
}

#[track_caller]
fn assert_within(value: f64, low: f64, high: f64) {
    assert!((low..=high).contains(&value), "{value} is not from {low} to {high}");
}
