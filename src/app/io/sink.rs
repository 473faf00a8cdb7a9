//! Takes encoded games in order, and writes them to standard output, a file or a folder.
//!
//! A new file appears as soon as it is complete. One that replaces an older file waits for the end of the run, and is
//! dropped if the run has failed.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::atomic_file::{AtomicFile, PendingFile};
use super::encoded::{Completeness, EncodedGame, EncodedGames};
use super::folder::OutputFolder;
use super::log_safety::{escape_in_records, without_controls};
use super::losses::Losses;
use super::output::{Output, Status};
use super::overwrite::OverwriteCheck;
use super::page::PendingPage;
use super::paths::{Resolved, identity, resolve};
use super::permit::{self, Permit, Purpose};
use super::target::Target;
use crate::app::io::messages::{OutputMessage, PathUsage};
use crate::app::render::printable;
use crate::format::messages::Loss;
use crate::format::{OutputEncoding, WriteError, Writer};

pub struct RecordSink {
    target: Target,
    /// `None` is each game's usual one.
    encoding: Option<OutputEncoding>,
    /// Whether a game went out as UTF-8 that other programs will garble.
    lacks_code_page: bool,
    /// Holds what has not gone to the file yet.
    writer: Writer<Vec<u8>>,
    /// Takes the games in the writer's place, if the target is a page.
    page: PendingPage,
    /// `None` for standard output, or in a folder before the first game.
    file: Option<AtomicFile>,
    /// Complete files that replace older ones.
    replacements: Vec<PendingFile>,
    // After the files, so that they are gone when it removes an empty folder.
    folder: Option<OutputFolder>,
    /// `None` for standard output.
    overwrite: Option<OverwriteCheck>,
    /// Whether the second file has all the work of the first. Only for an output that gathers work.
    keeps_work: Option<fn(&Path, &Path) -> bool>,
    /// The first input that a file would replace.
    replaced_input: Option<PathBuf>,
    last_source: Option<String>,
    completeness: Completeness,
    losses: Losses,
}

impl RecordSink {
    pub fn to_stdout(target: Target) -> Self {
        Self {
            target,
            encoding: None,
            lacks_code_page: false,
            writer: Writer::new(Vec::new(), target.format()),
            page: PendingPage::default(),
            file: None,
            replacements: Vec::new(),
            folder: None,
            overwrite: None,
            keeps_work: None,
            replaced_input: None,
            last_source: None,
            completeness: Completeness::Whole,
            losses: Losses::default(),
        }
    }

    pub fn to_file(path: &Path, target: Target, overwrite: OverwriteCheck) -> Result<Self> {
        if resolve(path).is_ok_and(|resolved| resolved == Resolved::STDOUT) {
            permit::check(path, Purpose::Output(&overwrite))?;
            return Ok(Self::to_stdout(target));
        }
        let mut sink = Self { overwrite: Some(overwrite), ..Self::to_stdout(target) };
        sink.open(path)?;
        Ok(sink)
    }

    /// Writes a file for each input, or for each game if the format holds only one.
    pub fn to_folder(path: &Path, target: Target, overwrite: OverwriteCheck) -> Result<Self> {
        let folder = Some(OutputFolder::create(path)?);
        Ok(Self { folder, overwrite: Some(overwrite), ..Self::to_stdout(target) })
    }

    pub const fn target(&self) -> Target {
        self.target
    }

    pub fn set_encoding(&mut self, encoding: OutputEncoding) -> Result<()> {
        ensure!(!self.target.is_page() || encoding == OutputEncoding::UTF_8, OutputMessage::PageIsUtf8);
        let refusal = OutputMessage::NeedsCodePage {
            format: self.target.format().name(),
            encoding: encoding.to_string(),
        };
        ensure!(self.target.format().takes(encoding), refusal);
        self.encoding = Some(encoding);
        Ok(())
    }

    pub const fn writes_files(&self) -> bool {
        self.overwrite.is_some()
    }

    /// Notes that the run leaves some of its input out.
    pub fn limit_to(&mut self, completeness: Completeness) {
        self.completeness = self.completeness.max(completeness);
    }

