//! Water in 2D: a slice seen through the glass of its tank.

use super::Water;
use super::drops::{Drops, IMAGE_DEPTH};
use crate::render::Frame;
use crate::render::gl::{Blend, Bound, Format, Gl, GlError, Program, Target, shader};
use crate::render::stage::enclosure;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// The outline's texels are about this many CSS pixels wide, and no finer than an eighth of a spacing.
const OUTLINE_TEXEL: f32 = 1.6;
/// The standard deviation of the blur that finds each particle's surroundings, in cells.
const SURROUNDINGS: f32 = 1.25;
/// The width of the gleam along the surface, as a share of the picture's size.
const GLEAM: f32 = 0.0055;
/// With fewer particles than this, each carries several bubbles.
const BUBBLES: f32 = 16_000.0;

/// The square cells, about a spacing wide, that cover what is in view. They are fixed to the tank,
/// so that the picture does not crawl when the camera moves.
struct Sheet {
    origin: Vec2,
    cell: f32,
    cells: IVec2,
    /// How many of the outline's texels span a cell.
    detail: i32,
}

impl Sheet {
    fn new(frame: &Frame, [min, max]: [Vec3; 2]) -> Option<Self> {
        let (spacing, scale) = (frame.sim.scene().spacing as f32, frame.projection.pixels_per_metre);
        let cell = spacing * (OUTLINE_TEXEL / (spacing * scale)).ceil();
        let [low, high] = [Vec2::ZERO, frame.viewport.size].map(|corner| frame.projection.to_world(corner));
        let first = (low.max(min).xy() / cell - IMAGE_DEPTH).floor();
        let cells = ((high.min(max).xy() / cell + IMAGE_DEPTH).ceil() - first).as_ivec2();
        let detail = ((cell * scale / OUTLINE_TEXEL).round() as i32).clamp(1, 8);
        (cells.min_element() > 0).then_some(Self { origin: first * cell, cell, cells, detail })
    }

    fn size(&self) -> Vec2 {
        self.cells.as_vec2() * self.cell
    }
}

pub struct PlaneWater {
    gather: Program,
    blur: Program,
    interior: Program,
    surface: Program,
    bevel: Program,
    body: Program,
    finish: Program,
    bubbles: Program,
    /// Fill, foam, speed and dye, a texel to a cell.
    fields: Target,
    half_blurred: Target,
    surroundings: Target,
    outline: Target,
    half_relief: Target,
    relief: Target,
    colours: Target,
}

