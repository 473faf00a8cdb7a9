//! Opening rules: where the stones must go, and who does what.

use super::word::{Word, words};
use super::{Color, Point, Size};

/// A way to start a game that evens out Black's advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// Move 1 is on the centre.
    Center,
    /// Move 1 is on the centre, and move 3 outside the central 5x5.
    Pro,
    /// Move 1 is on the centre, and move 3 outside the central 7x7.
    LongPro,
    /// One player places three stones; the other picks a colour.
    Swap,
    /// As swap, but the second player may add two stones and hand the choice back.
    Swap2,
    /// One of the 26 openings, a swap, and two offers for move 5.
    Rif,
    /// As RIF, with the number of offers named with move 3.
    Yamaguchi,
    /// As RIF, with up to eight offers named with move 4, and a second swap.
    Soosyrv8,
    /// Five moves in growing central squares, with a swap after each.
    Tarannikov,
    /// As Tarannikov, or ten offers anywhere for move 5.
    Taraguchi10,
}

words!(OpeningRule {
    "center" => Center,
    "pro" => Pro,
    "long-pro" => LongPro,
    "swap" => Swap,
    "swap2" => Swap2,
    "rif" => Rif,
    "yamaguchi" => Yamaguchi,
    "soosyrv-8" => Soosyrv8,
    "tarannikov" => Tarannikov,
    "taraguchi-10" => Taraguchi10,
});

/// Where an opening move must go, by its distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Within(u8),
    Beyond(u8),
}

/// One step of an opening. Who takes it follows from the steps before it.
#[derive(Clone, Copy, Debug)]
enum Step {
    /// An ordinary move, which may be confined to a zone.
    Move(Option<Zone>),
    /// Whoever holds the colour to move places a stone for each entry, in alternating colours.
    Place(&'static [Option<Zone>]),
    /// The player who did not place the last stone takes either colour.
    Swap,
    /// As `Swap`, or that player keeps the colour and these steps replace the remaining ones.
    SwapOr(&'static [Step]),
}

const ANYWHERE: Option<Zone> = None;
const CENTER: Option<Zone> = Some(Zone::Within(0));

/// What a player decides at a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Take(Color),
    /// Add two stones, and let the opponent pick a colour.
    Add,
}

words!(Choice { "black" => Take(Color::Black), "white" => Take(Color::White), "add" => Add });

/// What the player on turn has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Make a move of their own colour.
    Move,
    /// Place this many more stones, of alternating colours.
    Place(usize),
    Choose {
        may_add: bool,
    },
}

impl Task {
    pub fn allows(self, choice: Choice) -> bool {
        matches!(self, Self::Choose { may_add } if may_add || choice != Choice::Add)
    }
}

/// How far an opening has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpeningState {
    /// Whether each player now holds the colour that the other started with.
    pub is_swapped: bool,
    /// The colour whose holder acts next, and the task; `None` for an ordinary move.
    pub turn: Option<(Color, Task)>,
    /// Where the next stone must go.
    pub zone: Option<Zone>,
}

