//! Students' files: points as two numbers, bare or in a table with a header row; and our own CSV, which is such a table.

mod bare;
mod columns;
mod numbering;
mod origin;
mod table;
mod write;

pub(super) use bare::holds_stones;

use super::axes::Axes;
use super::codec::{Codec, Grammar, Reading, Sample};
use super::loss::Holds;
use super::{Layout, Rows};
use crate::record::Note;

pub(super) static CSV: Codec = Codec {
    name: "csv",
    extensions: &["csv"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Text { claims: is_table, open },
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

pub(super) static CODEC: Codec = Codec {
    name: "xy",
    extensions: &["txt", "csv"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Text { claims: bare::claims, open },
    layout: None,
};

pub(super) fn is_table(sample: &Sample) -> bool {
    columns::find(sample.text).is_some()
}

fn open(sample: &Sample) -> Option<Box<dyn Grammar>> {
    Some(match columns::find(sample.text) {
        Some(columns) => Box::new(table::Table::new(columns, sample)),
        None => Box::new(bare::Bare(*sample.options)),
    })
}
