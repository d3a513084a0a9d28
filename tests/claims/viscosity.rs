use crate::{assert_within, highest, mean_where, run, start};
use meniscus::Field;
use serde_json::json;

const COUNT: usize = 1000;

#[test]
fn water_leaps_up_the_far_wall_before_honey_gets_there() {
    let water = run("viscosity", COUNT, json!({ "fluid": { "viscosity": 1e-6 } }), 0.7);
    assert!(mean_where(&water, Field::Y, |x, y| x > 1.8 && y > 0.6) > 0.6);
    assert!(highest(&run("viscosity", COUNT, json!({}), 0.7), Field::X) < 1.6);
}

#[test]
fn the_stripes_in_honey_stay_in_order() {
    let mut sim = start("viscosity", COUNT, json!({}));
    let mut stripe = vec![0; sim.count()];
    for (&id, y) in sim.ids().iter().zip(sim.field(Field::Y)) {
        stripe[id as usize] = (y / 0.8 * 6.0) as usize;
    }
    sim.advance(2.4).unwrap();
    // Away from the nose, which rolls over like a caterpillar track.
    let height = |wanted: usize| {
        let found =
            (0..sim.count()).filter(|&i| stripe[sim.ids()[i] as usize] == wanted && sim.field(Field::X)[i] < 0.7);
        found.clone().map(|i| sim.field(Field::Y)[i]).sum::<f32>() / found.count() as f32
    };
    assert!((0..6).map(height).is_sorted());
}

#[test]
fn friction_only_takes_energy_from_the_honey() {
    let mut sim = start("viscosity", COUNT, json!({}));
    let energies = (0..20).map(|_| sim.advance(0.1).map(|()| -sim.stats().energy.total).unwrap());
    assert!(energies.is_sorted());
}

#[test]
fn the_floor_is_thousands_of_times_real_water_and_shrinks_with_the_particles() {
    let floor =
        |count| start("viscosity", count, json!({ "fluid": { "viscosity": 1e-6 } })).stats().effective_viscosity;
    assert_within(floor(COUNT) / 1e-6, 1000.0, 10_000.0);
    assert_within(floor(12_000) / 1e-6, 1000.0, floor(COUNT) / 3e-6);
}

#[test]
fn the_calm_tank_boils_without_viscosity() {
    let mut sim = run("viscosity-calm", 1300, json!({}), 3.0);
    let calm = sim.stats();
    assert!(calm.rms_speed < 0.07);
    sim.set(&json!({ "fluid": { "viscosity": 0 }, "solver": { "alpha": 0 } })).unwrap();
    let _ = sim.advance(2.0);
    assert!(sim.stats().rms_speed > 1.0 && sim.stats().energy.total > 1.2 * calm.energy.total);
}

#[test]
fn it_is_the_mismatch_of_kernels_that_leaks_the_energy_in() {
    let matched = json!({ "fluid": { "viscosity": 0 }, "solver": { "alpha": 0, "densityKernel": "spiky" } });
    let mut sim = start("viscosity-calm", 1300, matched);
    let before = sim.stats().energy.total;
    sim.advance(2.0).unwrap();
    assert_within(sim.stats().energy.total / before, 0.95, 1.05);
}
