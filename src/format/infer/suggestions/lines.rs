//! Expressions for `--split` and `--ignore`.

use std::cmp::Reverse;

use super::Problem;
use crate::format::flags::Setting;
use crate::format::infer::candidates::candidates;
use crate::format::infer::damage::masked;
use crate::format::infer::moves::LoggedMove;
use crate::format::infer::placing::is_center;
use crate::format::infer::template::{Found, Template};
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, pieces, wording_of};
use crate::format::text::token::tokens;
use crate::format::text::written_point::WrittenPoint;
use crate::record::Code;
use crate::rules::Size;

const MAX_IGNORED_WORDINGS: usize = 8;

/// Expressions for what may begin the game that a line is in: a line above it, each line, or a new value in a column.
pub(super) fn splits(text: &str, line: &str, move_lines: &[&str]) -> Vec<String> {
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
pub(super) fn ignores(problems: &[Problem], move_lines: &[&str]) -> Vec<Setting> {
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

/// An `--ignore` for the first move, if it may be a saved game's score or mode.
///
/// It is then bare numbers. Words come before the next move, or the next move is on the centre.
pub(super) fn state_on_top(text: &str, problems: &[Problem], move_lines: &[&str]) -> Option<Setting> {
    let [first, second, ..] = move_lines else { return None };
    let between = lex::offset(text, first) + 1..lex::offset(text, second);
    let is_set_apart = |problem: &Problem| {
        let has_words = tokens(problem.line).filter(|word| word.is_word()).nth(1).is_some();
        has_words && between.contains(&lex::offset(text, problem.line))
    };
    let is_bare = !first.contains(char::is_alphabetic);
    let center_follows =
        WrittenPoint::of_cell(second.trim()).is_some_and(|cell| is_center(cell, Size::STANDARD));
    let is_state = is_bare && (center_follows || problems.iter().any(is_set_apart));
    is_state.then(|| Setting::new("ignore", &whole_line(first.trim())))
}

/// An `--ignore` for the moves that were taken back, where the numbers step back.
pub(super) fn taken_back(text: &str) -> Option<Setting> {
    let mut standing: Vec<(&str, LoggedMove)> = Vec::new();
    let mut replaced = Vec::new();
    let template = best_template(text)?;
    for (line, next) in lone_moves(&template, text) {
        let is_same_turn =
            |(_, played): &(_, LoggedMove)| (played.number, played.player) == (next.number, next.player);
        match next.number {
            Some(2..) if let Some(kept) = standing.iter().rposition(is_same_turn) => {
                replaced.extend(standing.drain(kept..).map(|(line, _)| whole_line(line)));
            }
            // The next game begins.
            Some(..2) if standing.len() > 1 => standing.clear(),
            _ => {}
        }
        standing.push((line, next));
    }
    (!replaced.is_empty()).then(|| Setting::new("ignore", &replaced.join("|")))
}

/// An expression for the first move, if the second player plays its point again and so takes the stone over.
pub(super) fn taken_over(text: &str) -> Option<String> {
    let template = best_template(text)?;
    let mut moves = lone_moves(&template, text);
    let ((line, first), (_, second)) = moves.next().zip(moves.next())?;
    (first.point == second.point && first.player != second.player).then(|| whole_line(line))
}

fn best_template(text: &str) -> Option<Template> {
    Some(candidates(lex::filled_lines(text)).into_iter().next()?.template)
}

/// Each line that has just one move, with that move.
fn lone_moves<'a>(template: &'a Template, text: &'a str) -> impl Iterator<Item = (&'a str, LoggedMove<'a>)> {
    lex::filled_lines(text).filter_map(|line| {
        let mut found = Found::default();
        template.read_line(line, &mut found);
        if let [played] = found.moves[..] { Some((line, played)) } else { None }
    })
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
