//! Lending a run to the GPU, and taking it back. `gpu/shaders/memory.wgsl` has the same structs.
//!
//! A *state* is a [`Clock`] and then a [`Record`] for each particle. A *batch* is an [`Order`], and
//! then a state if the GPU's own is out of date.

use super::particles::Derived;
use super::state::Borrowed;
use super::{Solver, Unstable};
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::Team;
use crate::math::{Bounds, Real, Vector};
use crate::physics::motion::advance;
use crate::physics::time_step::Extremes;
use bytemuck::{Pod, Zeroable, cast_slice};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Clock {
    /// The largest squared speed, squared acceleration and density ratio.
    peaks: [f32; 3],
    edition: u32,
    dt: f32,
    closing_kick: f32,
    /// The time still to run. The last step takes it below zero.
    owed: f32,
    /// The time and steps of the last batch.
    elapsed: f32,
    steps: u32,
    is_idle: u32,
    has_blown_up: u32,
    padding: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Record {
    position: [f32; 3],
    offset: f32,
    velocity: [f32; 3],
    /// For part of an obstacle, the obstacle's index.
    id: u32,
    acceleration: [f32; 3],
    offset_rate: f32,
    density_ratio: f32,
    is_solid: u32,
    neighbours: u32,
    distance_tests: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Order {
    /// The paddle. Without one, its grip is zero.
    center: [f32; 3],
    inverse_radius: f32,
    axis: [f32; 3],
    push: f32,
    velocity: [f32; 3],
    grip: f32,
    seconds: f32,
    /// Whether those come on top of what the last batch left owing.
    carries_on: u32,
    /// Anything faster has blown up.
    fastest: f32,
    /// The most to take.
    pub steps: u32,
}

fn split<T: Pod>(words: &[u32]) -> (&T, &[u32]) {
    let (head, rest) = words.split_at(size_of::<T>() / 4);
    (&cast_slice(head)[0], rest)
}

#[cfg(feature = "gpu")]
pub fn open_batch(batch: &[u32]) -> (&Order, &[u32]) {
    split(batch)
}

pub fn open_state(state: &[u32]) -> (&Clock, &[Record]) {
    let (clock, records) = split(state);
    (clock, cast_slice(records))
}

fn widened<const D: usize>(vector: Vector<f32, D>) -> [f32; 3] {
    std::array::from_fn(|axis| vector.0.get(axis).copied().unwrap_or(0.0))
}

/// What the next batch is to do.
pub struct Errand {
    pub until: f64,
    /// The end of the batches that are still away, if they started from this state.
    pub after: Option<f64>,
    pub steps: u32,
    pub brings_state: bool,
}

impl<const D: usize> Solver<D> {
    pub fn batch(&mut self, Errand { until, after, steps, brings_state }: Errand) -> Vec<u32> {
        let mut order = Order::zeroed();
        if let Some(stir) = self.stir {
            self.allow_for(stir);
            let paddle = stir.paddle::<f32, D>();
            [order.center, order.axis, order.velocity] =
                [paddle.brush.center, paddle.brush.axis, paddle.velocity].map(widened);
            (order.inverse_radius, order.push, order.grip) =
                (paddle.brush.inverse_radius, paddle.push, stir.grip as f32);
        }
        // However short the errand, rounding must leave enough of it for one step.
        order.seconds = after.map_or((until - self.time).max(1e-30), |after| until - after) as f32;
        (order.carries_on, order.fastest, order.steps) =
            (after.is_some().into(), self.fastest_possible(until) as f32, steps);
        let mut batch = cast_slice(&[order]).to_vec();
        if brings_state {
            self.write_state(&mut batch);
        }
        batch
    }

    fn write_state(&self, words: &mut Vec<u32>) {
        let Extremes { speed, acceleration, density_ratio } = self.extremes;
        let peaks = [speed.squared(), acceleration.squared(), density_ratio].map(|peak| peak as f32);
        words.extend(cast_slice(&[Clock { peaks, edition: self.edition, ..Clock::zeroed() }]));
        words.reserve_exact((self.fluid.count + self.obstacles.solids.count) * size_of::<Record>() / 4);
        for (particles, is_solid) in [(&self.fluid, false), (&self.obstacles.solids, true)] {
            for index in 0..particles.count {
                let vector = |axes| widened(lanes::vector_at::<D>(axes, index));
                let now = &particles.now;
                let mut record = Record { position: vector(&now.position), id: now.id[index], ..Record::zeroed() };
                if is_solid {
                    record.is_solid = 1;
                } else {
                    (record.velocity, record.acceleration) = (vector(&now.velocity), vector(&self.acceleration));
                    (record.offset, record.offset_rate) = (now.offset[index], self.offset_rate[index]);
                }
                words.extend_from_slice(cast_slice(&[record]));
            }
        }
    }

    /// Takes on a state that the GPU has reached, unless the run has been changed since it was lent.
    /// Returns how many steps that moved it on by.
    pub fn adopt(&mut self, state: &[u32]) -> Result<u32, Unstable> {
        let (clock, records) = open_state(state);
        let is_current = clock.edition == self.edition && self.failure.is_none();
        if is_current && clock.steps > 0 {
            self.place_records(records);
            self.read_records(records, clock.closing_kick);
            let [speed, acceleration, density_ratio] = clock.peaks.map(f64::from);
            self.extremes = Extremes { speed: speed.sqrt(), acceleration: acceleration.sqrt(), density_ratio };
            self.time += f64::from(clock.elapsed);
            self.steps += u64::from(clock.steps);
        }
        if is_current && (clock.has_blown_up != 0 || self.has_blown_up()) {
            self.failure = Some(Unstable { time: self.time });
        }
        self.failure.map_or(Ok(if is_current { clock.steps } else { 0 }), Err)
    }

    /// Sorts the fluid into this solver's own grid, with each particle's record in place of its id.
    fn place_records(&mut self, records: &[Record]) {
        let (now, mut bounds, mut tally) = (&mut self.fluid.now, Bounds::EMPTY, [0, 0]);
        let fluid = (0..).zip(records).filter(|(_, record)| record.is_solid == 0);
        for (slot, (index, record)) in fluid.enumerate() {
            (0..D).for_each(|axis| now.position[axis][slot] = record.position[axis]);
            now.id[slot] = index;
            let point = Lanes::from_array([record.position[0], record.position[1], record.position[2], 0.0]);
            bounds = bounds.union(Bounds { low: point, high: point });
            tally = [tally[0] + u64::from(record.neighbours), tally[1] + u64::from(record.distance_tests)];
        }
        self.fluid.sort(Team::SOLO, bounds, self.setup.parameters.h as f32);
        self.borrowed =
            Some(Borrowed { pairs: tally[0] as f64, distance_tests: tally[1] as f64, lists: Default::default() });
    }

    /// Leaves every array as a step on the CPU would.
    fn read_records(&mut self, records: &[Record], closing_kick: f32) {
        let (fluid, model) = (&mut self.fluid, &self.setup.model);
        for slot in 0..fluid.count {
            let record = &records[fluid.now.id[slot] as usize];
            for axis in 0..D {
                fluid.now.velocity[axis][slot] =
                    advance(record.velocity[axis], record.acceleration[axis], -closing_kick);
                fluid.next.velocity[axis][slot] = record.velocity[axis];
                self.acceleration[axis][slot] = record.acceleration[axis];
            }
            (fluid.now.offset[slot], self.offset_rate[slot]) = (record.offset, record.offset_rate);
            (fluid.now.id[slot], fluid.derived.density[slot]) = (record.id, record.density_ratio);
        }
        for first in (0..fluid.count).step_by(WIDTH) {
            let (ratio, x) =
                (lanes::load(&fluid.derived.density, first), lanes::load_vector(&fluid.now.position, first));
            let particle = model.particle(self.setup.parameters.switches, x, Vector::zero(), ratio);
            Derived::store(&mut fluid.derived.outputs(), first, model.density(ratio), &particle);
        }
        self.extend_fluid_into_solids(Team::SOLO);
        std::mem::swap(&mut self.fluid.now.velocity, &mut self.fluid.next.velocity);
    }
}
