//! Where a log's points lie on the board: its size, and whether it counts from 0 or from 1.

use super::game::Conventions;
use super::grid::{self, Grid};
use super::moves::LoggedMove;
use crate::format::messages::{ReadError, ReadHelp};
use crate::format::options::{Origin, ReadOptions};
use crate::format::text::lex::span_of;
use crate::format::text::origin;
use crate::format::text::written_point::WrittenPoint;
use crate::record::{Code, Coord, Diagnostic, Record};
use crate::rules::{Game, Size, Terms};

/// The column that Go's letters leave out.
const COLUMN_I: i32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Placing {
    size: Size,
    /// `None` where nothing shows it.
    pub origin: Option<Origin>,
    /// 1 where the numbers count from 1.
    first_number: i32,
    /// 1 where the rows beside letters count from 1, as they usually do.
    first_row: i32,
    skips_i: bool,
    /// Whether the points are cells of a board whose size nothing shows.
    lacks_size: bool,
}

pub(super) fn first_point(moves: &[LoggedMove]) -> Option<WrittenPoint> {
    moves.iter().map(|played| played.point).find(|&point| point != WrittenPoint::Pass)
}

/// A 0 proves that points count from 0, and the last line or cell that they count from 1.
pub(super) fn proof_of_origin(moves: &[LoggedMove], size: Size) -> Option<Origin> {
    let lines = i32::from(size.lines());
    let mut proof = None;
    for played in moves {
        match played.point {
            WrittenPoint::Pair(0, _) | WrittenPoint::Pair(_, 0) | WrittenPoint::Cell(0) => {
                return Some(Origin::Zero);
            }
            WrittenPoint::Pair(x, y) if x == lines || y == lines => proof = Some(Origin::One),
            WrittenPoint::Cell(cell) if cell == lines * lines => proof = Some(Origin::One),
            _ => {}
        }
    }
    proof
}

/// The origin that puts a point on the centre.
fn origin_of_center(point: WrittenPoint, size: Size) -> Option<Origin> {
    let middle = i32::from(size.lines()) / 2;
    let beyond_center = match point {
        WrittenPoint::Pair(x, y) if x == y => x.saturating_sub(middle),
        WrittenPoint::Cell(cell) => cell.saturating_sub(middle * i32::from(size.lines()) + middle),
        _ => return None,
    };
    match beyond_center {
        0 => Some(Origin::Zero),
        1 => Some(Origin::One),
        _ => None,
    }
}

/// Whether a point is the centre, counted from 0 or from 1.
pub(super) fn is_center(point: WrittenPoint, size: Size) -> bool {
    let middle = i32::from(size.lines()) / 2;
    point == WrittenPoint::Lettered(middle, middle + 1) || origin_of_center(point, size).is_some()
}

/// The board whose centre a cell is. Only a board of an odd size has one.
fn size_with_center(cell: WrittenPoint) -> Option<Size> {
    let mut sizes = (Size::MIN.lines()..=Size::MAX.lines()).step_by(2).filter_map(Size::new);
    sizes.find(|&size| origin_of_center(cell, size).is_some())
}

