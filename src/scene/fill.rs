//! Turning bodies into particles.
//!
//! All bodies take their particles from one lattice, so overlapping ones cannot double the density.

use super::{Body, Point, Scene, Shape, point};
use crate::neighbours::Side;
use crate::physics::Parameters;
use std::f64::consts::PI;

/// A particle at its start.
#[derive(Clone, Copy, Debug)]
pub struct Seed {
    pub position: Point,
    pub velocity: Point,
    pub density_ratio: f64,
}

/// A point of the lattice, in the order that puts each column together: x, z, y.
type Site = [i32; 3];

struct Lattice {
    dimension: usize,
    pitch: Point,
    sites_across: [i32; 3],
}

impl Lattice {
    /// A whole number of particles fits between the walls. The free axis makes up the difference,
    /// so that each particle keeps its volume.
    fn new(scene: &Scene) -> Self {
        let (dimension, dx, free) = (scene.dimension(), scene.spacing, scene.free_axis());
        let mut pitch = point(&[dx; 3][..dimension]);
        for axis in (0..dimension).filter(|&axis| Some(axis) != free) {
            pitch[axis] = scene.fitted_pitch(axis);
            if let Some(free) = free {
                pitch[free] *= dx / pitch[axis];
            }
        }
        let across = |axis: usize| if axis < dimension { (scene.tank[axis] / pitch[axis] + 0.01) as i32 } else { 1 };
        Self { dimension, pitch, sites_across: [0, 1, 2].map(across) }
    }

    fn position(&self, [x, z, y]: Site) -> Point {
        Point::from_fn(|axis| (f64::from([x, y, z][axis]) + 0.5) * self.pitch[axis])
    }

    /// The sites along an axis that lie between the shape's two ends.
    fn span(&self, shape: &Shape, axis: usize) -> std::ops::Range<i32> {
        let before = |x: f64| (x / self.pitch[axis] + 0.499_999).floor() as i32;
        if axis < self.dimension {
            before(shape.min[axis]).max(0)..before(shape.max[axis]).min(self.sites_across[axis])
        } else {
            0..1
        }
    }

    fn sites_in(&self, shape: Shape) -> impl Iterator<Item = Site> {
        let [xs, ys, zs] = [0, 1, 2].map(|axis| self.span(&shape, axis));
        let columns = xs.flat_map(move |x| zs.clone().map(move |z| (x, z)));
        let sites = columns.flat_map(move |(x, z)| ys.clone().map(move |y| [x, z, y]));
        sites.filter(move |&site| !shape.is_ball || shape.distance(self.position(site)).0 <= 0.0)
    }
}

impl Body {
    /// The starting velocity at `position`, given the middle of the body's particles.
    fn velocity_at(&self, position: Point, middle: Point) -> Point {
        let [x, y, _] = (position - middle).0;
        let [spin, strain, shear] = [self.spin, self.strain, self.shear].map(|rate| rate.unwrap_or(0.0));
        let linear = point(&[strain * x + (shear - spin) * y, spin * x - strain * y]);
        let wave = self.slosh.map_or(Point::zero(), |speed| self.standing_wave(position) * speed);
        point(self.velocity.as_deref().unwrap_or_default()) + linear + wave
    }

    /// Linear theory's flow under a level surface, with the sinh and cosh of depth kept from overflowing.
    fn standing_wave(&self, position: Point) -> Point {
        let shape = self.shape();
        let (k, depth) = (PI / shape.size()[0], shape.size()[1]);
        let [x, y, _] = (position - shape.min).0;
        let (direct, reflected) = (libm::exp(k * (y - depth)), libm::exp(-k * (y + depth)));
        let flow = point(&[-libm::sin(k * x) * (direct + reflected), libm::cos(k * x) * (direct - reflected)]);
        flow * (1.0 / (1.0 - libm::exp(-2.0 * k * depth)))
    }

