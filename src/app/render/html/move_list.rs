//! A tree of moves as a book prints it: each variation indented, after the move that it replaces.

use crate::record::{Node, Record};

/// Deeper variations are indented no further.
const MAX_INDENT: usize = 8;

pub(super) struct Paragraph {
    pub indent: usize,
    pub starts_variation: bool,
    pub moves: Vec<ListedMove>,
}

pub(super) struct ListedMove {
    pub node: Node,
    /// As in `3. j6?!`.
    pub text: String,
}

/// The moves that follow a node, numbered from 1.
pub(super) fn paragraphs(record: &Record, after: Node) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut pending: Vec<_> =
        record.first_child(after).map(|first| (first, 1_usize, 0)).into_iter().collect();
    let mut last_depth = None;
    while let Some((node, number, depth)) = pending.pop() {
        let starts_variation = record.starts_variation(node);
        if last_depth.replace(depth) != Some(depth) || starts_variation {
            paragraphs.push(Paragraph { indent: MAX_INDENT.min(depth), starts_variation, moves: Vec::new() });
        }
        let text =
            [itoa::Buffer::new().format(number), ". ", &record.coord(node).name(), &record.marks(node)]
                .concat();
        if let Some(paragraph) = paragraphs.last_mut() {
            paragraph.moves.push(ListedMove { node, text });
        }
        pending.extend(record.first_child(node).map(|next| (next, number + 1, depth)));
        if !starts_variation && let Some(parent) = record.parent(node) {
            let others: Vec<Node> = record.children(parent).skip(1).collect();
            pending.extend(others.into_iter().rev().map(|other| (other, number, depth + 1)));
        }
    }
    paragraphs
}
