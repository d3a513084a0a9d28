//! A body force starts a flow between two no-slip plates (Morris, Fox and Zhu 1997).

use super::series::{Series, mean, relative_error};
use super::trial::{Setting, values};
use super::verdict::curve;
use super::{Case, Comparison};
use crate::math::Real;
use crate::{Field, Simulation};
use std::f64::consts::PI;

pub const CASE: Case = Case {
    scene: "validation-channel",
    title: "Channel start-up",
    scores: &[("profile, worst ever, over its peak", Some(0.02)), ("viscosity", Some(0.05))],
    duration: |setting| 0.6 * setting.tank[1].squared() / setting.parameters.viscosity,
    read: |setting, simulation| {
        let errors = profile(simulation).map(|[y, u]| (u - exact(setting, y, simulation.time())).abs());
        vec![errors.fold(0.0, f64::max)]
    },
    judge,
};

fn profile(simulation: &Simulation) -> impl Iterator<Item = [f64; 2]> {
    values(simulation, Field::Y).zip(values(simulation, Field::Vx)).map(Into::into)
}

/// The sum of `term(k)` e^(−νk²t) over the odd modes k = (2n+1)π/w that have not died away.
fn modes(w: f64, nu: f64, t: f64, term: impl Fn(f64) -> f64) -> f64 {
    let wavenumbers = (0..40).map(|n| f64::from(2 * n + 1) * PI / w).take_while(|k| nu * k * k * t < 16.0);
    wavenumbers.map(|k| term(k) * libm::exp(-nu * k * k * t)).sum()
}

/// u = Fy(w−y)/2ν − Σ 4F/(νwk³) sin(ky) e^(−νk²t)
fn exact(setting: &Setting, y: f64, t: f64) -> f64 {
    let (w, nu, force) = (setting.tank[1], setting.parameters.viscosity, setting.g());
    force / nu * (y * (w - y) / 2.0 - modes(w, nu, t, |k| 4.0 / (w * k.cubed()) * libm::sin(k * y)))
}

/// The viscosity for which the exact flow would have this mean speed now.
fn viscosity_for(setting: &Setting, mean_speed: f64, t: f64) -> f64 {
    let (w, force) = (setting.tank[1], setting.g());
    let exact_mean = |nu: f64| force / nu * (w * w / 12.0 - modes(w, nu, t, |k| 8.0 / (w * k * k).squared()));
    let (mut low, mut high) = (setting.parameters.viscosity / 100.0, setting.parameters.viscosity * 100.0);
    for _ in 0..40 {
        let middle = (low * high).sqrt();
        (low, high) = if exact_mean(middle) > mean_speed { (middle, high) } else { (low, middle) };
    }
    low
}

fn judge(setting: &Setting, simulation: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let (w, nu, t) = (setting.tank[1], setting.parameters.viscosity, simulation.time());
    let steady_peak = setting.g() * w * w / (8.0 * nu);
    let measured = if t > 0.0 { viscosity_for(setting, mean(values(simulation, Field::Vx)), t) } else { f64::NAN };
    let labels = ["distance from the wall (m)", "speed (m/s)", "the exact series"];
    let comparison = Comparison::new(labels, curve(w, |y| exact(setting, y, t)), profile(simulation));
    (vec![series[0].peak() / steady_peak, relative_error(measured, nu)], comparison)
}
