//! One step, from start to end.

use super::Solver;
use super::density_pass::Offsets;
use crate::math::team::Team;
use crate::math::{Bounds, Vector};
use crate::physics::time_step::StepBounds;
use std::fmt;

/// The run has blown up, and will take no more steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unstable {
    /// The simulated time at which it stopped, in seconds.
    pub time: f64,
}

impl fmt::Display for Unstable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the simulation blew up at t = {:.4} s; check solver.stepScale and the solver's switches", self.time)
    }
}

impl std::error::Error for Unstable {}

impl<const D: usize> Solver<D> {
    pub fn step_bounds(&self) -> StepBounds {
        self.setup.step_rule.bounds(self.extremes)
    }

    /// The length of the next step. It depends on the state alone.
    pub fn time_step(&self) -> f64 {
        self.setup.step_rule.step(self.extremes)
    }

    /// Steps for as long as `keep_going`, given the time and the steps taken in this call, says to.
    pub fn run(&mut self, keep_going: &mut (dyn FnMut(f64, u64) -> bool + Send)) -> Result<(), Unstable> {
        let (team, first_step) = (self.team(), self.steps);
        team.assemble(|| {
            while self.failure.is_none() && keep_going(self.time, self.steps - first_step) {
                self.step(team);
            }
        });
        self.failure.map_or(Ok(()), Err)
    }

    fn step(&mut self, team: Team) {
        let dt = self.time_step();
        let opening_kick = dt * self.setup.parameters.switches.integrator.opening_kick();
        self.apply_stir(team, dt);
        self.obstacles.glide(&self.setup, &self.fluid, dt);
        let bounds = self.kick_and_drift(team, opening_kick, dt);
        self.evaluate(team, bounds, Offsets::Keep, dt - opening_kick);
        self.time += dt;
        self.steps += 1;
        if self.has_blown_up() {
            self.failure = Some(Unstable { time: self.time });
        }
    }

    /// Faster than sound, and far faster than anything could have thrown a particle by this time.
    pub(super) fn fastest_possible(&self, time: f64) -> f64 {
        let p = &self.setup.parameters;
        let free_fall = (Vector(p.gravity) - Vector(p.supported_gravity)).length() * time;
        p.sound_speed + 8.0 * self.natural_speed + 2.0 * free_fall
    }

    pub(super) fn has_blown_up(&self) -> bool {
        let peaks = self.extremes;
        let is_possible = peaks.speed <= self.fastest_possible(self.time);
        !(is_possible && (peaks.acceleration + peaks.density_ratio).is_finite() && self.time_step().is_normal())
    }

    /// Works out everything that follows from the positions, and gives the closing kick.
    fn evaluate(&mut self, team: Team, bounds: Bounds, offsets: Offsets, closing_kick: f64) {
        self.fluid.sort(team, bounds, self.setup.parameters.h as f32);
        self.find_density(team, offsets);
        self.extend_fluid_into_solids(team);
        self.find_surface(team);
        self.find_forces(team, closing_kick);
        (self.edition, self.borrowed) = (self.edition.wrapping_add(1), None);
    }

    /// Brings the arrays up to date after an edit, which must first call [`Self::hold_density`].
    pub(super) fn refresh(&mut self) {
        if self.failure.is_none() {
            let bounds = self.kick_and_drift(self.team(), 0.0, 0.0);
            self.evaluate(self.team(), bounds, Offsets::RestoreDensity, 0.0);
            let (p, peaks) = (&self.setup.parameters, self.extremes);
            let squeeze =
                if p.switches.clamp { (peaks.density_ratio - 1.0).max(0.0) } else { (peaks.density_ratio - 1.0).abs() };
            let sprung = p.sound_speed * squeeze * p.switches.state.stiffening(peaks.density_ratio.max(1.0));
            self.natural_speed = self.natural_speed.max(p.flow_speed).max(peaks.speed / 4.0).max(sprung / 4.0);
        }
    }
}
