//! `gomoku fmt`: the canonical form of a record.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use crate::app::cli::console::{Console, Output, Status};
use crate::app::cli::options::{PATHS, ReadArgs};
use crate::app::cli::usage::Usage;
use crate::app::io::encoded::{EncodedGames, check_complete};
use crate::app::io::entry::Entry;
use crate::app::io::input::{Content, Input, Inputs};
use crate::app::io::pipeline::{Part, Pipeline};
use crate::app::io::rewrite::Rewrite;
use crate::app::io::sink::RecordSink;
use crate::app::io::system::SystemMessage;
use crate::app::render::printable;
use crate::format::Format;
use crate::message::wording::worded;
use crate::record::Code;

/// What `fmt --check` and `fmt --write` say about a file.
#[derive(Clone, Debug, PartialEq, Eq)]
enum FmtMessage {
    Foreign { file: String, format: &'static str },
    Packed { file: String },
    GuessedEncoding { file: String, encoding: &'static str },
    NotCanonical { file: String },
    NotCanonicalNorUtf8 { file: String, encoding: &'static str },
}

worded!(FmtMessage);

/// Put records in their canonical form
///
/// Keeps every comment and header, except those that --rule, --size or --fouls replace. A file that cannot be read in
/// full is left as it is. It does not check that the moves are legal; `gomoku check` does.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gomoku fmt game.txt
  gomoku fmt --write records/")]
pub struct Args {
    #[arg(value_name = "PATH", help = PATHS)]
    paths: Vec<PathBuf>,
    /// Rewrite each native record in place
    #[arg(long, short, conflicts_with_all = ["check", "game"])]
    write: bool,
    /// Change nothing; name each native record that is not canonical, and exit 1 if there is one
    #[arg(long, conflicts_with = "game")]
    check: bool,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths, &args.read.options())?;
    if !args.write && !args.check {
        let mut sink = RecordSink::to_stdout(Format::NATIVE.into());
        let encode = |entry: &mut Entry, part: &mut Part<EncodedGames>| encode(args, entry, part);
        Pipeline::new(&inputs, &args.read)
            .run(console, encode, |games, console| sink.write(&games, console))?;
        return sink.finish(console);
    }
    let has_stdin = inputs.list.iter().any(|input| matches!(input.content, Content::Stdin));
    ensure!(!(args.write && has_stdin), Usage::WriteNeedsFiles);
    for input in inputs.list {
        if let Err(error) = check_or_rewrite(args, input, console) {
            console.fail(&error);
        }
    }
    Ok(())
}

fn encode(args: &Args, entry: &mut Entry, part: &mut Part<EncodedGames>) {
    entry.report_if(part, |found| matches!(found.code, Code::Encoding | Code::MaybeMove | Code::Overridden));
    let encoded = if part.status_only {
        check_complete(entry)
    } else {
        part.data.add(entry, Format::NATIVE.into(), args.read.overrides())
    };
    if let Err(error) = encoded {
        entry.report_unwritten(&error, part);
        part.data.mark_game_missing();
    }
}

fn check_or_rewrite(args: &Args, mut input: Input, console: &mut Console) -> Result<()> {
    ensure!(!(args.write && input.is_stream()), Usage::NoPlainFile { path: (&input.name).into() });
    let spooled = input.is_stream().then(|| input.spool()).transpose();
    let _spooled = spooled.with_context(|| SystemMessage::Spool { path: (&input.name).into() })?;
    let file = input.name.clone();
    let was_named = !input.walked;
    let inputs = Inputs::only(input);
    let mut rewrite = Rewrite::new(&inputs.list[0], args.write)?;
    let foreign = OnceLock::new();
    let guessed_encoding = OnceLock::new();
    let encode_native = |entry: &mut Entry, part: &mut Part<EncodedGames>| {
        if let Some(message) = foreign_file(entry) {
            foreign.get_or_init(|| message);
            return;
        }
        if let Some(guess) = entry.batch.guessed_encoding {
            guessed_encoding.get_or_init(|| guess);
        }
        encode(args, entry, part);
        // Writing it again would lose the bytes that could not be decoded.
        if entry.verdict.diagnostics().iter().any(|found| found.code == Code::Encoding) {
            part.raise(Status::Failed);
            part.data.mark_game_missing();
        }
    };
    let mut pipeline = Pipeline::new(&inputs, &args.read);
    pipeline.writes_files = args.write;
    pipeline.run(console, encode_native, |games, _| rewrite.write(&games))?;
    if let Some(foreign) = foreign.into_inner() {
        console.complain(&foreign);
        if was_named {
            console.raise(Status::Failed);
        }
        return Ok(());
    }
    if !rewrite.is_needed() {
        return Ok(());
    }
    match guessed_encoding.into_inner() {
        None if args.write => return rewrite.commit(),
        Some(encoding) if args.write => console.complain(&FmtMessage::GuessedEncoding { file, encoding }),
        guess => {
            let message = match guess {
                Some(encoding) => FmtMessage::NotCanonicalNorUtf8 { file, encoding },
                None => FmtMessage::NotCanonical { file },
            };
            console.print(format!("{}\n", printable(&message.to_string())))?;
        }
    }
    console.raise(Status::Failed);
    Ok(())
}

/// Says why the file cannot be rewritten, if it is packed or is not a native record.
fn foreign_file(entry: &Entry) -> Option<FmtMessage> {
    if entry.is_packed {
        return Some(FmtMessage::Packed { file: entry.input.name.clone() });
    }
    let format = entry.batch.format().filter(|&format| format != Format::NATIVE)?;
    Some(FmtMessage::Foreign { file: entry.input.name.clone(), format: format.name() })
}
