//! salva's DFSPH solver in 2D and 3D, for the benchmark. Points are flat lists of coordinates.

use wasm_bindgen::prelude::*;

macro_rules! world {
    ($name:ident, $salva:ident, $dimension:literal) => {
        #[wasm_bindgen]
        pub struct $name {
            world: $salva::LiquidWorld,
            fluid: $salva::object::FluidHandle,
        }

        #[wasm_bindgen]
        impl $name {
            #[wasm_bindgen(constructor)]
            pub fn new(fluid: &[f32], walls: &[f32], spacing: f32, support: f32, tolerance: f32, divergence: bool) -> Self {
                use $salva::object::{Boundary, Fluid, interaction_groups::InteractionGroups};
                use $salva::solver::{DFSPHSolver, DfsphParameters};

                let points = |flat: &[f32]| flat.chunks($dimension).map($salva::math::Vector::from_row_slice).collect();
                // salva gives a particle 0.8 of the volume of its bounding cube.
                let radius = 0.5 * spacing / 0.8_f32.powf(1.0 / $dimension as f32);
                let solver: DFSPHSolver = DFSPHSolver::with_parameters(DfsphParameters {
                    max_density_error: tolerance,
                    max_divergence_iter: if divergence { 50 } else { 0 },
                    ..Default::default()
                });
                let mut world = $salva::LiquidWorld::new(solver, radius, support * spacing / (2.0 * radius), 1.0);
                let fluid = world.add_fluid(Fluid::new(points(fluid), radius, 1000.0, InteractionGroups::default()));
                world.add_boundary(Boundary::new(points(walls), InteractionGroups::default()));
                Self { world, fluid }
            }

            pub fn step(&mut self, dt: f32, gravity: f32) {
                self.world.step(dt, &($salva::math::Vector::y() * gravity));
            }

            pub fn positions(&self) -> Vec<f32> {
                self.world.fluids()[self.fluid].positions.iter().flatten().copied().collect()
            }
        }
    };
}

world!(World2, salva2d, 2);
world!(World3, salva3d, 3);
