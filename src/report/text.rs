//! One game's findings as text.

use clap::builder::styling::{AnsiColor, Style as Paint};

use crate::io::entry::Entry;
use crate::record::{Code, Diagnostic};
use crate::referee::describe;
use crate::render::{Picture, Style};
use crate::report::{Findings, printable};
use crate::rules::word::counted;

/// Adds each diagnostic, with whatever `board` gives for it, and then the verdict's line.
pub fn push(out: &mut String, findings: &Findings, color: bool, board: impl Fn(&Diagnostic) -> String) {
    let entry = findings.entry;
    for diagnostic in findings.diagnostics().filter(|diagnostic| diagnostic.code != Code::Unreadable) {
        out.push_str(&entry.snippet(diagnostic, color));
        out.push_str(&board(diagnostic));
    }
    if entry.batch.alone {
        out.push_str(entry.shown);
    } else {
        entry.push_label(out);
    }
    let (word, hue) = match (findings.passed, entry.verdict.is_valid()) {
        (true, _) => (": ok: ", AnsiColor::Green),
        (false, true) => (": failed: ", AnsiColor::Red),
        (false, false) => (": invalid: ", AnsiColor::Red),
    };
    if color {
        let paint = Paint::new().bold().fg_color(Some(hue.into()));
        out.push_str(&format!(": {paint}{}{paint:#}: ", word.trim_matches([':', ' '])));
    } else {
        out.push_str(word);
    }
    if entry.judged().is_some_and(|verdict| !verdict.is_valid()) {
        out.push_str(&printable(&faults_in_brief(entry)));
    } else {
        entry.push_verdict(out);
    }
    out.push('\n');
}

/// The errors have just been shown in full, so this only counts them.
fn faults_in_brief(entry: &Entry) -> String {
    let errors = || entry.verdict.diagnostics().iter().filter(|fault| fault.is_error());
    let is_cut_short = errors().any(|fault| fault.code == Code::More);
    let mut text = if is_cut_short { "many errors".into() } else { counted(errors().count(), "error") };
    // A row that did not win is often why a game runs on to a fault.
    if let Some(idle) = describe::unreported_row(entry.verdict) {
        text += &format!("; {idle}");
    }
    format!("{text} {}", describe::terms(entry.verdict, entry.record))
}

/// The position at the fault that fails a game; nothing for any other diagnostic.
pub fn board(findings: &Findings, fault: &Diagnostic) -> String {
    let is_foremost = findings.foremost().is_some_and(|foremost| std::ptr::eq(foremost, fault));
    let number = fault.move_number.filter(|_| is_foremost && !findings.passed && fault.variation.is_none());
    let Some(number) = number.map(|number| number.min(findings.entry.verdict.placed_moves())) else {
        return String::new();
    };
    let game = findings.entry.verdict.followed().at(number);
    let picture = Picture::of(&game).text(Style::Ascii);
    format!("The board after {}:\n{picture}\n", counted(number, "move"))
}
