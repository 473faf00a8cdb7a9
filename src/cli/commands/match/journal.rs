//! The file that a match's games are added to as they end. It grows in place, so that it is never far behind.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Args;
use crate::arena::{EVENT, Match, Standings};
use crate::cli::console::{Console, Output};
use crate::format::{Format, ReadOptions, Reader};
use crate::io::paths::is_named_as_foreign;
use crate::record::{Code, Record};
use crate::referee::Referee;
use crate::report::printable_lines;
use crate::rules::word::counted;

const SEPARATOR: &[u8] = b"---\n";

pub struct MatchFile {
    file: File,
    name: String,
    /// Up to the end of the last whole game.
    length: u64,
    lacks_newline: bool,
}

impl MatchFile {
    pub fn create(path: &Path, args: &Args) -> Result<Self> {
        let name = path.display();
        ensure!(path != Path::new("-"), "standard output has the report; name a file for the games");
        ensure!(
            !is_named_as_foreign(path),
            "a match is written as native records, so that it can be resumed; name a .txt file, and convert it later"
        );
        let real = |path: &Path| path.canonicalize().ok();
        ensure!(
            real(path).is_none() || real(path) != args.openings.as_deref().and_then(real),
            "{name} holds the openings; write the games to another file"
        );
        let journal = Self::open(path, true)?;
        if journal.file.metadata()?.len() > 0 {
            ensure!(
                args.force,
                "{name} exists; go on with its match by --resume {name}, or overwrite it with --force"
            );
            journal.cut()?;
        }
        Ok(journal)
    }

    /// Counts the games in the file. It is changed only if its last game was cut short in the writing.
    pub fn resume(path: &Path, plan: &Match, standings: &mut Standings, console: &Console) -> Result<Self> {
        let name = path.display();
        ensure!(path.is_file(), "there is no file {name} to resume; start the match with -o {name}");
        let mut journal = Self::open(path, false)?;
        let mut text = Vec::new();
        journal.file.read_to_end(&mut text).with_context(|| format!("cannot read {name}"))?;
        let whole = whole_games(&text);
        for (index, record) in records(whole).enumerate() {
            let mut count = |record: Record| {
                if let Some(error) = Referee::default().judge(&record).first_error() {
                    bail!("{}; see `gomoku check {name}`", error.message);
                }
                let played = plan
                    .read(&record)
                    .map_err(|why| anyhow!("{why}; give the options it was played with"))?;
                ensure!(standings.add(played), "an earlier game has the same Round; remove one of them");
                Ok(())
            };
            count(record?).with_context(|| format!("cannot resume from game {} of {name}", index + 1))?;
        }
        journal.length = whole.len() as u64;
        journal.lacks_newline = whole.last().is_some_and(|&byte| byte != b'\n');
        if whole.len() < text.len() {
            journal.cut()?;
            console.complain(&format!("the last game of {name} was cut short, and is played again; it was:"));
            console.note(&printable_lines(&String::from_utf8_lossy(&text[whole.len()..]), 2));
        }
        console.complain(&format!("resuming after {}", counted(standings.numbers().len(), "game")));
        Ok(journal)
    }

    fn open(path: &Path, is_new: bool) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::options().read(!is_new).append(true).create(is_new).open(path);
        let file = file.with_context(|| format!("cannot write {name}"))?;
        // Where files cannot be locked, a match can still be played.
        let is_busy = path.is_file() && matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        ensure!(!is_busy, "another match is writing to {name}; wait for it, or name another file");
        Ok(Self { file, name, length: 0, lacks_newline: false })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        let mut bytes = Vec::from_iter(self.lacks_newline.then_some(b'\n'));
        bytes.extend(if self.length > 0 { SEPARATOR } else { b"" });
        Format::NATIVE.encode(record, &mut bytes)?;
        if let Err(error) = self.file.write_all(&bytes) {
            // Should this fail too, resuming drops the piece.
            let _ = self.cut();
            return Err(error).with_context(|| format!("cannot write {}", self.name));
        }
        (self.length, self.lacks_newline) = (self.length + bytes.len() as u64, false);
        Ok(())
    }

    fn cut(&self) -> Result<()> {
        self.file.set_len(self.length).with_context(|| format!("cannot write {}", self.name))
    }
}

fn records(text: &[u8]) -> impl Iterator<Item = io::Result<Record>> {
    let options = ReadOptions { format: Some(Format::NATIVE), ..ReadOptions::default() };
    (!text.is_empty()).then(|| Reader::new(text, "", options)).into_iter().flatten()
}

/// The text without a last game that a match began to write and did not finish.
fn whole_games(text: &[u8]) -> &[u8] {
    let start = memchr::memmem::rfind(text, b"\n-").map_or(0, |newline| newline + 1);
    let (earlier, last) = text.split_at(start);
    let head = [if start > 0 { SEPARATOR } else { b"" }, b"Event: ", EVENT.as_bytes(), b"\n"].concat();
    let is_ours = last.iter().zip(&head).all(|(found, expected)| found == expected);
    let is_whole = || {
        let game = records(last.strip_prefix(SEPARATOR).unwrap_or(last)).next().and_then(Result::ok);
        let last_line = last.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        game.filter(Match::has_all_headers).is_some_and(|game| {
            let mut referee = Referee::default();
            let verdict = referee.judge(&game);
            // An editor may drop the last newline, or add a remark without one.
            verdict.is_valid() && (matches!(last_line, [] | [b'#', ..]) || verdict.board().is_some())
        })
    };
    // Lines that were written to their end can be read, once any comment is closed. Others are somebody's notes.
    let is_unedited = || {
        let lines = &last[..last.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)];
        let is_read = |text: &[u8]| {
            records(text)
                .flatten()
                .all(|game| game.diagnostics().iter().all(|fault| fault.code != Code::Syntax))
        };
        is_read(lines) || is_read(&[lines, b"}"].concat())
    };
    if is_ours && !is_whole() && is_unedited() { earlier } else { text }
}