    /// The greatest starting speed, found at the corners and the middles of the sides.
    pub(super) fn top_speed(&self) -> f64 {
        let shape = self.shape();
        let outline = [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| point(&[x, y])));
        let speeds = outline.map(|side| {
            let side = if shape.is_ball { side.direction() } else { side };
            self.velocity_at(shape.center() + side.scaled_by(shape.size() * 0.5), shape.center()).length()
        });
        speeds.fold(0.0, f64::max)
    }
}

impl Scene {
    /// An axis, upright if possible, along which no body reaches from side to side.
    pub(super) fn free_axis(&self) -> Option<usize> {
        let spans = |axis: usize| {
            self.bodies
                .iter()
                .any(|body| body.shape().size()[axis] > self.tank[axis] - self.spacing / 2.0 && body.r#box.is_some())
        };
        [1, 0, 2].into_iter().find(|&axis| axis < self.dimension() && !spans(axis))
    }

    fn fitted_pitch(&self, axis: usize) -> f64 {
        let is_open = self.sides(axis).contains(&Side::Open);
        if is_open { self.spacing } else { self.tank[axis] / (self.tank[axis] / self.spacing).round() }
    }

    /// Each particle's volume in a tank that is full, and so has no free axis.
    pub(super) fn fitted_volume(&self) -> f64 {
        (0..self.dimension()).map(|axis| self.fitted_pitch(axis)).product()
    }

    /// The particles of these bodies, less any that an obstacle is in the way of.
    pub(crate) fn seeds(&self, bodies: &[Body]) -> impl Iterator<Item = Seed> {
        let lattice = Lattice::new(self);
        let mut sites: Vec<(Site, u16)> = Vec::new();
        let mut middles = Vec::new();
        for (index, body) in (0..).zip(bodies) {
            let first = sites.len();
            sites.extend(lattice.sites_in(body.shape()).map(|site| (site, index)));
            let sum = sites[first..].iter().fold(Point::zero(), |sum, &(site, _)| sum + lattice.position(site));
            middles.push(sum * (1.0 / (sites.len() - first) as f64));
        }
        sites.sort_unstable();
        sites.dedup_by_key(|(site, _)| *site);

        let parameters = self.parameters();
        let obstacles: Vec<_> = self.obstacles.iter().flatten().map(|obstacle| obstacle.shape()).collect();
        let mut column = Column::default();
        (0..sites.len()).filter_map(move |index| {
            let (site, body) = (sites[index].0, usize::from(sites[index].1));
            let mut position = lattice.position(site);
            if site[2] == 0 {
                let stacked = (0..).zip(&sites[index..]).take_while(|(y, (above, _))| *above == [site[0], site[1], *y]);
                column = Column { left: stacked.count(), top: 0.0 };
            }
            let resting = column.next(&parameters, lattice.pitch[1]);
            if obstacles.iter().any(|obstacle| obstacle.distance(position).0 < 0.45 * self.spacing) {
                return None;
            }
            let velocity = bodies[body].velocity_at(position, middles[body]);
            // Beside an obstacle the lattice stays as it is, or it would sink into it.
            if let (Some((height, _)), []) = (resting, obstacles.as_slice()) {
                position[1] = height;
            }
            Some(Seed { position, velocity, density_ratio: resting.map_or(1.0, |(_, ratio)| ratio) })
        })
    }
}

/// Particles stacked on the floor. They start compressed by their own weight, so they do not ring.
#[derive(Default)]
struct Column {
    left: usize,
    top: f64,
}

impl Column {
    /// The next particle's height and ρ/ρ₀.
    fn next(&mut self, parameters: &Parameters, pitch: f64) -> Option<(f64, f64)> {
        self.left = self.left.checked_sub(1)?;
        let g = (-parameters.supported_gravity[1]).max(0.0);
        let weight_above = parameters.rest_density * g * (self.left as f64 + 0.5) * pitch;
        let ratio = parameters.switches.state.density_ratio(weight_above, parameters.bulk_modulus());
        self.top += pitch / ratio;
        Some((self.top - 0.5 * pitch / ratio, ratio))
    }
}
