//! `meniscus run`

use crate::engine::{Engine, describe};
use crate::failure::Failure;
use crate::input::{self, Setting};
use crate::instruments::{Instruments, Probe};
use crate::output::{print, progress_bar};
use crate::results::{Format, Results};
use meniscus::Simulation;
use meniscus::gpu::{GpuEngine, Stopped};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  meniscus run intro --set spacing=0.01 --until 2 --out dam")]
pub struct Options {
    /// A preset's name, or a scene file
    #[arg(value_name = "NAME|FILE")]
    scene: PathBuf,
    /// Change one key of the scene, such as fluid.viscosity=0.01 or method=textbook. May be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Setting>,
    /// The simulated time to reach
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    until: f64,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Simulated time between particle snapshots [default: a 50th of the run]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    snapshot_every: Option<f64>,
    /// Simulated time between rows of instruments.csv; 0 is every step [default: a 200th of the run]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    measure_every: Option<f64>,
    /// Add the density, pressure and velocity at this point, in metres, to the instruments. May be repeated
    #[arg(long = "probe", value_name = "X,Y[,Z]", allow_hyphen_values = true)]
    probes: Vec<Probe>,
    /// The formats of the snapshots
    #[arg(long, value_delimiter = ',', default_value = "csv,vtk")]
    format: Vec<Format>,
    /// Replace the results of an earlier run in DIR. Other files there are kept
    #[arg(long)]
    overwrite: bool,
    /// What takes the steps
    #[arg(long, default_value = "cpu")]
    engine: Engine,
}

const LONGEST_RUN: f64 = 1e6;
const MOST_SNAPSHOTS: f64 = 1e5;
const BAR_LENGTH: u64 = 10_000;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LONGEST_RUN).contains(seconds));
    seconds.ok_or(format!("expected seconds from 0 to {LONGEST_RUN}, such as 0.5"))
}

/// Something done at the first step on or after each multiple of `interval`, and at the end.
struct Schedule {
    interval: f64,
    next: f64,
}

impl Schedule {
    fn every(interval: f64) -> Self {
        Self { interval, next: 0.0 }
    }

    fn take_if_due(&mut self, time: f64) -> bool {
        let due = time >= self.next;
        if due {
            let multiple = ((time / self.interval).floor() + 1.0) * self.interval;
            self.next = if multiple.is_finite() { multiple.max(time.next_up()) } else { time.next_up() };
        }
        due
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let snapshot_every = options.snapshot_every.unwrap_or(options.until / 50.0);
    if options.until > MOST_SNAPSHOTS * snapshot_every {
        let least = options.until / MOST_SNAPSHOTS;
        return Err(Failure::BadInput(format!(
            "--snapshot-every must be at least {least}: a run writes at most {MOST_SNAPSHOTS} snapshots"
        )));
    }
    let scene = input::load(&options.scene, &options.settings)?;
    let instruments = Instruments::new(&options.probes, &scene)?;
    let mut sim = Simulation::new(scene)?;
    sim.set_threads(rayon::current_num_threads());
    let gpu = options.engine.gpu()?;
    let mut engine = gpu.as_ref().map(GpuEngine::new);
    // A scene that the GPU has no room for is refused before an earlier run's results are replaced.
    if let Some(engine) = &engine {
        engine.check(&sim)?;
    }
    // The handler only raises a flag, so a signal never cuts a file short.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))
        .map_err(|error| Failure::Failed(format!("cannot listen for Ctrl-C: {error}")))?;
    let mut results = Results::create(&options.out, &options.format, options.overwrite, instruments, &sim)?;

    let start = Instant::now();
    let outcome = simulate(&mut sim, engine.as_mut(), &mut results, options, Schedule::every(snapshot_every))?;
    let (status, ending) = match outcome {
        Err(Stopped::Unstable(unstable)) => ("unstable", Err(Failure::Failed(unstable.to_string()))),
        Err(Stopped::Gpu(error)) => ("failed", Err(error.into())),
        Ok(()) if sim.time() < options.until => ("interrupted", Err(Failure::Interrupted)),
        Ok(()) => ("finished", Ok(())),
    };
    let (hash, wall) = (format!("{:016x}", sim.state_hash()), start.elapsed().as_secs_f64());
    let (time, count, threads, steps) = (sim.time(), sim.count(), sim.threads(), sim.stats().steps as u64);
    results.finish(&serde_json::json!({
        "version": env!("CARGO_PKG_VERSION"),
        "status": status,
        "time": time,
        "steps": steps,
        "count": count,
        "engine": if gpu.is_some() { "gpu" } else { "cpu" },
        "adapter": gpu.as_ref().map(describe),
        "threads": threads,
        "wallSeconds": wall,
        "stateHash": hash,
    }))?;
    let worker = gpu.as_ref().map_or(format!("{threads} thread{}", if threads == 1 { "" } else { "s" }), describe);
    print(&format!(
        "{status} at t = {time:.6} s: {count} particles, {steps} steps, {wall:.2} s on {worker}\n\
         {:.3e} particle-steps a second, output included\nresults in {}\nstate hash {hash}",
        count as f64 * steps as f64 / wall,
        options.out.display()
    ))?;
    ending
}

/// Steps and records until the end, an interrupt or a blow-up.
fn simulate(
    sim: &mut Simulation,
    mut gpu: Option<&mut GpuEngine>,
    results: &mut Results,
    options: &Options,
    mut snapshots: Schedule,
) -> Result<Result<(), Stopped>, Failure> {
    let until = options.until;
    let mut measures = Schedule::every(options.measure_every.unwrap_or(until / 200.0));
    let bar = progress_bar(BAR_LENGTH);
    loop {
        let time = sim.time();
        let last = time >= until || INTERRUPTED.load(Relaxed);
        let (measure, snapshot) = (measures.take_if_due(time) || last, snapshots.take_if_due(time) || last);
        let pause = until.min(measures.next).min(snapshots.next);
        // The GPU works on while the files are written.
        let sent = gpu.as_mut().filter(|_| !last).map_or(Ok(()), |gpu| gpu.send(sim, pause, u64::MAX));
        if measure {
            results.record_instruments(sim)?;
        }
        if snapshot {
            results.record_particles(sim)?;
        }
        if last {
            return Ok(Ok(()));
        }

        let show = |now: f64| bar.set_position((now / until * BAR_LENGTH as f64) as u64);
        let stepped = match &mut gpu {
            Some(gpu) => sent.and_then(|()| gpu.collect(sim)).map(|_| show(sim.time())),
            None => sim
                .run(|now, _| {
                    show(now);
                    // At least one step, so that no moment is recorded twice.
                    now == time || (now < pause && !INTERRUPTED.load(Relaxed))
                })
                .map_err(Stopped::Unstable),
        };
        if stepped.is_err() {
            return Ok(stepped);
        }
    }
}
