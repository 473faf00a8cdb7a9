//! Text inside comments, annotations and header values.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::{char, one_of};
use nom::combinator::{map_opt, value};
use nom::sequence::{delimited, preceded};

use super::lex::Parsed;
use crate::format::writer::put;

/// `\\`, `\}`, `\]`, `\n` or `\u{…}`. Any other backslash stands for itself.
fn escape(input: &str) -> Parsed<'_, char> {
    let digits = delimited(tag("u{"), take_while_m_n(1, 6, |c: char| c.is_ascii_hexdigit()), char('}'));
    let unicode = map_opt(digits, |digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
    preceded(char('\\'), alt((one_of("\\}]"), value('\n', char('n')), unicode))).parse(input)
}

/// The characters that are no part of an escape, with their offsets.
pub(in crate::format) fn unescaped_chars(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        while let Ok((after, _)) = escape(rest) {
            rest = after;
        }
        let (at, c) = (text.len() - rest.len(), rest.chars().next()?);
        rest = &rest[c.len_utf8()..];
        Some((at, c))
    })
}

pub(in crate::format) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Ok((after, c)) = alt((escape, nom::character::complete::anychar)).parse(rest) {
        plain.push(c);
        rest = after;
    }
    plain.into()
}

/// The brackets round a comment or an annotation.
#[derive(Clone, Copy)]
pub(in crate::format) struct Enclosure {
    closer: char,
    /// A full-width bracket closes only what one opened, so that it can stand in plain ones as typed.
    other_closer: char,
}

impl Enclosure {
    pub const fn opened_by(opener: char) -> Self {
        let (closer, other_closer) = match opener {
            '{' => ('}', '}'),
            '｛' => ('}', '｝'),
            '[' => (']', ']'),
            _ => (']', '］'),
        };
        Self { closer, other_closer }
    }

    pub const fn closes(self, c: char) -> bool {
        c == self.closer || c == self.other_closer
    }

    /// The text inside and what follows. Only a comment may span lines.
    pub fn split(self, text: &str) -> Option<(&str, &str)> {
        let mut chars = unescaped_chars(text).take_while(|&(_, c)| c != '\n' || self.closer == '}');
        chars.find(|&(_, c)| self.closes(c)).map(|(at, c)| (&text[..at], &text[at + c.len_utf8()..]))
    }
}

/// Writes a text, escaping backslashes, control characters and each character that `special` picks by its offset.
pub(in crate::format) fn put_escaped(out: &mut Vec<u8>, text: &str, special: impl Fn(usize, char) -> bool) {
    for (at, c) in text.char_indices() {
        match (c, special(at, c)) {
            ('\\', _) | ('}' | ']', true) => put!(out, "\\{c}"),
            ('\n', true) => out.extend(b"\\n"),
            (_, false) if !c.is_control() || matches!(c, '\n' | '\t') => {
                out.extend(c.encode_utf8(&mut [0; 4]).as_bytes())
            }
            _ => put!(out, "\\u{{{:x}}}", u32::from(c)),
        }
    }
}
