//! The command around the solver: which position, which threats, and what is printed and written.

use serde_json::Value;

use crate::support::{Scratch, pipe};
use crate::{TRAP, spaced};

/// Black's h8 is a four-three.
const FOUR_THREE: &str = "e8 d8 f8 a1 g8 a15 h9 o1 h10 o15";
/// Black's h8 is a double-three, and there is no four to make.
const DOUBLE_THREE: &str = "f8 a1 g8 a15 h9 o1 h10 o15";

#[track_caller]
fn solve(options: &str, record: &str) -> Value {
    pipe(&format!("solve --format json {options}"), record).exits(0).json().remove(0)
}

#[test]
fn a_win_on_a_numbered_board() {
    insta::assert_snapshot!(pipe("solve --size 9", "Setup-Black: b5 c5 d5 e6 e7\nSetup-White: a5"));
}

#[test]
fn fours_are_tried_first_and_then_threes() {
    let answer = |options: &str, record: &str| {
        let report = solve(options, record);
        format!("{} {}", report["answer"].as_str().unwrap(), report["threats"].as_str().unwrap())
    };
    assert_eq!(answer("", FOUR_THREE), "win vcf");
    assert_eq!(answer("", DOUBLE_THREE), "win vct");
    assert_eq!(answer("--vct", DOUBLE_THREE), "win vct");
    assert_eq!(answer("--vcf", DOUBLE_THREE), "none vcf");
    assert_eq!(answer("", "h8 h9"), "none vct");
    assert_eq!(answer("--nodes 1", DOUBLE_THREE), "unknown vct");
    assert_eq!(answer("--time 0", DOUBLE_THREE), "unknown vct");
}

#[test]
fn the_side_and_the_position_can_be_chosen() {
    let record = format!("{FOUR_THREE} b2");
    for (options, side, at, answer) in
        [("", "white", 11, "none"), ("--side black", "black", 11, "win"), ("--at 10", "black", 10, "win")]
    {
        let report = solve(&format!("--vcf {options}"), &record);
        assert_eq!(
            (&report["side"], &report["at"], &report["answer"]),
            (&side.into(), &at.into(), &answer.into())
        );
    }
    assert!(pipe("solve --at 12", record).exits(2).err.contains("the game has 11 moves"));
}

#[test]
fn white_wins_by_forcing_a_foul() {
    assert_eq!(spaced(&solve("", TRAP)["line"]), "g7 h8");
    assert!(pipe("solve", TRAP).out.contains("g7 h8 (forbidden)"));
    assert_eq!(solve("--vcf --rule freestyle", TRAP)["answer"], "none");
}

#[test]
fn a_win_past_the_move_limit_is_not_claimed() {
    assert_eq!(solve("--vcf", &format!("Move-Limit: 15\n\n{FOUR_THREE}"))["answer"], "win");
    assert_eq!(solve("--vcf", &format!("Move-Limit: 14\n\n{FOUR_THREE}"))["answer"], "none");
}

#[test]
fn a_finished_game_has_nothing_to_solve() {
    let record = "Rule: renju\n\nf8 a1 i8 a2 h9 a3 h10 a4 h8";
    assert_eq!(solve("", record)["answer"], "none");
    assert!(pipe("solve", record).out.contains("The game ended at move 9"));
}

#[test]
fn the_written_line_is_a_won_game() {
    let scratch = Scratch::new().with("problems.txt", format!("{TRAP}---\n{DOUBLE_THREE} b2\n"));
    scratch.run("solve problems.txt --game 1 -o trap.sgf").exits(0);
    scratch.run("solve problems.txt --game 2 --side black -o threes.txt").exits(0);
    let verdicts = scratch.run("check --format json trap.sgf threes.txt").exits(0).json();
    assert_eq!([&verdicts[0]["result"], &verdicts[0]["reason"]], ["white", "forbidden"]);
    assert_eq!([&verdicts[1]["result"], &verdicts[1]["reason"]], ["black", "five"]);
    assert!(scratch.run("solve problems.txt -o problems.txt").exits(2).err.contains("--force"));
}

#[test]
fn a_bad_game_costs_only_its_own_answer() {
    let games = format!("h8 h8\n---\n{TRAP}");
    let reports = pipe("solve --format json", &games).exits(1).json();
    assert_eq!((&reports[0]["valid"], &reports[0]["answer"]), (&false.into(), &Value::Null));
    assert_eq!(reports[1]["answer"], "win");
    let table = pipe("solve --format csv", &games).exits(1).out;
    let start = "file,game,valid,rule,at,side,answer,threats,line,nodes\n-,1,false,freestyle,,,,,,\n";
    assert!(table.starts_with(&format!("{start}-,2,true,renju,0,white,win,vcf,g7 h8,")), "{table}");
    assert_eq!(Scratch::new().run("solve --format json missing.txt").exits(2).json()[0]["valid"], false);
}

#[test]
fn a_limit_of_stones_and_the_shortest_win() {
    assert_eq!(solve("--within 2", FOUR_THREE)["answer"], "none");
    assert!(pipe("solve --within 2", FOUR_THREE).out.contains("no win within 2 stones"));
    assert_eq!(solve("--within 3", DOUBLE_THREE)["line"].as_array().unwrap().len(), 5);
    // The foul ends the game at White's first stone, but Black need not play it before a move limit.
    assert_eq!(solve("--within 1", TRAP)["answer"], "win");
    assert_eq!(solve("", &format!("Move-Limit: 2\n{TRAP}"))["answer"], "none");
    let shortest = solve("--shortest", DOUBLE_THREE);
    assert_eq!((shortest["line"].as_array().unwrap().len(), &shortest["shortest"]), (5, &true.into()));
}

#[test]
fn a_threat_that_is_no_three_is_found_soon() {
    let problem = "Rule: renju\nSetup-Black: h11 g9 h9 h8 i8 i7\nSetup-White: g10 i9 j9 g8 h7 j6\n";
    assert_eq!(solve("--nodes 100000", problem)["answer"], "win");
}

#[test]
fn every_winning_move_and_every_defence() {
    let sorted = |list: &Value| {
        let mut points: Vec<String> = spaced(list).split(' ').map(String::from).collect();
        points.sort();
        points.join(" ")
    };
    let three = "h8 a1 i8 a15 j8";
    assert_eq!(sorted(&solve("--all --within 2 --side black", three)["winning_moves"]), "g8 k8");
    let report = solve("--defences --vcf", three);
    assert_eq!((sorted(&report["defences"]), &report["side"]), ("g8 k8".into(), &"black".into()));
    assert!(pipe("solve --defences --vcf --format csv", three).out.contains("nodes,shortest,winning_moves,"));
    let with_four = "Setup-Black: h8 i8 j8 a1\nSetup-White: a2 a3 a4\nFirst: white\n";
    assert_eq!(sorted(&solve("--defences --vcf", with_four)["delays"]), "a5 a6");
}

#[test]
fn a_proof_is_written_under_the_problems_headers() {
    let problem = format!("Event: Club\nComposer: Aoi\nMove-Limit: 20\n\n{DOUBLE_THREE}");
    let written = pipe("solve --proof -o -", &problem).exits(0).out;
    for part in
        ["Event: Club", "Composer: Aoi", "Move-Limit: 12", "Any move that is not shown loses to", "(2. "]
    {
        assert!(written.contains(part), "{part} is not in {written}");
    }
    assert_eq!(pipe("check --strict --format json", written).exits(0).json()[0]["result"], "black");
    assert!(pipe("solve --proof", problem).exits(2).err.contains("give -o"));
}
