//! The user's own description of a move.

use std::str::FromStr;

use regex::Regex;

use crate::rules::ParseError;
use crate::rules::word::Wanted;

const GROUPS: [&str; 6] = ["point", "x", "y", "cell", "color", "number"];

/// A regular expression, each match of which is a move: `r"(?<x>\d+)/(?<y>\d+)".parse()`.
///
/// It has the group `point`, or `x` and `y`, or `cell`, and may have `color` and `number`. Its memory is never freed, so
/// that [`ReadOptions`](super::ReadOptions) can be `Copy`: parse a pattern once, and not for each file.
#[derive(Clone, Copy, Debug)]
pub struct Pattern(&'static Regex);

impl Pattern {
    pub(super) const fn regex(self) -> &'static Regex {
        self.0
    }

    pub(crate) fn as_str(self) -> &'static str {
        self.0.as_str()
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_str() == other.0.as_str()
    }
}

impl Eq for Pattern {}

impl FromStr for Pattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let regex = Regex::new(text)
            .map_err(|error| ParseError::expected(Wanted::Regex { why: error.to_string() }))?;
        let names: Vec<&str> = regex.capture_names().flatten().collect();
        let has = |name: &str| names.contains(&name);
        let notations =
            [has("point"), has("x") && has("y"), has("cell")].into_iter().filter(|&found| found).count();
        if notations != 1 || has("x") != has("y") || !names.iter().all(|name| GROUPS.contains(name)) {
            return Err(ParseError::expected(Wanted::Groups));
        }
        Ok(Self(Box::leak(Box::new(regex))))
    }
}
