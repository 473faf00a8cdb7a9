//! Expressions for `--pattern`.

use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashSet;

use crate::format::infer::candidates::candidates;
use crate::format::infer::form::{Form, Part};
use crate::format::infer::players::{HUMAN_OR_PROGRAM, color_named};
use crate::format::infer::reading::Reading;
use crate::format::infer::template::{Found, Template};
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, pieces};
use crate::format::text::token::tokens;

const MAX_TEMPLATES: usize = 6;

/// Notations that no template finds.
pub(super) const PATTERNS: &[&str] = &[
    r"(?<point>\b[A-Za-z]\d\d?\b|\(\s*\d\d?\s*,\s*\d\d?\s*\))",
    r"[(\[]\s*(?<x>\d+)\s*,\s*(?<y>\d+)\s*[)\]]",
    r"(?i)\bx\W+(?<x>\d+)\W+y\W+(?<y>\d+)",
    r"(?i)\brow\w*\W+(?<y>\d+)\W+col\w*\W+(?<x>\d+)",
    r"\b(?<color>[BW])(?<number>\d+)\W+(?<point>[A-Za-z]\d+)",
    r"\b(?<color>[BWXO])(?<point>[A-Za-z]\d+)",
    r"(?<color>(?i)black|white)\D*?(?<point>\b[A-Za-z]\d\d?\b|\(\d+,\s*\d+\))",
    r"^(?<color>-?\d+)\W+(?<x>\d\d?)\W+(?<y>\d\d?)$",
    r"\b(?<x>\d\d?),(?<y>\d\d?)\b",
    r"(?:^\d+[,;])?\b(?<x>\d\d?)[,;](?<y>\d\d?)\b",
    r"\b(?<x>\d\d?)\.(?<y>\d\d?)\b",
    r"\b(?<x>\d\d?), *(?<y>\d\d?)\W*$",
    r"\b(?<x>\d\d?)(?<y>\d\d)\b",
    r"\b(?<x>[a-z])(?<y>[a-z])\b",
    r"\b(?<x>[A-Z])(?<y>[A-Z])\b",
];

/// An expression for each reading of each template that the text may have.
pub(super) fn patterns(text: &str) -> Vec<String> {
    let mut patterns = Vec::new();
    let candidates = candidates(lex::filled_lines(text));
    let forms = Vec::from_iter(candidates.iter().flat_map(|found| &found.template.forms));
    let is_whole_game =
        |template: &&Template| matches!(&template.forms[..], [form] if !has_only_one_side(form, &forms));
    for template in candidates.iter().map(|found| &found.template).filter(is_whole_game).take(MAX_TEMPLATES) {
        let form = &template.forms[0];
        let Some(example) = first_move(template, text) else { continue };
        let readings =
            [form.layout.reading].into_iter().chain(form.layout.rivals.iter().map(|rival| rival.reading));
        for reading in readings {
            let whole = pattern(form, reading, example, parts_of_move(form));
            let is_anchored = parts_of_move(form).start == 0 && template.list_lead.is_none();
            patterns.push(if is_anchored { format!(r"^\W*{whole}") } else { whole });
        }
        // Some lines may have the same point among other words.
        if !template.has_cells() {
            patterns.push(pattern(form, form.layout.reading, example, parts_of_point(form)));
        }
    }
    patterns.extend(by_place(text));
    let mut seen = FxHashSet::default();
    patterns.retain(|pattern| seen.insert(pattern.clone()));
    patterns
}

/// Whether a form has the moves of one side, and another form those of the other.
fn has_only_one_side(form: &Form, all: &[&Form]) -> bool {
    let side = |form: &Form| {
        let side = tokens(&form.name).map(|word| word.text).find(|word| is_a_side(word))?;
        form.layout.player.is_none().then(|| side.to_lowercase())
    };
    side(form).is_some_and(|own| all.iter().filter_map(|other| side(other)).any(|other| other != own))
}

