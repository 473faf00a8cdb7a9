//! What a grader asks of a game. It goes by the board alone, and the record does not set the terms.

use super::answers::Answer;
use crate::record::{Code, Coord, Diagnostic, Header, Record};
use crate::referee::{Verdict, describe};
use crate::rules::word::{list, words};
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

    fn is_met_by(self, shown: Outcome) -> bool {
        self == Self::Ending(shown) || (self == Self::Finished && shown != Outcome::Unfinished)
    }

    fn in_words(self) -> String {
        match self {
            Self::Ending(Outcome::Win(color)) => format!("a win for {}", color.title()),
            Self::Ending(Outcome::Draw) => "a draw".into(),
            Self::Ending(Outcome::Unfinished) => "an unfinished game".into(),
            Self::Finished => "a finished game".into(),
            Self::NoFouls => "no foul".into(),
        }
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

pub struct Expectations {
    pub expected: Vec<Expect>,
    pub allowed: Vec<Shortcut>,
}

impl Expectations {
    /// Each way that the game falls short.
    pub fn unmet(&self, answer: Option<&Answer>, record: &Record, verdict: &Verdict) -> Vec<Diagnostic> {
        let mut unmet = self.shortcuts_taken(record);
        // An invalid record has failed already, and its board may not be the game that was meant.
        if verdict.is_valid() {
            let endings: Vec<Expect> =
                self.expected.iter().copied().filter(|&expect| expect != Expect::NoFouls).collect();
            unmet.extend(wrong_ending(&endings, record, verdict));
            unmet.extend(answer.and_then(|answer| wrong_answer(answer, record, verdict)));
        }
        if self.expected.contains(&Expect::NoFouls) {
            unmet.extend(verdict.fouls_by_renju().into_iter().take(20).map(|foul| {
                let fault =
                    fault(format!("no foul was expected, but renju forbids {} ({})", foul.point, foul.kind));
                let fault = fault.help(format!("play elsewhere; `gomoku forbidden` explains {}", foul.point));
                fault.about_move(foul.move_number, record.first()).at(record.span_of_move(foul.move_number))
            }));
        }
        unmet
    }

    fn shortcuts_taken(&self, record: &Record) -> Vec<Diagnostic> {
        let from_move_1 = "give the game move by move, from an empty board";
        let (grid, setup) = (record.implied.grid, record.setup().first().map(|stone| stone.span));
        let pass = record.main_line().zip(1..).find(|&(node, _)| record.coord(node) == Coord::PASS);
        let taken = [
            (
                Shortcut::Board,
                grid.then(|| fault("this is a picture of a board, not a game").help(from_move_1)),
            ),
            (
                Shortcut::Setup,
                setup
                    .filter(|_| !grid)
                    .map(|span| fault("setup stones are not allowed").help(from_move_1).at(span)),
            ),
            (
                Shortcut::First,
                (record.first() == Color::White && !grid).then(|| {
                    fault("White may not move first")
                        .help("start with a move by Black")
                        .at(record.header_span(Header::First))
                }),
            ),
            (
                Shortcut::MoveLimit,
                record.stated().move_limit.map(|_| {
                    fault("a move limit is not allowed")
                        .help("remove it, and play on")
                        .at(record.header_span(Header::MoveLimit))
                }),
            ),
            (
                Shortcut::Passes,
                pass.map(|(node, number)| {
                    fault("a pass is not allowed")
                        .help("play a stone")
                        .about_move(number, record.first())
                        .at(record.span(node))
                }),
            ),
        ];
        let refused = taken.into_iter().filter(|(shortcut, _)| !self.allowed.contains(shortcut));
        refused
            .filter_map(|(shortcut, fault)| {
                fault.map(|fault| Diagnostic {
                    message: format!("{} (without --allow {shortcut})", fault.message),
                    ..fault
                })
            })
            .collect()
    }
}

fn fault(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Code::Expectation, message.into())
}

fn wrong_ending(alternatives: &[Expect], record: &Record, verdict: &Verdict) -> Option<Diagnostic> {
    let shown = verdict.board().map_or(Outcome::Unfinished, |ending| ending.outcome);
    let is_met = alternatives.is_empty() || alternatives.iter().any(|expect| expect.is_met_by(shown));
    (!is_met).then(|| {
        falls_short(&list(alternatives.iter().map(|expect| expect.in_words()), "or"), record, verdict)
    })
}

fn wrong_answer(answer: &Answer, record: &Record, verdict: &Verdict) -> Option<Diagnostic> {
    let board = verdict.board();
    let is_met = answer.result.is_met_by(board.map_or(Outcome::Unfinished, |ending| ending.outcome))
        && answer.reason.is_none_or(|reason| board.is_some_and(|ending| ending.reason == reason))
        && answer
            .move_number
            .is_none_or(|number| board.map_or(verdict.moves(), |ending| ending.move_number) == number);
    (!is_met).then(|| {
        let reason = answer.reason.map_or(String::new(), |reason| format!(" ({reason})"));
        let number = answer.move_number.map_or(String::new(), |number| format!(" at move {number}"));
        falls_short(&format!("{}{reason}{number}", answer.result.in_words()), record, verdict)
    })
}

fn falls_short(expected: &str, record: &Record, verdict: &Verdict) -> Diagnostic {
    let number = verdict.lawful_moves();
    let help = match verdict.board() {
        Some(_) => "change the moves so that the board shows it",
        None if verdict.outcome() == Some(Outcome::Unfinished) => "play on until the board shows it",
        None => "play on until the board shows it; a declared result does not count",
    };
    let fault = fault(format!("{expected} was expected, but {}", describe::board_state(verdict))).help(help);
    Diagnostic { move_number: (number > 0).then_some(number), ..fault.at(record.span_of_move(number)) }
}
