//! Dates, results, rules and other facts about a game, as people and programs put them into words.

use std::borrow::Cow;

use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::opt;

use super::lex::{self, folded, narrow, number};
use super::token::{self, Kind, Token, tokens};
use super::vocabulary::{Meaning, RULE_FILLERS, RULES};
use crate::record::Header;
use crate::rules::word::Word;
use crate::rules::{Color, OpeningRule, Outcome, Reason, Rule, Size};

/// A date that starts with its year, as `2026-12-25`. Any other stays as it is, since its order is not known.
pub(in crate::format) fn date(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match (number, one_of("-./年"), number, one_of("-./月"), number, opt(one_of("日"))).parse(text) {
        Ok((rest, (year @ 1000..=9999, _, month @ 1..=12, _, day @ 1..=31, _))) => {
            format!("{year}-{month:02}-{day:02}{rest}").into()
        }
        _ => text.into(),
    }
}

/// What a name such as `Renju (RIF)` or `Soosyrv-8` stands for.
#[derive(Clone, Copy, Default)]
pub(in crate::format) struct NamedRule {
    pub rule: Option<Rule>,
    pub opening_rule: Option<OpeningRule>,
    /// Whether every word outside brackets was understood.
    pub is_exact: bool,
}

pub(in crate::format) fn rule_named(name: &str) -> NamedRule {
    if let Ok(rule) = Rule::from_word(name) {
        return NamedRule { rule: Some(rule), opening_rule: None, is_exact: true };
    }
    let name = folded(name);
    let (outside, _) = name.split_once(['(', '[']).unwrap_or((&name, ""));
    let bare = |text: &str| -> String { text.chars().filter(|c| c.is_alphanumeric()).collect() };
    if let Ok(rule) = Rule::from_word(outside.trim()) {
        return NamedRule {
            rule: Some(rule),
            opening_rule: rule_named_inside(&bare(&name)).1,
            is_exact: true,
        };
    }
    let (mut rule, mut opening_rule, mut unknown) = rule_named_inside(&bare(&name));
    // These two are short enough to be found inside other words.
    for (word, named) in [("rif", Rule::Renju), ("caro", Rule::Caro)] {
        if name.split(|c: char| !c.is_alphanumeric()).any(|part| part == word) {
            rule = rule.filter(|&rule| rule != Rule::Standard).or(Some(named));
            unknown = unknown.replacen(word, "", 1);
        }
    }
    if unknown.is_empty() && bare(&name).starts_with("rif") {
        opening_rule = opening_rule.or(Some(OpeningRule::Rif));
    }
    let is_exact = unknown.is_empty() || rule_named_inside(&bare(outside)).2.is_empty();
    NamedRule { rule, opening_rule, is_exact: is_exact && rule.is_some() }
}

/// The first rule and opening rule that the letters name, and the letters that name nothing.
fn rule_named_inside(letters: &str) -> (Option<Rule>, Option<OpeningRule>, String) {
    let (mut rule, mut opening_rule, mut unknown) = (None, None, letters.to_owned());
    for &(named, opening, words) in RULES {
        // A second rule stays unknown, but "standard renju" is renju.
        let agrees = rule.is_none() || [None, rule, Some(Rule::Standard)].contains(&named);
        for word in words.split(' ').filter(|_| agrees) {
            if unknown.contains(word) {
                (rule, opening_rule) = (rule.or(named), opening_rule.or(opening));
                unknown = unknown.replace(word, "");
            }
        }
    }
    (rule, opening_rule, RULE_FILLERS.split(' ').fold(unknown, |unknown, word| unknown.replace(word, "")))
}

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
    let is_exact = words
        .iter()
        .all(|word| !word.is_word() || word.meaning().or(players(word).map(Meaning::Color)).is_some());
    Some(SaidResult { outcome, reason: reason.filter(|reason| reason.fits(outcome)), is_exact })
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

fn order(word: &Token) -> Option<Color> {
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
        Some(said).filter(|_| !is_denied)
    })
}

/// The colour that a problem's title gives the move to: `白先`, `White to play`.
pub(in crate::format) fn side_to_move(text: &str) -> Option<Color> {
    let words: Vec<Token> = tokens(text).take(100).filter(Token::is_word).collect();
    (0..words.len()).find_map(|at| {
        let Kind::Color(color) = words[at].kind else { return None };
        let is_next = match words[at + 1..] {
            [next, ..] if order(&next) == Some(Color::Black) => true,
            [to, verb, ..] => {
                folded(to.text) == "to" && ["play", "move", "win"].contains(&&*folded(verb.text))
            }
            _ => false,
        };
        (is_next || words[at].text.ends_with('番')).then_some(color)
    })
}

/// Something that a line beside the moves says about the game.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) enum Fact<'a> {
    Size(Size),
    Rule(Rule),
    Result(SaidResult),
    Player(Color, &'a str),
    /// The number of moves.
    Count(usize),
}

