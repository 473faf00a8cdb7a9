//! The flags that might settle what was wrong with a reading. `format::recipes` tries them.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::de::IgnoredAny;

use super::candidates::candidates;
use super::damage::masked;
use super::form::{Form, Part};
use super::json;
use super::reading::Reading;
use super::template::{Found, Template};
use crate::format::flags::Setting;
use crate::format::options::ReadOptions;
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, pieces, wording_of};
use crate::format::text::token::tokens;
use crate::record::{Code, Diagnostic};

const MAX_IGNORED_WORDINGS: usize = 8;
const MAX_TEMPLATES: usize = 6;
const SAMPLE_BYTES: usize = 64 << 10;

/// Notations that no template finds.
const PATTERNS: &[&str] = &[
    r"(?<point>\b[A-Za-z]\d\d?\b|\(\s*\d\d?\s*,\s*\d\d?\s*\))",
    r"[(\[]\s*(?<x>\d+)\s*,\s*(?<y>\d+)\s*[)\]]",
    r"(?i)\bx\W+(?<x>\d+)\W+y\W+(?<y>\d+)",
    r"(?i)\brow\w*\W+(?<y>\d+)\W+col\w*\W+(?<x>\d+)",
    r"\b(?<color>[BW])(?<number>\d+)\W+(?<point>[A-Za-z]\d+)",
    r"\b(?<color>[BWXO])(?<point>[A-Za-z]\d+)",
    r"(?<color>(?i)black|white)\D*?(?<point>\b[A-Za-z]\d\d?\b|\(\d+,\s*\d+\))",
    r"^(?<color>-?\d+)\W+(?<x>\d\d?)\W+(?<y>\d\d?)$",
    r"\b(?<x>\d\d?),(?<y>\d\d?)\b",
    r"\b(?<x>\d\d?)\.(?<y>\d\d?)\b",
    r"\b(?<x>\d\d?), *(?<y>\d\d?)\W*$",
    r"\b(?<x>\d\d?)(?<y>\d\d)\b",
    r"\b(?<x>[a-z])(?<y>[a-z])\b",
    r"\b(?<x>[A-Z])(?<y>[A-Z])\b",
];

/// An error or a doubt, with the line that it is on.
pub(in crate::format) struct Problem<'a> {
    pub diagnostic: Diagnostic,
    pub line: &'a str,
}

impl Problem<'_> {
    /// Whether its help names a flag. Flags are the same in every language.
    fn names(&self, flag: &str) -> bool {
        self.diagnostic.help.as_ref().is_some_and(|help| help.contains(flag))
    }

    /// Whether it refuses to say where the moves lie.
    pub fn leaves_points_open(&self) -> bool {
        self.diagnostic.code == Code::Ambiguous && self.diagnostic.is_error()
    }

    /// Whether it may be about a line that is no part of the game.
    pub const fn may_be_about_other_line(&self) -> bool {
        matches!(self.diagnostic.code, Code::Syntax | Code::MaybeMove | Code::Header | Code::Title)
    }
}

