//! Random records through each writer and back.

use std::time::Duration;

use fastrand::Rng;
use gomoku::format::{Format, Writer};
use gomoku::record::{Node, Note};
use gomoku::rules::{Move, Point};

use crate::*;

fn text(random: &mut Rng) -> String {
    let pieces = [
        "a", " ", "\n", "\r", "\t", "\\", "{", "}", "[", "]", "(", ")", "#", ":", ",", "\"", "'", "=", "葵",
        "｝", "\u{1b}", "---", "\n---\n", "h8", "\\n", "\\u{41}", "Black: x", "(;GM[4]", "\u{feff}",
    ];
    (0..random.usize(0..6)).map(|_| random.choice(pieces).unwrap()).collect()
}

fn point(random: &mut Rng, lines: u8) -> Point {
    Point::new(random.u8(..lines), random.u8(..lines)).unwrap()
}

/// Each feature comes only now and then, so that the poorer formats get records that they can hold whole.
fn random_record(random: &mut Rng) -> Record {
    let (mut record, rich) = (Record::new(), random.bool());
    let lines = if rich { random.u8(5..=26) } else { 15 };
    let choices: [(&str, &[&str]); 8] = [
        ("Rule", &["renju", "renju", "freestyle", "standard", "caro", "caro-overline"]),
        ("Fouls", &["lose", "claim"]),
        ("Result", &["black", "white", "draw", "unfinished"]),
        ("Reason", &["time", "resignation", "agreement", "five", "forbidden"]),
        ("First", &["black", "white"]),
        ("Move-Limit", &["7", "200"]),
        ("Opening-Rule", &["swap2", "rif"]),
        ("Setup-White", &["a1 b2", "e5"]),
    ];
    for (name, values) in &choices[..if rich { 8 } else { 3 }] {
        if random.bool() {
            record.set_header(name, random.choice(*values).unwrap()).unwrap();
        }
    }
    if rich {
        record.set_header("Size", &lines.to_string()).unwrap();
        for name in ["Black", "White", "Event", "Date", "X-Own", "Other words"] {
            if random.bool() {
                record.set_header(name, &text(random)).unwrap();
            }
        }
    }
    let mut nodes = vec![Node::ROOT];
    for _ in 0..random.usize(1..30) {
        let parent = if rich && random.u8(..4) == 0 { random.choice(&nodes) } else { nodes.last() };
        let played = if random.u8(..40) == 0 { Move::Pass } else { point(random, lines).into() };
        nodes.push(record.add_move(*parent.unwrap(), played));
    }
    for _ in 0..if rich { random.usize(0..8) } else { 0 } {
        let words = text(random);
        let notes = [
            Note::Comment(&words),
            Note::Remark(&words),
            Note::Mark(random.choice(["!", "?!", "!!!"]).unwrap()),
            Note::Time(Duration::from_millis(random.u64(..100_000))),
            Note::Annotation(random.choice(["LB", "label", "text", "own", "B", "RE", "5A"]).unwrap(), &words),
        ];
        record.add_note(*random.choice(&nodes).unwrap(), random.choice(notes).unwrap());
    }
    record
}

/// The tree, with its notes if they are wanted.
fn tree(record: &Record, node: Node, with_notes: bool) -> String {
    let notes: Vec<Note> = record.notes(node).filter(|_| with_notes).collect();
    let children: String = record.children(node).map(|child| tree(record, child, with_notes)).collect();
    format!("({:?}{notes:?}{children})", record.move_at(node))
}

fn ruling(record: &Record) -> impl PartialEq + std::fmt::Debug + use<> {
    let verdict = judge(record);
    let terms = verdict.terms();
    (
        terms.rule,
        terms.size,
        terms.fouls,
        verdict.outcome(),
        verdict.reason(),
        verdict.board(),
        verdict.declared(),
    )
}

#[test]
fn native_and_json_lose_nothing() {
    let mut random = Rng::with_seed(1);
    for _ in 0..3000 {
        let record = random_record(&mut random);
        for format in ["native", "json"] {
            let (bytes, losses) = write(&record, format);
            let (shown, back) = (String::from_utf8_lossy(&bytes), one(&bytes));
            assert!(losses.is_empty() && back.diagnostics().is_empty(), "{shown} {:?}", back.diagnostics());
            assert!(back.headers().eq(record.headers()), "{shown}");
            assert_eq!(tree(&back, Node::ROOT, true), tree(&record, Node::ROOT, true), "{shown}");
            assert_eq!(write(&back, format).0, bytes, "{shown}");
        }
    }
}

