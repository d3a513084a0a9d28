//! How a run compares with its answer.

use crate::data::data;

data! {
    /// How a run compares with its answer, so far.
    pub struct Verdict {
        pub scores: Vec<Score>,
        pub comparison: Comparison,
        /// From 0 to 1. The marks apply at 1.
        pub progress: f64,
    }

    /// An error, as a fraction: less is better.
    pub struct Score {
        pub label: String,
        /// Absent until there is something to measure.
        pub error: Option<f64>,
        /// The most that `modern` may have. Absent for a figure that is only reported.
        pub mark: Option<f64>,
    }

    /// The points of a plot.
    #[serde(rename_all = "camelCase")]
    pub struct Comparison {
        pub x_label: String,
        pub y_label: String,
        /// Where the answer comes from.
        pub source: String,
        pub answer: Vec<[f64; 2]>,
        pub measured: Vec<[f64; 2]>,
    }
}

impl Score {
    pub fn meets_mark(&self) -> bool {
        self.mark.is_none_or(|mark| self.error.is_some_and(|error| error <= mark))
    }
}

impl Comparison {
    pub(super) fn new(
        [x_label, y_label, source]: [&str; 3],
        answer: impl IntoIterator<Item = [f64; 2]>,
        measured: impl IntoIterator<Item = [f64; 2]>,
    ) -> Self {
        Self {
            x_label: x_label.into(),
            y_label: y_label.into(),
            source: source.into(),
            answer: answer.into_iter().collect(),
            measured: measured.into_iter().collect(),
        }
    }
}

/// Points on the graph of `f`, from 0 to `end`.
pub(super) fn curve(end: f64, f: impl Fn(f64) -> f64) -> impl Iterator<Item = [f64; 2]> {
    const PIECES: u32 = 120;
    (0..=PIECES).map(move |k| end * f64::from(k) / f64::from(PIECES)).map(move |x| [x, f(x)])
}
