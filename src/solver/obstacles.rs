//! Obstacles, as shells of dummy particles one kernel radius thick.

use super::particles::Particles;
use super::shells::shell;
use super::state::Setup;
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::{CHUNK, Team};
use crate::math::{Bounds, Real, Vector};
use crate::neighbours::{Searched, Side};
use crate::physics::boundary;
use crate::scene::{Point, Scene, Shape, point};

#[derive(Clone, Copy)]
pub struct Solid {
    /// Where it is now.
    pub shape: Shape,
    /// Where the scene wants it.
    target: Shape,
    pub velocity: Point,
    pub surface: Side,
    pub barrier: Shape,
    bounds: Bounds,
}

pub struct Obstacles<const D: usize> {
    pub shapes: Vec<Solid>,
    /// Each one's id is the index of its shape.
    pub solids: Particles<D>,
}

impl<const D: usize> Obstacles<D> {
    pub fn new(scene: &Scene, setup: &Setup<D>) -> Self {
        let mut obstacles = Self { shapes: Vec::new(), solids: Particles::new() };
        obstacles.follow(scene, setup, false);
        obstacles
    }

    /// Takes on a scene's obstacles. One that has only moved will `glide` there. Returns the others that are new.
    pub fn follow(&mut self, scene: &Scene, setup: &Setup<D>, may_glide: bool) -> Vec<Shape> {
        let (old, wanted) = (std::mem::take(&mut self.shapes), scene.obstacles.as_deref().unwrap_or_default());
        let mut placed = Vec::new();
        for (index, obstacle) in wanted.iter().enumerate() {
            let target = obstacle.shape();
            let is_alike = |solid: &&Solid| {
                solid.target.is_ball == target.is_ball
                    && (solid.target.size() - target.size()).length() < 1e-6 * scene.spacing
            };
            let unmoved = old.iter().filter(is_alike).find(|solid| solid.target.min == target.min);
            let moved = old.get(index).filter(is_alike).filter(|_| may_glide && old.len() == wanted.len());
            let (shape, velocity) = unmoved.or(moved).map_or_else(
                || {
                    placed.push(target);
                    (target, Point::zero())
                },
                |solid| (solid.shape, solid.velocity),
            );
            let surface = obstacle.surface.unwrap_or_default();
            self.shapes.push(Solid { shape, target, velocity, surface, barrier: shape, bounds: Bounds::EMPTY });
        }
        self.fill(setup);
        placed
    }

    pub fn are_at_rest(&self) -> bool {
        self.shapes.iter().all(|solid| solid.shape.min == solid.target.min && solid.velocity == Point::zero())
    }

    /// Moves each obstacle towards its place, at a tenth of the speed of sound.
    ///
    /// It stalls while the fluid ahead is squeezed far more than its weight explains, as a hand would.
    pub fn glide(&mut self, setup: &Setup<D>, fluid: &Particles<D>, dt: f64) {
        if self.are_at_rest() {
            return;
        }
        let p = &setup.parameters;
        let resting = 2.0 * Vector(p.gravity.map(f64::abs)).dot(point(&setup.images.size.map(f64::from)))
            / p.sound_speed.squared();
        for (id, solid) in (0..).zip(&mut self.shapes) {
            let way = solid.target.min - solid.shape.min;
            let leads = |&index: &usize| {
                self.solids.now.id[index] == id
                    && solid.shape.distance(self.solids.position(index)).1.dot(way.direction()) > 0.1
            };
            let ahead = (0..self.solids.count)
                .filter(leads)
                .map(|index| self.solids.derived.pressure[index])
                .fold(0.0, f32::max);
            let speed =
                0.1 * p.sound_speed * ((0.07 + resting - f64::from(ahead) / p.bulk_modulus()) / 0.035).clamp(0.0, 1.0);
            // It slows over the last kernel radius, so that it follows a pointer smoothly.
            solid.velocity = way.direction() * (speed * (way.length() / p.h).clamp(0.05, 1.0));
            let arrives = solid.velocity.length() * dt >= way.length();
            let mut shape = if arrives { solid.target } else { solid.shape.moved(solid.velocity * dt) };
            // A box does not close on a wall until the last particle has left the gap.
            let barrier = barrier(shape, setup);
            for axis in (0..D).filter(|&axis| barrier.size()[axis] > 1.5 * solid.barrier.size()[axis]) {
                if (0..fluid.count).any(|index| barrier.distance(fluid.position(index)).0 < -0.25 * p.spacing) {
                    (shape.min[axis], shape.max[axis]) = (solid.shape.min[axis], solid.shape.max[axis]);
                }
            }
            solid.velocity = (shape.min - solid.shape.min) * (1.0 / dt);
            solid.shape = shape;
        }
        self.fill(setup);
    }

