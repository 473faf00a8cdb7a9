//! The values of `--expect` and `--allow`.

use crate::message::grading::ExpectedEnding;
use crate::rules::word::words;
use crate::rules::{Color, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Ending(Outcome),
    Finished,
    NoFouls,
}

impl Expect {
    pub const WORDS: &'static [(&'static str, Self)] = &[
        ("black", Self::Ending(Outcome::Win(Color::Black))),
        ("white", Self::Ending(Outcome::Win(Color::White))),
        ("draw", Self::Ending(Outcome::Draw)),
        ("finished", Self::Finished),
        ("unfinished", Self::Ending(Outcome::Unfinished)),
        ("no-fouls", Self::NoFouls),
    ];

    pub(super) fn is_met_by(self, shown: Outcome) -> bool {
        self == Self::Ending(shown) || (self == Self::Finished && shown != Outcome::Unfinished)
    }

    /// `None` for the one that is not about the ending.
    pub(super) const fn ending(self) -> Option<ExpectedEnding> {
        Some(match self {
            Self::Ending(Outcome::Win(color)) => ExpectedEnding::Win { color },
            Self::Ending(Outcome::Draw) => ExpectedEnding::Draw,
            Self::Ending(Outcome::Unfinished) => ExpectedEnding::Unfinished,
            Self::Finished => ExpectedEnding::Finished,
            Self::NoFouls => return None,
        })
    }
}

/// A way to reach an ending without playing for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Setup,
    Board,
    First,
    MoveLimit,
    Passes,
}

words!(Shortcut { "setup" => Setup, "board" => Board, "first" => First, "move-limit" => MoveLimit, "passes" => Passes });

impl Shortcut {
    /// In the order that they are reported.
    pub(super) const ALL: [Self; 5] = [Self::Board, Self::Setup, Self::First, Self::MoveLimit, Self::Passes];
}
