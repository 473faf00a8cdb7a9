//! What is said about one move. Each sentence claims no more than was shown.

use super::Search;
use super::defence::Defence;
use crate::rules::word::{spaced, words};
use crate::rules::{Color, Foul, Move, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    MissedFive,
    UnblockedFour,
    MissedWin,
    DelayedWin,
    LosingMove,
    LostPosition,
    Foul,
    PossibleDefence,
    Doubtful,
}

words!(Kind {
    "missed-five" => MissedFive,
    "unblocked-four" => UnblockedFour,
    "missed-win" => MissedWin,
    "delayed-win" => DelayedWin,
    "losing-move" => LosingMove,
    "lost-position" => LostPosition,
    "foul" => Foul,
    "possible-defence" => PossibleDefence,
    "doubtful" => Doubtful,
});

pub(super) enum Lesson {
    MissedFive {
        five: Point,
    },
    UnblockedFour {
        five: Point,
        block: Point,
    },
    MissedWin {
        win: Search,
        escape: Defence,
    },
    /// The player may be winning still.
    DelayedWin {
        win: Search,
    },
    /// The defence is empty where the player had a win, which another finding shows.
    LosingMove {
        win: Search,
        defence: Vec<Point>,
    },
    /// The opponent has a win now, and no move is known to have avoided one.
    LostPosition {
        win: Search,
    },
    Foul {
        kind: Foul,
        lapsed: bool,
        needs_claim: bool,
        was_cornered: bool,
    },
    PossibleDefence {
        line: Vec<Point>,
    },
    Doubtful {
        better: Point,
        before: f64,
        after: f64,
    },
}

pub struct Finding {
    /// The move's number, from 1.
    pub number: usize,
    pub color: Color,
    pub played: Move,
    pub(super) lesson: Lesson,
}

impl Finding {
    pub const fn kind(&self) -> Kind {
        match self.lesson {
            Lesson::MissedFive { .. } => Kind::MissedFive,
            Lesson::UnblockedFour { .. } => Kind::UnblockedFour,
            Lesson::MissedWin { .. } => Kind::MissedWin,
            Lesson::DelayedWin { .. } => Kind::DelayedWin,
            Lesson::LosingMove { .. } => Kind::LosingMove,
            Lesson::LostPosition { .. } => Kind::LostPosition,
            Lesson::Foul { .. } => Kind::Foul,
            Lesson::PossibleDefence { .. } => Kind::PossibleDefence,
            Lesson::Doubtful { .. } => Kind::Doubtful,
        }
    }

    /// Whether it is a fact rather than an opinion.
    pub const fn is_proved(&self) -> bool {
        match &self.lesson {
            Lesson::MissedWin { escape, .. } => escape.is_proved,
            Lesson::PossibleDefence { .. } | Lesson::Doubtful { .. } => false,
            _ => true,
        }
    }

