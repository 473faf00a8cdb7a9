//! What a grid's cells stand for: empty points, stones, or the numbers of moves.

use std::cmp::Reverse;

use super::cells::Cell;
use super::find::Grid;
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::text::lex::span_of;
use crate::format::text::numbering::{Number, Numbering};
use crate::record::{Code, Coord, Diagnostic, Node, Record, Span};
use crate::rules::{Color, Size};

/// A cell that is not empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stone {
    pub cell: Cell,
    pub coord: Coord,
    /// The text of its row.
    pub span: Span,
}

/// The stones of a square grid, row by row from the top.
pub(super) fn stones(text: &str, grid: &Grid) -> Result<(Size, Vec<Stone>), Diagnostic> {
    let side = grid.rows.len();
    if let Some(row) = grid.ragged_row() {
        let error =
            Diagnostic::error(Code::Syntax, ReadError::RaggedRow { points: row.cells.len(), rows: side });
        return Err(error.help(ReadHelp::SquareGrid).at(span_of(text, row.text)));
    }
    let size = grid.size().ok_or_else(|| {
        let error =
            Diagnostic::error(Code::Header, ReadError::BadSize { width: side as i32, height: side as i32 });
        error.help(ReadHelp::SquareBoard).at(span_of(text, grid.rows[0].text))
    })?;
    let empty = empty_cells(&grid.counts, size);
    let mut stones = Vec::new();
    for (row, y) in grid.rows.iter().zip(0..) {
        let filled = row.cells.iter().zip(0..).filter(|(cell, _)| !empty.contains(cell));
        let span = span_of(text, row.text);
        stones.extend(filled.map(|(&cell, x)| Stone { cell, coord: Coord::from_top(x, y, size), span }));
    }
    Ok((size, stones))
}

impl Grid<'_> {
    /// None for a grid that is not square.
    pub fn stone_count(&self) -> usize {
        stones("", self).map_or(0, |(_, stones)| stones.len())
    }
}

/// The kinds of cell that are empty points.
fn empty_cells(counts: &[(Cell, usize)], size: Size) -> Vec<Cell> {
    let Some(&(commonest, most)) = counts.iter().max_by_key(|(_, count)| count) else { return Vec::new() };
    let has = |wanted: Cell| counts.iter().any(|&(cell, _)| cell == wanted);
    let has_color = |color: Color| has(Cell::Stone(color)) || has(Cell::Sign(color));
    // No player has more than half of the points. Where another number has, it is the empty point and 0 is a player.
    let is_other_number =
        commonest == Cell::Number(-1) || (matches!(commonest, Cell::Number(1 | 2)) && counts.len() == 3);
    let is_zero_empty = !is_other_number || 2 * most <= size.area() + 1;
    // `*` also marks forbidden points. It is a stone only where Black has no other, and White has one.
    let has_white = has_color(Color::White) || has(Cell::Symbol('#')) || has(Cell::Symbol('@'));
    let is_star_a_stone = has_white && !(has_color(Color::Black) && has_color(Color::White));
    let is_empty = |&cell: &Cell| match cell {
        Cell::Number(0) => is_zero_empty,
        Cell::Number(number) => cell == commonest && (number > 2 || !is_zero_empty),
        Cell::Symbol('*') => cell == commonest || !is_star_a_stone,
        Cell::Symbol(symbol) => cell == commonest || " .+-_·×・┼".contains(symbol),
        Cell::Stone(_) | Cell::Sign(_) => false,
    };
    counts.iter().map(|&(cell, _)| cell).filter(is_empty).collect()
}

/// Whether the stones are the numbers of a game's moves.
pub(super) fn are_move_numbers(stones: &[Stone]) -> bool {
    let is_beyond_players = |stone: &Stone| matches!(stone.cell, Cell::Number(..-1 | 3..));
    let are_numbers = stones.iter().all(|stone| matches!(stone.cell, Cell::Number(_)));
    are_numbers && stones.iter().any(is_beyond_players) && (kinds(stones).len() > 2 || stones.len() <= 2)
}

