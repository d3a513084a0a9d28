//! Shader programs, and their uniforms by name.

use super::{Gl, GlError, created};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use std::cell::{Cell, RefCell};
use web_sys::{WebGlProgram, WebGlTexture, WebGlUniformLocation};

/// A shader's source, as the files in `shaders/` that it is made of. GLSL has no includes of its own.
macro_rules! shader {
    ($($file:literal),+) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/render/shaders/", $file))),+]
    };
}
pub(crate) use shader;

/// What every shader starts with.
const HEADER: &str = "#version 300 es\nprecision highp float;\nprecision highp int;\n\
    precision highp sampler2D;\nprecision highp sampler3D;\nuniform bool dark;\n";

/// A linked pair of shaders.
pub struct Program {
    program: WebGlProgram,
    locations: RefCell<Vec<(&'static str, Option<WebGlUniformLocation>)>>,
}

impl Program {
    pub fn new(gl: &Gl, vertex: &[&str], fragment: &[&str]) -> Result<Self, GlError> {
        let program = created(gl.create_program())?;
        let mut shaders = Vec::new();
        for (kind, files) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
            let shader = created(gl.create_shader(kind))?;
            gl.shader_source(&shader, &[HEADER, &files.concat()].concat());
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
        Ok(Self { program, locations: RefCell::default() })
    }

    /// A fragment shader that runs once for each pixel of a rectangle: see [`Bound::cover`].
    pub fn per_pixel(gl: &Gl, fragment: &[&str]) -> Result<Self, GlError> {
        Self::new(gl, shader!("rectangle.vert"), fragment)
    }

    pub fn bind<'a>(&'a self, gl: &'a Gl) -> Bound<'a> {
        gl.use_program(Some(&self.program));
        Bound { gl, program: self, textures: Cell::new(0) }
    }
}

/// The program in use. A uniform that it does not have is ignored.
pub struct Bound<'a> {
    gl: &'a Gl,
    program: &'a Program,
    textures: Cell<u32>,
}

impl Bound<'_> {
    pub fn set(&self, name: &'static str, value: impl Uniform) -> &Self {
        if let Some(location) = &*self.location(name) {
            value.send(self.gl, Some(location));
        }
        self
    }

    fn location(&self, name: &'static str) -> std::cell::RefMut<'_, Option<WebGlUniformLocation>> {
        std::cell::RefMut::map(self.program.locations.borrow_mut(), |locations| {
            let index = locations.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
                locations.push((name, self.gl.get_uniform_location(&self.program.program, name)));
                locations.len() - 1
            });
            &mut locations[index].1
        })
    }

    /// `kind` is `TEXTURE_2D` or `TEXTURE_3D`.
    pub fn texture(&self, name: &'static str, kind: u32, texture: &WebGlTexture) -> &Self {
        let unit = self.textures.replace(self.textures.get() + 1);
        self.gl.active_texture(Gl::TEXTURE0 + unit);
        self.gl.bind_texture(kind, Some(texture));
        self.set(name, unit as i32)
    }

    /// Shades a rectangle, given by two corners as shares of the viewport.
    pub fn cover(&self, [min, max]: [Vec2; 2]) {
        self.set("rectangle", Vec4::new(min.x, min.y, max.x, max.y));
        self.gl.bind_vertex_array(None);
        self.gl.draw_arrays(Gl::TRIANGLE_STRIP, 0, 4);
    }

    pub fn cover_all(&self) {
        self.cover([Vec2::ZERO, Vec2::ONE]);
    }
}

pub trait Uniform {
    fn send(self, gl: &Gl, location: Option<&WebGlUniformLocation>);
}

macro_rules! uniforms {
    ($($type:ty => |$gl:ident, $at:ident, $value:ident| $call:expr;)*) => {$(
        impl Uniform for $type {
            fn send(self, $gl: &Gl, $at: Option<&WebGlUniformLocation>) {
                let $value = self;
                $call
            }
        }
    )*};
}

uniforms! {
    bool => |gl, at, value| gl.uniform1i(at, value.into());
    i32 => |gl, at, value| gl.uniform1i(at, value);
    f32 => |gl, at, value| gl.uniform1f(at, value);
    Vec2 => |gl, at, value| gl.uniform2f(at, value.x, value.y);
    Vec3 => |gl, at, value| gl.uniform3f(at, value.x, value.y, value.z);
    Vec4 => |gl, at, value| gl.uniform4f(at, value.x, value.y, value.z, value.w);
    Mat3 => |gl, at, value| gl.uniform_matrix3fv_with_f32_array(at, false, value.as_ref());
    Mat4 => |gl, at, value| gl.uniform_matrix4fv_with_f32_array(at, false, value.as_ref());
    &[[f32; 4]] => |gl, at, value| gl.uniform4fv_with_f32_array(at, value.as_flattened());
}