impl Placing {
    pub fn of(
        moves: &[LoggedMove],
        board: Option<&Grid>,
        conventions: &Conventions,
        record: &mut Record,
    ) -> Self {
        let options = &conventions.options;
        let first = first_point(moves);
        let mut lacks_size = false;
        if let Some(WrittenPoint::Cell(_)) = first
            && options.size.or(record.stated().size).is_none()
        {
            let fits = |size: &Size| moves.iter().all(|played| played.point.fits(*size));
            let size = conventions.first_point.or(first).and_then(size_with_center);
            // A cell beyond 15x15 is then a move off that board.
            let size = size.filter(|size| *size == Size::STANDARD || fits(size));
            lacks_size = size.is_none();
            record.stated_mut().size = size.filter(|&size| size != Size::STANDARD);
        }
        let is_lettered = matches!(first, Some(WrittenPoint::Lettered(..)));
        let size = options.board(record);
        let by_center = || {
            [conventions.first_point, first]
                .into_iter()
                .flatten()
                .find_map(|point| origin_of_center(point, size))
        };
        let origin =
            options.origin.or_else(|| proof_of_origin(moves, size)).or(conventions.origin).or_else(by_center);
        let placing = Self {
            size,
            origin,
            first_number: i32::from(origin == Some(Origin::One)),
            first_row: i32::from(options.origin != Some(Origin::Zero)),
            // The flag is applied after reading, as for any format.
            skips_i: conventions.skips_i && !options.skip_i,
            lacks_size,
        };
        // A printed board shows how the points count, where no flag says so.
        let Some(board) = board.filter(|_| !options.skip_i) else { return placing };
        let origins = [Origin::Zero, Origin::One].map(|origin| Self {
            origin: Some(origin),
            first_number: i32::from(origin == Origin::One),
            ..placing
        });
        let from_row_zero = Self { first_row: 0, ..placing };
        let without_i = |placing: Self| Self { skips_i: true, ..placing };
        let ways = match (is_lettered, options.origin) {
            (true, None) => vec![placing, without_i(placing), from_row_zero, without_i(from_row_zero)],
            (true, Some(_)) => vec![placing, without_i(placing)],
            (false, _) if origin.is_none() => origins.into(),
            (false, _) => Vec::new(),
        };
        let is_shown = |way: &Self| grid::shows(board, moves.iter().map(|played| way.coord(played.point)));
        ways.into_iter().find(is_shown).unwrap_or(placing)
    }

    #[inline]
    pub fn coord(&self, point: WrittenPoint) -> Coord {
        let from_zero = |number: i32| number.saturating_sub(self.first_number);
        let lines = i32::from(self.size.lines());
        match point {
            WrittenPoint::Pass => Coord::PASS,
            WrittenPoint::Pair(x, y) => Coord::from_top(from_zero(x), from_zero(y), self.size),
            WrittenPoint::Cell(cell) => {
                Coord::from_top(from_zero(cell) % lines, from_zero(cell) / lines, self.size)
            }
            WrittenPoint::Lettered(column, row) => Coord::new(
                column - i32::from(self.skips_i && column > COLUMN_I),
                row.saturating_sub(self.first_row),
            ),
        }
    }

    /// Reports what the file leaves open about its points.
    pub fn check(&self, moves: &[LoggedMove], text: &str, options: &ReadOptions, record: &mut Record) {
        let Some(first) = moves.first() else { return };
        let span = span_of(text, first.text);
        if self.lacks_size {
            record.report(
                Diagnostic::error(Code::Ambiguous, ReadError::CellsNeedSize)
                    .help(ReadHelp::GiveSize)
                    .at(span),
            );
        } else if let Some(WrittenPoint::Lettered(..)) = first_point(moves) {
            if !self.skips_i
                && !options.skip_i
                && options.format.is_none()
                && may_skip_i(moves, options, record)
            {
                let doubt = Diagnostic::warning(Code::MaybeMove, ReadError::MaySkipI);
                record.report(doubt.help(ReadHelp::GiveSkipI).at(span));
            }
        } else if self.origin.is_none() && first_point(moves).is_some() {
            record.report(origin::assumed());
        }
    }
}

/// Whether no move is in column i, and the game has an ending only if the letters leave that column out.
fn may_skip_i(moves: &[LoggedMove], options: &ReadOptions, record: &Record) -> bool {
    let is_in_column_i = |played: &LoggedMove| matches!(played.point, WrittenPoint::Lettered(COLUMN_I, _));
    if moves.iter().any(is_in_column_i) || record.is_decided(options.rule) {
        return false;
    }
    let size = options.board(record);
    let mut game = Game::new(Terms::new(options.rule.or(record.rule()).unwrap_or_default(), size));
    let mut coords = record.main_line().map(|node| without_column_i(record.coord(node)));
    coords.all(|coord| coord.on(size).is_some_and(|next| game.play(next).is_ok())) && game.ending().is_some()
}

/// Where a lettered point lies if the letters leave out i.
pub(super) fn without_column_i(coord: Coord) -> Coord {
    if coord.column() > COLUMN_I { Coord::new(coord.column() - 1, coord.row()) } else { coord }
}
