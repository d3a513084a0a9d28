//! `meniscus validate`

use crate::engine::{Engine, describe};
use crate::failure::Failure;
use crate::output::{print, progress_bar};
use meniscus::Simulation;
use meniscus::validation::{CASES, Case, Row, Table, Trial, Variant};
use rayon::prelude::*;
use std::collections::HashMap;

const PREFIX: &str = "validation-";

#[derive(clap::Args)]
pub struct Options {
    /// The cases to run [default: all]
    #[arg(value_name = "CASE", value_parser = case)]
    cases: Vec<&'static Case>,
    /// Run only what the marks apply to: `modern`, at each case's own spacing
    #[arg(long, conflicts_with = "fine")]
    marks_only: bool,
    /// Also run each case at half its spacing, which takes about ten times as long
    #[arg(long)]
    fine: bool,
    /// What takes the steps
    #[arg(long, default_value = "cpu")]
    engine: Engine,
}

/// A case by the name of its preset, with or without the prefix.
fn case(name: &str) -> Result<&'static Case, String> {
    let short = |name: &'static str| name.trim_start_matches(PREFIX);
    CASES.iter().find(|case| short(case.scene) == name.trim_start_matches(PREFIX)).ok_or_else(|| {
        format!("the cases are {}", CASES.iter().map(|case| short(case.scene)).collect::<Vec<_>>().join(", "))
    })
}

/// About how many pairs of particles a run visits.
fn work(case: &'static Case, variant: Variant) -> u64 {
    let sim = Simulation::new(case.preset()).expect("every preset is a valid scene");
    let steps = Trial::new(case, &sim).duration() / sim.time_step();
    let refinement: f64 = match variant {
        Variant::Coarse => 0.5,
        Variant::Modern | Variant::Textbook => 1.0,
        Variant::Fine => 2.0,
    };
    let pairs = sim.count() as f64 * sim.stats().neighbours;
    (steps * pairs * refinement.powi(sim.scene().dimension() as i32 + 1)) as u64
}

pub fn validate(options: &Options) -> Result<(), Failure> {
    let is_chosen = |case: &&Case| options.cases.is_empty() || options.cases.iter().any(|c| c.scene == case.scene);
    let cases: Vec<&'static Case> = CASES.iter().filter(is_chosen).collect();
    let variants: &[Variant] = match (options.marks_only, options.fine) {
        (true, _) => &[Variant::Modern],
        (_, true) => &[Variant::Coarse, Variant::Modern, Variant::Fine, Variant::Textbook],
        _ => &[Variant::Coarse, Variant::Modern, Variant::Textbook],
    };

    let gpu = options.engine.gpu()?;
    if let Some(gpu) = &gpu {
        print(&format!("On {}.\n", describe(gpu)))?;
    }

    // A run to a core, the longest first, so that the cores finish together.
    let each_variant = |&case| variants.iter().map(move |&variant| (work(case, variant), case, variant));
    let mut runs: Vec<_> = cases.iter().flat_map(each_variant).collect();
    runs.sort_by_key(|&(work, ..)| std::cmp::Reverse(work));
    let threads = if runs.len() == 1 { rayon::current_num_threads() } else { 1 };
    let bar = progress_bar(runs.iter().map(|(work, ..)| work).sum());
    bar.enable_steady_tick(std::time::Duration::from_millis(500));
    let score = |(work, case, variant): (u64, &'static Case, Variant)| {
        let scores =
            gpu.as_ref().map_or_else(|| Ok(case.score(variant, threads)), |gpu| case.score_on(variant, gpu))?;
        bar.inc(work);
        Ok(((case.scene, variant.heading()), scores))
    };
    let scores = runs.into_iter().par_bridge().map(score).collect::<Result<HashMap<_, _>, Failure>>()?;
    bar.finish_and_clear();

    let row = |case: &'static Case| Row {
        case,
        scores: variants.iter().map(|&variant| (variant, scores[&(case.scene, variant.heading())].clone())).collect(),
    };
    let table = Table(cases.into_iter().map(row).collect());
    print(&table.to_string())?;
    let misses: Vec<_> = table.misses().map(|(title, score)| format!("\n  {title}: {}", score.label)).collect();
    if misses.is_empty() {
        print("Every mark is met.")
    } else {
        Err(Failure::Failed(format!("these marks were missed:{}", misses.concat())))
    }
}
