//! The last lines of a report.

use std::path::PathBuf;

use crate::collection::tally::Tally;
use crate::report::{Findings, printable};
use crate::rules::word::counted;

/// How many skipped files are named.
const MAX_NAMED: usize = 20;

#[derive(Default)]
pub struct Summary {
    pub results: Tally,
    pub failed: u64,
    warnings: u64,
    /// The rows of the answers that had a game.
    pub answered: Vec<usize>,
}

impl Summary {
    pub fn count(&mut self, findings: &Findings) {
        self.results.count(findings.entry.verdict);
        self.failed += u64::from(!findings.passed);
        self.warnings += findings.diagnostics().filter(|diagnostic| !diagnostic.is_error()).count() as u64;
    }

    pub fn add(&mut self, other: Self) {
        self.results.add(other.results);
        self.failed += other.failed;
        self.warnings += other.warnings;
        self.answered.extend(other.answered);
    }

    pub fn in_words(&self) -> String {
        let results = self.results;
        let mut text = format!("{}: {} valid", counted(results.games(), "game"), results.valid());
        if results.invalid > 0 {
            text += &format!(", {} invalid", results.invalid);
        }
        if self.failed > results.invalid {
            text += &format!("; {} passed, {} failed", results.games() - self.failed, self.failed);
        }
        if self.warnings > 0 {
            text += &format!("; {}", counted(self.warnings, "warning"));
        }
        if results.valid() > 0 {
            text += &format!("; {}", results.results_in_words());
        }
        text + "\n"
    }
}

pub fn skipped(paths: &[PathBuf]) -> String {
    let names: Vec<String> =
        paths.iter().take(MAX_NAMED).map(|path| printable(&path.to_string_lossy()).into()).collect();
    let more = if paths.len() > MAX_NAMED {
        format!(" and {} more", paths.len() - MAX_NAMED)
    } else {
        String::new()
    };
    if paths.is_empty() {
        String::new()
    } else {
        format!("Skipped by name or extension: {}{more}\n", names.join(", "))
    }
}
