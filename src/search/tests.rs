//! Tests of the computer player, and of the incremental position against the board.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any};
use proptest::sample::Index;

use super::player::evaluation::Evaluator;
use super::player::moves::RankedMove;
use super::position::Position;
use super::position::cell::Cell;
use super::position::threat::Threat;
use super::{Budget, Computer, Level, Swap2Choice};
use crate::rules::word::Word;
use crate::rules::{Board, Color, Game, Outcome, Point, Rule, Size, Terms, Zone};

use crate::property::for_all;

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Terms::new(rule, Size::STANDARD));
    for typed in moves.split_whitespace() {
        game.play(typed.parse().unwrap()).unwrap();
    }
    game
}

fn rules() -> impl Iterator<Item = Rule> {
    Rule::WORDS.iter().map(|&(_, rule)| rule)
}

fn is_legal(game: &Game, point: Point) -> bool {
    let restricted = game.terms().rule.restricts(game.turn());
    game.board().is_free(point) && !(restricted && game.board().foul(point).is_some())
}

fn has_five(board: &Board, color: Color, rule: Rule) -> bool {
    board.size().points().any(|point| board.is_free(point) && board.wins_at(point, color, rule))
}

/// Checks a position against the board, and against one that was set up afresh.
fn assert_consistent(position: &Position) {
    let board = position.board();
    let rule = position.rule();
    let fresh: Position = Position::new(board, rule, position.turn());
    assert_eq!(position.key(), fresh.key());
    for color in Color::BOTH {
        let mut fives: Vec<Cell> =
            position.empty_points().filter(|cell| board.wins_at(cell.point(), color, rule)).collect();
        fives.sort();
        assert_eq!(position.points(color, Threat::Five).collect::<Vec<Cell>>(), fives);
        assert_eq!(position.count(color, Threat::Five), fives.len());
        for threat in
            [Threat::OpenFour, Threat::FourThree, Threat::Four, Threat::DoubleThree, Threat::PossibleFoul]
        {
            assert_eq!(position.count(color, threat), fresh.points(color, threat).count());
        }
        for cell in position.empty_points() {
            assert_eq!(position.shapes(cell, color), fresh.shapes(cell, color));
            let foul = rule.restricts(color) && board.foul(cell.point()).is_some();
            assert_eq!(position.is_foul(cell, color), foul);
        }
    }
}

#[test]
fn a_position_agrees_with_the_board_through_moves_and_undoing() {
    for (rule, lines) in rules().flat_map(|rule| [5, 9, 15, 17, 26].map(|lines| (rule, lines))) {
        let board = Board::new(Size::new(lines).unwrap());
        let step = (any::<Index>(), proptest::bool::weighted(0.2));
        for_all(2, vec(step, board.size().area()), |steps| {
            let mut position = Position::new(&board, rule, Color::Black);
            let mut evaluator = Evaluator::new(&position);
            for (number, (pick, is_undone)) in steps.into_iter().enumerate() {
                let cell = *pick.get(&position.empty_points().collect::<Vec<Cell>>());
                position.play(cell);
                evaluator.play(&position, cell);
                if is_undone {
                    position.undo();
                    evaluator.undo();
                }
                if number % usize::from(lines) == 0 {
                    assert_consistent(&position);
                    assert_eq!(
                        opinion(&evaluator, &position),
                        opinion(&Evaluator::new(&position), &position)
                    );
                }
            }
        });
    }
}

/// The position's value, and the rank of each empty point.
fn opinion(evaluator: &Evaluator, position: &Position) -> (i32, Vec<i32>) {
    let mut moves: Vec<RankedMove> = position.empty_points().map(|cell| RankedMove::new(cell, 0)).collect();
    evaluator.rank(position, &mut moves);
    (evaluator.evaluate(position), moves.into_iter().map(RankedMove::rank).collect())
}

#[test]
fn a_position_has_one_value_however_it_is_turned_and_whatever_empty_board_is_around_it() {
    let stones = [(0, 0), (0, 1), (2, 2), (1, 1), (2, 1), (-1, 2)];
    let value = |lines: u8, turn: fn(i8, i8) -> (i8, i8)| {
        let mut board = Board::new(Size::new(lines).unwrap());
        for (&(right, up), color) in stones.iter().zip(Color::BOTH.into_iter().cycle()) {
            let (right, up) = turn(right, up);
            let [column, row] = [right, up].map(|steps| (lines / 2).wrapping_add_signed(steps));
            board.put(Point::new(column, row).unwrap(), color);
        }
        let position = Position::new(&board, Rule::Renju, Color::Black);
        Evaluator::new(&position).evaluate(&position)
    };
    let upright = value(21, |right, up| (right, up));
    assert_ne!(upright, 0);
    assert_eq!(value(21, |right, up| (up, right)), upright);
    assert_eq!(value(21, |right, up| (-up, right)), upright);
    assert_eq!(value(26, |right, up| (right, up)), upright);
}

