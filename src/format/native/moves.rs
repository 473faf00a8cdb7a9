//! Reading the moves of a game, with their numbers, notes and variations.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::satisfy;
use nom::combinator::{opt, recognize, value};
use nom::multi::many1_count;
use nom::sequence::terminated;

use super::escape::{Enclosure, unescape, unescaped_chars};
use super::line;
use super::numbering::{Number, Numbering};
use crate::format::lex::{self, Parsed, folded, narrow, spaces, span_between, symbol};
use crate::format::options::MOST_NESTING;
use crate::record::{Code, Coord, Diagnostic, Node, Note, Record, Seconds, Span, is_annotation_name};
use crate::rules::Color;

/// `12.`, or `12...`; also `12)` and `12:`.
#[inline(always)]
pub(super) fn move_number(input: &str) -> Parsed<'_, Number> {
    let (rest, value) = lex::number(input)?;
    let (rest, continues) =
        if let Some(rest) = rest.strip_prefix(". ") { (rest, false) } else { after_number(rest)? };
    Ok((rest, Number { value: value as usize, continues }))
}

/// What ends a number, and whether it is several dots.
#[inline(never)]
fn after_number(input: &str) -> Parsed<'_, bool> {
    let dots = many1_count(symbol('.')).map(|dots| dots > 1);
    let other = value(false, satisfy(|c| matches!(narrow(c), ')' | ':' | '、')));
    alt((dots, other)).parse(input)
}

/// A colour and what parts it from its move. A bare letter needs something, or `bb8` would be a move.
fn color(input: &str) -> Parsed<'_, Color> {
    let colon = || recognize((spaces, satisfy(|c| matches!(narrow(c), ':' | ',')), spaces));
    alt((
        terminated(lex::color_name, alt((colon(), spaces))),
        terminated(lex::color_letter, alt((colon(), take_while1(lex::is_space)))),
    ))
    .parse(input)
}

pub(super) fn colored_move(input: &str) -> Parsed<'_, (Color, Coord)> {
    (color, lex::played).parse(input)
}

#[inline(always)]
fn past_spaces(text: &str) -> &str {
    &text[text.bytes().take_while(|&byte| byte == b' ').count()..]
}

/// Whether a comment has points and then another opening brace, as it does when its own `}` was forgotten.
fn runs_into_next_comment(inside: &str, opener: char) -> bool {
    let openers = || unescaped_chars(inside).filter(|&(_, c)| c == opener);
    inside.contains(opener)
        && openers().last().is_some_and(|(at, _)| {
            inside[..at].split(|c: char| !c.is_alphanumeric()).any(|word| lex::point(word).is_ok())
        })
}

/// The end of the line of play that is being read.
#[derive(Clone, Copy)]
struct Tip {
    node: Node,
    moves: usize,
    /// Whether this line has a move of its own yet.
    begun: bool,
}

pub(super) struct Moves<'a> {
    text: &'a str,
    tip: Tip,
    /// The lines that open variations branch from, each with its bracket.
    outer: Vec<(Tip, Span)>,
    /// A number that waits for its move.
    number: Option<(Number, Span)>,
    numbering: Numbering,
    /// Notes that come before a variation's first move, and go with it.
    early_notes: Vec<&'a str>,
}

impl<'a> Moves<'a> {
    pub const fn new(text: &'a str) -> Self {
        let tip = Tip { node: Node::ROOT, moves: 0, begun: false };
        Self {
            text,
            tip,
            outer: Vec::new(),
            number: None,
            numbering: Numbering::new(),
            early_notes: Vec::new(),
        }
    }

