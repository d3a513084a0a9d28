//! The GPU engine against the CPU's, and against the validation marks.
//!
//! These need an adapter, so plain `cargo test` leaves them out. `npm test -- gpu` runs them.

use crate::{VISCOSITIES, assert_in_tank, start, vectors};
use meniscus::gpu::{Gpu, GpuEngine, Stopped};
use meniscus::validation::{Trial, case};
use meniscus::{Eraser, Field, Scene, Simulation, Stir};
use serde_json::{Value, json};
use std::sync::LazyLock;

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open().unwrap());

fn step(engine: &mut GpuEngine, sim: &mut Simulation, steps: u64) {
    let before = engine.steps();
    engine.run(sim, f64::INFINITY, steps).unwrap();
    assert_eq!(engine.steps() - before, steps, "the CPU took some");
}

/// Fluid thrown into a corner, past an obstacle of each shape and surface.
fn surge(dimension: usize, changes: &Value) -> Simulation {
    let scene = json!({
        "tank": [0.8, 0.6, 0.4], "spacing": if dimension == 2 { 0.025 } else { 0.05 },
        "fluid": { "viscosity": 0.002 },
        "bodies": [{ "box": { "min": [0, 0, 0], "max": [0.5, 0.4, 0.4] }, "velocity": [1, -0.5, 0.3], "shear": 2 }],
        "obstacles": [
            { "ball": { "center": [0.55, 0.3, 0.2], "radius": 0.08 } },
            { "box": { "min": [0.55, 0, 0], "max": [0.7, 0.1, 0.25] }, "surface": "no-slip" }
        ]
    });
    start(dimension, scene, changes)
}

/// The largest difference between the same particle's vectors in two runs, over the largest vector.
fn mismatch(runs: [&Simulation; 2], fields: [Field; 3]) -> f64 {
    let [cpu, gpu] = runs.map(|sim| {
        let mut by_id: Vec<_> = sim.ids().iter().copied().zip(vectors(sim, fields)).collect();
        by_id.sort_by_key(|(id, _)| *id);
        by_id
    });
    assert!(cpu.iter().map(|(id, _)| id).eq(gpu.iter().map(|(id, _)| id)), "the particles differ");
    let largest = |lengths: Vec<f64>| lengths.into_iter().max_by(f64::total_cmp).unwrap();
    largest(cpu.iter().zip(&gpu).map(|(a, b)| crate::distance(a.1, b.1)).collect())
        / largest(cpu.iter().map(|(_, vector)| crate::distance(*vector, [0.0; 3])).collect())
}

/// Two copies develop alike on the CPU. Then each takes one step, on its own engine.
fn assert_one_step_matches(what: &str, develop: impl Fn() -> Simulation) {
    let [mut cpu, mut gpu] = [develop(), develop()];
    cpu.step(1).unwrap();
    step(&mut GpuEngine::new(&GPU), &mut gpu, 1);
    let fields = [
        ("density", [Field::Density; 3]),
        ("acceleration", [Field::Ax, Field::Ay, Field::Az]),
        ("velocity", [Field::Vx, Field::Vy, Field::Vz]),
        ("position", [Field::X, Field::Y, Field::Z]),
    ];
    for (name, fields) in fields {
        let error = mismatch([&cpu, &gpu], fields);
        println!("{error:.1e} {name}, {what}");
        assert!(error < 1e-4, "{what}: the {name} is off by {error:.1e}");
    }
    let (cpu, gpu) = (cpu.stats(), gpu.stats());
    for (name, a, b) in
        [("time", cpu.time, gpu.time), ("step", cpu.step, gpu.step), ("neighbours", cpu.neighbours, gpu.neighbours)]
    {
        assert!((a / b - 1.0).abs() < 1e-3, "{what}: the {name} is {b}, not {a}");
    }
}

fn assert_surges_match(dimension: usize, all_changes: impl IntoIterator<Item = Value>) {
    for changes in all_changes {
        assert_one_step_matches(&format!("{dimension}D {changes}"), || {
            let mut sim = surge(dimension, &changes);
            sim.advance(0.08).unwrap();
            sim
        });
    }
}

