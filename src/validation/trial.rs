//! Running a case, and keeping its readings.

use super::series::Series;
use super::{Comparison, Score, Verdict};
use crate::physics::Parameters;
use crate::scene::Shape;
use crate::{Field, Scene, Simulation, Unstable};

/// A preset, and how to hold it to its answer.
pub struct Case {
    /// The preset's name.
    pub scene: &'static str,
    pub title: &'static str,
    /// What each error is, and its mark.
    pub(super) scores: &'static [(&'static str, Option<f64>)],
    /// In simulated seconds.
    pub(super) duration: fn(&Setting) -> f64,
    /// The numbers to follow over time.
    pub(super) read: fn(&Setting, &Simulation) -> Vec<f64>,
    /// One error for each of `scores`: NaN if it cannot be measured yet.
    pub(super) judge: Judge,
}

type Judge = fn(&Setting, &Simulation, &[Series]) -> (Vec<f64>, Comparison);

/// What the answers are worked out from.
pub(super) struct Setting {
    pub parameters: Parameters,
    pub tank: Vec<f64>,
    /// The first body, and its spin, strain and slosh.
    pub shape: Shape,
    pub body: crate::scene::Body,
    /// The particles' total volume, which is the body's to within a layer of them.
    pub volume: f64,
}

impl Setting {
    pub fn g(&self) -> f64 {
        crate::math::Vector(self.parameters.gravity).length()
    }

    /// The fluid's depth, when it lies level over the whole floor.
    pub fn depth(&self) -> f64 {
        self.volume / (self.tank.iter().product::<f64>() / self.tank[1])
    }

    /// The fluid's radius, when it is round.
    pub fn radius(&self) -> f64 {
        use std::f64::consts::PI;
        if self.tank.len() == 2 { (self.volume / PI).sqrt() } else { libm::cbrt(self.volume * 0.75 / PI) }
    }
}

/// One field's values.
pub(super) fn values(simulation: &Simulation, field: Field) -> impl Iterator<Item = f64> + Clone {
    simulation.field(field).iter().map(|&value| f64::from(value))
}

/// A case in progress.
pub struct Trial {
    case: &'static Case,
    setting: Setting,
    series: Vec<Series>,
}

impl Trial {
    /// Starts on a simulation of the case's scene, which may have another spacing, method or fluid.
    pub fn new(case: &'static Case, simulation: &Simulation) -> Self {
        let scene = simulation.scene();
        let (parameters, body) = (scene.parameters(), scene.bodies.first().cloned().unwrap_or_default());
        let volume = simulation.count() as f64 * parameters.particle_volume();
        let setting = Setting { parameters, tank: scene.tank.clone(), shape: body.shape(), body, volume };
        let mut trial = Self { case, setting, series: Vec::new() };
        trial.observe(simulation);
        trial
    }

    /// The simulated time at which the marks apply.
    pub fn duration(&self) -> f64 {
        (self.case.duration)(&self.setting)
    }

    /// Takes a reading. Call it every few steps.
    pub fn observe(&mut self, simulation: &Simulation) {
        let readings = (self.case.read)(&self.setting, simulation);
        self.series.resize_with(readings.len(), Series::default);
        for (series, reading) in self.series.iter_mut().zip(readings) {
            series.push(simulation.time(), reading);
        }
    }

    /// Runs on to the simulated time `until`, or to the end of the case if that is sooner.
    pub fn run_to(&mut self, simulation: &mut Simulation, until: f64) -> Result<(), Unstable> {
        self.run_by(simulation, until, |simulation, end, most| simulation.run(|time, steps| time < end && steps < most))
    }

    /// The same on any engine. `step` is given a time to stop at, and the most steps to take.
    pub fn run_by<E>(
        &mut self,
        simulation: &mut Simulation,
        until: f64,
        mut step: impl FnMut(&mut Simulation, f64, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        const STEPS_BETWEEN_READINGS: u64 = 8;
        let end = until.min(self.duration());
        while simulation.time() < end {
            step(simulation, end, STEPS_BETWEEN_READINGS)?;
            self.observe(simulation);
        }
        Ok(())
    }

    pub fn verdict(&self, simulation: &Simulation) -> Verdict {
        let (errors, comparison) = (self.case.judge)(&self.setting, simulation, &self.series);
        let progress = (simulation.time() / self.duration()).min(1.0);
        Verdict { scores: self.case.scores(&errors), comparison, progress }
    }
}

impl Case {
    pub fn preset(&self) -> Scene {
        Scene::preset(self.scene).expect("every case has a preset")
    }

    /// Runs a simulation of this case's scene to the end.
    pub fn run(&'static self, simulation: &mut Simulation) -> Result<Verdict, Unstable> {
        let mut trial = Trial::new(self, simulation);
        trial.run_to(simulation, f64::INFINITY)?;
        Ok(trial.verdict(simulation))
    }

    pub(super) fn scores(&self, errors: &[f64]) -> Vec<Score> {
        let error = |index: usize| errors.get(index).copied().filter(|error| error.is_finite());
        let score = |(index, &(label, mark)): (_, &(&str, _))| Score { label: label.into(), error: error(index), mark };
        self.scores.iter().enumerate().map(score).collect()
    }
}
