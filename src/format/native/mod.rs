//! The native record, whose grammar is in gomoku-record(5).

mod cut;
mod escape;
mod headers;
mod line;
mod moves;
mod numbering;
mod write;

pub(super) use line::is_separator;
use line::{Line, Progress};
use nom::Parser;

use super::Layout;
use super::axes::Axes;
use super::codec::{Codec, Grammar, Reading, Sample};
use super::lex::{self, span_of};
use super::loss::Holds;
use crate::record::{Code, Diagnostic, Header, Node, Note, Record};
use crate::rules::{Game, Terms};

pub(super) static CODEC: Codec = Codec {
    name: "native",
    extensions: &["txt", "kifu"],
    axes: Axes::LETTER_AND_ROW,
    reading: Reading::Text { claims: |sample| !is_markup(sample.text), open: |_| Some(Box::new(Native)) },
    layout: Some(Layout {
        head: "",
        between: Some("---\n"),
        holds: Holds { grid: false, ..Holds::EVERYTHING },
        write: write::write,
    }),
};

fn is_markup(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    ["<?xml", "<!doctype", "<html", "<svg"]
        .iter()
        .any(|tag| start.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes())))
}

struct Native;

impl Grammar for Native {
    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        cut::first_game(text, whole, false)
    }

    fn cut_remainder(&self, text: &str, whole: bool) -> Option<usize> {
        cut::first_game(text, whole, true)
    }

    fn is_gap(&self, text: &str) -> bool {
        text.split('\n').map(line::trim).all(|line| line.is_empty() || line::is_separator(line))
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        record.implied.reason_expected = true;
        let (mut progress, mut moves, mut rest) = (Progress::default(), moves::Moves::new(text), text);
        while !rest.is_empty() && !record.overflowed() {
            let (line, mut after) = line::split(rest).unwrap_or((rest, ""));
            match progress.classify(line) {
                Line::Blank | Line::Separator => {}
                Line::Header { name, value } => headers::read(text, name, value, record)?,
                Line::HeaderWithoutColon(header) => record.report(lacks_colon(text, line, header)),
                Line::Title(title) => keep_title(text, title, record),
                Line::Moves => after = moves.read_line(rest, record)?,
            }
            rest = after;
        }
        if record.overflowed() { Ok(()) } else { moves.finish(record) }
    }
}

fn lacks_colon(text: &str, line: &str, header: Header) -> Diagnostic {
    let fault =
        Diagnostic::error(Code::Header, format!("this looks like the header {header}, without its colon"));
    fault.help(format!("start the line with `{header}:`")).at(span_of(text, line::trim(line)))
}

/// Whether a line is one that only a native record has.
pub(super) fn is_header_or_separator(line: &str) -> bool {
    matches!(Progress::default().classify(line), Line::Header { .. } | Line::Separator)
}

/// The game, if it reads with no error and no warning.
fn faultless(text: &str) -> Option<Record> {
    let mut record = Record::new();
    Native.read(text, &mut record).ok()?;
    record.diagnostics().is_empty().then_some(record)
}

pub(super) fn is_one_legal_game(sample: &Sample) -> bool {
    faultless(sample.text).is_some_and(|record| {
        let terms = Terms::new(sample.options.rule.unwrap_or_default(), sample.options.board(&record));
        record.plays_out(&mut Game::new(terms))
    })
}

/// Whether the text starts with a faultless game that has numbered moves or setup stones, as the writer's have.
pub(super) fn starts_with_game(sample: &Sample) -> bool {
    let text = sample.text;
    (text.contains("1. ") || text.contains("Setup-")) && {
        let end = Native.cut(text, sample.whole).unwrap_or(text.len());
        faultless(&text[..end]).is_some_and(|record| record.move_count() > 0 || !record.setup().is_empty())
    }
}

// Formats that people type by hand may have a title or headers too.

/// Whether a line is a header with a meaning, or a near miss of one that must not go unnoticed.
pub(super) fn is_known_header(line: &str) -> bool {
    match Progress::default().classify(line) {
        Line::Header { name, value } => headers::known(name).or_else(|| Header::near(name, value)).is_some(),
        other => matches!(other, Line::HeaderWithoutColon(_)),
    }
}

/// Whether a line is one of the headers that programs print after the moves.
pub(super) fn may_trail(line: &str) -> bool {
    let is_ending = |name: &str| matches!(headers::known(name), Some(Header::Result | Header::Reason));
    matches!(Progress::default().classify(line), Line::Header { name, .. } if is_ending(name))
}

/// Whether a line is plainly moves such as `h8`: it holds nothing else, or starts with a numbered one.
pub(super) fn is_moves(line: &str) -> bool {
    headers::is_only_moves(line) || (moves::move_number, lex::spaces, lex::point).parse(line).is_ok()
}

pub(super) fn read_header(text: &str, line: &str, record: &mut Record) -> Result<(), Diagnostic> {
    match Progress::default().classify(line) {
        Line::Header { name, value } => headers::read(text, name, value, record),
        Line::HeaderWithoutColon(header) => Err(lacks_colon(text, line, header)),
        _ => Ok(()),
    }
}

pub(super) fn keep_title(text: &str, title: &str, record: &mut Record) {
    record.add_note(Node::ROOT, Note::Comment(title));
    let warning = Diagnostic::warning(Code::Title, "the first line was taken as a title");
    record.report(warning.help("start it with `#` or `Event:`").at(span_of(text, title)));
}