fn is_a_side(word: &str) -> bool {
    color_named(word).is_some() || HUMAN_OR_PROGRAM.iter().any(|side| side.eq_ignore_ascii_case(word))
}

/// An expression for each two neighbours among a line's numbers, where many lines have as many numbers.
fn by_place(text: &str) -> Vec<String> {
    const COUNTS: RangeInclusive<usize> = 3..=10;
    let count =
        |line: &str| line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let counts = Vec::from_iter(text.lines().map(count));
    let lines_with = |&count: &usize| counts.iter().filter(|&&other| other == count).count();
    let Some(count) = COUNTS.max_by_key(lines_with).filter(|count| lines_with(count) > 2) else {
        return Vec::new();
    };
    let pattern = |before: usize| {
        let after = count - before - 2;
        format!(r"^\D*(?:\d+\D+){{{before}}}(?<x>\d+)\D+(?<y>\d+)(?:\D+\d+){{{after}}}\D*$")
    };
    (0..count - 1).map(pattern).collect()
}

fn first_move<'a>(template: &'a Template, text: &'a str) -> Option<&'a str> {
    let mut found = Found::default();
    lex::filled_lines(text).find_map(|line| template.read_line(line, &mut found))?;
    Some(found.moves.first()?.text)
}

/// What stands before the last constant words of the prefix is not needed to find a move.
fn parts_of_move(form: &Form) -> Range<usize> {
    let words = form.prefix().enumerate().filter(|(_, part)| part.kind == Kind::Words);
    words.last().map_or(0, |(at, _)| at)..form.parts.len()
}

/// The point, with its brackets or the words before it.
fn parts_of_point(form: &Form) -> Range<usize> {
    let [one, other] = form.layout.reading.slots();
    let place = |wanted| form.parts_with_slots().position(|(_, slot)| slot == Some(wanted)).unwrap_or(0);
    let end = place(one.max(other)) + 1;
    let is_closed = matches!(form.parts.get(end), Some(Part { kind: Kind::Sign(')' | ']' | '>'), .. }));
    place(one.min(other)).saturating_sub(1)..end + usize::from(is_closed)
}

fn pattern(form: &Form, reading: Reading, example: &str, parts: Range<usize>) -> String {
    let group = |slot: usize| match reading {
        Reading::Two(x, _) if slot == x => Some("x"),
        Reading::Two(_, y) if slot == y => Some("y"),
        Reading::Cell(cell) if slot == cell => Some("cell"),
        _ if form.layout.counter == Some(slot) => Some("number"),
        _ if form.layout.player == Some(slot) => Some("color"),
        _ => None,
    };
    let mut pattern = String::new();
    let mut last_end = None;
    for ((part, slot), piece) in
        form.parts_with_slots().zip(pieces(example)).take(parts.end).skip(parts.start)
    {
        let start = lex::offset(example, piece.text);
        if last_end.replace(start + piece.text.len()).is_some_and(|end| end < start) {
            pattern += r"\s+";
        } else if piece.kind == Kind::Number && pattern.ends_with(['(', ',', '[']) {
            pattern += r"\s*";
        }
        let matcher = match part.kind {
            Kind::Number if slot.and_then(group).is_some() => r"-?\d+".into(),
            Kind::Number => r"-?[\d.]+".into(),
            Kind::Letter => "[A-Za-z]".into(),
            Kind::Time => r"[\d:.,/-]+".into(),
            Kind::Words if part.words.is_empty() => r"\pL[\pL ]*".into(),
            Kind::Words => Vec::from_iter(part.words.iter().map(|words| regex::escape(words))).join("|"),
            Kind::Sign(_) => regex::escape(piece.text),
        };
        pattern += &match slot.and_then(group) {
            Some(name) => format!("(?<{name}>{matcher})"),
            None if part.words.len() > 1 => format!("(?:{matcher})"),
            None => matcher,
        };
    }
    pattern
}
