//! Smooth lines, rings and boxes in CSS pixels, gathered into one draw call.

use super::camera::Viewport;
use super::gl::{Gl, GlError, Program, created, interleave, shader, upload};
use glam::{Vec2, Vec4};
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};

/// The three attributes of `shaders/sketch.vert`.
type Vertex = [[f32; 4]; 3];

/// Shapes waiting to be drawn, in order.
#[derive(Default)]
pub struct Sketch {
    vertices: Vec<Vertex>,
}

/// Every shape is a rounded box, filled when `stroke` is zero.
struct Shape {
    centre: Vec2,
    along: Vec2,
    half_size: Vec2,
    corner: f32,
    stroke: f32,
}

impl Sketch {
    pub fn clear(&mut self) {
        self.vertices.clear();
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        self.shaded_line(from, to, width, [colour; 2]);
    }

    /// A line with round ends, whose colour runs from the first to the second.
    pub fn shaded_line(&mut self, from: Vec2, to: Vec2, width: f32, colours: [Vec4; 2]) {
        let shape = Shape {
            centre: from.midpoint(to),
            along: (to - from).normalize_or(Vec2::X),
            half_size: 0.5 * Vec2::new(from.distance(to) + width, width),
            corner: 0.5 * width,
            stroke: 0.0,
        };
        self.push(&shape, colours);
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        const PERIOD: f32 = 9.0;
        let count = (from.distance(to) / PERIOD).clamp(1.0, 400.0).round();
        for dash in 0..count as u32 {
            let [start, end] = [0.25, 0.7].map(|part| from.lerp(to, (dash as f32 + part) / count));
            self.line(start, end, width, colour);
        }
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        let barb = (from - to).clamp_length_max(12.0 * width) / 3.0;
        self.line(from, to, width, colour);
        for side in [-0.5, 0.5] {
            self.line(to, to + Vec2::from_angle(side).rotate(barb), width, colour);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Vec4) {
        self.ring(centre, radius, 0.0, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, stroke: f32, colour: Vec4) {
        let half_size = Vec2::splat(radius);
        self.push(&Shape { centre, along: Vec2::X, half_size, corner: radius, stroke }, [colour; 2]);
    }

    /// A disc shaded to pass for one of the spheres of a 3D scene.
    pub fn ball(&mut self, centre: Vec2, radius: f32, colour: Vec4) {
        for (size, light) in [(1.0, 0.7), (0.86, 0.85), (0.66, 1.0), (0.4, 1.12)] {
            let towards_light = Vec2::new(-0.36, 0.56) * radius * (1.0 - size);
            self.disc(centre + towards_light, radius * size, (colour * light).min(Vec4::ONE).with_w(colour.w));
        }
    }

    pub fn fill(&mut self, min: Vec2, max: Vec2, colour: Vec4) {
        let (centre, half_size) = (min.midpoint(max), 0.5 * (max - min));
        let shape = Shape { centre, along: Vec2::X, half_size, corner: 0.0, stroke: 0.0 };
        self.push(&shape, [colour; 2]);
    }

    /// Four lines, because one stroked box would shade every pixel inside it too.
    pub fn outline(&mut self, min: Vec2, max: Vec2, width: f32, colour: Vec4) {
        let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y), min];
        for side in corners.windows(2) {
            self.line(side[0], side[1], width, colour);
        }
    }

    fn push(&mut self, shape: &Shape, colours: [Vec4; 2]) {
        const CORNERS: [(f32, f32); 6] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let reach = shape.half_size + 0.5 * shape.stroke + 0.5;
        self.vertices.extend(CORNERS.map(|corner| {
            let local = reach * Vec2::from(corner);
            let place = shape.centre + shape.along.rotate(local);
            [
                [place.x, place.y, local.x, local.y],
                [shape.half_size.x, shape.half_size.y, shape.corner, shape.stroke],
                colours[usize::from(corner.0 > 0.0)].into(),
            ]
        }));
    }
}

pub struct SketchLayer {
    program: Program,
    vertex_array: WebGlVertexArrayObject,
    buffer: WebGlBuffer,
}

impl SketchLayer {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let vertex_array = created(gl.create_vertex_array())?;
        let buffer = created(gl.create_buffer())?;
        gl.bind_vertex_array(Some(&vertex_array));
        interleave(gl, &buffer, 3);
        let program = Program::new(gl, shader!("sketch.vert"), shader!("sketch.frag"))?;
        Ok(Self { program, vertex_array, buffer })
    }

    pub fn draw(&self, gl: &Gl, sketch: &Sketch, viewport: &Viewport) {
        if sketch.vertices.is_empty() {
            return;
        }
        self.program.bind(gl).set("viewport", viewport.size).set("ratio", viewport.ratio);
        gl.bind_vertex_array(Some(&self.vertex_array));
        upload(gl, &self.buffer, &sketch.vertices);
        gl.draw_arrays(Gl::TRIANGLES, 0, sketch.vertices.len() as i32);
    }
}