    /// Reads to the end of the line, and returns what follows.
    pub fn read_line(&mut self, mut rest: &'a str, record: &mut Record) -> Result<&'a str, Diagnostic> {
        loop {
            rest = past_spaces(rest);
            if let Ok((after, number)) = move_number(rest) {
                self.no_number_waits(record);
                self.number = Some((number, span_between(self.text, rest, after)));
                rest = past_spaces(after);
            }
            if let Ok((after, coord)) = lex::point(rest) {
                self.add(coord, None, span_between(self.text, rest, after), record);
                rest = after;
            } else if let Some(after) = rest.strip_prefix('\n').or(rest.is_empty().then_some(rest)) {
                return Ok(after);
            } else if record.overflowed() {
                return Ok("");
            } else if move_number(rest).is_err() {
                rest = self.read_other(rest, record)?;
            }
        }
    }

    pub fn finish(&mut self, record: &mut Record) -> Result<(), Diagnostic> {
        self.no_number_waits(record);
        match self.outer.last() {
            Some(&(_, span)) => Err(Diagnostic::error(Code::Syntax, "this variation is never closed")
                .help("end it with `)`")
                .at(span)),
            None => Ok(()),
        }
    }

    /// Reads one thing that is neither a number nor a plain point.
    #[inline(never)]
    fn read_other(&mut self, input: &'a str, record: &mut Record) -> Result<&'a str, Diagnostic> {
        if let Ok((start, color)) = opt(color).parse(input)
            && let Ok((after, coord)) = lex::played(start)
        {
            self.add(coord, color, span_between(self.text, start, after), record);
            return Ok(after);
        }
        let mut chars = input.chars();
        let (c, after) = (chars.next().unwrap_or(' '), chars.as_str());
        let span = span_between(self.text, input, after);
        match narrow(c) {
            '(' => self.open_variation(span, record)?,
            ')' => self.close_variation(span, record)?,
            '{' | '[' | '#'
                if !self.outer.is_empty() && !self.tip.begun && self.early_notes.len() < MOST_NESTING =>
            {
                self.early_notes.push(input);
                return self.read_note(input, &mut Record::new(), Node::ROOT);
            }
            '{' | '[' | '#' => return self.read_note(input, record, self.tip.node),
            '!' | '?' if self.tip.begun => {
                let after = input.trim_start_matches(|c| matches!(narrow(c), '!' | '?'));
                record.add_note(self.tip.node, Note::Mark(&folded(&input[..input.len() - after.len()])));
                return Ok(after);
            }
            '}' | ']' => {
                let fault = Diagnostic::error(Code::Syntax, format!("this `{c}` closes nothing"));
                return Err(fault
                    .help(format!("notes do not nest; inside one, write `\\{}`", narrow(c)))
                    .at(span));
            }
            // A full stop may end a list of moves, as it ends a sentence.
            '.' if self.tip.begun && after.chars().next().is_none_or(char::is_whitespace) => {}
            other if lex::is_separator(other) => {}
            _ => {
                let start = color(input)
                    .ok()
                    .map(|(rest, _)| rest)
                    .filter(|rest| rest.starts_with(char::is_alphanumeric));
                let start =
                    start.filter(|rest| lex::first_word(rest).contains(char::is_numeric)).unwrap_or(input);
                let fault =
                    lex::unexpected(self.text, lex::first_word(start), "a move").help(lex::move_help(start));
                return Err(self.on_next_move(fault, record));
            }
        }
        Ok(after)
    }

    #[inline(always)]
    fn add(&mut self, coord: Coord, color: Option<Color>, span: Span, record: &mut Record) {
        if let Some((number, at)) = self.number.take()
            && let Err(due) =
                self.numbering.check(number, self.tip.moves + 1, record.first(), !self.tip.begun)
        {
            self.misnumbered(number.value, due, at, record);
        }
        self.tip = Tip {
            node: record.add_coord(self.tip.node, coord, color, span),
            moves: self.tip.moves + 1,
            begun: true,
        };
        if !self.early_notes.is_empty() {
            self.attach_early_notes(record);
        }
    }

    #[cold]
    fn attach_early_notes(&mut self, record: &mut Record) {
        for note in std::mem::take(&mut self.early_notes) {
            // It was read once already, without fault.
            let _ = self.read_note(note, record, self.tip.node);
        }
    }

    #[cold]
    fn misnumbered(&self, written: usize, due: usize, span: Span, record: &mut Record) {
        let help = match written {
            1 => "if a new game starts here, put `---` on a line before it",
            _ if written > due => "a move seems to be missing before it; add it, or mend the numbers",
            _ => "a move seems to be written twice before it; remove it, or mend the numbers",
        };
        let due = if written == due { "no number".into() } else { due.to_string() };
        let fault =
            Diagnostic::error(Code::MoveNumber, format!("it is numbered {written}, where {due} was due"));
        record.report(self.on_next_move(fault.help(help).at(span), record));
    }

    #[inline(always)]
    fn no_number_waits(&mut self, record: &mut Record) {
        if let Some((number, span)) = self.number.take() {
            self.number_without_move(number.value, span, record);
        }
    }

    #[cold]
    fn number_without_move(&self, written: usize, span: Span, record: &mut Record) {
        let fault = Diagnostic::error(Code::MoveNumber, format!("the number {written} has no move"));
        record.report(self.on_next_move(fault.help("add the move, or remove the number").at(span), record));
    }

    fn on_next_move(&self, fault: Diagnostic, record: &Record) -> Diagnostic {
        fault.about_move(self.tip.moves + 1, record.first())
    }

    fn open_variation(&mut self, span: Span, record: &mut Record) -> Result<(), Diagnostic> {
        let Some(parent) = record.parent(self.tip.node).filter(|_| self.tip.begun) else {
            let fault = Diagnostic::error(Code::Syntax, "a variation has no move before it to replace");
            return Err(fault.help("put it after that move; a comment goes in {braces}").at(span));
        };
        if self.outer.len() == MOST_NESTING {
            return Err(crate::format::codec::nested_too_deep().at(span));
        }
        self.no_number_waits(record);
        self.outer.push((self.tip, span));
        self.tip = Tip { node: parent, moves: self.tip.moves - 1, begun: false };
        Ok(())
    }

    fn close_variation(&mut self, span: Span, record: &mut Record) -> Result<(), Diagnostic> {
        self.no_number_waits(record);
        let fault = |message: &str| Diagnostic::error(Code::Syntax, message).at(span);
        let (outer, _) =
            self.outer.pop().ok_or_else(|| fault("this `)` closes no variation").help("remove it"))?;
        if !std::mem::replace(&mut self.tip, outer).begun {
            return Err(fault("this variation has no move").help("remove it; a comment goes in {braces}"));
        }
        Ok(())
    }

    /// Reads a comment, a remark or an annotation.
    fn read_note(&self, input: &'a str, record: &mut Record, node: Node) -> Result<&'a str, Diagnostic> {
        let mut chars = input.chars();
        let (opener, rest) = (chars.next().unwrap_or('#'), chars.as_str());
        if narrow(opener) == '#' {
            let remark = line::split(rest).map_or(rest, |(line, _)| line);
            record.add_note(node, Note::Remark(remark.trim_end()));
            return Ok(&rest[remark.len()..]);
        }
        let is_comment = narrow(opener) == '{';
        let Some((inside, after)) = Enclosure::opened_by(opener).split(rest) else {
            let (kind, help) = if is_comment {
                ("comment", "end it with `}`")
            } else {
                ("annotation", "end it with `]` on the same line")
            };
            let fault = Diagnostic::error(Code::Syntax, format!("this {kind} is never closed"));
            return Err(fault.help(help).at(span_between(self.text, input, rest)));
        };
        if is_comment {
            record.add_note(node, Note::Comment(&unescape(inside)));
            if runs_into_next_comment(inside, opener) {
                let doubt = Diagnostic::warning(
                    Code::Ambiguous,
                    "this comment runs over moves and into the next one",
                );
                let help = "if those were played, end it with `}` before them; if not, write its inner brace as `\\u{7b}`";
                record.report(doubt.help(help).at(span_between(self.text, input, rest)));
            }
        } else if let Some((name, value)) =
            inside.split_once(['=', '＝']).filter(|(name, _)| is_annotation_name(name.trim()))
        {
            record.add_note(node, Note::Annotation(name.trim(), &unescape(value)));
        } else if let Some(time) =
            folded(inside).trim().strip_suffix('s').and_then(|seconds| Seconds::parse(seconds.trim()))
        {
            record.add_note(node, Note::Time(time));
        } else {
            let fault = lex::unexpected(self.text, &input[..input.len() - after.len()], "an annotation");
            return Err(
                fault.help("write `[name=value]`, or a time such as `[12.5s]`; other words go in {braces}")
            );
        }
        Ok(after)
    }
}