/// For each turn of a game: the computer's node limit, and perhaps a random move to play in place of its choice.
fn turns(size: Size) -> impl Strategy<Value = Vec<(u64, Option<Index>)>> {
    vec((0..300_u64, any::<Option<Index>>()), size.area())
}

/// Half the moves are random, so that fives, fours and fouls stay on the board.
#[test]
fn every_level_takes_a_five_blocks_a_four_and_plays_legally() {
    let mut fives = 0;
    let mut blocks = 0;
    for (rule, level) in rules().flat_map(|rule| Level::ALL.map(|level| (rule, level))) {
        let sizes = proptest::sample::select(&[5, 7, 9]).prop_map(|lines| Size::new(lines).unwrap());
        let games = sizes.prop_flat_map(|size| (Just(size), any::<u64>(), turns(size)));
        for_all(6, games, |(size, seed, turns)| {
            let mut game = Game::new(Terms::new(rule, size));
            let mut computer = Computer::new(level, seed);
            for (nodes, random_move) in turns {
                let Some(choice) = computer.choose(&game, None, &Budget::nodes(nodes)) else { break };
                let board = game.board();
                let own = game.turn();
                let legal: Vec<Point> = size.points().filter(|&point| is_legal(&game, point)).collect();
                let stops_five = |point: Point| {
                    let mut after = board.clone();
                    after.put(point, own) && !has_five(&after, own.opponent(), rule)
                };
                assert!(board.is_free(choice.point) && (legal.is_empty() || legal.contains(&choice.point)));
                if has_five(board, own, rule) {
                    assert!(board.wins_at(choice.point, own, rule), "{game:?}");
                    fives += 1;
                } else if has_five(board, own.opponent(), rule)
                    && legal.iter().any(|&point| stops_five(point))
                {
                    assert!(stops_five(choice.point), "{game:?}");
                    blocks += 1;
                }
                let random_point =
                    if legal.is_empty() { None } else { random_move.map(|pick| *pick.get(&legal)) };
                game.play(random_point.unwrap_or(choice.point).into()).unwrap();
            }
            assert!(game.ending().is_some());
        });
    }
    assert!(fives > 30 && blocks > 30, "{fives} fives, {blocks} blocks");
}

#[test]
fn only_level_one_lets_an_open_three_stand() {
    let game = game(Rule::Freestyle, "h8 h9 i8 j10 g8");
    let misses = Level::ALL.map(|level| {
        let answers = (0..40).map(|seed| Computer::new(level, seed).choose(&game, None, &Budget::nodes(200)));
        answers.filter(|choice| !["f8", "j8"].contains(&choice.unwrap().point.to_string().as_str())).count()
    });
    assert!(matches!(misses, [10..40, 0, 0, 0, 0]), "{misses:?}");
}

#[test]
fn it_answers_at_once_when_the_only_block_is_forbidden() {
    let game = &game(Rule::Renju, "f8 h4 g8 h5 i9 h6 j10 a1 h3 h7");
    assert!(game.board().foul("h8".parse().unwrap()).is_some());
    for level in Level::ALL {
        let choice = Computer::new(level, 0).choose(game, None, &Budget::new(None, None)).unwrap();
        assert!(is_legal(game, choice.point));
        assert_eq!((choice.nodes, choice.score.loss_in()), (0, Some(1)));
    }
}

#[test]
fn a_choice_depends_on_the_seed_and_not_on_earlier_searches() {
    let play = |seed: u64, afresh: bool| {
        let mut game = game(Rule::Renju, "h8 h9");
        let mut computer = Computer::new(Level::STRONGEST, seed);
        while let Some(choice) = computer.choose(&game, None, &Budget::nodes(1_000)) {
            assert!(choice.nodes <= 1_000);
            game.play(choice.point.into()).unwrap();
            if afresh {
                computer = Computer::new(Level::STRONGEST, seed);
            }
        }
        game.moves().to_vec()
    };
    assert_eq!(play(1, false), play(1, true));
    assert_ne!(play(1, false), play(2, false));
}

