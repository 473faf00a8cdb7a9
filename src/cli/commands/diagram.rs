//! `gomoku diagram`: one position, fit for a book or a report.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::cli::console::{Console, Output, Status};
use crate::cli::options::{AT, ReadArgs, from_zero};
use crate::io::atomic_file;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::overwrite::OverwriteCheck;
use crate::io::pipeline::{Part, Pipeline};
use crate::message::position::PositionMessage;
use crate::message::replay::ReplayText;
use crate::message::writing::WritingMessage;
use crate::render::{Picture, Style};
use crate::report::position::{self, caption};
use crate::rules::{Game, Point};

/// Draw a numbered diagram
///
/// Shows the moves' numbers, the coordinates, the winning row and, under renju, the forbidden points and the offered
/// fifth moves. The picture needs no installed font. If a file has several games it draws the first, unless --game picks another.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku diagram game.txt
  gomoku diagram --at 24 game.txt -o move-24.svg")]
pub struct Args {
    /// The record to read; standard input if `-` or none
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// Write to this .svg, .png or .txt file instead of printing the diagram
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let the output replace an input
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "N", help = AT, value_parser = from_zero::<usize>)]
    at: Option<usize>,
    /// Leave the moves' numbers off the stones
    #[arg(long)]
    no_numbers: bool,
    /// Draw the board with Unicode stones
    #[arg(long)]
    unicode: bool,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Svg,
    Png,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(args.file.as_slice(), args.read.options())?;
    ensure!(!inputs.several, "a diagram is of one game; name a file, not a folder");
    let output = args.output.as_ref().filter(|path| path.as_os_str() != "-");
    let kind = match output.map(|path| path.extension().unwrap_or_default().to_ascii_lowercase()) {
        None => Kind::Text,
        Some(extension) if extension == "txt" => Kind::Text,
        Some(extension) if extension == "svg" => Kind::Svg,
        Some(extension) if extension == "png" => Kind::Png,
        Some(_) => bail!("-o must end in .svg, .png or .txt"),
    };
    output.map(|path| OverwriteCheck::new(&inputs, args.force).check(path)).transpose()?;
    let read = ReadArgs { game: args.read.game.or(Some(NonZeroUsize::MIN)), ..args.read.clone() };
    let mut drawn = None;
    let pick = |entry: &mut Entry, part: &mut Part<Option<(Game, Vec<Point>, String)>>| {
        if part.data.is_none() {
            entry.report_diagnostics(part);
            if args.read.game.is_none() && (entry.several || !entry.batch.alone) {
                part.notes +=
                    &format!("gomoku: {}\n", PositionMessage::FirstOfSeveral { game: entry.label() });
            }
            part.data = position::pick(entry, args.at, part).map(|game| {
                let (offers, caption) =
                    (position::offers(entry.record, game.moves().len()), caption(entry, &game));
                (game, offers, caption)
            });
        }
    };
    Pipeline::new(&inputs, &read).run(console, pick, |picked, _| {
        drawn = drawn.take().or(picked);
        Ok(())
    })?;
    let Some((game, offers, caption)) = drawn else { return Ok(()) };
    let offered =
        (!offers.is_empty()).then(|| ReplayText::Offered { points: offers.clone(), mark: Style::OFFER });
    let offered = offered.map(|offered| format!("{offered}\n")).unwrap_or_default();
    let picture = Picture::of(&game).with_offers(offers);
    let picture = if args.no_numbers { picture } else { picture.with_numbers(&game, 0) };
    let style = Style::unicode_if(args.unicode);
    let bytes = match kind {
        Kind::Text => format!("{}{}\n{offered}{caption}\n", picture.text(style), style.legend()).into_bytes(),
        Kind::Svg => picture.svg(&caption).into_bytes(),
        Kind::Png => picture.png().context("cannot encode the picture")?,
    };
    match output {
        Some(path) if console.status() == Status::Trouble && path.is_file() => {
            bail!(WritingMessage::KeptAfterFailure { file: path.display().to_string() })
        }
        Some(path) => atomic_file::save(path, &bytes),
        None => console.print(bytes),
    }
}
