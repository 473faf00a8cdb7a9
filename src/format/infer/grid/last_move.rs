//! A program may print the board before each move. Then its last move is on no board, and must not be lost.

use super::cells::Cell;
use super::find::Grid;
use super::frames::added;
use super::stones::{Stone, stones};
use crate::format::text::lex;
use crate::format::text::skeleton::{Kind, Piece, from_to, pieces, whole_number};
use crate::format::text::written_point::WrittenPoint;
use crate::rules::{Move, Size, Symmetry};

/// Below a board, a move is looked for only this far.
const MAX_PIECES: usize = 200;
/// How many earlier moves of the same player are compared. One alone may fit by chance.
const COMPARED: std::ops::RangeInclusive<usize> = 2..=4;

/// A point in the text below a grid, and how many pieces it takes to reach its end.
type Mention = (WrittenPoint, usize);

/// One of the earlier grids.
struct Frame<'a> {
    below: Vec<Piece<'a>>,
    mentions: Vec<Mention>,
    /// The stones that it adds, and those that the next grid adds.
    own: Vec<Stone>,
    next: Vec<Stone>,
}

/// The text below the last grid, if it is written as the texts below earlier ones that gave the next stone.
pub(super) fn move_below_last<'a>(text: &'a str, grids: &[Grid<'a>]) -> Option<&'a str> {
    let last = grids.last()?;
    let size = last.size()?;
    let below_last = pieces_below(text, last, text.len())?;
    if mentions(last, &below_last).is_empty() {
        return None;
    }
    // Each player's moves may be written in a way of their own.
    let earlier = (0..grids.len()).rev().step_by(2).skip(1).take(*COMPARED.end());
    let frames: Vec<Frame> = earlier.map(|at| Frame::of(text, grids, at)).collect::<Option<_>>()?;
    if !COMPARED.contains(&frames.len()) || length_of_move(&frames, |frame| &frame.own, size).is_some() {
        return None;
    }
    let length = length_of_move(&frames, |frame| &frame.next, size)?;
    let unplayed = below_last.get(..length)?;
    let is_alike = unplayed.iter().zip(&frames[0].below).all(|(one, other)| one.kind == other.kind);
    is_alike.then(|| match (unplayed.iter().find(|piece| !piece.is_sign()), unplayed.last()) {
        (Some(first), Some(end)) => from_to(text, first.text, end.text),
        _ => last.first_row(),
    })
}

impl<'a> Frame<'a> {
    fn of(text: &'a str, grids: &[Grid<'a>], at: usize) -> Option<Self> {
        let stones_at = |at: usize| stones(text, &grids[at]).ok().map(|(_, stones)| stones);
        let before = at.checked_sub(1).map_or(Some(Vec::new()), stones_at)?;
        let shown = stones_at(at)?;
        let below = pieces_below(text, &grids[at], lex::offset(text, grids[at + 1].first_row()))?;
        Some(Self {
            mentions: mentions(&grids[at], &below),
            below,
            own: added(&before, &shown)?,
            next: added(&shown, &stones_at(at + 1)?)?,
        })
    }
}

fn pieces_below<'a>(text: &'a str, grid: &Grid, end: usize) -> Option<Vec<Piece<'a>>> {
    let rows = grid.text_in(text);
    Some(pieces(text.get(lex::offset(text, rows) + rows.len()..end)?).take(MAX_PIECES).collect())
}

/// Every number as a cell, and as a point with the letter or the number before it.
fn mentions(grid: &Grid, below: &[Piece]) -> Vec<Mention> {
    let mut found = Vec::new();
    if let Some(Cell::Number(cell)) = grid.marker {
        found.push((WrittenPoint::Cell(cell), 0));
    }
    let mut last_number = None;
    for (at, piece) in below.iter().enumerate().filter(|(_, piece)| piece.kind == Kind::Number) {
        let letter = below[..at].last().filter(|before| before.kind == Kind::Letter);
        let firsts = [letter.map(|letter| letter.text), last_number.replace(piece.text)];
        let pairs = firsts.into_iter().flatten().filter_map(|first| WrittenPoint::of_two(first, piece.text));
        let points = pairs.chain(whole_number(piece.text).map(WrittenPoint::Cell));
        found.extend(points.map(|point| (point, at + 1)));
    }
    found
}

/// Where the first frame's text ends its move, if every frame's names one of some stones, counted in one way.
fn length_of_move<'a>(
    frames: &[Frame<'a>],
    stones: for<'f> fn(&'f Frame<'a>) -> &'f [Stone],
    size: Size,
) -> Option<usize> {
    let mut ways = Symmetry::ALL.into_iter().flat_map(|symmetry| [(symmetry, 0), (symmetry, 1)]);
    ways.find_map(|(symmetry, origin)| {
        let names = |written: WrittenPoint, stone: &Stone| {
            let Some(Move::Stone(point)) = stone.coord.on(size) else { return false };
            let point = symmetry.apply(point, size);
            let [x, y] = [point.column(), point.row()].map(i32::from);
            let cell = i32::from(size.lines()) * y + x;
            let pair = WrittenPoint::Pair(x + origin, y + origin);
            [pair, WrittenPoint::Lettered(x, y + origin), WrittenPoint::Cell(cell + origin)]
                .contains(&written)
        };
        let length = |frame: &Frame<'a>| {
            let is_stone = |&&(point, _): &&Mention| stones(frame).iter().any(|stone| names(point, stone));
            frame.mentions.iter().find(is_stone).map(|&(_, length)| length)
        };
        length(&frames[0]).filter(|_| frames.iter().all(|frame| length(frame).is_some()))
    })
}
