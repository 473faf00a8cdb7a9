//! Cases drawn as boards: `X` is Black, `O` White, and `*` the point in question. The drawing sits in a corner.

use gomoku::rules::{Board, Color, Foul, Point, Rule, Size};

fn symmetries(drawing: &str) -> impl Iterator<Item = (Board, Point)> {
    (0..8).map(move |symmetry| {
        let mut board = Board::new(Size::STANDARD);
        let mut star = None;
        for (y, line) in drawing.trim().lines().enumerate() {
            for (x, cell) in line.split_whitespace().enumerate() {
                let x = if symmetry & 1 == 0 { x } else { 14 - x } as u8;
                let y = if symmetry & 2 == 0 { y } else { 14 - y } as u8;
                let point = if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }.unwrap();
                match cell {
                    "X" => assert!(board.put(point, Color::Black)),
                    "O" => assert!(board.put(point, Color::White)),
                    "*" => star = Some(point),
                    _ => {}
                }
            }
        }
        (board, star.unwrap())
    })
}

#[track_caller]
fn assert_foul(expected: Option<Foul>, drawing: &str) {
    for (board, star) in symmetries(drawing) {
        assert_eq!(board.foul(star), expected, "at {star} in {drawing}");
        let listed = board.forbidden_points().find(|&(point, _)| point == star);
        assert_eq!(listed.map(|(_, foul)| foul), expected, "listed at {star} in {drawing}");
    }
}

#[track_caller]
fn assert_wins_under(expected: &[Rule], drawing: &str) {
    for (board, star) in symmetries(drawing) {
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline] {
            assert_eq!(
                board.wins_at(star, Color::Black, rule),
                expected.contains(&rule),
                "{rule}: {drawing}"
            );
        }
    }
}

#[test]
fn what_wins_under_each_rule() {
    use Rule::*;
    assert_wins_under(&[Freestyle, Standard, Renju, Caro, CaroOverline], "X X * X X O");
    assert_wins_under(&[Freestyle, Standard, Renju], "O X X * X X O");
    assert_wins_under(&[Freestyle, CaroOverline], "O X X X * X X O");
    assert_wins_under(&[Freestyle, CaroOverline], "* X X X X X X X");
    assert_wins_under(&[], "X . * X X X .");
}

#[test]
fn a_double_three() {
    assert_foul(
        Some(Foul::DoubleThree),
        "
        . . . . . . .
        . . . X . . .
        . . . X . . .
        . X . * X . .
        . . . . . . .",
    );
}

#[test]
fn a_three_whose_straight_four_point_makes_five_is_false() {
    assert_foul(
        None,
        "
        . . . . . . .
        . . . X . . .
        . . . X . . .
        . X . * X . .
        . . X . . . .
        . . X . . . .
        . . X . . . .
        . . X . . . .",
    );
}

#[test]
fn a_three_whose_straight_four_point_is_a_double_four_is_false() {
    assert_foul(
        None,
        "
        . . . . . . .
        . . . X . . .
        . . . X . . .
        . X . * X . .
        . . X . . . .
        . . X . . . .
        . . X . . . .",
    );
}

#[test]
fn five_outranks_an_overline() {
    let drawing = "
        X X X X * X
        . . . . X .
        . . . . X .
        . . . . X .
        . . . . X .";
    assert_foul(None, drawing);
    assert!(symmetries(drawing).all(|(board, star)| board.wins_at(star, Color::Black, Rule::Renju)));
}

#[test]
fn fouls_on_one_line() {
    assert_foul(Some(Foul::Overline), ". X X X * X X .");
    assert_foul(Some(Foul::DoubleFour), "X . X * X . X");
    assert_foul(Some(Foul::DoubleFour), "X X . * X . X X");
    assert_foul(Some(Foul::DoubleFour), "X X X . * . X X X");
    assert_foul(None, ". X X * X .");
    assert_foul(None, "X X . X * X . X");
}

#[test]
fn a_three_needs_room_for_a_straight_four() {
    for row in ["O . X * X . O", "X . . X * X . . X", "X * X . . ."] {
        let star = row.split(' ').position(|cell| cell == "*").unwrap();
        let column = format!("{}X\n", ". ".repeat(star));
        assert_foul(None, &format!(".\n.\n{column}{row}\n{column}"));
    }
}

#[test]
fn four_three_is_legal_and_four_three_three_is_not() {
    let drawing = "
        . . . . . . . .
        . . . . . . . .
        . . . . X . ? .
        . . . . X ? . .
        O X X X * . . .";
    assert_foul(None, drawing);
    assert_foul(Some(Foul::DoubleThree), &drawing.replace('?', "X"));
}
