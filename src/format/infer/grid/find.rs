//! Finding the grids among a text's lines. A grid is n² cells, however they are broken into lines.

use std::collections::VecDeque;

use super::cells::{Cell, GridRow, MAX_CELLS, MAX_SIDE, MIN_SIDE, is_column_labels, is_padding};
use super::spaced;
use crate::format::text::skeleton::from_to;
use crate::format::text::{lex, line};
use crate::rules::{Color, Size};

/// A word of this length is nothing but a board.
const LONG_WORD: usize = 81;

/// Rows that stand together. They make a square unless one is damaged or lost.
pub(in crate::format) struct Grid<'a> {
    pub(super) rows: Vec<GridRow<'a>>,
    /// A cell before the first or after the last, which may say who is to move.
    pub(super) marker: Option<Cell>,
    /// Whether its cells stand among other values, which nothing explains.
    pub(super) is_among_values: bool,
    /// The columns and rows that the file has, where empty points were added to make a square.
    pub(super) rectangle: Option<(usize, usize)>,
    /// Each kind of cell, and how many there are of it.
    pub(super) counts: Vec<(Cell, usize)>,
}

pub(in crate::format) enum Section<'a> {
    /// Trimmed, and perhaps empty.
    Line(&'a str),
    Grid(Grid<'a>),
}

impl<'a> Section<'a> {
    pub fn lines(sections: impl IntoIterator<Item = Self>) -> impl Iterator<Item = &'a str> {
        sections
            .into_iter()
            .filter_map(|section| if let Self::Line(line) = section { Some(line) } else { None })
    }
}

/// The lines of a text and, if it may have any, its grids.
pub(in crate::format) fn sections(text: &str, has_grids: bool) -> impl Iterator<Item = Section<'_>> {
    let mut rest = text;
    // The lines that were looked at as rows, and are no grid.
    let mut passed: VecDeque<&str> = VecDeque::new();
    std::iter::from_fn(move || {
        loop {
            if let Some(line) = passed.pop_front() {
                return Some(Section::Line(line));
            }
            if has_grids && let Some(grid) = spaced::first_grid(rest) {
                rest = &rest[line_end(rest, grid.text_in(rest))..];
                return Some(Section::Grid(grid));
            }
            if !has_grids || rest.lines().next().is_none_or(|first| first.trim().is_empty()) {
                return take_line(&mut rest).map(Section::Line);
            }
            let (grid, length) = first_grid(rest);
            let (taken, after) = rest.split_at(length);
            rest = after;
            match grid {
                Some(grid) => return Some(Section::Grid(grid)),
                None => passed.extend(taken.lines().map(line::trim).filter(|line| !is_column_labels(line))),
            }
        }
    })
}

#[inline]
fn take_line<'a>(rest: &mut &'a str) -> Option<&'a str> {
    if rest.is_empty() {
        return None;
    }
    let (line, below) = line::split(rest).unwrap_or((rest, ""));
    *rest = below;
    Some(line::trim(line))
}

/// Whether any of some lines of a text start a grid, or lie in one whose first lines are blank.
pub(in crate::format) fn has_grid<'a>(text: &'a str, mut lines: impl Iterator<Item = &'a str>) -> bool {
    let mut looked_at = 0;
    lines.any(|line| {
        let start = lex::offset(text, line);
        if start < looked_at {
            return false;
        }
        let (grid, length) = first_grid(&text[start..]);
        looked_at = start + length;
        grid.is_some() || spaced::is_row_of_grid(text, line)
    })
}

/// Where the line after a part of a text starts.
pub(super) fn line_end(text: &str, part: &str) -> usize {
    let end = lex::offset(text, part) + part.len();
    text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1)
}

/// The grid that a text starts with, and its length; or else the length of the lines that start none.
fn first_grid(text: &str) -> (Option<Grid<'_>>, usize) {
    let line_end = |line| line_end(text, line);
    let first_line = text.lines().next().unwrap_or(text);
    if first_line.len() <= 8 && Cell::only(first_line).is_some() {
        let cell_on = |line| Some((Cell::only(line)?, line));
        let cells: Vec<(Cell, &str)> = text.lines().map_while(cell_on).take(MAX_CELLS).collect();
        return (Grid::of_cells(&cells), line_end(cells[cells.len() - 1].1));
    }
    // A board that is one long word may have a label or a result beside it.
    if first_line.len() > LONG_WORD
        && let Some(word) =
            first_line.split(is_padding).chain(first_line.split(' ')).find(|word| word.len() >= LONG_WORD)
        && word.len() + 2 < first_line.trim().len()
        && let Some(grid) = Grid::of_word(word)
    {
        return (Some(grid), line_end(first_line));
    }
    let rows = run_of_rows(text);
    let Some(last) = rows.last() else { return (None, line_end(first_line)) };
    let end = line_end(last.text);
    let cells = |rows: &[GridRow<'_>], count: usize| {
        rows.iter().take(count).map(|row| row.cells.len()).sum::<usize>()
    };
    let is_board_on_a_line = cells(&rows, 1) >= MIN_SIDE * MIN_SIDE && rows.len() < cells(&rows, 1) - 1;
    if is_board_on_a_line && let Some(grid) = Grid::of_flat_rows(&rows[..1]) {
        return (Some(grid), line_end(rows[0].text));
    }
    let is_wrapped = rows.len() < rows[0].width()
        && rows[..rows.len() - 1].iter().all(|row| row.cells.len() == rows[0].cells.len());
    if is_wrapped
        && rows[0].cells.len() > MAX_SIDE
        && let Some(grid) = Grid::of_flat_rows(&rows)
    {
        return (Some(grid), end);
    }
    match Grid::of(rows) {
        Some(grid) => {
            let end = line_end(grid.rows[grid.rows.len() - 1].text);
            (Some(grid), end)
        }
        None => (None, end),
    }
}

