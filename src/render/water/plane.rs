//! Water in 2D: a slice seen through the glass of its tank.

use super::Water;
use super::drops::Drops;
use crate::render::Frame;
use crate::render::gl::{Blend, Bound, Format, Gl, GlError, Program, Target, shader};
use crate::render::stage::enclosure;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// The outline's texels are about this many CSS pixels wide, and no finer than an eighth of a spacing.
const OUTLINE_TEXEL: f32 = 1.6;
/// The standard deviation of the blur that finds each particle's surroundings, in cells.
const SURROUNDINGS: f32 = 1.25;
/// The width of the ribbon along the surface, as a share of the picture's size.
const RIBBON: f32 = 0.011;

/// The width of the ribbon along the surface, in metres.
fn ribbon_width(frame: &Frame) -> f32 {
    (RIBBON * frame.viewport.size.element_product().sqrt()).max(4.5) / frame.projection.pixels_per_metre
}

/// The farthest that any pass looks from a point, in metres.
pub fn reach(frame: &Frame) -> f32 {
    (4.0 * frame.sim.scene().spacing as f32).max(3.0 * ribbon_width(frame))
}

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
        let first = ((low.max(min).xy() - reach(frame)) / cell).floor();
        let cells = (((high.min(max).xy() + reach(frame)) / cell).ceil() - first).as_ivec2();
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
    twist: Program,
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
    ribbon: Target,
    colours: Target,
}

impl PlaneWater {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let format = Format::finest(gl);
        macro_rules! pass {
            ($($file:literal),+) => { shader!("noise.glsl", "liquid.glsl", "plane/sheet.glsl", $($file),+) };
        }
        Ok(Self {
            gather: Program::new(gl, pass!("drop.glsl", "plane/gather.vert"), shader!("plane/gather.frag"))?,
            blur: Program::per_pixel(gl, shader!("plane/blur.frag"))?,
            interior: Program::per_pixel(gl, pass!("plane/interior.frag"))?,
            surface: Program::new(gl, pass!("drop.glsl", "plane/surface.vert"), shader!("plane/surface.frag"))?,
            bevel: Program::per_pixel(gl, pass!("plane/bevel.frag"))?,
            twist: Program::per_pixel(gl, pass!("plane/ribbon.frag"))?,
            body: Program::per_pixel(gl, pass!("daylight.glsl", "plane/body.frag"))?,
            finish: Program::per_pixel(gl, pass!("plane/finish.frag"))?,
            bubbles: Program::new(gl, pass!("drop.glsl", "bubble.glsl", "plane/bubbles.vert"), pass!("bubbles.frag"))?,
            fields: Target::new(gl, format)?,
            half_blurred: Target::new(gl, format)?,
            surroundings: Target::new(gl, format)?,
            outline: Target::new(gl, format)?,
            half_relief: Target::new(gl, format)?,
            relief: Target::new(gl, format)?,
            ribbon: Target::new(gl, format)?,
            colours: Target::new(gl, Format::Bytes)?,
        })
    }

    pub fn draw(&self, frame: &Frame, water: &Water, drops: &Drops, [min, max]: [Vec3; 2]) {
        let (gl, scene, projection) = (frame.gl, frame.sim.scene(), frame.projection);
        let walls = enclosure(scene);
        let Some(sheet) = Sheet::new(frame, walls) else { return };
        let wet = [min - reach(frame), max + reach(frame)];
        let wet_part = wet.map(|corner| ((corner.xy() - sheet.origin) / sheet.size()).clamp(Vec2::ZERO, Vec2::ONE));
        let bind = |program| {
            let shader: Bound = Program::bind(program, gl);
            water.describe(frame, &shader);
            shader.set("origin", sheet.origin).set("size", sheet.size()).set("cell", sheet.cell);
            shader
        };

        self.fields.begin(gl, sheet.cells, Blend::Add);
        bind(&self.gather);
        drops.draw(gl);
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
        drops.draw(gl);

        let half = (sheet.cells * sheet.detail + 1) / 2;
        for (from, to, axis) in
            [(&self.outline, &self.half_relief, Vec2::X), (&self.half_relief, &self.relief, Vec2::Y)]
        {
            to.begin(gl, half, Blend::Replace);
            bind(&self.bevel)
                .read("source", from)
                .set("sigma", axis * ribbon_width(frame) / sheet.size())
                .cover(wet_part);
        }

        self.ribbon.begin(gl, half, Blend::Replace);
        let shader = bind(&self.twist);
        shader.read("relief", &self.relief).read("surroundings", &self.surroundings);
        shader.set("twist", 0.7 * scene.tank[1] as f32).cover(wet_part);
        self.colours.begin(gl, sheet.cells * ((sheet.detail + 3) / 4), Blend::Replace);
        let shader = bind(&self.body);
        frame.daylight.describe(&shader);
        shader.read("fields", &self.fields).read("surroundings", &self.surroundings).read("relief", &self.relief);
        shader.set("height", scene.tank[1] as f32).cover(wet_part);

        frame.viewport.begin(gl);
        let [low, high] = [Vec2::ZERO, frame.viewport.size].map(|corner| projection.to_world(corner).xy());
        let seen = [wet[0].max(walls[0]), wet[1].min(walls[1])]
            .map(|corner| ((corner.xy() - low) / (high - low)).clamp(Vec2::ZERO, Vec2::ONE));
        let shader = bind(&self.finish);
        shader.read("outline", &self.outline).read("ribbon", &self.ribbon).read("colours", &self.colours);
        shader.set("viewOrigin", low).set("viewSize", high - low).set("ratio", frame.viewport.ratio).cover(seen);

        let shader = bind(&self.bubbles);
        drops.draw_bubbles(frame, shader.read("outline", &self.outline).set("worldToClip", projection.world_to_clip));
    }
}
