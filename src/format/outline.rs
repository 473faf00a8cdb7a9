//! The first lines of a file, classified once as a native record would have them.
//!
//! Comments are no evidence of another format, and neither are headers' values where there are native moves.

use std::collections::HashSet;

use super::codec::{Grammar, Sample};
use super::codecs::lines;
use super::codecs::native::{self, Line};
use super::infer::{Log, is_column_labels_without_i};
use super::text::line;
use crate::record::Header;

const MAX_LINES: usize = 500;

pub(super) struct Outline<'a> {
    sample: &'a Sample<'a>,
    lines: Vec<Line<'a>>,
    /// The lines that are native moves, or were until a typo, and the points on them.
    native_lines: usize,
    native_points: usize,
}

const fn is_native_moves(line: &Line) -> bool {
    matches!(line, Line::Moves { points: 1.., is_whole: true, .. } | Line::Moves { points: 2.., .. })
}

impl<'a> Outline<'a> {
    pub fn of(sample: &'a Sample<'a>) -> Self {
        // A run of comments counts as one line, so that it cannot hide the moves below it.
        let mut is_in_comments = false;
        let is_counted = |line: &Line| {
            let is_comment = matches!(line, Line::Comment);
            !(std::mem::replace(&mut is_in_comments, is_comment) && is_comment)
        };
        let lines =
            Vec::from_iter(native::outline(sample.complete_lines()).filter(is_counted).take(MAX_LINES));
        let points = |line: &Line| if let Line::Moves { points, .. } = line { *points } else { 0 };
        let native = lines.iter().filter(|line| is_native_moves(line));
        Self { sample, native_lines: native.clone().count(), native_points: native.map(points).sum(), lines }
    }

    const fn has_native_moves(&self) -> bool {
        self.native_points > 0
    }

    /// Moves, setup stones or a result: any one makes a native game.
    pub fn has_native_game(&self) -> bool {
        self.has_native_moves() || self.has_setup() || self.has_header(Header::Result)
    }

    fn has_setup(&self) -> bool {
        self.has_header(Header::SetupBlack) || self.has_header(Header::SetupWhite)
    }

    fn has_header(&self, wanted: Header) -> bool {
        self.lines.iter().any(|line| matches!(line, Line::Header(_, Some(header)) if *header == wanted))
    }

    /// A line's text, if it may be another format's data.
    fn evidence(&self, line: &Line<'a>) -> Option<&'a str> {
        match *line {
            Line::Moves { text, .. } | Line::Words(text) | Line::Divider(text) => Some(text),
            // Only a native record has this escape, whose digits are no data.
            Line::Header(text, _) if !self.has_native_moves() && !text.contains(r"\u{") => Some(text),
            Line::Remark(text) if !self.has_native_moves() && line::remark(text).is_none() => Some(text),
            Line::Header(..) | Line::Remark(_) | Line::Comment => None,
        }
    }

    fn data(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.lines.iter().filter_map(|line| self.evidence(line))
    }

    fn lines_above_moves(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().take_while(|line| !is_native_moves(line))
    }

    /// The lines that may be a table's header row.
    pub fn above_moves(&self) -> impl Iterator<Item = &'a str> {
        let text =
            |line: &Line<'a>| if let Line::Remark(text) = line { Some(*text) } else { self.evidence(line) };
        self.lines_above_moves().filter_map(text)
    }

