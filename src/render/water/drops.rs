//! The particles as the water's passes read them.

use super::Froth;
use crate::Field;
use crate::neighbours::Side;
use crate::render::Frame;
use crate::render::gl::{Bound, Gl, GlError, created, interleave, upload};
use crate::render::marks::padded;
use crate::render::stage::Solid;
use glam::{Vec2, Vec3, Vec3Swizzles};
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};

/// The two attributes of `shaders/drop.glsl`.
type Vertex = [[f32; 4]; 2];

pub struct Drops {
    vertex_array: WebGlVertexArrayObject,
    buffer: WebGlBuffer,
    /// The particles, and after them their images.
    vertices: Vec<Vertex>,
    particles: usize,
}

impl Drops {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let (vertex_array, buffer) = (created(gl.create_vertex_array())?, created(gl.create_buffer())?);
        gl.bind_vertex_array(Some(&vertex_array));
        interleave(gl, &buffer, 2);
        Ok(Self { vertex_array, buffer, vertices: Vec::new(), particles: 0 })
    }

    /// Returns the box around the particles, if there are any.
    pub fn fill(&mut self, frame: &Frame, froth: &Froth) -> Option<[Vec3; 2]> {
        let (sim, memory) = (frame.sim, froth.reader());
        let [x, y, z, vx, vy] = [Field::X, Field::Y, Field::Z, Field::Vx, Field::Vy].map(|field| sim.field(field));
        let (mut min, mut max, per_speed) = (Vec3::MAX, Vec3::MIN, froth.speed_scale.recip());
        self.vertices.clear();
        self.vertices.extend(sim.ids().iter().enumerate().map(|(index, &id)| {
            let (position, (foam, dye)) = (Vec3::new(x[index], y[index], *z.get(index).unwrap_or(&0.0)), memory(id));
            (min, max) = (min.min(position), max.max(position));
            [position.extend(foam).into(), [vx[index] * per_speed, vy[index] * per_speed, dye, id as f32]]
        }));
        self.particles = self.vertices.len();
        if sim.scene().dimension() == 2 {
            self.add_images(frame);
        }
        upload(frame.gl, &self.buffer, &self.vertices);
        (min.cmple(max).all() && (max - min).is_finite()).then_some([min, max])
    }

    /// Mirrors the fluid into walls and obstacles, so that no surface is found along them.
    fn add_images(&mut self, frame: &Frame) {
        let scene = frame.sim.scene();
        let (tank, reach) = (padded(&scene.tank), super::plane::reach(frame));
        for solid in Solid::all(frame.sim) {
            let [min, max] = solid.bounds.map(Vec3::xy);
            let reach = reach.min(0.5 * (max - min).min_element());
            self.copy(self.particles, |point| {
                if (point.cmplt(min - reach) | point.cmpgt(max + reach)).any() {
                    return None;
                }
                let centre = solid.centre().xy();
                let on_ball = || centre + (point - centre).normalize_or_zero() * (max.x - centre.x);
                let nearest = if solid.is_ball { on_ball() } else { point.clamp(min, max) };
                (nearest.distance(point) < reach).then_some(2.0 * nearest - point)
            });
        }
        for axis in 0..2 {
            let (length, [low, high]) = (tank[axis], scene.sides(axis));
            self.copy(self.vertices.len(), |mut point| {
                let along = point[axis];
                let (side, wall) = if along < 0.5 * length { (low, 0.0) } else { (high, length) };
                if (along - wall).abs() > reach || side == Side::Open {
                    return None;
                }
                point[axis] = if side.is_wall() { 2.0 * wall - along } else { along + length - 2.0 * wall };
                Some(point)
            });
        }
    }

    /// Copies those of the first `count` vertices to which `image` gives a place.
    fn copy(&mut self, count: usize, image: impl Fn(Vec2) -> Option<Vec2>) {
        for index in 0..count {
            let [[x, y, z, foam], rest] = self.vertices[index];
            if let Some(Vec2 { x, y }) = image(Vec2::new(x, y)) {
                self.vertices.push([[x, y, z, foam], rest]);
            }
        }
    }

    pub fn draw(&self, gl: &Gl) {
        gl.bind_vertex_array(Some(&self.vertex_array));
        gl.draw_arrays(Gl::POINTS, 0, self.vertices.len() as i32);
    }

    /// For a shader made with `shaders/bubble.glsl`. Where particles are few, each carries several bubbles.
    pub fn draw_bubbles(&self, frame: &Frame, shader: &Bound) {
        const MOST_BUBBLES: f32 = 16_000.0;
        // A smaller picture has smaller bubbles, down to a limit, and fewer of them.
        let size = frame.viewport.size.element_product().sqrt() / 1000.0;
        let per_particle = MOST_BUBBLES * size.min(1.0) / self.particles as f32;
        let (copies, unit) = (per_particle.ceil().min(4.0), size.max(0.6) * frame.viewport.ratio);
        shader.set("share", (per_particle / copies).min(1.0)).set("unit", unit);
        frame.gl.bind_vertex_array(Some(&self.vertex_array));
        frame.gl.draw_arrays_instanced(Gl::POINTS, 0, self.particles as i32, copies as i32);
    }
}
