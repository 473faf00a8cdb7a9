//! The nom parsers that text formats share. They take any letter case, and full-width characters.

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::satisfy;
use nom::combinator::{all_consuming, opt, value};
use nom::multi::{fold_many1, many0};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::record::{Code, Coord, Diagnostic, Span};
use crate::rules::{Color, Move, Size};

/// A failure says nothing: the caller knows where it stood and what it wanted there.
pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub(super) const fn fail<'a, T>() -> Parsed<'a, T> {
    Err(nom::Err::Error(()))
}

/// The plain form of a full-width character.
#[inline]
pub(super) fn narrow(c: char) -> char {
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
pub(super) fn symbol<'a>(wanted: char) -> impl Parser<&'a str, Output = char, Error = ()> {
    satisfy(move |c| narrow(c) == wanted)
}

/// A word, given in lower case.
#[inline]
pub(super) fn word(wanted: &'static str) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| {
        let mut chars = input.chars();
        let fits =
            wanted.chars().all(|want| chars.next().is_some_and(|c| narrow(c).to_ascii_lowercase() == want));
        if fits { Ok((chars.as_str(), ())) } else { fail() }
    }
}

/// White space that does not end the line. A byte-order mark is left wherever files were joined.
#[inline]
pub(super) fn is_space(c: char) -> bool {
    c == ' ' || (c != '\n' && (c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')))
}

#[inline]
pub(super) fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(is_space).parse(input)
}

/// What may stand between moves on a line.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || matches!(narrow(c), ',' | ';' | '、')
}

#[inline]
pub(super) fn separators(input: &str) -> Parsed<'_, &str> {
    take_while(is_separator).parse(input)
}

/// All the digits, as a number that stops growing at `i32::MAX`.
#[inline(always)]
pub(super) fn number(input: &str) -> Parsed<'_, i32> {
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
    let (has_two, digit) = (second.is_ascii_digit(), |byte: u8| i32::from(byte) - i32::from(b'0'));
    let is_short = first.is_ascii_digit() & (second | third).is_ascii() & !(has_two & third.is_ascii_digit());
    let value = std::hint::select_unpredictable(has_two, 10 * digit(first) + digit(second), digit(first));
    is_short.then_some((value, 1 + usize::from(has_two)))
}

#[inline(never)]
fn any_number(input: &str) -> Parsed<'_, i32> {
    let digit = satisfy(|c| narrow(c).is_ascii_digit()).map(|c| narrow(c) as i32 - '0' as i32);
    fold_many1(digit, || 0, |sum: i32, digit| sum.saturating_mul(10).saturating_add(digit)).parse(input)
}

#[inline]
pub(super) fn integer(input: &str) -> Parsed<'_, i32> {
    number(input).or_else(|_| preceded(symbol('-'), number).map(|number| -number).parse(input))
}

/// A comma, with any spaces round it.
#[inline]
pub(super) fn comma(input: &str) -> Parsed<'_, char> {
    if let [b',', b'0'..=b'9', ..] = input.as_bytes() {
        return Ok((&input[1..], ','));
    }
    delimited(spaces, symbol(','), spaces).parse(input)
}

/// A column's letter, as its number from 0.
#[inline]
pub(super) fn column(input: &str) -> Parsed<'_, i32> {
    satisfy(|c| narrow(c).is_ascii_alphabetic()).map(|c| (narrow(c) as i32 & 0x1f) - 1).parse(input)
}

/// One letter and all the digits after it.
#[inline(always)]
pub(super) fn point(input: &str) -> Parsed<'_, Coord> {
    match *input.as_bytes() {
        [letter @ b'a'..=b'z', ref digits @ ..] if let Some((row, length)) = short_number(digits) => {
            Ok((&input[1 + length..], Coord::new((letter - b'a').into(), row - 1)))
        }
        [] | [..b'A', ..] => fail(),
        _ => any_point(input),
    }
}

#[inline(never)]
fn any_point(input: &str) -> Parsed<'_, Coord> {
    (column, number).map(|(column, row)| Coord::new(column, row - 1)).parse(input)
}

