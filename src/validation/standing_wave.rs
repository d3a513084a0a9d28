//! A small wave sloshes from wall to wall, with ω² = gk tanh(kD).

use super::series::{Series, mean, relative_error};
use super::trial::{Setting, values};
use super::verdict::curve;
use super::{Case, Comparison};
use crate::{Field, Simulation};
use std::f64::consts::{PI, TAU};

pub const CASE: Case = Case {
    scene: "validation-wave",
    title: "Standing wave",
    scores: &[("period", Some(0.02))],
    duration,
    read: |setting, simulation| vec![setting.tank[0] / 2.0 - mean(values(simulation, Field::X))],
    judge,
};

fn frequency(setting: &Setting) -> f64 {
    let k = PI / setting.tank[0];
    (setting.g() * k * libm::tanh(k * setting.depth())).sqrt()
}

fn duration(setting: &Setting) -> f64 {
    3.3 * TAU / frequency(setting)
}

fn judge(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let omega = frequency(setting);
    // A surface A cos(kx) moves the centre of mass by 2AL/(π²D).
    let height = setting.body.slosh.unwrap_or(0.0) / omega;
    let shift = 2.0 * height * setting.tank[0] / (PI * PI * setting.depth());
    let answer = curve(duration(setting), |t| shift * libm::sin(omega * t));
    let labels = ["time (s)", "shift of the centre of mass (m)", "linear wave theory"];
    (vec![relative_error(series[0].period(), TAU / omega)], Comparison::new(labels, answer, series[0].points()))
}
