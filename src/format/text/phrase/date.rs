//! A date, as people write it.

use std::borrow::Cow;

use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::opt;

use crate::format::text::lex::number;

/// A date that starts with its year, as `2026-12-25`. Any other stays as it is, since its order is not known.
pub(in crate::format) fn date(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match (number, one_of("-./年"), number, one_of("-./月"), number, opt(one_of("日"))).parse(text) {
        Ok((rest, (year @ 1000..=9999, _, month @ 1..=12, _, day @ 1..=31, _))) => {
            format!("{year}-{month:02}-{day:02}{rest}").into()
        }
        _ => text.into(),
    }
}
