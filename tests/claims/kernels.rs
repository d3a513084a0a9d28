use crate::{assert_within, run, start};
use meniscus::physics::kernel::Kernel;
use meniscus::{Field, Simulation, Stats};
use serde_json::json;

/// The share of particles that are within 0.3 spacings of another.
fn stuck(sim: &Simulation) -> f64 {
    let reach = 0.3 * sim.scene().spacing;
    let touches =
        |&i: &usize| sim.neighbours_of(i).iter().any(|j| j.index.is_some_and(|j| j != i) && j.distance < reach);
    assert_eq!(sim.clumped(), (0..sim.count()).filter(touches).collect::<Vec<_>>());
    sim.clumped().len() as f64 / sim.count() as f64
}

#[test]
fn poly6_is_the_broadest_and_spiky_weighs_the_particle_itself_most() {
    let peak = |kernel: Kernel| kernel.value(2, 1.0, 0.0);
    for kernel in [Kernel::Cubic, Kernel::Wendland] {
        assert_within(peak(kernel), peak(Kernel::Poly6), peak(Kernel::Spiky));
    }
}

#[test]
fn poly6_and_wendland_push_less_at_close_range_and_spiky_pushes_more() {
    let closer_over_farther = |kernel: Kernel| kernel.derivative(2, 1.0, 0.01) / kernel.derivative(2, 1.0, 0.4);
    assert_within(closer_over_farther(Kernel::Poly6), 0.0, 0.2);
    assert_within(closer_over_farther(Kernel::Wendland), 0.0, 0.2);
    assert!(closer_over_farther(Kernel::Spiky) > 2.0);
}

#[test]
fn the_poly6_gradient_clumps_and_switching_back_frees_only_some() {
    let mut sim = run("kernels-clumps", 350, json!({}), 1.2);
    let level = sim.stats().center_of_mass[1];
    assert_within(stuck(&sim), 0.0, 0.06);

    sim.set(&json!({ "solver": { "gradientKernel": "poly6" } })).unwrap();
    sim.advance(2.0).unwrap();
    let clumped = stuck(&sim);
    assert_within(clumped, 0.8, 1.0);
    assert_within(sim.stats().center_of_mass[1] / level, 0.88, 1.0);

    sim.set(&json!({ "solver": { "gradientKernel": "spiky" } })).unwrap();
    sim.advance(1.0).unwrap();
    assert_within(stuck(&sim), 0.05, clumped - 0.15);
}

#[test]
fn wendland_particles_stay_apart_where_cubic_and_poly6_ones_clump() {
    let with =
        |kernel| run("kernels", 800, json!({ "solver": { "densityKernel": kernel, "gradientKernel": kernel } }), 2.0);
    assert_within(stuck(&with("wendland")), 0.0, 0.03);
    assert_within(stuck(&with("cubic")), 0.12, 0.7);
    assert_within(stuck(&with("poly6")), 0.7, 1.0);
}

/// The noise in the summed density under water, the height over which it falls from 80% to 20%, and the instruments.
fn profile(support: f64) -> (f64, f64, Stats) {
    let sim = run("kernels-width", 320, json!({ "support": support }), 1.0);
    let density = |millimetres: u32| {
        let sample = sim.sample(&[0.24, f64::from(millimetres) / 1000.0]);
        sample.fill * sample.density / 1000.0
    };
    let noise = ((50..350).map(|y| (density(y) - 1.0).powi(2)).sum::<f64>() / 300.0).sqrt();
    let last_above = |level: f64| (0..1000).rfind(|&y| density(y) > level).unwrap();
    (noise, f64::from(last_above(0.2) - last_above(0.8)), sim.stats())
}

#[test]
fn a_narrow_kernel_is_noisy_and_a_wide_one_blurs_and_costs() {
    let [(narrow_noise, ..), (noise, blur, stats), (wide_noise, wide_blur, wide)] = [1.5, 3.0, 6.0].map(profile);
    assert!(narrow_noise > 5.0 * noise.max(wide_noise), "{narrow_noise}, {noise}, {wide_noise}");
    assert!(wide_blur > 1.5 * blur, "{blur}, {wide_blur}");
    assert_within((wide.neighbours + 1.0) / (stats.neighbours + 1.0), 3.5, 4.5);
}

#[test]
fn the_wide_kernel_reads_full_density_in_a_gap_that_would_hold_a_particle() {
    let sim = run("kernels-width", 320, json!({ "support": 6 }), 1.5);
    let particles = || sim.field(Field::X).iter().zip(sim.field(Field::Y)).map(|(&x, &y)| (f64::from(x), f64::from(y)));
    let mut points = (5..44).flat_map(|x| (5..60).map(move |y| [x, y].map(|cm| f64::from(cm) / 100.0)));
    assert!(points.any(|at| {
        let sample = sim.sample(&at);
        particles().all(|(x, y)| (x - at[0]).hypot(y - at[1]) > 0.03) && sample.fill * sample.density > 950.0
    }));
}

#[test]
fn no_kernel_or_radius_blows_a_running_scene_up() {
    let mut sim = start("kernels", 800, json!({}));
    for kernel in ["poly6", "spiky", "cubic", "poly6", "wendland"] {
        sim.set(&json!({ "solver": { "densityKernel": kernel, "gradientKernel": kernel } })).unwrap();
        sim.advance(1.0).unwrap();
    }
    let mut sim = start("kernels-width", 320, json!({}));
    for support in [4, 2, 4] {
        sim.set(&json!({ "support": support })).unwrap();
        sim.advance(0.5).unwrap();
    }
    assert_within(sim.stats().rms_speed, 0.0, 1.5);
}
