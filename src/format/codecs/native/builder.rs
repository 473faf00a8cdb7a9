//! Making a record of the grammar's items.

use super::fast::{self, PlainMove};
use super::grammar::{self, Cause, Item, Sink, SyntaxError};
use crate::format::codec::nested_too_deep;
use crate::format::messages::{Expected, ReadError, ReadHelp};
use crate::format::options::{MAX_NESTING, ReadOptions};
use crate::format::text::escape::{unescape, unescaped_chars};
use crate::format::text::header;
use crate::format::text::lex::{self, folded, narrow, span_of};
use crate::format::text::numbering::{Number, Numbering};
use crate::format::text::prose::{self, Prose};
use crate::format::text::unplayed::{self, Role};
use crate::format::text::vocabulary::starts_with_spreadsheet_error;
use crate::record::{Code, Coord, Diagnostic, Node, Note, Record, Span};
use crate::rules::Color;

/// The end of the line of play that is being read.
#[derive(Clone, Copy)]
struct Tip {
    node: Node,
    moves: usize,
    /// Whether this line has a move of its own yet.
    begun: bool,
}

struct Builder<'a, 'r> {
    text: &'a str,
    record: &'r mut Record,
    tip: Tip,
    /// The lines that open variations branch from, each with its bracket.
    outer: Vec<(Tip, Span)>,
    /// A number that waits for its move.
    number: Option<(&'a str, Number)>,
    numbering: Numbering,
    /// Notes that come before a variation's first move, and go with it.
    early_notes: Vec<Item<'a>>,
    prose: Prose<'a>,
    /// Words between drawn lines are a program's banner, and no mistake.
    has_banner: bool,
}

/// Why reading stopped before the end of the game.
enum Stop<'a> {
    Syntax(SyntaxError<'a>),
    Error(Diagnostic),
    /// The record is full, and says so itself.
    Full,
}

impl<'a> From<SyntaxError<'a>> for Stop<'a> {
    fn from(error: SyntaxError<'a>) -> Self {
        Self::Syntax(error)
    }
}

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    is_fast: bool,
    record: &mut Record,
) -> Result<(), Diagnostic> {
    record.implied.reason_expected = true;
    let mut builder = Builder {
        text,
        record,
        tip: Tip { node: Node::ROOT, moves: 0, begun: false },
        outer: Vec::new(),
        number: None,
        numbering: Numbering::new(),
        early_notes: Vec::new(),
        prose: Prose::new(text),
        has_banner: false,
    };
    match grammar::game(text, is_fast, &mut builder) {
        Ok(()) => builder.finish(options),
        Err(Stop::Syntax(error)) => Err(builder.explain(error)),
        Err(Stop::Error(error)) => Err(error),
        Err(Stop::Full) => Ok(()),
    }
}

impl<'a> Sink<'a> for Builder<'a, '_> {
    type Error = Stop<'a>;

