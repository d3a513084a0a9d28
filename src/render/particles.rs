//! The particles, as point sprites fed straight from the solver's arrays.

use super::Frame;
use super::colour::{TABLE_SIZE, Table};
use super::depth_order::DepthOrder;
use super::gl::{Gl, GlError, Program, created, shader, upload};
use super::stage::enclosure;
use glam::{Vec2, Vec3, Vec4};
use web_sys::{WebGlBuffer, WebGlTexture, WebGlVertexArrayObject};

/// One frame's particles. An empty column reads as zeros.
pub struct Dots<'a> {
    pub position: [&'a [f32]; 3],
    /// A number in the first column, or a vector whose length sets the colour.
    pub value: [&'a [f32]; 3],
    pub limits: [f32; 2],
    pub table: &'a Table,
    /// In device pixels, at the camera's target.
    pub diameter: f32,
    pub opacity: f32,
    pub fade_above: f32,
}

impl Dots<'_> {
    fn is_vector(&self) -> bool {
        !self.value[1].is_empty()
    }

    /// The colour that the shader gives a particle, for overlays that must match it.
    pub fn colour_of(&self, index: usize) -> Vec4 {
        let parts = Vec3::from(self.value.map(|column| column.get(index).copied().unwrap_or(0.0)));
        let value = if self.is_vector() { parts.length() } else { parts.x };
        let share = (value - self.limits[0]) / (self.limits[1] - self.limits[0]);
        let entry = ((share * TABLE_SIZE as f32) as usize).min(TABLE_SIZE - 1);
        Vec4::from(self.table[entry].map(f32::from)) / 255.0
    }
}

pub struct ParticleLayer {
    discs: Program,
    spheres: Program,
    order: DepthOrder,
    indices: WebGlBuffer,
    vertex_array: WebGlVertexArrayObject,
    columns: Vec<WebGlBuffer>,
    colours: WebGlTexture,
    uploaded: Option<Table>,
}

impl ParticleLayer {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let colours = created(gl.create_texture())?;
        gl.bind_texture(Gl::TEXTURE_2D, Some(&colours));
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::RGBA8, TABLE_SIZE as i32, 1);
        let vertex = shader!("daylight.glsl", "particles.vert");
        Ok(Self {
            discs: Program::new(gl, vertex, shader!("discs.frag"))?,
            spheres: Program::new(gl, vertex, shader!("spheres.frag"))?,
            order: DepthOrder::default(),
            indices: created(gl.create_buffer())?,
            vertex_array: created(gl.create_vertex_array())?,
            columns: (0..6).map(|_| created(gl.create_buffer())).collect::<Result<_, _>>()?,
            colours,
            uploaded: None,
        })
    }

    pub fn draw(&mut self, frame: &Frame, dots: &Dots) {
        let (gl, is_flat) = (frame.gl, frame.sim.scene().dimension() == 2);
        self.update_colours(gl, dots.table);
        let shader = if is_flat { &self.discs } else { &self.spheres }.bind(gl);
        frame.daylight.describe(&shader);
        shader
            .texture("colours", Gl::TEXTURE_2D, &self.colours)
            .set("worldToClip", frame.projection.world_to_clip)
            .set("diameter", dots.diameter)
            .set("limits", Vec2::from(dots.limits))
            .set("isVector", dots.is_vector())
            .set("opacity", dots.opacity)
            .set("fadeAbove", dots.fade_above);

        gl.bind_vertex_array(Some(&self.vertex_array));
        let columns = dots.position.iter().chain(&dots.value).zip(&self.columns);
        for (location, (column, buffer)) in (0..).zip(columns) {
            if column.is_empty() {
                gl.disable_vertex_attrib_array(location);
            } else {
                upload(gl, buffer, column);
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_with_i32(location, 1, Gl::FLOAT, false, 0, 0);
            }
        }
        if is_flat {
            // Dots may be wider than their spacing, but should not bulge through a wall.
            let walls = enclosure(frame.sim.scene()).map(|corner| frame.projection.to_pixels(corner));
            frame.viewport.clipped(gl, walls, || gl.draw_arrays(Gl::POINTS, 0, dots.position[0].len() as i32));
            return;
        }
        // Soft edges and faded spheres blend rightly only from back to front. Depth is for obstacles alone.
        let order = self.order.farthest_first(dots.position, frame.projection.forward());
        gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, Some(&self.indices));
        gl.buffer_data_with_u8_array(Gl::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(order), Gl::STREAM_DRAW);
        gl.depth_mask(false);
        gl.draw_elements_with_i32(Gl::POINTS, order.len() as i32, Gl::UNSIGNED_INT, 0);
        gl.depth_mask(true);
    }

    fn update_colours(&mut self, gl: &Gl, table: &Table) {
        if self.uploaded.as_ref() != Some(table) {
            gl.bind_texture(Gl::TEXTURE_2D, Some(&self.colours));
            gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
                Gl::TEXTURE_2D,
                0,
                0,
                0,
                TABLE_SIZE as i32,
                1,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                Some(table.as_flattened()),
            )
            .expect("the table is the size of the texture");
            self.uploaded = Some(*table);
        }
    }
}
