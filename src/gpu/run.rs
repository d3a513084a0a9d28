//! One simulation's copy on the GPU: it takes batches of steps, and sends back the state after each.

use super::buffers::{Buffers, state_bytes};
use super::layout::Tank;
use super::program::Program;
use super::{Gpu, GpuError, equations};
use crate::Scene;
use crate::solver::handover;
use futures_channel::oneshot;
use std::pin::Pin;
use std::sync::mpsc;
use wgpu::{Buffer, BufferUsages, ErrorFilter};

struct Loaded {
    tank: Tank,
    buffers: Buffers,
    program: Program,
}

pub struct Run {
    pub(super) gpu: Gpu,
    loaded: Option<Loaded>,
    /// Buffers that have been read, and can take another batch's result.
    spare: (mpsc::Sender<Buffer>, mpsc::Receiver<Buffer>),
}

/// A batch that has been submitted.
pub struct Receipt {
    gpu: Gpu,
    #[cfg(not(target_arch = "wasm32"))]
    submission: Option<wgpu::SubmissionIndex>,
    errors: [Pin<Box<dyn Future<Output = Option<wgpu::Error>>>>; 3],
    mapped: oneshot::Receiver<Result<(), wgpu::BufferAsyncError>>,
    result: Buffer,
    bytes: u64,
    spare: mpsc::Sender<Buffer>,
}

impl Run {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), loaded: None, spare: mpsc::channel() }
    }

    /// Starts on a batch from [`Relay::next`](crate::relay::Relay::next), and does not wait for it.
    pub fn submit(&mut self, batch: &[u32], scene: impl FnOnce() -> Scene) -> Result<Receipt, GpuError> {
        let gpu = self.gpu.clone();
        // Scopes must end in the reverse of their order, and a variable is dropped in that order.
        let internal = gpu.device.push_error_scope(ErrorFilter::Internal);
        let memory = gpu.device.push_error_scope(ErrorFilter::OutOfMemory);
        let validation = gpu.device.push_error_scope(ErrorFilter::Validation);

        let (order, state) = handover::open_batch(batch);
        if !state.is_empty() {
            self.load(&scene(), state)?;
        }
        let Loaded { tank, buffers, program } = self.loaded.as_ref().expect("the first batch brings the state");
        gpu.queue.write_buffer(buffers.order(), 0, bytemuck::bytes_of(order));
        let mut commands = gpu.device.create_command_encoder(&Default::default());
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_bind_group(0, &buffers.group, &[]);
        program.encode(&mut pass, tank, order.steps);
        drop(pass);

        let (size, bytes) = (buffers.state().size(), state_bytes(tank.count));
        let result = self.spare.1.try_iter().find(|spare| spare.size() == size);
        let result = result.unwrap_or_else(|| gpu.buffer(size, BufferUsages::MAP_READ | BufferUsages::COPY_DST));
        commands.copy_buffer_to_buffer(buffers.state(), 0, &result, 0, bytes);
        let _submission = gpu.queue.submit([commands.finish()]);
        let (tell, mapped) = oneshot::channel();
        result.map_async(wgpu::MapMode::Read, ..bytes, |outcome| drop(tell.send(outcome)));
        Ok(Receipt {
            #[cfg(not(target_arch = "wasm32"))]
            submission: _submission,
            errors: [Box::pin(validation.pop()), Box::pin(memory.pop()), Box::pin(internal.pop())],
            spare: self.spare.0.clone(),
            gpu,
            mapped,
            result,
            bytes,
        })
    }

    fn load(&mut self, scene: &Scene, state: &[u32]) -> Result<(), GpuError> {
        let (count, parameters) = (handover::open_state(state).1.len(), scene.parameters());
        let (tank, (equations, values)) = match scene.dimension() {
            2 => (Tank::new::<2>(scene, count), equations::print::<2>(&parameters)),
            _ => (Tank::new::<3>(scene, count), equations::print::<3>(&parameters)),
        };
        let buffers = match self.loaded.take() {
            Some(Loaded { buffers, .. }) if buffers.hold(&tank) => buffers,
            _ => Buffers::new(&self.gpu, &tank)?,
        };
        self.gpu.queue.write_buffer(buffers.parameters(), 0, bytemuck::cast_slice(&values));
        self.gpu.queue.write_buffer(buffers.tank(), 0, bytemuck::bytes_of(&tank));
        self.gpu.queue.write_buffer(buffers.state(), 0, bytemuck::cast_slice(state));
        self.loaded = Some(Loaded { tank, buffers, program: self.gpu.program(equations) });
        Ok(())
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.spare.1.try_iter().for_each(|spare| spare.destroy());
    }
}

impl Receipt {
    /// Waits for the batch, and lends `land` the state that it left.
    pub async fn read<R>(self, land: impl FnOnce(&wgpu::BufferView) -> R) -> Result<R, GpuError> {
        let gpu = &self.gpu;
        for error in self.errors {
            error.await.map_or(Ok(()), |error| Err(gpu.lost(error)))?;
        }
        // A browser does this by itself.
        #[cfg(not(target_arch = "wasm32"))]
        gpu.device
            .poll(wgpu::PollType::Wait { submission_index: self.submission, timeout: None })
            .map_err(|error| gpu.lost(error))?;
        self.mapped.await.map_err(|error| gpu.lost(error))?.map_err(|error| gpu.lost(error))?;
        let landed = land(&self.result.get_mapped_range(..self.bytes).map_err(|error| gpu.lost(error))?);
        self.result.unmap();
        self.spare.send(self.result).unwrap_or_else(|unwanted| unwanted.0.destroy());
        Ok(landed)
    }
}
