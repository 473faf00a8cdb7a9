//! A picture of a board, in `.XO` or `0 1 2`. It is a position, judged as it stands.

use super::axes::Axes;
use super::codec::{Codec, Grammar, Reading, Sample};
use super::lex::{self, narrow, span_of};
use super::{Rows, native, xy};
use crate::record::{Code, Coord, Diagnostic, Record};
use crate::rules::{Color, Rule, Size};

pub(super) static CODEC: Codec = Codec {
    name: "board",
    extensions: &["txt"],
    axes: Axes::coded(Rows::Top),
    reading: Reading::Text { claims, open },
    layout: None,
};

const FEWEST: usize = Size::MIN.lines() as usize;
const MOST: usize = Size::MAX.lines() as usize;

struct Row<'a> {
    line: &'a str,
    cells: Vec<Option<Color>>,
    /// In a row of numbers the first may be a label, which only the number of rows can tell.
    is_numeric: bool,
}

fn is_decoration(c: char) -> bool {
    c.is_whitespace() || "()[]|│─,;:'\"".contains(narrow(c))
}

fn row(line: &str) -> Option<Row<'_>> {
    let line = Some(line.trim()).filter(|line| line.len() < 1000)?;
    let (cells, is_numeric) =
        glyphs(line).map(|cells| (cells, false)).or_else(|| Some((numbers(line)?, true)))?;
    Some(Row { line, cells, is_numeric })
}

/// Digits among glyphs are labels and move numbers.
fn glyphs(line: &str) -> Option<Vec<Option<Color>>> {
    let cell = |c: char| match narrow(c) {
        'X' | 'x' | 'B' | 'b' | '●' | '⚫' | '黑' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' | '白' => Some(Some(Color::White)),
        other => ".+-_*·×・十┼┌┐└┘├┤┬┴".contains(other).then_some(None),
    };
    let mut shown = line.chars().filter(|&c| !is_decoration(c) && !narrow(c).is_ascii_digit());
    // A letter in front may be a label too, which only the other rows can tell.
    let first = shown.next().and_then(|c| cell(c).or(letter_label(line).map(|_| None)))?;
    let cells: Vec<_> = [Some(first)].into_iter().chain(shown.map(cell)).collect::<Option<_>>()?;
    (cells.len() >= FEWEST && !line.contains("-1") && !line.contains(".0")).then_some(cells)
}

/// The value of a lone letter at the start of a row, counting on from 9.
fn letter_label(line: &str) -> Option<u32> {
    let mut chars = line.chars();
    chars.next().filter(|c| c.is_ascii_alphabetic() && chars.next().is_some_and(is_decoration))?.to_digit(36)
}

fn numbers(line: &str) -> Option<Vec<Option<Color>>> {
    let mut words: Vec<&str> = line.split(is_decoration).filter(|word| !word.is_empty()).collect();
    if let Some(run) =
        words.pop_if(|run| run.len() >= FEWEST && run.bytes().all(|digit| digit.is_ascii_digit()))
    {
        words.extend((0..run.len()).map(|at| &run[at..=at]));
    }
    let cell = |(index, word): (usize, &&str)| match word
        .strip_suffix(".0")
        .or(word.strip_suffix('.'))
        .unwrap_or(word)
    {
        "0" => Some(None),
        "1" => Some(Some(Color::Black)),
        "2" | "-1" => Some(Some(Color::White)),
        label => (index == 0 && label.parse::<u8>().is_ok()).then_some(None),
    };
    words.iter().enumerate().map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= FEWEST)
}

fn is_rule(line: &str) -> bool {
    line.contains("---") && line.trim().chars().all(|c| matches!(c, '-' | '+'))
}

/// The rows of the first grid, and whether something follows it.
fn first_grid(text: &str) -> Option<(Vec<Row<'_>>, bool)> {
    let mut rows: Vec<Row> = Vec::new();
    let finish = |rows: &mut Vec<Row>| {
        // Lines of dashes are a frame, unless the other rows show empty points that way.
        if rows.iter().any(|row| !is_rule(row.line))
            && !rows.iter().any(|row| !is_rule(row.line) && !row.is_numeric && row.line.contains('-'))
        {
            rows.retain(|row| !is_rule(row.line));
        }
        rows.len() >= FEWEST
    };
    for line in text.lines() {
        // A blank line ends a grid that is complete; some files have one after every row.
        let is_complete =
            rows.last().is_some_and(|last| rows.len() + usize::from(last.is_numeric) >= last.cells.len());
        match row(line) {
            Some(row) if rows.len() <= 2 * MOST + 1 => rows.push(row),
            None if line.trim().is_empty() && !is_complete => {}
            _ if finish(&mut rows) => return Some((rows, true)),
            _ => rows.clear(),
        }
    }
    finish(&mut rows).then_some((rows, false))
}

/// A grid beside moves, or in a comment, is only an illustration.
fn claims(sample: &Sample) -> bool {
    let has_moves = |line: &str| {
        row(line).is_none() && (line.starts_with('{') || line.ends_with('{') || native::is_moves(line))
    };
    !sample.lines().take(500).any(has_moves) && first_grid(sample.text).is_some()
}

