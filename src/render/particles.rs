//! The particles, as point sprites fed straight from the solver's arrays.

use super::colour::{TABLE_SIZE, Table};
use super::gl::{Gl, GlError, Program, created, upload};
use glam::{Mat4, Vec3, Vec4};
use web_sys::{WebGlBuffer, WebGlTexture, WebGlVertexArrayObject};

/// One frame's particles. An empty column reads as zeros.
pub struct Dots<'a> {
    pub position: [&'a [f32]; 3],
    /// A number in the first column, or a vector whose length sets the colour.
    pub value: [&'a [f32]; 3],
    pub limits: [f32; 2],
    pub table: &'a Table,
    pub world_to_clip: Mat4,
    /// In device pixels.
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
    program: Program<6>,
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
        Ok(Self {
            program: Program::new(
                gl,
                include_str!("shaders/particles.vert"),
                include_str!("shaders/particles.frag"),
                ["worldToClip", "diameter", "limits", "isVector", "opacity", "fadeAbove"],
            )?,
            vertex_array: created(gl.create_vertex_array())?,
            columns: (0..6).map(|_| created(gl.create_buffer())).collect::<Result<_, _>>()?,
            colours,
            uploaded: None,
        })
    }

    pub fn draw(&mut self, gl: &Gl, dots: &Dots) {
        let [world_to_clip, diameter, limits, is_vector, opacity, fade_above] = self.program.bind(gl);
        gl.uniform_matrix4fv_with_f32_array(world_to_clip, false, dots.world_to_clip.as_ref());
        gl.uniform1f(diameter, dots.diameter);
        gl.uniform2f(limits, dots.limits[0], dots.limits[1]);
        gl.uniform1i(is_vector, i32::from(dots.is_vector()));
        gl.uniform1f(opacity, dots.opacity);
        gl.uniform1f(fade_above, dots.fade_above);
        self.bind_colours(gl, dots.table);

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
        gl.draw_arrays(Gl::POINTS, 0, dots.position[0].len() as i32);
    }

    fn bind_colours(&mut self, gl: &Gl, table: &Table) {
        gl.bind_texture(Gl::TEXTURE_2D, Some(&self.colours));
        if self.uploaded.as_ref() != Some(table) {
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
