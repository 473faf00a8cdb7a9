//! What a review says about a move. Each sentence claims no more than was shown.

use std::fmt;

use derive_more::Display;

use crate::rules::word::spaced;
use crate::rules::{Color, Foul, Move, Point};

/// The threats that a forced win needs, in words that follow "a win".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum WinBy {
    #[display("by continuous fours")]
    Fours,
    #[display("by threes and fours")]
    ThreesAndFours,
    #[display("with quiet moves allowed")]
    AnyMoves,
}

/// The moves of a forced win.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum WinningLine {
    #[display("{}", spaced(points))]
    ToFive { points: Vec<Point> },
    #[display("{} (forbidden)", spaced(points))]
    ToFoul { points: Vec<Point> },
}

/// A line that ends on the defender's move ends in a foul.
impl From<Vec<Point>> for WinningLine {
    fn from(points: Vec<Point>) -> Self {
        if points.len().is_multiple_of(2) { Self::ToFoul { points } } else { Self::ToFive { points } }
    }
}

/// What a move did wrong, in words that follow the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub(crate) enum Headline {
    #[display("misses a five")]
    MissedFive,
    #[display("leaves a four unblocked")]
    UnblockedFour,
    #[display("misses a forced win")]
    MissedWin,
    #[display("seems to miss a forced win")]
    PossiblyMissedWin,
    #[display("passes up a quick win")]
    DelayedWin,
    #[display("loses by force")]
    LosingMove,
    #[display("leaves {} a forced win", winner.title())]
    LostPosition { winner: Color },
    #[display("is forbidden ({foul})")]
    Foul { foul: Foul },
    #[display("may have missed a defence")]
    PossibleDefence,
    #[display("looks doubtful")]
    Doubtful,
}

/// The evidence for a finding.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum Detail {
    #[display("{five} would have won at once.")]
    WouldHaveWonAtOnce { five: Point },
    #[display("{} can win at once at {five}.", winner.title())]
    CanWinAtOnce { winner: Color, five: Point },
    #[display("{} can win at once at {five}; {} had to play there.", winner.title(), winner.opponent().title())]
    HadToPlayThere { winner: Color, five: Point },
    #[display("{} can win at once at {five}; the block was {block}.", winner.title())]
    HadToBlock { winner: Color, five: Point, block: Point },
    #[display("{} can win {by}: {line}.", winner.title())]
    CanWin { winner: Color, by: WinBy, line: WinningLine },
    #[display("{} could have won {by}: {line}.", player.title())]
    CouldHaveWon { player: Color, by: WinBy, line: WinningLine },
    #[display("{} may still be winning, but more slowly.", player.title())]
    MayStillWin { player: Color },

    #[display("Now {} has a defence. {defence}", defence.attacker.opponent().title())]
    HasDefence { defence: ProvedDefence },
    #[display("Now {} may have a defence. {defence}", defender.title())]
    MayHaveDefence { defender: Color, defence: UnprovedDefence },
    #[display("Better was {better}. {defence}")]
    BetterWas { better: Point, defence: ProvedDefence },
    #[display("No win was found against {better}, but none was ruled out.")]
    MayHaveHeld { better: Point },
    #[display("Play might go {}.", spaced(line))]
    MayContinue { line: Vec<Point> },
    #[display("No sure defence was found, so the game may have been lost earlier.")]
    NoDefenceFound,

    #[display("White could have claimed the game, and did not.")]
    FoulNotClaimed,
    #[display("Black had no lawful way to stop a five.")]
    FoulWasForced,
    #[display("It loses the game if White claims it.")]
    FoulLosesIfClaimed,
    #[display("It loses the game on the spot.")]
    FoulLoses,

    #[display(
        "The computer prefers {better}: it gives {} {better_percent}% there, \
         and {played_percent}% after the move played.",
        player.title()
    )]
    ComputerPrefers { better: Point, player: Color, better_percent: u8, played_percent: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("After {}, {} has no win by threes and fours.", spaced(line), attacker.title())]
pub(crate) struct ProvedDefence {
    pub line: Vec<Point>,
    pub attacker: Color,
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("No win was found against {}, but none was ruled out.", spaced(line))]
pub(crate) struct UnprovedDefence {
    pub line: Vec<Point>,
}

/// A whole finding on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FindingLine {
    pub played: Move,
    pub headline: Headline,
    pub details: Vec<Detail>,
}

impl fmt::Display for FindingLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}.", self.played, self.headline)?;
        self.details.iter().try_for_each(|detail| write!(f, " {detail}"))
    }
}

/// A finding as a comment in the reviewed record.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum ReviewComment {
    #[display("Turning point: {finding}")]
    TurningPoint { finding: FindingLine },
    #[display("{finding}")]
    Fact { finding: FindingLine },
    #[display("Opinion: {finding}")]
    Opinion { finding: FindingLine },
}