/// The facts of a line such as `Board size: 15, Winner: Black`.
pub(in crate::format) fn facts<'a>(line: &'a str, players: Players) -> Vec<Fact<'a>> {
    let parts = line.split(|c| matches!(narrow(c), ',' | ';' | '|')).flat_map(|part| part.split(". "));
    let facts: Vec<Fact> = parts.take(20).filter_map(|part| labelled_fact(part, players)).collect();
    // A spreadsheet has the label and the value in two cells.
    let in_cells =
        || line.split_once([',', ';']).and_then(|(label, value)| fact(label, value.trim(), players));
    if facts.is_empty() {
        in_cells().filter(|fact| !matches!(fact, Fact::Player(..))).into_iter().collect()
    } else {
        facts
    }
}

/// The label is the run of known words that the text starts with.
fn labelled_fact<'a>(text: &'a str, players: Players) -> Option<Fact<'a>> {
    let is_label = |word: &Token| match word.meaning() {
        Some(Meaning::Header(_) | Meaning::Reason(Reason::Forbidden)) => true,
        Some(meaning) => LABEL_WORDS.contains(&meaning) && rule_named(word.text).rule.is_none(),
        None => !word.is_word() && !word.is_numeric() && !matches!(word.kind, Kind::Separator(':' | '=')),
    };
    let mut words = tokens(text).take(100);
    let (label, value) = match text.split_once([':', '：', '=']) {
        Some(parts) => parts,
        None => text.split_at(
            words.find(|word| !is_label(word)).map_or(text.len(), |word| lex::offset(text, word.text)),
        ),
    };
    fact(label, value.trim(), players)
}

const LABEL_WORDS: [Meaning; 8] = [
    Meaning::Board,
    Meaning::Count,
    Meaning::Move,
    Meaning::MoveNumber,
    Meaning::Index,
    Meaning::Game,
    Meaning::Player,
    Meaning::Filler,
];

/// What a value says under a label, if every word of the label is known.
pub(in crate::format) fn fact<'a>(label: &str, value: &'a str, players: Players) -> Option<Fact<'a>> {
    let meanings = |label: &str| -> Option<Vec<Meaning>> {
        tokens(label).filter(|word| word.is_word() || word.is_numeric()).map(|word| word.meaning()).collect()
    };
    // Chinese labels are spaced out to line up, as in `总 手 数`.
    let label = meanings(label).or_else(|| meanings(&label.replace(lex::is_space, "")))?;
    let has = |meaning: Meaning| label.contains(&meaning);
    let only_with = |others: &[Meaning]| label.iter().filter(|word| !others.contains(word)).count() == 1;
    match label.iter().find(|meaning| !LABEL_WORDS.contains(meaning)) {
        Some(_) if !only_with(&LABEL_WORDS) => None,
        Some(Meaning::Header(Header::Result)) => result_value(value, players).map(Fact::Result),
        Some(Meaning::Header(Header::Size)) => size(value).map(Fact::Size),
        Some(Meaning::Header(_)) => {
            Some(rule_named(value)).filter(|named| named.is_exact)?.rule.map(Fact::Rule)
        }
        Some(Meaning::Reason(Reason::Forbidden)) => match (tokens(value).next()?.meaning()?, &*folded(value))
        {
            (Meaning::Yes, _) | (_, "on") => Some(Fact::Rule(Rule::Renju)),
            _ => None,
        },
        Some(&Meaning::Color(color))
            if only_with(&[Meaning::Player, Meaning::Filler]) && !value.is_empty() =>
        {
            Some(Fact::Player(color, value))
        }
        Some(_) => None,
        None if has(Meaning::Count) || (has(Meaning::MoveNumber) && !value.is_empty()) => {
            let mut rest =
                tokens(value).filter(|word| !matches!(word.meaning(), Some(Meaning::Move | Meaning::Count)));
            match (rest.next()?.kind, rest.next()) {
                (Kind::Number(count), None) => count.try_into().ok().map(Fact::Count),
                _ => None,
            }
        }
        // `Board: 7` is a table's number, and `5 X` a move's number and its player.
        None => size(value).filter(|_| value.ends_with('路') || is_product(value)).map(Fact::Size),
    }
}

/// Whether a text has a sign for "times" between two numbers.
fn is_product(text: &str) -> bool {
    folded(text).trim_matches(|c: char| !c.is_ascii_digit()).contains(['x', '×', '*'])
}

/// `15`, `15x15`, `15 * 15` or `15路`.
pub(in crate::format) fn size(value: &str) -> Option<Size> {
    let value = folded(value.trim().trim_end_matches('路')).replace(['*', '×', ',', '[', ']', '(', ')'], " ");
    let mut sides = value
        .split(['x', ' '])
        .filter(|side| !side.is_empty())
        .map(|side| side.parse().ok().and_then(Size::new));
    let size = sides.next()??;
    matches!((sides.next().unwrap_or(Some(size)), sides.next()), (Some(other), None) if other == size)
        .then_some(size)
}
