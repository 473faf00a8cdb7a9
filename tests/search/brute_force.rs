//! Forced wins by their definition, with `Game` as the only judge, and random positions to ask about.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gomoku::rules::{Board, Color, Game, Move, Outcome, Point, Rule, Size, Terms};
use gomoku::search::{Answer, Budget, Solver, Threats};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

pub const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

pub fn setup(board: Board, rule: Rule, first: Color) -> Game {
    let mut terms = Terms::new(rule, board.size());
    terms.first = first;
    Game::from_setup(terms, board)
}

/// Positions with stones on about `percent` of the points, in which neither side has a five to make.
pub fn positions(
    rule: Rule,
    lines: RangeInclusive<u8>,
    percent: RangeInclusive<u8>,
) -> impl Strategy<Value = Game> {
    (lines, percent).prop_flat_map(move |(lines, percent)| {
        let size = Size::new(lines).unwrap();
        let stones = vec(weighted(f64::from(percent) / 100.0, select(&Color::BOTH)), size.area());
        (stones, select(&Color::BOTH))
            .prop_map(move |(stones, first)| without_fours(rule, size, &stones, first))
    })
}

/// Puts the stones on the points in order, leaving out each that would give its colour a five to make.
pub fn without_fours(rule: Rule, size: Size, stones: &[Option<Color>], first: Color) -> Game {
    let mut board = Board::new(size);
    for (point, &stone) in size.points().zip(stones) {
        if let Some(color) = stone {
            board.put(point, color);
            let in_line = |other: &Point| {
                other.column().abs_diff(point.column()).max(other.row().abs_diff(point.row())) <= 5
            };
            let mut near = size.points().filter(in_line);
            if near.any(|other| board.wins_at(other, color, rule)) {
                board.remove(point);
            }
        }
    }
    setup(board, rule, first)
}

pub fn solve(solver: &mut Solver, game: &Game, threats: Threats, nodes: u64) -> Answer {
    solver.solve(game.board(), game.terms().rule, game.turn(), threats, &Budget::nodes(nodes)).answer
}

pub fn free_points(game: &Game) -> Vec<Point> {
    game.board().size().points().filter(|&point| game.board().is_free(point)).collect()
}

pub fn winner(game: &Game) -> Option<Color> {
    match game.ending()?.outcome {
        Outcome::Win(color) => Some(color),
        _ => None,
    }
}

pub fn after<T>(game: &mut Game, next: impl Into<Move>, look: impl FnOnce(&mut Game) -> T) -> T {
    game.play(next.into()).unwrap();
    let seen = look(game);
    game.undo();
    seen
}

pub fn can_make_five(game: &Game, color: Color) -> bool {
    let board = game.board();
    board.size().points().any(|point| board.is_free(point) && board.wins_at(point, color, game.terms().rule))
}

/// Asserts that a line ends the game, with its last move, as a win for the side to move.
pub fn assert_played_out(game: &Game, line: &[Point]) {
    let mut end = game.clone();
    for &point in line {
        end.play(point.into()).unwrap_or_else(|error| panic!("{error} in {line:?} from {game:?}"));
    }
    assert_eq!(winner(&end), Some(game.turn()), "{line:?} from {game:?}");
}

pub type Stones = Vec<(Point, Color)>;

/// Tries every move of both sides, for one attacker on one board.
#[derive(Default)]
pub struct BruteForce {
    known: HashMap<(Stones, Threats), bool>,
}

impl BruteForce {
    /// Whether the side to move wins by such threats.
    pub fn wins(&mut self, game: &mut Game, threats: Threats) -> bool {
        if can_make_five(game, game.turn()) {
            return true;
        }
        let key = (game.board().stones().collect(), threats);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let wins = free_points(game).into_iter().any(|point| {
            after(game, point, |game| self.is_threatened(game, threats) && self.is_lost(game, threats))
        });
        self.known.insert(key, wins);
        wins
    }

    pub fn is_threatened(&mut self, game: &mut Game, threats: Threats) -> bool {
        game.ending().is_none()
            && match threats {
                Threats::Fours => can_make_five(game, game.turn().opponent()),
                _ => after(game, Move::Pass, |game| self.wins(game, Threats::Fours)),
            }
    }

    /// Whether every move loses.
    pub fn is_lost(&mut self, game: &mut Game, threats: Threats) -> bool {
        let attacker = game.turn().opponent();
        !can_make_five(game, game.turn())
            && free_points(game).into_iter().all(|point| {
                after(game, point, |game| match game.ending() {
                    Some(_) => winner(game) == Some(attacker),
                    None => self.wins(game, threats),
                })
            })
    }
}