    /// Marks the output as one that gathers work. Without `--force`, it replaces a file only if `keeps_work(older, new)`.
    pub fn gather(&mut self, keeps_work: fn(&Path, &Path) -> bool) {
        let is_forced = self.overwrite.as_ref().is_some_and(|overwrite| overwrite.force);
        self.keeps_work = (!is_forced).then_some(keeps_work);
    }

    /// Keeps this sink from writing to `other`, which another sink writes.
    pub fn avoid(&mut self, other: &Path) -> Result<()> {
        let Ok(Resolved::File(other)) = &resolve(other) else { return Ok(()) };
        ensure!(
            self.file.as_ref().is_none_or(|file| identity(file.path()) != identity(other)),
            PathUsage::OutputTwice { path: other.to_path_buf() }
        );
        self.folder.iter_mut().for_each(|folder| folder.reserve(other));
        Ok(())
    }

    pub fn write(&mut self, games: &EncodedGames, output: &mut impl Output) -> Result<()> {
        self.write_if(games, |_| true, output)
    }

    /// Writes the games that `keep` picks by their index.
    pub fn write_if(
        &mut self,
        games: &EncodedGames,
        keep: impl Fn(usize) -> bool,
        output: &mut impl Output,
    ) -> Result<()> {
        self.limit_to(games.completeness);
        for (_, game) in games.iter().enumerate().filter(|&(index, _)| keep(index)) {
            let Some(encoding) = self.encoding_for(&game, output) else { continue };
            if let Some(path) = self.new_path_for(&game) {
                self.end_page(output)?;
                self.flush(output)?;
                self.close_file()?;
                self.open(&path)?;
            }
            self.losses.count(&game);
            if self.target.is_page() {
                self.page.add(&game)?;
                continue;
            }
            let blanked = self.blank_controls(&game);
            match self.writer.write_in(blanked.as_deref().unwrap_or(game.bytes), encoding) {
                Err(error @ WriteError::SecondGame(_)) => {
                    self.flush(output)?;
                    bail!(PathUsage::NeedsFolder { error: error.to_string() })
                }
                written => written?,
            }
        }
        self.flush(output)
    }

    /// Standard output may reach a terminal through a pipe, so it gets no control character. A file keeps them.
    fn blank_controls(&mut self, game: &EncodedGame) -> Option<Vec<u8>> {
        if self.writes_files() || self.target.format().is_binary() {
            return None;
        }
        let blanked = without_controls(game.bytes)?;
        if !game.losses.contains(&Loss::ControlCharacters) {
            self.losses.count(&EncodedGame { losses: &[Loss::ControlCharacters], ..*game });
        }
        Some(blanked)
    }

    /// The encoding to write a game in. If that cannot hold the game, it reports so and returns `None`.
    fn encoding_for(&mut self, game: &EncodedGame, output: &mut impl Output) -> Option<OutputEncoding> {
        let encoding = self.encoding.unwrap_or(game.encoding);
        if let Err(error) = self.target.format().check_encoding(game.bytes, encoding) {
            let complaint = OutputMessage::NotWritten { game: game.label(), why: error.to_string() };
            output.note(&format!("{}\n", printable(&complaint.to_string())));
            output.raise(Status::Failed);
            self.limit_to(Completeness::GameMissing);
            return None;
        }
        self.lacks_code_page |= self.encoding.is_none()
            && encoding == OutputEncoding::UTF_8
            && self.target.format().needs_code_page(game.bytes);
        Some(encoding)
    }

    /// The path of the folder's next file, if this game starts one.
    fn new_path_for(&mut self, game: &EncodedGame) -> Option<PathBuf> {
        let folder = self.folder.as_mut()?;
        let holds_one = self.target.format().layout().is_some_and(|layout| layout.between.is_none());
        if !holds_one && self.last_source.as_deref() == Some(game.source) {
            return None;
        }
        self.last_source = Some(game.source.into());
        let number = if holds_one { game.number } else { None };
        Some(folder.next_path(game.source, number, self.target))
    }

