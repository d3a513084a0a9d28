//! The geometry of bodies and obstacles.

use super::{Ball, Body, Cuboid, Obstacle};
use crate::math::{Vector, distance};
use crate::neighbours::Side;
use std::f64::consts::PI;

/// A point in either dimension. In 2D, z is zero.
pub type Point = Vector<f64, 3>;

pub fn point(components: &[f64]) -> Point {
    Vector::of(components)
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub dimension: usize,
    pub min: Point,
    pub max: Point,
    /// Whether this is the ball inside the box from `min` to `max`.
    pub is_ball: bool,
}

impl Shape {
    fn new(cuboid: &Option<Cuboid>, ball: &Option<Ball>) -> Self {
        match (cuboid, ball) {
            (Some(Cuboid { min, max }), _) => {
                Self { dimension: min.len(), min: point(min), max: point(max), is_ball: false }
            }
            (_, Some(Ball { center, radius })) => {
                let reach = point(&[*radius; 3][..center.len()]);
                Self { dimension: center.len(), min: point(center) - reach, max: point(center) + reach, is_ball: true }
            }
            (None, None) => Self { dimension: 0, min: Vector::zero(), max: Vector::zero(), is_ball: false },
        }
    }

    pub fn obstacle(&self, surface: Side) -> Obstacle {
        let listed = |point: Point| point.0[..self.dimension].to_vec();
        Obstacle {
            r#box: (!self.is_ball).then(|| Cuboid { min: listed(self.min), max: listed(self.max) }),
            ball: self.is_ball.then(|| Ball { center: listed(self.center()), radius: self.size()[0] / 2.0 }),
            surface: Some(surface),
        }
    }

    pub fn center(&self) -> Point {
        (self.min + self.max) * 0.5
    }

    pub fn size(&self) -> Point {
        self.max - self.min
    }

    /// In m² in 2D.
    pub fn volume(&self) -> f64 {
        let round = if self.dimension == 2 { PI / 4.0 } else { PI / 6.0 };
        self.size().0[..self.dimension].iter().product::<f64>() * if self.is_ball { round } else { 1.0 }
    }

    /// The shape with its surface moved inwards by `depth`.
    pub fn shrunk(&self, depth: f64) -> Self {
        let inset = self.size().map(|size| depth.min(size / 2.0));
        Self { min: self.min + inset, max: self.max - inset, ..*self }
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by, ..*self }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (0..self.dimension).all(|axis| self.min[axis] <= other.max[axis] && other.min[axis] <= self.max[axis])
    }

    /// The distance to the surface, negative inside, and the outward normal there.
    pub fn distance(&self, to: Point) -> (f64, Point) {
        if self.is_ball {
            distance::to_ball(to, self.center(), self.size()[0] / 2.0)
        } else {
            distance::to_box(to, [self.min, self.max], self.dimension)
        }
    }
}

impl Body {
    pub(crate) fn shape(&self) -> Shape {
        Shape::new(&self.r#box, &self.ball)
    }
}

impl Obstacle {
    pub(crate) fn shape(&self) -> Shape {
        Shape::new(&self.r#box, &self.ball)
    }
}
