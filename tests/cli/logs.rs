//! Programs' logs: how they were read, the flags that are offered for them, and the other files beside them.

use serde_json::Value;

use crate::support::Scratch;

fn reports(scratch: &Scratch, flags: &[String]) -> Vec<Value> {
    let output = scratch.command("check --format json game.txt").args(flags).output().unwrap();
    output.stdout.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect()
}

fn recipes(scratch: &Scratch) -> Vec<Vec<String>> {
    let reports = reports(scratch, &[]);
    let mut diagnostics = reports.iter().flat_map(|report| report["diagnostics"].as_array().unwrap());
    diagnostics.find_map(|found| serde_json::from_value(found.get("try")?.clone()).ok()).unwrap_or_default()
}

#[test]
fn every_recipe_reads_the_file_and_the_first_is_right() {
    for (text, expected) in [
        ("7 7 12\n7 8 3\n8 7 9\n8 8 21\n9 7 4\n9 8 17\n10 7 1\n10 8 5\n11 7 8\n", "black 9"),
        ("B1 h8 W2 h7 B3 i8 W4 i7 B5 j8 W6 j7 B7 k8 W8 k7 B9 l8\n", "black 9"),
        ("h8 i9 j10\nh8 g7 f6 e5\n", "unfinished 3 unfinished 4"),
        ("0707\n0806\n0014\n", "unfinished 3"),
        ("5 0 0\n6 1 0\n5 1 1\n6 2 1\n5 2 2\n6 3 0\n5 3 3\n6 4 0\n5 4 4\n", "black 9"),
        ("-1 0 0 5 5\n7 7 1\n8 8 2\n0 3 1\n9 9 2\n5 7 1\n", "unfinished 5"),
        (
            "Aoi 7,7\n31\nBo 8,8\nAoi 0,3\n250\nBo 9,9\nAoi 5,7\nBo 1,1\nAoi 2,7\nBo 4,1\nAoi 3,3\nBo 6,1\nAoi 9,3\n77\nBo 8,1\nAoi 12,3\nBo 13,1\n",
            "unfinished 14",
        ),
        ("9,9\n16,9\n0,3\n", "unfinished 3"),
        ("30\n2\n45\n3\n60\n4\n75\n5\n90\n", "black 9"),
        ("You: 7 7\nMe: 8 8\nYou: 6 7\ncache holds (1, 2)\nMe: 9 9\nYou: 5 7\nMe: 3 3\n", "unfinished 6"),
        ("run,x,y\n4,7,7\n4,8,8\n4,6,7\n4,9,9\n5,7,7\n5,6,6\n5,8,8\n5,3,3\n", "unfinished 4 unfinished 4"),
        (
            "[(7, 7)]\n[(7, 7), (8, 8)]\n[(7, 7), (8, 8), (0, 7)]\n[(7, 7), (8, 8), (0, 7), (9, 9)]\n",
            "unfinished 4",
        ),
        (
            "[a] random move is 7,7\n[a] o move is 8,8 at 0.5\n[a] x move is 0,7 at 0.25\n[a] o move is 9,9 at 0.3\n[a] x move is 5,7 at 0.1\n",
            "unfinished 5",
        ),
        (
            r#"[{"row": 7, "col": 7, "by": "book"}, {"row": 0, "col": 8, "by": "book"}, {"row": 6, "col": 7, "by": "search"},
                {"row": 9, "col": 9, "by": "search"}, {"row": 5, "col": 7, "by": "search"}]"#,
            "unfinished 5",
        ),
        (
            "1. Aoi (7, 7)\n2. Bo (8, 8)\n3. Aoi (6, 7)\n4. Bo (0, 3)\n3. Aoi (5, 5)\n4. Bo (9, 9)\n5. Aoi (1, 7)\n",
            "unfinished 5",
        ),
        (
            "Aoi h 8\nBo h 8\nAoi d 4\nBo h 9\nAoi e 2\nBo h 10\nAoi f 4\nBo h 11\nAoi j 2\nBo h 12\n",
            "white 10",
        ),
        ("OOOOO\nXXXX.\n.....\n.....\n.....\n", "black 0"),
        (
            r#"{"a": [[7, 7], [8, 8], [9, 9], [1, 1]], "b": [[7, 7], [2, 9], [3, 4], [12, 5]]}"#,
            "unfinished 4 unfinished 4",
        ),
    ] {
        let scratch = Scratch::new().with("game.txt", text);
        let recipes = recipes(&scratch);
        assert!((1..=3).contains(&recipes.len()), "{text}");
        for recipe in &recipes {
            assert!(reports(&scratch, recipe).iter().all(|report| report["valid"] == true), "{recipe:?}");
        }
        let verdict = |report: &Value| format!("{} {}", report["result"].as_str().unwrap(), report["moves"]);
        assert_eq!(
            Vec::from_iter(reports(&scratch, &recipes[0]).iter().map(verdict)).join(" "),
            expected,
            "{recipes:?}"
        );
    }
}

