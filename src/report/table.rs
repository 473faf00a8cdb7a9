//! CSV. The columns are a promise: new ones go last.

use std::fmt::Display;

use super::{Findings, printable};
use crate::format::spreadsheet_text;
use crate::referee::Verdict;
use crate::rules::Color;

pub const GAME_COLUMNS: &str =
    "file,game,valid,passed,rule,size,black,white,moves,result,reason,move,code,message\n";

/// Adds one row.
pub fn push_row(out: &mut String, cells: &[String]) {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells);
    out.push_str(&String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()));
}

/// A cell of text from outside, which must not become a formula.
pub fn text(text: &str) -> String {
    // Standard input's name is no formula.
    if text == "-" { text.into() } else { spreadsheet_text(&printable(text)).into() }
}

/// A cell that is empty when there is no value.
pub fn optional(value: Option<impl Display>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

pub fn push_game(out: &mut String, findings: &Findings) {
    let (entry, verdict, judged) = (findings.entry, findings.entry.verdict, findings.entry.judged());
    let foremost = findings.foremost();
    let ended_at = verdict.board().map(|ending| ending.move_number);
    let cells = [
        text(entry.file),
        optional(entry.game()),
        verdict.is_valid().to_string(),
        findings.passed.to_string(),
        optional(judged.map(|verdict| verdict.terms().rule)),
        optional(judged.map(|verdict| verdict.terms().size.lines())),
        text(entry.record.player(Color::Black).unwrap_or_default()),
        text(entry.record.player(Color::White).unwrap_or_default()),
        optional(judged.map(Verdict::moves)),
        verdict.result_word().into(),
        optional(verdict.reason()),
        optional(foremost.filter(|fault| fault.is_error()).map_or(ended_at, |fault| fault.move_number)),
        optional(foremost.map(|fault| fault.code)),
        text(&optional(foremost)),
    ];
    push_row(out, &cells);
}
