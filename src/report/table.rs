//! CSV. The columns are a promise: new ones go last.

use std::fmt::Display;

use crate::format::spreadsheet_text;
use crate::render::printable;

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
