//! Whole games from one input, cut apart and not yet read.

use std::ops::Range;
use std::sync::Arc;

use crate::format::codec::{Grammar, Reading};
use crate::format::{Encoding, Format, ReadOptions};
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Diagnostic, Record, Span};

pub(crate) struct Batch {
    pub(super) body: Body,
    pub(super) cursor: Cursor,
    /// Whether it holds its input's only game.
    pub alone: bool,
    /// The name of its encoding, if that had to be guessed.
    pub guessed_encoding: Option<&'static str>,
}

pub(super) enum Body {
    Text { text: String, slots: Vec<Slot>, dialect: Arc<Dialect>, damaged: bool },
    Binary(Vec<u8>, Format, ReadOptions),
    Refused(Diagnostic),
}

pub(super) enum Slot {
    Game(Range<usize>),
    /// A game that is not read, and where it starts.
    Refused(usize, Box<Diagnostic>),
}

impl Slot {
    pub fn end(&self) -> usize {
        match self {
            Self::Game(range) => range.end,
            Self::Refused(start, _) => *start,
        }
    }
}

/// How one text file is read.
pub(super) struct Dialect {
    pub format: Format,
    pub options: ReadOptions,
    pub grammar: Box<dyn Grammar>,
    /// A warning about the whole file, which goes with its first game.
    pub doubt: Option<Diagnostic>,
    pub lines_may_be_games: bool,
}

/// A place in a file, with each part counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub game: usize,
    line: usize,
    column: usize,
}

impl Cursor {
    pub const START: Self = Self { game: 1, line: 1, column: 1 };

    pub fn pass(&mut self, text: &str) {
        self.line += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        self.column = match memchr::memrchr(b'\n', text.as_bytes()) {
            Some(end) => 1 + text[end + 1..].chars().count(),
            None => self.column + text.chars().count(),
        };
    }
}

/// Where a diagnostic points, with the text round it on its line.
pub(crate) struct Place<'a> {
    pub line: usize,
    pub column: usize,
    pub before: &'a str,
    pub marked: &'a str,
    pub after: &'a str,
}

impl Batch {
    pub(super) const fn only(body: Body) -> Self {
        Self { body, cursor: Cursor::START, alone: true, guessed_encoding: None }
    }

    /// Stands in for an input that gave no game.
    pub const fn refusal(fault: Diagnostic) -> Self {
        Self::only(Body::Refused(fault))
    }

    pub const fn games(&self) -> usize {
        match &self.body {
            Body::Text { slots, .. } => slots.len(),
            _ => 1,
        }
    }

    pub const fn bytes(&self) -> usize {
        match &self.body {
            Body::Text { text, .. } => text.len(),
            Body::Binary(bytes, ..) => bytes.len(),
            Body::Refused(_) => 0,
        }
    }

    /// A game's number in its input, from 1; `None` for a refusal.
    pub const fn number(&self, index: usize) -> Option<usize> {
        if matches!(self.body, Body::Refused(_)) { None } else { Some(self.cursor.game + index) }
    }

    pub fn format(&self) -> Option<Format> {
        match &self.body {
            Body::Text { dialect, .. } => Some(dialect.format),
            Body::Binary(_, format, _) => Some(*format),
            Body::Refused(_) => None,
        }
    }

    /// Reads one of the games into a record, in place of what it held.
    pub fn read(&self, index: usize, record: &mut Record) {
        let (axes, options) = match &self.body {
            Body::Text { text, slots, dialect, damaged } => {
                let text = match &slots[index] {
                    Slot::Game(range) => &text[range.clone()],
                    Slot::Refused(_, fault) => return refuse(record, fault),
                };
                record.reset(dialect.options.max_moves());
                record.implied.lines_may_be_games = dialect.lines_may_be_games;
                dialect.grammar.read(text, record).unwrap_or_else(|fault| record.report(fault));
                if let Some(doubt) = (self.cursor.game + index == 1).then(|| dialect.doubt.clone()).flatten()
                {
                    record.report(doubt);
                }
                if let Some(at) = damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
                    let warning = Diagnostic::warning(Code::Encoding, ReadFault::BadBytes);
                    record.report(warning.help(ReadHelp::GiveEncoding).at(Span::new(at, at + 3)));
                }
                (dialect.format.0.axes, &dialect.options)
            }
            Body::Binary(bytes, format, options) => {
                record.reset(options.max_moves());
                if let Reading::Binary { read } = format.0.reading {
                    read(bytes, options, record);
                }
                (format.0.axes, options)
            }
            Body::Refused(fault) => return refuse(record, fault),
        };
        axes.correct(record, options);
        if record.overflowed() {
            let message = ReadFault::TooManyMoves { limit: options.max_moves() };
            let length = self.source(index).map_or(self.bytes(), str::len);
            record.report(Diagnostic::error(Code::Limit, message).help(help_to_open(length)));
        }
        if record.move_count() == 0 {
            note_if_empty(record);
        }
        // So little Chinese as `黑` and `白` is often taken for an alphabet.
        let is_alphabet = |name: &&str| name.parse().is_ok_and(|Encoding(table)| table.is_single_byte());
        if let Some(encoding) =
            self.guessed_encoding.filter(|_| record.implied.has_non_ascii_player).filter(is_alphabet)
        {
            let doubt = Diagnostic::warning(Code::Encoding, ReadFault::PlayersMayBeColors { encoding });
            record.report(doubt.help(ReadHelp::GiveEncoding));
        }
        if let Some(encoding) = self.guessed_encoding.filter(|_| record.diagnostics.has_errors()) {
            record.diagnostics.wrap_error_help(|help| ReadHelp::OrGiveEncoding { help, encoding }.into());
        }
    }

    /// One of the games as the file has it, if that is text.
    pub fn source(&self, index: usize) -> Option<&str> {
        let Body::Text { text, slots, .. } = &self.body else { return None };
        if let Slot::Game(game) = slots.get(index)? { text.get(game.clone()) } else { None }
    }

    /// Where a span of one of the games lies in the file.
    pub fn place(&self, index: usize, span: Span) -> Option<Place<'_>> {
        let Body::Text { text, slots, .. } = &self.body else { return None };
        let Slot::Game(game) = slots.get(index).filter(|_| !span.is_empty())? else { return None };
        let (before, rest) = text.split_at_checked(game.start + span.range().start)?;
        let mut cursor = self.cursor;
        cursor.pass(before);
        // A line may be megabytes long.
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(400))..];
        let rest = rest[..rest.floor_char_boundary(400)].split('\n').next()?;
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.range().len()));
        Some(Place {
            line: cursor.line,
            column: cursor.column,
            before: before.rsplit('\n').next()?,
            marked,
            after,
        })
    }
}

/// Names a limit that is enough for a game of this length. A move takes at least two bytes in any format.
pub(super) fn help_to_open(bytes: usize) -> ReadHelp {
    let size = ReadOptions::game_size_for(bytes, bytes / 2);
    size.map_or(ReadHelp::RaiseLimit, |size| ReadHelp::RaiseLimitTo { mebibytes: size >> 20 })
}

fn refuse(record: &mut Record, fault: &Diagnostic) {
    record.reset(0);
    record.refuse(fault.clone());
}

fn note_if_empty(record: &mut Record) {
    let has_content = !record.setup().is_empty() || record.stated().result.is_some() || record.implied.grid;
    if !has_content && !record.diagnostics.has_errors() {
        let fault = Diagnostic::error(Code::NoGames, ReadFault::EmptyGame);
        record.refuse(fault.help(ReadHelp::AddMoves));
    }
}
