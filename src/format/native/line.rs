//! What kind of line a line is. Cutting and reading both ask here, so they cannot disagree.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::satisfy;
use nom::combinator::{eof, opt, value};

use super::moves::{colored_move, move_number};
use crate::format::lex::{self, folded, narrow, whole};
use crate::record::Header;

pub(super) enum Line<'a> {
    Blank,
    Separator,
    Header {
        name: &'a str,
        value: &'a str,
    },
    HeaderWithoutColon(Header),
    Title(&'a str),
    /// Moves, or the notes that go with them.
    Moves,
}

/// How far a game has got, as far as that changes what a line is.
#[derive(Default)]
pub(super) struct Progress {
    past_top: bool,
    /// After a move such as `Black: h8`, `White: --` is a pass and not a missing name.
    labels_moves: bool,
}

/// The first line and what follows it, if the line has an end.
#[inline]
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    memchr::memchr(b'\n', text.as_bytes()).map(|end| (&text[..end], &text[end + 1..]))
}

#[inline]
pub(super) fn trim(line: &str) -> &str {
    line.trim_matches(lex::is_space)
}

/// A longer rule of dashes is one too: as passes it would be a draw that nobody meant.
pub(in crate::format) fn is_separator(line: &str) -> bool {
    line.chars().all(|c| narrow(c) == '-') && line.chars().nth(2).is_some()
}

impl Progress {
    #[inline]
    pub fn classify<'a>(&mut self, line: &'a str) -> Line<'a> {
        if let [b'0'..=b'9', b'.', ..]
        | [b'0'..=b'9', b'0'..=b'9', b'.', b' ', ..]
        | [b'a'..=b'z', b'0'..=b'9', ..] = line.as_bytes()
        {
            self.past_top = true;
            return Line::Moves;
        }
        let line = trim(line);
        let Some(first) = line.chars().next().map(narrow) else { return Line::Blank };
        if first == '#' {
            return Line::Moves;
        }
        let on_top = !std::mem::replace(&mut self.past_top, true);
        let labelled = labelled(line);
        let is_move = labelled.is_some_and(|(name, value)| {
            is_colored_move(name, value) || (self.labels_moves && value == "--" && is_color(name))
        });
        self.labels_moves |= is_move;
        if let Some((name, value)) = labelled.filter(|_| !is_move) {
            Line::Header { name, value }
        } else if is_separator(line) {
            self.past_top = !on_top;
            Line::Separator
        } else if let Some(header) = header_without_colon(line) {
            Line::HeaderWithoutColon(header)
        } else if on_top && !matches!(first, '{' | '[' | '(') && !could_be_moves(line) {
            Line::Title(line)
        } else {
            Line::Moves
        }
    }
}

/// `name: value`.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let (name, value) = (trim(name), trim(value));
    let is_name = Header::find(name).is_some() || (name.len() < 200 && Header::is_name(&folded(name)));
    is_name.then_some((name, value))
}

fn is_color(name: &str) -> bool {
    whole(alt((lex::color_name, lex::color_letter)), name).is_some()
}

/// Whether `name: value` is a move, as in `Black: h8`.
pub(super) fn is_colored_move(name: &str, value_text: &str) -> bool {
    let marks = take_while(|c| matches!(narrow(c), '!' | '?'));
    let note = satisfy(|c| matches!(narrow(c), '{' | '[' | '#' | '('));
    let next = alt((value((), (opt(lex::symbol('.')), eof)), value((), note), value((), colored_move)));
    let played = alt((value((), lex::point), lex::word("pass")));
    (played, marks, lex::separators, next).parse(value_text).is_ok() && is_color(name)
}

/// `Rule renju`, `size = 19`.
fn header_without_colon(line: &str) -> Option<Header> {
    // A brace opens a comment, which may begin with any words.
    let line = folded(Some(line).filter(|line| line.len() < 200 && !line.contains(['{', '｛']))?);
    line.match_indices([' ', '\t', '=']).take(3).find_map(|(at, _)| {
        let (name, value) = (line[..at].trim(), line[at..].trim_start_matches([' ', '\t', '=']));
        let header = Header::find(name).or_else(|| Header::near(name, value))?;
        (!header.is_text() && header.accepts(value)).then_some(header)
    })
}

fn could_be_moves(line: &str) -> bool {
    let words = || line.split(lex::is_separator).filter(|word| !word.is_empty());
    let is_point = |word: &&str| whole(lex::point, word.rsplit(['.', '．']).next().unwrap_or(word)).is_some();
    let is_passing = |rest: &str| !rest.starts_with(char::is_alphabetic) || lex::played(rest).is_ok();
    lex::point(line).is_ok()
        || lex::played(line).is_ok_and(|(rest, _)| is_passing(rest))
        || colored_move(line).is_ok()
        || whole((opt((lex::color_name, lex::separators)), lex::column, lex::separators, lex::number), line)
            .is_some()
        || (lex::number, lex::comma, lex::number).parse(line).is_ok()
        || move_number(line).is_ok()
        || words().filter(is_point).count() * 3 >= words().count()
        || (words().count() == 1 && line.contains(|c| narrow(c).is_ascii_digit()))
}
