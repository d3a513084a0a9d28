use crate::{assert_within, run, start};
use meniscus::{Field, Simulation};
use serde_json::json;

const CUBE: usize = 3375;

/// Averaged over particles whose block of cells lies inside the fluid: how many others are within
/// h, and what share they are of those in the block.
fn search(sim: &Simulation) -> (f64, f64) {
    let (h, dimension) = (sim.support_radius() as f32, sim.scene().dimension());
    let axes = &[Field::X, Field::Y, Field::Z].map(|field| sim.field(field))[..dimension];
    let body = sim.scene().bodies[0].r#box.as_ref().unwrap();
    let is_deep = |&i: &usize| {
        (0..dimension).all(|k| (body.min[k] as f32 + 2.0 * h..body.max[k] as f32 - 2.0 * h).contains(&axes[k][i]))
    };
    let (mut particles, mut neighbours, mut candidates) = (0, 0, 0);
    for i in (0..sim.count()).filter(is_deep) {
        let in_block = |&j: &usize| axes.iter().all(|x| ((x[j] / h).floor() - (x[i] / h).floor()).abs() <= 1.0);
        particles += 1;
        neighbours += sim.neighbours_of(i).len() - 1;
        candidates += (0..sim.count()).filter(in_block).count() - 1;
    }
    (neighbours as f64 / f64::from(particles), neighbours as f64 / candidates as f64)
}

#[test]
fn a_cube_of_15_a_side_is_3375_particles() {
    assert_eq!(start("three-d", CUBE, json!({})).count(), 15 * 15 * 15);
}

#[test]
fn a_ball_has_three_times_a_discs_neighbours_and_fills_less_of_its_block() {
    let flat = json!({ "tank": [1.08, 0.84], "bodies": [{ "box": { "min": [0, 0.126], "max": [0.54, 0.666] } }] });
    let (in_disc, of_squares) = search(&start("three-d", 30 * 30, flat));
    let (in_ball, of_cubes) = search(&start("three-d", CUBE, json!({})));
    assert_within(in_ball / in_disc, 2.5, 3.5);
    assert_within(of_squares, 0.27, 0.38);
    assert_within(of_cubes, 0.1, 1.0 / 6.0);
}

#[test]
fn half_the_spacing_is_sixteen_times_the_work() {
    let [coarse, fine] = [CUBE, 8 * CUBE].map(|count| start("three-d", count, json!({})));
    assert_within(coarse.scene().spacing / fine.scene().spacing, 1.999, 2.001);
    assert_eq!(fine.count(), 8 * coarse.count());
    assert_within(coarse.time_step() / fine.time_step(), 1.95, 2.05);
}

#[test]
fn as_the_waves_die_down_the_water_stands_as_deep_as_its_volume_says() {
    let sim = run("three-d", CUBE, json!({}), 6.0);
    let (stats, tank) = (sim.stats(), &sim.scene().tank);
    let depth = sim.scene().fluid_volume() / (tank[0] * tank[2]);
    assert_within(2.0 * stats.center_of_mass[1] / depth, 0.97, 1.05);
    assert_within(stats.energy.kinetic / stats.energy.potential, 0.0, 0.05);
}