/// Every value of every switch is in one of these mixes.
fn mixes() -> impl Iterator<Item = Value> {
    let kernels = ["poly6", "spiky", "cubic", "wendland"];
    (0..4).map(move |k| {
        json!({ "solver": {
            "density": (["summed", "continuity"][k % 2]),
            "densityKernel": kernels[k],
            "gradientKernel": kernels[(k + 1) % 4],
            "state": (["linear", "tait"][k / 2]),
            "clamp": k != 1,
            "pressure": (["symmetric", "sum", "average", "one-sided"][k]),
            "viscosity": VISCOSITIES[k],
            "integrator": (["leapfrog", "euler"][k / 2]),
            "beta": 1
        } })
    })
}

#[test]
#[ignore = "needs a GPU adapter"]
fn one_step_matches_the_cpu_for_every_switch() {
    for dimension in [2, 3] {
        let forces = json!({ "fluid": { "cohesion": 20, "surfaceTension": 5 } });
        assert_surges_match(dimension, mixes().chain([json!({ "method": "textbook" }), forces]));
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn one_step_matches_the_cpu_for_every_wall() {
    for dimension in [2, 3] {
        let walls = ["free-slip", "no-slip", "open"].map(|walls| json!({ "walls": walls }));
        let others = [
            json!({ "walls": ["periodic", "no-slip", "periodic"], "obstacles": [] }),
            json!({ "gravity": [4, -9, 2], "support": 2 }),
            // So large a tank folds the grid.
            json!({ "tank": [90, 80, 70] }),
        ];
        let flat = |mut changes: Value| {
            crate::flatten(dimension, &mut changes);
            changes
        };
        assert_surges_match(dimension, walls.into_iter().chain(others.map(flat)));
    }
}

fn paddle() -> Option<Stir> {
    Some(Stir {
        position: [0.2, 0.15, 0.2],
        velocity: [-3.0, -2.0, 1.0],
        radius: 0.2,
        grip: 300.0,
        push: 1.0,
        axis: [0.0, 0.0, 1.0],
    })
}

#[test]
#[ignore = "needs a GPU adapter"]
fn stirring_matches_the_cpu() {
    for dimension in [2, 3] {
        assert_one_step_matches("stirred", || {
            let mut sim = surge(dimension, &json!({}));
            sim.stir(paddle()).unwrap();
            sim.advance(0.08).unwrap();
            sim
        });
    }
}

/// Lone particles have no pressure, so only the last resorts can turn them back.
#[test]
#[ignore = "needs a GPU adapter"]
fn spray_bounces_and_wraps_as_on_the_cpu() {
    let drop =
        |x: f64, y: f64, v: [f64; 2]| json!({ "box": { "min": [x, y], "max": [x + 0.02, y + 0.02] }, "velocity": v });
    let scene = json!({
        "tank": [1, 1], "spacing": 0.02, "gravity": [0, 0], "method": "textbook", "fluid": { "viscosity": 0 },
        "walls": ["periodic", "free-slip"], "obstacles": [{ "ball": { "center": [0.5, 0.5], "radius": 0.025 } }],
        "bodies": [drop(0.2, 0.1, [0.0, -2.0]), drop(0.7, 0.9, [0.1, 2.0]), drop(0.9, 0.3, [2.0, 0.0]), drop(0.1, 0.7, [-2.0, 0.0]), drop(0.4, 0.495, [2.0, 0.0])]
    });
    let [mut cpu, mut gpu] = [(); 2].map(|()| start(2, scene.clone(), &json!({})));
    cpu.step(60).unwrap();
    step(&mut GpuEngine::new(&GPU), &mut gpu, 60);
    assert!(cpu.time() > 0.08, "they have had time to get there");
    assert!(mismatch([&cpu, &gpu], [Field::X, Field::Y, Field::Z]) < 1e-4);
    assert!(mismatch([&cpu, &gpu], [Field::Vx, Field::Vy, Field::Vz]) < 1e-3);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn edits_and_instruments_work_between_batches() {
    let [mut cpu, mut gpu] = [(); 2].map(|()| surge(2, &json!({})));
    let mut engine = GpuEngine::new(&GPU);
    let obstacles = json!([{ "ball": { "center": [0.54, 0.3], "radius": 0.08 } }]);
    let edits: [&dyn Fn(&mut Simulation); 6] = [
        &|_| {},
        &|sim| sim.set(&json!({ "gravity": [3, -5], "fluid": { "viscosity": 0.01 } })).unwrap(),
        &|sim| assert!(sim.erase(Eraser { position: [0.2, 0.2, 0.0], radius: 0.06, axis: [0.0; 3] }).unwrap() > 0),
        &|sim| sim.set(&json!({ "obstacles": [{ "ball": { "center": [0.55, 0.3], "radius": 0.08 } }] })).unwrap(),
        &|sim| sim.set(&json!({ "obstacles": obstacles })).unwrap(),
        &|sim| sim.set(&json!({ "fluid": { "surfaceTension": 2 } })).unwrap(),
    ];
    for edit in edits {
        edit(&mut cpu);
        cpu.step(20).unwrap();
        // A batch that is away when the run is edited is dropped, and the edit is kept.
        engine.send(&mut gpu, f64::INFINITY, 5).unwrap();
        edit(&mut gpu);
        engine.run(&mut gpu, f64::INFINITY, 20).unwrap();
        assert_eq!(gpu.stats().steps, cpu.stats().steps);
        assert!(mismatch([&cpu, &gpu], [Field::X, Field::Y, Field::Z]) < 1e-3);
    }
    assert!(
        (80..120).contains(&engine.steps()),
        "the CPU takes the steps only while the ball moves: {}",
        engine.steps()
    );
    let [on_cpu, on_gpu] = [&cpu, &gpu].map(|sim| sim.sample(&[0.2, 0.05]));
    assert!((on_gpu.density / on_cpu.density - 1.0).abs() < 1e-3);
    let colour = |sim: &Simulation| sim.surface().iter().map(|point| point.colour).sum::<f64>();
    assert!((colour(&gpu) / colour(&cpu) - 1.0).abs() < 1e-3);
    // The inspector's terms add up to what the GPU found.
    for (index, a) in vectors(&gpu, [Field::Ax, Field::Ay, Field::Az]).into_iter().enumerate().step_by(7) {
        let parts = gpu.neighbours_of(index);
        let terms =
            parts.iter().flat_map(|j| [j.pressure_acceleration, j.viscous_acceleration, j.cohesion_acceleration]);
        let sum = terms.fold([3.0, -5.0, 0.0], |sum, term| [0, 1, 2].map(|axis| sum[axis] + term[axis]));
        assert!(crate::distance(sum, a) < 0.02, "{sum:?} is not {a:?}");
    }
    gpu.step(5).unwrap();
    assert_in_tank(&gpu);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_run_stops_at_its_time_or_when_it_blows_up() {
    let (mut sim, mut engine) = (surge(2, &json!({})), GpuEngine::new(&GPU));
    engine.run(&mut sim, 0.05, u64::MAX).unwrap();
    assert!((0.05..0.05 + 1.2 * sim.time_step()).contains(&sim.time()), "{}", sim.time());
    sim.set(&json!({ "solver": { "stepScale": 4 } })).unwrap();
    assert!(matches!(engine.run(&mut sim, 5.0, u64::MAX), Err(Stopped::Unstable(_))));
    assert!(matches!(engine.run(&mut sim, 5.0, u64::MAX), Err(Stopped::Unstable(_))));

    let one = json!([{ "box": { "min": [0.2, 0.2], "max": [0.225, 0.225] } }]);
    for bodies in [json!([]), one] {
        let mut sim = surge(2, &json!({ "bodies": bodies, "obstacles": [] }));
        step(&mut GpuEngine::new(&GPU), &mut sim, 10);
        assert_eq!(sim.stats().steps, 10.0);
        assert_in_tank(&sim);
    }
}

fn assert_meets_marks(name: &str, changes: Value) {
    let mut sim = Simulation::new(Scene::preset(name).unwrap().with(&changes).unwrap()).unwrap();
    let (mut trial, mut engine) = (Trial::new(case(name).unwrap(), &sim), GpuEngine::new(&GPU));
    trial.run_by(&mut sim, f64::INFINITY, |sim, end, most| engine.run(sim, end, most)).unwrap();
    assert_eq!(engine.steps() as f64, sim.stats().steps);
    for score in trial.verdict(&sim).scores {
        println!("{name}: {score:?}");
        assert!(score.meets_mark(), "{name}: {score:?}");
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_small_still_tank_meets_its_marks() {
    let bodies = json!([{ "box": { "min": [0, 0], "max": [0.32, 1] } }]);
    assert_meets_marks("validation-still-tank", json!({ "tank": [0.32, 1.2], "spacing": 0.04, "bodies": bodies }));
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_coarse_dam_break_meets_its_mark() {
    assert_meets_marks("validation-dam-break", json!({ "spacing": 0.0028575 }));
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_coarse_spinning_drop_meets_its_mark() {
    assert_meets_marks("validation-spin", json!({ "spacing": 0.05 }));
}
