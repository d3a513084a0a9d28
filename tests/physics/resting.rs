//! Left alone, the story's scenes settle to a level pool of the right depth.

use crate::{assert_in_tank, positions};
use meniscus::{Scene, Simulation};
use serde_json::json;

fn assert_comes_to_rest(name: &str, count: usize) {
    let scene = Scene::preset(name).unwrap();
    let mut sim = Simulation::new(scene.with(&json!({ "spacing": scene.spacing_for(count) })).unwrap()).unwrap();
    let (spacing, floor) = (sim.scene().spacing, scene.tank.iter().product::<f64>() / scene.tank[1]);
    let depth = sim.stats().mass / 1000.0 / floor;
    // A slosh passes through stillness twice a period, so it must stay slow for longer than that.
    let mut slow_for = 0;
    while slow_for < 20 {
        sim.advance(0.1).unwrap();
        slow_for = if sim.stats().rms_speed < 0.03 * (9.81 * depth).sqrt() { slow_for + 1 } else { 0 };
        assert!(sim.time() < 200.0, "still moving at {} m/s", sim.stats().rms_speed);
    }
    let found = 2.0 * sim.stats().center_of_mass[1];
    assert!((found / depth - 1.0).abs() < 0.03, "{found} m deep, not {depth}");
    assert_in_tank(&sim);
    let highest = positions(&sim).iter().map(|x| x[1]).fold(0.0, f64::max);
    assert!(highest < 1.08 * depth + spacing, "a particle hangs at {highest} m, over a pool of {depth}");
}

macro_rules! scenes {
    ($($name:ident: $count:expr),*) => {$(
        #[test]
        fn $name() {
            assert_comes_to_rest(&stringify!($name).replace('_', "-"), $count);
        }
    )*};
}

scenes!(intro: 1500, lagrangian: 1000, density: 630, pressure: 1200, viscosity: 1000, neighbours: 1100, three_d: 1500);
