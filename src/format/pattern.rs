//! The user's own description of a log: what a move is, which lines are not the game's, and where JSON has the moves.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use regex::Regex;

use crate::rules::ParseError;
use crate::rules::word::Wanted;

const GROUPS: [&str; 7] = ["point", "x", "y", "cell", "color", "number", "pass"];

/// A regular expression that picks lines of a log: `"^DEBUG".parse()`. It sees each line without its indentation.
#[derive(Clone, Debug)]
pub struct LinePattern(Arc<Regex>);

impl LinePattern {
    pub(super) fn is_match(&self, line: &str) -> bool {
        self.0.is_match(line.trim())
    }

    /// Whether a line begins a game. With a group called `game`, it does where the group's text differs from `last`.
    pub(super) fn begins_game<'a>(&self, line: &'a str, last: &mut Option<&'a str>) -> bool {
        match self.0.captures(line).map(|found| found.name("game")) {
            Some(Some(name)) => last.replace(name.as_str()).is_some_and(|last| last != name.as_str()),
            Some(None) => true,
            None => false,
        }
    }
}

impl PartialEq for LinePattern {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_str() == other.0.as_str()
    }
}

impl Eq for LinePattern {}

impl fmt::Display for LinePattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for LinePattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let regex =
            Regex::new(text).map_err(|why| ParseError::expected(Wanted::Regex { why: why.to_string() }))?;
        Ok(Self(Arc::new(regex)))
    }
}

/// A regular expression, each match of which is a move: `r"(?<x>\d+)/(?<y>\d+)".parse()`.
///
/// It has the group `point`, or `x` and `y`, or `cell`, and may have `color` and `number`.
/// A match of the group `pass` is a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(LinePattern);

impl Pattern {
    pub(super) fn regex(&self) -> &Regex {
        &self.0.0
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Pattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let pattern = Self(text.parse()?);
        let names: Vec<&str> = pattern.regex().capture_names().flatten().collect();
        let has = |name: &str| names.contains(&name);
        let notations =
            [has("point"), has("x") && has("y"), has("cell")].into_iter().filter(|&found| found).count();
        if notations != 1 || has("x") != has("y") || !names.iter().all(|name| GROUPS.contains(name)) {
            return Err(ParseError::expected(Wanted::Groups));
        }
        Ok(pattern)
    }
}

/// A JSON Pointer to the moves, in which `*` is each game: `"/games/*/moves".parse()`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointer(Vec<String>);

impl Pointer {
    /// The keys before the `*`, and those after it if there is one.
    pub(super) fn around_wildcard(&self) -> (&[String], Option<&[String]>) {
        match self.0.iter().position(|key| key == "*") {
            Some(at) => (&self.0[..at], Some(&self.0[at + 1..])),
            None => (&self.0, None),
        }
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|key| write!(f, "/{}", key.replace('~', "~0").replace('/', "~1")))
    }
}

impl FromStr for Pointer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let keys = text.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~"));
        let keys: Vec<String> = keys.collect();
        let wildcards = keys.iter().filter(|&key| key == "*").count();
        let is_pointer = (text.is_empty() || text.starts_with('/')) && wildcards <= 1;
        if is_pointer { Ok(Self(keys)) } else { Err(ParseError::expected(Wanted::Pointer)) }
    }
}
