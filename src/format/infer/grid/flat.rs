//! Grids that have no line for each row: n² cells of at most three kinds, one after another.

use std::ops::Range;

use super::cells::{Cell, GridRow, MAX_SIDE, MIN_SIDE, is_padding};
use super::find::{Grid, count_cells};
use crate::format::text::line;
use crate::format::text::skeleton::whole_number;

/// The empty point and two stones.
const KINDS_OF_CELL: usize = 3;
/// Among other values, a shorter run may be square by chance.
const FEWEST_CELLS_AMONG_VALUES: usize = 64;
/// With more, the board may as well be a larger one that was cut short.
const MOST_VALUES_LIKE_CELLS: usize = 6;

/// A cell, and the text that it stands in.
type Placed<'a> = (Cell, &'a str);

impl<'a> Grid<'a> {
    /// A grid of exactly these cells, from the top left. Each may be any text: one that is no cell is a symbol of its own.
    pub fn of_values(values: &[&'a str]) -> Option<Self> {
        let mut unknown: Vec<&str> = Vec::new();
        let mut cell = |value: &'a str| match Cell::only(value) {
            Some(cell) => cell,
            None if value.trim_matches(is_padding).is_empty() => Cell::Symbol('.'),
            None => {
                let known = unknown.iter().position(|known| *known == value);
                unknown.extend(known.is_none().then_some(value));
                Cell::Symbol(['#', '@', '$', '%'][known.unwrap_or(unknown.len() - 1).min(3)])
            }
        };
        side_of(values.len())?;
        Self::of_square(&Vec::from_iter(values.iter().map(|&value| (cell(value), value))))
    }

    /// A grid whose cells are the characters of one word.
    pub fn of_word(word: &'a str) -> Option<Self> {
        Self::of_flat_rows(&[GridRow::of(word)?]).filter(|grid| grid.cells().all(Cell::is_usual))
    }

    pub(super) fn of_flat_rows(rows: &[GridRow<'a>]) -> Option<Self> {
        let cells = rows.iter().flat_map(|row| row.cells.iter().map(|&cell| (cell, row.text)));
        if rows.iter().all(|row| is_drawn(row.text)) { None } else { Self::of_cells(&Vec::from_iter(cells)) }
    }

    /// The grid in some cells. Its size, a marker or a saved game's other values may stand beside it.
    pub(super) fn of_cells(cells: &[Placed<'a>]) -> Option<Self> {
        Self::of_square(cells).or_else(|| Self::between_row_ends(cells)).or_else(|| {
            let is_size = |(cell, _): &&Placed| *cell == Cell::Number(cells.len().isqrt() as i32);
            let cells = &cells[cells.iter().take(2).take_while(is_size).count()..];
            Self::of_square(cells).or_else(|| Self::among_values(cells))
        })
    }

    fn of_square(cells: &[Placed<'a>]) -> Option<Self> {
        let row = |cells: &[Placed<'a>]| GridRow {
            text: cells[0].1,
            cells: cells.iter().map(|&(cell, _)| cell).collect(),
            labels: [None; 2],
        };
        let mut grid = Self::new(cells.chunks(side_of(cells.len())?).map(row).collect());
        grid.counts = count_cells(&grid.rows);
        (grid.counts.len() <= KINDS_OF_CELL).then_some(grid)
    }

    /// A symbol may end each row, as the slash of chess's FEN does.
    fn between_row_ends(cells: &[Placed<'a>]) -> Option<Self> {
        let side = cells.len().isqrt();
        let (side, end) = (side.saturating_sub(1).max(MIN_SIDE)..=side).find_map(|side| {
            let &(end @ Cell::Symbol(_), _) = cells.get(side)? else { return None };
            let rows = cells.split(|&(cell, _)| cell == end).take(side - 1);
            (rows.filter(|row| row.len() == side).count() == side - 1).then_some((side, end))
        })?;
        let cells = Vec::from_iter(cells.iter().copied().filter(|&(cell, _)| cell != end));
        let (square, rest) = cells.split_at_checked(side * side)?;
        let marker = if let [(marker, _)] = *rest { Some(marker) } else { None };
        Some(Self { marker, is_among_values: rest.len() > 1, ..Self::of_square(square)? })
    }

    /// Of the squares that the cells may make, the board is the one that leaves out most stones and other values.
    fn among_values(cells: &[Placed<'a>]) -> Option<Self> {
        let run = longest_run(cells);
        let area = run.len().isqrt().pow(2);
        let others = cells.len() - area;
        if run.len() - area > MOST_VALUES_LIKE_CELLS || (others > 1 && area < FEWEST_CELLS_AMONG_VALUES) {
            return None;
        }
        let square_at = |start: usize| Some((start, Self::of_square(&cells[start..start + area])?));
        let mut squares = Vec::from_iter((run.start..=run.end - area).filter_map(square_at));
        let empty_points = |(_, grid): &(usize, Self)| grid.counts.iter().map(|&(_, count)| count).max();
        let most = squares.iter().map(empty_points).max()?;
        squares.retain(|square| empty_points(square) == most);
        let is_certain = others == 1 && squares.len() == 1;
        let (start, grid) = squares.into_iter().next()?;
        // One cell too many is a marker.
        let marker = (others == 1).then(|| cells[if start == 0 { area } else { 0 }].0);
        Some(Self { marker, is_among_values: !is_certain, ..grid })
    }
}

/// Whether a text is a line across the page. It may be a comment, or have a number in the middle.
fn is_drawn(text: &str) -> bool {
    let strokes = text.trim_matches(|c| is_padding(c) || matches!(c, '/' | '%' | '<' | '>' | '!'));
    let mut halves = strokes.split(' ').filter(|word| whole_number(word).is_none());
    line::is_divider(strokes) || halves.clone().count() == 2 && halves.all(line::is_divider)
}

fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && (MIN_SIDE..=MAX_SIDE).contains(side))
}

/// The longest run of cells that are of at most three kinds.
fn longest_run(cells: &[Placed]) -> Range<usize> {
    // Each kind in the run with its last place, the latest last.
    let mut kinds: Vec<(Cell, usize)> = Vec::new();
    let mut start = 0;
    let mut longest = 0..0;
    for (at, &(cell, _)) in cells.iter().enumerate() {
        kinds.retain(|&(kind, _)| kind != cell);
        kinds.push((cell, at));
        if kinds.len() > KINDS_OF_CELL {
            start = kinds.remove(0).1 + 1;
        }
        if at + 1 - start > longest.len() {
            longest = start..at + 1;
        }
    }
    longest
}