/// The rows that a text starts with: enough for one grid, with a line drawn between every two.
fn run_of_rows(text: &str) -> Vec<GridRow<'_>> {
    let mut rows: Vec<GridRow> = Vec::new();
    for line in text.lines() {
        // A blank line ends a grid that is square; some files have one after every row.
        let is_square = || rows.last().is_none_or(|last| rows.len() >= last.width());
        match GridRow::all_on(line) {
            Some(more) if !more.is_empty() && !is_column_labels(line) => rows.extend(more),
            _ if line.trim_matches(is_padding).is_empty() && !is_square() => {}
            _ => break,
        }
        if rows.len() > 2 * MAX_SIDE || rows.last().is_some_and(|last| last.cells.len() > 4 * MAX_SIDE) {
            break;
        }
    }
    rows
}

impl<'a> Grid<'a> {
    /// Its cells are still to be counted.
    pub(super) const fn new(rows: Vec<GridRow<'a>>) -> Self {
        Self { rows, marker: None, is_among_values: false, rectangle: None, counts: Vec::new() }
    }

    /// A grid of exactly these rows, as the elements of a JSON array are.
    pub fn of_rows(texts: &[&'a str]) -> Option<Self> {
        let rows: Vec<GridRow> =
            texts.iter().take(MAX_SIDE + 1).map(|text| GridRow::of(text)).collect::<Option<_>>()?;
        Self::of(rows).filter(|grid| grid.ragged_row().is_none() && grid.rows.len() == texts.len())
    }

    /// The first grid of some rows, without its frame and its labels.
    fn of(mut rows: Vec<GridRow<'a>>) -> Option<Self> {
        if rows.len() < MIN_SIDE {
            return None;
        }
        drop_frame(&mut rows);
        let mut grid = Self::new(rows);
        grid.drop_labels();
        grid.drop_what_is_no_point();
        grid.read_zero_as_letter();
        grid.fill_rectangle();
        // More grids may follow with nothing between them.
        if let Some(side) = grid.rows.first().map(|row| row.cells.len())
            && grid.rows.len() > side
            && grid.rows[..side].iter().all(|row| row.cells.len() == side)
        {
            grid.rows.truncate(side);
        }
        grid.counts = count_cells(&grid.rows);
        (grid.rows.len() >= MIN_SIDE && grid.is_a_board(&grid.counts)).then_some(grid)
    }

    /// Drops the first or last cell of each row, where those count the rows.
    fn drop_labels(&mut self) {
        for end in [0, 1] {
            let step = |pair: &[GridRow]| Some(pair[0].labels[end]?.abs_diff(pair[1].labels[end]?));
            let count_rows = self.rows.windows(2).take(MIN_SIDE - 1).all(|pair| step(pair) == Some(1));
            let is_square = self.rows.iter().all(|row| row.cells.len() == self.rows.len());
            if count_rows && !is_square {
                for row in self.rows.iter_mut().filter(|row| row.labels[end].is_some()) {
                    row.cells.remove(end * (row.cells.len() - 1));
                }
            }
        }
    }

    /// Drops the numbers beside stones and the lines between points, if that brings the rows nearer to a square.
    fn drop_what_is_no_point(&mut self) {
        let side = self.rows.len();
        if self.ragged_row().is_none() {
            return;
        }
        let is_number = |cell: &Cell| matches!(cell, Cell::Number(_));
        let is_dash = |cell: &Cell| *cell == Cell::Symbol('-');
        for is_extra in [is_number, is_dash] {
            let width_without = |row: &GridRow| row.cells.iter().filter(|cell| !is_extra(cell)).count();
            let misfit_with: usize = self.rows.iter().map(|row| row.cells.len().abs_diff(side)).sum();
            let misfit_without: usize = self.rows.iter().map(|row| width_without(row).abs_diff(side)).sum();
            if misfit_without < misfit_with && self.cells().any(|cell| !is_extra(&cell)) {
                self.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !is_extra(cell)));
            }
        }
    }

    /// Beside `X` and `.`, a `0` is an `O`.
    fn read_zero_as_letter(&mut self) {
        let has = |wanted: Cell| self.cells().any(|cell| cell == wanted);
        let has_empty_point = || has(Cell::Symbol('.')) || has(Cell::Symbol('-'));
        if has(Cell::Number(0))
            && has(Cell::Sign(Color::Black))
            && !has(Cell::Sign(Color::White))
            && has_empty_point()
        {
            let cells = self.rows.iter_mut().flat_map(|row| &mut row.cells);
            cells.filter(|cell| **cell == Cell::Number(0)).for_each(|cell| *cell = Cell::Sign(Color::White));
        }
    }

    /// Adds empty points below a rectangle or beside it. A grid that is one short of square is a damaged one.
    fn fill_rectangle(&mut self) {
        let Some(last) = self.rows.last().cloned() else { return };
        let columns = last.cells.len();
        let rows = self.rows.len();
        let side = columns.max(rows);
        let is_rectangle = columns.abs_diff(rows) > 1
            && side <= MAX_SIDE
            && side < 2 * columns.min(rows)
            && self.rows.iter().all(|row| row.cells.len() == columns);
        if is_rectangle
            && let counts = count_cells(&self.rows)
            && self.is_a_board(&counts)
            && let Some((empty, _)) = counts.into_iter().max_by_key(|&(_, count)| count)
        {
            self.rows.resize(side, GridRow { cells: Vec::new(), ..last });
            self.rows.iter_mut().for_each(|row| row.cells.resize(side, empty));
            self.rectangle = Some((columns, rows));
        }
    }

    /// Tells a board from a table of numbers and from a run of punctuation.
    fn is_a_board(&self, counts: &[(Cell, usize)]) -> bool {
        let total: usize = counts.iter().map(|(_, count)| count).sum();
        let stones = total - counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let is_sparse = 2 * stones < total;
        let is_plain = counts.iter().all(|(cell, _)| cell.is_usual());
        let has_move_numbers = counts.len() == stones + 1;
        let whole_rows = self.rows.iter().filter(|row| row.cells.len() == self.rows.len()).count();
        if whole_rows + 1 >= self.rows.len() {
            is_plain || is_sparse || has_move_numbers
        } else {
            is_plain && is_sparse && !self.rows.iter().all(|row| line::is_divider(row.text))
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub(super) fn ragged_row(&self) -> Option<&GridRow<'a>> {
        self.rows.iter().find(|row| row.cells.len() != self.rows.len())
    }

    pub fn size(&self) -> Option<Size> {
        if self.ragged_row().is_some() { None } else { Size::new(self.rows.len().try_into().ok()?) }
    }

    pub fn first_row(&self) -> &'a str {
        self.rows[0].text
    }

    /// The part of a text that the grid lies on, from its first row to its last.
    pub fn text_in(&self, text: &'a str) -> &'a str {
        from_to(text, self.rows[0].text, self.rows[self.rows.len() - 1].text)
    }
}

