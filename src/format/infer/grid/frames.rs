//! Making a record of grids: one is a position, and several that each add a move are a game.

use super::cells::Cell;
use super::find::Grid;
use super::last_move::move_below_last;
use super::stones::{self, Colors, Stone, stones};
use super::turn::Turn;
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::options::ReadOptions;
use crate::format::text::lex::{quoted, span_of};
use crate::record::{Code, Diagnostic, Header, Node, Record};
use crate::rules::{Color, Move};

/// A board may be printed after each player's move, or after both.
pub(super) const MOST_NEW_STONES: usize = 2;

/// The stones that a grid adds to the one before, if it changes nothing else. Both lists are in the order of the rows.
pub(super) fn added(before: &[Stone], after: &[Stone]) -> Option<Vec<Stone>> {
    let mut earlier = before.iter().peekable();
    let is_new =
        |stone: &&Stone| earlier.next_if(|old| (old.coord, old.cell) == (stone.coord, stone.cell)).is_none();
    let new = after.iter().filter(is_new).copied().collect();
    earlier.peek().is_none().then_some(new)
}

/// Whether a grid belongs to the game of the grids before it, which are `last` and so many more.
pub(in crate::format) fn follows(last: &Grid, earlier: usize, next: &Grid) -> bool {
    let (Ok((size, before)), Ok((next_size, after))) = (stones("", last), stones("", next)) else {
        return earlier > 0;
    };
    if size != next_size {
        return false;
    }
    let has_begun = earlier > 0 || before.len() <= MOST_NEW_STONES;
    match added(&before, &after).map(|new| new.len()) {
        Some(0) => earlier > 0 || before.is_empty(),
        Some(1) => true,
        Some(MOST_NEW_STONES) => has_begun,
        // In the middle of a game, a board that does not start the next is a damaged one.
        _ => earlier > 1 && after.len() > MOST_NEW_STONES && 2 * after.len() > before.len(),
    }
}

/// Reads a position, a game whose cells hold its moves' numbers, or a game with a grid for each move.
pub(in crate::format) fn read(
    text: &str,
    grids: &[Grid],
    turn: Turn,
    options: &ReadOptions,
    record: &mut Record,
) -> Result<(), Diagnostic> {
    let [.., last] = grids else {
        return Err(Diagnostic::error(Code::Syntax, ReadError::NoGrid).help(ReadHelp::SquareGrid));
    };
    let (size, final_stones) = stones(text, last)?;
    record.stated_mut().size = Some(size);
    record.place(Header::Size, span_of(text, last.rows[0].text));
    if let Some((columns, rows)) = last.rectangle {
        let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::GridNotSquare { columns, rows });
        record.report(doubt.help(ReadHelp::SquareGrid).at(span_of(text, last.first_row())));
    }
    if last.is_among_values {
        let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::GridAmongValues);
        record.report(doubt.help(ReadHelp::GridAlone).at(span_of(text, last.first_row())));
    }
    if stones::are_move_numbers(&final_stones) {
        return stones::play_numbered(final_stones, record);
    }
    let mut colors = Colors::of(&final_stones)?;
    if grids.len() > 1 && !final_stones.is_empty() {
        if let Some(unplayed) = move_below_last(text, grids) {
            let error = Diagnostic::error(Code::MaybeMove, ReadError::MayBeMove { text: quoted(unplayed) });
            record.report(error.help(ReadHelp::PrintLastGrid).at(span_of(text, unplayed)));
        }
        return play(text, grids, colors, turn, options, record);
    }
    let count = |colors: &Colors, color: Color| {
        final_stones.iter().filter(|stone| colors.get(stone.cell) == Some(color)).count()
    };
    let is_white_ahead = count(&colors, Color::White) == count(&colors, Color::Black) + 1;
    let next = turn.next.or(last.marker).and_then(|cell| colors.get(cell));
    let by_next = (is_white_ahead && next == Some(Color::Black)).then_some(Color::White);
    if let Some(first) = turn.began.and_then(|cell| colors.get(cell)).or(by_next)
        && !options.swap_colors
    {
        colors.let_begin(first);
    }
    if let Some(cell) = colors.guessed_black {
        let symbol = match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Symbol(symbol) => symbol.into(),
            Cell::Stone(color) | Cell::Sign(color) => color.to_string(),
        };
        record.report(
            Diagnostic::warning(Code::Ambiguous, ReadError::SymbolTakenAsBlack { symbol })
                .help(ReadHelp::SwapColors),
        );
    }
    set_up(&final_stones, &colors, record);
    // A title that gives the move sets a problem, whose stones need not come from a game.
    record.implied.grid = turn.problem.is_none();
    let first = if options.swap_colors { Color::White } else { Color::Black };
    let is_ahead = count(&colors, first) > count(&colors, first.opponent());
    if let Some(color) = turn.problem.or(is_ahead.then_some(first.opponent())) {
        record.stated_mut().first = Some(color);
    }
    Ok(())
}

fn set_up(stones: &[Stone], colors: &Colors, record: &mut Record) {
    for stone in stones {
        record.add_setup(colors.get(stone.cell).unwrap_or(Color::Black), stone.coord, stone.span);
    }
}

fn play(
    text: &str,
    grids: &[Grid],
    mut colors: Colors,
    turn: Turn,
    options: &ReadOptions,
    record: &mut Record,
) -> Result<(), Diagnostic> {
    let (_, start) = stones(text, &grids[0])?;
    let is_set_up = start.len() > MOST_NEW_STONES || (turn.repeats_pass && start.len() > 1);
    let mut steps: Vec<Vec<Stone>> =
        if is_set_up || start.is_empty() { Vec::new() } else { vec![start.clone()] };
    let mut before = start.clone();
    for grid in &grids[1..] {
        let (_, after) = stones(text, grid)?;
        let Some(new) = added(&before, &after).filter(|new| new.len() <= MOST_NEW_STONES) else {
            let error = Diagnostic::error(Code::Position, ReadError::GridDoesNotFollow);
            return Err(error.help(ReadHelp::GiveSplit).at(span_of(text, grid.rows[0].text)));
        };
        if !new.is_empty() || turn.repeats_pass {
            steps.push(new);
        }
        before = after;
    }
    // Two stones at once keep the turn, so the first stone that comes alone is of the player who began.
    let first_alone = steps.iter().find(|step| step.len() == 1).and_then(|step| colors.get(step[0].cell));
    let mut first = first_alone.unwrap_or(Color::Black);
    if !is_set_up && !options.swap_colors && !turn.repeats_pass {
        let cell =
            steps.iter().flatten().map(|stone| stone.cell).find(|&cell| colors.get(cell) == Some(first));
        colors.let_begin(first);
        first = cell.and_then(|cell| colors.get(cell)).unwrap_or(first);
    }
    if first == Color::White {
        record.stated_mut().first = Some(first);
    }
    if is_set_up {
        set_up(&start, &colors, record);
    }
    let mut node = Node::ROOT;
    for mut step in steps {
        let due = first.after(record.move_count());
        step.sort_by_key(|stone| colors.get(stone.cell) != Some(due));
        if step.is_empty() {
            node = record.add_move(node, Move::Pass);
        }
        for stone in step {
            node = record.add_coord(node, stone.coord, colors.get(stone.cell), stone.span);
        }
    }
    Ok(())
}
