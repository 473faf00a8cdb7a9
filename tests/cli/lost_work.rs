//! Every place that writes a file, against a file that a person wrote or that another process is writing.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::Scratch;
use crate::*;

const MINE: &str = "1. h8 {My own note.}  2. g9\n";
const ASSIGNMENT: &str = "[[task]]\nname = 'win'\npoints = 2\nfile = '*.txt'\nexpect = 'black'\n";
const MATCH: &str = "match --engine builtin:1 --engine builtin:1 --size 7 --nodes 20 --games 2";

fn workplace() -> Scratch {
    let scratch = Scratch::new().with("a.txt", "h8 i9 j9").with("hw.toml", ASSIGNMENT);
    scratch.with("class/ann/q1.txt", BLACK_WINS).with("class/bob/q1.txt", WHITE_WINS)
}

fn start(scratch: &Scratch, args: &str) -> Child {
    scratch.command(args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn hidden_files(scratch: &Scratch) -> usize {
    let entries = fs::read_dir(scratch.path("")).unwrap().map(Result::unwrap);
    entries.filter(|entry| entry.path().is_file() && entry.file_name().as_encoded_bytes()[0] == b'.').count()
}

fn wait_until(child: &mut Child, is_ready: impl Fn() -> bool) {
    while !is_ready() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_persons_file_is_kept_wherever_the_user_did_not_ask_to_replace_it() {
    for (path, args, input, code) in [
        ("mine.txt", "merge a.txt -o mine.txt", "", 2),
        ("out/a.txt", "merge a.txt -o out/", "", 2),
        ("mine.txt", "merge a.txt mine.txt -o mine.txt", "", 2),
        ("mine.txt", "convert mine.txt -o mine.txt", "", 2),
        ("out/mine.txt", "convert out -o out/", "", 2),
        ("mine.txt", "find mine.txt -o mine.txt", "", 2),
        ("mine.txt", "find mine.txt --rejects mine.txt", "", 2),
        ("mine.txt", "find a.txt -o mine.txt --rejects mine.txt", "", 2),
        ("mine.txt", "solve --nodes 10 mine.txt -o mine.txt", "", 2),
        ("mine.txt", "analyze --nodes 10 mine.txt -o mine.txt", "", 2),
        ("mine.txt", "diagram mine.txt -o mine.txt", "", 2),
        ("mine.txt", "fmt --write mine.txt", "", 0),
        ("mine.txt", "edit a.txt", "save mine.txt", 1),
        ("mine.txt", "play --save mine.txt", "h8", 2),
        ("mine.txt", &format!("{MATCH} -o mine.txt"), "", 2),
        ("mine.txt", &format!("{MATCH} --resume mine.txt"), "", 2),
        ("out/answers.csv", "cases --count 3 -o out", "", 2),
        ("out/002.txt", "cases --count 3 -o out", "", 2),
        ("out/ann.txt", "grade hw.toml class --feedback out", "", 2),
        ("out/ann.html", "grade hw.toml class --feedback out --feedback-format html", "", 2),
        ("bob.txt", "grade hw.toml bob.txt --student bob --feedback .", "", 2),
        ("class/bob/ann.txt", "grade hw.toml class --feedback class/bob", "", 2),
        ("out/man1/mine.1", "man -o out", "", 0),
        (".state/gomoku/game-0001.txt", "play", "h8", 0),
    ] {
        let scratch = workplace().with(path, MINE);
        let run = scratch.pipe(args, input);
        assert_eq!((run.code, scratch.read(path).as_str()), (code, MINE), "{args}: {run}");
    }
}

#[test]
fn an_output_that_is_named_and_is_no_input_is_replaced() {
    for command in ["convert", "find", "solve --nodes 10", "analyze --nodes 10", "diagram", "merge --force"] {
        let scratch = workplace().with("mine.txt", MINE);
        scratch.run(&format!("{command} a.txt -o mine.txt")).exits(0);
        assert_ne!(scratch.read("mine.txt"), MINE, "{command}");
    }
}

#[test]
fn a_merge_replaces_no_move_note_or_header() {
    for library in [
        "h8 i9 j9 k9",
        "h8 i9 (h9) j9",
        "h8 i9 {A note.} j9",
        "h8 i9! j9",
        "h8 i9 [text=a1:A] j9",
        "Black: Aoi\n\nh8 i9 j9",
        "h8 i9\n---\nh8 h9",
        "h8i9j9 # a remark\nh8i9j9\n",
        "Size: 9\n\nh8",
        "Buy milk",
    ] {
        let scratch = workplace().with("library.txt", library);
        let run = scratch.run("merge a.txt -o library.txt");
        assert!(run.code == 2 && run.err.contains("name it as an input too"), "{library}: {run}");
        assert_eq!(scratch.read("library.txt"), library);
    }
    let scratch = workplace().with("library.txt", MINE);
    scratch.run("merge library.txt a.txt -o library.txt --force").exits(0);
    assert_eq!(scratch.read("library.txt"), "1. h8 {My own note.}  2. g9  3. f9\n");
}

#[test]
fn a_merge_may_run_again_also_with_more_games() {
    for name in ["out.txt", "out.sgf", "out.lib", "out.json", "out.html"] {
        let scratch = Scratch::new()
            .with("in/b.txt", "Black: Aoi\nEvent: Club\n\nh8 h9! {a} i9 [text=a1:A]")
            .with(name, "");
        let merge = |scratch: &Scratch| drop(scratch.run(&format!("merge in -o {name}")).exits(0));
        merge(&scratch);
        merge(&scratch);
        let scratch = scratch.with("in/c.txt", "Black: Bo\nEvent: Club\n\nh8 h9 {b} g7");
        merge(&scratch);
        // The new first game turns the tree, and shares no header.
        let scratch = scratch.with("in/a.txt", "h8 i8 {c} i7 a1");
        let before = fs::read(scratch.path(name)).unwrap();
        merge(&scratch);
        assert_ne!(fs::read(scratch.path(name)).unwrap(), before);
    }
}

#[test]
fn generated_files_are_renewed_until_a_person_changes_one() {
    let scratch = workplace();
    scratch.run("cases --count 3 --seed 1 -o out").exits(0);
    let first = scratch.read("out/001.txt");
    scratch.run("cases --count 3 --seed 2 -o out").exits(0);
    let second = scratch.read("out/001.txt");
    assert_ne!(first, second);
    let answers = scratch.read("out/answers.csv") + "mine.txt,black\n";
    let scratch = scratch.with("out/answers.csv", &answers);
    assert!(scratch.run("cases --count 3 --seed 3 -o out").exits(2).err.contains("answers.csv"));
    assert_eq!([scratch.read("out/answers.csv"), scratch.read("out/001.txt")], [answers, second]);

    scratch.run("grade hw.toml class --feedback feedback").exits(0);
    let remarks = scratch.read("feedback/ann.txt") + "Well done.\n";
    let scratch = scratch.with("feedback/ann.txt", &remarks).with("class/bob/q1.txt", BLACK_WINS);
    assert!(scratch.run("grade hw.toml class --feedback feedback").exits(2).err.contains("ann.txt"));
    assert_eq!(scratch.read("feedback/ann.txt"), remarks);
    assert!(scratch.read("feedback/bob.txt").starts_with("bob: 2 of 2"));
}

#[test]
fn feedback_is_not_put_inside_a_students_folder() {
    let scratch = workplace();
    for args in [
        "../../hw.toml .. --feedback .",
        "../../hw.toml .. --feedback new",
        "../../hw.toml . --student bob --feedback .",
    ] {
        let mut command = scratch.command(&format!("grade {args}"));
        let run = finish(command.current_dir(scratch.path("class/bob")), b"").exits(2);
        assert!(run.err.contains("folder of its own"), "{args}: {run}");
        assert_eq!(fs::read_dir(scratch.path("class/bob")).unwrap().count(), 1, "{args}");
    }
}

#[test]
fn of_many_writers_at_once_each_that_succeeds_is_in_the_file() {
    for exists in [true, false] {
        let scratch = if exists { Scratch::new().with("a.txt", "H8") } else { Scratch::new() };
        let mut editors: Vec<Child> = (0..16).map(|_| start(&scratch, "edit a.txt")).collect();
        let formatters: Vec<Child> = (0..4).map(|_| start(&scratch, "fmt --write a.txt")).collect();
        for (number, editor) in editors.iter_mut().enumerate() {
            // One that was refused has stopped reading.
            let _ = writeln!(editor.stdin.take().unwrap(), "header Note-{number}: yes");
        }
        let successes: Vec<bool> =
            editors.iter_mut().map(|editor| editor.wait().unwrap().success()).collect();
        formatters.into_iter().for_each(|mut formatter| drop(formatter.wait()));
        let saved = scratch.read("a.txt");
        let found: Vec<bool> = (0..16).map(|number| saved.contains(&format!("Note-{number}:"))).collect();
        assert!(successes == found && found.contains(&true), "{successes:?}\n{saved}");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_a_match_or_an_editor_holds_is_refused_to_every_other_writer() {
    let endless_match = MATCH.replace("--games 2", "--games 1000000 -o held.txt");
    for (holder, before) in [(endless_match.as_str(), ""), ("edit held.txt", "H8")] {
        let scratch = workplace().with("held.txt", before);
        let mut holder = start(&scratch, holder);
        let file = File::open(scratch.path("held.txt")).unwrap();
        wait_until(&mut holder, || file.try_lock().map(|()| file.unlock()).is_err());
        let writers = [
            "edit held.txt",
            "fmt --write held.txt",
            "convert a.txt -o held.txt",
            "diagram a.txt -o held.txt",
            "merge held.txt a.txt -o held.txt --force",
            &format!("{MATCH} -o held.txt --force"),
        ];
        let runs = std::thread::scope(|scope| {
            let scratch = &scratch;
            let threads = writers.map(|args| scope.spawn(move || scratch.pipe(args, "header Event: x")));
            threads.map(|thread| thread.join().unwrap())
        });
        holder.kill().and_then(|()| holder.wait()).unwrap();
        for (args, run) in writers.iter().zip(runs) {
            assert!(run.code == 2 && run.err.contains("is writing to held.txt"), "{args}: {run}");
        }
        let still_linked = std::os::unix::fs::MetadataExt::nlink(&file.metadata().unwrap());
        assert_eq!(still_linked, 1);
    }
}

#[test]
fn the_next_write_removes_what_a_killed_one_left_and_nothing_of_a_running_one() {
    let scratch = workplace();
    let mut slow = start(&scratch, "convert -o new.txt");
    wait_until(&mut slow, || hidden_files(&scratch) == 1);
    scratch.run("convert a.txt -o new.txt").exits(0);
    assert_eq!(hidden_files(&scratch), 1);
    slow.kill().and_then(|()| slow.wait()).unwrap();
    assert_eq!(hidden_files(&scratch), 1);
    scratch.pipe("edit new.txt", "a1").exits(0);
    assert_eq!(hidden_files(&scratch), 0);
}

#[test]
fn an_edit_keeps_a_lines_remark_and_the_fields_of_a_psq() {
    let psq = |stones: &str, black: &str| {
        format!("Piskvorky 15x15, 7:11, 1\r\n8,8,5\r\n{stones}Bo.zip\r\n{black}\r\n15\r\n2,Standard1\r\n")
    };
    for (args, before, commands, after) in [
        (
            "a.txt --game 2",
            "# Openings\nh8i9j9 # one\n# Next\nh8h9g7  # two\n# End\n".into(),
            "a1",
            "# Openings\nh8i9j9 # one\n# Next\nh8h9g7a1  # two\n# End\n".into(),
        ),
        ("a.txt", psq("", "Aoi.exe"), "i9", psq("9,7,0\r\n", "Aoi.exe")),
        ("a.txt", psq("", "Aoi.exe"), "header Black: Chen", psq("", "homo-Chen")),
    ] {
        let scratch = Scratch::new().with("a.txt", before);
        scratch.pipe(&format!("edit {args}"), commands).exits(0);
        assert_eq!(scratch.read("a.txt"), after);
    }
}

#[test]
fn the_editor_asks_about_unread_text_and_not_about_another_spelling() {
    for (text, asks) in [
        ("(;GM[1]FF[3]CA[utf8]RE[黑胜];B[hh])", false),
        ("Winner: B\nReason: time\n\n1. Black H8\n2. White I9", false),
        ("move,player,row,col\n1,black,7,7\n2,white,0,0\n", false),
        ("手数,棋手,行,列\n1,黑,7,7\n2,白,0,0\n3,黑,7,8\n4,白,0,1\n", false),
        ("  a b c d e\n5 . . . . .\n4 . X . . .\n3 . . O . .\n2 . . . . .\n1 . . . . .\n", false),
        ("https://club.example.org/lesson#/h8i9\n", true),
    ] {
        let scratch = Scratch::new().with("game", text);
        let run = scratch.pipe("edit game", "save").exits(asks.into());
        assert_eq!(run.err.contains("not part of the game"), asks, "{text}: {run}");
    }
}

#[test]
fn a_games_name_goes_into_the_game_column_of_a_table() {
    let run =
        support::pipe("convert --to csv", "Game: final\n\nh8\n---\nh8\n---\nGame: =semi, 2\n\nh8").exits(0);
    let names: Vec<&str> = run.out.lines().skip(1).map(|row| row.split(",1,").next().unwrap()).collect();
    assert_eq!((names, run.err.as_str()), (vec!["final", "2", "\"'=semi, 2\""], ""));
    assert!(support::pipe("convert --to lines", "Game: final\n\nh8").err.contains("the header Game"));
}

#[test]
fn convert_names_the_remarks_and_fields_that_it_leaves_out() {
    let psq = |levels: &str, tail: &str| format!("Piskvorky 15x15, {levels}, 0\r\n8,8,5\r\n{tail}\r\n");
    for (file, warning) in [
        ("h8i9j9 # one\nh8h9g7\n".into(), Some("remarks")),
        ("# Openings\nh8i9j9\nh8h9g7\n".into(), Some("remarks")),
        ("h8i9j9\nh8h9g7\n# End\n".into(), Some("remarks")),
        ("h8i9j9\nh8h9g7\n".into(), None),
        ("https://www.gomocalc.com/#/h8i9\n# Mine\nhttps://www.gomocalc.com/#/h8\n".into(), Some("remarks")),
        ("https://www.gomocalc.com/#/h8i9\n".into(), None),
        (psq("7:11", "-1"), Some("levels")),
        (psq("0:0", "Aoi.exe\r\nBo.zip\r\n-1"), Some("engine files")),
        (psq("0:0", "15"), Some("end code")),
        (psq("0:0", "homo-Aoi\r\nhomo-Bo\r\n-1"), None),
    ] {
        let run = Scratch::new().with("a.txt", file).run("convert a.txt").exits(0);
        assert!(warning.map_or(run.err.is_empty(), |warning| run.err.contains(warning)), "{run}");
    }
}

#[test]
fn a_command_that_writes_a_log_again_warns_of_a_move_that_it_may_lose() {
    let json = r#"{"moves":[{"point":"h8"},{"point":"i9"},{"point":"j9"}],"more":[{"point":"h9"}]}"#;
    let scratch = Scratch::new().with("a.json", json);
    for command in ["check", "convert", "fmt", "find", "merge"] {
        let run = scratch.run(&format!("{command} a.json")).exits(0);
        assert!(run.out.contains("maybe-move") || run.err.contains("maybe-move"), "{run}");
    }
}
