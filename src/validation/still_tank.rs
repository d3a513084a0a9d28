//! Water at rest: the pressure at depth z is ρgz.

use super::series::{Series, rms};
use super::trial::{Setting, values};
use super::{Case, Comparison};
use crate::{Field, Simulation};

const PRESSURE: &str = "pressure, RMS over ρgD";
const SPEED: &str = "RMS speed over √(gD)";

pub const IN_2D: Case = Case {
    scene: "validation-still-tank",
    title: "Still tank",
    scores: &[(PRESSURE, Some(0.01)), (SPEED, Some(0.005))],
    duration: |setting| 10.0 * (setting.depth() / setting.g()).sqrt(),
    read: |_, _| Vec::new(),
    judge,
};

pub const IN_3D: Case = Case {
    scene: "validation-still-tank-3d",
    title: "Still tank, 3D",
    scores: &[(PRESSURE, Some(0.03)), (SPEED, None)],
    ..IN_2D
};

fn judge(setting: &Setting, simulation: &Simulation, _: &[Series]) -> (Vec<f64>, Comparison) {
    let (depth, weight) = (setting.depth(), setting.parameters.rest_density * setting.g());
    let measured = values(simulation, Field::Y).zip(values(simulation, Field::Pressure)).map(|(y, p)| [depth - y, p]);
    let pressure = rms(measured.clone().map(|[z, p]| p - weight * z)) / (weight * depth);
    let speed = simulation.stats().rms_speed / (setting.g() * depth).sqrt();
    let answer = [[0.0, 0.0], [depth, weight * depth]];
    (vec![pressure, speed], Comparison::new(["depth (m)", "pressure (Pa)", "ρgz"], answer, measured))
}