#[test]
fn a_raised_stop_flag_still_gives_a_move() {
    let game = game(Rule::Freestyle, "h8 h9 j10");
    let budget = Budget::new(None, None).with_stop(Arc::new(AtomicBool::new(true)));
    let choice = Computer::new(Level::STRONGEST, 0).choose(&game, None, &budget).unwrap();
    assert!(game.board().is_free(choice.point));
    assert_eq!(choice.nodes, 0);
}

#[test]
fn it_keeps_to_the_zone_of_an_opening_rule() {
    let game = game(Rule::Freestyle, "h8 h9");
    for (level, zone) in
        Level::ALL.into_iter().flat_map(|level| [Zone::Within(1), Zone::Beyond(5)].map(|zone| (level, zone)))
    {
        let choice = Computer::new(level, 0).choose(&game, Some(zone), &Budget::nodes(500)).unwrap();
        assert!(zone.contains(choice.point, Size::STANDARD), "level {level} played {}", choice.point);
    }
}

#[test]
fn it_scores_a_forced_move_by_what_follows() {
    // White must block at h8, and Black then has an open three left.
    let game = game(Rule::Freestyle, "d8 c8 e8 a1 f8 a3 k3 a5 k4 o15 k5 o13 g8");
    let choice = Computer::new(Level::ALL[0], 0).assess(&game, &Budget::nodes(1_000)).unwrap();
    assert_eq!((choice.point.to_string(), choice.score.to_string()), ("h8".into(), "loss in 2".into()));
}

#[test]
fn with_only_time_to_limit_it_it_searches_on_after_it_sees_the_end() {
    // Black has two open threes.
    let game = game(Rule::Freestyle, "h8 a1 i8 a15 h9 o1 h10 o15 j8");
    let [counted, timed] = [Budget::nodes(1_000_000), Budget::new(None, None)]
        .map(|budget| Computer::new(Level::STRONGEST, 0).choose(&game, None, &budget).unwrap());
    assert_eq!([counted, timed].map(|choice| choice.score.loss_in()), [Some(2); 2]);
    assert!(counted.depth < 4 && timed.depth == 4, "{counted:?} {timed:?}");
}

#[test]
fn it_takes_the_better_colour_and_proposes_stones_that_can_be_played() {
    let budget = Budget::nodes(10_000);
    let mut computer = Computer::new(Level::STRONGEST, 0);
    let for_black = game(Rule::Freestyle, "h8 a1 h9");
    let for_white = game(Rule::Freestyle, "a1 h8 o15");
    assert_eq!(computer.pick_color(&for_black, &budget), Color::Black);
    assert_eq!(computer.answer_swap2(&for_white, &budget), Swap2Choice::Take(Color::White));

    let mut additions = 0;
    for (seed, size) in (0..6).zip([Size::MIN, Size::STANDARD, Size::MAX].into_iter().cycle()) {
        let mut computer = Computer::new(Level::STRONGEST, seed);
        let mut game = Game::new(Terms::new(Rule::Renju, size));
        for point in computer.propose_three(game.terms(), &budget) {
            game.play(point.into()).unwrap();
        }
        if let Swap2Choice::AddTwo(points) = computer.answer_swap2(&game, &budget) {
            assert_eq!(points.map(|point| game.play(point.into())), [Ok(None); 2]);
            additions += 1;
        }
    }
    assert!(additions > 0);
}

#[test]
fn each_level_beats_the_one_two_below() {
    for (weak, strong) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(2)) {
        let wins = (0..6).filter(|&seed| {
            let color = Color::BOTH[seed as usize % 2];
            let mut game = game(Rule::Freestyle, "c4 d6 f3");
            let level = |game: &Game| if game.turn() == color { strong } else { weak };
            while let Some(choice) =
                Computer::new(level(&game), seed).choose(&game, None, &Budget::nodes(10_000))
            {
                game.play(choice.point.into()).unwrap();
            }
            game.ending().unwrap().outcome == Outcome::Win(color)
        });
        assert!(wins.count() >= 5, "level {strong} against {weak}");
    }
}

/// A change that is not meant to alter the search leaves this number alone.
#[test]
fn node_signature() {
    let mut computer = Computer::new(Level::STRONGEST, 0);
    computer.limit_depth(Some(7));
    let openings = ["h8 h9 j10", "h8 i9 f6 g8 g7 i7", "c4 d6 f3 e5 f4 f5 d5 e4 e6"];
    let games = rules().flat_map(|rule| openings.map(|moves| game(rule, moves)));
    let nodes = games.map(|game| computer.assess(&game, &Budget::nodes(100_000)).unwrap().nodes);
    assert_eq!(nodes.sum::<u64>(), 26_114);
}
