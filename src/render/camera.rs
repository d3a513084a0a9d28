//! What part of the world is seen, and where it lands on the canvas.

use super::gl::{Blend, Bound, Gl};
use glam::{BVec3, EulerRot, Mat3, Mat4, Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// A rectangle of the canvas in CSS pixels, measured from its bottom left corner.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub origin: Vec2,
    pub size: Vec2,
    /// Device pixels per CSS pixel.
    pub ratio: f32,
}

impl Viewport {
    /// Sends what is drawn next to this part of the canvas.
    pub fn begin(&self, gl: &Gl) {
        let [x, y, width, height] =
            [self.origin.x, self.origin.y, self.size.x, self.size.y].map(|length| (length * self.ratio).round() as i32);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        gl.viewport(x, y, width, height);
        Blend::Over.apply(gl);
    }

    /// Keeps what `draw` draws between two corners, in this viewport's CSS pixels.
    pub fn clipped(&self, gl: &Gl, corners: [Vec2; 2], draw: impl FnOnce()) {
        let [min, max] = corners
            .map(|corner| ((self.origin + corner.max(Vec2::ZERO).min(self.size)) * self.ratio).round().as_ivec2());
        gl.enable(Gl::SCISSOR_TEST);
        gl.scissor(min.x, min.y, max.x - min.x, max.y - min.y);
        draw();
        gl.disable(Gl::SCISSOR_TEST);
    }

    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { origin: Vec2::ZERO, size: Vec2::ONE, ratio: 1.0 }
    }
}

/// Where the reader has taken the camera of a 3D scene. Angles are in radians.
#[derive(Clone, Copy)]
pub struct Orbit {
    /// Round the upright axis, to the right.
    pub azimuth: f32,
    /// Above the horizon.
    pub elevation: f32,
    pub zoom: f32,
}

impl Orbit {
    pub const HOME: Self = Self { azimuth: 0.56, elevation: 0.4, zoom: 1.0 };

    /// It stops level with the tank and just short of overhead, so that up stays up.
    pub fn moved(self, azimuth: f32, elevation: f32, zoom: f32) -> Self {
        Self {
            azimuth: (self.azimuth + azimuth) % TAU,
            elevation: (self.elevation + elevation).clamp(0.0, 1.5),
            zoom: (self.zoom * zoom).clamp(0.6, 5.0),
        }
    }

    pub fn orientation(self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.azimuth, -self.elevation, 0.0)
    }
}

/// A camera that looks at `target`. Turning `orientation` orbits it.
#[derive(Clone, Copy)]
pub struct Camera {
    pub target: Vec3,
    /// Half the height of the view at the target, in metres.
    pub half_height: f32,
    pub orientation: Quat,
    /// One over the eye's distance from the target. Zero, as in 2D, is a view without perspective.
    pub nearness: f32,
}

impl Camera {
    /// The closest head-on view that holds a rectangle of this size.
    pub fn containing(centre: Vec3, size: Vec2, aspect: f32) -> Self {
        let half_height = 0.5 * size.y.max(size.x / aspect);
        Self { target: centre, half_height, orientation: Quat::IDENTITY, nearness: 0.0 }
    }

    /// A view in perspective that holds a box at the origin, when it is seen from [`Orbit::HOME`].
    pub fn around(size: Vec3, aspect: f32) -> Self {
        const DIAGONALS_AWAY: f32 = 2.4;
        let (orientation, nearness) = (Orbit::HOME.orientation(), 1.0 / (DIAGONALS_AWAY * size.length()));
        let seen = corners(-0.5 * size, 0.5 * size).map(|corner| {
            let ahead = orientation.inverse() * corner;
            ahead.truncate().abs() / (1.0 - ahead.z * nearness)
        });
        let extent = 2.0 * seen.into_iter().fold(Vec2::ZERO, Vec2::max);
        Self { orientation, nearness, ..Self::containing(0.5 * size, extent, aspect) }
    }