/// A point or a pass.
#[inline(always)]
pub(super) fn played(input: &str) -> Parsed<'_, Coord> {
    point(input).or_else(|_| if input.starts_with(['\n', ' ']) { fail() } else { pass(input) })
}

fn pass(input: &str) -> Parsed<'_, Coord> {
    value(Coord::PASS, alt((word("pass"), word("--")))).parse(input)
}

/// A colour in full: `Black`, `黑`, `黑棋`.
pub(super) fn color_name(input: &str) -> Parsed<'_, Color> {
    let stones = || opt(satisfy(|c| matches!(c, '棋' | '子' | '方')));
    alt((
        value(Color::Black, word("black")),
        value(Color::White, word("white")),
        value(Color::Black, (satisfy(|c| matches!(c, '黑' | '黒')), stones())),
        value(Color::White, (symbol('白'), stones())),
    ))
    .parse(input)
}

pub(super) fn color_letter(input: &str) -> Parsed<'_, Color> {
    alt((value(Color::Black, word("b")), value(Color::White, word("w")))).parse(input)
}

/// What a parser makes of a text, if it takes all of it.
pub(super) fn whole<'a, T>(parser: impl Parser<&'a str, Output = T, Error = ()>, text: &'a str) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, output)| output)
}

/// Where a slice of a game's text lies in it.
#[inline]
pub(super) fn span_of(text: &str, part: &str) -> Span {
    let start = (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
    if start <= text.len() { Span::new(start, start + part.len()) } else { Span::NONE }
}

/// Where the text that a parser took lies, from what was left before and after it.
#[inline]
pub(super) const fn span_between(text: &str, before: &str, after: &str) -> Span {
    Span::new(text.len() - before.len(), text.len() - after.len())
}

/// The word that a text starts with, at least one character long.
pub(super) fn first_word(text: &str) -> &str {
    let end = text.char_indices().skip(1).take(40).find(|&(_, c)| c == '\n' || is_separator(c));
    &text[..end.map_or(text.floor_char_boundary(40), |(end, _)| end)]
}

/// Text from a file, short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    let end = text.floor_char_boundary(40);
    format!("`{}{}`", &text[..end], if end < text.len() { "..." } else { "" })
}

/// The error for a part of a game's text that is not what was wanted there.
pub(super) fn unexpected(text: &str, part: &str, wanted: &str) -> Diagnostic {
    if part.is_empty() {
        let last = text.trim_end();
        let last = &last[last.floor_char_boundary(last.len().saturating_sub(1))..];
        return Diagnostic::error(Code::Syntax, format!("the text stops short of {wanted}"))
            .at(span_of(text, last));
    }
    Diagnostic::error(Code::Syntax, format!("{} is not {wanted}", quoted(part))).at(span_of(text, part))
}

/// How to mend a word that is not a move.
pub(super) fn move_help(rest: &str) -> &'static str {
    let found = folded(first_word(rest));
    let results = ["1-0", "0-1", "1/2", "result", "reason", "resign", "draw", "win", "black", "white"];
    if (integer, comma, integer).parse(rest.trim_start_matches('(')).is_ok() {
        "for points given as two numbers, put one on each line, or use --from xy"
    } else if whole((number, column), &found).is_some() {
        "write the letter first, as in h8"
    } else if (column, separators, number).parse(rest).is_ok() {
        "write the row right after the letter, as in h8"
    } else if results.iter().any(|result| found.starts_with(result)) {
        "a result goes on a line of its own, as in `Result: black`; other words go in {braces}"
    } else if whole(number, &found).is_some() {
        "a move's number ends in a dot, as in `1. h8`"
    } else {
        "write a point as one letter and a row, as in h8, or `pass`; other words go in {braces}"
    }
}

/// The lines that are not blank, trimmed.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The moves of a list such as `h8 i9 j10`, if it holds nothing else.
pub(crate) fn moves_in(text: &str) -> Option<Vec<Move>> {
    let coords = whole(preceded(separators, many0(terminated(played, separators))), text)?;
    coords.into_iter().map(|coord| coord.on(Size::MAX)).collect()
}
