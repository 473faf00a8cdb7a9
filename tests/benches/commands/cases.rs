//! What is timed: every reader, writer, report and batch command.

use crate::inputs::{Input, Layout, Text};
use crate::texts::Entry;

/// Cases that are compared with the first of them.
pub struct Group {
    pub name: &'static str,
    pub unit: Unit,
    pub cases: Vec<Case>,
}

/// What a group compares the cost of.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    ByteRead,
    ByteWritten,
    Game,
}

pub struct Case {
    pub name: String,
    /// `IN` stands for the input, `COPY` for a copy of it and `COUNT` for its number of games. Output goes into `out`.
    pub args: String,
    pub input: Input,
    /// A slow case gets this many times fewer games.
    pub slowness: usize,
    pub stdin: &'static str,
    /// Whether it may end with exit status 1, as it does for a foul, an invalid game or no win.
    pub may_fail: bool,
}

impl Case {
    fn new(name: &str, args: &str, input: Input) -> Self {
        let slowness = if input.layout == Layout::FileAGame { 20 } else { 1 };
        Self { name: name.into(), args: args.into(), input, slowness, stdin: "", may_fail: false }
    }

    /// A command on the native collection.
    fn of(command: &str) -> Self {
        Self::on(NATIVE, command)
    }

    fn on(input: Input, command: &str) -> Self {
        Self::new(command, &format!("{command} --jobs 1 IN"), input)
    }

    fn slow(self, slowness: usize) -> Self {
        Self { slowness, ..self }
    }

    fn may_fail(self) -> Self {
        Self { may_fail: true, ..self }
    }
}

const NATIVE: Input = Input::of_format("native.txt", "native");
const SGF: Input = Input::of_format("sgf.sgf", "sgf");
const CSV: Input = Input::of_format("csv.csv", "csv");
const XY: Input = Input::of_format("xy.txt", "xy");
const BOARD: Input = Input::of_format("board.txt", "board");
const TEXT_LOG: Input = Input::own("log.txt", Entry::text_log);
const INVALID: Input = Input::own("invalid.txt", Entry::invalid);
const ONE_GAME: Input = Input { layout: Layout::OneGame, ..Input::of_format("game.txt", "native") };

const RIF_START: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<database>
<rules><rule id="1" name="Free opening" category="1"/></rules>
<players><player id="1" name="Ann" surname="Aoki"/><player id="2" name="Bo" surname="Berg"/></players>
<games>
"#;
const PUZZLES_START: &str = r#"{"defaultSettings": {"title": "Open"}, "puzzles": ["#;

/// The file that `grade` is given.
pub const ASSIGNMENT: &str = "[[task]]\nname = 'game'\npoints = 1\nexpect = ['finished', 'unfinished']\n";

pub fn groups() -> Vec<Group> {
    vec![
        Group { name: "read", unit: Unit::ByteRead, cases: collection_readers().map(reader).into() },
        Group { name: "read files", unit: Unit::Game, cases: file_readers().map(reader).into() },
        Group { name: "write", unit: Unit::ByteWritten, cases: writers() },
        Group { name: "write files", unit: Unit::Game, cases: file_writers() },
        Group { name: "report", unit: Unit::Game, cases: reports() },
        Group { name: "collection", unit: Unit::Game, cases: collection_commands() },
        Group { name: "show", unit: Unit::Game, cases: views() },
        Group { name: "picture", unit: Unit::Game, cases: pictures() },
        Group { name: "search", unit: Unit::Game, cases: searches() },
    ]
}

fn reader(input: Input) -> Case {
    let (name, _) = input.name.split_once('.').unwrap_or_default();
    Case::new(name, "result --rule renju --jobs 1 IN", input)
}

fn collection_readers() -> [Input; 16] {
    let framed = |name, text| Input { name, text, layout: Layout::OneFile };
    [
        NATIVE,
        SGF,
        CSV,
        XY,
        BOARD,
        TEXT_LOG,
        Input::of_format("json.json", "json"),
        Input::of_format("link.txt", "link"),
        Input::own("lines.txt", Entry::line),
        Input::own("bdt.bdt", Entry::bdt),
        Input::own("offsets.txt", Entry::offsets),
        Input::own("pgn.pgn", Entry::pgn),
        Input::own("playok.txt", Entry::playok),
        Input::own("json-log.jsonl", Entry::json_log),
        framed("rif.rif", Text::Own(RIF_START, Entry::rif, "</games>\n</database>\n")),
        framed("puzzles.json", Text::Own(PUZZLES_START, Entry::puzzle, "]}\n")),
    ]
}

