//! Whole games: endings, undo, claims, and agreement with the plain rules.

use std::collections::HashMap;

use gomoku::rules::*;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::by_the_book::Book;
use crate::property::for_all;

const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

fn played(terms: Terms, moves: &str) -> Game {
    let mut game = Game::new(terms);
    for typed in moves.split(' ') {
        game.play(typed.parse().unwrap()).unwrap();
    }
    game
}

fn ending(game: &Game) -> Option<(Outcome, Reason, usize)> {
    game.ending().map(|ending| (ending.outcome, ending.reason, ending.move_number))
}

fn cell(point: Point) -> (i32, i32) {
    (point.column().into(), point.row().into())
}

fn renju(fouls: Fouls) -> Terms {
    let mut terms = Terms::new(Rule::Renju, Size::STANDARD);
    terms.fouls = fouls;
    terms
}

/// The far corner of a board, 11x11 at most. Filling only that keeps the book quick, and still meets the edges.
fn corner(size: Size) -> impl Iterator<Item = Point> {
    size.points().filter(move |point| point.column().min(point.row()) + 11 >= size.lines())
}

/// A board whose corner is crowded, mostly with Black stones.
fn crowded_corners() -> impl Strategy<Value = (Size, Vec<Option<Color>>)> {
    (5..=26_u8, 15..45_u32, 1..12_u32).prop_flat_map(|(lines, black, white)| {
        let stone = prop_oneof![
            100 - black - white => Just(None),
            black => Just(Some(Color::Black)),
            white => Just(Some(Color::White)),
        ];
        let size = Size::new(lines).unwrap();
        (Just(size), vec(stone, corner(size).count()))
    })
}

#[test]
fn forbidden_points_agree_with_the_book_in_crowded_positions() {
    let mut seen = HashMap::new();
    for_all(400, crowded_corners(), |(size, stones)| {
        let mut board = Board::new(size);
        let mut book = Book { size: size.lines().into(), stones: HashMap::new() };
        for (point, color) in corner(size).zip(stones).filter_map(|(point, stone)| Some((point, stone?))) {
            board.put(point, color);
            book.stones.insert(cell(point), color);
        }
        for point in corner(size).filter(|&point| board.is_free(point)) {
            assert_eq!(board.foul(point), book.foul(cell(point)), "{point} in {:?}", book.stones);
            *seen.entry(board.foul(point)).or_insert(0) += 1;
        }
        let one_by_one = size.points().filter_map(|point| Some((point, board.foul(point)?)));
        assert_eq!(Vec::from_iter(board.forbidden_points()), Vec::from_iter(one_by_one), "{:?}", book.stones);
    });
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn random_games_end_as_the_book_says_and_undo_to_an_empty_board() {
    let fillings = (5..=12_u8).prop_flat_map(|lines| {
        let size = Size::new(lines).unwrap();
        (Just(size), Just(size.points().collect::<Vec<Point>>()).prop_shuffle())
    });
    for_all(500, (proptest::sample::select(&RULES), fillings), |(rule, (size, points))| {
        let mut game = Game::new(Terms::new(rule, size));
        let mut book = Book { size: size.lines().into(), stones: HashMap::new() };
        for (index, point) in points.into_iter().enumerate() {
            let color = game.turn();
            let expected = if book.wins(cell(point), color, rule) {
                Some((Outcome::Win(color), Reason::Five, index + 1))
            } else if rule.restricts(color) && book.foul(cell(point)).is_some() {
                Some((Outcome::Win(Color::White), Reason::Forbidden, index + 1))
            } else {
                (index + 1 == size.area()).then_some((Outcome::Draw, Reason::FullBoard, index + 1))
            };
            game.play(point.into()).unwrap();
            book.stones.insert(cell(point), color);
            assert_eq!(ending(&game), expected, "{rule} {:?}", game.moves());
            if expected.is_some() {
                break;
            }
        }
        while game.undo().is_some() {
            assert_eq!(game.ending(), None);
        }
        assert_eq!(game.board(), &Board::new(size));
    });
}

#[test]
fn illegal_moves_say_why() {
    let mut game = played(Terms::default(), "h8 i9");
    let mut refusal = |typed: &str| game.play(typed.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("i9"), "i9 was taken at move 2");
    assert_eq!(refusal("p3"), "p3 is off a 15x15 board");
}

#[test]
fn two_passes_and_the_move_limit_draw_but_a_win_on_the_limit_stands() {
    assert_eq!(ending(&played(Terms::default(), "h8 pass pass")), Some((Outcome::Draw, Reason::Passes, 3)));
    let mut terms = Terms::default();
    terms.move_limit = Some(9);
    let start = "a1 a2 b1 b2 c1 c2 d1 d2";
    assert_eq!(ending(&played(terms, &format!("{start} h8"))), Some((Outcome::Draw, Reason::MoveLimit, 9)));
    let won = played(terms, &format!("{start} e1"));
    assert_eq!(ending(&won), Some((Outcome::Win(Color::Black), Reason::Five, 9)));
    assert_eq!(
        won.winning_row().map(|point| point.to_string()).collect::<Vec<_>>(),
        ["a1", "b1", "c1", "d1", "e1"]
    );
}

#[test]
fn a_double_three_lapses_and_an_overline_does_not() {
    let fork = "f8 a1 i8 a3 h9 a5 h10 a7 h8";
    assert!(played(renju(Fouls::Claim), fork).claim());
    assert!(!played(renju(Fouls::Claim), &format!("{fork} a9")).claim());
    let mut game = played(renju(Fouls::Claim), "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8 a11 o1");
    assert!(game.claim());
    assert_eq!(ending(&game), Some((Outcome::Win(Color::White), Reason::Forbidden, 11)));
    game.undo();
    assert_eq!((game.ending(), game.claimable()), (None, Some((11, Foul::Overline))));
}

#[test]
fn a_foul_on_the_move_limit_loses() {
    let mut terms = renju(Fouls::Lose);
    terms.move_limit = Some(9);
    let game = played(terms, "f8 a1 i8 a3 h9 a5 h10 a7 h8");
    assert_eq!(ending(&game), Some((Outcome::Win(Color::White), Reason::Forbidden, 9)));
}

#[test]
fn setup_stones_can_have_won_already() {
    let mut board = Board::new(Size::MAX);
    for row in 21..26 {
        board.put(Point::new(25, row).unwrap(), Color::White);
    }
    let game = Game::from_setup(Terms::default(), board);
    assert_eq!(ending(&game), Some((Outcome::Win(Color::White), Reason::Five, 0)));
    assert_eq!(game.winning_row().count(), 5);
}