impl OpeningRule {
    /// The rule's steps; `None` for a rule that can be checked but not played.
    const fn steps(self) -> Option<&'static [Step]> {
        use Step::{Move, Place, Swap, SwapOr};
        Some(match self {
            Self::Center => &[Move(CENTER)],
            Self::Pro => &[Move(CENTER), Move(ANYWHERE), Move(Some(Zone::Beyond(2)))],
            Self::LongPro => &[Move(CENTER), Move(ANYWHERE), Move(Some(Zone::Beyond(3)))],
            Self::Swap => &[Place(&[ANYWHERE; 3]), Swap],
            Self::Swap2 => &[Place(&[ANYWHERE; 3]), SwapOr(&[Place(&[ANYWHERE; 2]), Swap])],
            Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Tarannikov | Self::Taraguchi10 => {
                return None;
            }
        })
    }

    /// The rules that a game can be played by.
    pub(crate) fn playable() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(_, rule)| rule).filter(|rule| rule.steps().is_some())
    }

    /// Follows the steps through this many moves, and the choices, each with the number of moves before it.
    ///
    /// A swap that the moves have gone past without a choice left the colours as they were.
    pub(crate) fn state(self, moves: usize, choices: &[(usize, Choice)]) -> OpeningState {
        let (mut steps, mut placed, mut is_swapped) = (self.steps().unwrap_or_default(), 0, false);
        let mut chooser = Color::White;
        while let Some((&step, later)) = steps.split_first() {
            steps = later;
            let color = Color::Black.after(placed);
            let (turn, zone) = match step {
                Step::Move(zone) if placed == moves => (None, zone),
                Step::Place(zones) if moves < placed + zones.len() => {
                    (Some((color, Task::Place(placed + zones.len() - moves))), zones[moves - placed])
                }
                Step::Move(_) | Step::Place(_) => {
                    (placed, chooser) = (placed + step.zones().len(), color.opponent());
                    continue;
                }
                Step::Swap | Step::SwapOr(_) => {
                    let choice = choices.iter().find(|&&(after, _)| after == placed);
                    match (choice, step) {
                        (Some(&(_, Choice::Take(taken))), _) => is_swapped ^= taken != chooser,
                        (Some((_, Choice::Add)), Step::SwapOr(instead)) => steps = instead,
                        _ => {}
                    }
                    if choice.is_some() || placed < moves {
                        continue;
                    }
                    (Some((chooser, Task::Choose { may_add: matches!(step, Step::SwapOr(_)) })), None)
                }
            };
            return OpeningState { is_swapped, turn, zone };
        }
        OpeningState { is_swapped, turn: None, zone: self.growing_square(moves + 1) }
    }

    /// Where the move with this number must go, whatever was chosen before it.
    pub(crate) fn zone(self, number: usize) -> Option<Zone> {
        match self.steps() {
            Some(steps) => *steps.iter().flat_map(Step::zones).nth(number.checked_sub(1)?)?,
            None => self.growing_square(number),
        }
    }

    /// The zones of the rules without steps. Taraguchi's fifth move is free, since ten offers may lie anywhere.
    const fn growing_square(self, number: usize) -> Option<Zone> {
        match (self, number) {
            (Self::Rif | Self::Yamaguchi | Self::Soosyrv8, 1..=3)
            | (Self::Taraguchi10, 1..=4)
            | (Self::Tarannikov, 1..=5) => Some(Zone::Within(number as u8 - 1)),
            _ => None,
        }
    }

    /// Whether it has swaps or offers, which a list of moves does not show.
    pub(crate) const fn has_choices(self) -> bool {
        !matches!(self, Self::Center | Self::Pro | Self::LongPro)
    }
}

impl Step {
    /// The zone of each stone that the step places.
    const fn zones(&self) -> &[Option<Zone>] {
        match self {
            Self::Move(zone) => std::slice::from_ref(zone),
            Self::Place(zones) => zones,
            Self::Swap | Self::SwapOr(_) => &[],
        }
    }
}

impl Zone {
    pub fn contains(self, point: Point, size: Size) -> bool {
        match self {
            Self::Within(reach) => point.distance(size.center()) <= reach,
            Self::Beyond(reach) => point.distance(size.center()) > reach,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Choice::{Add, Take};
    use super::Color::{Black, White};
    use super::*;

    #[test]
    fn swap2_follows_each_choice() {
        for (moves, choices, is_swapped, turn) in [
            (0, &[][..], false, Some((Black, Task::Place(3)))),
            (2, &[], false, Some((Black, Task::Place(1)))),
            (3, &[], false, Some((White, Task::Choose { may_add: true }))),
            (3, &[(3, Take(White))], false, None),
            (3, &[(3, Take(Black))], true, None),
            (4, &[(3, Add)], false, Some((White, Task::Place(1)))),
            (5, &[(3, Add)], false, Some((Black, Task::Choose { may_add: false }))),
            (5, &[(3, Add), (5, Take(Black))], false, None),
            (6, &[(3, Add), (5, Take(White))], true, None),
            // A record that does not say what was chosen.
            (4, &[], false, None),
        ] {
            let state = OpeningRule::Swap2.state(moves, choices);
            assert_eq!(state, OpeningState { is_swapped, turn, zone: None }, "{moves} {choices:?}");
        }
    }
}
