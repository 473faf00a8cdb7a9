//! Test games, and running a referee on them.

use crate::support::{GOMOKU, Scratch, pipe};
use crate::*;

#[test]
fn the_answers_of_a_folder_pass_check() {
    for (to, flags) in
        [("native", ""), ("xy", "--rule renju --size 16"), ("board", "--rule renju --allow board")]
    {
        let scratch = Scratch::new();
        scratch.run(&format!("cases --rule renju --size 16 --count 150 --to {to} -o out")).exits(0);
        let run = scratch
            .run(&format!("check --strict --answers out/answers.csv --format json {flags} out"))
            .exits(0);
        assert_eq!(run.json().len(), 150);
    }
}

#[test]
fn a_seed_gives_the_same_games_and_a_count_as_many() {
    let games = |flags: &str| Scratch::new().run(&format!("cases --size 7 --to lines {flags}")).exits(0).out;
    assert_eq!(games("--seed 3"), games("--seed 3"));
    assert_ne!(games("--seed 3"), games("--seed 4"));
    assert_eq!(["1", "700"].map(|count| games(&format!("--count {count}")).lines().count()), [1, 700]);
}

#[test]
fn xy_and_board_are_written_bare() {
    assert_eq!(pipe("convert --to xy", "Rule: renju\nh8 a15 o1").exits(0).out, "7 7\n0 0\n14 14\n");
    assert!(pipe("convert --to xy", "i7 h8").err.contains("--origin 0"));
    let board = pipe("convert --to board", "Size: 5\nSetup-White: e1\na5 b5").exits(0);
    assert_eq!(board.out, "X O . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . O\n");
    assert!(board.err.contains("the order of the moves"), "{board}");
}

#[cfg(unix)]
fn judge(script: &str, flags: &str) -> Run {
    Scratch::new().with("judge.sh", script).run(&format!("cases --size 9 --judge sh~judge.sh {flags}"))
}

#[test]
#[cfg(unix)]
fn a_referee_is_judged_by_its_last_word() {
    let script = |rule: &str| {
        format!(
            "set -- $('{GOMOKU}' result --size 9 --rule {rule}); printf 'white or black? \\033[1m%s\\033[0m.\\n' $1"
        )
    };
    assert!(judge(&script("renju"), "--rule renju --count 20").exits(0).out.contains("20 of 20 games right"));
    let run = judge(&script("standard"), "--rule renju --count 57").exits(1);
    for part in [
        "passed   edges",
        "failed   double-three",
        "said unfinished; the answer is white",
        "is forbidden",
        "(X)",
    ] {
        assert!(run.out.contains(part), "{part}\n{run}");
    }
}

#[test]
#[cfg(unix)]
fn guessing_passes_no_topic() {
    let last_mover =
        "word=white; while read -r _; do [ $word = white ] && word=black || word=white; done; echo $word";
    for script in [last_mover, "echo unfinished"] {
        assert!(judge(script, "--rule renju").exits(1).out.contains("\n0 of 19 topics passed"));
    }
}

#[test]
#[cfg(unix)]
fn a_referee_that_gives_no_answer_is_told_why() {
    for (script, flags, complaint) in [
        ("echo Black wins", "", "the word `wins`"),
        ("echo oops >&2; exit 3", "", "! oops"),
        ("kill -9 $$", "", "was killed"),
        ("exec yes", "", "printed without end"),
        ("exec sleep 300", "--time 200ms", "did not finish within 0.2s"),
    ] {
        let run = judge(script, &format!("--count 2 {flags}")).exits(1);
        assert!(run.out.contains(complaint), "{run}");
    }
    Scratch::new().run("cases --count 1 --judge ./missing").exits(2);
}
