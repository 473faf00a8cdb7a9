//! What a grid's cells stand for: empty points, stones, or the numbers of moves.

use super::rows::{Cell, Grid};
use crate::format::options::ReadOptions;
use crate::format::text::lex::span_of;
use crate::format::text::numbering::{Number, Numbering};
use crate::message::reading::{ReadFault, ReadHelp};
use crate::record::{Code, Coord, Diagnostic, Node, Record, Span};
use crate::rules::{Color, Move, Size, Symmetry};

/// A cell, its point, and the text of its row.
type Filled = (Cell, Coord, Span);

/// The cells that are not empty.
fn filled(text: &str, grid: &Grid) -> Result<(Size, Vec<Filled>), Diagnostic> {
    let side = grid.rows.len();
    if let Some(row) = grid.ragged_row() {
        let fault =
            Diagnostic::error(Code::Syntax, ReadFault::RaggedRow { points: row.cells.len(), rows: side });
        return Err(fault.help(ReadHelp::SquareGrid).at(span_of(text, row.text)));
    }
    let mut scratch = Record::new();
    scratch.state_size(side as i32, side as i32, span_of(text, grid.rows[0].text))?;
    let (size, commonest) = (scratch.size(), grid.commonest());
    let has = |cell: Cell| grid.cells().any(|other| other == cell);
    // Where -1 is the empty point, 0 is a player.
    let zero_is_empty = commonest != Cell::Number(-1)
        || 2 * grid.cells().filter(|&cell| cell == commonest).count() <= size.area() + 1;
    let lacks_a_color = Color::BOTH.iter().any(|&color| !has(Cell::Stone(color)));
    let is_empty = |cell: Cell| match cell {
        Cell::Number(0) => zero_is_empty,
        Cell::Number(number) => cell == commonest && (number > 2 || !zero_is_empty),
        // `*` also marks forbidden points, and `+` star points.
        Cell::Symbol('*') => {
            commonest == cell
                || !lacks_a_color
                || !has(Cell::Stone(Color::White)) && !has(Cell::Symbol('#')) && !has(Cell::Symbol('@'))
        }
        Cell::Symbol(c) => cell == commonest || " .+-_·×・┼".contains(c),
        Cell::Stone(_) => false,
    };
    let cells = grid.rows.iter().zip(0..).flat_map(|(row, y)| {
        row.cells
            .iter()
            .zip(0..)
            .map(move |(&cell, x)| (cell, Coord::from_top(x, y, size), span_of(text, row.text)))
    });
    Ok((size, cells.filter(|&(cell, ..)| !is_empty(cell)).collect()))
}

/// Reads a position, or a game if the cells hold its moves' numbers.
pub(in crate::format) fn read(
    text: &str,
    grid: &Grid,
    to_move: Option<Color>,
    options: &ReadOptions,
    record: &mut Record,
) -> Result<(), Diagnostic> {
    let (size, mut cells) = filled(text, grid)?;
    record.stated_mut().size = Some(size);
    record.place(crate::record::Header::Size, span_of(text, grid.rows[0].text));
    let number = |cell: Cell| if let Cell::Number(number) = cell { Some(number) } else { None };
    if cells.iter().all(|&(cell, ..)| number(cell).is_some())
        && cells.iter().any(|&(cell, ..)| number(cell).is_some_and(|number| !(-1..=2).contains(&number)))
    {
        // White's numbers may be negative.
        cells.sort_by_key(|&(cell, ..)| number(cell).map(|number| (number.abs(), number < 0)));
        let (mut node, mut numbering) = (Node::ROOT, Numbering::new());
        for (index, (cell, coord, span)) in cells.into_iter().enumerate() {
            let written = Number::plain(number(cell).unwrap_or_default().abs());
            numbering.check(written, index + 1, record.first()).map_err(|fault| fault.at(span))?;
            node = record.add_coord(node, coord, None, span);
        }
        return Ok(());
    }
    let colors = colors(&cells, record)?;
    cells.into_iter().zip(colors).for_each(|((_, coord, span), color)| record.add_setup(color, coord, span));
    // A title that gives the move sets a problem, whose stones need not come from a game.
    record.implied.grid = to_move.is_none();
    let first = if options.swap_colors { Color::White } else { Color::Black };
    let is_ahead = record.setup_of(first).count() > record.setup_of(first.opponent()).count();
    if let Some(color) = to_move.or(is_ahead.then_some(first.opponent())) {
        record.stated_mut().first = Some(color);
    }
    Ok(())
}

