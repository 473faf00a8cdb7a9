//! Where written records go, and in which format.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cli::console::Console;
use crate::cli::options::{formats_by_name, one_of};
use crate::format::{Format, Joiner, WriteError, result_in_name, split_name};
use crate::io::atomic_file::AtomicFile;
use crate::io::input::{Inputs, identity};
use crate::io::overwrite::OverwriteCheck;
use crate::report::printable_lines;

// The flags of every command that writes records.
#[derive(clap::Args, Clone)]
pub struct TargetArgs {
    /// The format to write [default: by the extension of -o, else native]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(writable().map(|format| (format.name(), format))))]
    pub to: Option<Format>,
    /// Write to this file; or, given a folder, to a file there for each input
    #[arg(long, short, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// Let the output replace an input
    #[arg(long)]
    pub force: bool,
}

fn writable() -> impl Iterator<Item = Format> {
    formats_by_name().filter(|format| format.is_writable())
}

/// The format that a file's extension stands for.
fn format_of(path: &Path) -> Result<Format> {
    let Some(extension) = path.extension().map(|extension| extension.to_string_lossy()) else {
        return Ok(Format::NATIVE);
    };
    let found = writable().find(|format| format.owns(&extension) || format.name() == extension);
    found.with_context(|| {
        format!(
            "no format that gomoku writes ends in .{extension}; use .txt, .sgf, .psq, .csv, .json or .lib, or give --to"
        )
    })
}

/// Whether a file's name promises another format than the native one.
pub fn is_named_as_foreign(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    !Format::NATIVE.owns(&extension) && Format::all().any(|format| format.owns(&extension))
}

/// For a file that is always a native record.
pub fn warn_of_foreign_name(path: &Path, console: &Console) {
    if is_named_as_foreign(path) {
        let advice = "name it .txt, and use `gomoku convert` for another format";
        console.complain(&format!("warning: {} is written as a native record; {advice}", path.display()));
    }
}

/// How much of its input a run has dealt with. A later one outranks an earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    Whole,
    /// Every game, but some text may not be as it was meant.
    Misread,
    /// The game that `--game` picks.
    Picked,
    /// A game could not be read or written.
    Lacking,
}

/// Takes encoded games in order.
pub struct Target {
    pub format: Format,
    guard: Option<OverwriteCheck>,
    folder: Option<Folder>,
    joiner: Joiner,
    /// `None` for standard output, or in a folder before the first game.
    draft: Option<AtomicFile>,
    /// The input that the draft would replace, if it would.
    replaces: Option<PathBuf>,
}

struct Folder {
    path: PathBuf,
    /// In lower case, as some file systems see them.
    names: HashSet<String>,
    /// Drafts that would replace inputs, which may not have been read yet.
    held: Vec<(PathBuf, AtomicFile)>,
}

impl Target {
    pub fn new(args: &TargetArgs, inputs: &Inputs) -> Result<Self> {
        let output = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let is_folder =
            |path: &&Path| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let (folder, file) = (output.filter(is_folder), output.filter(|path| !is_folder(path)));
        let format = match (args.to, file) {
            (None, Some(file)) => format_of(file)?,
            (to, _) => to.unwrap_or(Format::NATIVE),
        };
        ensure!(
            output.is_some() || !format.is_binary() || !io::stdout().is_terminal(),
            "{format} is not text; name a file with -o"
        );
        if let Some(folder) = folder {
            std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        }
        let folder = folder.map(|path| Folder { path: path.into(), names: HashSet::new(), held: Vec::new() });
        let guard = output.map(|_| OverwriteCheck::new(inputs, args.force));
        let mut target =
            Self { format, guard, folder, joiner: Joiner::new(format), draft: None, replaces: None };
        file.map(|file| target.open(file)).transpose()?;
        Ok(target)
    }

