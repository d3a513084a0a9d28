//! Opening a GPU, and hearing when it fails.

use super::program::{self, Program};
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

/// Why the GPU cannot take a run, or cannot go on with it. The simulation keeps the last state that it was given.
#[derive(Clone, Debug, PartialEq)]
pub enum GpuError {
    Unavailable(String),
    /// In bytes.
    BufferLimit {
        needed: u64,
        limit: u64,
    },
    Lost(String),
}

impl fmt::Display for GpuError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unavailable(reason) => write!(f, "no GPU can be used: {reason}"),
            Self::BufferLimit { needed, limit } => {
                write!(f, "the scene needs a buffer of {} kB, and this GPU allows {} kB", needed / 1000, limit / 1000)
            }
            Self::Lost(reason) => write!(f, "the GPU stopped working: {reason}"),
        }
    }
}

impl std::error::Error for GpuError {}

/// Each mix of switches is a shader of its own. This many stay compiled.
const MOST_PROGRAMS: usize = 16;

/// A GPU, which any number of runs can share.
#[derive(Clone)]
pub struct Gpu {
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub(super) bindings: wgpu::BindGroupLayout,
    info: wgpu::AdapterInfo,
    programs: Arc<Mutex<HashMap<String, Program>>>,
    loss: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Takes the fastest adapter there is, even if that is a program on the CPU.
    pub async fn request() -> Result<Self, GpuError> {
        let unavailable = |reason: &dyn fmt::Display| GpuError::Unavailable(reason.to_string());
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let power_preference = wgpu::PowerPreference::HighPerformance;
        let wanted = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        let adapter = instance.request_adapter(&wanted).await.map_err(|error| unavailable(&error))?;
        let wgpu::Limits { max_buffer_size, max_storage_buffer_binding_size, .. } = adapter.limits();
        let required_limits = wgpu::Limits { max_buffer_size, max_storage_buffer_binding_size, ..Default::default() };
        let wanted = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&wanted).await.map_err(|error| unavailable(&error))?;

        let loss = Arc::new(OnceLock::new());
        let heard = Arc::clone(&loss);
        device.set_device_lost_callback(move |_, message| drop(heard.set(message)));
        let bindings = program::bind_group_layout(&device);
        Ok(Self { device, queue, bindings, info: adapter.get_info(), programs: Arc::default(), loss })
    }

    /// A browser may withhold it.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    pub fn is_software(&self) -> bool {
        self.info.device_type == wgpu::DeviceType::Cpu
    }

    /// What the driver said when it lost the device, or else `symptom`.
    pub(super) fn lost(&self, symptom: impl fmt::Display) -> GpuError {
        GpuError::Lost(self.loss.get().cloned().unwrap_or_else(|| symptom.to_string()))
    }

    pub(super) fn program(&self, equations: String) -> Program {
        let mut programs = self.programs.lock().expect("compiling does not panic");
        if programs.len() == MOST_PROGRAMS && !programs.contains_key(&equations) {
            programs.clear();
        }
        let compile = |equations: &String| Program::new(&self.device, &self.bindings, equations);
        programs.entry(equations).or_insert_with_key(compile).clone()
    }
}
