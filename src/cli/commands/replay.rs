//! `gomoku replay`: a game, position by position.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::play;
use super::reel::Games;
use crate::cli::console::{Console, Output, Status};
use crate::cli::options::{ReadArgs, duration, from_zero};
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::play::Stones;
use crate::record::{Node, Seconds};
use crate::referee::describe;
use crate::render::{Picture, Style, ruling};
use crate::report::position;
use crate::report::{printable, printable_lines};
use crate::rules::Game;
use crate::rules::word::list;
use crate::tui::{self, GameSource, Replay, Theme};

/// Step through a game
///
/// On a terminal it fills the screen, where `?` lists the keys. Piped, or with --print or --at, it prints the
/// positions of the main line with their moves and comments, explains each foul, and ends with the verdict.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku replay game.txt
  gomoku replay --print --numbers --at 20 game.txt")]
pub struct Args {
    /// The record; `-`, or none, is standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print the positions, also on a terminal
    #[arg(long)]
    print: bool,
    /// Show only the position after move N; 0 is the start
    #[arg(long, value_name = "N", value_parser = from_zero::<usize>)]
    at: Option<usize>,
    /// Put the moves' numbers on the stones
    #[arg(long)]
    numbers: bool,
    /// Play by itself, waiting this long between positions, as in 500ms or 2s
    #[arg(long, value_name = "TIME", value_parser = duration)]
    delay: Option<Duration>,
    /// Print the board with Unicode stones
    #[arg(long)]
    unicode: bool,
    /// Draw the full screen in ASCII alone
    #[arg(long, conflicts_with = "unicode")]
    ascii: bool,
    /// Two glyphs for the stones on the full screen, Black's first, as in XO or 黑白
    #[arg(long, value_name = "GLYPHS", conflicts_with_all = ["print", "at"])]
    stones: Option<Stones>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    // What can be read only once is printed, since a fault in it could not be read again to be shown.
    let file = args.file.as_ref().filter(|file| file.is_file() || file.is_dir());
    if file.is_some() && !args.print && args.at.is_none() && tui::is_available() && watch(args, console)? {
        return Ok(());
    }
    print(args, console)
}

/// Shows the full screen, unless there is no game to start with: printing tells best why not.
fn watch(args: &Args, console: &mut Console) -> Result<bool> {
    let mut games = Games::open(Inputs::find(args.file.as_slice())?.list, &args.read)?;
    let index = args.read.game.map_or(0, |game| game.get() - 1);
    let Some(first) = games.game(index).filter(|first| !first.record.implied.no_game) else {
        return Ok(false);
    };
    let theme = Theme { ascii: args.ascii, color: console.color, numbers: args.numbers };
    let mut replay = Replay::new(&mut games, (index, first), theme, args.stones.clone(), args.delay);
    while let Some(session) = replay.run().context("cannot use the terminal; try --print")? {
        play::play_on(session, theme, console)?;
    }
    tui::end_if_signalled();
    if games.has_failed {
        console.raise(Status::Failed);
    }
    Ok(true)
}

fn print(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(args.file.as_slice())?;
    let mut pipeline = Pipeline::new(&inputs, &args.read);
    pipeline.games_per_job = 1;
    let mut is_first = true;
    pipeline.run(
        console,
        |entry, part| part.data = draw_game(args, entry, part),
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

#[derive(Default)]
struct Frames {
    frames: Vec<String>,
    /// Told last, where the frames do not scroll them away.
    faults: String,
}

fn draw_game(args: &Args, entry: &Entry, part: &mut Part<Frames>) -> Frames {
    let mut told = Part::<()>::default();
    entry.report_diagnostics(&mut told);
    part.raise(told.status);
    let Some(shown) = position::pick(entry, args.at, part).filter(|_| !part.status_only) else {
        return Frames { frames: Vec::new(), faults: told.notes };
    };
    let (last, style) = (shown.moves().len(), Style::unicode_if(args.unicode));
    let first = args.at.unwrap_or(usize::from(last > 0 && entry.record.setup().is_empty()));
    let nodes = std::iter::once(Node::ROOT).chain(entry.record.main_line());
    let mut frames: Vec<String> = (0..=last)
        .zip(nodes)
        .skip(first)
        .map(|(number, node)| frame(args, entry, &shown.at(number), node))
        .collect();
    if let Some(frame) = frames.first_mut() {
        frame.insert_str(0, &heading(entry, style));
    }
    if let Some(frame) = frames.last_mut().filter(|_| last == entry.verdict.placed_moves()) {
        *frame += &printable(&describe::caption(entry.verdict, entry.record).to_string());
        frame.push_str(if entry.several { "\n\n" } else { "\n" });
    }
    Frames { frames, faults: told.notes }
}

fn heading(entry: &Entry, style: Style) -> String {
    let mut text = if entry.several { format!("Game {}\n", entry.label()) } else { String::new() };
    for (header, value) in
        entry.record.known_headers().filter(|(header, value)| header.is_text() && !value.is_empty())
    {
        text += &format!("{header}: {}\n", printable(&value));
    }
    text += &printable_lines(&entry.record.comment(Node::ROOT).unwrap_or_default(), 0);
    format!("{text}{}\n\n", style.legend())
}

fn frame(args: &Args, entry: &Entry, game: &Game, node: Node) -> String {
    let (record, number) = (&*entry.record, game.moves().len());
    let mut text = match game.moves().last() {
        None => "Start\n".into(),
        Some(played) => {
            let time = record.time(node).map_or(String::new(), |time| format!(" ({}s)", Seconds(time)));
            format!(
                "Move {number}: {} {played}{}{time}\n",
                game.turn().opponent().title(),
                record.marks(node)
            )
        }
    };
    let picture = Picture::of(game);
    text += &if args.numbers { picture.with_numbers(game, 0) } else { picture }
        .text(Style::unicode_if(args.unicode));
    text += &printable_lines(&record.comment(node).filter(|_| number > 0).unwrap_or_default(), 0);
    if let Some(foul) = entry.verdict.fouls().iter().find(|foul| foul.move_number == number) {
        text.extend(
            describe::explain_move(game, number).map(|explanation| ruling::text(&explanation, false, 0)),
        );
        text.extend(foul.lapsed.then_some("White did not claim it.\n"));
    }
    let others: Vec<_> =
        std::iter::successors(record.next_sibling(node), |&other| record.next_sibling(other))
            .take(30)
            .collect();
    if !others.is_empty() {
        text += &format!(
            "Variations here: {}\n",
            list(others.into_iter().map(|other| record.coord(other)), "and")
        );
    }
    text + "\n"
}