pub(super) fn count_cells(rows: &[GridRow]) -> Vec<(Cell, usize)> {
    let mut counts: Vec<(Cell, usize)> = Vec::new();
    for run in rows.iter().flat_map(|row| row.cells.chunk_by(Cell::eq)) {
        match counts.iter_mut().find(|(known, _)| *known == run[0]) {
            Some((_, count)) => *count += run.len(),
            None => counts.push((run[0], run.len())),
        }
    }
    counts
}

/// Drops each drawn line, unless the other rows show empty points with its symbols.
fn drop_frame(rows: &mut Vec<GridRow>) {
    let is_drawn: Vec<bool> = rows.iter().map(|row| line::is_divider(row.text)).collect();
    if is_drawn.iter().all(|&is| is) || is_drawn.iter().all(|&is| !is) {
        return;
    }
    let others = || rows.iter().zip(&is_drawn).filter(|(_, is_drawn)| !**is_drawn).map(|(row, _)| row);
    let is_elsewhere = |cell: &Cell| others().any(|other| other.cells.contains(cell));
    let is_as_wide = |row: &GridRow| others().any(|other| other.cells.len().abs_diff(row.cells.len()) <= 2);
    let is_row = |(row, is_drawn): (&GridRow, &bool)| {
        !is_drawn || (is_as_wide(row) && row.cells.iter().all(is_elsewhere))
    };
    let mut are_rows = Vec::from_iter(rows.iter().zip(&is_drawn).map(is_row)).into_iter();
    rows.retain(|_| are_rows.next() == Some(true));
}

/// The number of cells in a line outside any grid, if it is plainly a row of one.
pub(super) fn stray_row_width(line: &str) -> Option<usize> {
    GridRow::of(line)
        .filter(|row| !line::is_divider(line) && row.is_plainly_a_row())
        .map(|row| row.cells.len())
}
