//! What the commands show in a terminal.

use crate::failure::Failure;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::Write;

/// Indented JSON, with each list of numbers on one line, as a person would write a point.
pub fn pretty(value: &impl serde::Serialize) -> String {
    let indented = serde_json::to_string_pretty(value).expect("plain data always serialises");
    let mut text = String::new();
    let mut after_number = false;
    for line in indented.lines() {
        let item = line.trim_start();
        let is_number = item.trim_end_matches(',').parse::<f64>().is_ok();
        if is_number && after_number {
            text.push(' ');
        }
        if is_number || (after_number && item.starts_with(']')) {
            text.push_str(item);
        } else {
            text.push('\n');
            text.push_str(line);
        }
        after_number = is_number;
    }
    text.trim_start().into()
}

/// `println!`, but without its panic when the reader of a pipe has gone.
pub fn print(line: &str) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::Failed(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// It is drawn on standard error, if that is a terminal, and wiped when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left").expect("a valid template");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
