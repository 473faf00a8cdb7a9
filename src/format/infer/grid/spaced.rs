//! Grids whose empty points are spaces. Only the lengths of their lines show where the points lie.

use super::cells::{Cell, GridRow, MAX_SIDE};
use super::find::{Grid, count_cells};
use crate::format::text::lex;

/// A smaller square of spaces may be there by chance.
const SMALLEST_SIDE: usize = 8;

/// The grid that a text starts with, if it has n lines of exactly n spaces and stones, perhaps between two bars.
pub(super) fn first_grid(text: &str) -> Option<Grid<'_>> {
    let first = row(text.lines().next()?)?;
    let side = first.cells.len();
    let rows = text.lines().map_while(row).take_while(|row| row.cells.len() == side).take(side);
    let mut grid = Grid::new(rows.collect());
    grid.counts = count_cells(&grid.rows);
    (grid.rows.len() == side).then_some(grid)
}

/// Whether a trimmed line of a text lies in such a grid.
pub(super) fn is_row_of_grid(text: &str, line: &str) -> bool {
    let line_start = |end: usize| text[..end].rfind('\n').map_or(0, |newline| newline + 1);
    let mut starts = std::iter::successors(Some(line_start(lex::offset(text, line))), |&start| {
        Some(line_start(start.checked_sub(1)?))
    })
    .take_while(|&start| text[start..].lines().next().and_then(row).is_some())
    .take(MAX_SIDE);
    starts.any(|start| first_grid(&text[start..]).is_some())
}

fn row(text: &str) -> Option<GridRow<'_>> {
    let points = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text);
    let is_point = |cell: Cell| matches!(cell, Cell::Symbol(' ') | Cell::Sign(_) | Cell::Stone(_));
    let cells = points.chars().map(Cell::of);
    let is_row = cells.clone().all(is_point) && (SMALLEST_SIDE..=MAX_SIDE).contains(&cells.clone().count());
    is_row.then(|| GridRow { text, cells: cells.collect(), labels: [None; 2] })
}