    fn open(&mut self, path: &Path) -> Result<()> {
        let Some(overwrite) = &self.overwrite else { return Ok(()) };
        let permit = Permit::new(path, Purpose::Output(overwrite))?;
        if overwrite.is_input(path) {
            self.replaced_input.get_or_insert_with(|| path.into());
        }
        self.file = Some(AtomicFile::create(permit)?);
        self.writer = Writer::new(Vec::new(), self.target.format());
        Ok(())
    }

    fn flush(&mut self, output: &mut impl Output) -> Result<()> {
        let buffer = self.writer.output_mut();
        match &mut self.file {
            Some(file) => file.write(buffer)?,
            None => output.print_records(&escape_in_records(buffer, self.target))?,
        }
        buffer.clear();
        Ok(())
    }

    /// Writes the page that has been gathered, unless a folder has no file open yet.
    fn end_page(&mut self, output: &mut impl Output) -> Result<()> {
        if self.target.is_page() && (self.file.is_some() || !self.writes_files()) {
            std::mem::take(&mut self.page).write(|lines| {
                self.writer.output_mut().extend(lines.as_bytes());
                self.flush(output)
            })?;
        }
        Ok(())
    }

    fn close_file(&mut self) -> Result<()> {
        let Some(mut file) = self.file.take().map(AtomicFile::close).transpose()? else { return Ok(()) };
        if let Some(keeps_work) = self.keeps_work {
            file.check_gathered(keeps_work)?;
        }
        if !file.replaces_a_file() {
            return file.commit().map(drop);
        }
        if self.folder.is_some() {
            file.unlock();
        }
        self.replacements.push(file);
        Ok(())
    }

    /// Warns of what the format left out, and puts the files in place.
    pub fn finish(self, output: &mut impl Output) -> Result<()> {
        Self::finish_all([self], output)
    }

    /// As [`Self::finish`]. No older file is replaced unless every sink may replace its own.
    pub fn finish_all(sinks: impl IntoIterator<Item = Self>, output: &mut impl Output) -> Result<()> {
        let mut sinks: Vec<Self> = sinks.into_iter().collect();
        sinks.iter_mut().try_for_each(|sink| sink.close(output))?;
        if let Some(refusal) = sinks.iter().find_map(|sink| sink.refusal_to_replace(output.status())) {
            bail!(refusal);
        }
        sinks
            .iter_mut()
            .flat_map(|sink| sink.replacements.drain(..))
            .try_for_each(|file| file.commit().map(drop))
    }

    fn close(&mut self, output: &mut impl Output) -> Result<()> {
        let losses = std::mem::take(&mut self.losses).into_warnings(self.target.format());
        for warning in losses.chain(self.lacks_code_page.then_some(OutputMessage::LibraryInUtf8)) {
            output.note(&format!("{}\n", printable(&warning.to_string())));
        }
        // An empty file would say that there are no such games. A run that missed some games cannot know that.
        if self.writer.is_empty()
            && self.page.is_empty()
            && (self.completeness == Completeness::GameMissing || output.status() == Status::Trouble)
        {
            self.file = None;
            return Ok(());
        }
        self.end_page(output)?;
        self.folder.iter_mut().for_each(OutputFolder::keep);
        self.close_file()
    }

    fn refusal_to_replace(&self, status: Status) -> Option<OutputMessage> {
        let name = |path: &Path| path.display().to_string();
        match (self.replaced_input.as_deref().map(name), self.completeness) {
            (None, _) | (_, Completeness::Whole) => {
                if status != Status::Trouble {
                    return None;
                }
                let file = name(self.replacements.first()?.path());
                let others = self.replacements.len() - 1;
                Some(match others {
                    0 => OutputMessage::KeptAfterFailure { file },
                    _ => OutputMessage::SeveralKeptAfterFailure { file, others },
                })
            }
            (Some(file), Completeness::MaybeMisread) => Some(OutputMessage::InputKeptForEncoding { file }),
            (Some(file), _) => Some(OutputMessage::InputKeptForMissingGame { file }),
        }
    }
}
