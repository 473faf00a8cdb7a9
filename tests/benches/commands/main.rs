//! Times every reader, writer, report and batch command through the binary. man/performance.md has the figures.
//!
//! Each case runs on one game and on many, with one thread. Times are processor times, the least of several runs.

mod cases;
mod inputs;
#[path = "../shared/mod.rs"]
mod shared;
mod texts;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use cases::{ASSIGNMENT, Case, Group, Unit};
use clap::Parser;
use inputs::{Layout, bytes_in};
use shared::cost::Cost;
use shared::games::games;

#[derive(Parser)]
struct Args {
    /// Run only the cases whose `group: name` contains one of these, and the first of their group
    filters: Vec<String>,
    /// The program to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_gomoku"))]
    program: PathBuf,
    /// An earlier build of gomoku, to run the same commands
    #[arg(long)]
    earlier: Option<PathBuf>,
    /// How many games a large input has; slow cases take a part of them
    #[arg(long, default_value_t = 100_000)]
    size: usize,
    /// Repeat the renju games of this file, in place of random ones
    #[arg(long)]
    games: Option<PathBuf>,
    /// The seed of the random games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many times to run each command
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Keep the inputs in this folder, for a profiler or the next run
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// What a case cost on one input.
struct Measured {
    games: usize,
    /// The bytes that its group counts.
    bytes: u64,
    cost: Cost,
    /// `None` also if the earlier build lacks the command.
    earlier: Option<Cost>,
}

impl Measured {
    fn seconds(&self) -> f64 {
        self.cost.cpu.as_secs_f64()
    }

    fn seconds_for_each(&self, unit: Unit) -> f64 {
        self.seconds() / if unit == Unit::Game { self.games as f64 } else { self.bytes as f64 }
    }

    /// How many times as fast as the earlier build it is.
    fn gain(&self) -> String {
        let gain = self.earlier.map(|earlier| earlier.cpu.div_duration_f64(self.cost.cpu));
        gain.map_or("-".into(), |gain| format!("{gain:.2}"))
    }
}

struct Row<'a> {
    case: &'a Case,
    small: Measured,
    large: Measured,
}

struct Bench<'a> {
    args: &'a Args,
    folder: &'a Path,
}

