use crate::{assert_within, run, start};
use meniscus::validation::{Verdict, case};
use meniscus::{Field, Simulation};
use serde_json::{Value, json};

/// Each particle's offset from the centre of mass.
fn offsets(sim: &Simulation) -> Vec<[f64; 2]> {
    let [x0, y0, _] = sim.stats().center_of_mass;
    let places = sim.field(Field::X).iter().zip(sim.field(Field::Y));
    places.map(|(&x, &y)| [f64::from(x) - x0, f64::from(y) - y0]).collect()
}

/// The farthest reach, over the radius of a disc of the same area.
fn reach(sim: &Simulation) -> f64 {
    let spacing = sim.scene().spacing;
    let farthest = offsets(sim).iter().map(|[x, y]| x.hypot(*y)).fold(0.0, f64::max) + spacing / 2.0;
    farthest / (spacing * (sim.count() as f64 / std::f64::consts::PI).sqrt())
}

fn cross(time: f64) -> Simulation {
    let mut sim = Simulation::new(meniscus::Scene::preset("surface-tension").unwrap()).unwrap();
    sim.advance(time).unwrap();
    sim
}

#[test]
fn the_colour_is_one_inside_and_its_slope_points_into_the_fluid_at_the_surface() {
    let sim = cross(0.015);
    assert_eq!(sim.sample(&[0.0072, 0.0005]).fill, 0.0);
    let mut at_surface = 0;
    for (point, [x, y]) in sim.surface().iter().zip(offsets(&sim)) {
        if x.hypot(y) < 0.0015 {
            assert_within(point.colour, 0.98, 1.02);
            assert_eq!(point.surfaceness, 0.0);
        } else if point.surfaceness == 1.0 {
            assert!(point.colour < 0.98 && point.inward[0] * x + point.inward[1] * y < 0.0);
            at_surface += 1;
        }
    }
    assert_within(f64::from(at_surface) / sim.count() as f64, 0.1, 0.4);
}

#[test]
fn bulges_go_in_and_hollows_come_out_until_the_cross_is_round() {
    let sim = cross(0.015);
    let (mut bulges, mut hollows) = (0, 0);
    for (index, point) in sim.surface().iter().enumerate().filter(|(_, point)| point.surfaceness == 1.0) {
        let velocity = [Field::Vx, Field::Vy].map(|field| f64::from(sim.field(field)[index]));
        let goes_in = velocity[0] * point.inward[0] + velocity[1] * point.inward[1] > 0.0;
        if !(-50.0..550.0).contains(&point.curvature) {
            assert_eq!(goes_in, point.curvature > 0.0, "{point:?}");
            *(if goes_in { &mut bulges } else { &mut hollows }) += 1;
        }
    }
    assert!(bulges >= 4 && hollows >= 4, "{bulges}, {hollows}");
    assert!(reach(&cross(0.0)) > 1.15);
    assert_within(reach(&cross(0.11)), 0.97, 1.05);
}

#[test]
fn the_curvature_of_a_disc_is_one_over_its_radius_and_tension_keeps_momentum() {
    let sim = run("surface-tension-wobble", 1257, json!({}), 0.0);
    let outer: Vec<_> = sim.surface().into_iter().filter(|point| point.surfaceness == 1.0).collect();
    assert_within(0.005 * outer.iter().map(|point| point.curvature).sum::<f64>() / outer.len() as f64, 0.9, 1.2);

    // A lopsided drop has no symmetry to keep it in place.
    let bodies = json!([{ "box": { "min": [0.002, 0.002], "max": [0.01, 0.005] } }, { "ball": { "center": [0.004, 0.006], "radius": 0.003 } }]);
    let stats = run("surface-tension", 600, json!({ "bodies": bodies }), 0.02).stats();
    assert_within(stats.momentum[0].hypot(stats.momentum[1]) / (stats.mass * stats.rms_speed), 0.0, 1e-3);
}

fn verdict(scene: &str, count: usize, trial: &str, changes: Value) -> Verdict {
    case(trial).unwrap().run(&mut start(scene, count, changes)).unwrap()
}

#[test]
fn the_square_becomes_round_and_holds_laplaces_pressure() {
    let verdict = verdict("surface-tension-square", 1600, "validation-square-drop", json!({}));
    assert!(verdict.scores.iter().all(|score| score.meets_mark()), "{:?}", verdict.scores);
}

#[test]
fn the_drop_keeps_rayleighs_time_dies_away_and_is_twice_as_quick_at_four_times_the_tension() {
    let ends = [0.072, 0.288].map(|tension| {
        let changes = json!({ "fluid": { "surfaceTension": tension } });
        let Verdict { scores, comparison, .. } = verdict("surface-tension-wobble", 1257, "validation-wobble", changes);
        assert_within(scores[0].error.unwrap(), 0.0, 0.05);
        let swing = |points: &[[f64; 2]]| points.iter().map(|point| point[1]).fold(0.0, f64::max);
        let (first, last) = comparison.measured.split_at(comparison.measured.len() * 3 / 4);
        assert_within(swing(last) / swing(first), 0.2, 0.9);
        comparison.answer.last().unwrap()[0]
    });
    assert_within(ends[0] / ends[1], 1.99, 2.01);
}
