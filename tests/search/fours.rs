//! Wins by fours.

use gomoku::rules::Game;
use gomoku::search::{Answer, Solver, Threats};

use crate::plain::{Plain, RULES, assert_played_out, solve, strewn};

/// Each of the attacker's moves but the five is a four after which every defence loses.
fn assert_forced(mut game: Game, answer: &Answer, plain: &mut Plain) {
    assert_played_out(&game, answer.line());
    for (index, &point) in answer.line().iter().enumerate() {
        game.play(point.into()).unwrap();
        if index % 2 == 0 && game.ending().is_none() {
            assert!(
                plain.is_threatened(&mut game, Threats::Fours) && plain.is_lost(&mut game, Threats::Fours)
            );
        }
    }
}

#[test]
fn the_solver_agrees_with_a_plain_search_under_every_rule() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut solver = Solver::new();
    for rule in RULES {
        let (mut wins, mut long_wins, mut nones) = (0, 0, 0);
        for _ in 0..250 {
            let (lines, density) = (random.u8(5..=9), random.u8(25..70));
            let mut game = strewn(&mut random, rule, lines, density);
            let (answer, plain) = (solve(&mut solver, &game, Threats::Fours, 100_000), &mut Plain::default());
            if plain.wins(&mut game, Threats::Fours) {
                assert_forced(game, &answer, plain);
                wins += 1;
                long_wins += usize::from(answer.line().len() > 5);
            } else {
                assert_eq!(answer, Answer::None, "{game:?}");
                nones += 1;
            }
        }
        assert!(wins > 30 && long_wins > 2 && nones > 30, "{rule}: {wins}, {long_wins}, {nones}");
    }
}

#[test]
fn lines_are_played_out_on_large_boards() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut wins = 0;
    for (rule, lines) in RULES.into_iter().flat_map(|rule| [16, 17, 20, 26].map(|lines| (rule, lines))) {
        let game = strewn(&mut random, rule, lines, 20);
        if let Answer::Win(line) = solve(&mut Solver::new(), &game, Threats::Fours, 100_000) {
            assert_played_out(&game, &line);
            wins += 1;
        }
    }
    assert!(wins >= 10, "{wins}");
}
