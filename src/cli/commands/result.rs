//! `gomoku result`: who won, a line a game.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::console::Console;
use crate::cli::options::{PATHS, ReadArgs, ReportFormat};
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::report::{Findings, json, table};

/// Say who won, and how
///
/// Prints a line a game that starts with black, white, draw, unfinished or invalid, after FILE:GAME: where there are
/// several. The board's result comes first; where the board is undecided, the record's own stands.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku result game.txt
  gomoku result --rule renju --format csv tournament/")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths)?;
    if args.format == ReportFormat::Csv {
        console.print(table::GAME_COLUMNS)?;
    }
    let report = |entry: &mut Entry, part: &mut Part<()>| {
        entry.fail_if_invalid(part);
        match args.format {
            ReportFormat::Text => push_line(entry, part),
            ReportFormat::Json => json::push_game(&mut part.out, &Findings::new(entry, Vec::new(), false)),
            ReportFormat::Csv => table::push_game(&mut part.out, &Findings::new(entry, Vec::new(), false)),
        }
    };
    Pipeline::new(&inputs, &args.read).run(console, report, |(), _| Ok(()))
}

#[inline]
fn push_line(entry: &Entry, part: &mut Part<()>) {
    entry.report_diagnostics(part);
    let out = &mut part.out;
    if entry.several {
        entry.push_label(out);
        out.push_str(": ");
    }
    out.push_str(entry.verdict.result_word());
    out.push_str(" - ");
    entry.push_verdict(out);
    out.push('\n');
}
