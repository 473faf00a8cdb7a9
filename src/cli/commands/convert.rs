//! `gomoku convert`: records in another format.

use std::path::PathBuf;

use anyhow::Result;

use crate::cli::console::Console;
use crate::cli::options::{PATHS, ReadArgs};
use crate::format::WriteError;
use crate::io::encoded::report_unwritten;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::io::shipment::{Courier, Shipment};
use crate::io::sink::{Target, TargetArgs};
use crate::record::Code;

/// Write records in another format
///
/// The rule, size and foul policy that a game is judged on are written too, and whatever the format cannot hold is
/// named in a warning. A game with an illegal move is written as it is, and makes the exit status 1. A game that
/// cannot be read in full is left out.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku convert game.sgf
  gomoku convert --rule renju tournament/ -o tournament.sgf
  gomoku convert --to psq games.txt -o games/")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths)?;
    let target = Target::new(&args.target, &inputs)?;
    let (format, mut courier) = (target.format, Courier::new(target, &args.read));
    let encode = |entry: &mut Entry, part: &mut Part<Shipment>| {
        entry.fail_if_invalid(part);
        let is_about_reading = |code: Code| {
            matches!(code, Code::Ambiguous | Code::Encoding | Code::Overridden | Code::Title | Code::Syntax)
        };
        for diagnostic in entry
            .verdict
            .diagnostics()
            .iter()
            .filter(|found| found.is_error() || is_about_reading(found.code))
        {
            entry.report(diagnostic, part);
        }
        match part.data.add(entry, format, args.read.overrides()) {
            Ok(()) => return,
            Err(WriteError::Incomplete) => {}
            Err(error) => report_unwritten(entry, &error, part),
        }
        part.data.lacks_a_game = true;
    };
    Pipeline::new(&inputs, &args.read)
        .run(console, encode, |shipment, console| courier.deliver(&shipment, |_| true, console))?;
    courier.finish(console)
}
