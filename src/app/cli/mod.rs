//! The command line: `commands/`, the flags that they share, and the console.

mod commands;
mod console;
mod csv_encoding;
mod language;
mod options;
mod progress;
mod read_flags;
mod sandbox;
mod screen;
mod selection;
mod study;
mod usage;
mod writing;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, Parser, Subcommand};
use commands::{
    analyze, cases, check, convert, diagram, edit, engine, find, fmt, forbidden, grade, manual, r#match,
    merge, play, replay, result, solve, stats, train,
};
use console::{Console, Output};

use crate::message::wording::Language;

/// A referee and game-record toolkit for gomoku and renju
#[derive(Parser)]
#[command(name = "gomoku", bin_name = "gomoku", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to colour the output
    #[arg(long, global = true, value_name = "WHEN", default_value_t, display_order = 900)]
    color: ColorChoice,
    /// The language of messages and screens [default: $GOMOKU_LANG, else on a terminal the locale's]
    #[arg(long, global = true, value_parser = language::parser(), ignore_case = true, display_order = 901)]
    lang: Option<Language>,
}

const AFTER_HELP: &str = "Examples:
  gomoku replay game.txt
  gomoku check --rule renju games/
  echo 'h8 i9 j10' | gomoku result

Exit status:
  0  every game passed; who won is never an exit status
  1  a game did not pass, or an input held no game; or as the command's help says
  2  wrong usage, or a file could not be opened or written";

// Building the flags of every command would take longer than checking a small file, so each is built when it is run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Check(check::Args),
    Result(result::Args),
    Forbidden(forbidden::Args),
    Replay(replay::Args),
    Edit(edit::Args),
    Play(play::Args),
    Fmt(fmt::Args),
    Convert(convert::Args),
    Merge(merge::Args),
    Diagram(diagram::Args),
    Find(find::Args),
    Stats(stats::Args),
    Solve(solve::Args),
    Analyze(analyze::Args),
    Train(train::Args),
    Engine(engine::Args),
    Match(Box<r#match::Args>),
    Grade(grade::Args),
    Cases(cases::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

fn parse(arguments: &[OsString]) -> Cli {
    Cli::try_parse_from(arguments).unwrap_or_else(|error| {
        // The help lists every command's summary, which is there only once the command is built.
        let mut complete = Cli::command();
        complete.build();
        complete.try_get_matches_from(arguments).err().unwrap_or(error).exit()
    })
}

/// Runs the command line that the process was started with.
pub fn run() -> ExitCode {
    // A tournament manager starts the program with no arguments, and means `gomoku engine`.
    let cli = parse(&engine::arguments());
    // An engine talks to another program, so it stays in English.
    if !matches!(cli.command, Command::Engine(_)) {
        cli.lang.unwrap_or_else(language::usual).choose();
    }
    let console = &mut Console::new(cli.color);
    let outcome = match cli.command {
        Command::Check(args) => check::run(&args, console),
        Command::Result(args) => result::run(&args, console),
        Command::Forbidden(args) => forbidden::run(&args, console),
        Command::Replay(args) => replay::run(&args, console),
        Command::Edit(args) => edit::run(&args, console),
        Command::Play(args) => play::run(&args, console),
        Command::Fmt(args) => fmt::run(&args, console),
        Command::Convert(args) => convert::run(&args, console),
        Command::Merge(args) => merge::run(&args, console),
        Command::Diagram(args) => diagram::run(&args, console),
        Command::Find(args) => find::run(&args, console),
        Command::Stats(args) => stats::run(&args, console),
        Command::Solve(args) => solve::run(&args, console),
        Command::Analyze(args) => analyze::run(&args, console),
        Command::Train(args) => train::run(&args, console),
        Command::Engine(args) => engine::run(&args),
        Command::Match(args) => r#match::run(&args, console),
        Command::Grade(args) => grade::run(&args, cli.lang, console),
        Command::Cases(args) => cases::run(&args, console),
        Command::Completions(args) => manual::completions(&args, Cli::command(), console),
        Command::Man(args) => manual::man(&args, Cli::command(), console),
    };
    if let Err(error) = outcome {
        console.fail(&error);
    }
    ExitCode::from(console.status() as u8)
}
