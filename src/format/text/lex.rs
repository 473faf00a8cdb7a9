//! The nom parsers that tokens and grammars are made of. They take any letter case, and full-width characters.

use std::hint::select_unpredictable;

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::satisfy;
use nom::combinator::{all_consuming, recognize, value};
use nom::multi::{fold_many1, many0};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::format::messages::{Expected, ReadError, ReadHelp};
use crate::record::{Code, Coord, Diagnostic, Span};
use crate::rules::{Move, Size};

/// A failure says nothing: the caller knows where it stood and what it wanted there.
pub(in crate::format) type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub(in crate::format) const fn fail<'a, T>() -> Parsed<'a, T> {
    Err(nom::Err::Error(()))
}

/// The plain form of a full-width character.
#[inline]
pub(in crate::format) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '。' => '.',
        _ => c,
    }
}

/// Text as the syntax sees it: narrow and in lower case.
pub(crate) fn folded(text: &str) -> String {
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

#[inline]
pub(in crate::format) fn symbol<'a>(wanted: char) -> impl Parser<&'a str, Output = char, Error = ()> {
    satisfy(move |c| narrow(c) == wanted)
}

/// A word, given in lower case.
#[inline]
pub(in crate::format) fn word(wanted: &'static str) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| {
        let mut chars = input.chars();
        let fits =
            wanted.chars().all(|want| chars.next().is_some_and(|c| narrow(c).to_ascii_lowercase() == want));
        if fits { Ok((chars.as_str(), ())) } else { fail() }
    }
}

/// White space that does not end the line. A byte-order mark is left wherever files were joined.
#[inline]
pub(in crate::format) fn is_space(c: char) -> bool {
    c == ' ' || (c != '\n' && (c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')))
}

#[inline]
pub(in crate::format) fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(is_space).parse(input)
}

/// What may stand between moves on a line.
#[inline]
pub(in crate::format) fn is_separator(c: char) -> bool {
    is_space(c) || matches!(narrow(c), ',' | ';' | '、')
}

#[inline]
pub(in crate::format) fn separators(input: &str) -> Parsed<'_, &str> {
    take_while(is_separator).parse(input)
}

/// All the digits, as a number that stops growing at `i32::MAX`.
#[inline(always)]
pub(in crate::format) fn number(input: &str) -> Parsed<'_, i32> {
    match input.as_bytes() {
        digits if let Some((number, length)) = short_number(digits) => Ok((&input[length..], number)),
        [] | [..b'0' | b':'..0x80, ..] => fail(),
        _ => any_number(input),
    }
}

/// One or two plain digits, as their value and length. They make nearly every number, and which of the two comes next
/// cannot be foreseen, so this does not branch on it.
#[inline(always)]
fn short_number(bytes: &[u8]) -> Option<(i32, usize)> {
    let [first, second, third] = [0, 1, 2].map(|at| bytes.get(at).map_or(b' ', |&byte| byte));
    // This makes the digits 0 to 9 and, as an `i8`, whatever may start a full-width digit negative.
    let [first, second, third] = [first, second, third].map(|byte| byte ^ b'0');
    let has_two = second < 10;
    let value = select_unpredictable(has_two, 10 * i32::from(first) + i32::from(second), first.into());
    let follower = select_unpredictable(has_two, third, second);
    (first < 10 && follower.cast_signed() >= 10).then_some((value, 1 + usize::from(has_two)))
}

#[inline(never)]
fn any_number(input: &str) -> Parsed<'_, i32> {
    let digit = satisfy(|c| narrow(c).is_ascii_digit()).map(|c| narrow(c) as i32 - '0' as i32);
    fold_many1(digit, || 0, |sum: i32, digit| sum.saturating_mul(10).saturating_add(digit)).parse(input)
}

#[inline]
pub(in crate::format) fn integer(input: &str) -> Parsed<'_, i32> {
    number(input).or_else(|_| preceded(symbol('-'), number).map(|number| -number).parse(input))
}

/// A whole number as numpy saves it: `7.000000000000000000e+00`.
pub(in crate::format) fn scientific(input: &str) -> Parsed<'_, i32> {
    let text = recognize((integer, symbol('.'), number, word("e+"), number));
    text.map_opt(|text: &str| {
        text.parse::<f64>().ok().filter(|value| value.fract() == 0.0).map(|value| value as i32)
    })
    .parse(input)
}

/// A comma, with any spaces round it.
#[inline]
pub(in crate::format) fn comma(input: &str) -> Parsed<'_, char> {
    if let [b',', b'0'..=b'9', ..] = input.as_bytes() {
        return Ok((&input[1..], ','));
    }
    delimited(spaces, symbol(','), spaces).parse(input)
}