#[test]
fn a_score_on_top_may_be_left_out_or_played() {
    let scratch = Scratch::new().with("game.txt", "0 0\nAoi Bo\n7 8\n7 10\n8 9\n9 10\n8 7\n0 3\n");
    let moves =
        Vec::from_iter(recipes(&scratch).iter().map(|flags| reports(&scratch, flags)[0]["moves"].clone()));
    assert_eq!(moves, [7, 6]);
}

#[test]
fn no_recipe_hides_a_mistake_in_the_game() {
    for text in [
        "Black: (7, 7)\nWhite: (7, 8)\nBlack: (8, 7)\nWhite: (8, 8)\nBlack: (1l, 7)\n",
        "1. Aoi (7, 7)\n2. Bo (7, 8)\n4. Bo (8, 8)\n5. Aoi (9, 7)\n6. Bo (9, 8)\n7. Aoi (3, 8)\n",
        "Aoi (7, 7)\nBo (7, 8)\nAoi (8, 7)\nBo (7, 7)\nAoi (9, 7)\n",
        "1. h8 2. i9 3. j1O 4. g7\n",
        "Black at h8\nWhite: i9\nBlack at g7\nWhite: h8\nBlack at c3\nWhite: k4\nBlack at e9\nWhite: b2\n",
    ] {
        let scratch = Scratch::new().with("game.txt", text);
        scratch.run("check game.txt").exits(1);
        assert_eq!(recipes(&scratch), [[""; 0]; 0], "{text}");
    }
}

#[test]
fn explain_marks_each_line_and_the_report_quotes_the_flags() {
    let log = "Board size: 15\nthinking\n1. Aoi (7, 7)\nthinking\n2. Bo (8, 8)\nthinking\n3. Aoi (0, 7)\n\
               A good point: (3, 3)\n---\n1. Aoi (7, 7)\n";
    let run = Scratch::new().with("game.txt", log).run("check --explain game.txt").exits(0);
    insta::assert_snapshot!(run.out);
}