    fn take(&mut self, item: Item<'a>) -> Result<(), Stop<'a>> {
        match item {
            _ if self.record.overflowed() => return Err(Stop::Full),
            Item::Gap => {}
            Item::Divider => {
                self.has_banner = true;
                self.prose.divider();
            }
            Item::Header { line, name, value, is_certain } => {
                self.prose.header(line, name, value, is_certain, self.record).map_err(Stop::Error)?;
            }
            Item::Words(at) if self.prose.is_full() => {
                return Err(SyntaxError { at, cause: Cause::NotAMove }.into());
            }
            Item::Words(line) => self.words(line),
            Item::MayBeName(text) => self.prose.doubt(text, Role::Move),
            Item::Move { number, color, text, coord } => self.add(number, color, text, coord),
            Item::Number(text, number) => {
                self.no_number_waits();
                self.number = Some((text, number));
            }
            Item::Mark(at) if !self.tip.begun => {
                return Err(SyntaxError { at, cause: Cause::NotAMove }.into());
            }
            Item::VariationStart(bracket) => {
                self.open_variation(span_of(self.text, bracket)).map_err(Stop::Error)?
            }
            Item::VariationEnd(bracket) => {
                self.close_variation(span_of(self.text, bracket)).map_err(Stop::Error)?
            }
            note if !self.outer.is_empty() && !self.tip.begun && self.early_notes.len() < MAX_NESTING => {
                self.early_notes.push(note);
            }
            note => self.note(note),
        }
        Ok(())
    }

    fn take_plain_moves(&mut self, mut input: &'a str) -> Result<&'a str, Stop<'a>> {
        while let Some((rest, PlainMove { number, text, coord })) = fast::next_plain_move(input) {
            self.add(number, None, text, coord);
            input = self.add_expected_moves(rest);
            if self.record.overflowed() {
                return Err(Stop::Full);
            }
        }
        Ok(input)
    }
}

impl<'a> Builder<'a, '_> {
    /// After a move, adds the plain ones whose numbers need no more than a look, and returns what follows them.
    #[inline(never)]
    fn add_expected_moves(&mut self, mut input: &'a str) -> &'a str {
        let (text, numbering, mut count) = (self.text, self.numbering, self.tip.moves);
        let moves = std::iter::from_fn(|| {
            let (rest, played) = fast::next_plain_move(input)?;
            let is_expected =
                played.number.is_none_or(|(_, number)| numbering.is_plainly_due(number, count + 1));
            is_expected.then(|| {
                (input, count) = (rest, count + 1);
                (played.coord, None, span_of(text, played.text))
            })
        });
        self.tip.node = self.record.add_line(self.tip.node, moves);
        self.tip.moves = count;
        input
    }

    #[inline(always)]
    fn add(&mut self, number: Option<(&'a str, Number)>, color: Option<Color>, text: &str, coord: Coord) {
        if number.is_some() {
            self.no_number_waits();
        }
        if let Some((written, number)) = number.or_else(|| self.number.take()) {
            let number = Number { continues: number.continues | !self.tip.begun, ..number };
            if let Err(error) = self.numbering.check(number, self.tip.moves + 1, self.record.first()) {
                self.record.report(error.at(span_of(self.text, written)));
            }
        }
        let is_first = !self.tip.begun;
        let node = self.record.add_coord(self.tip.node, coord, color, span_of(self.text, text));
        self.tip = Tip { node, moves: self.tip.moves + 1, begun: true };
        if is_first {
            self.begin_line();
        }
    }

    #[inline(never)]
    fn begin_line(&mut self) {
        self.prose.moves();
        std::mem::take(&mut self.early_notes).into_iter().for_each(|note| self.note(note));
    }

    #[inline(always)]
    fn no_number_waits(&mut self) {
        if let Some((text, number)) = self.number.take() {
            self.number_without_move(text, number.value);
        }
    }

    #[cold]
    fn number_without_move(&mut self, text: &str, written: usize) {
        let error = Diagnostic::error(Code::MoveNumber, ReadError::NumberWithoutMove { written });
        self.record.report(
            self.on_next_move(error.help(ReadHelp::AddMoveOrRemoveNumber).at(span_of(self.text, text))),
        );
    }

    fn on_next_move(&self, error: Diagnostic) -> Diagnostic {
        error.about_move(self.tip.moves + 1, self.record.first())
    }

    fn words(&mut self, line: &'a str) {
        match header::without_colon(line) {
            Some(header) if !prose::is_understood(line) => {
                let header = header.as_str();
                let error = Diagnostic::error(Code::Header, ReadError::HeaderWithoutColon { header });
                self.record.report(error.help(ReadHelp::AddColon { header }).at(span_of(self.text, line)));
            }
            _ => self.prose.words(line, self.tip.node, self.record),
        }
    }

    fn note(&mut self, note: Item<'a>) {
        let (record, node) = (&mut *self.record, self.tip.node);
        match note {
            Item::Mark(mark) => record.add_note(node, Note::Mark(&folded(mark))),
            Item::Annotation(name, value) => record.add_note(node, Note::Annotation(name, &unescape(value))),
            Item::Time(time) => record.add_note(node, Note::Time(time)),
            Item::Remark(text) => {
                record.add_note(node, Note::Remark(text[text.ceil_char_boundary(1)..].trim_end()));
                if starts_with_spreadsheet_error(text) || is_numbered_move(text, self.tip.moves + 1) {
                    self.prose.doubt(text, Role::Remark);
                }
            }
            Item::Comment { opener, inside } => {
                record.add_note(node, Note::Comment(&unescape(inside)));
                if runs_into_next_comment(inside, opener) {
                    let doubt = Diagnostic::warning(Code::Ambiguous, ReadError::CommentOverMoves);
                    record.report(doubt.help(ReadHelp::CloseCommentEarlier).at(span_of(self.text, opener)));
                }
            }
            _ => {}
        }
    }

    fn open_variation(&mut self, span: Span) -> Result<(), Diagnostic> {
        let (true, Some(parent)) = (self.tip.begun, self.record.parent(self.tip.node)) else {
            let error = Diagnostic::error(Code::Syntax, ReadError::VariationBeforeMove);
            return Err(error.help(ReadHelp::MoveVariation).at(span));
        };
        if self.outer.len() == MAX_NESTING {
            return Err(nested_too_deep().at(span));
        }
        self.no_number_waits();
        self.outer.push((self.tip, span));
        self.tip = Tip { node: parent, moves: self.tip.moves - 1, begun: false };
        Ok(())
    }

    fn close_variation(&mut self, span: Span) -> Result<(), Diagnostic> {
        self.no_number_waits();
        let error =
            |error: ReadError, help: ReadHelp| Diagnostic::error(Code::Syntax, error).help(help).at(span);
        let (outer, _) =
            self.outer.pop().ok_or_else(|| error(ReadError::ClosesNoVariation, ReadHelp::RemoveIt))?;
        match std::mem::replace(&mut self.tip, outer).begun {
            true => Ok(()),
            false => Err(error(ReadError::EmptyVariation, ReadHelp::RemoveEmptyVariation)),
        }
    }

    #[inline]
    fn finish(mut self, options: &ReadOptions) -> Result<(), Diagnostic> {
        self.no_number_waits();
        if let Some(&(_, span)) = self.outer.last() {
            let error = Diagnostic::error(Code::Syntax, ReadError::OpenVariation);
            return Err(error.help(ReadHelp::CloseWith { bracket: ')' }).at(span));
        }
        if !self.prose.is_empty() {
            self.weigh_prose(options);
        }
        Ok(())
    }

    #[cold]
    fn weigh_prose(mut self, options: &ReadOptions) {
        let has_game = self.record.move_count() > 0 || !self.record.setup().is_empty();
        let mut unexplained = self.prose.state_facts(options, self.record);
        if !has_game {
            // Any of the lines may then be the moves, in a notation that is not known.
            unexplained.iter_mut().for_each(|piece| piece.is_adjacent = true);
        }
        let help = if has_game { ReadHelp::WritePoint } else { ReadHelp::WritePointOrGivePattern };
        unplayed::check(self.text, &unexplained, options.rule, &help, self.record);
        if !self.has_banner {
            prose::warn_of_titles(
                self.text,
                unexplained.iter().filter(|piece| piece.role == Role::Line),
                self.record,
            );
        }
    }

    fn explain(&self, SyntaxError { at, cause }: SyntaxError) -> Diagnostic {
        let error = |error: ReadError, help: ReadHelp, at: &str| {
            Diagnostic::error(Code::Syntax, error).help(help).at(span_of(self.text, at))
        };
        let first = at.chars().next().unwrap_or(' ');
        match cause {
            Cause::OpenComment => error(ReadError::OpenComment, ReadHelp::CloseWith { bracket: '}' }, at),
            Cause::OpenAnnotation => error(ReadError::OpenAnnotation, ReadHelp::CloseAnnotation, at),
            Cause::BadAnnotation => {
                lex::unexpected(self.text, at, Expected::Annotation).help(ReadHelp::WriteAnnotation)
            }
            Cause::NotAMove if matches!(narrow(first), '}' | ']') => {
                let help = ReadHelp::EscapeBracket { bracket: narrow(first) };
                error(ReadError::ClosesNothing { bracket: first }, help, &at[..first.len_utf8()])
            }
            Cause::NotAMove => {
                // After a colour, the error is in the point.
                let point = grammar::colour(at).ok().map(|(rest, _)| rest);
                let is_damaged = |rest: &&str| {
                    rest.starts_with(char::is_alphanumeric)
                        && lex::first_word(rest).contains(char::is_numeric)
                };
                let at = point.filter(is_damaged).unwrap_or(at);
                self.on_next_move(
                    lex::unexpected(self.text, lex::first_word(at), Expected::Move).help(lex::move_help(at)),
                )
            }
        }
    }
}

/// Whether a comment has points and then another opening brace, as it does when its own `}` was forgotten.
fn runs_into_next_comment(inside: &str, opener: &str) -> bool {
    let openers = || unescaped_chars(inside).filter(|&(_, c)| opener.starts_with(c));
    inside.contains(opener)
        && openers().last().is_some_and(|(at, _)| {
            inside[..at].split(|c: char| !c.is_alphanumeric()).any(|word| lex::point(word).is_ok())
        })
}

/// Whether a remark starts as `#2 i9` or `#2 W,i9` does, with this number. Its `#` may then be no remark's.
fn is_numbered_move(remark: &str, number: usize) -> bool {
    let Some(Ok((rest, written))) = remark.strip_prefix('#').map(lex::number) else { return false };
    written as usize == number
        && rest.starts_with(' ')
        && (lex::point(rest.trim_start()).is_ok() || unplayed::is_mostly_moves(rest))
}
