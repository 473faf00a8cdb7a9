//! Reading and writing, through the library.

mod damage;
mod encodings;
mod foreign;
mod generated_logs;
mod grids;
mod logs;
mod native;
mod openings;
mod peers;
#[path = "../support/property.rs"]
mod property;
mod round_trip;
mod students;
mod verdicts;

use gomoku::format::{Format, ReadOptions, Reader, Writer};
use gomoku::record::{Record, Severity};
use gomoku::referee::{Referee, Verdict};

fn read_with(bytes: impl AsRef<[u8]>, name: &str, options: ReadOptions) -> Vec<Record> {
    Reader::new(bytes.as_ref(), name, options).map(Result::unwrap).collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    read_with(bytes, "", ReadOptions::default())
}

#[track_caller]
fn one(bytes: impl AsRef<[u8]>) -> Record {
    let mut records = read(bytes);
    assert_eq!(records.len(), 1, "{records:?}");
    records.remove(0)
}

fn moves(record: &Record) -> String {
    let spelt =
        record.main_line().map(|node| record.move_at(node).map_or("off".into(), |played| played.to_string()));
    spelt.collect::<Vec<_>>().join(" ")
}

fn judge(record: &Record) -> Verdict {
    Referee::default().judge(record).clone()
}

/// The codes of a game's diagnostics, with a `?` after each warning.
fn codes(record: &Record) -> String {
    let verdict = judge(record);
    let codes = verdict
        .diagnostics()
        .iter()
        .map(|found| format!("{}{}", found.code, if found.severity == Severity::Error { "" } else { "?" }));
    codes.collect::<Vec<_>>().join(" ")
}

/// Each game's codes.
fn all_codes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).iter().map(codes).collect()
}

fn write(record: &Record, format: &str) -> (Vec<u8>, Vec<String>) {
    let mut writer = Writer::new(Vec::new(), format.parse().unwrap());
    let losses = writer.write(record).unwrap();
    (writer.into_inner(), losses)
}

fn canonical(record: &Record) -> String {
    String::from_utf8(write(record, "native").0).unwrap()
}

/// The project's own sample of each format: its format, name and bytes. Each starts with the same game.
fn samples() -> Vec<(Format, String, Vec<u8>)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/samples")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let sample = |path: &std::path::PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap();
        (name.split('.').next().unwrap().parse().unwrap(), name.into(), std::fs::read(path).unwrap())
    };
    paths.iter().map(sample).collect()
}

const SAMPLE_GAME: &str = "h8 a1 i8 a3 j8 b5 k8 a7 l8";