    /// The lines of words above the moves.
    pub fn titles(&self) -> impl Iterator<Item = &'a str> {
        self.lines_above_moves()
            .filter_map(|line| if let Line::Words(text) = line { Some(*text) } else { None })
    }

    /// Whether the first native moves could be a row of a table with so many columns.
    pub fn allows_table(&self, columns: usize) -> bool {
        match self.lines.iter().find(|line| is_native_moves(line)) {
            Some(&Line::Moves { points, is_numbered, .. }) => {
                points <= columns && !(is_numbered && columns == 1)
            }
            _ => !self.is_in_braces(),
        }
    }

    pub fn possible_grid_rows(&self) -> impl Iterator<Item = &'a str> {
        // A row may start with `#`, where that is a stone.
        let text = |line: &Line<'a>| match *line {
            Line::Remark(text) if !self.has_native_moves() && !self.has_setup() => Some(text),
            Line::Divider(_) if self.has_native_moves() => None,
            _ if is_native_moves(line) => None,
            _ => self.evidence(line),
        };
        // With no native game, braces may be an array's.
        let in_braces = self.is_in_braces().then(|| self.sample.lines().take(MAX_LINES));
        in_braces.into_iter().flatten().chain(self.lines.iter().filter_map(text))
    }

    /// Where there is no native game, a log's braces and `#` are its own, and its blank lines may separate games.
    pub fn possible_log_lines(&self) -> impl Iterator<Item = &'a str> + Clone {
        let is_all_log =
            !self.has_native_game() || !self.lines.iter().any(|line| matches!(line, Line::Comment));
        let all = is_all_log.then(|| self.sample.complete_lines().lines().map(line::trim));
        all.into_iter().flatten().chain((!is_all_log).then(|| self.data()).into_iter().flatten())
    }

    pub fn is_in_braces(&self) -> bool {
        self.sample.text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{')
            && !self.has_native_game()
    }

    /// Whether most lines are a whole game, and none is a header, a comment or a separator.
    pub fn is_game_a_line(&self) -> bool {
        let is_native_only = |line: &Line| match line {
            Line::Divider(text) => line::is_dashes(text),
            other => {
                matches!(other, Line::Header(..) | Line::Comment | Line::Moves { has_comment: true, .. })
            }
        };
        let is_one_of_several = self.data().nth(1).is_some();
        let games = self.data().filter(|line| lines::is_game(line, is_one_of_several)).count();
        2 * games > self.data().count() && !self.lines.iter().any(is_native_only)
    }

    /// Whether it has no native moves, or there is cause to doubt them.
    pub fn may_be_log(&self) -> bool {
        if self.has_native_moves() {
            self.is_outnumbered()
                || self.has_words_among_moves()
                || self.has_labels()
                || self.has_picked_line()
                || self.skips_i()
        } else {
            !self.has_setup()
                && (!self.has_native_game() || self.data().any(|line| line.contains(char::is_numeric)))
        }
    }

    /// Whether a log's reading of the file is to be taken over the native one.
    pub fn prefers(&self, log: &Log) -> bool {
        if !self.has_native_moves() {
            // A line with a move or two beside something else is a native record with a typo.
            let starts_with_move = matches!(self.lines[..], [.., Line::Moves { points: 1, .. }]);
            if log.moves < 3 && log.move_lines == 1 && (starts_with_move || log.is_lettered()) {
                return false;
            }
            // Numbers in the headers of a game with no moves are not its moves.
            return !self.has_native_game()
                || !self.is_only_headers()
                || (log.move_lines > 1 && !log.has_cells() && self.repeats_a_header());
        }
        // The log has seen more lines of a long file.
        let has_as_many =
            |moves: usize| log.moves == moves || (self.lines.len() == MAX_LINES && log.moves > moves);
        self.skips_i()
            || self.has_picked_line()
            || (self.is_outnumbered() && log.moves > self.native_points)
            || (self.has_words_among_moves() && log.has_companions() && has_as_many(self.native_points))
            || (self.has_labels() && has_as_many(self.native_lines))
    }

    /// Whether every line is one that a native record with no moves may have.
    fn is_only_headers(&self) -> bool {
        self.lines.iter().all(|line| match line {
            Line::Header(..) | Line::Comment | Line::Remark(_) => true,
            Line::Divider(text) => line::is_dashes(text),
            Line::Moves { .. } | Line::Words(_) => false,
        })
    }

    /// Whether a header's name comes twice in a game, digits aside, as a log's `Move 1:` and `Move 2:` do.
    fn repeats_a_header(&self) -> bool {
        let name = |line: &Line| match line {
            Line::Header(text, _) => {
                text.split([':', '：']).next().map(|name| name.replace(char::is_numeric, ""))
            }
            _ => None,
        };
        self.lines.split(|line| matches!(line, Line::Divider(_))).any(|game| {
            let mut seen = HashSet::new();
            !game.iter().filter_map(name).all(|name| seen.insert(name))
        })
    }

    /// Whether most lines with digits are no native moves.
    fn is_outnumbered(&self) -> bool {
        let is_other = |line: &&Line| {
            !is_native_moves(line)
                && matches!(line, Line::Moves { text, .. } | Line::Words(text) if text.contains(char::is_numeric))
        };
        self.lines.iter().filter(is_other).count() > self.native_lines
    }

    /// Whether a line of words follows most moves of a player, as a program's prompt does.
    fn has_words_among_moves(&self) -> bool {
        let is_words_then_move =
            |pair: &&[Line]| matches!(pair[0], Line::Words(_)) && is_native_moves(&pair[1]);
        let gaps = self.lines.windows(2).filter(is_words_then_move).count();
        gaps > 2 && 3 * gaps >= self.native_lines
    }

    /// Whether the lines are as `P1 H8` and `x7 y7` are, where a label looks like a point.
    fn has_labels(&self) -> bool {
        let native = self.lines.iter().filter(|line| is_native_moves(line));
        let labelled =
            native.clone().filter(|line| matches!(line, Line::Moves { has_far_column: true, .. })).count();
        let is_pair = |line: &Line| matches!(line, Line::Moves { points: 2 | 3, has_comment: false, .. });
        self.native_lines >= 4 && 2 * labelled + 1 >= self.native_lines && native.into_iter().all(is_pair)
    }

    /// Whether a title lists the columns and leaves out i, which a native record never does.
    fn skips_i(&self) -> bool {
        self.titles().any(is_column_labels_without_i)
    }

    /// Whether `--ignore` or `--split` matches a line. The native grammar knows neither.
    fn has_picked_line(&self) -> bool {
        let options = self.sample.options;
        let is_picked = |line: &str| {
            options.ignores(line) || options.split.as_ref().is_some_and(|split| split.is_match(line))
        };
        options.picks_lines() && self.sample.complete_lines().lines().any(is_picked)
    }

    /// Whether every line is as `name = value`, `name: value`, `[section]` or `numpy>=1.24` is, and no name is a record's.
    pub fn is_only_settings(&self) -> bool {
        let is_setting = |line: &str| {
            let name = line.split(['=', ':', '<', '>', '~']).next().unwrap_or(line).trim();
            let is_name =
                name.starts_with(char::is_alphabetic) && !name.contains(' ') && name.len() < line.len();
            is_name
                && !name.ends_with(char::is_numeric)
                && line::known_header(name).is_none_or(|header| !header.is_text())
        };
        let is_section =
            |line: &str| line.starts_with('[') && line.ends_with(']') && !line.contains(char::is_numeric);
        let mut lines = self.sample.lines().filter(|line| !line.starts_with(['#', ';']) && !is_section(line));
        lines.clone().any(|line| line.contains('=')) && lines.all(is_setting)
    }
}
