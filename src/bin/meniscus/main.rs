//! The `meniscus` command line.

mod engine;
mod failure;
mod input;
mod instruments;
mod output;
mod results;
mod run;
mod snapshot;
mod validate;

use clap::{Parser, Subcommand};
use failure::Failure;
use meniscus::Scene;
use output::{pretty, print};
use std::process::ExitCode;

/// Smoothed-particle hydrodynamics in two and three dimensions.
#[derive(Parser)]
#[command(version, after_help = failure::EXIT_STATUSES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: all cores]. Results do not depend on it
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    /// List the preset scenes, or print one as a file to start from
    Scenes {
        /// The preset to print
        name: Option<String>,
    },
    /// Run a scene, and write its instruments and particles
    Run(run::Options),
    /// Check the solver against exact answers and an experiment
    Validate(validate::Options),
    /// Print the JSON Schema of scene files
    Schema,
}

fn main() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn execute(Arguments { command, threads }: Arguments) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    pool.build_global().map_err(|error| Failure::Failed(format!("cannot start threads: {error}")))?;
    match command {
        Command::Scenes { name: None } => list_scenes(),
        Command::Scenes { name: Some(name) } => print(&pretty(&Scene::preset(&name)?)),
        Command::Run(options) => run::run(&options),
        Command::Validate(options) => validate::validate(&options),
        Command::Schema => print(&pretty(&schemars::schema_for!(Scene))),
    }
}

fn list_scenes() -> Result<(), Failure> {
    let width = Scene::presets().map(str::len).max().unwrap_or(0);
    for name in Scene::presets() {
        let scene = Scene::preset(name)?;
        let description = scene.description.as_deref().unwrap_or_default();
        print(format!("{name:width$}  {}D  {description}", scene.dimension()).trim_end())?;
    }
    Ok(())
}