    /// `??`, `?`, `?!`, or nothing where the move may not be to blame.
    pub const fn mark(&self) -> &'static str {
        match self.lesson {
            Lesson::LostPosition { .. } | Lesson::Foul { was_cornered: true, .. } => "",
            _ if !self.is_proved() => "?!",
            Lesson::MissedWin { .. } | Lesson::DelayedWin { .. } | Lesson::LosingMove { .. } => "?",
            _ => "??",
        }
    }

    /// The line to play in place of the move.
    pub fn instead(&self) -> &[Point] {
        match &self.lesson {
            Lesson::MissedFive { five: point }
            | Lesson::UnblockedFour { block: point, .. }
            | Lesson::Doubtful { better: point, .. } => std::slice::from_ref(point),
            Lesson::MissedWin { win, .. } | Lesson::DelayedWin { win } => win.line(),
            Lesson::LosingMove { defence: line, .. } | Lesson::PossibleDefence { line } => line,
            Lesson::LostPosition { .. } | Lesson::Foul { .. } => &[],
        }
    }

    /// The line that answers the move.
    pub fn reply(&self) -> &[Point] {
        match &self.lesson {
            Lesson::UnblockedFour { five, .. } => std::slice::from_ref(five),
            Lesson::MissedWin { escape, .. } => &escape.line,
            Lesson::LosingMove { win, .. } | Lesson::LostPosition { win } => win.line(),
            _ => &[],
        }
    }

    /// All that there is to say, on one line.
    pub fn message(&self) -> String {
        format!("{} {}. {}", self.played, self.headline(), self.details().join(" "))
    }

    /// A few words that follow the move.
    pub fn headline(&self) -> String {
        match self.lesson {
            Lesson::MissedFive { .. } => "misses a five".into(),
            Lesson::UnblockedFour { .. } => "leaves a four unblocked".into(),
            Lesson::MissedWin { .. } if self.is_proved() => "misses a forced win".into(),
            Lesson::MissedWin { .. } => "seems to miss a forced win".into(),
            Lesson::DelayedWin { .. } => "passes up a quick win".into(),
            Lesson::LosingMove { .. } => "loses by force".into(),
            Lesson::LostPosition { .. } => format!("leaves {} a forced win", self.color.opponent().title()),
            Lesson::Foul { kind, .. } => format!("is forbidden ({kind})"),
            Lesson::PossibleDefence { .. } => "may have missed a defence".into(),
            Lesson::Doubtful { .. } => "looks doubtful".into(),
        }
    }

    /// The evidence, a sentence each.
    pub fn details(&self) -> Vec<String> {
        let (own, other) = (self.color.title(), self.color.opponent().title());
        let wins = |win: &Search| match win.line() {
            [five] => format!("{other} can win at once at {five}."),
            _ => format!("{other} can win {}: {}.", win.means(), win.spelt()),
        };
        let missed = |win: &Search| format!("{own} could have won {}: {}.", win.means(), win.spelt());
        let holds = |line: &[Point], attacker: &str| {
            format!("After {}, {attacker} has no win by threes and fours.", spaced(line))
        };
        let may_hold =
            |line: &[Point]| format!("No win was found against {}, but none was ruled out.", spaced(line));
        match &self.lesson {
            Lesson::MissedFive { five } => vec![format!("{five} would have won at once.")],
            Lesson::UnblockedFour { five, block } if five == block => {
                vec![format!("{other} can win at once at {five}; {own} had to play there.")]
            }
            Lesson::UnblockedFour { five, block } => {
                vec![format!("{other} can win at once at {five}; the block was {block}.")]
            }
            Lesson::MissedWin { win, escape } => {
                let mut details = vec![missed(win)];
                details.extend(match escape.line.as_slice() {
                    [] => None,
                    line if escape.is_proved => {
                        Some(format!("Now {other} has a defence. {}", holds(line, own)))
                    }
                    line => Some(format!("Now {other} may have a defence. {}", may_hold(line))),
                });
                details
            }
            Lesson::DelayedWin { win } => {
                vec![missed(win), format!("{own} may still be winning, but more slowly.")]
            }
            Lesson::LosingMove { win, defence } => match defence.first() {
                Some(first) => vec![wins(win), format!("Better was {first}. {}", holds(defence, other))],
                None => vec![wins(win)],
            },
            Lesson::LostPosition { win } => {
                vec![wins(win), "No sure defence was found, so the game may have been lost earlier.".into()]
            }
            Lesson::Foul { lapsed: true, .. } => {
                vec!["White could have claimed the game, and did not.".into()]
            }
            Lesson::Foul { was_cornered: true, .. } => vec!["Black had no lawful way to stop a five.".into()],
            Lesson::Foul { needs_claim: true, .. } => vec!["It loses the game if White claims it.".into()],
            Lesson::Foul { .. } => vec!["It loses the game on the spot.".into()],
            Lesson::PossibleDefence { line } => vec![may_hold(line)],
            Lesson::Doubtful { better, before, after } => {
                let [before, after] = [before, after].map(|chance| (chance * 100.0).round());
                vec![format!(
                    "The computer prefers {better}: it gives {own} {before}% there, and {after}% after the move played."
                )]
            }
        }
    }
}
