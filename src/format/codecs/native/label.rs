//! Whether `name: value` is a header or moves, as `Black: h8` may be either.

use std::cell::Cell;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::satisfy;
use nom::combinator::{eof, opt, value, verify};
use nom::multi::many1_count;

use crate::format::text::escape::Enclosure;
use crate::format::text::lex::{self, narrow, whole};
use crate::format::text::token::{color_letter, color_name};
use crate::format::text::vocabulary::{self, Meaning};
use crate::format::text::{line, unplayed};
use crate::record::Header;
use crate::rules::{Color, Size};

/// How many lines below `Black: c12` may tell what it is.
const LOOKAHEAD: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// With `is_certain`, its value is a name even if it looks like a point.
    Header { is_certain: bool },
    /// Without `is_certain`, it may be a player's name.
    Move { is_certain: bool },
    /// `Moves:`, and the moves after it.
    MoveList,
}

/// What the lines of a game so far say about the next label.
#[derive(Default)]
pub(super) struct Labels {
    pub has_moves: Cell<bool>,
    /// The colour of the last move that was written as `Black: h8`.
    last_color: Cell<Option<Color>>,
    last_answer: Cell<Option<Answer>>,
}

/// The last label with a colour. The grammar may ask about one line twice, and must get the same answer.
#[derive(Clone, Copy)]
struct Answer {
    /// Identifies the line by the length of its value and of all the text below it.
    bytes_left: usize,
    label: Label,
}

/// `Black`, `B`, or with a move's number `Black 3`.
fn color_of(name: &str) -> Option<Color> {
    whole(alt(((color_name, opt((lex::spaces, lex::number))).map(|(color, _)| color), color_letter)), name)
}

/// A point of the largest board. A student's number such as `s1234567` is not one.
fn possible_point(input: &str) -> lex::Parsed<'_, ()> {
    value((), verify(lex::point, |point| point.on(Size::MAX).is_some())).parse(input)
}

/// Whether a value is one move, with nothing after it but notes or the next colour.
fn is_move(text: &str) -> bool {
    let marks = take_while(|c| matches!(narrow(c), '!' | '?'));
    let note = satisfy(|c| matches!(narrow(c), '{' | '[' | '#' | '('));
    let next_color = (
        color_name.or(color_letter),
        opt(lex::number),
        take_while(|c| lex::is_separator(c) || narrow(c) == ':'),
        lex::played,
    );
    let next = alt((value((), (opt(lex::symbol('.')), eof)), value((), note), value((), next_color)));
    (alt((possible_point, lex::word("pass"))), marks, lex::separators, next).parse(text).is_ok()
}

fn is_move_list(name: &str, text: &str) -> bool {
    let played = || (opt((lex::number, lex::symbol('.'), lex::spaces)), possible_point);
    vocabulary::meaning(name) == Some(Meaning::Count)
        && played().parse(text).is_ok()
        && (whole((many1_count((played(), lex::separators)), opt(lex::symbol('.'))), text).is_some()
            || unplayed::is_list_of_moves(text))
}

/// The trimmed lines of a text, without the remarks and comments that they start with.
fn without_notes(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            let start = rest.trim_start_matches(lex::is_space);
            let first = start.chars().next()?;
            let (text, below) = line::split(start).unwrap_or((start, ""));
            rest = match narrow(first) {
                '{' => {
                    let (_comment, after) = Enclosure::opened_by(first).split(&start[first.len_utf8()..])?;
                    let after = after.trim_start_matches(lex::is_space);
                    after.strip_prefix('\n').unwrap_or(after)
                }
                '#' => below,
                _ => {
                    rest = below;
                    return Some(line::trim(text));
                }
            };
        }
    })
}

impl Labels {
    /// `below` is the text after the line.
    pub fn classify(&self, name: &str, text: &str, below: &str) -> Label {
        if Header::find(name).is_some_and(|header| !matches!(header, Header::Black | Header::White)) {
            return Label::Header { is_certain: false };
        }
        let Some(color) = color_of(name) else {
            return if is_move_list(name, text) {
                Label::MoveList
            } else {
                Label::Header { is_certain: false }
            };
        };
        let bytes_left = text.len() + below.len();
        if let Some(answer) = self.last_answer.get()
            && answer.bytes_left == bytes_left
        {
            return answer.label;
        }
        let is_first_color = self.last_color.get().is_none();
        let label = if !is_move(text) && !self.is_damaged_move(color, text, below) {
            Label::Header { is_certain: false }
        } else if is_first_color && whole(possible_point, text).is_some() && whole(color_name, name).is_some()
        {
            self.name_or_move(color, below)
        } else {
            Label::Move { is_certain: true }
        };
        self.last_answer.set(Some(Answer { bytes_left, label }));
        if matches!(label, Label::Move { .. }) {
            self.last_color.set(Some(color));
        }
        label
    }

    /// Whether a value that is not a move stands where a move is due, in a game written as `Black: h8`, `White: i9`.
    /// The value is a name instead if the next line names the opponent.
    fn is_damaged_move(&self, color: Color, text: &str, below: &str) -> bool {
        let names_opponent = || {
            let next = without_notes(below).find(|line| !line.is_empty()).and_then(line::labelled);
            next.is_some_and(|(name, text)| color_of(name) == Some(color.opponent()) && !is_move(text))
        };
        self.last_color.get().is_some_and(|last| text == "--" || (last != color && !names_opponent()))
    }

    /// `Black: c12` names a player if it stands among headers, with the moves below them.
    fn name_or_move(&self, color: Color, below: &str) -> Label {
        let mut is_set_apart = false;
        let mut names_opponent = false;
        let mut has_reply = false;
        for line in without_notes(below).take(LOOKAHEAD).take_while(|line| !line::is_dashes(line)) {
            match line::labelled(line).map(|(name, text)| (color_of(name), text)) {
                Some((Some(other), text))
                    if other == color || (is_move(text) && whole(possible_point, text).is_none()) =>
                {
                    return Label::Move { is_certain: true };
                }
                Some((Some(_), text)) if is_move(text) => has_reply = true,
                Some((Some(_), _)) => names_opponent = true,
                Some((None, _)) => is_set_apart = true,
                None if line.is_empty() => is_set_apart = true,
                None if self.has_moves.get() && !names_opponent => break,
                None if names_opponent || line.starts_with("1.") => {
                    return Label::Header { is_certain: true };
                }
                None if is_set_apart => return Label::Header { is_certain: false },
                None => return Label::Move { is_certain: false },
            }
        }
        // With no third move, `Black: A1` and `White: B2` are as likely the players.
        Label::Move { is_certain: self.has_moves.get() || !has_reply }
    }
}

/// Whether a header, written as it is, could be read as moves.
pub(super) fn may_be_moves(name: &str, text: &str) -> bool {
    (color_of(name).is_some() && (is_move(text) || unplayed::name_may_be_move(text)))
        || is_move_list(name, text)
}