#[test]
fn every_writer_keeps_the_moves_and_the_verdict_or_names_a_loss() {
    let mut random = Rng::with_seed(2);
    // These two cannot say where their moves lie, or in what order. They have a test of their own.
    let states_its_moves = |format: &Format| !["xy", "board"].contains(&format.name());
    for format in Format::all().filter(|format| format.is_writable()).filter(states_its_moves) {
        let mut kept_whole = 0;
        for _ in 0..1500 {
            let record = random_record(&mut random);
            let mut writer = Writer::new(Vec::new(), format);
            let Ok(losses) = writer.write(&record) else {
                assert!(format.name() == "lib" && record.size().lines() > 15);
                continue;
            };
            let bytes = writer.into_inner();
            let (shown, back) = (String::from_utf8_lossy(&bytes), one(&bytes));
            let lost = |what: &str| losses.iter().any(|loss| loss.contains(what));
            if !lost("pass") {
                assert_eq!(moves(&back), moves(&record), "{shown}");
            }
            if losses.is_empty() {
                kept_whole += 1;
                assert_eq!(tree(&back, Node::ROOT, false), tree(&record, Node::ROOT, false), "{shown}");
                assert_eq!(ruling(&back), ruling(&record), "{shown}");
            }
        }
        assert!(kept_whole > 10, "{format} held only {kept_whole}");
    }
}

#[test]
fn xy_keeps_the_moves_and_board_the_stones() {
    let mut random = Rng::with_seed(4);
    for _ in 0..300 {
        let lines = random.u8(5..=26);
        let mut record = Record::new();
        record.set_header("Size", &lines.to_string()).unwrap();
        let mut points: Vec<Point> = record.size().points().collect();
        random.shuffle(&mut points);
        // A first line such as `15 3` may be read as the size, with the warning `maybe-move`.
        points.retain(|point| point.column() < 15);
        points[..random.usize(3..9)]
            .iter()
            .fold(Node::ROOT, |node, &point| record.add_move(node, point.into()));
        let mut options = ReadOptions::default();
        (options.size, options.origin) = (Some(record.size()), Some(gomoku::format::Origin::Zero));
        assert_eq!(moves(&read_with(write(&record, "xy").0, "", options)[0]), moves(&record));
        assert_eq!(judge(&one(write(&record, "board").0)).game().board(), judge(&record).game().board());
    }
}

#[test]
fn many_games_stay_apart_in_one_file() {
    let mut random = Rng::with_seed(3);
    for format in ["native", "sgf", "json", "csv", "lines"] {
        let records: Vec<Record> = (0..3000).map(|_| random_record(&mut random)).collect();
        let mut writer = Writer::new(Vec::new(), format.parse().unwrap());
        records.iter().for_each(|record| drop(writer.write(record).unwrap()));
        assert!(read(writer.into_inner()).iter().map(moves).eq(records.iter().map(moves)), "{format}");
    }
}

#[test]
fn unknown_sgf_properties_survive_a_native_record() {
    let sgf =
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[renju]XH[Offers:j9]KM[0]ZZ[a\\]b][]\n;B[hh]LB[aa:x][bb:y]BL[12.5])\n";
    let back = one(canonical(&one(sgf)));
    assert_eq!(String::from_utf8(write(&back, "sgf").0).unwrap(), sgf);
}

#[test]
fn control_characters_never_make_a_written_file_pass_for_binary_data() {
    let record = one(format!("h8 {{a{}b}} i9", "\\u{0}\\u{11}\\u{1b}".repeat(9)));
    for format in ["sgf", "csv"] {
        let (file, losses) = write(&record, format);
        assert_eq!((moves(&one(&file)), losses), ("h8 i9".into(), vec!["control characters".into()]));
    }
    for format in ["native", "json"] {
        assert_eq!(canonical(&one(write(&record, format).0)), canonical(&record));
    }
}

#[test]
fn a_game_that_quotes_a_file_of_any_format_is_still_one_game() {
    let texts = samples().into_iter().filter_map(|(.., bytes)| String::from_utf8(bytes).ok());
    let mut misread = Vec::new();
    for text in texts.chain(["(;GM[4".into()]).flat_map(|text| [format!("see\n{text}"), text]) {
        let quote: String = text.chars().map(|c| c.escape_unicode().to_string()).collect();
        for game in ["{@} h8 i9 j10", "h8 {@} i9 j10", "Black: @\nh8 i9 j10", "Source: @\nh8 i9 j10"] {
            let record = one(game.replace('@', &quote));
            for format in Format::all().filter(|format| format.is_writable()) {
                let (file, losses) = write(&record, format.name());
                if losses.is_empty() && !read(&file).iter().map(moves).eq(["h8 i9 j10"]) {
                    misread.push(format!("{format}: {game:?} quoting {text:.20?}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
