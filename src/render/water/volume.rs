//! Water in 3D, found in screen space, after van der Laan, Green and Sainz (2009).

use super::Water;
use super::drops::Drops;
use crate::render::Frame;
use crate::render::gl::{Blend, Bound, Format, Gl, GlError, Program, Target, shader};
use crate::render::marks::padded;
use crate::render::stage;
use glam::{Vec2, Vec3};

/// The passes before the last draw this many texels to a spacing, or fewer where they would be too small to see.
const TEXELS_PER_SPACING: f32 = 6.0;
const SMALLEST_TEXEL: f32 = 1.25;
/// How far each round of smoothing reaches, in spacings. The narrow one takes out the wide one's streaks.
const SMOOTHING: [f32; 2] = [3.2, 1.6];

pub struct VolumeWater {
    spheres: Program,
    smooth: Program,
    normals: Program,
    gather: Program,
    finish: Program,
    bubbles: Program,
    /// Depths, packed into bytes. Smoothing goes from one to the other and back.
    depths: [Target; 2],
    surface: Target,
    /// Thickness, wetness of the glass, and foam.
    sums: Target,
}

impl VolumeWater {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let format = Format::finest(gl);
        macro_rules! pass {
            ($($file:literal),+) => {
                shader!("lens.glsl", "daylight.glsl", "stage.glsl", "liquid.glsl", "volume/depth.glsl", $($file),+)
            };
        }
        let sprites = pass!("drop.glsl", "volume/sprites.vert");
        let bubbles = pass!("noise.glsl", "drop.glsl", "bubble.glsl", "volume/bubbles.vert");
        Ok(Self {
            spheres: Program::new(gl, sprites, pass!("volume/spheres.frag"))?,
            smooth: Program::per_pixel(gl, pass!("volume/smooth.frag"))?,
            normals: Program::per_pixel(gl, pass!("volume/normals.frag"))?,
            gather: Program::new(gl, sprites, pass!("volume/gather.frag"))?,
            finish: Program::per_pixel(gl, pass!("volume/finish.frag"))?,
            bubbles: Program::new(gl, bubbles, pass!("bubbles.frag"))?,
            depths: [Target::new(gl, Format::Bytes)?.with_depth(gl)?, Target::new(gl, Format::Bytes)?],
            surface: Target::new(gl, format)?,
            sums: Target::new(gl, format)?,
        })
    }

    /// Writes the surface's depth too, so that obstacles drawn afterwards can stand out of it.
    pub fn draw(&self, frame: &Frame, water: &Water, drops: &Drops, [min, max]: [Vec3; 2]) {
        let (gl, scene, projection) = (frame.gl, frame.sim.scene(), frame.projection);
        let spacing = scene.spacing as f32;
        // A drop that has flown far out of an open tank must not use up the precision of everyone's depth.
        let side = padded(&scene.tank).max_element();
        let [min, max] = [min, max].map(|corner| corner.clamp(Vec3::splat(-side), Vec3::splat(2.0 * side)));
        let spacing_in_pixels = spacing * projection.pixels_per_metre;
        let texel = (spacing_in_pixels / TEXELS_PER_SPACING).max(SMALLEST_TEXEL);
        let (size, texels_per_spacing) = ((frame.viewport.size / texel).ceil().as_ivec2(), spacing_in_pixels / texel);
        let wet = [min - 2.0 * spacing, max + 2.0 * spacing];
        let wet_part = projection.footprint(wet);
        let bind = |program| {
            let shader: Bound = Program::bind(program, gl);
            stage::describe(frame, &shader);
            water.describe(frame, &shader);
            shader.set("wetCentre", min.midpoint(max)).set("wetRadius", 0.5 * wet[0].distance(wet[1]));
            shader
        };

        gl.enable(Gl::DEPTH_TEST);
        self.depths[0].begin(gl, size, Blend::Replace);
        bind(&self.spheres).set("texel", self.depths[0].texel()).set("scale", texels_per_spacing).set("reach", 1.0);
        drops.draw(gl);
        gl.disable(Gl::DEPTH_TEST);

        for reach in SMOOTHING {
            for (from, to, axis) in [(0, 1, Vec2::X), (1, 0, Vec2::Y)] {
                self.depths[to].begin(gl, size, Blend::Replace);
                let shader = self.smooth.bind(gl);
                shader.read("depths", &self.depths[from]).set("reach", axis * reach * texels_per_spacing);
                shader.set("range", reach * spacing / wet[0].distance(wet[1])).cover(wet_part);
            }
        }
        self.surface.begin(gl, size, Blend::Replace);
        bind(&self.normals).read("depths", &self.depths[0]).set("scale", texels_per_spacing).cover(wet_part);

        self.sums.begin(gl, (size + 1) / 2, Blend::Add);
        bind(&self.gather).set("texel", self.sums.texel()).set("scale", 0.5 * texels_per_spacing).set("reach", 2.0);
        drops.draw(gl);

        frame.viewport.begin(gl);
        gl.enable(Gl::DEPTH_TEST);
        bind(&self.finish).read("surface", &self.surface).read("sums", &self.sums).cover(wet_part);
        gl.disable(Gl::DEPTH_TEST);
        drops.draw_bubbles(frame, bind(&self.bubbles).read("surface", &self.surface));
    }
}
