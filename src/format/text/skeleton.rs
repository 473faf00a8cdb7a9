//! A line as its skeleton: words and signs, with a slot for each number, letter and time.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::lex::{self, narrow};
use super::token::is_unspaced_script;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::format) enum Kind {
    /// With its sign and decimals.
    Number,
    /// One letter on its own, as in `H8` or `x=7`.
    Letter,
    /// Words in a row, as in `Black plays`.
    Words,
    /// A date, or a time of day with seconds.
    Time,
    /// Any other character, in its plain width.
    Sign(char),
}

/// Its text is a slice of the line.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Piece<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Piece<'_> {
    pub const fn is_sign(&self) -> bool {
        matches!(self.kind, Kind::Sign(_))
    }

    /// Whether it may stand between two moves on a line.
    pub const fn is_joiner(&self) -> bool {
        matches!(self.kind, Kind::Sign(',' | ';' | '|' | '-' | '>' | '→' | '—' | '/' | '.'))
    }

    /// Whether the next piece follows with no space between.
    pub fn touches(&self, next: &Piece) -> bool {
        std::ptr::eq(self.text.as_bytes().as_ptr_range().end, next.text.as_ptr())
    }
}

/// The pieces of a text, without its white space.
#[derive(Clone, Copy)]
pub(in crate::format) struct Pieces<'a> {
    rest: &'a str,
    /// Whether a dash that comes next separates two values, as in `7-7`, and is no minus.
    follows_value: bool,
}

pub(in crate::format) const fn pieces(text: &str) -> Pieces<'_> {
    Pieces { rest: text, follows_value: false }
}

impl<'a> Pieces<'a> {
    /// The text that has not been taken yet, from its first piece.
    #[inline(always)]
    pub fn rest(&self) -> &'a str {
        match self.rest.as_bytes() {
            [b'!'..=b'~', ..] | [] => self.rest,
            [b' ', b'!'..=b'~', ..] => &self.rest[1..],
            // A variation selector only says how to draw the symbol before it.
            _ => self.rest.trim_start_matches(|c| lex::is_space(c) || matches!(c, '\n' | '\u{fe0f}')),
        }
    }

    /// A quick way to take the next piece, where it is one of these phrases and plainly ends there.
    #[inline(always)]
    pub fn next_phrase(&mut self, phrases: &[String]) -> Option<Piece<'a>> {
        let text = self.rest();
        let ends_phrase = |byte: u8| matches!(byte, b'!'..=b'&' | b'('..=b'@' | b'[' | b']' | b'{'..=b'~');
        let (phrase, rest) = phrases.iter().find_map(|phrase| {
            let rest = text.strip_prefix(phrase.as_str())?;
            let next = rest.strip_prefix(' ').unwrap_or(rest).bytes().next();
            next.is_none_or(ends_phrase).then(|| text.split_at(phrase.len()))
        })?;
        *self = Self { rest, follows_value: true };
        Some(Piece { kind: Kind::Words, text: phrase })
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Piece<'a>> {
        let text = self.rest();
        let may_be_minus = !self.follows_value || text.len() < self.rest.len();
        let (kind, length) = match *text.as_bytes() {
            [] => return None,
            [b'0'..=b'9', ..] => number_or_time(text.as_bytes()),
            [b'-', b'0'..=b'9', ..] if may_be_minus => (Kind::Number, 1 + number(&text.as_bytes()[1..])),
            [sign @ (..=b'@' | b'[' | b']'..=b'`' | b'{'..=0x7f), ..] => (Kind::Sign(sign.into()), 1),
            _ => other_piece(text),
        };
        let (text, rest) = text.split_at(length);
        self.rest = rest;
        self.follows_value = !matches!(kind, Kind::Sign(sign) if !matches!(sign, ')' | ']' | '}' | '-'));
        Some(Piece { kind, text })
    }
}

#[inline]
fn digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The length of `7`, `1.5` or `7.0e+00`.
#[inline]
fn number(bytes: &[u8]) -> usize {
    let mut length = digits(bytes);
    if let [b'.', b'0'..=b'9', ..] = bytes[length..] {
        length += 1 + digits(&bytes[length + 1..]);
        if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[length..] {
            length += 2 + digits(&bytes[length + 2..]);
        }
    }
    length
}

#[inline]
fn number_or_time(bytes: &[u8]) -> (Kind, usize) {
    let first = digits(bytes);
    let time = match (first, bytes.get(first)) {
        (1 | 2, Some(b':')) => rest_of_clock(&bytes[first..]),
        (4, Some(b'-' | b'/' | b'.')) => rest_of_date(&bytes[first..]),
        (_, Some(b'.')) => None,
        _ => return (Kind::Number, first),
    };
    time.map_or_else(|| (Kind::Number, number(bytes)), |rest| (Kind::Time, first + rest))
}

/// The length of `:30:02`, `:30:02.5` or `:30:02,125`.
fn rest_of_clock(bytes: &[u8]) -> Option<usize> {
    let [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', rest @ ..] = bytes else {
        return None;
    };
    match rest {
        [b'0'..=b'9', ..] => None,
        [b'.', fraction @ ..] if digits(fraction) > 0 => Some(7 + digits(fraction)),
        [b',', millis @ ..] if digits(millis) == 3 => Some(10),
        _ => Some(6),
    }
}

