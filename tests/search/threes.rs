//! Wins by threes and fours.

use std::collections::HashSet;

use gomoku::rules::{Color, Game, Move, Rule};
use gomoku::search::{Answer, Solver, Threats};

use crate::plain::*;

const NODES: u64 = 1_000_000;

/// Whether the solver has a win that fours alone do not give. Only a short one will do, since the defences
/// multiply with each move.
fn needs_threes(game: &Game, solver: &mut Solver) -> bool {
    solve(solver, game, Threats::Fours, NODES) == Answer::None
        && (1..=9).contains(&solve(solver, game, Threats::ThreesAndFours, 2_000).line().len())
}

fn won_by_threes(random: &mut fastrand::Rng, rule: Rule, solver: &mut Solver) -> Game {
    loop {
        let (lines, density) = (random.u8(7..=8), random.u8(25..50));
        let game = strewn(random, rule, lines, density);
        if needs_threes(&game, solver) {
            return game;
        }
    }
}

/// Plays the solver's first move against every defence, a pass too, until the referee gives it the game.
fn assert_beats_every_defence(game: &mut Game, solver: &mut Solver, beaten: &mut HashSet<Stones>) {
    let attacker = game.turn();
    if can_make_five(game, attacker) || !beaten.insert(game.board().stones().collect()) {
        return;
    }
    let Answer::Win(line) = solve(solver, game, Threats::ThreesAndFours, NODES) else {
        panic!("a defence holds: {game:?}");
    };
    assert_played_out(game, &line);
    after(game, line[0], |game| {
        for defence in free_points(game).into_iter().map(Move::Stone).chain([Move::Pass]) {
            after(game, defence, |game| match game.ending() {
                Some(_) => assert_eq!(winner(game), Some(attacker), "{game:?}"),
                None => assert_beats_every_defence(game, solver, beaten),
            });
        }
    });
}

#[test]
fn a_win_stands_against_every_defence() {
    let mut random = fastrand::Rng::with_seed(3);
    let solver = &mut Solver::new();
    for rule in RULES {
        for _ in 0..5 {
            assert_beats_every_defence(
                &mut won_by_threes(&mut random, rule, solver),
                solver,
                &mut HashSet::new(),
            );
        }
    }
}

/// Fills a won position with stones that leave it won, until a plain search is quick. Returns it, and then the
/// positions that one more stone makes of it: narrow wins and near misses.
fn crowd(mut game: Game, random: &mut fastrand::Rng, solver: &mut Solver) -> Vec<Game> {
    let mut points = free_points(&game);
    random.shuffle(&mut points);
    let with_stone = |game: &Game, point, color| {
        let mut board = game.board().clone();
        board.put(point, color);
        Some(setup(board, game.terms().rule, game.turn())).filter(|game| game.ending().is_none())
    };
    for point in points {
        let mut fuller = Color::BOTH.into_iter().filter_map(|color| with_stone(&game, point, color));
        if free_points(&game).len() > 12
            && let Some(fuller) = fuller.find(|fuller| needs_threes(fuller, solver))
        {
            game = fuller;
        }
    }
    let defender = game.turn().opponent();
    let fuller = free_points(&game).into_iter().filter_map(|point| with_stone(&game, point, defender));
    [game.clone()].into_iter().chain(fuller).filter(|game| free_points(game).len() <= 12).collect()
}

#[test]
fn the_solver_agrees_with_a_plain_search_on_crowded_boards() {
    let mut random = fastrand::Rng::with_seed(4);
    let solver = &mut Solver::new();
    for rule in RULES {
        let mut answers = Vec::new();
        while answers.len() < 30 {
            for mut game in crowd(won_by_threes(&mut random, rule, solver), &mut random, solver) {
                let wins = Plain::default().wins(&mut game, Threats::ThreesAndFours);
                let answer = solve(solver, &game, Threats::ThreesAndFours, NODES);
                assert_eq!(answer.as_str(), if wins { "win" } else { "none" }, "{game:?}");
                answers.push(wins);
            }
        }
        assert!(answers.contains(&true) && answers.contains(&false));
    }
}