pub(super) fn play_numbered(mut stones: Vec<Stone>, record: &mut Record) -> Result<(), Diagnostic> {
    let number = |stone: &Stone| if let Cell::Number(number) = stone.cell { number } else { 0 };
    // White's numbers may be negative.
    stones.sort_by_key(|stone| (number(stone).abs(), number(stone) < 0));
    let mut numbering = Numbering::new();
    let mut node = Node::ROOT;
    for (stone, due) in stones.iter().zip(1..) {
        let written = Number::plain(number(stone).abs());
        numbering.check(written, due, record.first()).map_err(|error| error.at(stone.span))?;
        node = record.add_coord(node, stone.coord, None, stone.span);
    }
    Ok(())
}

/// Each kind of stone with its count, the commonest first.
fn kinds(stones: &[Stone]) -> Vec<(Cell, usize)> {
    let mut kinds: Vec<(Cell, usize)> = Vec::new();
    for stone in stones {
        match kinds.iter_mut().find(|(cell, _)| *cell == stone.cell) {
            Some((_, count)) => *count += 1,
            None => kinds.push((stone.cell, 1)),
        }
    }
    kinds.sort_by_key(|&(_, count)| Reverse(count));
    kinds
}

/// The colour of each kind of stone.
pub(super) struct Colors {
    colors: Vec<(Cell, Color)>,
    /// Set where nothing tells two symbols apart: the one that was taken for Black.
    pub guessed_black: Option<Cell>,
}

impl Colors {
    /// A symbol of the program's own takes a colour that no other has, and the commoner one takes Black.
    pub fn of(stones: &[Stone]) -> Result<Self, Diagnostic> {
        let kinds = kinds(stones);
        let has_zero = kinds.iter().any(|&(cell, _)| cell == Cell::Number(0));
        let usual = |cell: Cell| match cell {
            Cell::Number(0) => Some(Color::Black),
            Cell::Number(1) if has_zero => Some(Color::White),
            _ => cell.usual_color(),
        };
        let mut colors = Vec::from_iter(kinds.iter().filter_map(|&(cell, _)| Some((cell, usual(cell)?))));
        let is_free = |&color: &Color| colors.iter().all(|&(_, taken)| taken != color);
        let free = Vec::from_iter(Color::BOTH.into_iter().filter(is_free));
        let is_own = |&&(cell, _): &&(Cell, usize)| {
            usual(cell).is_none() && !matches!(cell, Cell::Symbol(symbol) if symbol.is_alphanumeric())
        };
        let own = Vec::from_iter(kinds.iter().filter(is_own));
        let guessed_black = match (&own[..], &free[..]) {
            ([(first, count), (_, other_count)], [_, _]) if count == other_count => Some(*first),
            _ => None,
        };
        colors.extend(own.iter().map(|&&(cell, _)| cell).zip(free));
        let colors = Self { colors, guessed_black };
        match stones.iter().find(|stone| colors.get(stone.cell).is_none()) {
            Some(stone) => Err(Diagnostic::error(Code::Syntax, ReadError::UnknownCell)
                .help(ReadHelp::SquareGrid)
                .at(stone.span)),
            None => Ok(colors),
        }
    }

    pub fn get(&self, wanted: Cell) -> Option<Color> {
        self.colors.iter().find(|&&(cell, _)| cell == wanted).map(|&(_, color)| color)
    }

    /// Makes Black the player who began, unless the cells name their colours.
    pub fn let_begin(&mut self, first: Color) {
        let are_named = self.colors.iter().any(|(cell, _)| matches!(cell, Cell::Stone(_)));
        if first == Color::White && !are_named {
            self.colors.iter_mut().for_each(|(_, color)| *color = color.opponent());
        }
        self.guessed_black = None;
    }
}