fn file_readers() -> [Input; 13] {
    let inputs = [
        NATIVE,
        SGF,
        CSV,
        XY,
        BOARD,
        TEXT_LOG,
        Input::of_format("c5.txt", "c5"),
        Input::of_format("lib.lib", "lib"),
        Input::of_format("psq.psq", "psq"),
        Input::own("pos.pos", Entry::pos),
        Input::own("rec.rec", Entry::rec),
        Input::own("sav.sav", Entry::sav),
        Input::own("wzq.wzq", Entry::wzq),
    ];
    inputs.map(Input::file_a_game)
}

fn writers() -> Vec<Case> {
    let writer = |format| Case { name: String::from(format), ..Case::of(&format!("convert --to {format}")) };
    ["native", "board", "csv", "json", "lines", "link", "sgf", "xy"].map(writer).into()
}

fn file_writers() -> Vec<Case> {
    let writer = |format| {
        let args = format!("convert --to {format} --jobs 1 IN -o out/files/");
        Case::new(format, &args, NATIVE.file_a_game()).slow(100)
    };
    ["native", "c5", "lib", "psq"].map(writer).into()
}

fn reports() -> Vec<Case> {
    let mut cases = Vec::new();
    for format in ["text", "json", "csv"] {
        cases.push(Case::of(&format!("result --format {format}")));
        cases.push(Case::of(&format!("forbidden --format {format}")).slow(5).may_fail());
    }
    for format in ["text", "json", "csv", "junit", "github"] {
        let command = format!("check --format {format}");
        cases.push(Case::of(&command));
        cases.push(
            Case { name: format!("{command}, all invalid"), ..Case::on(INVALID, &command) }
                .slow(10)
                .may_fail(),
        );
    }
    cases.push(Case::of("check --explain").slow(5));
    for format in ["text", "json", "csv", "junit"] {
        let args = format!("grade assignment.toml IN --format {format} --jobs 1");
        cases.push(Case::new(&format!("grade --format {format}"), &args, NATIVE.file_a_game()).slow(100));
    }
    cases
}

fn collection_commands() -> Vec<Case> {
    let commands = [
        "stats",
        "stats --format json",
        "stats --by event",
        "stats --by year",
        "stats --by color",
        "stats --by opening",
        "stats --by player --format csv",
        "stats --by opponent",
        "stats --next h8",
        "stats --crosstable",
        "stats --crosstable --format json --tiebreak direct,median,berger",
        "stats --crosstable --ratings --format html",
        "stats --ratings",
        "find",
        "find --list",
        "find --count --player ann",
        "find --count --since 2000-01 --until 2015",
        "find --count --unique",
        "find --count --unique --prefixes",
        "merge",
        "merge --depth 10 --counts",
        "fmt",
        "convert --to lines --strip comments,variations,times",
    ];
    let edit = |name: &str, input| Case {
        stdin: "goto 1\ncomment The centre.\n",
        ..Case::new(name, "edit --game 1 COPY", input)
    };
    let edits = [edit("edit native", NATIVE), edit("edit sgf", SGF), edit("edit csv", CSV)];
    commands.map(Case::of).into_iter().chain(edits).collect()
}

fn views() -> Vec<Case> {
    vec![
        Case::of("replay --at 5").slow(5),
        Case::of("replay --print").slow(50),
        Case::of("replay --print --numbers --unicode").slow(50),
        Case::of("convert --to html").slow(50),
        Case::of("diagram --sheet --at 5").slow(500),
    ]
}

fn pictures() -> Vec<Case> {
    let picture = |kind| Case::new(kind, &format!("diagram IN -o out/game.{kind}"), ONE_GAME);
    ["txt", "svg", "png", "gif"].map(picture).into()
}

fn searches() -> Vec<Case> {
    let engines = "--engine builtin:1 --engine builtin:1";
    vec![
        Case::of("solve --vcf --at 8").slow(50).may_fail(),
        Case::of("solve --vct --at 8 --nodes 1000 --format json").slow(500).may_fail(),
        Case::of("analyze --nodes 1000").slow(5000),
        Case::new("cases", "cases --rule renju --count COUNT", NATIVE).slow(50),
        Case::new("match", &format!("match {engines} --games COUNT"), NATIVE).slow(5000),
    ]
}