    /// This camera moved a share of the way to another. Zoom is eased by ratio, as it is seen.
    pub fn towards(&self, goal: &Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(goal.target, share),
            half_height: self.half_height * (goal.half_height / self.half_height).powf(share),
            ..*goal
        }
    }

    /// How far apart two views are, in view heights.
    pub fn distance(&self, other: &Self) -> f32 {
        let moved = self.target.distance(other.target);
        (moved + (self.half_height - other.half_height).abs()) / (2.0 * self.half_height)
    }

    /// This view from where the reader has taken it. A flat scene is always seen head-on.
    pub fn orbited(self, orbit: Orbit) -> Self {
        if self.nearness == 0.0 {
            return self;
        }
        Self { orientation: orbit.orientation(), half_height: self.half_height / orbit.zoom, ..self }
    }

    pub fn projection(&self, viewport: &Viewport) -> Projection {
        let depth = if self.nearness > 0.0 { 4.0 / self.nearness } else { self.half_height };
        let extent = Vec3::new(self.half_height * viewport.aspect(), self.half_height, -depth);
        let mut perspective = Mat4::IDENTITY;
        perspective.z_axis.w = depth * self.nearness;
        let view_to_world = Mat4::from_scale_rotation_translation(extent, self.orientation, self.target);
        Projection {
            world_to_clip: perspective * view_to_world.inverse(),
            view_to_world,
            camera: *self,
            size: viewport.size,
            pixels_per_metre: viewport.size.y / (2.0 * self.half_height),
        }
    }
}

/// Corner `k` is at `max` along each axis whose bit is set in `k`.
pub fn corners(min: Vec3, max: Vec3) -> [Vec3; 8] {
    std::array::from_fn(|k| Vec3::select(BVec3::new(k & 1 > 0, k & 2 > 0, k & 4 > 0), max, min))
}

/// Maps between metres and a viewport's CSS pixels, which run up from its bottom left corner.
#[derive(Clone, Copy)]
pub struct Projection {
    pub world_to_clip: Mat4,
    view_to_world: Mat4,
    camera: Camera,
    size: Vec2,
    /// At the camera's target. In 3D, see [`Self::magnification`].
    pub pixels_per_metre: f32,
}

impl Projection {
    /// Something that has flown past the eye is treated as if it were still this close in front.
    const CLOSEST: f32 = 0.05;

    pub fn to_pixels(self, point: Vec3) -> Vec2 {
        (self.world_to_clip.transform_point3(point).truncate() * self.magnification(point) + 1.0) * 0.5 * self.size
    }

    /// The point under a pixel, on the plane through the camera's target.
    pub fn to_world(self, pixel: Vec2) -> Vec3 {
        self.view_to_world.transform_point3((2.0 * pixel / self.size - 1.0).extend(0.0))
    }

    /// How much larger perspective makes something at this point than at the camera's target.
    pub fn magnification(self, point: Vec3) -> f32 {
        (1.0 + (point - self.camera.target).dot(self.forward()) * self.camera.nearness).max(Self::CLOSEST).recip()
    }

    /// The direction in which the camera faces.
    pub fn forward(self) -> Vec3 {
        self.camera.orientation * Vec3::NEG_Z
    }

    /// The direction from the eye through a point.
    pub fn line_of_sight(self, point: Vec3) -> Vec3 {
        (self.forward() + (point - self.camera.target) * self.camera.nearness).normalize_or(self.forward())
    }

    /// The part of the viewport that a box covers, as shares of it, with two pixels to spare.
    pub fn footprint(self, [min, max]: [Vec3; 2]) -> [Vec2; 2] {
        let seen = corners(min, max).map(|corner| self.to_pixels(corner));
        let (low, high) = seen.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        [low - 2.0, high + 2.0].map(|corner| (corner / self.size).clamp(Vec2::ZERO, Vec2::ONE))
    }

    /// Sets the uniforms of `shaders/lens.glsl`, for a view in perspective.
    pub fn describe(self, shader: &Bound) {
        let across = [self.view_to_world.x_axis, self.view_to_world.y_axis];
        let [right, up] = across.map(|axis| axis.truncate() * self.camera.nearness);
        shader
            .set("worldToClip", self.world_to_clip)
            .set("eye", self.camera.target - self.forward() / self.camera.nearness)
            .set("lens", Mat3::from_cols(right, up, self.forward()));
    }
}
