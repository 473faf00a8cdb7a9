//! The text report of `check`.

use std::fmt;

use derive_more::Display;

use super::verdict::{GameTerms, NonWinningRow};
use crate::rules::word::counted;

/// The word after a game's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Ok,
    /// Valid, but not what was asked for.
    Failed,
    Invalid,
}

impl Grade {
    /// `check` prints a million of these a second, so they do not go through a `Formatter`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Failed => "failed",
            Self::Invalid => "invalid",
        }
    }
}

/// The last line on an invalid game, whose errors have just been shown in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ErrorCount<'a> {
    /// `None` if there are more than were listed.
    pub errors: Option<usize>,
    pub non_winning_row: Option<NonWinningRow>,
    pub terms: GameTerms<'a>,
}

impl fmt::Display for ErrorCount<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.errors.map_or("many errors".into(), |errors| counted(errors, "error")))?;
        self.non_winning_row.iter().try_for_each(|row| write!(f, "; {row}"))?;
        write!(f, " {}", self.terms)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum CheckMessage {
    #[display("The board after {}:", counted(*moves, "move"))]
    BoardAfter { moves: usize },
    /// After a verdict.
    #[display(" [encoding guessed: {encoding}]")]
    GuessedEncoding { encoding: &'static str },
    /// Beside the progress bar.
    #[display("{}", counted(*games, "game"))]
    GamesDone { games: u64 },
    #[display("game {game}: ")]
    InGame { game: usize },
    #[display("Skipped by name or extension: {}", files.join(", "))]
    Skipped { files: Vec<String> },
    #[display("Skipped by name or extension: {} and {more} more", files.join(", "))]
    SkippedMany { files: Vec<String>, more: usize },
}

/// The last line: "9 games: 8 valid, 1 invalid; 5 Black wins, 3 White wins (1 by a foul)".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CheckSummary {
    pub valid: u64,
    pub invalid: u64,
    /// With the invalid ones.
    pub failed: u64,
    pub warnings: u64,
    pub black_wins: u64,
    pub white_wins: u64,
    pub wins_by_foul: u64,
    pub draws: u64,
    pub unfinished: u64,
}

impl fmt::Display for CheckSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            valid,
            invalid,
            failed,
            warnings,
            black_wins,
            white_wins,
            wins_by_foul,
            draws,
            unfinished,
        } = *self;
        write!(f, "{}: {valid} valid", counted(valid + invalid, "game"))?;
        if invalid > 0 {
            write!(f, ", {invalid} invalid")?;
        }
        if failed > invalid {
            write!(f, "; {} passed, {failed} failed", valid + invalid - failed)?;
        }
        if warnings > 0 {
            write!(f, "; {}", counted(warnings, "warning"))?;
        }
        let by_foul = if wins_by_foul > 0 { format!(" ({wins_by_foul} by a foul)") } else { String::new() };
        let results = [
            (black_wins, counted(black_wins, "Black win")),
            (white_wins, counted(white_wins, "White win") + &by_foul),
            (draws, counted(draws, "draw")),
            (unfinished, format!("{unfinished} unfinished")),
        ];
        let mut results = results.iter().filter(|&&(count, _)| count > 0).enumerate();
        results
            .try_for_each(|(index, (_, words))| write!(f, "{} {words}", if index == 0 { ';' } else { ',' }))
    }
}
