//! Keeping a GPU in work: which batch of steps it gets next, and which it still has.
//!
//! The simulation stays the owner of the run. Every edit is made to it, and goes out with the next
//! batch. Every batch comes back to it, so that drawing and the instruments need not know the engine.

use crate::solver::handover::Errand;
use crate::{Simulation, Unstable};
use std::collections::VecDeque;

/// The GPU works on one batch while the last is read back, drawn and measured.
const MOST_AWAY: usize = 2;
/// Bounds the size of a command buffer, and the rounding in a batch's 32-bit clock.
const MOST_STEPS: u32 = 1024;
/// Steps are chosen on the GPU, so a batch has room for them to come out this much shorter.
const SPARE: f64 = 1.1;

#[derive(Default)]
pub struct Relay {
    /// The edition of the run that the GPU has.
    edition: Option<u32>,
    /// The simulated time that it has been told to reach.
    goal: f64,
    /// Room for steps in each batch that is away, oldest first.
    away: VecDeque<u32>,
}

impl Relay {
    /// How many particles the GPU must find room for, the obstacles' included.
    pub fn load(simulation: &Simulation) -> u32 {
        simulation.count_with_solids() as u32
    }

    pub fn goal(&self) -> f64 {
        self.goal
    }

    pub fn steps_away(&self) -> u32 {
        self.away.iter().sum()
    }

    /// A batch of at most `most_steps` towards the simulated time `until`, if the GPU can use one now.
    pub fn next(&mut self, simulation: &mut Simulation, until: f64, most_steps: u32) -> Option<Vec<u32>> {
        let brings_state = self.edition != Some(simulation.edition());
        let room = if brings_state { 1 } else { MOST_AWAY };
        if self.away.len() >= room || !simulation.can_be_lent() {
            return None;
        }
        let (time, step, away) = (simulation.time(), simulation.time_step(), f64::from(self.steps_away()));
        let most_steps = f64::from(most_steps.min(MOST_STEPS));
        let until = until.min(time + 2.0 * step * (away + most_steps));
        let needed = (until - time) / step;
        if needed <= away || most_steps == 0.0 {
            return None;
        }
        let steps = ((SPARE * needed).ceil() - away).min(most_steps) as u32;
        let after = (!self.away.is_empty()).then_some(self.goal);
        (self.edition, self.goal) = (Some(simulation.edition()), until);
        self.away.push_back(steps);
        Some(simulation.batch(Errand { until, after, steps, brings_state }))
    }

    /// Takes back the state after the oldest batch, and returns how many steps the simulation has gained.
    pub fn land(&mut self, simulation: &mut Simulation, state: &[u32]) -> Result<u32, Unstable> {
        self.away.pop_front();
        simulation.adopt(state)
    }
}
