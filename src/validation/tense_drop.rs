//! Surface tension: Laplace's pressure in a drop at rest, and Rayleigh's period for one that wobbles.

use super::series::{Series, mean, relative_error, variance};
use super::trial::{Setting, values};
use super::verdict::curve;
use super::{Case, Comparison};
use crate::math::Real;
use crate::{Field, Simulation};
use std::f64::consts::TAU;

const ROUNDNESS: &str = "farthest particle beyond the radius";
const LAPLACE: &str = "Laplace pressure";
const RAYLEIGH: &str = "Rayleigh period";

pub const SQUARE: Case = Case {
    scene: "validation-square-drop",
    title: "Square drop",
    scores: &[(ROUNDNESS, Some(0.03)), (LAPLACE, Some(0.1))],
    duration: |setting| 4.0 * TAU / frequency(setting),
    read: read_resting,
    judge: judge_resting,
};

pub const CUBE: Case = Case {
    scene: "validation-cube-drop",
    title: "Cubic drop, 3D",
    scores: &[(ROUNDNESS, None), (LAPLACE, None)],
    ..SQUARE
};

pub const OSCILLATING_2D: Case = Case {
    scene: "validation-wobble",
    title: "Oscillating drop",
    scores: &[(RAYLEIGH, Some(0.1))],
    duration: oscillating_duration,
    read: |_, simulation| {
        let [wide, tall] = [Field::X, Field::Y].map(|axis| variance(values(simulation, axis)).sqrt());
        vec![(wide - tall) / (wide + tall)]
    },
    judge: judge_oscillating,
};

pub const OSCILLATING_3D: Case = Case {
    scene: "validation-wobble-3d",
    title: "Oscillating drop, 3D",
    scores: &[(RAYLEIGH, None)],
    ..OSCILLATING_2D
};

/// ω² = 6σ/ρR³ in 2D and 8σ/ρR³ in 3D (Rayleigh 1879).
fn frequency(setting: &Setting) -> f64 {
    let p = &setting.parameters;
    ((2 * p.dimension + 2) as f64 * p.surface_tension / (p.rest_density * setting.radius().cubed())).sqrt()
}

/// The farthest reach from the middle, and the mean pressure in the inner half of the radius.
fn read_resting(setting: &Setting, simulation: &Simulation) -> Vec<f64> {
    let mut squared = vec![0.0; simulation.count()];
    for axis in [Field::X, Field::Y, Field::Z] {
        let middle = mean(values(simulation, axis));
        squared.iter_mut().zip(values(simulation, axis)).for_each(|(sum, x)| *sum += (x - middle).squared());
    }
    let reach = squared.iter().copied().fold(0.0, f64::max).sqrt() + setting.parameters.spacing / 2.0;
    let inner =
        values(simulation, Field::Pressure).zip(squared).filter(|(_, r2)| 4.0 * r2 < setting.radius().squared());
    vec![reach, mean(inner.map(|(pressure, _)| pressure))]
}

fn judge_resting(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let (p, radius) = (&setting.parameters, setting.radius());
    let laplace = (p.dimension - 1) as f64 * p.surface_tension / radius;
    let errors = vec![relative_error(series[0].lately(), radius), relative_error(series[1].lately(), laplace)];
    let answer = [0.0, (SQUARE.duration)(setting)].map(|t| [t, laplace]);
    (errors, Comparison::new(["time (s)", "pressure inside (Pa)", "Laplace's law"], answer, series[1].points()))
}

fn oscillating_duration(setting: &Setting) -> f64 {
    2.4 * TAU / frequency(setting)
}

fn judge_oscillating(setting: &Setting, _: &Simulation, series: &[Series]) -> (Vec<f64>, Comparison) {
    let omega = frequency(setting);
    let amplitude = setting.body.strain.unwrap_or(0.0) / omega;
    let answer = curve(oscillating_duration(setting), |t| amplitude * libm::sin(omega * t));
    let labels = ["time (s)", "(width − height)/(width + height)", "Rayleigh (1879)"];
    (vec![relative_error(series[0].period(), TAU / omega)], Comparison::new(labels, answer, series[0].points()))
}