/// Each suggestion is one or more flags to add. `move_lines` are the lines on which the reading found moves.
pub(in crate::format) fn suggestions(
    text: &str,
    options: &ReadOptions,
    problems: &[Problem],
    move_lines: &[&str],
) -> Vec<Vec<Setting>> {
    let mut found: Vec<Setting> = Vec::new();
    let each = |name: &'static str, values: &[&str]| {
        Vec::from_iter(values.iter().map(|&value| Setting::new(name, value)))
    };
    let has = |code: Code| problems.iter().any(|problem| problem.diagnostic.code == code);
    if problems.iter().any(|problem| problem.names("--size")) && !has(Code::OffBoard) {
        found.extend(each("size", &["15", "19", "9", "11", "13", "20", "10", "8", "6", "12", "7"]));
    }
    // The origin changes no verdict, so it is asked for last.
    if !problems.is_empty() && problems.iter().all(|problem| problem.names("--origin")) {
        found.extend(each("origin", &["0", "1"]));
    }
    if problems.iter().any(|problem| problem.names("--skip-i")) {
        found.extend([Setting::switch("skip-i"), Setting::new("from", "log")]);
    }
    if has(Code::OffBoard) {
        found.push(Setting::switch("skip-i"));
        found.extend(each("size", &["19", "20", "25", "26"]));
        found.extend(each("origin", &["0"]));
    }
    if problems.iter().any(|problem| problem.names("--swap-colors")) {
        found.push(Setting::switch("swap-colors"));
    }
    let document = json::document(text);
    let is_json = document.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(document).is_ok();
    if is_json {
        found.extend(json::pointers(document).iter().map(|pointer| Setting::new("select", pointer)));
    } else if let Some(problem) = problems.iter().find(|problem| may_start_a_game(problem)) {
        found.extend(splits(text, problem.line, move_lines).iter().map(|regex| Setting::new("split", regex)));
    }
    let mut suggestions = Vec::from_iter(found.into_iter().map(|setting| vec![setting]));
    if !is_json {
        let ignores = ignores(problems, move_lines);
        let state = state_on_top(text, problems, move_lines).map(|state| [&[state], &ignores[..]].concat());
        suggestions.extend(Some(ignores).filter(|ignores| !ignores.is_empty()).into_iter().chain(state));
    }
    let is_undescribed = options.pattern.is_none() && options.format.is_none() && options.select.is_none();
    let may_be_other_moves = problems.iter().any(|problem| {
        problem.diagnostic.is_error() || problem.names("--pattern") || problem.names("--ignore")
    });
    if is_undescribed && !options.picks_lines() && may_be_other_moves {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let own = if is_json { Vec::new() } else { patterns(sample) };
        let patterns = own.iter().map(String::as_str).chain(PATTERNS.iter().copied());
        suggestions.extend(patterns.map(|regex| vec![Setting::new("pattern", regex)]));
    }
    suggestions
}

fn may_start_a_game(problem: &Problem) -> bool {
    matches!(problem.diagnostic.code, Code::AfterEnd | Code::Occupied | Code::WrongColor)
        || problem.names("--split")
}

/// Expressions for what may begin the game that a line is in: a line above it, each line, or a new value in a column.
fn splits(text: &str, line: &str, move_lines: &[&str]) -> Vec<String> {
    const LINES_ABOVE: usize = 12;
    let above = text[..lex::offset(text, line)].lines().rev().map(str::trim).take(LINES_ABOVE);
    let is_move = |line: &str| move_lines.iter().any(|other| std::ptr::eq(other.trim(), line));
    let heading = |line: &str| {
        if line.is_empty() {
            Some("^$".into())
        } else {
            Some(own_phrases(line, move_lines).next().map_or_else(|| whole_line(line), regex::escape))
        }
    };
    let mut splits = Vec::from_iter(above.take_while(|line| !is_move(line)).filter_map(heading));
    splits.push("^".into());
    if let Some(sign) = line.chars().find(|c| ",;\t|".contains(*c)) {
        let sign = regex::escape(&sign.to_string()).replace('\t', r"\t");
        let cell = format!("[^{sign}]*");
        let columns = 0..line.split([',', ';', '\t', '|']).count().min(8);
        splits.extend(
            columns.map(|before| format!("^{}(?<game>{cell})", format!("{cell}{sign}").repeat(before))),
        );
    } else {
        splits.push(r"^(?<game>\S+)".into());
    }
    splits.dedup();
    splits
}

