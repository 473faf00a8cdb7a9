//! The flags that might settle what was wrong with a reading. `format::recipes` tries them.

mod lines;
mod moves;

use lines::{ignores, splits, state_on_top, taken_back, taken_over};
use moves::{PATTERNS, patterns};

use super::json;
use crate::format::flags::Setting;
use crate::format::options::ReadOptions;
use crate::record::{Code, Diagnostic};

const SAMPLE_BYTES: usize = 64 << 10;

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
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let document = json::document(text);
    let is_json = document.starts_with(['{', '[']) && json::check_value(document).is_ok();
    if is_json {
        found.extend(json::pointers(document).iter().map(|pointer| Setting::new("select", pointer)));
    } else if let Some(problem) = problems.iter().find(|problem| may_start_a_game(problem)) {
        found.extend(splits(text, problem.line, move_lines).iter().map(|regex| Setting::new("split", regex)));
    }
    let mut suggestions = Vec::from_iter(found.into_iter().map(|setting| vec![setting]));
    if !is_json {
        let ignores = ignores(problems, move_lines);
        let replaced = if has(Code::MoveNumber) { taken_back(sample) } else { None };
        let not_played = [state_on_top(text, problems, move_lines), replaced].into_iter().flatten();
        let with_others = Vec::from_iter(not_played.map(|lines| [&[lines], &ignores[..]].concat()));
        suggestions
            .extend(Some(ignores).filter(|ignores| !ignores.is_empty()).into_iter().chain(with_others));
    }
    let is_undescribed = options.pattern.is_none() && options.format.is_none() && options.select.is_none();
    let may_be_other_moves = problems.iter().any(|problem| {
        problem.diagnostic.is_error() || problem.names("--pattern") || problem.names("--ignore")
    });
    if is_undescribed && !options.picks_lines() && may_be_other_moves {
        let own = if is_json { Vec::new() } else { patterns(sample) };
        // A stone that is taken over leaves its player with a pass, and both players with their colours.
        if let Some((first, others)) =
            has(Code::Occupied).then(|| taken_over(sample)).flatten().zip(own.first())
        {
            suggestions.push(vec![Setting::new("pattern", &format!("(?<pass>{first})|{others}"))]);
        }
        let patterns = own.iter().map(String::as_str).chain(PATTERNS.iter().copied());
        suggestions.extend(patterns.map(|regex| vec![Setting::new("pattern", regex)]));
    }
    suggestions
}

fn may_start_a_game(problem: &Problem) -> bool {
    matches!(problem.diagnostic.code, Code::AfterEnd | Code::Occupied | Code::WrongColor)
        || problem.names("--split")
}
