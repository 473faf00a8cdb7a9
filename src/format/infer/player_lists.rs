//! Games that list all of one player's moves, and then all of the other's.

use super::moves::LoggedMove;
use super::players::Players;
use super::roles::is_a_list_for_each_player;
use crate::format::text::lex;
use crate::record::{Coord, Record};
use crate::rules::{Color, Game, Rule, Terms};

/// Puts the moves in the order of play, if they name their players and each player has a list.
pub(super) fn merge(moves: &mut Vec<LoggedMove>) {
    let has_one_start =
        matches!(moves[..], [first, second, ..] if !first.player.is_empty() && first.player == second.player);
    if !has_one_start || !is_a_list_for_each_player(&Vec::from_iter(moves.iter().map(|played| played.player)))
    {
        return;
    }
    let split = moves.partition_point(|played| played.player == moves[0].player);
    let (mut first, mut second) = moves.split_at(split);
    let is_white_on_top = Players::of([first[0].player].into_iter()).first_color() == Some(Color::White);
    if first.len() < second.len() || (first.len() == second.len() && is_white_on_top) {
        std::mem::swap(&mut first, &mut second);
    }
    *moves = in_turns(first, second);
}

/// The first move of what may be the second player's list, where the moves name no player.
///
/// They then stand in two halves, and the game has an ending only if those take turns.
pub(super) fn start_of_second<'a>(
    text: &str,
    moves: &[LoggedMove<'a>],
    rule: Option<Rule>,
    record: &Record,
) -> Option<&'a str> {
    const SHORTEST_WIN: usize = 9;
    if moves.len() < SHORTEST_WIN || !moves[0].player.is_empty() || moves[0].number.is_some() {
        return None;
    }
    let line_breaks_before = |at: usize| {
        let between = text.get(lex::offset(text, moves[at - 1].text)..lex::offset(text, moves[at].text));
        between.map_or(0, |between| between.matches('\n').count())
    };
    let half =
        [moves.len() / 2, moves.len().div_ceil(2)].into_iter().max_by_key(|&at| line_breaks_before(at))?;
    let most = line_breaks_before(half);
    let is_only_break = (1..moves.len()).all(|at| at == half || line_breaks_before(at) < most);
    if !is_only_break || record.is_decided(rule) {
        return None;
    }
    let coords: Vec<Coord> = record.main_line().map(|node| record.coord(node)).collect();
    let (top, bottom) = coords.split_at_checked(half)?;
    let has_ending = |(first, second)| {
        let mut game = Game::new(Terms::new(rule.or(record.rule()).unwrap_or_default(), record.size()));
        let mut played = in_turns(first, second).into_iter().map(|coord: Coord| coord.on(record.size()));
        played.all(|next| next.is_some_and(|next| game.play(next).is_ok())) && game.ending().is_some()
    };
    [(top, bottom), (bottom, top)].into_iter().any(has_ending).then_some(moves[half].text)
}

/// The first of one list, then the first of the other, and so on.
pub(super) fn in_turns<T: Copy>(first: &[T], second: &[T]) -> Vec<T> {
    let turns = 0..first.len().max(second.len());
    turns.flat_map(|turn| [first.get(turn), second.get(turn)]).flatten().copied().collect()
}