/// A column's letter, as its number from 0.
#[inline]
pub(in crate::format) fn column(input: &str) -> Parsed<'_, i32> {
    satisfy(|c| narrow(c).is_ascii_alphabetic()).map(|c| (narrow(c) as i32 & 0x1f) - 1).parse(input)
}

/// One letter and all the digits after it.
#[inline(always)]
pub(in crate::format) fn point(input: &str) -> Parsed<'_, Coord> {
    match input.as_bytes() {
        bytes if let Some((coord, length)) = plain_point(bytes) => Ok((&input[length..], coord)),
        [] | [..b'A', ..] => fail(),
        _ => any_point(input),
    }
}

/// The point that the bytes start with, and its length, if it is a small letter and one or two plain digits.
#[inline(always)]
fn plain_point(bytes: &[u8]) -> Option<(Coord, usize)> {
    let [letter @ b'a'..=b'z', digits @ ..] = bytes else { return None };
    let (row, length) = short_number(digits)?;
    Some((Coord::new((letter - b'a').into(), row - 1), 1 + length))
}

#[inline(never)]
fn any_point(input: &str) -> Parsed<'_, Coord> {
    (column, number).map(|(column, row)| Coord::new(column, row - 1)).parse(input)
}

/// A point or a pass.
#[inline(always)]
pub(in crate::format) fn played(input: &str) -> Parsed<'_, Coord> {
    point(input).or_else(|_| if input.starts_with(['\n', ' ']) { fail() } else { pass(input) })
}

fn pass(input: &str) -> Parsed<'_, Coord> {
    value(Coord::PASS, alt((word("pass"), word("--")))).parse(input)
}

/// What a parser makes of a text, if it takes all of it.
pub(in crate::format) fn whole<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = ()>,
    text: &'a str,
) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, output)| output)
}

/// Where a slice of a game's text lies in it.
#[inline]
pub(in crate::format) fn span_of(text: &str, part: &str) -> Span {
    let start = (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
    if start <= text.len() { Span::new(start, start + part.len()) } else { Span::NONE }
}

/// Where a slice of a text starts in it.
pub(in crate::format) fn offset(text: &str, part: &str) -> usize {
    span_of(text, part).range().start
}

/// Where the text that a parser took lies, from what was left before and after it.
#[inline]
pub(in crate::format) const fn span_between(text: &str, before: &str, after: &str) -> Span {
    Span::new(text.len() - before.len(), text.len() - after.len())
}

/// The word that a text starts with, at least one character long.
pub(in crate::format) fn first_word(text: &str) -> &str {
    let end = text.char_indices().skip(1).take(40).find(|&(_, c)| c == '\n' || is_separator(c));
    &text[..end.map_or(text.floor_char_boundary(40), |(end, _)| end)]
}

/// Text from a file, short enough for a message.
pub(in crate::format) fn quoted(text: &str) -> String {
    let end = text.floor_char_boundary(40);
    format!("`{}{}`", &text[..end], if end < text.len() { "..." } else { "" })
}

/// The error for a part of a game's text that is not what was expected there.
pub(in crate::format) fn unexpected(text: &str, part: &str, expected: Expected) -> Diagnostic {
    if part.is_empty() {
        let last = text.trim_end();
        let last = &last[last.floor_char_boundary(last.len().saturating_sub(1))..];
        return Diagnostic::error(Code::Syntax, ReadError::StopsShort { expected }).at(span_of(text, last));
    }
    Diagnostic::error(Code::Syntax, ReadError::Unexpected { text: quoted(part), expected })
        .at(span_of(text, part))
}

/// How to fix a word that is not a move.
pub(in crate::format) fn move_help(rest: &str) -> ReadHelp {
    let found = folded(first_word(rest));
    let results = ["1-0", "0-1", "1/2", "result", "reason", "resign", "draw", "win", "black", "white"];
    if (integer, comma, integer).parse(rest.trim_start_matches('(')).is_ok() {
        ReadHelp::OneNotation
    } else if whole((number, column), &found).is_some() {
        ReadHelp::LetterFirst
    } else if (column, separators, number).parse(rest).is_ok() {
        ReadHelp::RowAfterLetter
    } else if results.iter().any(|result| found.starts_with(result)) {
        ReadHelp::ResultOnOwnLine
    } else if whole(number, &found).is_some() {
        ReadHelp::NumberEndsInDot
    } else {
        ReadHelp::WritePoint
    }
}

/// The lines that are not blank, trimmed.
pub(in crate::format) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The moves of a list such as `h8 i9 j10`, if it holds nothing else.
pub(crate) fn moves_in(text: &str) -> Option<Vec<Move>> {
    let coords = whole(preceded(separators, many0(terminated(played, separators))), text)?;
    coords.into_iter().map(|coord| coord.on(Size::MAX)).collect()
}