impl PlaneWater {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let format = Format::finest(gl);
        macro_rules! points {
            ($vertex:literal, $fragment:literal) => {
                Program::new(
                    gl,
                    shader!("noise.glsl", "drop.glsl", "plane/sheet.glsl", $vertex),
                    shader!("liquid.glsl", $fragment),
                )?
            };
        }
        Ok(Self {
            gather: points!("plane/gather.vert", "plane/gather.frag"),
            blur: Program::per_pixel(gl, shader!("plane/blur.frag"))?,
            interior: Program::per_pixel(gl, shader!("plane/sheet.glsl", "plane/interior.frag"))?,
            surface: points!("plane/surface.vert", "plane/surface.frag"),
            bevel: Program::per_pixel(gl, shader!("plane/sheet.glsl", "plane/bevel.frag"))?,
            body: Program::per_pixel(
                gl,
                shader!("noise.glsl", "daylight.glsl", "liquid.glsl", "plane/sheet.glsl", "plane/body.frag"),
            )?,
            finish: Program::per_pixel(gl, shader!("liquid.glsl", "plane/sheet.glsl", "plane/finish.frag"))?,
            bubbles: points!("plane/bubbles.vert", "plane/bubbles.frag"),
            fields: Target::new(gl, format)?,
            half_blurred: Target::new(gl, format)?,
            surroundings: Target::new(gl, format)?,
            outline: Target::new(gl, format)?,
            half_relief: Target::new(gl, format)?,
            relief: Target::new(gl, format)?,
            colours: Target::new(gl, Format::Bytes)?,
        })
    }

    pub fn draw(&self, frame: &Frame, water: &Water, drops: &Drops, [min, max]: [Vec3; 2]) {
        let (gl, scene, projection) = (frame.gl, frame.sim.scene(), frame.projection);
        let walls = enclosure(scene);
        let Some(sheet) = Sheet::new(frame, walls) else { return };
        let picture = frame.viewport.size.element_product().sqrt();
        let gleam = (GLEAM * picture).max(3.0) / projection.pixels_per_metre;
        let margin = 3.0 * sheet.cell + 3.0 * gleam;
        let wet = [min - margin, max + margin];
        let wet_part = wet.map(|corner| ((corner.xy() - sheet.origin) / sheet.size()).clamp(Vec2::ZERO, Vec2::ONE));
        let bind = |program| {
            let shader: Bound = Program::bind(program, gl);
            water.describe(frame, &shader);
            shader.set("origin", sheet.origin).set("size", sheet.size()).set("cell", sheet.cell);
            shader
        };

        self.fields.begin(gl, sheet.cells, Blend::Add);
        bind(&self.gather);
        drops.draw_with_images(gl);
        for (from, to, axis) in
            [(&self.fields, &self.half_blurred, Vec2::X), (&self.half_blurred, &self.surroundings, Vec2::Y)]
        {
            to.begin(gl, sheet.cells, Blend::Replace);
            self.blur
                .bind(gl)
                .read("source", from)
                .set("stride", axis * to.texel())
                .set("sigma", SURROUNDINGS)
                .cover_all();
        }

        self.outline.begin(gl, sheet.cells * sheet.detail, Blend::Add);
        bind(&self.interior).read("surroundings", &self.surroundings).cover(wet_part);
        bind(&self.surface).read("surroundings", &self.surroundings).set("detail", sheet.detail as f32);
        drops.draw_with_images(gl);

        let half = (sheet.cells * sheet.detail + 1) / 2;
        for (from, to, axis) in
            [(&self.outline, &self.half_relief, Vec2::X), (&self.half_relief, &self.relief, Vec2::Y)]
        {
            to.begin(gl, half, Blend::Replace);
            bind(&self.bevel).read("source", from).set("sigma", axis * gleam / sheet.size()).cover(wet_part);
        }

        let time = frame.sim.time() as f32 * water.froth.speed_scale / scene.tank[1] as f32;
        self.colours.begin(gl, half, Blend::Replace);
        let shader = bind(&self.body);
        frame.daylight.describe(&shader);
        shader.read("fields", &self.fields).read("surroundings", &self.surroundings).read("relief", &self.relief);
        shader.set("height", scene.tank[1] as f32).set("time", time).cover(wet_part);

        frame.viewport.begin(gl);
        let [low, high] = [Vec2::ZERO, frame.viewport.size].map(|corner| projection.to_world(corner).xy());
        let seen = [wet[0].max(walls[0]), wet[1].min(walls[1])]
            .map(|corner| ((corner.xy() - low) / (high - low)).clamp(Vec2::ZERO, Vec2::ONE));
        let shader = bind(&self.finish);
        shader.read("outline", &self.outline).read("relief", &self.relief).read("colours", &self.colours);
        shader.set("viewOrigin", low).set("viewSize", high - low).set("ratio", frame.viewport.ratio).cover(seen);

        let per_particle = BUBBLES / frame.sim.count() as f32;
        let copies = per_particle.ceil().min(4.0);
        bind(&self.bubbles)
            .read("outline", &self.outline)
            .set("worldToClip", projection.world_to_clip)
            .set("walls", walls[0].xy().extend(walls[1].x).extend(walls[1].y))
            .set("share", (per_particle / copies).min(1.0))
            .set("unit", (picture / 1000.0).max(0.65) * frame.viewport.ratio);
        drops.draw(gl, copies as i32);
    }
}