/// Where a game ends whose grid ends here. Programs print the result last.
fn past_result(text: &str, grid_end: usize) -> usize {
    let (game, rest) = text.split_at(grid_end);
    if game.lines().any(native::may_trail) {
        return grid_end;
    }
    let below = lex::filled_lines(rest).filter(|&line| line == "---" || !is_rule(line));
    below
        .take_while(|line| native::may_trail(line))
        .last()
        .map_or(grid_end, |line| span_of(text, line).range().end)
}

/// The first of some moves that stand beside a grid. One pair of numbers may be its size.
fn unread_moves(text: &str) -> Option<&str> {
    let lines = || lex::filled_lines(text).filter(|line| row(line).is_none());
    let is_list = |line: &&str| {
        line.split_once(':').is_some_and(|(name, moves)| {
            lex::folded(name).ends_with("moves")
                && (native::is_moves(moves.trim()) || xy::holds_stones(moves))
        })
    };
    let mut pairs = lines().filter(|line| xy::holds_stones(line));
    pairs.next().filter(|_| pairs.next().is_some()).or_else(|| lines().find(is_list))
}

struct Board {
    /// From the verdict that `replay` ends with.
    rule: Option<Rule>,
}

fn open(sample: &Sample) -> Option<Box<dyn Grammar>> {
    let verdict = sample.lines().find(|line| line.starts_with("Verdict: "));
    let rule = verdict
        .and_then(|line| line.split(" (").skip(1).find_map(|terms| terms.split(',').next()?.parse().ok()));
    Some(Box::new(Board { rule }))
}

impl Grammar for Board {
    fn cut(&self, text: &str, whole: bool) -> Option<usize> {
        // Whatever follows the last grid stays with it.
        let end = |text: &str| {
            first_grid(text)
                .and_then(|(rows, ends)| Some((span_of(text, rows.last()?.line).range().end, ends)))
        };
        let (first, _) = end(text)?;
        end(&text[first..]).filter(|&(_, ends)| ends || whole).map(|_| past_result(text, first))
    }

    fn read(&self, text: &str, record: &mut Record) -> Result<(), Diagnostic> {
        const HELP: &str = "a board is square, with `.`, `X` and `O`, or 0, 1 and 2, on every point";
        let (mut rows, _) = first_grid(text)
            .ok_or_else(|| Diagnostic::error(Code::Syntax, "there is no grid here").help(HELP))?;
        record.implied.grid = true;
        for line in lex::filled_lines(text).filter(|line| native::is_known_header(line)) {
            native::read_header(text, line, record)?;
        }
        let grid = span_of(text, rows[0].line).range().start
            ..=span_of(text, rows[rows.len() - 1].line).range().start;
        let is_stray = |line: &&str| {
            !grid.contains(&span_of(text, line).range().start) && !is_rule(line) && row(line).is_some()
        };
        if let Some(stray) = lex::filled_lines(text).find(is_stray) {
            let fault = Diagnostic::error(Code::Syntax, "this row is part of no whole grid");
            return Err(fault.help(HELP).at(span_of(text, stray)));
        }
        if let Some(line) = unread_moves(text) {
            let doubt =
                Diagnostic::warning(Code::Ambiguous, "the grid was read, and not the moves beside it");
            record.report(doubt.help("to have the moves judged, take the grid out").at(span_of(text, line)));
        }
        record.stated_mut().rule = record.stated().rule.or(self.rule);
        let letters: Vec<u32> = rows.iter().filter_map(|row| letter_label(row.line)).collect();
        if letters.len() > 1
            && letters.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
            && rows.iter().any(|row| row.cells.len() > rows.len())
        {
            rows.iter_mut()
                .filter(|row| letter_label(row.line).is_some())
                .for_each(|row| _ = row.cells.remove(0));
        }
        let side = rows.len();
        let label =
            |row: &Row| row.line.split(is_decoration).find(|word| !word.is_empty())?.parse::<u8>().ok();
        let counts_rows = rows
            .windows(2)
            .all(|pair| label(&pair[0]).zip(label(&pair[1])).is_some_and(|(a, b)| a.abs_diff(b) == 1));
        let labels = usize::from(counts_rows && rows[0].is_numeric && rows[0].cells.len() == side + 1);
        if let Some(odd) = rows.iter().find(|row| row.cells.len() != side + labels) {
            let fault = Diagnostic::error(
                Code::Syntax,
                format!("this row has {} points, in a grid of {side} rows", odd.cells.len() - labels),
            );
            return Err(fault.help(HELP).at(span_of(text, odd.line)));
        }
        record.state_size(side as i32, side as i32, span_of(text, rows[0].line))?;
        for (row, y) in rows.iter().zip(0..) {
            for (color, x) in row.cells[labels..].iter().zip(0..).filter_map(|(&cell, x)| Some((cell?, x))) {
                record.add_setup(color, Coord::from_top(x, y, record.size()), span_of(text, row.line));
            }
        }
        if record.setup_of(Color::Black).count() > record.setup_of(Color::White).count() {
            record.stated_mut().first = Some(Color::White);
        }
        Ok(())
    }
}
