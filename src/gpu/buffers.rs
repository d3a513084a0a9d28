//! A run's memory on the GPU.

use super::layout::Tank;
use super::program::RUN;
use super::{Gpu, GpuError};
use crate::solver::handover::{Clock, Order, Record};
use wgpu::{Buffer, BufferUsages as Usage};

const PARAMETER_BYTES: u64 = 512;
/// The sizes of `Spot`, `Felt` and `Kept` in 3D, which are the larger.
const SORTED_BYTES: [u64; 3] = [16, 32, 64];

pub fn state_bytes(count: u32) -> u64 {
    size_of::<Clock>() as u64 + u64::from(count) * size_of::<Record>() as u64
}

pub struct Buffers {
    /// In the order of their bindings.
    bound: [Buffer; 9],
    pub group: wgpu::BindGroup,
    particles: u32,
    cells: u32,
}

impl Buffers {
    /// With room for more particles, as a reader who has poured some will pour more.
    pub fn new(gpu: &Gpu, tank: &Tank) -> Result<Self, GpuError> {
        gpu.check_room(tank.count)?;
        let roomy = tank.count + tank.count / 8 + 1024;
        let (particles, cells) = (gpu.check_room(roomy).map_or(tank.count, |()| roomy), tank.cells());
        let uniform = |size| gpu.buffer(size, Usage::UNIFORM | Usage::COPY_DST);
        let storage = |size| gpu.buffer(size, Usage::STORAGE | Usage::COPY_DST | Usage::COPY_SRC);
        let [spots, felt, kept] = SORTED_BYTES.map(|each| storage(each * u64::from(particles)));
        let bound = [
            uniform(PARAMETER_BYTES),
            uniform(size_of::<Tank>() as u64),
            uniform(size_of::<Order>() as u64),
            storage(state_bytes(particles)),
            spots,
            felt,
            kept,
            storage(4 * u64::from(cells)),
            storage(4 * u64::from(cells + cells / RUN)),
        ];
        let entry =
            |binding: u32| wgpu::BindGroupEntry { binding, resource: bound[binding as usize].as_entire_binding() };
        let entries: Vec<_> = (0..bound.len() as u32).map(entry).collect();
        let wanted = wgpu::BindGroupDescriptor { label: None, layout: &gpu.bindings, entries: &entries };
        Ok(Self { group: gpu.device.create_bind_group(&wanted), bound, particles, cells })
    }

    pub fn hold(&self, tank: &Tank) -> bool {
        tank.count <= self.particles && tank.cells() <= self.cells
    }

    pub fn parameters(&self) -> &Buffer {
        &self.bound[0]
    }

    pub fn tank(&self) -> &Buffer {
        &self.bound[1]
    }

    pub fn order(&self) -> &Buffer {
        &self.bound[2]
    }

    pub fn state(&self) -> &Buffer {
        &self.bound[3]
    }
}

/// A browser would otherwise keep the memory until it next collects garbage.
impl Drop for Buffers {
    fn drop(&mut self) {
        self.bound.iter().for_each(Buffer::destroy);
    }
}

impl Gpu {
    pub(super) fn check_room(&self, particles: u32) -> Result<(), GpuError> {
        let (needed, limits) = (state_bytes(particles), self.device.limits());
        let limit = limits.max_buffer_size.min(limits.max_storage_buffer_binding_size);
        if needed <= limit { Ok(()) } else { Err(GpuError::BufferLimit { needed, limit }) }
    }

    pub(super) fn buffer(&self, size: u64, usage: Usage) -> Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }
}
