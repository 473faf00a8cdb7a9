//! How a game ended, in a sentence or as a header's value.

use nom::Parser;

use crate::format::text::lex::{self, folded};
use crate::format::text::token::{self, Kind, Token, tokens};
use crate::format::text::vocabulary::Meaning;
use crate::record::Header;
use crate::rules::{Color, Outcome, Reason};

/// How a game ended, by someone's words.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct SaidResult {
    pub outcome: Outcome,
    pub reason: Option<Reason>,
    /// Whether every word was understood.
    pub is_exact: bool,
}

/// Gives the colour of a player that a log calls by a name, a sign or a number.
pub(in crate::format) type Players<'a> = &'a dyn Fn(&Token) -> Option<Color>;

pub(in crate::format) const NO_PLAYERS: Players = &|_| None;

/// A sentence such as `Black wins`, `白超时负` or `1-0`.
pub(in crate::format) fn result(text: &str, players: Players) -> Option<SaidResult> {
    if let Some(score) = lex::whole(token::score, text.trim()) {
        let outcome = match folded(score).replace(' ', "").as_str() {
            "1-0" => Outcome::Win(Color::Black),
            "0-1" => Outcome::Win(Color::White),
            _ => Outcome::Draw,
        };
        return Some(SaidResult { outcome, reason: None, is_exact: true });
    }
    let words: Vec<Token> = tokens(text).take(100).collect();
    let has = |meaning: Meaning| words.iter().any(|word| word.meaning() == Some(meaning));
    let mut reason = words.iter().enumerate().find_map(|(at, word)| match word.meaning()? {
        Meaning::Reason(reason) => Some(reason),
        Meaning::Resigns => Some(Reason::Resignation),
        Meaning::FoulClaimed => Some(Reason::Forbidden),
        Meaning::Measure if at > 0 && words[at - 1].text == "on" && word.text == "time" => Some(Reason::Time),
        _ => None,
    });
    let is_verb =
        |word: &Token| matches!(word.meaning(), Some(Meaning::Wins | Meaning::Loses | Meaning::Resigns));
    let mut winners = (0..words.len()).filter(|&at| is_verb(&words[at])).filter_map(|at| {
        let side = subject(&words, at, players)?;
        Some(if words[at].meaning() == Some(Meaning::Wins) { side } else { side.opponent() })
    });
    let outcome = match winners.next() {
        _ if has(Meaning::FoulClaimed) || (has(Meaning::Loses) && reason == Some(Reason::Forbidden)) => {
            reason = Some(Reason::Forbidden);
            Outcome::Win(Color::White)
        }
        None if has(Meaning::Draw) => Outcome::Draw,
        None if has(Meaning::Unfinished) => Outcome::Unfinished,
        // Wins for both sides, or wins and draws, are the score of a match.
        Some(winner) if winners.all(|other| other == winner) && !has(Meaning::No) && !has(Meaning::Draw) => {
            Outcome::Win(winner)
        }
        _ => return None,
    };
    let is_exact = (0..words.len()).all(|at| belongs_in_result(&words, at, players));
    Some(SaidResult { outcome, reason: reason.filter(|reason| reason.fits(outcome)), is_exact })
}

/// Whether a token is one that a result may have. `cannot`, `rate`, `False` and a tally's number are not.
fn belongs_in_result(words: &[Token], at: usize, players: Players) -> bool {
    let word = &words[at];
    let neighbour = |at: Option<usize>| words.get(at?)?.meaning();
    match (word.kind, word.meaning()) {
        (Kind::Mark, _) => !word.text.ends_with(['?', '？']),
        (_, Some(Meaning::Measure)) => at > 0 && words[at - 1].text == "on",
        (
            _,
            Some(
                Meaning::No | Meaning::Yes | Meaning::Board | Meaning::Next | Meaning::First | Meaning::Point,
            ),
        ) => false,
        (_, Some(Meaning::Header(header))) => header == Header::Result,
        (_, Some(_)) => true,
        // `in 9 moves`, `Game 2`.
        (Kind::Number(_), _) if matches!(neighbour(Some(at + 1)), Some(Meaning::Count | Meaning::Move)) => {
            true
        }
        (Kind::Number(_), _)
            if matches!(neighbour(at.checked_sub(1)), Some(Meaning::Game | Meaning::Move)) =>
        {
            true
        }
        (Kind::Decimal(..), _) => false,
        // A number after the verb is a tally.
        (Kind::Number(_), _)
            if words[..at]
                .iter()
                .any(|word| matches!(word.meaning(), Some(Meaning::Wins | Meaning::Draw))) =>
        {
            false
        }
        _ if word.is_word() || word.is_numeric() => players(word).is_some(),
        _ => true,
    }
}

/// The side named last before a verb, or else first after it.
fn subject(words: &[Token], verb: usize, players: Players) -> Option<Color> {
    let nearest = |side: &dyn Fn(&Token) -> Option<Color>| words[..verb].iter().rev().find_map(side);
    let color = |word: &Token| if let Kind::Color(color) = word.kind { Some(color) } else { None };
    // "First" and "second" name the sides only where no colour does: "白先胜" is White to play and win.
    nearest(&color)
        .or_else(|| nearest(&order))
        .or_else(|| nearest(players))
        .or_else(|| words[verb..].iter().find_map(color))
}

pub(super) fn order(word: &Token) -> Option<Color> {
    if let Some(Meaning::Order(color)) = word.meaning() { Some(color) } else { None }
}

/// The value of a header such as `Result` or `Winner`: a sentence, or just the winner.
pub(in crate::format) fn result_value(value: &str, players: Players) -> Option<SaidResult> {
    result(value, players).or_else(|| {
        let words: Vec<Token> =
            tokens(value).take(20).filter(|word| word.is_word() || word.is_numeric()).collect();
        let color = |word: &Token| lex::whole(token::color_name.or(token::color_letter), word.text);
        let mut sides = words.iter().filter_map(|word| players(word).or(color(word)).or(order(word)));
        let winner = sides.next().filter(|&winner| sides.all(|other| other == winner))?;
        let is_denied = words.iter().any(|word| word.meaning() == Some(Meaning::No));
        let said = SaidResult { outcome: Outcome::Win(winner), reason: None, is_exact: words.len() == 1 };
        (!is_denied).then_some(said)
    })
}
