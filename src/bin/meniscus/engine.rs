//! `--engine`: what takes the steps.

use crate::failure::Failure;
use meniscus::gpu::Gpu;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Engine {
    /// All cores. A run repeats bit for bit
    Cpu,
    /// Whatever GPU there is. A run does not repeat exactly
    Gpu,
}

impl Engine {
    pub fn gpu(self) -> Result<Option<Gpu>, Failure> {
        Ok((self == Self::Gpu).then(Gpu::open).transpose()?)
    }
}

pub fn describe(gpu: &Gpu) -> String {
    format!("{}{}", gpu.name(), if gpu.is_software() { ", a software adapter" } else { "" })
}
