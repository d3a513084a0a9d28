//! Puts particles in the order that a painter would draw them.

use glam::Vec3;

const LAYERS: usize = 4096;

/// A counting sort, and its working space.
#[derive(Default)]
pub struct DepthOrder {
    depths: Vec<f32>,
    order: Vec<u32>,
}

impl DepthOrder {
    pub fn farthest_first(&mut self, [x, y, z]: [&[f32]; 3], forward: Vec3) -> &[u32] {
        self.depths.clear();
        self.depths.extend(x.iter().zip(y).zip(z).map(|((&x, &y), &z)| forward.dot(Vec3::new(x, y, z))));
        let (near, far) = self.depths.iter().fold((f32::MAX, f32::MIN), |(near, far), &depth| {
            (if depth < near { depth } else { near }, if depth > far { depth } else { far })
        });
        let layers_per_metre = LAYERS as f32 / (far - near);
        let layer = |depth: f32| (((far - depth) * layers_per_metre) as usize).min(LAYERS - 1);

        let mut starts = [0; LAYERS + 1];
        self.depths.iter().for_each(|&depth| starts[layer(depth) + 1] += 1);
        (0..LAYERS).for_each(|layer| starts[layer + 1] += starts[layer]);
        self.order.resize(x.len(), 0);
        for (index, &depth) in (0..).zip(&self.depths) {
            self.order[starts[layer(depth)]] = index;
            starts[layer(depth)] += 1;
        }
        &self.order
    }
}
