//! Every case's errors, at several spacings and for both methods.

use super::{Case, Score};
use crate::Simulation;
use serde_json::json;
use std::fmt;

/// A way to run a case. The marks apply to [`Variant::Modern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// `modern` at twice the case's spacing.
    Coarse,
    Modern,
    /// `modern` at half the case's spacing.
    Fine,
    /// With the smaller support and the viscosity that keep it from boiling.
    Textbook,
}

impl Variant {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Coarse => "2 × spacing",
            Self::Modern => "modern",
            Self::Fine => "½ spacing",
            Self::Textbook => "textbook",
        }
    }
}

/// One case's scores, for each variant that was run.
pub struct Row {
    pub case: &'static Case,
    pub scores: Vec<(Variant, Vec<Score>)>,
}

impl Case {
    fn start(&self, variant: Variant) -> Simulation {
        let scene = self.preset();
        let changes = match variant {
            Variant::Coarse => json!({ "spacing": scene.spacing * 2.0 }),
            Variant::Modern => json!({}),
            Variant::Fine => json!({ "spacing": scene.spacing / 2.0 }),
            Variant::Textbook => json!({ "method": "textbook", "support": 2.1, "solver": { "alpha": 0.08 } }),
        };
        scene.with(&changes).and_then(Simulation::new).expect("every variant is a valid scene")
    }

    /// Runs a variant on up to this many threads. A run that blows up has no errors to give.
    pub fn score(&'static self, variant: Variant, threads: usize) -> Vec<Score> {
        let mut simulation = self.start(variant);
        simulation.set_threads(threads);
        self.run(&mut simulation).map_or_else(|_| self.scores(&[]), |verdict| verdict.scores)
    }

    /// The same on a GPU.
    #[cfg(all(feature = "gpu", not(target_arch = "wasm32")))]
    pub fn score_on(
        &'static self,
        variant: Variant,
        gpu: &crate::gpu::Gpu,
    ) -> Result<Vec<Score>, crate::gpu::GpuError> {
        use crate::gpu::{GpuEngine, Stopped};
        let (mut simulation, mut engine) = (self.start(variant), GpuEngine::new(gpu));
        let mut trial = super::Trial::new(self, &simulation);
        match trial.run_by(&mut simulation, f64::INFINITY, |simulation, end, most| engine.run(simulation, end, most)) {
            Ok(()) => Ok(trial.verdict(&simulation).scores),
            Err(Stopped::Unstable(_)) => Ok(self.scores(&[])),
            Err(Stopped::Gpu(error)) => Err(error),
        }
    }
}

/// It displays as Markdown, which reads well in a terminal too.
pub struct Table(pub Vec<Row>);

impl Table {
    /// Each mark that `modern` missed, as the case's title and the score.
    pub fn misses(&self) -> impl Iterator<Item = (&'static str, &Score)> {
        self.0.iter().flat_map(|row| {
            let marked = row.scores.iter().filter(|(variant, _)| *variant == Variant::Modern);
            marked
                .flat_map(|(_, scores)| scores)
                .filter(|score| !score.meets_mark())
                .map(|score| (row.case.title, score))
        })
    }

    fn cells(&self) -> Vec<Vec<String>> {
        let variants = self.0.iter().take(1).flat_map(|row| &row.scores).map(|(variant, _)| variant.heading());
        let mut lines = vec![["case", "error", "mark"].into_iter().chain(variants).map(String::from).collect()];
        for row in &self.0 {
            for (index, (label, mark)) in row.case.scores.iter().enumerate() {
                let title = if index == 0 { row.case.title } else { "" };
                let mark = mark.map_or(String::new(), |mark| format!("{}%", (1e4 * mark).round() / 100.0));
                let errors = row.scores.iter().map(|(variant, scores)| {
                    let flag = if *variant == Variant::Modern && !scores[index].meets_mark() { " MISSED" } else { "" };
                    scores[index].error.map_or("none".into(), |error| format!("{:.2}%", 100.0 * error)) + flag
                });
                lines.push([title.into(), (*label).into(), mark].into_iter().chain(errors).collect());
            }
        }
        lines
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = self.cells();
        let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = (0..lines[0].len()).map(width).collect();
        lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        for cells in lines {
            for (column, (cell, &width)) in cells.iter().zip(&widths).enumerate() {
                if column < 2 { write!(f, "| {cell:<width$} ")? } else { write!(f, "| {cell:>width$} ")? }
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
