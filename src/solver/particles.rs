//! The particle arrays: one array for each quantity, sorted by grid cell.

use crate::math::lanes::{self, Lanes, WIDTH, slices};
use crate::math::team::{self, CHUNK, Team};
use crate::math::{Bounds, Vector};
use crate::neighbours::{Grid, Lists, Searched};
use crate::physics::Particle;

pub type Vectors<const D: usize> = [Vec<f32>; D];

/// Arrays run on past the last chunk, so that four lanes can be loaded from any particle.
pub fn padded(count: usize) -> usize {
    count.next_multiple_of(CHUNK) + WIDTH
}

/// What a particle carries from step to step, and so takes with it when the arrays are sorted.
pub struct Carried<const D: usize> {
    pub position: Vectors<D>,
    pub velocity: Vectors<D>,
    /// ρ/ρ₀ less the kernel sum: see [`crate::physics::density`].
    pub offset: Vec<f32>,
    pub id: Vec<u32>,
}

/// What follows from the density.
#[derive(Default)]
pub struct Derived {
    pub density: Vec<f32>,
    pub pressure: Vec<f32>,
    pub inverse_density: Vec<f32>,
    pub excess_density: Vec<f32>,
}

pub struct Particles<const D: usize> {
    pub count: usize,
    pub now: Carried<D>,
    /// Written while `now` is read, and then swapped with it.
    pub next: Carried<D>,
    pub derived: Derived,
    pub grid: Grid,
    /// One for each chunk.
    pub lists: Vec<Lists>,
}

pub fn empty<const D: usize>() -> Vectors<D> {
    std::array::from_fn(|_| Vec::new())
}

pub fn resize<T: Copy + Default>(values: &mut Vec<T>, length: usize) {
    values.reserve_exact(length.saturating_sub(values.len()));
    values.resize(length, T::default());
}

impl Derived {
    pub fn outputs(&mut self) -> [&mut [f32]; 4] {
        [&mut self.density, &mut self.pressure, &mut self.inverse_density, &mut self.excess_density]
    }

    /// Stores four particles in [`Self::outputs`].
    #[inline(always)]
    pub fn store<const D: usize>(
        outputs: &mut [&mut [f32]; 4],
        first: usize,
        density: Lanes,
        particle: &Particle<Lanes, D>,
    ) {
        let values = [density, particle.pressure, particle.inverse_density, particle.excess_density];
        lanes::store_vector(outputs, first, Vector(values));
    }
}

impl<const D: usize> Particles<D> {
    pub fn new() -> Self {
        let carried = || Carried { position: empty(), velocity: empty(), offset: Vec::new(), id: Vec::new() };
        Self {
            count: 0,
            now: carried(),
            next: carried(),
            derived: Derived::default(),
            grid: Grid::default(),
            lists: Vec::new(),
        }
    }

    /// Makes room for `count` particles, each with `list_entries` in the neighbour lists.
    pub fn resize(&mut self, count: usize, list_entries: f64) {
        self.count = count;
        let length = padded(count);
        for carried in [&mut self.now, &mut self.next] {
            let floats = carried.position.iter_mut().chain(&mut carried.velocity).chain([&mut carried.offset]);
            floats.for_each(|values| resize(values, length));
            resize(&mut carried.id, length);
        }
        let Derived { density, pressure, inverse_density, excess_density } = &mut self.derived;
        [density, pressure, inverse_density, excess_density].into_iter().for_each(|values| resize(values, length));
        self.lists
            .resize_with(count.div_ceil(CHUNK), || Lists::with_room(CHUNK / 2, (list_entries * CHUNK as f64) as usize));
    }

    pub fn place(&mut self, index: usize, position: Vector<f64, 3>, velocity: Vector<f64, 3>) {
        for axis in 0..D {
            self.now.position[axis][index] = position[axis] as f32;
            self.now.velocity[axis][index] = velocity[axis] as f32;
        }
    }

    pub fn position(&self, index: usize) -> Vector<f64, 3> {
        Vector::of(&lanes::vector_at(&self.now.position, index).0.map(f64::from))
    }

    pub fn bounds(&self) -> Bounds {
        let points = (0..self.count).map(|index| Bounds::around(lanes::broadcast(&self.now.position, index)));
        points.fold(Bounds::EMPTY, Bounds::union)
    }

    pub fn sort(&mut self, team: Team, bounds: Bounds, h: f32) {
        let Self { now, next, .. } = self;
        let outputs = (
            team::outputs(&mut next.position),
            team::outputs(&mut next.velocity),
            next.offset.as_mut_slice(),
            next.id.as_mut_slice(),
        );
        self.grid.sort(
            team,
            (&now.position, self.count),
            (bounds, h),
            outputs,
            |order, (position, velocity, offset, id)| {
                for axis in 0..D {
                    gather(order, (position[axis], &now.position[axis]), (velocity[axis], &now.velocity[axis]));
                }
                gather(order, (offset, &now.offset), (id, &now.id));
            },
        );
        std::mem::swap(now, next);
    }

    #[inline(always)]
    pub fn searched(&self) -> Searched<'_, D> {
        Searched { grid: &self.grid, position: &self.now.position }
    }

    #[inline(always)]
    pub fn columns(&self) -> Columns<'_, D> {
        Columns::new(&self.now, &self.derived)
    }
}

/// Two arrays at a time share the work of reading the order.
fn gather<A: Copy, B: Copy>(order: &[u32], (a, from_a): (&mut [A], &[A]), (b, from_b): (&mut [B], &[B])) {
    let from_b = &from_b[..from_a.len()];
    for ((a, b), &source) in a.iter_mut().zip(b).zip(order) {
        (*a, *b) = (from_a[source as usize], from_b[source as usize]);
    }
}

/// The arrays that the equations read, all of one length so that one bounds check serves them all.
#[derive(Clone, Copy)]
pub struct Columns<'a, const D: usize> {
    position: [&'a [f32]; D],
    velocity: [&'a [f32]; D],
    pressure: &'a [f32],
    inverse_density: &'a [f32],
    excess_density: &'a [f32],
}

impl<'a, const D: usize> Columns<'a, D> {
    #[inline(always)]
    pub fn new(carried: &'a Carried<D>, derived: &'a Derived) -> Self {
        let length = derived.pressure.len();
        Self {
            position: slices(&carried.position, length),
            velocity: slices(&carried.velocity, length),
            pressure: &derived.pressure,
            inverse_density: &derived.inverse_density[..length],
            excess_density: &derived.excess_density[..length],
        }
    }

    #[inline(always)]
    fn read(&self, value: impl Fn(&[f32]) -> Lanes) -> Particle<Lanes, D> {
        Particle {
            position: Vector::from_fn(
                #[inline(always)]
                |axis| value(self.position[axis]),
            ),
            velocity: Vector::from_fn(
                #[inline(always)]
                |axis| value(self.velocity[axis]),
            ),
            pressure: value(self.pressure),
            inverse_density: value(self.inverse_density),
            excess_density: value(self.excess_density),
        }
    }

    /// Four particles from `first` on, one in each lane.
    #[inline(always)]
    pub fn block(&self, first: usize) -> Particle<Lanes, D> {
        self.read(
            #[inline(always)]
            |values| lanes::load(values, first),
        )
    }

    /// One particle, in every lane.
    #[inline(always)]
    pub fn one(&self, index: usize) -> Particle<Lanes, D> {
        self.read(
            #[inline(always)]
            |values| Lanes::splat(values[index]),
        )
    }
}
