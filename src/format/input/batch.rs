//! Whole games from one input, cut apart and not yet read.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::format::axes::Axes;
use crate::format::codec::{Grammar, Reading};
use crate::format::explain::{LineKind, Marks};
use crate::format::messages::{FileKind, Loss, ReadError, ReadHelp};
use crate::format::recipes::{self, Judge, Recipe};
use crate::format::{Format, ReadOptions, detect, not_a_game};
use crate::record::{Code, Diagnostic, Record, Span};

pub(crate) struct Batch {
    pub(super) body: Body,
    pub(super) cursor: Cursor,
    /// Whether it holds its input's only game.
    pub alone: bool,
    /// The name of its encoding, if that had to be guessed.
    pub guessed_encoding: Option<&'static str>,
    /// Whether it stands for a program's source or settings, which are passed over in a folder.
    pub is_other_file: bool,
    /// The flags that would read its file, once they have been asked for.
    pub(super) recipes: OnceLock<Vec<Recipe>>,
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

/// The lines of one game, and what its reader took them for.
pub(crate) struct Explained<'a> {
    /// With whatever the file has between the last game and this one.
    pub text: &'a str,
    /// Where in it the game starts, which is what every span counts from.
    pub game_start: usize,
    pub first_line: usize,
    pub marks: Vec<(Span, LineKind)>,
}

impl Batch {
    pub(super) const fn only(body: Body) -> Self {
        Self {
            body,
            cursor: Cursor::START,
            alone: true,
            guessed_encoding: None,
            is_other_file: false,
            recipes: OnceLock::new(),
        }
    }

    /// Stands in for an input that gave no game.
    pub const fn refusal(error: Diagnostic) -> Self {
        Self::only(Body::Refused(error))
    }

    /// Stands in for a file that is plainly no record.
    pub(super) fn not_a_game(kind: FileKind) -> Self {
        let is_other_file = matches!(kind, FileKind::SourceCode | FileKind::Settings);
        Self { is_other_file, ..Self::refusal(not_a_game::refusal(kind)) }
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
                    Slot::Refused(_, error) => return refuse(record, error),
                };
                record.reset(dialect.options.max_moves());
                dialect.grammar.read(text, record).unwrap_or_else(|error| record.report(error));
                if let Some(doubt) = (self.cursor.game + index == 1).then(|| dialect.doubt.clone()).flatten()
                {
                    record.report(doubt);
                }
                if let Some(at) = damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
                    let warning = Diagnostic::warning(Code::Encoding, ReadError::BadBytes);
                    record.report(warning.help(ReadHelp::GiveEncoding).at(Span::new(at, at + 3)));
                }
                let axes =
                    if dialect.grammar.is_lettered() { Axes::LETTER_AND_ROW } else { dialect.format.0.axes };
                (axes, &dialect.options)
            }
            Body::Binary(bytes, format, options) => {
                record.reset(options.max_moves());
                if let Reading::Binary { read } = format.0.reading {
                    read(bytes, options, record);
                }
                (format.0.axes, options)
            }
            Body::Refused(error) => return refuse(record, error),
        };
        axes.correct(record, options);
        if record.overflowed() {
            let message = ReadError::TooManyMoves { limit: options.max_moves() };
            let length = self.source(index).map_or(self.bytes(), str::len);
            record.report(Diagnostic::error(Code::Limit, message).help(help_to_open(length)));
        }
        if record.move_count() == 0 {
            note_if_empty(record);
        }
        if record.diagnostics.has_errors()
            && let Some(encoding) = self.guessed_encoding
        {
            for help in record.diagnostics.helps_of_errors() {
                *help = ReadHelp::OrGiveEncoding { help: std::mem::take(help), encoding }.to_string();
            }
        }
    }

    /// The lists of flags that would read the file. Only its first batch has any.
    pub fn recipes(&self, name: &str, judge: Judge) -> &[Recipe] {
        self.recipes.get_or_init(|| match &self.body {
            Body::Text { text, dialect, .. }
                if self.cursor.game == 1 && !detect::has_signature(dialect.format) =>
            {
                recipes::search(text, name, &dialect.options, judge)
            }
            _ => Vec::new(),
        })
    }

    /// The text before one of the games and the game's own, the number of its first line, and the kinds of its lines.
    pub fn explain(&self, index: usize) -> Option<Explained<'_>> {
        let Body::Text { text, slots, dialect, .. } = &self.body else { return None };
        let game = self.source(index)?;
        let mut marks = Marks::wanted();
        // The game's errors have been reported by reading it.
        let _ = dialect.grammar.explain(game, &mut Record::new(), &mut marks);
        let Range { start, end } = with_gaps(slots, index, text.len());
        let first_line = self.cursor.line + memchr::memchr_iter(b'\n', &text.as_bytes()[..start]).count();
        Some(Explained {
            text: &text[start..end],
            game_start: self.start_of(index) - start,
            first_line,
            marks: marks.into_list(),
        })
    }

    /// What the file says in or beside one of the games, and its record does not hold.
    pub fn extras(&self, index: usize) -> Option<Loss> {
        let Body::Text { text, slots, dialect, .. } = &self.body else { return None };
        dialect.format.extras_in(&text[with_gaps(slots, index, text.len())])
    }

    /// Where one of the games starts in the batch's text.
    pub(in crate::format) fn start_of(&self, index: usize) -> usize {
        match &self.body {
            Body::Text { slots, .. } if let Slot::Game(range) = &slots[index] => range.start,
            _ => 0,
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
        let Slot::Game(game) = slots.get(index)? else { return None };
        if span.is_empty() {
            return None;
        }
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

/// A game's place in a text of this length, with the gap before it. The last game also gets the gap after it.
fn with_gaps(slots: &[Slot], index: usize, length: usize) -> Range<usize> {
    let start = if index == 0 { 0 } else { slots[index - 1].end() };
    let end = if index + 1 == slots.len() { length } else { slots[index].end() };
    start..end
}

/// Names a limit that is enough for a game of this length. A move takes at least two bytes in any format.
pub(super) fn help_to_open(bytes: usize) -> ReadHelp {
    let size = ReadOptions::game_size_for(bytes, bytes / 2);
    size.map_or(ReadHelp::RaiseLimit, |size| ReadHelp::RaiseLimitTo { mebibytes: size >> 20 })
}

fn refuse(record: &mut Record, error: &Diagnostic) {
    record.reset(0);
    record.refuse(error.clone());
}

fn note_if_empty(record: &mut Record) {
    let has_content = !record.setup().is_empty() || record.stated().result.is_some() || record.implied.grid;
    if !has_content && !record.diagnostics.has_errors() {
        let error = Diagnostic::error(Code::NoGames, ReadError::EmptyGame);
        record.refuse(error.help(ReadHelp::AddMoves));
    }
}
