//! The columns of `instruments.csv`. Each name ends in its unit.

use crate::failure::Failure;
use meniscus::{Scene, Simulation};

/// One `--probe X,Y[,Z]`.
#[derive(Clone)]
pub struct Probe(Vec<f64>);

impl std::str::FromStr for Probe {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.trim_matches(['[', ']', '(', ')']).split(',');
        let point: Option<_> = parts.map(|part| part.trim().parse().ok().filter(|x: &f64| x.is_finite())).collect();
        point.map(Self).ok_or("expected a point in metres, such as 0.5,0.1")
    }
}

pub struct Instruments {
    probes: Vec<Probe>,
}

impl Instruments {
    pub fn new(probes: &[Probe], scene: &Scene) -> Result<Self, Failure> {
        let tank = &scene.tank;
        for Probe(point) in probes {
            if point.len() != tank.len() || point.iter().zip(tank).any(|(x, &size)| !(0.0..=size).contains(x)) {
                return Err(Failure::BadInput(format!("--probe {point:?} is not a point in the tank, {tank:?} m")));
            }
        }
        Ok(Self { probes: probes.to_vec() })
    }

    pub fn header(&self, sim: &Simulation) -> String {
        self.columns(sim).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(",")
    }

    pub fn row(&self, sim: &Simulation) -> String {
        self.columns(sim).into_iter().map(|(_, cell)| cell).collect::<Vec<_>>().join(",")
    }

    fn columns(&self, sim: &Simulation) -> Vec<(String, String)> {
        let (stats, dimension) = (sim.stats(), sim.scene().dimension());
        let axes = &["x", "y", "z"][..dimension];
        // A 2D scene is a slice one metre deep.
        let deep = if dimension == 2 { "_per_m" } else { "" };
        let number = |name: String, value: f64| (name, zmij::Buffer::new().format(value).to_owned());
        let mut columns = vec![
            number("time_s".into(), stats.time),
            ("steps".into(), stats.steps.to_string()),
            number("step_s".into(), stats.step),
            ("step_bound".into(), format!("{:?}", stats.bound).to_lowercase()),
            ("particles".into(), stats.count.to_string()),
            number("mean_density_error".into(), stats.density_error.mean),
            number("worst_density_error".into(), stats.density_error.worst),
            number(format!("kinetic_energy_J{deep}"), stats.energy.kinetic),
            number(format!("potential_energy_J{deep}"), stats.energy.potential),
            number(format!("elastic_energy_J{deep}"), stats.energy.elastic),
            number(format!("total_energy_J{deep}"), stats.energy.total),
            number("rms_speed_m_per_s".into(), stats.rms_speed),
            number("max_speed_m_per_s".into(), stats.max_speed),
            number("mean_neighbours".into(), stats.neighbours),
            number("effective_viscosity_m2_per_s".into(), stats.effective_viscosity),
        ];
        let vector = |name: &str, unit: &str, values: [f64; 3]| -> Vec<_> {
            axes.iter().zip(values).map(|(axis, value)| number(format!("{name}{axis}_{unit}"), value)).collect()
        };
        columns.extend(vector("center_of_mass_", "m", stats.center_of_mass));
        columns.extend(vector("momentum_", &format!("N_s{deep}"), stats.momentum));
        if dimension == 2 {
            columns.push(number(format!("angular_momentum_z_J_s{deep}"), stats.angular_momentum[2]));
        } else {
            columns.extend(vector("angular_momentum_", "J_s", stats.angular_momentum));
        }
        for (n, Probe(point)) in (1..).zip(&self.probes) {
            let sample = sim.sample(point);
            columns.push(number(format!("probe{n}_fill"), sample.fill));
            columns.push(number(format!("probe{n}_density_kg_per_m3"), sample.density));
            columns.push(number(format!("probe{n}_pressure_Pa"), sample.pressure));
            columns.extend(vector(&format!("probe{n}_v"), "m_per_s", sample.velocity));
        }
        columns
    }
}
