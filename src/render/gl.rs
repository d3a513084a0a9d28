//! The little WebGL plumbing that every layer needs.

pub use web_sys::WebGl2RenderingContext as Gl;
use web_sys::{WebGlBuffer, WebGlProgram, WebGlUniformLocation};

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

/// A linked pair of shaders, with the locations of its `N` uniforms in the order they were named.
pub struct Program<const N: usize> {
    program: WebGlProgram,
    uniforms: [Option<WebGlUniformLocation>; N],
}

impl<const N: usize> Program<N> {
    pub fn new(gl: &Gl, vertex: &str, fragment: &str, names: [&str; N]) -> Result<Self, GlError> {
        let program = created(gl.create_program())?;
        let mut shaders = Vec::new();
        for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
            let shader = created(gl.create_shader(kind))?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
            shaders.push(shader);
        }
        gl.link_program(&program);
        if gl.get_program_parameter(&program, Gl::LINK_STATUS).is_falsy() {
            let logs = shaders.iter().map(|shader| gl.get_shader_info_log(shader));
            let logs = logs.chain([gl.get_program_info_log(&program)]);
            return Err(GlError(logs.flatten().collect()));
        }
        let uniforms = names.map(|name| gl.get_uniform_location(&program, name));
        Ok(Self { program, uniforms })
    }

    pub fn bind(&self, gl: &Gl) -> [Option<&WebGlUniformLocation>; N] {
        gl.use_program(Some(&self.program));
        self.uniforms.each_ref().map(Option::as_ref)
    }
}

/// Fills a vertex buffer straight from wasm memory, and leaves it bound.
pub fn upload<T: bytemuck::Pod>(gl: &Gl, buffer: &WebGlBuffer, data: &[T]) {
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytemuck::cast_slice(data), Gl::STREAM_DRAW);
}
