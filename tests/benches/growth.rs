//! What ten times the input costs, as a ratio. About 10 is linear, and 100 is quadratic. man/performance.md has the figures.

mod shared;
#[path = "../support/mod.rs"]
mod support;

use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::Parser;
use shared::cost::Cost;
use support::{GOMOKU, Scratch};

const ROUNDS: usize = 3;
const GAME: &str = "h8 h9 j9 i10 f7 g11 k6 e9 i8 l11 j8 d5 k8 m4 l8";
/// The file that a case's standard input comes from.
const COMMANDS: &str = "commands";

#[derive(Parser)]
struct Args {
    /// Run only the cases whose name contains this
    filter: Option<String>,
    /// The program to measure, such as an earlier release
    #[arg(long, default_value = GOMOKU)]
    program: PathBuf,
    /// The size of the smaller input; a class has an eighth as many students
    #[arg(long, default_value_t = 2_000)]
    size: usize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Case {
    name: &'static str,
    args: &'static str,
    /// Makes the files for an input of this size.
    input: fn(usize) -> Scratch,
}

const MERGE: &str = "merge a.txt a.txt --jobs 1";
const EDIT: &str = "edit a.txt";

const CASES: [Case; 10] = [
    Case { name: "merge: comments at one move", args: MERGE, input: |size| notes(size, "{note #}") },
    Case { name: "merge: annotations at one move", args: MERGE, input: |size| notes(size, "[n#=v]") },
    Case { name: "merge: labels on one point", args: MERGE, input: |size| notes(size, "[text=a1:#]") },
    Case {
        name: "merge: games with a comment each",
        args: MERGE,
        input: |size| record(&numbered(size, "h8 {note #} h9\n---")),
    },
    Case { name: "merge: headers", args: MERGE, input: |size| record(&(numbered(size, "X-n#: v") + "\nh8")) },
    Case { name: "grade: identical games", args: "grade a.toml class --format json --jobs 1", input: class },
    Case { name: "edit: header", args: EDIT, input: |size| edits(&numbered(size, "header X-n#: v")) },
    Case { name: "edit: annotate", args: EDIT, input: |size| edits(&numbered(size, "annotate n#=v")) },
    Case {
        name: "edit: set, change and remove headers",
        args: EDIT,
        input: |size| {
            let steps = ["header X-n#: v", "header X-n#: w\nheader Black: b#", "header X-n#:"];
            edits(&steps.map(|step| numbered(size, step)).concat())
        },
    },
    Case {
        name: "edit: set, change and remove annotations",
        args: EDIT,
        input: |size| {
            let steps = ["annotate n#=v", "annotate n#=w\ncomment c#", "annotate n#="];
            edits(&steps.map(|step| numbered(size, step)).concat())
        },
    },
];

/// Copies of a line, each with its number in the place of `#`.
fn numbered(count: usize, line: &str) -> String {
    (0..count).map(|number| line.replace('#', &number.to_string()) + "\n").collect()
}

fn record(text: &str) -> Scratch {
    Scratch::new().with(COMMANDS, "").with("a.txt", text)
}

fn notes(count: usize, note: &str) -> Scratch {
    record(&format!("h8 {} h9", numbered(count, note)))
}

fn edits(commands: &str) -> Scratch {
    record(GAME).with(COMMANDS, commands)
}

fn class(size: usize) -> Scratch {
    let scratch = record("").with("a.toml", "[[task]]\nname = 'win'\npoints = 1\nexpect = 'black'\n");
    (0..size / 8).fold(scratch, |scratch, student| scratch.with(&format!("class/s{student}.txt"), GAME))
}

fn run(args: &Args, case: &Case, size: usize) -> Result<Cost> {
    let scratch = (case.input)(size);
    let mut command = Command::new(&args.program);
    command.args(case.args.split(' ')).current_dir(scratch.path(""));
    command.env("XDG_STATE_HOME", scratch.path("state"));
    command.stdin(File::open(scratch.path(COMMANDS))?).stdout(Stdio::null());
    let cost = Cost::of(&mut command)?;
    ensure!(cost.status.success(), "{} failed", case.name);
    Ok(cost)
}

fn quickest(args: &Args, case: &Case, size: usize) -> Result<Cost> {
    (1..ROUNDS).try_fold(run(args, case, size)?, |best, _| Ok(best.min(run(args, case, size)?)))
}

fn main() -> Result<()> {
    let args = Args::parse();
    println!("{:<42}{:>9}{:>11}{:>7}{:>9}{:>7}", "", "ms", "10x: ms", "ratio", "10x: MiB", "ratio");
    for case in CASES.iter().filter(|case| case.name.contains(args.filter.as_deref().unwrap_or_default())) {
        let small = quickest(&args, case, args.size)?;
        let large = quickest(&args, case, 10 * args.size)?;
        let [before, after] = [small.cpu, large.cpu].map(|time| time.as_secs_f64() * 1000.0);
        let memory = format!("{:>9.1}{:>7.1}", large.peak_mib, large.peak_mib / small.peak_mib);
        println!("{:<42}{before:>9.1}{after:>11.1}{:>7.1}{memory}", case.name, after / before);
    }
    Ok(())
}
