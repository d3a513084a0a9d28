//! Obstacles, as shells of dummy particles one kernel radius thick.

use super::particles::Particles;
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::{CHUNK, Team};
use crate::math::{Bounds, Vector};
use crate::neighbours::{Searched, Side};
use crate::scene::{Point, Scene, Shape, point};
use std::f64::consts::TAU;

pub struct Solid {
    /// Where a box touches a wall it goes on through it, so that nothing is pushed out that way.
    pub shape: Shape,
    pub surface: Side,
    bounds: Bounds,
}

pub struct Obstacles<const D: usize> {
    pub shapes: Vec<Solid>,
    /// Each one's id is the index of its shape.
    pub solids: Particles<D>,
}

impl<const D: usize> Obstacles<D> {
    pub fn new(scene: &Scene) -> Self {
        let parameters = scene.parameters();
        let (dx, h) = (parameters.spacing, parameters.h);
        let in_tank = |x: &Point| (0..D).all(|axis| (0.25 * dx..scene.tank[axis] - 0.25 * dx).contains(&x[axis]));
        let mut shapes: Vec<Solid> = Vec::new();
        let mut samples = Vec::new();
        for (index, obstacle) in (0..).zip(scene.obstacles.iter().flatten()) {
            let shape = obstacle.shape();
            let earlier: Vec<_> = shapes.iter().filter(|other| other.shape.overlaps(&shape.shrunk(-dx))).collect();
            let is_free = |x: &Point| earlier.iter().all(|other| other.shape.distance(*x).0 > 0.25 * dx);
            let shell = if shape.is_ball { ball_shell(&shape, dx, h) } else { box_shell(&shape, dx, h) };
            samples.extend(shell.into_iter().filter(in_tank).filter(is_free).map(|x| (x, index)));
            shapes.push(Solid::new(scene, shape, obstacle.surface.unwrap_or_default()));
        }
        let mut solids = Particles::new();
        solids.resize(samples.len(), parameters.list_entries() / 2.0);
        for (index, (position, id)) in samples.into_iter().enumerate() {
            solids.place(index, position, Point::zero());
            solids.now.id[index] = id;
        }
        solids.sort(Team::SOLO, solids.bounds(), h as f32);
        Self { shapes, solids }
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
                    let (distance, normal) = solid.shape.distance(x);
                    if distance < 0.0 {
                        let (x, v) = (x - normal * distance, v - normal * (2.0 * v.dot(normal).min(0.0)));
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

impl Solid {
    fn new(scene: &Scene, mut shape: Shape, surface: Side) -> Self {
        for axis in (0..scene.dimension()).filter(|_| !shape.is_ball) {
            let (size, gap) = (scene.tank[axis], 0.5 * scene.spacing);
            let [low, high] = scene.sides(axis).map(|side| side != Side::Open);
            if low && shape.min[axis] < gap {
                shape.min[axis] = -1e3 * size;
            }
            if high && shape.max[axis] > size - gap {
                shape.max[axis] = 1e3 * size;
            }
        }
        let corner = |corner: Point| Bounds::around(Vector::<Lanes, 3>::of(&corner.0));
        Self { shape, surface, bounds: corner(shape.min).union(corner(shape.max)) }
    }
}

/// A lattice stretched to fit the box, without the part deeper than h.
fn box_shell(shape: &Shape, dx: f64, h: f64) -> Vec<Point> {
    let across = shape.size().0.map(|size| ((size / dx).round() as usize).max(1));
    let layers = (h / dx).ceil() as usize;
    let is_deep = |axis: usize, k: usize| axis >= shape.dimension || (k >= layers && k + layers < across[axis]);
    let mut shell = Vec::new();
    for z in 0..across[2] {
        for y in 0..across[1] {
            let hollow = is_deep(1, y) && is_deep(2, z) && across[0] > 2 * layers;
            let xs = if hollow { (0..layers).chain(across[0] - layers..across[0]) } else { (0..across[0]).chain(0..0) };
            let fraction = |x: usize| Point::from_fn(|axis| ([x, y, z][axis] as f64 + 0.5) / across[axis] as f64);
            shell.extend(xs.map(|x| shape.min + shape.size().scaled_by(fraction(x))));
        }
    }
    shell
}

/// Rings in 2D and Fibonacci spirals in 3D, which are smoother than a staircase of lattice sites.
fn ball_shell(shape: &Shape, dx: f64, h: f64) -> Vec<Point> {
    let particle_volume: f64 = (0..shape.dimension).map(|_| dx).product();
    let mut shell = Vec::new();
    for layer in 0..(h / dx).ceil() as usize {
        let [outer, inner] = [layer, layer + 1].map(|depth| shape.shrunk(depth as f64 * dx));
        let count = ((outer.volume() - inner.volume()) / particle_volume).round();
        let radius = (outer.size()[0] + inner.size()[0]) / 4.0;
        shell.extend((0..count as usize).map(|k| {
            let k = k as f64 + 0.5;
            let (turns, z) = if shape.dimension == 2 {
                (k / count, 0.0)
            } else {
                (k * 0.618_033_988_749_895, 1.0 - 2.0 * k / count)
            };
            let ((sin, cos), ring) = (libm::sincos(TAU * turns), (1.0 - z * z).sqrt());
            shape.center() + point(&[ring * cos, ring * sin, z]) * radius
        }));
    }
    shell
}
