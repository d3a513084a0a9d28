//! The same solver on a GPU, through wgpu.
//!
//! The shaders' equations are printed from [`physics`](crate::physics). Only the sort, the neighbour
//! loop and the passes' bookkeeping are written in WGSL.
//!
//! ```no_run
//! use meniscus::gpu::{Gpu, GpuEngine};
//! use meniscus::{Scene, Simulation};
//!
//! let mut simulation = Simulation::new(Scene::preset("intro")?)?;
//! GpuEngine::new(&Gpu::open()?).run(&mut simulation, 0.5, u64::MAX)?;
//! println!("{:?}", simulation.stats().energy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod buffers;
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod engine;
mod equations;
mod expr;
mod layout;
mod program;
mod run;
#[cfg(target_arch = "wasm32")]
mod web;
mod wgsl;

pub use device::{Gpu, GpuError};
#[cfg(not(target_arch = "wasm32"))]
pub use engine::{GpuEngine, Stopped};