/// An `--ignore` for each kind of line that was in doubt. A damaged move is to be corrected, and gets none.
fn ignores(problems: &[Problem], move_lines: &[&str]) -> Vec<Setting> {
    /// Damage comes one line at a time.
    const LINES_OF_A_KIND: usize = 3;
    let is_move_line = |line: &str| move_lines.iter().any(|other| std::ptr::eq(*other, line));
    let others =
        problems.iter().filter(|problem| problem.may_be_about_other_line() && !is_move_line(problem.line));
    let lines_with = |words: &str| others.clone().filter(|problem| problem.line.contains(words)).count();
    let wordings = Vec::from_iter(others.clone().map(|problem| wording_of(problem.line)));
    let lines_like = |line: &str| {
        let wording = wording_of(line);
        wordings.iter().filter(|&&other| other == wording).count()
    };
    // Damage adds one number to a line at most, unless it joins two lines.
    let is_state = |line: &str| {
        let numbers = |line| pieces(line).filter(|piece| piece.kind == Kind::Number).count();
        let usual = numbers(move_lines[0]);
        line.as_ptr() < move_lines[0].as_ptr() && (usual + 2..2 * usual).contains(&numbers(line))
    };
    let mut expressions: Vec<String> = Vec::new();
    let mut phrases: Vec<&str> = Vec::new();
    for problem in others.clone() {
        let line = problem.line.trim();
        if phrases.iter().any(|phrase| line.contains(phrase))
            || expressions.len() == 10 * MAX_IGNORED_WORDINGS
        {
            continue;
        }
        let phrase = own_phrases(line, move_lines).min_by_key(|phrase| Reverse(lines_with(phrase)));
        let is_foreign = |word: &&str| !move_lines.iter().take(4).any(|line| line.contains(word));
        let words = tokens(line).filter(|word| word.is_word() && word.letter().is_none());
        let is_common = phrase.map_or_else(|| lines_like(line), lines_with) >= LINES_OF_A_KIND;
        let is_damaged_move = problem.diagnostic.is_error()
            && problem.diagnostic.code == Code::Syntax
            && move_lines.len() > 1
            && words.map(|word| word.text).filter(is_foreign).count() <= 1
            && !is_common
            && !is_state(line);
        let expression = match phrase {
            Some(phrase) => regex::escape(phrase),
            None if is_common => with_any_numbers(&whole_line(line)),
            None => whole_line(line),
        };
        if !is_damaged_move && !expressions.contains(&expression) {
            phrases.extend(phrase);
            expressions.push(expression);
        }
    }
    // Many kinds of line make one long flag, and not many short ones.
    let per_flag = expressions.len().div_ceil(MAX_IGNORED_WORDINGS).max(1);
    expressions.chunks(per_flag).map(|some| Setting::new("ignore", &some.join("|"))).collect()
}

/// An `--ignore` for the first move, if it may be a saved game's score or mode: other text comes before the next.
fn state_on_top(text: &str, problems: &[Problem], move_lines: &[&str]) -> Option<Setting> {
    let [first, second, ..] = move_lines else { return None };
    let between = lex::offset(text, first) + 1..lex::offset(text, second);
    let is_set_apart = |problem: &Problem| {
        let has_words = tokens(problem.line).filter(|word| word.is_word()).nth(1).is_some();
        has_words && between.contains(&lex::offset(text, problem.line))
    };
    let is_bare = !first.contains(char::is_alphabetic);
    (is_bare && problems.iter().any(is_set_apart)).then(|| Setting::new("ignore", &whole_line(first.trim())))
}

/// The first few phrases of a line that no move's line has.
fn own_phrases<'a>(line: &'a str, move_lines: &[&str]) -> impl Iterator<Item = &'a str> {
    let phrases = pieces(line).filter(|piece| piece.kind == Kind::Words && piece.text.len() > 3);
    let phrases = phrases.map(|piece| piece.text).take(20);
    phrases.filter(|phrase| !move_lines.iter().any(|line| line.contains(phrase)))
}

fn whole_line(line: &str) -> String {
    let start = &line[..line.floor_char_boundary(60)];
    format!("^{}{}", regex::escape(start), if start.len() == line.len() { "$" } else { "" })
}

/// An expression that matches any digits wherever the given one has some.
fn with_any_numbers(expression: &str) -> String {
    String::from_iter(masked(expression)).replace('0', r"\d+")
}

/// An expression for each reading of each template that the text may have.
fn patterns(text: &str) -> Vec<String> {
    let mut patterns = Vec::new();
    let templates = candidates(lex::filled_lines(text)).into_iter().map(|found| found.template);
    for template in templates.filter(|template| template.forms.len() == 1).take(MAX_TEMPLATES) {
        let form = &template.forms[0];
        let Some(example) = first_move(&template, text) else { continue };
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
    let mut seen = FxHashSet::default();
    patterns.retain(|pattern| seen.insert(pattern.clone()));
    patterns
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
