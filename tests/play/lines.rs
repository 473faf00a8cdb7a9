//! The game line by line.

use crate::support::Scratch;
use crate::{BEFORE_FOUL, BLACK_WINS, assert_has, play, verdict};

/// The output, and the verdict on the saved game.
fn game(args: &str, typed: &str) -> (String, String) {
    let scratch = Scratch::new();
    let run = play(&scratch, &format!("--save g.txt {args}"), typed).exits(0);
    (run.out, verdict(&scratch, "g.txt"))
}

#[test]
fn a_bad_move_is_explained_and_asked_for_again() {
    let scratch = Scratch::new();
    let run =
        play(&scratch, "--size 5 --black Aoi --save g.txt", "c3 c3 f1 c0 \u{1b}[2J b2 undo help resign a1");
    let saved = scratch.read("g.txt");
    let (date, rest) = saved.split_once('\n').unwrap();
    assert!(date.starts_with("Date: "), "{saved}");
    insta::assert_snapshot!(format!("{run}\n{rest}"));
}

#[test]
fn every_ending_is_saved_with_its_reason() {
    for (typed, wanted) in [
        (BLACK_WINS, "black five 9"),
        ("h8 resign", "black resignation 1"),
        ("h8 i9 forfeit", "white forfeit 2"),
        ("h8 pass pass", "draw passes 3"),
        ("h8 draw accept", "draw agreement 1"),
        ("h8 draw decline accept", "unfinished - 1"),
        ("h8 draw i9 accept", "unfinished - 2"),
        ("h8 quit i9", "unfinished - 1"),
        ("", "unfinished - 0"),
    ] {
        assert_eq!(game("", typed).1, wanted, "{typed}");
    }
}

#[test]
fn white_may_move_first() {
    assert_eq!(game("--first white", BLACK_WINS).1, "white five 9");
}

#[test]
fn undo_follows_the_policy() {
    for (policy, typed, says, wanted) in [
        ("unlimited", "h8 i9 undo undo undo redo", "no move of yours", "unfinished - 1"),
        ("unlimited", "h8 undo i9 redo", "nothing to redo", "unfinished - 1"),
        ("unlimited", "h8 resign undo", "Took back the resignation", "unfinished - 1"),
        ("once", "h8 i9 undo undo", "one take-back a turn", "unfinished - 1"),
        ("once", "h8 undo i9 undo j10 undo", "Took back j10", "unfinished - 1"),
        ("once", &format!("{BLACK_WINS} undo"), "no take-back after the end", "black five 9"),
        ("off", "h8 undo", "Undo is off", "unfinished - 1"),
    ] {
        let (out, verdict) = game(&format!("--undo {policy}"), typed);
        assert_has(&out, says);
        assert_eq!(verdict, wanted, "{policy}: {typed}");
    }
}

#[test]
fn fouls_follow_the_policy() {
    for (policy, typed, says, wanted) in [
        ("refuse", "h8", "three f8 h8 i8: g8 makes it a straight four", "unfinished - 8"),
        ("lose", "h8", "h8 is forbidden: 3-3", "white forbidden 9"),
        ("claim", "h8 claim", "h8 is forbidden: 3-3", "white forbidden 9"),
        ("claim", "h8 claim undo", "Took back the claim", "unfinished - 9"),
        ("claim", "h8 a9 claim", "no foul to claim", "unfinished - 10"),
        ("claim", "why~h8", "up to the players", "unfinished - 8"),
    ] {
        let (out, verdict) =
            game(&format!("--rule renju --fouls {policy}"), &format!("{BEFORE_FOUL} {typed}"));
        assert_has(&out, says);
        assert_eq!(verdict, wanted, "{policy}: {typed}");
        assert_eq!(out.contains("X  .  *  X"), policy != "claim", "{out}");
    }
}

#[test]
fn an_opening_rule_keeps_stones_to_their_squares() {
    let (out, verdict) = game("--opening-rule long-pro", "a1 pass h8 h9 h11 h12");
    assert_has(&out, "Move 1 must be on the centre, h8.");
    assert_has(&out, "Move 3 must be outside the central 7x7");
    assert_eq!(verdict, "unfinished - 3");
}

#[test]
fn a_swap_names_the_players_by_their_final_colours() {
    for (rule, typed, black, moves) in [
        ("swap", "h8 pass i9 j10 a1 add white a1", "Aoi", 4),
        ("swap", "h8 i9 j10 black", "Bo", 3),
        ("swap2", "h8 i9 j10 add a1 a2 add black", "Aoi", 5),
        ("swap2", "h8 i9 j10 add a1 a2 white a3", "Bo", 6),
        ("swap2", "h8 i9 j10 black undo", "Aoi", 3),
    ] {
        let scratch = Scratch::new();
        play(&scratch, &format!("--opening-rule {rule} --black Aoi --white Bo --save g.txt"), typed).exits(0);
        assert_has(&scratch.read("g.txt"), &format!("Black: {black}\n"));
        assert_eq!(verdict(&scratch, "g.txt"), format!("unfinished - {moves}"), "{typed}");
    }
}

#[test]
fn wide_stones_keep_the_grid_aligned() {
    insta::assert_snapshot!(game("--size 5 --stones 黑o", "c3 d3 numbers").0);
}

#[test]
fn a_game_that_cannot_be_played_is_refused() {
    for (args, says) in [
        ("--opening-rule pro --size 5", "take a larger board"),
        ("--opening-rule swap --first white", "let Black move first"),
        ("--time 0", "no time for a move"),
        ("--stones XX", "two different glyphs"),
        ("--level 6", "1..=5"),
    ] {
        assert_has(&play(&Scratch::new(), args, "").exits(2).err, says);
    }
}
