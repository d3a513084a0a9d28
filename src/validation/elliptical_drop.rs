//! A circle of fluid, squeezed one way, stretches into an ellipse of the same area (Monaghan 1994).

use super::series::{Series, relative_error, variance};
use super::trial::{Setting, values};
use super::verdict::curve;
use super::{Case, Comparison};
use crate::math::Real;
use crate::{Field, Simulation};

pub const CASE: Case = Case {
    scene: "validation-ellipse",
    title: "Elliptical drop",
    scores: &[("long axis, worst ever", Some(0.02))],
    duration,
    // A uniform ellipse has a variance of b²/4 along its semi-axis b.
    read: |_, simulation| vec![2.0 * variance(values(simulation, Field::Y)).sqrt()],
    judge,
};

fn strain(setting: &Setting) -> f64 {
    setting.body.strain.unwrap_or(0.0).abs()
}

fn duration(setting: &Setting) -> f64 {
    0.76 / strain(setting)
}

/// The long semi-axis over the radius, after `tau` = strain · t.
///
/// The kinetic energy is constant, which gives db/dτ = √(2/(1 + b⁻⁴)).
fn stretch(tau: f64) -> f64 {
    const STEPS: u32 = 200;
    let (rate, step) = (|b: f64| (2.0 / (1.0 + 1.0 / b.squared().squared())).sqrt(), tau / f64::from(STEPS));
    (0..STEPS).fold(1.0, |b, _| b + step * rate(b + 0.5 * step * rate(b)))
}

fn judge(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let exact = |t: f64| setting.radius() * stretch(strain(setting) * t);
    let worst = series[0].points().map(|[t, b]| relative_error(b, exact(t))).fold(0.0, f64::max);
    let labels = ["time (s)", "long semi-axis (m)", "the exact solution"];
    (vec![worst], Comparison::new(labels, curve(duration(setting), exact), series[0].points()))
}

#[test]
fn stretch_matches_monaghans_values() {
    for (tau, b) in [(0.08, 1.08310), (0.38, 1.43922), (0.76, 1.94452)] {
        assert!((stretch(tau) - b).abs() < 1e-5, "{} is not {b}", stretch(tau));
    }
}
