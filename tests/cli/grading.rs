//! A teacher's CI.

use insta::assert_snapshot;

use crate::support::{Scratch, pipe};
use crate::*;

#[test]
fn expectations_go_by_the_board() {
    for (flags, record, code) in [
        ("--expect black", BLACK_WINS, 0),
        ("--expect white", BLACK_WINS, 1),
        ("--expect white --expect black", BLACK_WINS, 0),
        ("--expect finished", "h8 i9", 1),
        ("--expect black", "Result: black\nReason: resignation\nh8", 1),
        ("--expect no-fouls", "h8 i9", 0),
        ("--expect no-fouls", FORK, 1),
        ("--expect white,no-fouls --rule renju", FORK, 1),
        ("--expect white --rule renju", FORK, 0),
    ] {
        pipe(&format!("check {flags}"), record).exits(code);
    }
}

#[test]
fn the_student_does_not_set_the_terms() {
    for (expect, allow, record) in [
        ("black", "setup", "Setup-Black: a1 a2 a3 a4\na5"),
        ("black", "setup", "(;AB[aa:ad];B[ae])"),
        ("black", "board", "XXXXX\nOOOO.\n.....\n.....\n....."),
        ("white", "first", &format!("First: white\n{BLACK_WINS}")),
        ("draw", "move-limit", "Move-Limit: 1\nh8"),
        ("draw", "passes", "pass pass"),
        ("black", "passes", "a1 pass a2 pass a3 pass a4 pass a5"),
    ] {
        let run = pipe(&format!("check --format json --expect {expect}"), record).exits(1);
        assert_eq!(
            ["/valid", "/passed", "/diagnostics/0/code"].map(|pointer| field(&run, pointer)),
            ["true", "false", "expectation"]
        );
        pipe(&format!("check --expect {expect} --allow {allow}"), record).exits(0);
    }
    let unclaimed = format!("Rule: renju\nFouls: claim\n{FORK} a9 g8 a11 e8");
    pipe("check --expect black", &unclaimed).exits(1);
    pipe("check --expect black --fouls claim", &unclaimed).exits(0);
}

#[test]
fn no_fouls_sees_past_a_row_that_would_end_a_renju_game() {
    let six_then_fork = "Rule: standard\nf8 a1 i8 a2 h9 a3 h10 a5 o1 a6 o3 a4 h8";
    assert_eq!(
        field(&pipe("check --format json --expect no-fouls", six_then_fork).exits(1), "/diagnostics/0/move"),
        "13"
    );
}

fn class() -> Scratch {
    let answers = "Homework 1;;;\nFile;Result;Game;Move\nin/a.txt;black;;9\n./in/b.txt;black;;\n\nin/c.txt;white;2;\nin/c.txt;draw;3;\nin/gone.txt;black;;\n";
    let two_games = format!("{BLACK_WINS}\n---\n{WHITE_WINS}");
    let files = [
        ("answers.csv", answers),
        ("in/a.txt", BLACK_WINS),
        ("in/b.txt", "# mine\nh8 i9\nj10"),
        ("in/c.txt", &two_games),
        ("in/extra.txt", "h8"),
    ];
    files.iter().fold(Scratch::new(), |scratch, (name, text)| scratch.with(&format!("class/{name}"), text))
}

#[test]
fn answers_are_matched_to_submissions() {
    let scratch = class();
    for format in ["text", "csv", "junit", "github"] {
        assert_snapshot!(
            format!("answers_{format}"),
            scratch.run(&format!("check --answers class/answers.csv --format {format} class"))
        );
    }
    let listed_only = scratch.run("check --answers class/answers.csv --format json").exits(1);
    assert_eq!(field(&listed_only, "/passed"), "true false true true false false");
}

#[test]
fn a_bad_table_stops_the_run() {
    for (table, complaint) in [
        ("file,result\na.txt,black\n./a.txt,white", "line 3"),
        ("file,result,game\na.txt,black,1\n\na.txt,white,", "line 4"),
        ("file,result\na.txt,1-0", "`1-0` is not a result"),
        ("file,result,reason\na.txt,black,resignation", "a board can show"),
        ("file,result,moves\na.txt,black,9", "would be ignored"),
        ("file,result,note\na.txt,black,\"good\nb.txt,black,x\n", "never closed"),
        ("file,result,Move #\na.txt,black,x", "`x` is not a move number"),
        ("name,winner\na.txt,black", "`file` and `result`"),
        ("file,result\n", "nothing is listed"),
    ] {
        let run = Scratch::new()
            .with("a.txt", BLACK_WINS)
            .with("answers.csv", table)
            .run("check --answers answers.csv")
            .exits(2);
        assert!(run.err.contains(complaint) && run.out.is_empty(), "{run}");
    }
}

