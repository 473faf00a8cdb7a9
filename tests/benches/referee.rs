//! `result` on a game a line, beside another referee, with more threads, and on ten times the games.
//! man/performance.md has the figures.

mod shared;

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::Parser;
use shared::cost::Cost;
use shared::games::{as_line, games};

/// How many different games are repeated.
const DISTINCT_GAMES: usize = 10_000;

#[derive(Parser)]
struct Args {
    /// Repeat the renju games of this file, in place of random ones
    #[arg(long)]
    games: Option<PathBuf>,
    /// The program to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_gomoku"))]
    program: PathBuf,
    /// A program that takes a file with a game a line, as in h8i9j10, and prints a verdict a game
    #[arg(long)]
    peer: Option<PathBuf>,
    /// An earlier build of gomoku, to run the same command
    #[arg(long)]
    earlier: Option<PathBuf>,
    /// How many games to judge
    #[arg(long, default_value_t = 1_000_000)]
    count: usize,
    /// How many times to run each command; the median counts
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn write_games(path: &Path, lines: &[String], count: usize) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    lines.iter().cycle().take(count).try_for_each(|line| writeln!(file, "{line}"))?;
    Ok(file.flush()?)
}

fn result(program: &Path, jobs: &str, input: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(["result", "--rule", "renju", "--jobs", jobs]).arg(input);
    command
}

fn count_verdicts(command: &mut Command) -> Result<usize> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let verdicts = child.stdout.take().map_or(0, |out| BufReader::new(out).lines().count());
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(verdicts)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() -> Result<()> {
    let args = Args::parse();
    let lines = games(args.games.as_deref(), 1)?.take(DISTINCT_GAMES).map(|game| as_line(&game));
    let lines = Vec::from_iter(lines);
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("games.txt");
    write_games(&input, &lines, args.count)?;

    let mut commands = vec![("gomoku", result(&args.program, "1", &input))];
    commands.push(("two threads", result(&args.program, "2", &input)));
    commands.extend(args.earlier.iter().map(|earlier| ("the earlier build", result(earlier, "1", &input))));
    if let Some(peer) = &args.peer {
        let mut command = Command::new(peer);
        command.arg(&input);
        commands.push(("the peer", command));
    }
    for (name, command) in &mut commands {
        ensure!(count_verdicts(command)? == args.count, "{name} skipped games");
    }
    // The commands take turns, so that other load on the machine affects all alike.
    let mut costs = vec![Vec::new(); commands.len()];
    for _ in 0..args.rounds.max(1) {
        for ((_, command), costs) in commands.iter_mut().zip(&mut costs) {
            costs.push(Cost::of(command.stdout(Stdio::null()))?);
        }
    }
    println!("{:<20}{:>12}{:>12}{:>8}", "million games", "a CPU second", "a second", "MiB");
    for ((name, _), costs) in commands.iter().zip(&costs) {
        let of = |measure: fn(&Cost) -> f64| median(costs.iter().map(measure).collect());
        let millions = args.count as f64 / 1e6;
        let by_cpu = millions / of(|cost| cost.cpu.as_secs_f64());
        let by_clock = millions / of(|cost| cost.elapsed.as_secs_f64());
        println!("{name:<20}{by_cpu:>12.3}{by_clock:>12.3}{:>8.1}", of(|cost| cost.peak_mib));
    }

    write_games(&input, &lines, 10 * args.count)?;
    let tenfold = Cost::of(result(&args.program, "2", &input).stdout(Stdio::null()))?;
    println!("two threads on ten times the games: {:.1} MiB", tenfold.peak_mib);
    Ok(())
}
