//! What a release promised. The files in tests/frozen may be added to, and never altered.

#[path = "../frozen/library.rs"]
mod library;

use std::fs;

use serde_json::Value;

use crate::support::Scratch;
use crate::*;

fn frozen(name: &str) -> String {
    fs::read_to_string(repository().join("tests/frozen").join(name)).unwrap()
}

/// Fields that must stay, though a better wording or a better search may change what they hold.
const UNFROZEN: [&str; 11] = [
    "message",
    "help",
    "explanation",
    "last_lines",
    "nodes",
    "opinions",
    "chances",
    "unsettled",
    "output",
    "decline",
    "try",
];

/// Whether all that was promised is still there. New fields may come.
fn keeps(now: &Value, promised: &Value) -> bool {
    match (now, promised) {
        (Value::Object(now), Value::Object(promised)) => promised.iter().all(|(name, promised)| {
            now.get(name).is_some_and(|now| UNFROZEN.contains(&name.as_str()) || keeps(now, promised))
        }),
        (Value::Array(now), Value::Array(promised)) => {
            now.len() == promised.len()
                && now.iter().zip(promised).all(|(now, promised)| keeps(now, promised))
        }
        _ => now == promised,
    }
}

/// Each row as a list of `{name: cell}`, so that both the columns' names and their order are compared.
fn rows(text: &str, columns: usize) -> Vec<Value> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let names = reader.headers().unwrap().clone();
    let cells = |row: csv::StringRecord| {
        names.iter().zip(&row).take(columns).map(|(name, cell)| serde_json::json!({name: cell})).collect()
    };
    reader.records().map(|row| cells(row.unwrap())).collect()
}

/// A copy of all the files, since some commands write to theirs.
fn copy_of_frozen() -> Scratch {
    let folder = repository().join("tests/frozen");
    let paths = walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file()).fold(Scratch::new(), |scratch, path| {
        scratch.with(path.strip_prefix(&folder).unwrap().to_str().unwrap(), fs::read(&path).unwrap())
    })
}

/// Each line of `commands.tsv` is an exit code, the file that holds the output or else `-`, and the arguments.
#[test]
fn records_of_format_1_get_the_same_reports() {
    let commands = frozen("commands.tsv");
    let scratch = copy_of_frozen();
    for line in commands.lines() {
        let [code, output, args] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let run = scratch.run(args).exits(code.parse().unwrap());
        if output == "-" {
            continue;
        }
        let text = frozen(output);
        let (now, promised) = if output.ends_with(".csv") {
            let columns = text.lines().next().unwrap().split(',').count();
            (rows(&run.out, columns), rows(&text, columns))
        } else {
            (run.json(), text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
        };
        assert!(!promised.is_empty() && keeps(&now.into(), &promised.into()), "{args}\n{run}");
    }
    assert!(commands.lines().count() >= 44);
}

/// Each line of `flags.tsv` is some commands, and flags that they all take, each with its values.
#[test]
fn every_flag_is_still_taken() {
    // The flags before --help are checked, and nothing is run.
    let scratch = Scratch::new();
    let table = frozen("flags.tsv");
    let is_taken = |args: String| scratch.run(&format!("{args} --help")).code == 0;
    for (commands, flags) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        for (flag, values) in flags.split("; ").map(|flag| flag.split_once(' ').unwrap_or((flag, ""))) {
            for (command, value) in
                commands.split(' ').flat_map(|command| values.split(' ').map(move |value| (command, value)))
            {
                assert!(is_taken(format!("{command} {flag} {value}")), "{command} {flag} {value}");
            }
        }
    }
    assert!(!is_taken("check --rule go".into()) && !is_taken("check --unheard-of".into()));
}

#[test]
fn a_saved_game_goes_on_with_its_settings() {
    let scratch = Scratch::new().with("game.txt", frozen("saved-game.txt"));
    scratch.pipe("play --resume game.txt", "f6\n").exits(0);
    let (before, after) = (frozen("saved-game.txt"), scratch.read("game.txt"));
    let mut settings =
        before.lines().filter(|line| line.contains(": ") && !line.starts_with("Play-Taken-Back"));
    assert!(settings.all(|setting| after.lines().any(|line| line == setting)), "{after}");
    assert_eq!(field(&scratch.run("check --format json game.txt").exits(0), "/moves"), "5");
}

#[test]
fn a_saved_game_goes_on_in_the_middle_of_its_offers() {
    let scratch = copy_of_frozen();
    scratch.pipe("play --resume saved-opening.txt", "offer i8 g7\ng7\n").exits(0);
    let after = scratch.read("saved-opening.txt");
    assert!(after.contains("Opening-Rule: soosyrv-8") && after.contains("[offers=g9 i8 g7]"), "{after}");
    scratch.run("check --strict saved-opening.txt").exits(0);
}

/// A record, the journal and the script of some edits to it, and the record after them.
const EDITS: [[&str; 4]; 2] = [
    ["edited.txt", "journal.txt", "edits.txt", "recovered.txt"],
    ["to-repair.txt", "journal-repairs.txt", "repairs.txt", "repaired.txt"],
];

fn contents(scratch: &Scratch, name: &str) -> Vec<Value> {
    scratch.run(&format!("convert --to json {name}")).exits(0).json()
}

#[test]
fn unsaved_edits_are_recovered_from_their_journal() {
    let checksum = |bytes: &[u8]| {
        let mut sum = flate2::Crc::new();
        sum.update(bytes);
        sum.sum()
    };
    for [file, journal, _, after] in EDITS {
        let scratch = copy_of_frozen();
        let path = scratch.path(file).canonicalize().unwrap();
        let sums = [checksum(path.as_os_str().as_encoded_bytes()), checksum(file.as_bytes())];
        let name = format!(".state/gomoku/unsaved/{:08x}{:08x}-0123456789abcdef", sums[0], sums[1]);
        let scratch = scratch.with(&name, frozen(journal));
        scratch.run(&format!("edit {file}")).exits(0);
        assert_eq!(contents(&scratch, file), contents(&scratch, after));
    }
}

#[test]
fn a_script_of_edits_makes_the_same_record() {
    let scratch = copy_of_frozen();
    scratch.pipe("edit edited.txt", "h8\nh8\n").exits(1);
    for [file, _, script, after] in EDITS {
        scratch.pipe(&format!("edit {file}"), frozen(script)).exits(0);
        assert_eq!(contents(&scratch, file), contents(&scratch, after));
    }
}

#[test]
fn a_saved_tournament_is_not_played_again() {
    let scratch = copy_of_frozen();
    scratch.run("grade programs.toml bots --resume saved-league.txt").exits(0);
    assert_eq!(scratch.read("saved-league.txt"), frozen("saved-league.txt"));
}

#[test]
fn a_problem_that_was_solved_stays_solved() {
    let scratch = copy_of_frozen().with(".state/gomoku/train.tsv", frozen("train.tsv"));
    let run = scratch.run("train trained.txt").exits(0);
    assert!(run.out.contains("trained.txt:2") && !run.out.contains("trained.txt:1"), "{run}");
}

#[test]
fn a_line_that_was_missed_comes_back() {
    let scratch = copy_of_frozen().with(".state/gomoku/train.tsv", frozen("drilled.tsv"));
    let run = scratch.run("train --repertoire swiss.txt --side black").exits(0);
    assert!(run.out.contains("last time") && run.out.contains("1 to try again"), "{run}");
}

#[test]
fn a_list_of_games_keeps_its_columns() {
    assert_eq!(copy_of_frozen().run("find --list swiss.txt").exits(0).out, frozen("list.tsv"));
}