/// The length of `-12-25` or `/1/2`.
fn rest_of_date(bytes: &[u8]) -> Option<usize> {
    let month = digits(&bytes[1..]);
    let day = digits(bytes[1 + month..].strip_prefix(&bytes[..1])?);
    (matches!(month, 1 | 2) && matches!(day, 1 | 2)).then_some(2 + month + day)
}

/// A piece that starts with a letter, a backslash or a character beyond ASCII.
fn other_piece(text: &str) -> (Kind, usize) {
    let first = text.chars().next().unwrap_or(' ');
    if let Some(length) = word(text) {
        return (Kind::Words, phrase(text, length));
    }
    match narrow(first) {
        'a'..='z' | 'A'..='Z' => (Kind::Letter, first.len_utf8()),
        '0'..='9' => (Kind::Number, text.len() - lex::number(text).map_or("", |(rest, _)| rest).len()),
        '、' => (Kind::Sign(','), first.len_utf8()),
        '【' | '「' => (Kind::Sign('['), first.len_utf8()),
        '】' | '」' => (Kind::Sign(']'), first.len_utf8()),
        sign => (Kind::Sign(sign), first.len_utf8()),
    }
}

/// The length of the words in a row, given the length of the first.
fn phrase(text: &str, mut length: usize) -> usize {
    loop {
        let next = text[length..].trim_start_matches([' ', '\u{a0}', '\u{fe0f}']);
        match word(next) {
            Some(word) => length = text.len() - next.len() + word,
            None => return length,
        }
    }
}

/// The length of the word that a text starts with. One ASCII letter is no word.
#[inline]
fn word(text: &str) -> Option<usize> {
    let is_letter = |c: char| c.is_alphabetic() && !is_unspaced_script(c);
    let first = text.chars().next()?;
    if is_unspaced_script(first) {
        return Some(text.find(|c| !is_unspaced_script(c)).unwrap_or(text.len()));
    }
    // Python's JSON writes `黑` as `\u9ed1`.
    if let Some(code) = text.strip_prefix("\\u") {
        return code.get(..4)?.bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(6);
    }
    let mut length = 0;
    loop {
        length += text[length..].bytes().take_while(u8::is_ascii_alphabetic).count();
        let mut following = text[length..].chars();
        match following.next() {
            Some('_' | '\'') if length > 0 && following.next().is_some_and(is_letter) => length += 1,
            // `ai_demo_2` is a name, where `move_2` has a label and a number.
            Some('_') if text[..length].contains('_') => length += 1 + digits(&text.as_bytes()[length + 1..]),
            Some(c) if !c.is_ascii() && is_letter(c) => length += c.len_utf8(),
            _ => break,
        }
    }
    let is_lone_letter = length == first.len_utf8() && narrow(first).is_ascii();
    (length > 0 && !is_lone_letter).then_some(length)
}

/// Whether two phrases have the same words, however they are spaced, in capitals or not.
#[inline]
pub(in crate::format) fn same_words(one: &str, other: &str) -> bool {
    let mut others = other.split_whitespace();
    let is_next = |word: &str| others.next().is_some_and(|other| word.eq_ignore_ascii_case(other));
    one == other || (one.split_whitespace().all(is_next) && others.next().is_none())
}

/// A whole number, which a spreadsheet or numpy may have given decimals.
#[inline(always)]
pub(in crate::format) fn whole_number(text: &str) -> Option<i32> {
    match *text.as_bytes() {
        [ones @ b'0'..=b'9'] => Some((ones - b'0').into()),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Some((10 * (tens - b'0') + (ones - b'0')).into()),
        _ => longer_number(text),
    }
}

fn longer_number(text: &str) -> Option<i32> {
    // A table's rows may be written as `(7, 7)`.
    let text = text.trim_matches(['(', ')']);
    let (rest, number) = lex::integer(text).ok()?;
    let has_no_fraction = rest.strip_prefix(['.', ',']).is_some_and(|zeros| zeros.bytes().all(|z| z == b'0'));
    if rest.is_empty() || has_no_fraction { Some(number) } else { lex::whole(lex::scientific, text) }
}

/// Without a seed, any run of numbers would hash to 0.
pub(in crate::format) const fn new_hasher() -> FxHasher {
    FxHasher::with_seed(1)
}

/// What lines share that say the same with other values: their words, or the skeleton of a line without words.
pub(in crate::format) fn wording_of(line: &str) -> u64 {
    let mut words = new_hasher();
    let mut kinds = new_hasher();
    let mut has_words = false;
    for piece in pieces(line) {
        piece.kind.hash(&mut kinds);
        if piece.kind == Kind::Words {
            piece.text.hash(&mut words);
            has_words = true;
        }
    }
    if has_words { words.finish() } else { kinds.finish() }
}

/// The text of a line from one of its slices to the end of a later one.
pub(in crate::format) fn from_to<'a>(line: &'a str, first: &str, last: &str) -> &'a str {
    &line[lex::offset(line, first)..lex::offset(line, last) + last.len()]
}
