//! Stepping a simulation on the GPU from a program that may wait for it.

use super::run::{Receipt, Run};
use super::{Gpu, GpuError};
use crate::relay::Relay;
use crate::{Simulation, Unstable};
use std::collections::VecDeque;
use std::time::Instant;

/// Long enough to hide the reading back, and far below the two seconds after which Windows resets a driver.
const BATCH_SECONDS: f64 = 0.2;
const FIRST_BATCH_STEPS: u32 = 8;

/// Why a run on the GPU has stopped short.
#[derive(Clone, Debug, PartialEq)]
pub enum Stopped {
    Unstable(Unstable),
    Gpu(GpuError),
}

impl std::fmt::Display for Stopped {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Unstable(unstable) => unstable.fmt(f),
            Self::Gpu(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Stopped {}

impl Gpu {
    /// [`Self::request`], waited for.
    pub fn open() -> Result<Self, GpuError> {
        pollster::block_on(Self::request())
    }
}

/// Steps one [`Simulation`] on a GPU. Between calls, that simulation can be read and changed as ever.
pub struct GpuEngine {
    run: Run,
    relay: Relay,
    receipts: VecDeque<Receipt>,
    batch_steps: u32,
    steps: u64,
    /// When the GPU began the oldest batch that it still has.
    busy_since: Instant,
}

impl GpuEngine {
    pub fn new(gpu: &Gpu) -> Self {
        let (run, relay) = (Run::new(gpu), Relay::default());
        Self {
            run,
            relay,
            receipts: VecDeque::new(),
            batch_steps: FIRST_BATCH_STEPS,
            steps: 0,
            busy_since: Instant::now(),
        }
    }

    /// How many steps the GPU has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether the GPU has room for this simulation.
    pub fn check(&self, simulation: &Simulation) -> Result<(), GpuError> {
        self.run.gpu.check_room(Relay::load(simulation))
    }

    /// Takes whole steps until the simulated time `until`, but no more than `most_steps`.
    pub fn run(&mut self, simulation: &mut Simulation, until: f64, most_steps: u64) -> Result<(), Stopped> {
        let mut left = most_steps;
        while !self.receipts.is_empty() || (simulation.time() < until && left > 0) {
            self.send(simulation, until, left)?;
            left = left.saturating_sub(self.collect(simulation)?);
        }
        Ok(())
    }

    /// Sets the GPU going as [`Self::run`] would, and returns at once.
    pub fn send(&mut self, simulation: &mut Simulation, until: f64, most_steps: u64) -> Result<(), Stopped> {
        loop {
            let unsent = most_steps.saturating_sub(self.relay.steps_away().into());
            let steps = unsent.min(self.batch_steps.into()) as u32;
            let Some(batch) = self.relay.next(simulation, until, steps) else { return Ok(()) };
            if self.receipts.is_empty() {
                self.busy_since = Instant::now();
            }
            let receipt =
                self.run.submit(&batch, || simulation.scene().clone()).map_err(|error| self.give_up(error))?;
            self.receipts.push_back(receipt);
        }
    }

    /// Waits for the oldest batch that was sent, and returns how many steps it moved the simulation on by.
    /// With none, as while an obstacle is moving, it takes a step on the CPU.
    pub fn collect(&mut self, simulation: &mut Simulation) -> Result<u64, Stopped> {
        let Some(receipt) = self.receipts.pop_front() else {
            return simulation.step(1).map(|()| 1).map_err(Stopped::Unstable);
        };
        let landing = receipt.read(|state| (Instant::now(), self.relay.land(simulation, bytemuck::cast_slice(state))));
        let (ready, steps) = pollster::block_on(landing).map_err(|error| self.give_up(error))?;
        let steps = steps.map_err(Stopped::Unstable)?;
        let seconds = (ready - std::mem::replace(&mut self.busy_since, ready)).as_secs_f64();
        if 2 * steps >= self.batch_steps {
            self.batch_steps = ((f64::from(steps) * BATCH_SECONDS / seconds) as u32).clamp(1, 4 * steps);
        }
        self.steps += u64::from(steps);
        Ok(steps.into())
    }

    /// Forgets what is on the GPU, so that another call would start from the simulation's own state.
    fn give_up(&mut self, error: GpuError) -> Stopped {
        self.receipts.clear();
        self.relay = Relay::default();
        Stopped::Gpu(error)
    }
}
