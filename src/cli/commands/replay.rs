//! `gomoku replay`: a game, position by position.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::play;
use crate::cli::console::Console;
use crate::cli::options::{ReadArgs, duration, from_zero};
use crate::io::input::Inputs;
use crate::io::output::{Output, Status};
use crate::io::pipeline::{Pipeline, ReadSettings};
use crate::play::{GameStore, Stones};
use crate::render::Style;
use crate::report::replay::{Frames, Printer};
use crate::tui::{self, GameSource, Replay, Theme};

/// Step through a game
///
/// On a terminal the replay fills the screen; press ? there for the keys. With --print or --at, or in a pipe, it
/// prints each position of the main line with its move and comment, explains each foul, and ends with the verdict.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku replay game.txt
  gomoku replay --print --numbers --at 20 game.txt")]
pub struct Args {
    /// The record; `-`, or none, is standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print the positions, even on a terminal
    #[arg(long)]
    print: bool,
    /// Show only the position after move N; 0 is the start
    #[arg(long, value_name = "N", value_parser = from_zero::<usize>)]
    at: Option<usize>,
    /// Show move numbers on the stones
    #[arg(long)]
    numbers: bool,
    /// Advance automatically, waiting this long between positions, as in 500ms or 2s
    #[arg(long, value_name = "TIME", value_parser = duration)]
    delay: Option<Duration>,
    /// Print the board with Unicode stones
    #[arg(long)]
    unicode: bool,
    /// Draw the screen with ASCII characters only
    #[arg(long, conflicts_with = "unicode")]
    ascii: bool,
    /// Two characters to draw the stones with on the full screen, Black's first, as in XO or 黑白
    #[arg(long, value_name = "GLYPHS", conflicts_with_all = ["print", "at"])]
    stones: Option<Stones>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    // What can be read only once is printed, since a fault in it could not be read again to be shown.
    let file = args.file.as_ref().filter(|file| file.is_file() || file.is_dir());
    if file.is_some()
        && !args.print
        && args.at.is_none()
        && tui::is_available()
        && show_on_screen(args, console)?
    {
        return Ok(());
    }
    print(args, console)
}

/// Shows the full screen, unless there is no game to start with: printing explains why not.
fn show_on_screen(args: &Args, console: &mut Console) -> Result<bool> {
    let mut games = GameSource::open(
        Inputs::find(args.file.as_slice(), args.read.options())?.list,
        &ReadSettings::from(&args.read),
    )?;
    let index = args.read.game.map_or(0, |game| game.get() - 1);
    let Some(first) = games.game(index).filter(|first| !first.record.implied.no_game) else {
        return Ok(false);
    };
    let theme = Theme { ascii: args.ascii, color: console.color, numbers: args.numbers };
    let mut replay = Replay::new(&mut games, (index, first), theme, args.stones.clone(), args.delay);
    while let Some(session) = replay.run().context("cannot use the terminal; try --print")? {
        play::play_game(session, GameStore::default(), None, Some(theme), theme.numbers, console)?;
    }
    tui::end_if_signalled();
    if games.has_failed {
        console.raise(Status::Failed);
    }
    Ok(true)
}

fn print(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(args.file.as_slice(), args.read.options())?;
    let mut pipeline = Pipeline::new(&inputs, &args.read);
    pipeline.games_per_job = 1;
    let printer = Printer { at: args.at, numbers: args.numbers, style: Style::unicode_if(args.unicode) };
    let mut is_first = true;
    pipeline.run(
        console,
        |entry, part| part.data = printer.frames(entry, part),
        |Frames { frames, faults }, console| {
            for frame in frames {
                if let Some(delay) =
                    args.delay.filter(|_| !std::mem::take(&mut is_first) && !console.is_closed())
                {
                    std::thread::sleep(delay);
                }
                console.print(frame)?;
            }
            console.note(&faults);
            Ok(())
        },
    )
}
