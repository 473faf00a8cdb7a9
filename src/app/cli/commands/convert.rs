//! `gomoku convert`: records in another format.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::cli::console::Console;
use crate::app::cli::options::{PATHS, ReadArgs};
use crate::app::cli::writing::WriteArgs;
use crate::app::io::encoded::EncodedGames;
use crate::app::io::entry::Entry;
use crate::app::io::input::Inputs;
use crate::app::io::pipeline::{Part, Pipeline};
use crate::format::WriteError;
use crate::record::{Code, Diagnostic, Note, Record};

/// A game on a page is a hundred times as long as its moves.
const PAGE_GAMES_PER_JOB: usize = 16;

/// Write records in another format, or as a web page
///
/// Writes each game with its rule, size and foul policy, and warns of anything that the format cannot hold. A game with
/// an illegal move is written as it is, and a game that cannot be read in full is left out. Both make the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku convert game.sgf
  gomoku convert --rule renju tournament/ -o tournament.sgf
  gomoku convert game.txt -o game.html
  gomoku convert --to psq games.txt -o games/")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    /// Leave these out of each game
    #[arg(long, value_name = "WHAT", value_enum, value_delimiter = ',', ignore_case = true)]
    strip: Vec<Stripped>,
    #[command(flatten)]
    write: WriteArgs,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Stripped {
    Comments,
    Variations,
    Times,
}

impl Stripped {
    fn covers(self, note: Note) -> bool {
        match note {
            Note::Comment(_) | Note::Remark(_) => self == Self::Comments,
            // The annotations are SGF's clocks: the time and the periods that each colour has left.
            Note::Time(_) | Note::Annotation("time" | "BL" | "WL" | "OB" | "OW", _) => self == Self::Times,
            _ => false,
        }
    }
}

fn stripped(record: &Record, parts: &[Stripped]) -> Record {
    let max_children = if parts.contains(&Stripped::Variations) { 1 } else { usize::MAX };
    let is_kept = |&note: &Note| !parts.iter().any(|part| part.covers(note));
    let mut copy = record.copy_tree(
        record.without_moves(),
        |node, _| record.children(node).take(max_children),
        |copy, source, target| {
            record.notes(source).filter(is_kept).for_each(|note| copy.add_note(target, note))
        },
    );
    copy.diagnostics.clone_from(&record.diagnostics);
    copy
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths, &args.read.options())?;
    let mut sink = args.write.open(&inputs, &args.read)?;
    let target = sink.target();
    let overrides = args.read.overrides();
    let encode = |entry: &mut Entry, part: &mut Part<EncodedGames>| {
        entry.fail_if_invalid(part);
        entry.report_if(part, is_worth_reporting);
        if !args.strip.is_empty() {
            *entry.record = stripped(entry.record, &args.strip);
        }
        if !part.status_only
            && let Err(error) = part.data.add(entry, target, overrides)
        {
            part.data.mark_game_missing();
            // An incomplete record's errors have just been reported.
            if !matches!(error, WriteError::Incomplete) {
                entry.report_unwritten(&error, part);
            }
        }
    };
    let mut pipeline = Pipeline::new(&inputs, &args.read).noting_skipped();
    pipeline.writes_files = sink.writes_files();
    if target.is_page() {
        pipeline.games_per_job = PAGE_GAMES_PER_JOB;
    }
    pipeline.run(console, encode, |games, console| sink.write(&games, console))?;
    sink.finish(console)
}

/// Errors, and the warnings about how a file was read.
fn is_worth_reporting(diagnostic: &Diagnostic) -> bool {
    use Code::{Ambiguous, Encoding, Header, MaybeMove, Overridden, Syntax, Title};
    diagnostic.is_error()
        || matches!(diagnostic.code, Ambiguous | Encoding | Header | MaybeMove | Overridden | Title | Syntax)
}
