//! The lexer: any text as points, numbers, colours, words and punctuation.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n, take_while1};
use nom::character::complete::{anychar, satisfy};
use nom::combinator::{consumed, opt, recognize, value, verify};
use nom::multi::many1;
use nom::sequence::preceded;

use super::lex::{self, Parsed, narrow, symbol};
use super::vocabulary::{self, Meaning};
use crate::record::Coord;
use crate::rules::Color;

/// More than the longest game takes on one line. The rest of a longer line is not looked at.
pub(in crate::format) const MAX_TOKENS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::format) enum Kind {
    /// One letter and digits, on a board or not.
    Point(Coord),
    Number(i32),
    /// The digits before the point, and those after it.
    Decimal(i32, i32),
    Color(Color),
    Word(Option<Meaning>),
    /// `!` or `?`.
    Mark,
    OpeningBracket,
    ClosingBracket,
    /// Any other character, in its plain width.
    Separator(char),
}

/// Its text is a slice of the input, which gives its span.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub const fn meaning(&self) -> Option<Meaning> {
        match self.kind {
            Kind::Word(meaning) => meaning,
            Kind::Color(color) => Some(Meaning::Color(color)),
            _ => None,
        }
    }

    /// A word or a colour.
    pub const fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_) | Kind::Color(_))
    }

    /// Whether it has digits.
    pub const fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Point(_) | Kind::Number(_) | Kind::Decimal(..))
    }

    /// The column that a word of one letter may stand for.
    pub fn letter(&self) -> Option<i32> {
        lex::whole(lex::column, self.text)
    }

    /// Whether the other follows with no space between.
    pub fn touches(&self, next: &Token) -> bool {
        std::ptr::eq(self.text.as_bytes().as_ptr_range().end, next.text.as_ptr())
    }
}

/// Chinese, Japanese and Korean, whose words are found by the vocabulary and not by spaces.
pub(in crate::format) fn is_unspaced_script(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '●' | '○' | '⚫' | '⚪')
}

fn word(input: &str) -> Parsed<'_, Kind> {
    let spaced = take_while1(|c: char| c.is_alphabetic() && !is_unspaced_script(c)).map(vocabulary::meaning);
    alt((spaced, unspaced_word, escaped_word))
        .map(|meaning| match meaning {
            Some(Meaning::Color(color)) => Kind::Color(color),
            other => Kind::Word(other),
        })
        .parse(input)
}

/// A word as Python's JSON has it: `\u9ed1`.
fn escaped_word(input: &str) -> Parsed<'_, Option<Meaning>> {
    let digits = take_while_m_n(4, 4, |c: char| c.is_ascii_hexdigit());
    let escape =
        preceded(tag("\\u"), digits).map_opt(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
    many1(escape).map(|word| vocabulary::meaning(&String::from_iter(word))).parse(input)
}

/// A word of the vocabulary, or else one character.
fn unspaced_word(input: &str) -> Parsed<'_, Option<Meaning>> {
    let (rest, _) = satisfy(is_unspaced_script).parse(input)?;
    Ok(vocabulary::longest_word(input)
        .map_or((rest, None), |(word, meaning)| (&input[word.len()..], Some(meaning))))
}

fn number(may_be_negative: bool) -> impl Fn(&str) -> Parsed<'_, Kind> {
    move |input| {
        let sign = opt(verify(symbol('-'), |_| may_be_negative)).map(|sign| sign.map_or(1, |_| -1));
        (sign, lex::number, opt((symbol('.'), lex::number)))
            .map(|(sign, whole, fraction)| match fraction {
                Some((_, fraction)) => Kind::Decimal(sign * whole, fraction),
                None => Kind::Number(sign * whole),
            })
            .parse(input)
    }
}

fn punctuation(input: &str) -> Parsed<'_, Kind> {
    anychar
        .map(|c| match narrow(c) {
            '!' | '?' => Kind::Mark,
            '(' | '[' | '{' | '【' | '「' => Kind::OpeningBracket,
            ')' | ']' | '}' | '】' | '」' => Kind::ClosingBracket,
            '、' => Kind::Separator(','),
            other => Kind::Separator(other),
        })
        .parse(input)
}

/// The tokens of a text, without its white space.
pub(in crate::format) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let (mut rest, mut after_value) = (text, false);
    let next = move || {
        // A variation selector only says how to draw the symbol before it.
        let start = rest.trim_start_matches(|c| c == '\n' || c == '\u{fe0f}' || lex::is_space(c));
        // In `7-7` the dash parts two numbers.
        let may_be_negative = !after_value || start.len() < rest.len();
        let token = alt((
            lex::point.map(Kind::Point),
            lex::scientific.map(Kind::Number),
            number(may_be_negative),
            word,
            punctuation,
        ));
        let (after, (text, kind)) = consumed(token).parse(start).ok()?;
        rest = after;
        after_value =
            !matches!(kind, Kind::OpeningBracket | Kind::Separator(_)) || kind == Kind::Separator('-');
        Some(Token { kind, text })
    };
    std::iter::from_fn(next).take(MAX_TOKENS)
}

/// A colour in full: `Black`, `黑棋`, `흑`.
pub(in crate::format) fn color_name(input: &str) -> Parsed<'_, Color> {
    // No space need follow, as in `BlackH8`.
    let english = alt((value(Color::Black, lex::word("black")), value(Color::White, lex::word("white"))));
    let other = unspaced_word.map_opt(|meaning| match meaning {
        Some(Meaning::Color(color)) => Some(color),
        _ => None,
    });
    alt((english, other)).parse(input)
}

pub(in crate::format) fn color_letter(input: &str) -> Parsed<'_, Color> {
    alt((value(Color::Black, lex::word("b")), value(Color::White, lex::word("w")))).parse(input)
}

/// `1-0`, `0-1` or a half each, as text.
pub(in crate::format) fn score(input: &str) -> Parsed<'_, &str> {
    let half = || alt((lex::word("1/2"), lex::word("½"), lex::word("0.5")));
    let dash = || (lex::spaces, symbol('-'), lex::spaces);
    let (one, zero) = (|| lex::word("1"), || lex::word("0"));
    let end = nom::combinator::not(satisfy(char::is_alphanumeric));
    recognize((
        alt(((one(), dash(), zero()), (zero(), dash(), one())))
            .map(drop)
            .or((half(), dash(), half()).map(drop)),
        end,
    ))
    .parse(input)
}
