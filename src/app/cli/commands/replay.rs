//! `gomoku replay`: a game, position by position.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::app::cli::console::Console;
use crate::app::cli::options::{ReadArgs, duration, from_zero};
use crate::app::cli::screen::ScreenArgs;
use crate::app::io::input::Inputs;
use crate::app::io::output::Output;
use crate::app::io::pipeline::Pipeline;
use crate::app::render::Style;
use crate::app::report::replay::{Frames, Printer};
use crate::app::study::GameSource;
use crate::app::tui::{self, Replay};

const SCREEN_ONLY: [&str; 3] = ["stones", "database", "engine"];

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
    #[arg(long, conflicts_with_all = SCREEN_ONLY)]
    print: bool,
    /// Show only the position after move N; 0 is the start
    #[arg(long, value_name = "N", value_parser = from_zero::<usize>, conflicts_with_all = SCREEN_ONLY)]
    at: Option<usize>,
    /// Advance automatically, waiting this long between positions, as in 500ms or 2s
    #[arg(long, value_name = "TIME", value_parser = duration)]
    delay: Option<Duration>,
    /// Print the board with Unicode stones
    #[arg(long, conflicts_with = "ascii")]
    unicode: bool,
    #[command(flatten)]
    screen: ScreenArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let is_interactive = !args.print && args.at.is_none() && tui::is_available();
    // A pipe is always printed: the screen would have to read it a second time to show an error.
    let file = args.file.as_ref().filter(|file| file.is_file() || file.is_dir());
    if is_interactive
        && let Some(file) = file
        && show_on_screen(args, file, console)?
    {
        return Ok(());
    }
    print(args, console)
}

/// Shows the full screen. Returns false if there is no game to start with, so that printing can explain why.
fn show_on_screen(args: &Args, file: &Path, console: &mut Console) -> Result<bool> {
    let options = args.read.options();
    let mut games = GameSource::open(Inputs::find(args.file.as_slice(), &options)?.list, options)?;
    let index = args.read.game.map_or(0, |game| game.get() - 1);
    let Some(first) = games.game(index).filter(|first| !first.record.implied.no_game) else {
        return Ok(false);
    };
    let open = |options| Replay::of_games(file.into(), games, (index, first), options);
    args.screen.run(&args.read, args.delay, console, open).map(|()| true)
}

fn print(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(args.file.as_slice(), &args.read.options())?;
    let mut pipeline = Pipeline::new(&inputs, &args.read);
    pipeline.games_per_job = 1;
    let printer =
        Printer { at: args.at, numbers: args.screen.numbers, style: Style::unicode_if(args.unicode) };
    let mut is_first = true;
    pipeline.run(
        console,
        |entry, part| part.data = printer.frames(entry, part),
        |Frames { frames, diagnostics }, console| {
            // With no delay, a game is written in one piece.
            for frame in if args.delay.is_some() { frames } else { vec![frames.concat()] } {
                if let Some(delay) = args.delay
                    && !is_first
                    && !console.is_closed()
                {
                    std::thread::sleep(delay);
                }
                is_first = false;
                console.print(frame)?;
            }
            console.note(&diagnostics);
            Ok(())
        },
    )
}
