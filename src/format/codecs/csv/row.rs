//! Cutting a table's rows into cells.

use std::borrow::Cow;

use csv_core::ReadFieldResult;
use nom::character::complete::one_of;
use nom::combinator::opt;
use nom::multi::many1_count;
use nom::sequence::terminated;

use crate::format::text::lex::{self, whole};
use crate::format::text::line;

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", |cell| cell.trim())
    }
}

/// A whole number, which a spreadsheet may have given decimals.
pub(super) fn whole_number(cell: &str) -> Option<i32> {
    whole(
        terminated(lex::integer, opt((one_of(".,"), many1_count(one_of("0"))))),
        cell.trim_matches(['(', ')']),
    )
}

/// The first row, and what follows it.
pub(super) fn split_row(text: &str, delimiter: u8) -> (Row<'_>, &str) {
    const MAX_CELLS: usize = 1000;
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    if delimiter == b' ' {
        return (
            Row { text: line, cells: line.split_whitespace().take(MAX_CELLS).map(Cow::from).collect() },
            rest,
        );
    }
    // A quote that a remark leaves open must not take in the rows below it.
    if !line.contains('"') || line::remark(line).is_some() {
        return (
            Row {
                text: line,
                cells: line.split(char::from(delimiter)).take(MAX_CELLS).map(Cow::from).collect(),
            },
            rest,
        );
    }
    // Only a row with quotes needs the full parser, and it may span lines.
    let mut parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut cells, mut cell, mut read, mut buffer) = (Vec::new(), Vec::new(), 0, [0; 256]);
    loop {
        let (result, taken, written) = parser.read_field(&text.as_bytes()[read..], &mut buffer);
        read += taken;
        cell.extend(&buffer[..written]);
        if let ReadFieldResult::Field { .. } = result {
            cells.extend(
                (cells.len() < MAX_CELLS).then(|| String::from_utf8_lossy(&cell).into_owned().into()),
            );
            cell.clear();
        }
        if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
            let (row, rest) = text.split_at(text.ceil_char_boundary(read));
            return (Row { text: row.trim_end_matches('\n'), cells }, rest);
        }
    }
}

/// A cell that holds two numbers, as in `(7, 7)`.
pub(super) fn pair(cell: &str) -> Option<(i32, i32)> {
    let (x, y) = cell.trim_matches(['(', ')', '[', ']']).split_once([',', ' '])?;
    whole_number(x.trim()).zip(whole_number(y.trim()))
}
