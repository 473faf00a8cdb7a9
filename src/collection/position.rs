//! A position to look for, in any move order and under all eight symmetries.

use crate::message::collection::CollectionMessage;
use crate::record::Record;
use crate::referee::Verdict;
use crate::rules::{Board, Color, Move, Point, Size, Symmetry};

#[derive(Clone, Debug)]
pub struct Position {
    /// On the largest board, since each game brings its own size.
    board: Box<Board>,
}

impl Position {
    /// The position that some moves make, Black first.
    pub fn after(moves: &[Move]) -> Result<Self, CollectionMessage> {
        let mut board = Box::new(Board::new(Size::MAX));
        for (index, point) in
            moves.iter().enumerate().filter_map(|(index, played)| Some((index, played.point()?)))
        {
            if !board.put(point, Color::Black.after(index)) {
                return Err(CollectionMessage::RepeatedPoint { point });
            }
        }
        Ok(Self { board })
    }

    /// After how many moves the main line has exactly these stones, and each symmetry that turns it into them.
    pub fn reached_by(&self, verdict: &Verdict, record: &Record) -> Option<(usize, Vec<Symmetry>)> {
        let (game, size) = (verdict.followed(), verdict.terms().size);
        let mut stones: Vec<(Point, Color)> = Vec::new();
        if !record.setup().is_empty() {
            stones.extend(game.at(0).board().stones());
        }
        let mut moves = 0;
        while stones.len() < self.board.stone_count() {
            let played = game.moves()[..verdict.lawful_moves()].get(moves)?;
            stones.extend(played.point().map(|point| (point, game.terms().first.after(moves))));
            moves += 1;
        }
        let fits = |symmetry: &Symmetry| {
            stones.iter().all(|&(point, color)| self.board.stone(symmetry.apply(point, size)) == Some(color))
        };
        let symmetries: Vec<Symmetry> = Symmetry::ALL.into_iter().filter(fits).collect();
        (!symmetries.is_empty()).then_some((moves, symmetries))
    }

    /// The move that the game made from here, as it would be from the position as given, and whose it was.
    pub fn next_move(&self, verdict: &Verdict, record: &Record) -> Option<(Option<Point>, Color)> {
        let (moves, symmetries) = self.reached_by(verdict, record)?;
        let played = verdict.followed().moves()[..verdict.lawful_moves()].get(moves)?;
        // Of the points that the position's own symmetries make equal, the books name the one furthest up, then right.
        let equivalents = symmetries
            .iter()
            .filter_map(|symmetry| Some(symmetry.apply(played.point()?, verdict.terms().size)));
        Some((
            equivalents.max_by_key(|point| (point.row(), point.column())),
            verdict.terms().first.after(moves),
        ))
    }
}
