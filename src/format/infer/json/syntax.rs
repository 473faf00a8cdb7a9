//! Checking that a text is JSON. `NaN` and `Infinity` count as numbers, since Python's `json` writes them.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Result};

/// Each word, with a number of the same length, so that an error keeps its position.
const NON_FINITE: [(&str, &str); 2] = [("NaN", "0.0"), ("Infinity", "0.000000")];

/// Runs a parser, and again with numbers for those words if it fails.
fn allowing_non_finite<T>(text: &str, parser: impl Fn(&str) -> Result<T>) -> Result<T> {
    parser(text).or_else(|error| {
        if !NON_FINITE.iter().any(|(word, _)| text.contains(word)) {
            return Err(error);
        }
        parser(&NON_FINITE.iter().fold(text.to_owned(), |text, (word, number)| text.replace(word, number)))
    })
}

/// Checks that a text is one value.
pub(in crate::format::infer) fn check_value(text: &str) -> Result<()> {
    allowing_non_finite(text, |text| serde_json::from_str::<IgnoredAny>(text).map(drop))
}

/// Checks that a text is values that follow one another.
pub(super) fn check_sequence(text: &str) -> Result<()> {
    allowing_non_finite(text, |text| {
        Deserializer::from_str(text).into_iter::<IgnoredAny>().try_for_each(|one| one.map(drop))
    })
}

/// Checks the value that a text starts with, and gives its length.
pub(super) fn check_first(text: &str) -> Result<usize> {
    allowing_non_finite(text, |text| {
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next().transpose()?;
        Ok(values.byte_offset())
    })
}
