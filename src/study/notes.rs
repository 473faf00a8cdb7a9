//! Notes apart from their record, and bringing two nodes' notes together.

use std::time::Duration;

use crate::record::{Label, MOVE_LABEL, Node, Note, Record, Symbol};

/// A note that does not borrow its record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum OwnedNote {
    Comment(String),
    Remark(String),
    Mark(String),
    Time(Duration),
    Annotation(String, String),
}

impl From<Note<'_>> for OwnedNote {
    fn from(note: Note<'_>) -> Self {
        match note {
            Note::Comment(text) => Self::Comment(text.into()),
            Note::Remark(text) => Self::Remark(text.into()),
            Note::Mark(text) => Self::Mark(text.into()),
            Note::Time(time) => Self::Time(time),
            Note::Annotation(name, value) => Self::Annotation(name.into(), value.into()),
        }
    }
}

impl OwnedNote {
    pub fn as_note(&self) -> Note<'_> {
        match self {
            Self::Comment(text) => Note::Comment(text),
            Self::Remark(text) => Note::Remark(text),
            Self::Mark(text) => Note::Mark(text),
            Self::Time(time) => Note::Time(*time),
            Self::Annotation(name, value) => Note::Annotation(name, value),
        }
    }
}

/// The annotations of an opening, of which a move has one each.
const OPENING_ANNOTATIONS: [&str; 3] = ["swap", "declared", "offers"];

/// Adds a note unless the node says that already. Where there is room for one only, the second is kept in another way.
pub(super) fn join(record: &mut Record, node: Node, note: Note<'_>) {
    if record.notes(node).any(|own| says(own, note)) {
        return;
    }
    let is_given =
        |name: &str| record.notes(node).any(|own| matches!(own, Note::Annotation(own, _) if own == name));
    match note {
        Note::Time(_) if record.time(node).is_some() => {}
        // Run together, `!` and `?` would make a third mark.
        Note::Mark(mark) if !record.marks(node).is_empty() => join(record, node, Note::Comment(mark)),
        Note::Annotation(name, value) if OPENING_ANNOTATIONS.contains(&name) && is_given(name) => {
            join(record, node, Note::Comment(&format!("{name}={value}")));
        }
        Note::Annotation(MOVE_LABEL, text) if let Some(own) = record.move_label(node) => {
            let both = both_labels(own, text);
            record.replace_notes(node, |own| {
                matches!(own, Note::Annotation(MOVE_LABEL, _)).then(|| vec![(MOVE_LABEL, both.clone())])
            });
        }
        _ if let [label] = Label::in_note(note, record.size())[..] => join_label(record, node, note, label),
        _ => record.add_note(node, note),
    }
}

/// Whether one note has all that another says. Most formats make one comment of several, a line each.
fn says(own: Note<'_>, other: Note<'_>) -> bool {
    match (own, other) {
        (Note::Comment(own), Note::Comment(other)) if own.len() > other.len() => {
            format!("\n{own}\n").contains(&format!("\n{other}\n"))
        }
        _ => own == other,
    }
}

/// Two texts on one point become one, since only one could be shown.
fn join_label(record: &mut Record, node: Node, note: Note<'_>, label: Label<'_>) {
    let (size, mut is_joined) = (record.size(), false);
    if let Symbol::Text(text) = label.symbol {
        record.replace_notes(node, |own| match Label::in_note(own, size)[..] {
            [Label { point, symbol: Symbol::Text(own) }] if point == label.point && !is_joined => {
                is_joined = true;
                Some(vec![Label { point, symbol: Symbol::Text(&both_labels(own, text)) }.annotation()])
            }
            _ => None,
        });
    }
    if !is_joined {
        record.add_note(node, note);
    }
}

fn both_labels(own: &str, other: &str) -> String {
    if format!("/{own}/").contains(&format!("/{other}/")) { own.into() } else { format!("{own}/{other}") }
}
