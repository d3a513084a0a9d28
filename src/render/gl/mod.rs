//! The little WebGL plumbing that every layer needs.

mod program;
mod target;

pub(super) use program::shader;
pub use program::{Bound, Program};
pub use target::{Format, Target, smooth_texture};
pub use web_sys::WebGl2RenderingContext as Gl;

use web_sys::WebGlBuffer;

/// A GPU object could not be made: the context is lost, or a shader did not compile.
#[derive(Debug)]
pub struct GlError(String);

impl std::fmt::Display for GlError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "WebGL failed: {}", self.0)
    }
}

impl std::error::Error for GlError {}

/// WebGL's `create…` calls give nothing only when the context is lost.
pub fn created<T>(object: Option<T>) -> Result<T, GlError> {
    object.ok_or_else(|| GlError("the context is lost".into()))
}

/// Fills a vertex buffer straight from wasm memory, and leaves it bound.
pub fn upload<T: bytemuck::Pod>(gl: &Gl, buffer: &WebGlBuffer, data: &[T]) {
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytemuck::cast_slice(data), Gl::STREAM_DRAW);
}

/// Points the bound vertex array at a buffer whose vertices are `attributes` times four floats.
pub fn interleave(gl: &Gl, buffer: &WebGlBuffer, attributes: u32) {
    const SIZE: i32 = size_of::<[f32; 4]>() as i32;
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(buffer));
    for location in 0..attributes {
        let (stride, offset) = (attributes as i32 * SIZE, location as i32 * SIZE);
        gl.enable_vertex_attrib_array(location);
        gl.vertex_attrib_pointer_with_i32(location, 4, Gl::FLOAT, false, stride, offset);
    }
}

/// How a fragment meets what is already there.
#[derive(Clone, Copy)]
pub enum Blend {
    Replace,
    Add,
    /// Premultiplied colour laid on top.
    Over,
}

impl Blend {
    pub fn apply(self, gl: &Gl) {
        match self {
            Self::Replace => return gl.disable(Gl::BLEND),
            Self::Add => gl.blend_func(Gl::ONE, Gl::ONE),
            Self::Over => gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA),
        }
        gl.enable(Gl::BLEND);
    }
}
