//! Reading a file of grids, and the lines round them.

use super::cells::LABELS_OF_A_ROW;
use super::find::{Grid, Section, line_end, sections, stray_row_width};
use super::frames;
use super::turn::Turn;
use crate::format::codec::{Grammar, Sample};
use crate::format::explain::{LineKind, Marks};
use crate::format::infer::boundary::known_header;
use crate::format::infer::game::Conventions;
use crate::format::infer::log::Log;
use crate::format::infer::other_lines::{OtherLine, OtherLines, Place};
use crate::format::infer::players::Players;
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::text::lex::span_of;
use crate::format::text::{line, phrase};
use crate::record::{Code, Diagnostic, Header, Record};
use crate::rules::Rule;

pub(in crate::format) struct Boards {
    conventions: Conventions,
    /// Whether `replay` printed it. The text between its frames is then ours.
    is_replay: bool,
    /// From the verdict that `replay` ends with.
    rule: Option<Rule>,
}

impl Boards {
    /// Reads the grids; or, where they only illustrate moves that are listed with them, that log.
    pub fn open(sample: &Sample) -> Box<dyn Grammar> {
        let is_replay = sample.text.lines().any(is_legend);
        if !is_replay && let Some(log) = log_among_grids(sample) {
            return Box::new(log);
        }
        let conventions = Conventions::new(sample, &[], None, [].into_iter());
        Box::new(Self { conventions, is_replay, rule: printed_rule(sample, is_replay) })
    }
}

/// The log of the lines between the grids, if it lists most of their stones.
fn log_among_grids(sample: &Sample) -> Option<Log> {
    let log = Log::learn_among_grids(sample).filter(|log| log.moves >= 2 && !log.has_cells())?;
    // A status line such as `P1: 0 P2: 0` keeps giving the same points.
    let has_moves = 2 * log.points > log.moves.min(8);
    let stone_count = |section| match section {
        Section::Grid(grid) => Some(grid.stone_count()),
        Section::Line(_) => None,
    };
    let stone_counts = Vec::from_iter(sections(sample.complete_lines(), true).filter_map(stone_count));
    // Each game's stones are counted once, on its fullest board.
    let is_next_move = |count: &usize, next: &usize| (*count..=count + 2).contains(next);
    let stones: usize = stone_counts.chunk_by(is_next_move).filter_map(<[usize]>::last).sum();
    // A caption such as `Last move: h8` on each of several problems is no list of moves.
    (has_moves && 3 * log.moves > 2 * stones).then_some(log)
}

/// The legend that `replay` prints, in any language.
fn is_legend(line: &str) -> bool {
    let explains = |mark: &str| {
        line.split_once(mark)
            .is_some_and(|(_, rest)| rest.chars().take_while(|c| c.is_alphabetic()).count() > 1)
    };
    line.contains("( ) last move") || (explains("( ) ") && explains("[ ] "))
}

/// The rule that the verdict under a replay names: among its terms, or at the end of a translated one.
fn printed_rule(sample: &Sample, is_replay: bool) -> Option<Rule> {
    match sample.lines().find(|line| line.starts_with("Verdict: ")) {
        Some(line) => line.split(" (").skip(1).find_map(|terms| terms.split(',').next()?.parse().ok()),
        None if is_replay => {
            sample.lines().find_map(|line| line.strip_suffix(']')?.rsplit_once(" [")?.1.parse().ok())
        }
        None => None,
    }
}

fn is_ending(line: &str) -> bool {
    matches!(known_header(line), Some(Header::Result | Header::Reason)) || phrase::tells_result(line)
}

impl Grammar for Boards {
    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        let mut last: Option<Grid> = None;
        let mut earlier = 0;
        // Programs print the result last, so one below a grid is that grid's, unless its game had one on top.
        let (mut end, mut has_ending_on_top, mut is_end_found) = (0, false, false);
        let mut is_split = false;
        let mut game_name = None;
        for section in sections(text, true) {
            match section {
                Section::Line(line) => {
                    let split = self.conventions.options.split.as_ref();
                    is_split |=
                        split.is_some_and(|split| split.begins_game(line, &mut game_name)) && last.is_some();
                    if last.is_none() {
                        has_ending_on_top |= is_ending(line);
                    } else if !is_end_found && !has_ending_on_top && is_ending(line) {
                        end = line_end(text, line);
                    } else {
                        is_end_found |= line == "---" || !(line.is_empty() || line::is_divider(line));
                    }
                }
                Section::Grid(grid) => {
                    let grid_end = line_end(text, grid.text_in(text));
                    // The end of the text may have cut the grid short, or the rows that would show its labels.
                    if !whole && text.len() - grid_end < grid.text_in(text).len() {
                        return None;
                    }
                    if let Some(last) = &last {
                        // `--split` may also match a grid's own first row.
                        let split = self.conventions.options.split.as_ref();
                        is_split |=
                            split.is_some_and(|split| split.begins_game(grid.rows[0].text, &mut game_name));
                        if is_split || !frames::follows(last, earlier, &grid) {
                            return Some(end);
                        }
                        earlier += 1;
                    }
                    (end, is_end_found) = (grid_end, false);
                    last = Some(grid);
                }
            }
        }
        None
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        self.explain(text, record, &mut Marks::none())
    }

    fn explain(&self, text: &str, record: &mut Record, marks: &mut Marks) -> Result<(), Diagnostic> {
        let options = &self.conventions.options;
        let mut grids: Vec<Grid> = Vec::new();
        let mut lines: Vec<OtherLine> = Vec::new();
        let mut stray_rows = Vec::new();
        for section in sections(text, true) {
            match section {
                Section::Grid(grid) => {
                    marks.add(text, grid.text_in(text), LineKind::Board);
                    // Grids that follow each other leave no room for a move between them.
                    let above_first = lines.partition_point(|line| line.moves_above == 0);
                    lines
                        .drain(above_first..)
                        .for_each(|line| marks.add(text, line.text, LineKind::Companion));
                    grids.push(grid);
                }
                Section::Line("") => {}
                Section::Line(line) if options.ignores(line) => marks.add(text, line, LineKind::Ignored),
                Section::Line(line) if let Some(width) = stray_row_width(line) => {
                    stray_rows.push((line, width))
                }
                Section::Line(line) if self.is_replay && known_header(line).is_none() => {
                    marks.add(text, line, LineKind::Prose);
                }
                Section::Line(line) => lines.push(OtherLine::new(line, Place::Line, grids.len().min(1))),
            }
        }
        for (line, width) in stray_rows {
            let stray =
                |diagnostic: Diagnostic| diagnostic.help(ReadHelp::SquareGrid).at(span_of(text, line));
            // A row of another width is no lost piece of this board.
            if grids.last().is_none_or(|grid| grid.rows.len().abs_diff(width) <= LABELS_OF_A_ROW) {
                return Err(stray(Diagnostic::error(Code::Syntax, ReadError::StrayRow)));
            }
            record.report(stray(Diagnostic::warning(Code::MaybeMove, ReadError::StrayRow)));
        }
        let turn = Turn { repeats_pass: self.is_replay, ..Turn::of(&lines) };
        let mut others = OtherLines::new(text, lines, &self.conventions, marks);
        others.state_facts(0, record)?;
        record.stated_mut().rule = record.stated().rule.or(self.rule);
        frames::read(text, &grids, turn, options, record)?;
        others.account(&[], &Players::default(), false, record);
        Ok(())
    }
}
