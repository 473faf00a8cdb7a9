//! Who does what under the swap and swap2 openings.

use super::Seat;
use crate::rules::word::words;
use crate::rules::{Color, OpeningRule};

/// An answer to the stones of a swap opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Color),
    /// Add two stones, and let the opponent pick a colour.
    Add,
}

words!(Choice { "black" => Take(Color::Black), "white" => Take(Color::White), "add" => Add });

/// What the player whose turn it is has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Make a move of their own colour.
    Move,
    /// Place this many more stones, of alternating colours.
    Place(usize),
    Choose {
        may_add: bool,
    },
}

const OPENER: Seat = Seat(Color::Black);

/// Who is to do what; `None` once the colours are settled.
pub(super) fn stage(rule: OpeningRule, moves: usize, choices: &[Choice]) -> Option<(Seat, Task)> {
    if !matches!(rule, OpeningRule::Swap | OpeningRule::Swap2) {
        return None;
    }
    match (choices, moves) {
        ([], ..3) => Some((OPENER, Task::Place(3 - moves))),
        ([], 3) => Some((OPENER.opponent(), Task::Choose { may_add: rule == OpeningRule::Swap2 })),
        ([Choice::Add], ..5) => Some((OPENER.opponent(), Task::Place(5 - moves))),
        ([Choice::Add], 5) => Some((OPENER, Task::Choose { may_add: false })),
        _ => None,
    }
}

/// Whether each player now holds the colour that the other started with.
pub(super) const fn has_swapped(choices: &[Choice]) -> bool {
    matches!(choices, [Choice::Take(Color::Black)] | [Choice::Add, Choice::Take(Color::White)])
}

/// The choices in words, for the `Swaps` header.
pub(super) fn account(choices: &[Choice]) -> String {
    let told = ["second", "first"].iter().zip(choices).map(|(player, choice)| match choice {
        Choice::Take(color) => format!("the {player} player took {}", color.title()),
        Choice::Add => format!("the {player} player added two stones"),
    });
    told.collect::<Vec<String>>().join("; ")
}
