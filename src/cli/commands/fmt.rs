//! `gomoku fmt`: the canonical form of a record.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cli::console::{Console, Status};
use crate::cli::options::{PATHS, ReadArgs};
use crate::format::{Format, Joiner};
use crate::io::atomic_file::AtomicFile;
use crate::io::encoded::{Encoded, report_unwritten};
use crate::io::entry::Entry;
use crate::io::input::{Content, Input, Inputs};
use crate::io::pipeline::{Part, Pipeline};
use crate::record::Code;
use crate::report::printable;

/// Put records in their canonical form
///
/// No comment or header is lost, but --rule, --size and --fouls take the place of the record's own. A file that cannot
/// be read in full is left as it is. Whether the moves are legal is for `check` to say.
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

#[derive(Default)]
struct Formatted {
    games: Encoded,
    /// Whether anything of the file would be lost.
    incomplete: bool,
    /// What the file is, if it is not a plain native record.
    foreign: Option<&'static str>,
    guessed_encoding: Option<&'static str>,
}

pub fn run(args: &Args, console: &mut Console) -> Result<()> {
    let inputs = Inputs::find(&args.paths)?;
    if !args.write && !args.check {
        let mut joiner = Joiner::new(Format::NATIVE);
        let print =
            |formatted: Formatted, console: &mut Console| console.print(formatted.games.joined(&mut joiner)?);
        return Pipeline::new(&inputs, &args.read).run(
            console,
            |entry, part| format_game(args, entry, part),
            print,
        );
    }
    let has_stdin = inputs.list.iter().any(|input| matches!(input.content, Content::Stdin));
    ensure!(!(args.write && has_stdin), "--write needs files; without it the result goes to standard output");
    for input in inputs.list {
        if let Err(error) = in_place(args, input, console) {
            console.fail(&error);
        }
    }
    Ok(())
}

fn format_game(args: &Args, entry: &mut Entry, part: &mut Part<Formatted>) {
    if args.write || args.check {
        let format = entry.batch.format().filter(|&format| format != Format::NATIVE);
        part.data.foreign = if entry.is_packed { Some("packed") } else { format.map(Format::name) };
        part.data.guessed_encoding = entry.batch.guessed_encoding;
        if part.data.foreign.is_some() {
            return;
        }
    }
    for warning in entry
        .verdict
        .diagnostics()
        .iter()
        .filter(|found| matches!(found.code, Code::Encoding | Code::Overridden))
    {
        entry.report(warning, part);
        if warning.code == Code::Encoding && (args.write || args.check) {
            part.raise(Status::Failed);
            part.data.incomplete = true;
        }
    }
    if let Err(error) = part.data.games.add(entry, Format::NATIVE, args.read.overrides()) {
        report_unwritten(entry, &error, part);
        part.data.incomplete = true;
    }
}

/// Compares a file with its canonical form as that is made, and replaces it if asked to.
fn in_place(args: &Args, mut input: Input, console: &mut Console) -> Result<()> {
    if matches!(input.content, Content::Stdin | Content::File(_, None)) {
        ensure!(!args.write, "{} is no plain file, so it cannot be rewritten", input.name);
        let bytes = match input.path() {
            Some(path) => std::fs::read(path),
            None => io::stdin().lock().bytes().collect(),
        };
        input.content = Content::Bytes(bytes.with_context(|| format!("cannot read {}", input.name))?);
    }
    let inputs = Inputs::only(input);
    let input = &inputs.list[0];
    let mut old: Box<dyn Read> = match (&input.content, input.path().map(File::open)) {
        (Content::Bytes(bytes), _) => Box::new(bytes.as_slice()),
        (_, Some(Ok(file))) => Box::new(BufReader::new(file)),
        _ => Box::new(io::empty()),
    };
    // Failing to make it matters only if the file has to change.
    let mut draft = input.path().filter(|_| args.write).map(AtomicFile::create);
    let (mut joiner, mut differs, mut incomplete, mut foreign) =
        (Joiner::new(Format::NATIVE), false, false, None);
    let mut guessed_encoding = None;
    let compare = |formatted: Formatted, _: &mut Console| {
        guessed_encoding = guessed_encoding.or(formatted.guessed_encoding);
        let new = formatted.games.joined(&mut joiner)?;
        let mut same_length = vec![0; new.len()];
        differs = differs || old.read_exact(&mut same_length).is_err() || same_length != new;
        (incomplete, foreign) = (incomplete || formatted.incomplete, foreign.or(formatted.foreign));
        draft.iter_mut().flatten().try_for_each(|draft| draft.write(&new))
    };
    Pipeline::new(&inputs, &args.read).run(console, |entry, part| format_game(args, entry, part), compare)?;
    differs |= old.read_exact(&mut [0]).is_ok();
    drop(old);
    match (foreign, draft) {
        (Some(kind), _) => {
            console.complain(&format!(
                "{} is a {kind} file and was left alone; `gomoku convert` makes a native one",
                input.name
            ));
            console.raise(if input.walked { Status::Passed } else { Status::Failed });
        }
        _ if incomplete || !differs => {}
        (None, Some(_)) if let Some(guess) = guessed_encoding => {
            let advice = format!("if `gomoku fmt` shows its names right, give --encoding {guess}");
            console.complain(&format!(
                "{} is not UTF-8, and a wrong guess would spoil it: {advice}",
                input.name
            ));
            console.raise(Status::Failed);
        }
        (None, Some(draft)) => draft?.commit()?,
        (None, None) => {
            let encoding = guessed_encoding.map_or(String::new(), |guess| format!(" --encoding {guess}"));
            console.print(format!(
                "{}: not canonical; run `gomoku fmt --write{encoding}` on it\n",
                printable(&input.name)
            ))?;
            console.raise(Status::Failed);
        }
    }
    Ok(())
}
