//! A problem's answer as the moves that the sheet's script accepts. The types mirror those in `sheet.js`.

use serde::Serialize;

use super::positions::foul_just_played;
use crate::app::render::{Area, Picture};
use crate::record::{Node, Record};
use crate::rules::explain::Explanation;
use crate::rules::{Color, Game, Outcome, Point, Size};

#[derive(Serialize)]
pub(super) struct Solution {
    /// The first column and the top row of the diagram.
    corner: [u8; 2],
    size: Size,
    colors: [Color; 2],
    choices: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    point: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<Point>,
    /// Empty where the problem is solved.
    next: Vec<Choice>,
}

impl Solution {
    /// `game` is the game at `node`. `None` if no right move follows.
    pub fn of(record: &Record, node: Node, game: &Game, area: &Area) -> Option<Self> {
        record.first_child(node)?;
        let choices = choices(record, node, &mut game.clone(), area);
        let corner = [*area.columns.start(), *area.rows.end()];
        (!choices.is_empty()).then_some(Self {
            corner,
            size: game.terms().size,
            colors: [game.turn(), game.turn().opponent()],
            choices,
        })
    }
}

/// The record's right moves, each with its first reply, and any move that wins at once.
fn choices(record: &Record, node: Node, game: &mut Game, area: &Area) -> Vec<Choice> {
    let point_at = |node| record.move_at(node).and_then(|played| played.point());
    let last_move = |point| Choice { point, reply: None, next: Vec::new() };
    let mut choices: Vec<Choice> = fives(game, game.turn()).into_iter().map(last_move).collect();
    for child in record.children(node) {
        let Some(point) = point_at(child) else { continue };
        let answered = record.first_child(child);
        let reply = answered.and_then(point_at);
        // A cropped diagram may not hold a variation.
        let is_in_view = area.contains(point) && reply.is_none_or(|reply| area.contains(reply));
        if !is_in_view || !is_right(record, child, game) {
            continue;
        }
        let before = game.moves().len();
        play(record, [child].into_iter().chain(answered), game);
        let goes_on = answered.filter(|&answered| record.first_child(answered).is_some());
        let next = goes_on.map(|answered| self::choices(record, answered, game, area));
        take_back_to(before, game);
        choices.push(Choice { point, reply, next: next.unwrap_or_default() });
    }
    choices
}

/// A variation may show a wrong try, so it counts only if it is marked `!` or ends in a win.
fn is_right(record: &Record, node: Node, game: &mut Game) -> bool {
    let marks = record.marks(node);
    if marks.starts_with('?') {
        return false;
    }
    if marks.starts_with('!') || !record.starts_variation(node) {
        return true;
    }
    let solver = game.turn();
    let before = game.moves().len();
    play(record, std::iter::successors(Some(node), |&node| record.first_child(node)), game);
    let is_won = is_won_by(game, solver);
    take_back_to(before, game);
    is_won
}

/// An answer may stop where Black cannot block without a foul.
pub fn is_won_by(game: &Game, color: Color) -> bool {
    match game.ending() {
        Some(ending) => ending.outcome == Outcome::Win(color),
        None => color == Color::White && deciding_foul(game).is_some(),
    }
}

/// The foul that ended the game, or the one that Black would have to make to stop a five.
pub(super) fn deciding_foul(game: &Game) -> Option<Explanation> {
    if game.ending().is_some() {
        return foul_just_played(game);
    }
    let [block] = fives(game, Color::White)[..] else { return None };
    let must_block = game.turn() == Color::Black && fives(game, Color::Black).is_empty();
    let is_forbidden = Picture::of(game).forbidden.contains(&block);
    (must_block && is_forbidden).then(|| Explanation::new(game.board(), block))
}

/// The points where a colour would win at once.
fn fives(game: &Game, color: Color) -> Vec<Point> {
    let board = game.board();
    let wins = |&point: &Point| board.is_free(point) && board.wins_at(point, color, game.terms().rule);
    board.crowded_points(color).filter(wins).collect()
}

fn play(record: &Record, nodes: impl Iterator<Item = Node>, game: &mut Game) {
    for played in nodes.filter_map(|node| record.move_at(node)) {
        // The record is valid.
        let _ = game.play(played);
    }
}

fn take_back_to(moves: usize, game: &mut Game) {
    while game.moves().len() > moves {
        game.undo();
    }
}
