//! What part of the world is seen, and where it lands on the canvas.

use glam::{Mat4, Quat, Vec2, Vec3};

/// A rectangle of the canvas in CSS pixels, measured from its bottom left corner.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub origin: Vec2,
    pub size: Vec2,
    /// Device pixels per CSS pixel.
    pub ratio: f32,
}

impl Viewport {
    pub fn device_pixels(&self) -> [i32; 4] {
        [self.origin.x, self.origin.y, self.size.x, self.size.y].map(|length| (length * self.ratio).round() as i32)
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

/// An orthographic camera that looks at `target`. Turning `orientation` orbits it.
#[derive(Clone, Copy)]
pub struct Camera {
    pub target: Vec3,
    /// Half the height of the view, in metres.
    pub half_height: f32,
    pub orientation: Quat,
}

impl Camera {
    /// The closest head-on view that holds a rectangle of this size.
    pub fn containing(centre: Vec3, size: Vec2, aspect: f32) -> Self {
        Self { target: centre, half_height: 0.5 * size.y.max(size.x / aspect), orientation: Quat::IDENTITY }
    }

    /// This camera moved a share of the way to another. Zoom is eased by ratio, as it is seen.
    pub fn towards(&self, goal: &Self, share: f32) -> Self {
        Self {
            target: self.target.lerp(goal.target, share),
            half_height: self.half_height * (goal.half_height / self.half_height).powf(share),
            orientation: self.orientation.slerp(goal.orientation, share),
        }
    }

    /// How far apart two views are, in view heights.
    pub fn distance(&self, other: &Self) -> f32 {
        let moved = self.target.distance(other.target);
        (moved + (self.half_height - other.half_height).abs()) / (2.0 * self.half_height)
    }

    pub fn projection(&self, viewport: &Viewport) -> Projection {
        const DEPTH_IN_HALF_HEIGHTS: f32 = 100.0;
        let extent = self.half_height * Vec3::new(viewport.aspect(), 1.0, -DEPTH_IN_HALF_HEIGHTS);
        let clip_to_world = Mat4::from_scale_rotation_translation(extent, self.orientation, self.target);
        Projection {
            world_to_clip: clip_to_world.inverse(),
            clip_to_world,
            size: viewport.size,
            pixels_per_metre: viewport.size.y / (2.0 * self.half_height),
        }
    }
}

/// Maps between metres and a viewport's CSS pixels, which run up from its bottom left corner.
#[derive(Clone, Copy)]
pub struct Projection {
    pub world_to_clip: Mat4,
    clip_to_world: Mat4,
    size: Vec2,
    pub pixels_per_metre: f32,
}

impl Projection {
    pub fn to_pixels(self, point: Vec3) -> Vec2 {
        (self.world_to_clip.project_point3(point).truncate() + 1.0) * 0.5 * self.size
    }

    /// The point under a pixel, on the plane through the camera's target.
    pub fn to_world(self, pixel: Vec2) -> Vec3 {
        self.clip_to_world.project_point3((2.0 * pixel / self.size - 1.0).extend(0.0))
    }
}
