//! The reading options by name. The command line, assignments, journals and recipes all get them from this one table.

use super::Format;
use super::options::{Origin, ReadOptions, Rows};
use crate::rules::ParseError;
use crate::rules::word::Word;

/// One reading option, as a flag `--NAME` and as the key `NAME` of an assignment.
pub(crate) struct ReadFlag {
    pub name: &'static str,
    pub takes: Takes,
    /// Whether most people need it, so that `-h` shows it.
    pub is_common: bool,
    pub help: &'static str,
    /// Takes one value as it is typed. A switch takes `true` or `false`.
    pub set: fn(&mut ReadOptions, &str) -> Result<(), ParseError>,
    /// The values that were set, as they are typed.
    pub get: fn(&ReadOptions) -> Vec<String>,
}

/// What follows a flag, with the word that the help shows for it.
#[derive(Clone, Copy)]
pub(crate) enum Takes {
    Nothing,
    Value(&'static str),
    Values(&'static str),
    OneOf(&'static str, fn() -> Vec<&'static str>),
}

/// A row for a field that is an `Option` of something that is parsed and displayed.
macro_rules! optional {
    ($field:ident) => {
        (
            |options, typed| typed.parse().map(|value| options.$field = Some(value)),
            |options| options.$field.iter().map(ToString::to_string).collect(),
        )
    };
}

macro_rules! switch {
    ($field:ident) => {
        (
            |options, typed| {
                typed
                    .parse()
                    .map(|is_on| options.$field = is_on)
                    .map_err(|_| ParseError::one_of([true, false]))
            },
            |options| Vec::from_iter(options.$field.then(|| true.to_string())),
        )
    };
}

type Access = (fn(&mut ReadOptions, &str) -> Result<(), ParseError>, fn(&ReadOptions) -> Vec<String>);

const fn flag(name: &'static str, takes: Takes, (set, get): Access, help: &'static str) -> ReadFlag {
    ReadFlag { name, takes, is_common: false, help, set, get }
}

const fn common(flag: ReadFlag) -> ReadFlag {
    ReadFlag { is_common: true, ..flag }
}

fn words<T: Word>() -> Vec<&'static str> {
    T::WORDS.iter().map(|&(word, _)| word).collect()
}

/// Every format's name, in the order for a reader of the help.
fn format_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = Format::all().map(Format::name).collect();
    names.sort_by_key(|&name| (name != Format::NATIVE.name(), name));
    names
}

/// The options that only say how to read. The rule and the size also say how to judge, and are not among them.
pub(crate) static READ_FLAGS: &[ReadFlag] = &[
    common(flag(
        "from",
        Takes::OneOf("FORMAT", format_names),
        optional!(format),
        "Read the input as this format instead of detecting it",
    )),
    common(flag(
        "encoding",
        Takes::Value("NAME"),
        optional!(encoding),
        "The encoding of the input, such as utf-8, gb18030, big5, shift_jis or latin-1",
    )),
    flag(
        "origin",
        Takes::OneOf("N", words::<Origin>),
        optional!(origin),
        "The number of the first row and column, for points written as two numbers",
    ),
    flag(
        "rows",
        Takes::OneOf("SIDE", words::<Rows>),
        optional!(rows),
        "The side that the input counts its rows from",
    ),
    flag("transpose", Takes::Nothing, switch!(transpose), "Exchange the input's columns and rows"),
    flag("skip-i", Takes::Nothing, switch!(skip_i), "Read column letters that leave out i, as on a Go board"),
    flag(
        "swap-colors",
        Takes::Nothing,
        switch!(swap_colors),
        "Exchange Black and White, for an input that gives the first player white stones, O or 2",
    ),
    flag(
        "pattern",
        Takes::Value("REGEX"),
        optional!(pattern),
        "Read each match as a move, with the groups `point`, or `x` and `y`, or `cell`, and optionally `color`, \
         `number` and `pass`, as in '(?<x>\\d+)/(?<y>\\d+)'",
    ),
    flag(
        "ignore",
        Takes::Values("REGEX"),
        (
            |options, typed| typed.parse().map(|pattern| options.ignore.push(pattern)),
            |options| options.ignore.iter().map(ToString::to_string).collect(),
        ),
        "Leave out the lines of a log, table or grid that match, as in '^DEBUG'; may be repeated",
    ),
    flag(
        "split",
        Takes::Value("REGEX"),
        optional!(split),
        "Begin a new game at each line of a log or table that matches; with a group called `game`, wherever its text changes",
    ),
    flag(
        "select",
        Takes::Value("POINTER"),
        optional!(select),
        "Where JSON has the moves or the board: a JSON Pointer in which `*` is each game, as in '/games/*/moves'",
    ),
];

/// A flag with its value, as a recipe has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setting {
    pub name: &'static str,
    /// `None` for a switch.
    value: Option<String>,
}

impl Setting {
    pub fn new(name: &'static str, value: &str) -> Self {
        Self { name, value: Some(value.into()) }
    }

    pub const fn switch(name: &'static str) -> Self {
        Self { name, value: None }
    }

    fn flag(&self) -> Option<&'static ReadFlag> {
        READ_FLAGS.iter().find(|flag| flag.name == self.name)
    }

    pub fn apply(&self, options: &mut ReadOptions) -> Result<(), ParseError> {
        let value = self.value.as_deref().unwrap_or("true");
        match self.flag() {
            Some(flag) => (flag.set)(options, value),
            None => value.parse().map(|size| options.size = Some(size)),
        }
    }

    /// Whether some options already have a value for it.
    pub fn is_set_in(&self, options: &ReadOptions) -> bool {
        self.flag().map_or(options.size.is_some(), |flag| !(flag.get)(options).is_empty())
    }

    pub fn arguments(&self) -> Vec<String> {
        match &self.value {
            // A value that starts with a dash would be taken for a flag.
            Some(value) if value.starts_with('-') => vec![format!("--{}={value}", self.name)],
            value => [format!("--{}", self.name)].into_iter().chain(value.clone()).collect(),
        }
    }
}
