//! A step allocates nothing, once the solver's buffers have grown to fit the flow.

use meniscus::{Scene, Simulation};
use serde_json::json;

#[test]
fn a_step_allocates_nothing() {
    for file in std::fs::read_dir("tests/determinism/scenes").unwrap() {
        let path = file.unwrap().path();
        let scene = Scene::from_json(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let mut sim = Simulation::new(scene.with(&json!({ "spacing": 2.0 * scene.spacing })).unwrap()).unwrap();
        sim.advance(1.0).unwrap();
        let allocated = allocation_counter::measure(|| sim.step(200).unwrap());
        assert_eq!(allocated.count_total, 0, "{}: {allocated:?}", path.display());
    }
}