    /// Gives the shapes their barriers and dummy particles.
    fn fill(&mut self, setup: &Setup<D>) {
        let (dx, h, tank) = (setup.parameters.spacing, setup.parameters.h, setup.images.size.map(f64::from));
        let in_tank = |x: &Point| {
            let is_open = |axis: usize, end: usize| setup.images.sides[axis][end] == Side::Open;
            (0..D).all(|axis| {
                (x[axis] > 0.25 * dx || is_open(axis, 0)) && (x[axis] < tank[axis] - 0.25 * dx || is_open(axis, 1))
            })
        };
        let mut samples = Vec::new();
        for (index, Solid { shape, .. }) in self.shapes.iter().enumerate() {
            let earlier: Vec<_> =
                self.shapes[..index].iter().filter(|other| other.shape.overlaps(&shape.shrunk(-dx))).collect();
            let is_free = |x: &Point| earlier.iter().all(|other| other.shape.distance(*x).0 > 0.25 * dx);
            samples.extend(shell(shape, dx, h).into_iter().filter(in_tank).filter(is_free).map(|x| (x, index as u32)));
        }
        let corner = |corner: Point| Bounds::around(Vector::<Lanes, 3>::of(&corner.0));
        for solid in &mut self.shapes {
            solid.barrier = barrier(solid.shape, setup);
            solid.bounds = corner(solid.barrier.min).union(corner(solid.barrier.max));
        }
        let solids = &mut self.solids;
        solids.resize(samples.len(), setup.parameters.list_entries() / 2.0);
        for (index, (position, id)) in samples.into_iter().enumerate() {
            solids.place(index, position, Point::zero());
            solids.now.id[index] = id;
        }
        solids.sort(Team::SOLO, solids.bounds(), h as f32);
    }

    #[inline(always)]
    pub fn searched(&self) -> Option<Searched<'_, D>> {
        (self.solids.count > 0).then(|| self.solids.searched())
    }

    /// Bounces off any particle of a chunk that pressure failed to stop. Returns whether there was one.
    pub fn expel(
        &self,
        chunk: Bounds,
        position: &mut [&mut [f32; CHUNK]; D],
        velocity: &mut [&mut [f32; CHUNK]; D],
    ) -> bool {
        let mut moved = false;
        for solid in self.shapes.iter().filter(|solid| solid.bounds.overlaps(chunk)) {
            for group in (0..CHUNK).step_by(WIDTH) {
                if !solid.bounds.overlaps(Bounds::around(lanes::load_vector(position, group))) {
                    continue;
                }
                for k in group..group + WIDTH {
                    let [x, v] =
                        [&*position, &*velocity].map(|axes| point(&lanes::vector_at(axes, k).0.map(f64::from)));
                    let (distance, normal) = solid.barrier.distance(x);
                    if distance < 0.0 {
                        let [x, v] = boundary::bounce([x, v], (distance, normal), solid.velocity);
                        for axis in 0..D {
                            (position[axis][k], velocity[axis][k]) = (x[axis] as f32, v[axis] as f32);
                        }
                        moved = true;
                    }
                }
            }
        }
        moved
    }
}

/// The shape, but where a box touches a wall it goes on through it, so that nothing is pushed out that way.
pub fn barrier<const D: usize>(mut shape: Shape, setup: &Setup<D>) -> Shape {
    for axis in 0..if shape.is_ball { 0 } else { D } {
        let (size, gap) = (f64::from(setup.images.size[axis]), 0.5 * setup.parameters.spacing);
        let [low, high] = setup.images.sides[axis].map(|side| side != Side::Open);
        if low && shape.min[axis] < gap {
            shape.min[axis] = -1e3 * size;
        }
        if high && shape.max[axis] > size - gap {
            shape.max[axis] = 1e3 * size;
        }
    }
    shape
}