#[test]
fn source_and_settings_are_no_games() {
    let scratch = Scratch::new()
        .with("work/game.txt", "h8 i9")
        .with(
            "work/main.txt",
            "#include <stdio.h>\nint main() {\n  b[7][7] = 1;\n  b[8][8] = 2;\n  b[9][7] = 1;\n}\n",
        )
        .with("work/config.json", r#"{"size": 15, "depth": 4}"#)
        .with("other/settings.txt", "language=0\nvolume=10\n");
    let run = scratch.run("check --strict work").exits(0);
    assert!(run.out.contains("1 game: 1 valid") && run.out.contains("main.txt"), "{run}");
    for path in ["work/main.txt", "work/config.json", "other"] {
        let run = scratch.run(&format!("check {path}")).exits(1);
        assert!(run.out.contains("holds no moves"), "{run}");
    }
}

#[test]
fn a_log_that_quotes_code_in_a_warning_is_still_a_log() {
    let warning = "lib.py:36: FutureWarning\n  from ._conv import converters\n".repeat(2);
    let moves =
        String::from_iter((0..20).map(|n| format!("Move {}: {},{} ok\n", n + 1, n / 4 * 3, n % 4 * 3)));
    let scratch = Scratch::new().with("game.txt", &(warning + &moves));
    assert_eq!(reports(&scratch, &[])[0]["moves"], 20);
}

#[test]
fn spacing_and_stray_commas_change_nothing() {
    for (text, format, moves) in [
        (
            "0,0, 0,-1, 1,-2\n-3,-3, -3,-2, -3,-4\n0,0, 0,-1, 1,2\n0,0, 0,-1, 2,2\n0,-3, 1,-4, -1,-2\n",
            "offsets",
            3,
        ),
        ("7,7,\n7,8,\n8,7,\n0,0,\n9,7,\n", "xy", 5),
        (
            "Aoi\u{a0}plays 7,7\nBo plays 7,8\nAoi plays 8,7\nBo plays 0,0\nAoi plays 9,7\nBo plays 1,0\n",
            "log",
            6,
        ),
    ] {
        let report = &reports(&Scratch::new().with("game.txt", text), &[])[0];
        assert_eq!((&report["format"], &report["moves"]), (&format.into(), &moves.into()), "{text}");
        assert_eq!(report["valid"], true, "{text}");
    }
}

#[test]
fn two_games_of_one_name_come_back_from_a_table_as_two() {
    let games = "Game: final\n\nh8 i9 j10\n---\nGame: final\n\ng7 a1 b2 c3\n";
    let table = Scratch::new().pipe("convert --to csv -", games).exits(0).out;
    let reports = reports(&Scratch::new().with("game.txt", &table), &[]);
    assert_eq!(Vec::from_iter(reports.iter().map(|report| report["moves"].as_u64())), [Some(3), Some(4)]);
}

#[test]
fn columns_that_take_turns_by_chance_are_no_players() {
    let moves = ["H 8 8", "G 7 5", "H 7 0", "H 9 9", "G 8 6", "H 10 6"];
    let line = |(index, point)| format!("{}) player {}: {point}\n", index + 1, index % 2 + 1);
    let scratch = Scratch::new().with("game.txt", String::from_iter(moves.iter().enumerate().map(line)));
    let run = scratch.run("check game.txt").exits(1);
    assert!(run.out.contains("error[ambiguous]"), "{run}");
}

#[test]
fn broken_json_is_refused_at_the_break() {
    let scratch = Scratch::new()
        .with("game.json", "{\n\"size\": 15,\n\"moves\": [\n{\n\"x\": 7,\n\"y\": 7\n},\n]\n}\n");
    let run = scratch.run("check game.json").exits(1);
    assert!(run.out.contains("error[syntax]") && !run.out.contains("unknown field"), "{run}");
}

#[test]
fn no_recipe_is_offered_for_a_typo_in_a_short_record() {
    let scratch = Scratch::new().with("game.txt", "Rules: renju\n\n1. h8 2. i9 3. jj10\n");
    scratch.run("check game.txt").exits(1);
    assert_eq!(recipes(&scratch), [[""; 0]; 0]);
}

#[test]
fn an_assignment_takes_the_flags_as_keys() {
    let task = "[[task]]\nname = 'log'\npoints = 1\nfile = 'game.txt'\nexpect = 'unfinished'\n";
    let scratch = Scratch::new()
        .with("plain.toml", task)
        .with("told.toml", format!("{task}ignore = ['^hint \\(3, ', 'unused']\nsplit = '^again'\n"))
        .with("class/ann/game.txt", "7 7\n8 8\nhint (3, 3)\n6 7\nagain\n7 7\n6 6\n5 5\n");
    let total = |file: &str| scratch.run(&format!("grade {file} class --format csv")).out.contains("ann,,1");
    assert_eq!([total("plain.toml"), total("told.toml")], [false, true]);
}

#[test]
fn a_printed_replay_reads_back_as_its_game() {
    let scratch = Scratch::new().with("game.txt", "Rule: renju\n\nh8 a1 pass a3 i8 b5 j8");
    let printed = scratch.run("replay --print game.txt").exits(0).out;
    assert_eq!(scratch.pipe("convert --to lines", printed).exits(0).out, "h8a1passa3i8b5j8\n");
}

#[test]
fn numbers_in_the_headers_of_a_game_with_no_moves_are_not_moves() {
    let forfeit = "Black: bot-1\nResult: white\nReason: forfeit\nSeed: 0\nFault: status 3\n\n{> START 15}\n";
    for text in [forfeit.to_owned(), [forfeit; 3].join("---\n")] {
        let scratch = Scratch::new().with("game.txt", &text);
        scratch.run("check game.txt").exits(0);
        assert!(reports(&scratch, &[]).iter().all(|report| report["moves"] == 0), "{text}");
    }
}

#[test]
fn a_line_that_the_log_did_not_state_as_a_fact_states_none_after_converting() {
    let scratch = Scratch::new();
    let once = scratch.pipe("convert", "(7,7)\n(8,8)\n(7,8)\nMove 9: x, Board size: 14\n").exits(0).out;
    assert_eq!(once, "{Move 9: x, Board size: 14}\n1. h8  2. i7  3. h7\n");
    assert_eq!(scratch.pipe("convert", once.clone()).exits(0).out, once);
}

#[test]
fn a_damaged_move_is_taken_for_neither_a_remark_nor_a_companion() {
    let line = |point: &str| format!("2026-01-02 10:30:12,125 - info - {point}\n");
    let points = ["(7, 7)", "(8, 8)", "(3, 7)", "(9, 9)", "(5, 2)", "(1, 4)", "(12, 3)"];
    let log = format!("15\n{}", points.map(line).concat());
    for (whole, damaged) in [
        (log.clone() + &line("(10, 8)"), log + &line("x10, 8)")),
        ("#1 H8\n#2 I9\n#3 J10\n".into(), "1 H8\n#2 I9\n#3 J10\n".into()),
    ] {
        Scratch::new().pipe("check --strict", whole).exits(0);
        Scratch::new().pipe("check --strict", damaged).exits(1);
    }
}