impl Bench<'_> {
    /// Makes a case's input if it is not there yet, and checks that all its games are read.
    fn input(&self, case: &Case, count: usize, expected: usize) -> Result<PathBuf> {
        let name = case.input.path(count);
        let path = self.folder.join(&name);
        if !path.exists() {
            case.input.create(&path, games(self.args.games.as_deref(), self.args.seed)?, count)?;
            let mut result = Command::new(&self.args.program);
            let verdicts = self.folder.join("verdicts");
            result
                .arg("result")
                .arg(&path)
                .stdout(File::create(&verdicts)?)
                .stderr(Stdio::null())
                .status()?;
            let read = BufReader::new(File::open(verdicts)?).lines().count();
            ensure!(read == expected, "{read} games were read from {name}");
        }
        Ok(path)
    }

    /// Runs a case once, with an empty folder `out`. Standard output is kept there only if asked for.
    fn run(&self, program: &Path, case: &Case, count: usize, keeps_output: bool) -> Result<Cost> {
        let out = self.folder.join("out");
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        fs::create_dir(&out)?;
        let input = case.input.path(count);
        let copy = format!("out/{input}");
        if case.args.contains("COPY") {
            fs::copy(self.folder.join(&input), self.folder.join(&copy))?;
        }
        let args =
            case.args.replace("IN", &input).replace("COPY", &copy).replace("COUNT", &count.to_string());
        fs::write(self.folder.join("stdin"), case.stdin)?;
        let mut command = Command::new(program);
        command.args(args.split(' ')).current_dir(self.folder).env("XDG_STATE_HOME", out.join("state"));
        command.stdin(File::open(self.folder.join("stdin"))?).stderr(Stdio::null());
        command.stdout(if keeps_output { File::create(out.join("stdout"))?.into() } else { Stdio::null() });
        Cost::of(&mut command)
    }

    fn measure(&self, case: &Case, unit: Unit, count: usize, rounds: usize) -> Result<Measured> {
        let games = if case.input.layout == Layout::OneGame { 1 } else { count };
        let input = self.input(case, count, games)?;
        let is_right =
            |cost: &Cost| cost.status.success() || (case.may_fail && cost.status.code() == Some(1));
        let mut cost = self.run(&self.args.program, case, count, unit == Unit::ByteWritten)?;
        ensure!(is_right(&cost), "`{}` on {} ended with {}", case.args, input.display(), cost.status);
        let bytes = bytes_in(&if unit == Unit::ByteWritten { self.folder.join("out") } else { input })?;
        let mut earlier: Option<Cost> = None;
        // The builds take turns, so that other load on the machine affects both alike.
        for _ in 0..rounds {
            cost = cost.min(self.run(&self.args.program, case, count, false)?);
            if let Some(program) = &self.args.earlier {
                let run = self.run(program, case, count, false)?;
                earlier = Some(earlier.map_or(run, |best| best.min(run)));
            }
        }
        Ok(Measured { games, bytes, cost, earlier: earlier.filter(is_right) })
    }

    fn row<'a>(&self, case: &'a Case, unit: Unit) -> Result<Row<'a>> {
        let rounds = self.args.rounds;
        let small = self.measure(case, unit, 1, 5 * rounds)?;
        let large = self.measure(case, unit, (self.args.size / case.slowness).max(2), rounds)?;
        Ok(Row { case, small, large })
    }

    fn is_wanted(&self, group: &Group, case: &Case) -> bool {
        let name = format!("{}: {}", group.name, case.name);
        self.args.filters.is_empty() || self.args.filters.iter().any(|filter| name.contains(filter))
    }

    fn print_group(&self, group: &Group) -> Result<()> {
        if !group.cases.iter().any(|case| self.is_wanted(group, case)) {
            return Ok(());
        }
        let mut rows = vec![self.row(&group.cases[0], group.unit)?];
        for case in group.cases[1..].iter().filter(|case| self.is_wanted(group, case)) {
            rows.push(self.row(case, group.unit)?);
        }
        let baseline = rows[0].large.seconds_for_each(group.unit);
        let ratio = |row: &Row| row.large.seconds_for_each(group.unit) / baseline;
        rows.sort_by(|one, other| ratio(other).total_cmp(&ratio(one)));
        let unit = match group.unit {
            Unit::ByteRead => "a byte read",
            Unit::ByteWritten => "a byte written",
            Unit::Game => "a game",
        };
        println!("\n{}: the ratio is the cost of {unit}, against `{}`", group.name, group.cases[0].name);
        println!("  ratio  µs a game    MB/s     MiB    gain | one: ms    gain");
        for row in &rows {
            let Row { case, small, large } = row;
            println!(
                "{:7.1}{:11.2}{:8.1}{:8.1}{:>8} |{:8.2}{:>8}  {}",
                ratio(row),
                1e6 * large.seconds_for_each(Unit::Game),
                large.bytes as f64 / large.seconds() / 1e6,
                large.cost.peak_mib,
                large.gain(),
                1e3 * small.seconds(),
                small.gain(),
                case.name,
            );
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let mut args = Args::parse();
    args.program = fs::canonicalize(args.program)?;
    args.earlier = args.earlier.map(fs::canonicalize).transpose()?;
    let temporary = tempfile::tempdir()?;
    let folder = std::path::absolute(args.keep.as_deref().unwrap_or(temporary.path()))?;
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("assignment.toml"), ASSIGNMENT)?;
    println!(
        "The gain is how many times as fast as the earlier build it is. `one` is a whole run on one game."
    );
    let bench = Bench { args: &args, folder: &folder };
    cases::groups().iter().try_for_each(|group| bench.print_group(group))
}