#[test]
#[cfg(unix)]
fn the_script_of_the_grading_guide_works() {
    let guide = std::fs::read_to_string(repository().join("man/expecting.md")).unwrap();
    let script =
        guide.split("```sh\n").find(|block| block.starts_with("#!")).unwrap().split("```").next().unwrap();
    let path = format!(
        "{}:{}",
        std::path::Path::new(support::GOMOKU).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let grade = |scratch: &Scratch| {
        finish(
            std::process::Command::new("sh")
                .args(["grade.sh", "in"])
                .env("PATH", &path)
                .current_dir(scratch.path("")),
            b"",
        )
    };
    let scratch = Scratch::new().with("grade.sh", script).with("in/a.txt", BLACK_WINS);
    grade(&scratch).exits(0);
    let scratch = scratch
        .with("in/b.txt", format!("Rule: freestyle\n{BLACK_WINS}"))
        .with("in/c.txt", "Size: 5\nResult: black\nc3")
        .with("in/d.docx", "");
    grade(&scratch).exits(1);
    let passed: Vec<String> =
        scratch.read("grades.csv").lines().map(|row| row.split(',').nth(3).unwrap().into()).collect();
    assert_eq!(passed, ["passed", "true", "false", "false", "false"]);
}

#[test]
fn an_answer_beyond_the_columns_is_not_ignored() {
    let scratch = Scratch::new()
        .with("a.txt", BLACK_WINS)
        .with("key.csv", "file,result,reason,move\na.txt,black,five,,11\n");
    assert!(scratch.run("check --answers key.csv").exits(2).err.contains("more cells"));
}

#[test]
fn logs_of_any_shape_are_graded_and_a_build_log_is_skipped() {
    let log = |line: fn(usize, usize, usize) -> String| {
        (0..9).map(|index| line(index + 1, 7 + index / 2, 7 - index % 2) + "\n").collect::<String>()
    };
    let scratch = Scratch::new()
        .with("class/a.log", log(|n, x, y| format!("第{n}手 ({x}, {y})")))
        .with("class/b.txt", log(|n, x, y| format!("{x},{y},{}", n % 2)))
        .with("class/c.log", log(|n, x, y| format!("[10:30:0{n}] row {y} col {x}")) + "Black wins!")
        .with("class/d.csv", log(|_, x, y| (15 * y + x).to_string()))
        .with(
            "class/e.json",
            format!(
                "[{}]",
                log(|_, x, y| format!("{{\"x\": {x}, \"y\": {y}}},")).trim_end_matches([',', '\n'])
            ),
        )
        .with(
            "class/build.log",
            "main.c:12:5: warning: x\nmain.c:3:1: warning: x\nmain.c:20:9: warning: x\n",
        );
    let run = scratch.run("check --strict --expect black --format json class").exits(0);
    assert_eq!(field(&run, "/moves"), "9 9 9 9 9");
    assert!(run.err.contains("build.log"), "{run}");
}

#[test]
fn a_game_whose_moves_are_in_doubt_is_valid_but_fails_grading() {
    let record = "Black: c12\n\nh8 h9 i8 i9 j8 j9 k8 k9 l8";
    assert_eq!(field(&pipe("check --format json", record).exits(0), "/diagnostics/0/code"), "maybe-move");
    assert_eq!(field(&pipe("check --format json --expect black", record).exits(1), "/valid"), "true");
}

#[test]
fn forbidden_takes_a_diagram_with_any_numbers_of_stones() {
    let diagram =
        ".........\n.........\n....X....\n....X....\n..XX.....\n.........\n.........\n.........\n.........\n";
    assert_eq!(field(&pipe("forbidden --format json", diagram).exits(0), "/points/0/point"), "e5");
    pipe("check", diagram).exits(1);
}

#[test]
fn a_report_names_a_guessed_encoding() {
    let record = encoding_rs::GBK.encode("Event: 第三届五子棋邀请赛\nh8").0;
    assert_eq!(field(&pipe("check --format json", &record), "/guessed_encoding"), "GBK");
    assert!(pipe("check", &record).out.contains("GBK"));
}

#[test]
fn answers_may_give_the_kind_and_point_of_a_foul() {
    for (table, code) in [
        ("kind,point\na.txt,white,double-three,H8", 0),
        ("kind,points\na.txt,white,3-3,10", 0),
        ("kind,point\na.txt,white,double-four,", 1),
        ("kind,point\na.txt,white,,h9", 1),
        ("kind,point\na.txt,black,overline,", 2),
        ("kind,point\na.txt,white,,7", 2),
    ] {
        let scratch = Scratch::new().with("a.txt", FORK).with("key.csv", format!("file,result,{table}"));
        scratch.run("check --rule renju --answers key.csv").exits(code);
    }
}
