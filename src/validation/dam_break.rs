//! A column of water collapses.

use super::series::{Series, relative_error, rms};
use super::trial::{Setting, values};
use super::{Case, Comparison};
use crate::{Field, Simulation};

/// The front of a column of width a and height 2a: T = t √(2g/a), and its distance from the wall over a.
///
/// Measured by Martin and Moyce (1952), Phil. Trans. R. Soc. A 244, 312–324, figure 3, with
/// a = 1.125 and 2.25 inches. The digitisation is the PySPH project's.
const MARTIN_AND_MOYCE: [[f64; 2]; 10] = [
    [0.832, 1.217],
    [0.849, 1.245],
    [1.212, 1.443],
    [1.219, 1.474],
    [1.602, 1.884],
    [1.997, 2.292],
    [2.283, 2.689],
    [2.547, 2.995],
    [2.950, 3.728],
    [3.345, 4.134],
];

/// A real gate takes time to open. The Lethe project allows for it by adding this to the simulated T.
const SHIFT: f64 = 0.175;

pub const FRONT: Case = Case {
    scene: "validation-dam-break",
    title: "Dam break",
    scores: &[("front, RMS, with the shift", Some(0.06)), ("front, RMS, unshifted", None)],
    duration: |setting| 3.4 / clock(setting),
    read: |setting, simulation| {
        vec![values(simulation, Field::X).fold(0.0, f64::max) + setting.parameters.spacing / 2.0]
    },
    judge: judge_front,
};

fn clock(setting: &Setting) -> f64 {
    (2.0 * setting.g() / setting.shape.size()[0]).sqrt()
}

fn judge_front(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let (a, clock, front) = (setting.shape.size()[0], clock(setting), &series[0]);
    let error = |shift: f64| {
        rms(MARTIN_AND_MOYCE.iter().filter_map(|[t, z]| Some(relative_error(front.at((t - shift) / clock)? / a, *z))))
    };
    let measured = front.points().map(|[t, x]| [t * clock + SHIFT, x / a]);
    let labels = ["time, t √(2g/a)", "front, in column widths", "Martin and Moyce (1952)"];
    (vec![error(SHIFT), error(0.0)], Comparison::new(labels, MARTIN_AND_MOYCE, measured))
}

pub const VIOLENT: Case = Case {
    scene: "validation-violent",
    title: "Violent dam break",
    scores: &[
        ("mean compression, worst ever", Some(0.01)),
        ("final depth", Some(0.015)),
        ("energy's greatest rise", Some(0.01)),
        ("final RMS speed over √(gD)", Some(0.03)),
    ],
    duration: violent_duration,
    read: |_, simulation| {
        let stats = simulation.stats();
        vec![stats.density_error.mean, 2.0 * stats.center_of_mass[1], stats.energy.total, stats.rms_speed]
    },
    judge: judge_violent,
};

/// The time that a long wave takes to cross the tank forty times.
fn violent_duration(setting: &Setting) -> f64 {
    40.0 * setting.tank[0] / (setting.g() * setting.depth()).sqrt()
}

fn judge_violent(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let [compression, depth, energy, speed] = series else { unreachable!("four numbers are read") };
    let errors = vec![
        compression.peak(),
        relative_error(depth.lately(), setting.depth()),
        energy.peak() / energy.first() - 1.0,
        speed.lately() / (setting.g() * setting.depth()).sqrt(),
    ];
    let level = [0.0, violent_duration(setting)].map(|t| [t, setting.depth()]);
    (errors, Comparison::new(["time (s)", "twice the mean height (m)", "the level pool"], level, depth.points()))
}