    /// Keeps clear of another file that the run writes.
    pub fn avoid(&mut self, other: &Path) -> Result<()> {
        let other = identity(other);
        ensure!(
            self.draft.as_ref().is_none_or(|draft| identity(draft.path()) != other),
            "{} is the output already; name another file",
            other.display()
        );
        if let Some(folder) =
            self.folder.as_mut().filter(|folder| folder.path.canonicalize().ok().as_deref() == other.parent())
        {
            folder.names.insert(other.file_name().unwrap_or_default().to_string_lossy().to_lowercase());
        }
        Ok(())
    }

    fn open(&mut self, path: &Path) -> Result<()> {
        let is_input = self.guard.as_ref().map(|guard| guard.check(path)).transpose()? == Some(true);
        (self.draft, self.replaces) = (Some(AtomicFile::create(path)?), is_input.then(|| path.into()));
        self.joiner = Joiner::new(self.format);
        Ok(())
    }

    /// Adds games that come from the input with this name. Each has its number, if that input has others.
    pub fn add<'a>(
        &mut self,
        file: &str,
        games: impl Iterator<Item = (Option<usize>, &'a [u8])>,
        is_new_file: bool,
        console: &mut Console,
    ) -> Result<()> {
        let holds_one = self.format.layout().is_some_and(|layout| layout.between.is_none());
        let mut out = Vec::new();
        for (index, (number, game)) in games.enumerate() {
            if self.folder.is_some() && (holds_one || (is_new_file && index == 0)) {
                self.flush(&mut out, console)?;
                self.next_file(file, number.filter(|_| holds_one))?;
            }
            match self.joiner.join(game, &mut out) {
                Err(error @ WriteError::SecondGame(_)) => {
                    bail!("{error}; write to a folder, as with `-o games/`, or pick one with --game")
                }
                joined => joined?,
            }
        }
        self.flush(&mut out, console)
    }

    fn flush(&mut self, out: &mut Vec<u8>, console: &mut Console) -> Result<()> {
        let out = std::mem::take(out);
        match &mut self.draft {
            Some(draft) => draft.write(&out),
            None if io::stdout().is_terminal() => {
                console.print(printable_lines(&String::from_utf8_lossy(&out), 0))
            }
            None => console.print(out),
        }
    }

    fn next_file(&mut self, source: &str, game: Option<usize>) -> Result<()> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        match (self.draft.take(), self.replaces.take()) {
            (Some(draft), Some(input)) => folder.held.push((input, draft)),
            (draft, _) => draft.map(AtomicFile::commit).unwrap_or(Ok(()))?,
        }
        let (stem, own_extension) = split_name(source);
        let stem = Some(stem).filter(|stem| !["", "-", "."].contains(stem)).unwrap_or("game");
        let stem = game.map_or(stem.into(), |game| format!("{stem}-{game}"));
        let extension = self.format.extensions()[0];
        // A psq file takes its result from a name such as 2026_12_25_1, which only a psq source can have meant so.
        let would_declare =
            self.format.owns("psq") && !self.format.owns(own_extension) && result_in_name(&stem).is_some();
        let mut name = format!("{stem}{}.{extension}", if would_declare { "~1" } else { "" });
        for copy in 2.. {
            if folder.names.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem}~{copy}.{extension}");
        }
        let path = folder.path.join(name);
        self.open(&path)
    }

    /// Puts the files in place. An input is replaced only if no game was left out.
    pub fn finish(self, extent: Extent) -> Result<()> {
        let mut held = self.folder.map_or(Vec::new(), |folder| folder.held);
        match (self.draft, self.replaces) {
            (Some(draft), Some(input)) => held.push((input, draft)),
            // A run that failed outright leaves an older file alone.
            (Some(draft), None) if extent != Extent::Lacking || !self.joiner.is_empty() => draft.commit()?,
            _ => {}
        }
        let why = match extent {
            Extent::Misread => {
                "its encoding was guessed or is damaged; give --encoding, or write to another file"
            }
            _ => "not every game could be written; write to another file",
        };
        held.into_iter().try_for_each(|(input, draft)| {
            ensure!(extent == Extent::Whole, "{} was not replaced, since {why}", input.display());
            draft.commit()
        })
    }
}
