//! A judged game, and where it came from.

use crate::cli::console::Status;
use crate::format::{Batch, Place};
use crate::io::input::Input;
use crate::io::pipeline::Part;
use crate::record::{Code, Diagnostic, Record};
use crate::referee::{Verdict, describe};
use crate::report::{printable, snippet};

pub struct Entry<'a> {
    pub input: &'a Input,
    /// `-` for standard input, `a.zip!b.sgf` inside an archive.
    pub file: &'a str,
    /// The file's name, safe for a terminal.
    pub shown: &'a str,
    /// Whether it came out of a gzip or a zip.
    pub is_packed: bool,
    /// Whether the run has other games to tell it from.
    pub several: bool,
    pub batch: &'a Batch,
    pub index: usize,
    pub record: &'a mut Record,
    pub verdict: &'a Verdict,
}

impl Entry<'_> {
    /// Its number in its file; `None` where the input gave no game.
    pub const fn game(&self) -> Option<usize> {
        self.batch.number(self.index)
    }

    /// The verdict, unless there was no game to judge.
    pub fn judged(&self) -> Option<&Verdict> {
        (!self.record.implied.no_game).then_some(self.verdict)
    }

    pub fn place(&self, diagnostic: &Diagnostic) -> Option<Place<'_>> {
        self.batch.place(self.index, diagnostic.span)
    }

    /// Adds `FILE:GAME`.
    #[inline]
    pub fn push_label(&self, text: &mut String) {
        text.push_str(self.shown);
        if let Some(game) = self.game() {
            text.push(':');
            describe::push_number(text, game);
        }
    }

    /// `FILE:GAME`, or just the file where it has one game.
    pub fn label(&self) -> String {
        match self.game().filter(|_| !self.batch.alone) {
            Some(game) => format!("{}:{game}", self.shown),
            None => self.shown.into(),
        }
    }

    /// Adds the verdict in a sentence.
    #[inline]
    pub fn push_verdict(&self, text: &mut String) {
        if self.verdict.is_valid() && !self.record.names_a_player() {
            describe::push_verdict(text, self.verdict, self.record);
        } else {
            text.push_str(&printable(&describe::verdict(self.verdict, self.record).to_string()));
        }
    }

    /// A diagnostic as a compiler shows it.
    pub fn snippet(&self, diagnostic: &Diagnostic, color: bool) -> String {
        snippet::render(diagnostic, self.shown, &self.label(), self.place(diagnostic), color)
    }

    /// For commands that are not about validity: fails an invalid game, and tells of its diagnostics on standard error.
    #[inline]
    pub fn report_diagnostics<T>(&self, part: &mut Part<T>) {
        self.fail_if_invalid(part);
        for diagnostic in self.verdict.diagnostics() {
            self.report(diagnostic, part);
        }
    }

    #[inline]
    pub fn fail_if_invalid<T>(&self, part: &mut Part<T>) {
        if !self.verdict.is_valid() {
            part.raise(Status::Failed);
        }
    }

    /// Tells of a diagnostic on standard error: in full, or among many games on one line.
    pub fn report<T>(&self, diagnostic: &Diagnostic, part: &mut Part<T>) {
        if diagnostic.code == Code::Unreadable {
            return;
        }
        if diagnostic.is_error() && !self.several {
            return part.notes.push_str(&self.snippet(diagnostic, false));
        }
        let at = self
            .place(diagnostic)
            .map_or_else(|| self.label(), |place| format!("{}:{}:{}", self.shown, place.line, place.column));
        let Diagnostic { severity, code, .. } = diagnostic;
        part.notes.push_str(&format!("{at}: {severity}[{code}]: {}\n", printable(&diagnostic.to_string())));
    }
}

/// A game's verdict, with what a grader adds to it.
pub struct Findings<'a> {
    pub entry: &'a Entry<'a>,
    /// Unmet expectations.
    pub added: Vec<Diagnostic>,
    pub passed: bool,
}

impl<'a> Findings<'a> {
    pub fn new(entry: &'a Entry<'a>, added: Vec<Diagnostic>, strict: bool) -> Self {
        let mut all = entry.verdict.diagnostics().iter().chain(&added);
        let passed = !all.any(|diagnostic| strict || diagnostic.is_error());
        Self { entry, added, passed }
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.entry.verdict.diagnostics().iter().chain(&self.added)
    }

    /// The first error, else the first warning.
    pub fn foremost(&self) -> Option<&Diagnostic> {
        self.diagnostics().min_by_key(|diagnostic| diagnostic.severity)
    }
}
