//! A table with a header row and a row a move, as spreadsheets save it; and our own CSV, which is such a table.

mod columns;
mod row;
mod table;
mod write;

pub(in crate::format) use columns::Columns;

use crate::format::axes::Axes;
use crate::format::codec::{Codec, Grammar, Reading, Sample};
use crate::format::loss::Holds;
use crate::format::options::Rows;
use crate::format::writer::Layout;
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Note, Record};

pub(in crate::format) static CODEC: Codec = Codec {
    name: "csv",
    extensions: &["csv"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Text { open },
    layout: Some(Layout {
        head: write::HEAD,
        between: Some(""),
        holds: Holds {
            header: |header, _| columns::HEADERS.iter().any(|&(_, held)| held == header),
            fouls: None,
            note: |note, on_game| {
                matches!(note, Note::Comment(_) | Note::Remark(_) | Note::Time(_)) && !on_game
            },
            ..Holds::ONLY_MOVES
        },
        write: write::write,
    }),
};

/// Whether any of the first rows has a point where the header row says.
pub(in crate::format) fn has_points(columns: Columns, sample: &Sample) -> bool {
    table::Table::new(columns, sample).has_points(sample.text)
}

fn open(sample: &Sample) -> Option<Box<dyn Grammar>> {
    Some(match Columns::find(sample.text, sample.lines()) {
        Some(columns) => Box::new(table::Table::new(columns, sample)),
        None => Box::new(NoHeaderRow),
    })
}

struct NoHeaderRow;

impl Grammar for NoHeaderRow {
    fn read(&self, _text: &str, _record: &mut Record) -> Result<(), Diagnostic> {
        Err(Diagnostic::error(Code::Syntax, ReadFault::NoHeaderRow).help(ReadHelp::NameColumns))
    }
}
