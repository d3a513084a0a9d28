//! How much fluid lies over each part of the tank. Depth tints and shadows come from it.

use super::gl::{Bound, Gl, GlError, smooth_texture};
use super::marks::padded;
use crate::scene::point;
use crate::{Field, Simulation};
use glam::{UVec3, Vec3, Vec4};
use web_sys::WebGlTexture;

/// Along the tank's longest side, in 2D and in 3D.
const MOST_CELLS: [f32; 2] = [72.0, 24.0];

/// A coarse grid over the tank, with a node on each wall.
pub struct Daylight {
    texture: WebGlTexture,
    nodes: UVec3,
    cell: Vec3,
    /// At each node, the share of space that fluid fills, and the fluid overhead in tank heights.
    /// In 2D, the first ends up as how well the node is sealed from the open air.
    values: Vec<[f32; 2]>,
}

impl Daylight {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let texture = smooth_texture(gl, Gl::TEXTURE_3D)?;
        Ok(Self { texture, nodes: UVec3::ONE, cell: Vec3::ONE, values: Vec::new() })
    }

    pub fn update(&mut self, gl: &Gl, sim: &Simulation) {
        let scene = sim.scene();
        let (tank, spacing) = (padded(&scene.tank), scene.spacing as f32);
        let side = (tank.max_element() / MOST_CELLS[scene.dimension() - 2]).max(1.5 * spacing);
        let cells = (tank / side).ceil();
        self.nodes = cells.as_uvec3() + 1;
        self.cell = Vec3::select(cells.cmpgt(Vec3::ZERO), tank / cells, Vec3::splat(spacing));
        self.values.clear();
        self.values.resize(self.nodes.element_product() as usize, [0.0; 2]);
        if scene.dimension() == 2 {
            self.gather::<2>(sim)
        } else {
            self.gather::<3>(sim)
        }
        self.mark_obstacles(sim);
        self.shine_down(spacing.powi(3) / self.cell.element_product());
        if scene.dimension() == 2 {
            self.find_trapped_air(scene.parameters().gravity[1] <= 0.0);
        }

        let [width, height, depth] = self.nodes.as_ivec3().into();
        gl.bind_texture(Gl::TEXTURE_3D, Some(&self.texture));
        gl.tex_image_3d_with_opt_array_buffer_view(
            Gl::TEXTURE_3D,
            0,
            Gl::RG16F as i32,
            width,
            height,
            depth,
            0,
            Gl::RG,
            Gl::FLOAT,
            Some(&js_sys::Float32Array::from(self.values.as_flattened())),
        )
        .expect("the grid is the size of the texture");
    }

    /// Sets the uniforms of `shaders/daylight.glsl`.
    pub fn describe(&self, shader: &Bound) {
        let nodes = self.nodes.as_vec3();
        shader
            .texture("daylight", Gl::TEXTURE_3D, &self.texture)
            .set("daylightScale", (self.cell * nodes).recip())
            .set("daylightOffset", 0.5 / nodes);
    }

    /// Shares each particle among the corners of its cell.
    fn gather<const D: usize>(&mut self, sim: &Simulation) {
        let [x, y, z] = [Field::X, Field::Y, Field::Z].map(|field| sim.field(field));
        let (row, layer) = (self.nodes.x as usize, (self.nodes.x * self.nodes.y) as usize);
        let (per_metre, last) = (self.cell.recip(), (self.nodes.as_vec3() - 1.001).max(Vec3::ZERO));
        for (index, (&x, &y)) in x.iter().zip(y).enumerate() {
            let place = Vec3::new(x, y, if D == 3 { z[index] } else { 0.0 }) * per_metre;
            let place = Vec3::select(place.cmpgt(Vec3::ZERO), place, Vec3::ZERO).min(last);
            let node = place.as_uvec3();
            let far = place - node.as_vec3();
            let near = 1.0 - far;
            let shares = Vec4::new(near.x, far.x, near.x, far.x) * Vec4::new(near.y, near.y, far.y, far.y);
            let first = node.x as usize + row * node.y as usize + layer * node.z as usize;
            for (first, part) in [(first, near.z), (first + layer, far.z)].into_iter().take(D - 1) {
                for (offset, share) in [0, 1, row, row + 1].into_iter().zip((shares * part).to_array()) {
                    self.values[first + offset][0] += share;
                }
            }
        }
    }

    /// Obstacles cast shadows too. Until the light is traced, the second value is how solid the node is.
    fn mark_obstacles(&mut self, sim: &Simulation) {
        for shape in sim.obstacles().map(|obstacle| obstacle.shape()) {
            let [first, last] = [shape.min, shape.max].map(|corner| (padded(&corner.0) / self.cell).as_uvec3());
            let last = (last + 1).min(self.nodes - 1);
            for z in first.z..=last.z {
                for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                    let place = (UVec3::new(x, y, z).as_vec3() * self.cell).as_dvec3();
                    let solid = 0.5 - shape.distance(point(place.as_ref())).0 as f32 / self.cell.y;
                    let value = &mut self.values[(x + self.nodes.x * (y + self.nodes.y * z)) as usize][1];
                    *value = value.max(solid.min(1.0));
                }
            }
        }
    }

    /// Replaces each fill with the thickest fluid on the easiest way from there to the open air.
    fn find_trapped_air(&mut self, sky_is_up: bool) {
        const ROUNDS: usize = 3;
        let (width, height) = (self.nodes.x as usize, self.nodes.y as usize);
        let sky = if sky_is_up { height - 1 } else { 0 };
        // With a border of its own, so that every node has four neighbours.
        let row = width + 2;
        let mut barrier = vec![1.0_f32; row * (height + 2)];
        let mut pass = |x: usize, y: usize| {
            let at = x + 1 + row * (y + 1);
            let easiest = barrier[at - 1].min(barrier[at + 1]).min(barrier[at - row].min(barrier[at + row]));
            barrier[at] = self.values[x + width * y][0].max(if y == sky { 0.0 } else { easiest }).min(1.0);
        };
        for _ in 0..ROUNDS {
            (0..height).rev().for_each(|y| (0..width).rev().for_each(|x| pass(x, y)));
            (0..height).for_each(|y| (0..width).for_each(|x| pass(x, y)));
        }
        for (values, barrier) in self.values.chunks_mut(width).zip(barrier.chunks(row).skip(1)) {
            values.iter_mut().zip(&barrier[1..]).for_each(|(value, &barrier)| value[0] = barrier);
        }
    }

    /// Light spreads sideways as it sinks, so shadows soften with distance.
    fn shine_down(&mut self, fill_per_particle: f32) {
        let [width, height, depth] = self.nodes.to_array().map(|count| count as usize);
        let at = |x: usize, y: usize, z: usize| x + width * (y + height * z);
        // A node on a wall gathers from one side only.
        let sides = |node: usize, nodes: usize| if nodes > 1 && (node == 0 || node == nodes - 1) { 2.0 } else { 1.0 };
        let half_cell = 0.5 / (height - 1) as f32;
        for y in (0..height).rev() {
            for z in 0..depth {
                let per_particle = fill_per_particle * sides(y, height) * sides(z, depth);
                for x in 0..width {
                    let [particles, solid] = self.values[at(x, y, z)];
                    let fill = particles * per_particle * sides(x, width);
                    let mut overhead = 2.0 * half_cell * solid;
                    if y + 1 < height {
                        let (left, right) = (x.saturating_sub(1), (x + 1).min(width - 1));
                        let (back, front) = (z.saturating_sub(1), (z + 1).min(depth - 1));
                        let around = [(left, z), (right, z), (x, back), (x, front)];
                        let light: f32 = around.iter().map(|&(x, z)| self.values[at(x, y + 1, z)][1]).sum();
                        let [fill_above, above] = self.values[at(x, y + 1, z)];
                        overhead += 0.2 * (light + above) + half_cell * (fill + fill_above);
                    }
                    self.values[at(x, y, z)] = [fill, overhead];
                }
            }
        }
    }
}
