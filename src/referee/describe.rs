//! Verdicts in words. These build text by hand, since `result` prints a million of them a second.

use super::{Declared, RuleSource, Verdict};
use crate::record::Record;
use crate::rules::explain::Explanation;
use crate::rules::word::spaced;
use crate::rules::{Color, Direction, Ending, Game, Move, Outcome, Point, Reason};

pub(crate) fn push_number(text: &mut String, number: usize) {
    // Copying a slice of unknown length costs more than pushing its few digits.
    itoa::Buffer::new().format(number).bytes().for_each(|digit| text.push(char::from(digit & 0x7f)));
}

pub(crate) fn push_point(text: &mut String, point: Point) {
    let (row, ascii) = (point.row() + 1, |byte: u8| char::from(byte & 0x7f));
    text.push(ascii(point.letter() as u8));
    text.extend((row > 9).then(|| ascii(b'0' + row / 10)));
    text.push(ascii(b'0' + row % 10));
}

/// "Black wins with five in a row at move 9: h8 i8 j8 k8 l8".
pub(crate) fn ending(game: &Game, ending: Ending, row: &[Point]) -> String {
    let mut text = String::new();
    push_ending(&mut text, game, ending, row);
    text
}

fn push_ending(text: &mut String, game: &Game, ending: Ending, row: &[Point]) {
    push_outcome(text, ending.outcome);
    match (ending.reason, row.len()) {
        (Reason::Five, 6..) => text.push_str(&format!(" with {} in a row", number_word(row.len()))),
        (reason, _) => text.push_str(how(reason)),
    }
    if ending.move_number == 0 {
        text.push_str(" in the position given");
    } else {
        text.push_str(" at move ");
        push_number(text, ending.move_number);
    }
    if ending.reason == Reason::Forbidden {
        match ending.move_number.checked_sub(1).and_then(|index| game.moves().get(index)) {
            Some(&Move::Stone(point)) => {
                text.push_str(": ");
                push_point(text, point);
                text.push_str(match game.foul_at(ending.move_number) {
                    Some(crate::rules::Foul::Overline) => " is an ",
                    _ => " is a ",
                });
                text.push_str(game.foul_at(ending.move_number).map_or("foul", |foul| foul.as_str()));
            }
            _ => text.push_str(": Black has an overline"),
        }
    }
    for (index, &point) in row.iter().enumerate() {
        text.push_str(if index == 0 { ": " } else { " " });
        push_point(text, point);
    }
}

/// "White wins on time".
pub(crate) fn declared(outcome: Outcome, reason: Option<Reason>) -> String {
    let mut text = String::new();
    push_outcome(&mut text, outcome);
    text + reason.map_or("", how)
}

fn push_outcome(text: &mut String, outcome: Outcome) {
    text.push_str(match outcome {
        Outcome::Win(Color::Black) => "Black wins",
        Outcome::Win(Color::White) => "White wins",
        Outcome::Draw => "the game is drawn",
        Outcome::Unfinished => "the game is unfinished",
    });
}

const fn how(reason: Reason) -> &'static str {
    match reason {
        Reason::Five => " with five in a row",
        Reason::Forbidden => " by a forbidden move",
        Reason::FullBoard => " by a full board",
        Reason::Passes => " by two passes",
        Reason::MoveLimit => " by the move limit",
        Reason::Resignation => " by resignation",
        Reason::Time => " on time",
        Reason::Forfeit => " by forfeit",
        Reason::Agreement => " by agreement",
    }
}

fn number_word(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// Why a row of five or more did not win, if the game had one.
pub(crate) fn idle_row(game: &Game) -> Option<String> {
    let number = game.idle_row()?;
    let then = game.at(number);
    let (point, color) = (then.moves().last()?.point()?, then.turn().opponent());
    let rows = Direction::ALL.map(|direction| then.board().row(point, color, direction).collect::<Vec<_>>());
    let row = rows.iter().max_by_key(|row| row.len())?;
    let why = if row.len() == 5 {
        "does not count a five that is blocked at both ends"
    } else {
        "needs exactly five, not an overline"
    };
    let (color, length, rule) = (color.title(), number_word(row.len()), game.terms().rule);
    Some(format!("{color}'s {length} in a row at move {number}, {}, did not win: {rule} {why}", spaced(row)))
}

/// The evidence for a foul that was played.
pub(crate) fn explain_move(game: &Game, number: usize) -> Option<Explanation> {
    let point = game.moves().get(number.checked_sub(1)?)?.point()?;
    Some(Explanation::new(game.at(number).board(), point))
}

/// The result in a sentence, with the terms it was judged on and the players. It may hold text from the record.
pub(crate) fn verdict(verdict: &Verdict, record: &Record) -> String {
    let mut text = String::new();
    push_verdict(&mut text, verdict, record);
    text
}

/// The line that ends a replay, and that a diagram has for its caption.
pub(crate) fn last_word(verdict: &Verdict, record: &Record) -> String {
    format!("Verdict: {} - {}", verdict.result_word(), self::verdict(verdict, record))
}

pub(crate) fn push_verdict(text: &mut String, verdict: &Verdict, record: &Record) {
    let game = verdict.followed();
    if let Some(error) = verdict.first_error() {
        text.push_str(&error.message);
        if record.implied.no_game {
            return;
        }
    } else if let Some(ending) = verdict.board() {
        push_ending(text, game, ending, verdict.row());
    } else {
        let finished = verdict.declared().filter(|declared| declared.outcome != Outcome::Unfinished);
        if let Some(Declared { outcome, reason }) = finished {
            text.push_str(&declared(outcome, reason));
            text.push_str(", as declared,");
        } else {
            text.push_str(game.turn().title());
            text.push_str(" is to move");
        }
        text.push_str(" after ");
        push_number(text, verdict.moves());
        text.push_str(if verdict.moves() == 1 { " move" } else { " moves" });
    }
    if let Some(idle) = idle_row(game).filter(|_| verdict.is_valid()) {
        text.push_str("; ");
        text.push_str(&idle);
    }
    push_terms(text, verdict, record);
}

/// " (renju, 15x15, D4 Kagetsu; Aoi vs Bo)".
pub(crate) fn push_terms(text: &mut String, verdict: &Verdict, record: &Record) {
    let terms = verdict.terms();
    text.push_str(" (");
    text.push_str(terms.rule.as_str());
    text.push_str(if verdict.rule_source() == RuleSource::Assumed { " assumed, " } else { ", " });
    push_number(text, terms.size.lines().into());
    text.push('x');
    push_number(text, terms.size.lines().into());
    if let Some(opening) = verdict.opening() {
        for part in [", ", opening.id(), " ", opening.name()] {
            text.push_str(part);
        }
    }
    if let Some(rule) = verdict.opening_rule.filter(|rule| rule.has_choices()) {
        text.push_str(&format!("; {rule}: swaps and offers not checked"));
    }
    if let [black, white] = Color::BOTH.map(|color| record.player(color))
        && black.or(white).is_some()
    {
        for part in ["; ", black.unwrap_or("?"), " vs ", white.unwrap_or("?")] {
            text.push_str(part);
        }
    }
    text.push(')');
}
