//! The shader, and the passes of a step in their order.

use wgpu::{BindGroupLayout, BufferBindingType, ComputePass, ComputePipeline, Device};

const PLUMBING: [&str; 5] = [
    include_str!("shaders/memory.wgsl"),
    include_str!("shaders/clock.wgsl"),
    include_str!("shaders/drift.wgsl"),
    include_str!("shaders/sort.wgsl"),
    include_str!("shaders/passes.wgsl"),
];
/// `GROUP` and `RUN` in the shaders.
const GROUP: u32 = 128;
pub const RUN: u32 = 32;
const UNIFORMS: u32 = 3;
const BINDINGS: u32 = 9;

/// What a pass needs a thread for.
#[derive(Clone, Copy)]
enum Threads {
    OneGroup,
    Particles,
    /// Every particle, if any is an obstacle's.
    Solids,
    RunsOfCells,
}

const STEP: [(&str, Threads); 9] = [
    ("choose_step", Threads::OneGroup),
    ("kick_and_drift", Threads::Particles),
    ("total_runs", Threads::RunsOfCells),
    ("start_runs", Threads::OneGroup),
    ("start_cells", Threads::RunsOfCells),
    ("reorder", Threads::Particles),
    ("find_density", Threads::Particles),
    ("extend_fluid_into_solids", Threads::Solids),
    ("find_forces", Threads::Particles),
];

#[derive(Clone)]
pub struct Program {
    take_order: ComputePipeline,
    step: [ComputePipeline; STEP.len()],
}

pub fn bind_group_layout(device: &Device) -> BindGroupLayout {
    let entry = |binding| {
        let ty = if binding < UNIFORMS {
            BufferBindingType::Uniform
        } else {
            BufferBindingType::Storage { read_only: false }
        };
        let ty = wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        wgpu::BindGroupLayoutEntry { binding, visibility: wgpu::ShaderStages::COMPUTE, ty, count: None }
    };
    let entries: Vec<_> = (0..BINDINGS).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

impl Program {
    pub fn new(device: &Device, bindings: &BindGroupLayout, equations: &str) -> Self {
        let gathers =
            ["density", "solid", "forces"].map(|pass| include_str!("shaders/gather.wgsl").replace("PASS", pass));
        let source = wgpu::ShaderSource::Wgsl([equations, &PLUMBING.concat(), &gathers.concat()].concat().into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("solver"), source });
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(bindings)], ..Default::default() };
        let layout = device.create_pipeline_layout(&layout);
        let pipeline = |name| {
            device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: Some(&layout),
                module: &module,
                entry_point: Some(name),
                compilation_options: Default::default(),
                cache: None,
            })
        };
        Self { take_order: pipeline("take_order"), step: STEP.map(|(name, _)| pipeline(name)) }
    }

    pub fn encode(&self, pass: &mut ComputePass, tank: &super::layout::Tank, steps: u32) {
        let mut dispatch = |pipeline, threads: u32| {
            if threads > 0 {
                pass.set_pipeline(pipeline);
                pass.dispatch_workgroups(threads.div_ceil(GROUP), 1, 1);
            }
        };
        dispatch(&self.take_order, 1);
        for _ in 0..steps {
            for (pipeline, (_, threads)) in self.step.iter().zip(STEP) {
                let threads = match threads {
                    Threads::OneGroup => 1,
                    Threads::Particles => tank.count,
                    Threads::Solids => tank.count * u32::from(tank.barrier_count > 0),
                    Threads::RunsOfCells => tank.cells() / RUN,
                };
                dispatch(pipeline, threads);
            }
        }
    }
}
