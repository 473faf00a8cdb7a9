//! A quicker way through `1. h8  2. i9`, which is nearly all of most records. A property test holds it to the grammar.

use crate::format::text::lex;
use crate::format::text::numbering::Number;
use crate::record::Coord;

/// A move with nothing unusual about it.
pub(super) struct PlainMove<'a> {
    pub number: Option<(&'a str, Number)>,
    pub text: &'a str,
    pub coord: Coord,
}

#[inline(always)]
pub(super) fn plain_move(input: &str) -> Option<(&str, PlainMove<'_>)> {
    let (start, number) = match lex::number(input) {
        Ok((rest, value)) => {
            let number = Number { value: value as usize, continues: false };
            (rest.strip_prefix(". ")?, Some((&input[..=input.len() - rest.len()], number)))
        }
        Err(_) => (input, None),
    };
    let (rest, coord) = lex::point(start).ok().filter(|(_, coord)| coord.row() < 99)?;
    Some((rest, PlainMove { number, text: &start[..start.len() - rest.len()], coord }))
}

/// Hands over the plain moves that a text starts with, and returns what follows the last.
#[inline(always)]
pub(super) fn plain_moves<'a, E>(
    mut input: &'a str,
    mut take: impl FnMut(PlainMove<'a>) -> Result<(), E>,
) -> Result<&'a str, E> {
    loop {
        let start = &input[input.bytes().take_while(|&byte| matches!(byte, b' ' | b'\n')).count()..];
        let Some((rest, played)) = plain_move(start) else { return Ok(input) };
        take(played)?;
        input = rest;
    }
}
