//! Boards that programs save or print.

use gomoku::rules::{Color, Outcome};

use crate::logs::{WIN, is_stopped};
use crate::*;

const SIDE: usize = 9;
const POSITION: &str = "Setup-Black: d5 d4\nSetup-White: e5\n";

/// The rows of `POSITION`. The cells are for an empty point, Black and White.
fn rows([empty, black, white]: [&str; 3]) -> Vec<Vec<&str>> {
    let mut rows = vec![vec![empty; SIDE]; SIDE];
    (rows[4][3], rows[5][3], rows[4][4]) = (black, black, white);
    rows
}

fn drawn(cells: [&str; 3], between_cells: &str, [before, after]: [&str; 2]) -> String {
    String::from_iter(rows(cells).iter().map(|row| format!("{before}{}{after}", row.join(between_cells))))
}

const DIGITS: [&str; 3] = ["0", "1", "2"];
const SIGNS: [&str; 3] = [".", "X", "O"];

#[track_caller]
fn assert_is_the_position(text: &str, expected_codes: &str) {
    let record = one(text);
    let written = canonical(&record);
    assert_eq!(codes(&record), expected_codes, "{text}");
    assert!(written.contains(POSITION) && written.contains("Size: 9"), "{text}\n{written}");
}

#[test]
fn more_shapes_of_a_position() {
    let lines = drawn(SIGNS, "", ["", "\n"]);
    let word = lines.replace('\n', "");
    let with_places = rows(DIGITS).into_iter().enumerate().map(|(y, row)| {
        String::from_iter(row.iter().enumerate().map(|(x, cell)| format!("{x}:{y}:{cell} "))) + "\n"
    });
    for text in [
        format!(r#"{{"board": "{}", "last_moves": ["d4"]}}"#, lines.trim().replace('\n', "\\n")),
        format!(r#"{{"board": "{word}"}}"#),
        format!("{word},white,0.5\n"),
        lines.replace('O', "0"),
        lines.replace('.', "0"),
        lines.trim().replace('\n', "/"),
        lines.replace('\n', "#"),
        lines.replace('.', " "),
        drawn([" ", "X", "O"], "", ["|", "|\n"]),
        drawn(["2", "0", "1"], " ", ["", "\n"]),
        drawn(["-1", "0", "1"], " ", ["", "\n"]),
        format!("ratio: 1 0\n{lines}"),
        format!("9 9 {}", drawn(DIGITS, " ", ["", " "])),
        format!("2 {}", drawn(DIGITS, " ", ["", " "])),
        format!("{{{}}}", drawn(DIGITS, ", ", ["{", "},\n"]).trim_end_matches([',', '\n'])),
        drawn(DIGITS, " ", ["10:30:01,125 INFO - ", "\n"]),
        String::from_iter(with_places),
    ] {
        assert_is_the_position(&text, "");
    }
}

#[test]
fn a_board_that_may_have_lost_points_is_read_with_a_doubt() {
    let lines = drawn(SIGNS, "", ["", "\n"]);
    assert_is_the_position(&lines[..7 * (SIDE + 1)], "maybe-move?");
    assert_is_the_position(&format!("37 125 {}48", drawn(DIGITS, " ", ["", " "])), "maybe-move?");
}

#[test]
fn a_line_across_the_page_is_no_board() {
    let moves = "Black: (7, 7)\nWhite: (8, 8)\nBlack: (0, 7)\nWhite: (9, 9)\n";
    for length in 20..=125 {
        for stroke in ["=", "-", "*"].map(|stroke| stroke.repeat(length)) {
            let (left, right) = stroke.split_at(length / 2);
            for line in [format!(";; {stroke}"), format!("// {stroke}"), format!("{left} 1 {right}")] {
                assert_eq!(crate::moves(&one(format!("{line}\n{moves}"))), "h8 i7 a8 j6", "{line}");
            }
        }
    }
}

#[test]
fn numbers_after_a_move_are_no_row() {
    let line = |(index, (x, y))| format!("stone at ({x}, {y}) weights {} 0 0 0 {index} 40\n", 7 * index + 30);
    let text = String::from_iter(WIN.into_iter().enumerate().map(line));
    assert_eq!(judge(&one(text)).outcome(), Some(Outcome::Win(Color::Black)));
}

#[test]
fn a_lost_row_is_an_error_and_other_values_are_a_doubt() {
    let lines = drawn(DIGITS, " ", ["", "\n"]);
    assert!(!judge(&one(format!("{lines}\n0 0 1 0 0 0 2 0 0\n"))).is_valid());
    assert_is_the_position(&format!("{lines}\n0 1 0 2 1\n"), "maybe-move?");
}

#[test]
fn json_may_say_who_is_to_move() {
    let board = drawn(["0", "2", "1"], ",", ["[", "],"]);
    let saved = |state: &str| format!(r#"{{{state}"board": [{}]}}"#, board.trim_end_matches(','));
    assert!(is_stopped(&saved("")) && is_stopped(&saved(r#""currentPlayer": 2, "#)));
    for state in [r#""currentPlayer": 1, "#, r#""first_player": 2, "#] {
        assert_is_the_position(&saved(state), "");
    }
}
