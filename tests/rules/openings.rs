//! The 26 named openings.

use std::collections::BTreeSet;

use gomoku::rules::{Move, Opening, Point, Size};

fn opening(moves: &str) -> Option<Opening> {
    Opening::of(&moves.split(' ').map(|typed| typed.parse().unwrap()).collect::<Vec<Move>>(), Size::STANDARD)
}

#[test]
fn every_start_in_the_central_squares_is_one_of_the_26() {
    let within = |reach: u8| {
        Size::STANDARD
            .points()
            .filter(move |point| point.column().abs_diff(7).max(point.row().abs_diff(7)) <= reach)
    };
    let center: Point = "h8".parse().unwrap();
    let mut seen = BTreeSet::new();
    for second in within(1).filter(|&point| point != center) {
        for third in within(2).filter(|&point| point != center && point != second) {
            seen.insert(opening(&format!("h8 {second} {third}")).unwrap());
        }
    }
    assert_eq!(seen.len(), 26);
}

#[test]
fn openings_are_found_under_symmetry_and_by_any_name() {
    for name in ["d4", "Kagetsu", "花月", "huayue"] {
        assert_eq!(opening("h8 g8 g7"), name.parse().ok());
    }
    assert_eq!(opening("h8 g7 j10").unwrap().to_string(), "I13 Suisei");
    assert_eq!(opening("h8 h9 h11"), None);
    assert_eq!(opening("g8 h9 h10"), None);
}
