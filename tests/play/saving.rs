//! Nothing is lost.

use crate::support::Desk;
use crate::{BLACK_WINS, assert_has, play, verdict};

#[test]
fn a_game_goes_to_the_state_folder_and_the_latest_unfinished_one_resumes() {
    let desk = Desk::new();
    play(&desk, "", "").exits(0);
    assert_has(&play(&desk, "--resume", "").exits(2).err, "no unfinished game");
    play(&desk, "--undo once", "h8 i9 undo").exits(0);
    play(&desk, "", BLACK_WINS).exits(0);
    assert_has(&play(&desk, "--resume", "undo a1").exits(0).out, "one take-back a turn");
    assert_eq!(verdict(&desk, ".state/gomoku"), "unfinished - 2, black five 9");
}

#[test]
fn resume_finds_a_named_file_too() {
    let desk = Desk::new();
    play(&desk, "--save g.txt", "h8").exits(0);
    play(&desk, "--resume", "i9").exits(0);
    assert_eq!(verdict(&desk, "g.txt"), "unfinished - 2");
}

#[test]
fn an_existing_file_needs_force() {
    let desk = Desk::new().with("g.txt", "precious");
    assert_has(&play(&desk, "--save g.txt", "h8").exits(2).err, "--force");
    assert_has(&play(&desk, "", "h8 save~g.txt").exits(0).out, "g.txt exists");
    assert_eq!(desk.read("g.txt"), "precious");
    play(&desk, "--save g.txt --force", "h8").exits(0);
    assert_eq!(verdict(&desk, "g.txt"), "unfinished - 1");
}

#[test]
fn a_new_game_goes_after_the_last_in_the_file() {
    let desk = Desk::new();
    play(&desk, "--save g.txt", &format!("{BLACK_WINS} again again h8 restart a1")).exits(0);
    play(&desk, "--resume g.txt", "a2").exits(0);
    assert_eq!(verdict(&desk, "g.txt"), "black five 9, unfinished - 1, unfinished - 2");
}

#[test]
fn a_failed_save_is_told_and_the_game_goes_on() {
    let desk = Desk::new();
    let run = play(&desk, "--save no/g.txt", "h8 i9").exits(2);
    assert_has(&run.out, "Not saved: cannot write no/g.txt");
    assert_has(&run.err, "1. h8  2. i9");
    play(&desk, "--save no/g.txt", "h8 restart save~g.txt i9").exits(0);
    assert_eq!(verdict(&desk, "g.txt"), "unfinished - 2");
}

#[test]
fn resuming_keeps_headers_comments_and_setup_stones() {
    let record = "Event: Club\nX-Room: 2\nSetup-Black: a1\nFirst: white\n\n{Adjourned.} h8! {Solid.} i9";
    let desk = Desk::new().with("g.txt", record);
    play(&desk, "--resume g.txt --rule renju", "a1 j10").exits(0);
    insta::assert_snapshot!(desk.read("g.txt"));
    play(&desk, "--resume g.txt", "undo undo undo restart").exits(0);
    assert_has(&desk.read("g.txt"), "{Adjourned.}");
}

#[test]
fn a_record_with_variations_or_a_guessed_encoding_is_left_as_it_is() {
    for record in [&b"h8 i9 (h9)"[..], b"Black: \xcd\xf5\xc3\xf7\nh8 i9"] {
        let desk = Desk::new().with("g.txt", record);
        assert_has(&play(&desk, "--resume g.txt", "a1").exits(0).err, "stays as it is");
        assert_eq!(std::fs::read(desk.path("g.txt")).unwrap(), record);
        assert_eq!(verdict(&desk, ".state/gomoku"), "unfinished - 3");
    }
}

#[test]
fn what_cannot_be_resumed_is_left_alone() {
    for (record, code, says) in [
        (BLACK_WINS, 2, "the game is over"),
        ("h8 h8", 1, "h8 was taken"),
        ("", 1, "cannot resume"),
        ("Play-Undo: twice\nh8", 2, "Play-Undo has a bad value"),
        ("Play-Level: 9\nh8", 2, "Play-Level has a bad value"),
        ("Play-Choices: black\nh8", 2, "does not fit the opening"),
    ] {
        let desk = Desk::new().with("g.txt", record);
        assert_has(&play(&desk, "--resume g.txt", "a1").exits(code).err, says);
        assert_eq!(desk.read("g.txt"), record);
    }
    assert_has(&play(&Desk::new(), "--resume g.txt", "").exits(2).err, "cannot read it");
}

#[test]
fn a_file_that_something_else_changes_is_left_alone() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let desk = Desk::new().with("g.txt", "h8");
    let mut command = desk.command("play --resume g.txt");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Move 2")));
    let desk = desk.with("g.txt", BLACK_WINS);
    child.stdin.take().unwrap().write_all(b"i9\n").unwrap();
    assert_has(&String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap(), "saved apart");
    assert_eq!(
        [verdict(&desk, "g.txt"), verdict(&desk, ".state/gomoku")],
        ["black five 9", "unfinished - 2"]
    );
}

#[test]
fn resuming_tells_of_a_changed_rule_and_keeps_the_other_headers() {
    let desk = Desk::new().with("g.txt", "Rule: renju\nOpening-Rule: pro\nSetup-Black: a1\nh8");
    assert_has(&play(&desk, "--resume g.txt --rule caro", "i9").exits(0).err, "the record says renju");
    assert_has(&desk.read("g.txt"), "Opening-Rule: pro");
    play(&desk, "--save -", "").exits(2);
}