/// Each stone's colour. A symbol of the program's own takes a colour that no other has, the commoner one Black.
fn colors(cells: &[Filled], record: &mut Record) -> Result<Vec<Color>, Diagnostic> {
    let count = |cell: Cell| cells.iter().filter(|(other, ..)| *other == cell).count();
    let known = |cell: Cell| match cell {
        Cell::Stone(color) => Some(color),
        Cell::Number(0) => Some(Color::Black),
        Cell::Number(1) => Some(if count(Cell::Number(0)) == 0 { Color::Black } else { Color::White }),
        Cell::Number(2 | -1) => Some(Color::White),
        _ => None,
    };
    let mut own: Vec<Cell> = Vec::new();
    for &(cell, ..) in cells.iter().filter(|&&(cell, ..)| known(cell).is_none()) {
        own.extend(
            (!own.contains(&cell) && matches!(cell, Cell::Symbol(c) if !c.is_alphanumeric())).then_some(cell),
        );
    }
    own.sort_by_key(|&cell| std::cmp::Reverse(count(cell)));
    let free: Vec<Color> = Color::BOTH
        .into_iter()
        .filter(|&color| cells.iter().all(|&(cell, ..)| known(cell) != Some(color)))
        .collect();
    if let ([Cell::Symbol(black), white], [_, _]) = (&own[..], &free[..])
        && count(own[0]) == count(*white)
    {
        let doubt = Diagnostic::warning(Code::Ambiguous, ReadFault::SymbolTakenAsBlack { symbol: *black });
        record.report(doubt.help(ReadHelp::SwapColors));
    }
    let color = |&(cell, _, span): &Filled| {
        let taken = || own.iter().zip(&free).find(|(symbol, _)| **symbol == cell).map(|(_, &color)| color);
        known(cell).or_else(taken).ok_or_else(|| {
            Diagnostic::error(Code::Syntax, ReadFault::UnknownCell).help(ReadHelp::SquareGrid).at(span)
        })
    };
    cells.iter().map(color).collect()
}

/// Warns if the picture that goes with a record's moves shows other stones, whichever way up it is drawn.
pub(in crate::format) fn compare_with_moves(text: &str, grid: &Grid, record: &mut Record) {
    let Ok((size, cells)) = filled(text, grid) else { return };
    let points = |coords: &mut dyn Iterator<Item = Coord>| -> Vec<_> {
        coords.filter_map(|coord| coord.on(size).and_then(Move::point)).collect()
    };
    let (drawn, played) = (
        points(&mut cells.iter().map(|&(_, coord, _)| coord)),
        points(&mut record.main_line().map(|node| record.coord(node))),
    );
    let is_drawn =
        |symmetry: Symmetry| played.iter().all(|&point| drawn.contains(&symmetry.apply(point, size)));
    if !record.diagnostics.has_errors()
        && (drawn.len() != played.len() || !Symmetry::ALL.into_iter().any(is_drawn))
    {
        let doubt = Diagnostic::warning(
            Code::MaybeMove,
            ReadFault::GridDiffersFromMoves { stones: drawn.len(), moves: played.len() },
        );
        record.report(doubt.help(ReadHelp::GridOrMoves).at(span_of(text, grid.rows[0].text)));
    }
}
