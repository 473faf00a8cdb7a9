//! The properties that tell about the game as a whole.

use crate::format::text::phrase::{self, NO_PLAYERS, NamedRule, date};
use crate::record::{Header, Record, Span};
use crate::rules::{Color, Outcome, Reason, Rule};

/// The headers of free text that SGF has a property for.
pub(super) const TEXTS: [(&str, Header); 7] = [
    ("EV", Header::Event),
    ("PC", Header::Site),
    ("DT", Header::Date),
    ("RO", Header::Round),
    ("PB", Header::Black),
    ("PW", Header::White),
    ("TM", Header::TimeControl),
];

pub(super) fn result(value: &str) -> Option<(Outcome, Option<Reason>)> {
    let value = value.trim();
    let is_any = |text: &str, words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text.trim()));
    if is_any(value, &["0", "draw", "jigo", "=", "d", "1/2-1/2"]) {
        return Some((Outcome::Draw, None));
    }
    let (winner, how) = value.split_once('+').unwrap_or((value, ""));
    let winner = match winner {
        _ if is_any(winner, &["b", "black", "black wins"]) => Color::Black,
        _ if is_any(winner, &["w", "white", "white wins"]) => Color::White,
        _ => {
            return phrase::result(value, NO_PLAYERS)
                .filter(|_| !value.is_ascii())
                .map(|said| (said.outcome, said.reason));
        }
    };
    let reasons = [
        (["r", "resign"], Reason::Resignation),
        (["t", "time"], Reason::Time),
        (["f", "forfeit"], Reason::Forfeit),
    ];
    Some((
        Outcome::Win(winner),
        reasons.into_iter().find(|(words, _)| is_any(how, words)).map(|(_, reason)| reason),
    ))
}

/// A rule's name, or Gomocup's number for it.
pub(super) fn rule_named(value: &str) -> NamedRule {
    match value.trim().parse() {
        Ok(code) => NamedRule { rule: Rule::from_gomocup_code(code), ..NamedRule::default() },
        Err(_) => phrase::rule_named(value),
    }
}

/// Takes a property as a header, and says whether that left nothing of it to keep.
pub(super) fn take(name: &str, value: &str, span: Span, record: &mut Record) -> bool {
    match name {
        "RE" if !record.has(Header::Result) => result(value).is_some_and(|(outcome, reason)| {
            record.declare(outcome, reason.or(record.stated().reason), span);
            true
        }),
        "RU" if !record.has(Header::Rule) => {
            let NamedRule { rule, opening_rule, .. } = rule_named(value);
            let stated = record.stated_mut();
            (stated.rule, stated.opening_rule) = (rule, opening_rule.or(stated.opening_rule));
            record.place(Header::Rule, span);
            rule.is_some()
        }
        _ => TEXTS.iter().find(|&&(known, header)| known == name && !record.has(header)).is_some_and(
            |&(_, header)| {
                record.fill(header, &if header == Header::Date { date(value) } else { value.into() });
                true
            },
        ),
    }
}

/// Whether a second `RE` or `RU` says something else than the first.
pub(super) fn contradicts(name: &str, value: &str, record: &Record) -> bool {
    match name {
        "RE" => result(value).zip(record.stated().result).is_some_and(|((new, _), old)| new != old),
        _ => rule_named(value).rule.zip(record.stated().rule).is_some_and(|(new, old)| new != old),
    }
}

/// c-gomoku-cli's account of how a game ended.
pub(super) fn reason_in_words(text: &str) -> Option<Reason> {
    let reasons = [
        ("forbid", Reason::Forbidden),
        ("five", Reason::Five),
        ("time", Reason::Time),
        ("resign", Reason::Resignation),
        ("full", Reason::FullBoard),
        ("illegal", Reason::Forfeit),
        ("crash", Reason::Forfeit),
    ];
    reasons.into_iter().find(|(word, _)| text.contains(word)).map(|(_, reason)| reason)
}
