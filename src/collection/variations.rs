//! Looking through every line of a record, and telling when that was not done.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::io::output::Output;
use crate::message::collection::CollectionMessage;
use crate::record::{Node, Record};
use crate::rules::{Move, Opening, Size};

/// Whether variations are searched, and if not, how many records had some that might have mattered.
pub struct Variations {
    is_searched: bool,
    left_out: AtomicU64,
}

impl Variations {
    pub const fn new(is_searched: bool) -> Self {
        Self { is_searched, left_out: AtomicU64::new(0) }
    }

    /// Whether this record has variations to search. If they are not to be, it is counted as left out.
    pub fn admit(&self, record: &Record) -> bool {
        if record.has_variations() && !self.is_searched {
            self.left_out.fetch_add(1, Ordering::Relaxed);
        }
        record.has_variations() && self.is_searched
    }

    pub fn report_left_out(&self, output: &impl Output) {
        if let records @ 1.. = self.left_out.load(Ordering::Relaxed) as usize {
            output.note(&format!("gomoku: {}\n", CollectionMessage::VariationsLeftOut { records }));
        }
    }
}

/// The opening of each of a record's lines.
pub fn openings(record: &Record, size: Size) -> impl Iterator<Item = Opening> {
    let thirds = record.children(Node::ROOT).flat_map(|first| record.children(first));
    let thirds = thirds.flat_map(|second| record.children(second)).filter(|_| record.setup().is_empty());
    thirds.filter_map(move |third| {
        let moves: Vec<Move> =
            record.path_to(third).into_iter().filter_map(|node| record.move_at(node)).collect();
        Opening::of(&moves, size)
    })
}
