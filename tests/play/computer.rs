//! Games against the computer.

use crate::support::Scratch;
use crate::{BEFORE_FOUL, assert_has, play, verdict};

#[test]
fn undo_takes_back_both_moves_and_the_computer_resumes_with_the_game() {
    let scratch = Scratch::new();
    play(&scratch, "--computer white --level 2 --save g.txt", "a1 o15 undo").exits(0);
    assert_eq!(verdict(&scratch, "g.txt"), "unfinished - 2");
    assert_has(&play(&scratch, "--resume g.txt", "o1").exits(0).out, "White (Computer, level 2) plays");
    assert_eq!(verdict(&scratch, "g.txt"), "unfinished - 4");
}

#[test]
fn a_seed_and_a_node_limit_repeat_a_game() {
    let game = |seed: u32| {
        let scratch = Scratch::new();
        let args = "--computer both --level 5 --nodes 300 --size 9 --rule renju --save g.txt";
        play(&scratch, &format!("{args} --opening-rule swap2 --seed {seed}"), "").exits(0);
        assert!(!verdict(&scratch, "g.txt").contains("unfinished"));
        scratch.read("g.txt").split_once("\n\n").unwrap().1.to_owned()
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn the_computer_keeps_every_opening_rule() {
    for rule in ["center", "pro", "long-pro", "swap", "swap2"] {
        let scratch = Scratch::new();
        let args =
            format!("--computer both --level 1 --nodes 200 --seed 1 --opening-rule {rule} --save g.txt");
        play(&scratch, &args, "").exits(0);
        let verdict = verdict(&scratch, "g.txt");
        assert!(verdict.contains("five") || verdict.contains("full-board"), "{rule}: {verdict}");
    }
}

#[test]
fn the_computer_takes_the_better_colour() {
    let scratch = Scratch::new();
    play(&scratch, "--computer white --nodes 2000 --opening-rule swap --save g.txt", "h8 a1 i8").exits(0);
    assert_has(&scratch.read("g.txt"), "Play-Computer: black");
}

#[test]
fn a_hint_names_the_block_and_plays_nothing() {
    let scratch = Scratch::new();
    assert_has(
        &play(&scratch, "--nodes 500 --save g.txt", "h8 g8 i8 a2 j8 a4 k8 hint").exits(0).out,
        "Hint: l8.",
    );
    assert_eq!(verdict(&scratch, "g.txt"), "unfinished - 7");
}

#[test]
fn the_computer_claims_a_foul_and_declines_an_early_draw() {
    let scratch = Scratch::new().with("g.txt", format!("Rule: renju\nFouls: claim\n{BEFORE_FOUL}"));
    assert_has(
        &play(&scratch, "--resume g.txt --computer white", "draw h8").exits(0).out,
        "declines the draw",
    );
    assert_eq!(verdict(&scratch, "g.txt"), "white forbidden 9");
}
