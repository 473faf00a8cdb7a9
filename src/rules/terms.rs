//! What the players agree on before the first move.

use super::word::words;
use super::{Color, Size};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win; an overline is legal and does nothing.
    Standard,
    /// Black needs exactly five and may not make an overline, a double-four or a double-three.
    Renju,
    /// Exactly five win, unless opposing stones touch both ends.
    Caro,
    /// As [`Rule::Caro`], and six or more always win.
    CaroOverline,
}

words!(Rule {
    "freestyle" => Freestyle,
    "standard" => Standard,
    "renju" => Renju,
    "caro" => Caro,
    "caro-overline" => CaroOverline,
});

impl Rule {
    /// Whether this colour has forbidden moves.
    pub const fn restricts(self, color: Color) -> bool {
        matches!((self, color), (Self::Renju, Color::Black))
    }

    /// Whether an unbroken row of this length wins; `blocked_at_both_ends` when opposing stones touch both ends.
    pub(crate) const fn row_wins(self, color: Color, length: u32, blocked_at_both_ends: bool) -> bool {
        match (self, length) {
            (_, ..5) => false,
            (Self::Caro | Self::CaroOverline, 5) => !blocked_at_both_ends,
            (_, 5) | (Self::Freestyle | Self::CaroOverline, _) => true,
            (Self::Renju, _) => matches!(color, Color::White),
            (Self::Standard | Self::Caro, _) => false,
        }
    }

    /// The rule's number in the Gomocup protocol.
    pub(crate) const fn gomocup_code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::CaroOverline => 8,
            Self::Caro => 9,
        }
    }

    /// The rule with this Gomocup number. Yixin's protocol uses 2 for renju.
    pub(crate) const fn from_gomocup_code(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Freestyle),
            1 => Some(Self::Standard),
            2 | 4 | 5 => Some(Self::Renju),
            8 => Some(Self::CaroOverline),
            9 => Some(Self::Caro),
            _ => None,
        }
    }
}

/// What a forbidden move does to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fouls {
    /// It loses at once, as between programs.
    #[default]
    Lose,
    /// It loses if White claims it, as between people.
    Claim,
}

words!(Fouls { "lose" => Lose, "claim" => Claim });

/// The terms of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// What wins.
    pub rule: Rule,
    /// The board.
    pub size: Size,
    /// What a forbidden move does.
    pub fouls: Fouls,
    /// Who makes move 1.
    pub first: Color,
    /// The game is drawn after this many moves, unless that move decides it.
    pub move_limit: Option<usize>,
}

impl Terms {
    /// A game in which Black starts, a foul loses at once, and there is no move limit.
    pub fn new(rule: Rule, size: Size) -> Self {
        Self { rule, size, ..Self::default() }
    }
}
