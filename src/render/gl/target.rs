//! Textures that a pass draws into, for a later pass to read.

use super::{Blend, Bound, Gl, GlError, created};
use glam::{IVec2, Vec2};
use std::cell::Cell;
use web_sys::{WebGlFramebuffer, WebGlRenderbuffer, WebGlTexture};

#[derive(Clone, Copy)]
pub enum Format {
    Bytes,
    HalfFloats,
}

impl Format {
    /// Half floats need an extension. Every pass keeps its values from 0 to 1, so that bytes can stand in.
    pub fn finest(gl: &Gl) -> Self {
        let offered = |name: &&str| matches!(gl.get_extension(name), Ok(Some(_)));
        let floats = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"].iter().any(offered);
        if floats { Self::HalfFloats } else { Self::Bytes }
    }
}

/// A new texture, left bound, that is interpolated between its texels and holds its value past its edges.
pub fn smooth_texture(gl: &Gl, kind: u32) -> Result<WebGlTexture, GlError> {
    let texture = created(gl.create_texture())?;
    gl.bind_texture(kind, Some(&texture));
    gl.tex_parameteri(kind, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR as i32);
    for axis in [Gl::TEXTURE_WRAP_S, Gl::TEXTURE_WRAP_T, Gl::TEXTURE_WRAP_R] {
        gl.tex_parameteri(kind, axis, Gl::CLAMP_TO_EDGE as i32);
    }
    Ok(texture)
}

pub struct Target {
    texture: WebGlTexture,
    framebuffer: WebGlFramebuffer,
    depth: Option<WebGlRenderbuffer>,
    format: Format,
    size: Cell<IVec2>,
}

impl Target {
    pub fn new(gl: &Gl, format: Format) -> Result<Self, GlError> {
        let (texture, framebuffer) = (smooth_texture(gl, Gl::TEXTURE_2D)?, created(gl.create_framebuffer())?);
        Ok(Self { texture, framebuffer, depth: None, format, size: Cell::default() })
    }

    pub fn with_depth(self, gl: &Gl) -> Result<Self, GlError> {
        Ok(Self { depth: Some(created(gl.create_renderbuffer())?), ..self })
    }

    /// Sends what is drawn next to this texture, which starts out as zeros.
    pub fn begin(&self, gl: &Gl, size: IVec2, blend: Blend) {
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.framebuffer));
        if self.size.replace(size) != size {
            self.allocate(gl, size);
        }
        gl.viewport(0, 0, size.x, size.y);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        blend.apply(gl);
    }

    /// The size of a texel, as a share of the texture.
    pub fn texel(&self) -> Vec2 {
        self.size.get().as_vec2().recip()
    }

    fn allocate(&self, gl: &Gl, IVec2 { x: width, y: height }: IVec2) {
        let (format, kind) = match self.format {
            Format::Bytes => (Gl::RGBA8, Gl::UNSIGNED_BYTE),
            Format::HalfFloats => (Gl::RGBA16F, Gl::HALF_FLOAT),
        };
        gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
        gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            Gl::TEXTURE_2D,
            0,
            format as i32,
            width,
            height,
            0,
            Gl::RGBA,
            kind,
            None,
        )
        .expect("no pixels are passed");
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, Some(&self.texture), 0);
        if let Some(depth) = &self.depth {
            gl.bind_renderbuffer(Gl::RENDERBUFFER, Some(depth));
            gl.renderbuffer_storage(Gl::RENDERBUFFER, Gl::DEPTH_COMPONENT16, width, height);
            gl.framebuffer_renderbuffer(Gl::FRAMEBUFFER, Gl::DEPTH_ATTACHMENT, Gl::RENDERBUFFER, Some(depth));
        }
    }
}

impl Bound<'_> {
    /// Lets the shader read what an earlier pass drew.
    pub fn read(&self, name: &'static str, target: &Target) -> &Self {
        self.texture(name, Gl::TEXTURE_2D, &target.texture)
    }
}
