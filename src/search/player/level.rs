//! The computer's five levels.

use std::fmt;
use std::str::FromStr;

use crate::rules::ParseError;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(crate) enum Manner {
    /// By the look of the points, each rank being off by up to `blur`.
    Glance { sees_threes: bool, blur: i32 },
    /// By search, each evaluation being off by up to `blur`.
    Search { depth: u32, nodes: u64, blur: i32 },
}

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const STRONGEST: Self = Self(5);

    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn manner(self) -> Manner {
        match self.0 {
            1 => Manner::Glance { sees_threes: false, blur: 320 },
            2 => Manner::Glance { sees_threes: true, blur: 130 },
            3 => Manner::Search { depth: 2, nodes: 1_000, blur: 150 },
            4 => Manner::Search { depth: 6, nodes: 5_000, blur: 60 },
            // Just enough blur for seeds to give different games.
            _ => Manner::Search { depth: u32::MAX, nodes: u64::MAX, blur: 2 },
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let level = Self::ALL.into_iter().find(|level| text.parse() == Ok(level.0));
        level.ok_or_else(|| ParseError::expected("a level from 1 to 5"))
    }
}
