//! RenLib's libraries: a tree of moves, depth first, two bytes a node.

use crate::format::axes::Axes;
use crate::format::codec::{Codec, Reading};
use crate::format::loss::Holds;
use crate::format::{Layout, ReadOptions, Rows, encoding};
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Coord, Diagnostic, Node, Note, Record, Span};
use crate::rules::{Fouls, Move, Rule, Size};

pub(in crate::format) static CODEC: Codec = Codec {
    name: "lib",
    extensions: &["lib"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Binary { read },
    layout: Some(Layout {
        head: "",
        between: None,
        holds: Holds {
            rule: Some(Rule::Renju),
            fouls: Some(Fouls::Claim),
            variations: true,
            note: |note, _| {
                matches!(note, Note::Comment(_) | Note::Remark(_) | Note::Annotation(LABEL | FLAG, _))
            },
            ..Holds::ONLY_MOVES
        },
        write,
    }),
};

const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const NOT_A_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;

/// The annotation for the text that is shown on a move's point.
const LABEL: &str = "label";
/// The annotation for the flags that only RenLib shows, and their words.
const FLAG: &str = "renlib";
const FLAGS: [(u8, &str); 2] = [(0x10, "marked"), (0x04, "start")];

pub(in crate::format) fn has_signature(head: &[u8]) -> bool {
    head.starts_with(&HEADER[..8])
}

struct Entry<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// Ends in NUL, and is padded to an even length.
fn string(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = memchr::memchr(0, bytes)?;
    Some((&bytes[..length], bytes.get((length + 2) & !1..).unwrap_or_default()))
}

fn entry(bytes: &[u8]) -> Option<(Entry<'_>, &[u8])> {
    let (&[point, flags], rest) = bytes.split_first_chunk()?;
    let (&[_, extension], rest) =
        if flags & EXTENDED == 0 { (&[0, 0], rest) } else { rest.split_first_chunk()? };
    let (comment, rest) = if flags & (COMMENT | OLD_COMMENT) == 0 { (&[][..], rest) } else { string(rest)? };
    let (label, rest) = if extension & 1 == 0 { (&[][..], rest) } else { string(rest)? };
    Some((Entry { point, flags, comment, label }, rest))
}

/// Enough of the strings to tell their code page.
fn sample_of_strings(mut bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    while let Some((Entry { comment, label, .. }, rest)) = entry(bytes).filter(|_| sample.len() < 1 << 16) {
        for string in [comment, label].into_iter().filter(|string| !string.is_ascii()) {
            sample.extend(string.iter().chain(b"\n"));
        }
        bytes = rest;
    }
    sample
}

fn read(bytes: &[u8], options: &ReadOptions, record: &mut Record) {
    (record.implied.rule, record.implied.fouls) = (Some(Rule::Renju), Fouls::Claim);
    let Some(mut rest) = bytes.get(HEADER.len()..).filter(|_| has_signature(bytes)) else {
        let fault = Diagnostic::error(Code::Format, ReadFault::NoRenLibHeader);
        return record.refuse(fault.help(ReadHelp::CutOffOrOtherFormat));
    };
    let (table, size) =
        (encoding::of_strings(&sample_of_strings(rest), options.encoding), options.board(record));
    let text = |bytes: &[u8]| {
        table.decode_without_bom_handling(bytes).0.replace("\r\n", "\n").replace('\u{8}', "\n")
    };
    let (mut parent, mut waiting, mut is_first) = (Some(Node::ROOT), Vec::new(), true);
    while let Some(before) = parent.filter(|_| !record.overflowed())
        && let Some((Entry { point, flags, comment, label }, after)) = entry(rest)
    {
        let node = match point {
            _ if flags & NOT_A_MOVE != 0 => before,
            0 if is_first => before,
            0 => record.add_coord(before, Coord::PASS, None, Span::NONE),
            _ => record.add_coord(
                before,
                Coord::from_top(i32::from(point & 15) - 1, (point >> 4).into(), size),
                None,
                Span::NONE,
            ),
        };
        if !comment.is_empty() {
            record.add_note(node, Note::Comment(text(comment).trim_matches('\n')));
        }
        if !label.is_empty() {
            record.add_note(node, Note::Annotation(LABEL, &text(label)));
        }
        for (_, word) in FLAGS.into_iter().filter(|(flag, _)| flags & flag != 0) {
            record.add_note(node, Note::Annotation(FLAG, word));
        }
        waiting.extend((flags & HAS_SIBLING != 0).then_some(before));
        (parent, rest, is_first) =
            (if flags & NO_CHILD == 0 { Some(node) } else { waiting.pop() }, after, false);
    }
    let (at, help) = (bytes.len() - rest.len(), ReadHelp::SaveFromRenLib);
    if rest.len() > 1 && !record.overflowed() {
        let what =
            if parent.is_some() { ReadFault::LibraryCutOff { at } } else { ReadFault::LibraryGoesOn { at } };
        record.report(Diagnostic::error(Code::Syntax, what).help(help));
    } else if !waiting.is_empty() && !record.overflowed() {
        record.report(Diagnostic::warning(Code::Syntax, ReadFault::LibraryLacksVariation).help(help));
    }
}

fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Coord> {
    out.extend(HEADER);
    for node in std::iter::once(Node::ROOT).chain(record.all_moves()) {
        let point = match record.coord(node).on(Size::STANDARD).ok_or(record.coord(node))? {
            Move::Pass => 0,
            Move::Stone(point) => (14 - point.row()) << 4 | (point.column() + 1),
        };
        let comment = record.comment(node).filter(|comment| !comment.is_empty());
        let label = record
            .notes(node)
            .find_map(|note| if let Note::Annotation(LABEL, text) = note { Some(text) } else { None });
        let shown = FLAGS
            .map(|(flag, word)| (flag, record.notes(node).any(|note| note == Note::Annotation(FLAG, word))));
        let shape = [
            (HAS_SIBLING, record.next_sibling(node).is_some()),
            (NO_CHILD, record.first_child(node).is_none()),
            (COMMENT, comment.is_some()),
            (EXTENDED, label.is_some()),
        ];
        out.extend([
            point,
            shape.into_iter().chain(shown).filter(|&(_, is_set)| is_set).map(|(flag, _)| flag).sum(),
        ]);
        out.extend(label.map(|_| [0, 1]).into_iter().flatten());
        let comment = comment.map(|comment| comment.replacen('\n', "\u{8}", 1).replace('\n', "\r\n"));
        for string in comment.as_deref().into_iter().chain(label) {
            out.extend(string.replace('\0', " ").as_bytes());
            out.extend(&[0, 0][string.len() % 2..]);
        }
    }
    Ok(())
}
