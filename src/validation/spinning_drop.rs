//! Nothing outside a free drop can slow its spin.

use super::series::{Series, relative_error};
use super::trial::Setting;
use super::{Case, Comparison};
use crate::Simulation;
use std::f64::consts::TAU;

pub const IN_2D: Case = Case {
    scene: "validation-spin",
    title: "Spinning drop",
    scores: &[("angular momentum after 10 turns", Some(0.005))],
    duration,
    read: |_, simulation| vec![simulation.stats().angular_momentum[2]],
    judge,
};

pub const IN_3D: Case = Case { scene: "validation-spin-3d", title: "Spinning drop, 3D", ..IN_2D };

fn duration(setting: &Setting) -> f64 {
    10.0 * TAU / setting.body.spin.unwrap_or(0.0).abs()
}

fn judge(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let (spin, end) = (&series[0], duration(setting));
    let kept = spin.points().map(|[t, momentum]| [10.0 * t / end, momentum / spin.first()]);
    let labels = ["turns", "share of the angular momentum kept", "conservation"];
    (vec![relative_error(spin.last(), spin.first())], Comparison::new(labels, [[0.0, 1.0], [10.0, 1.0]], kept))
}
