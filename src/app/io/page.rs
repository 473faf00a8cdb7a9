//! The games of a page, which is written when it has them all.

use std::fmt;

use anyhow::{Result, ensure};

use super::encoded::EncodedGame;
use crate::app::io::messages::OutputMessage;
use crate::app::render::html::{self, GameSection};

/// A browser is too slow with a larger page.
const MAX_PAGE_MIB: usize = 32;
const BUFFER_BYTES: usize = 64 << 10;

/// Whether a file starts as every page that gomoku writes does.
pub fn is_page(file: &[u8]) -> bool {
    const POLICY: &[u8] = br#"content="default-src 'none'; img-src data:;"#;
    file.starts_with(b"<!doctype html>") && memchr::memmem::find(file, POLICY).is_some()
}

#[derive(Default)]
pub(super) struct PendingPage {
    games: Vec<GameSection>,
    bytes: usize,
}

impl PendingPage {
    pub fn add(&mut self, game: &EncodedGame) -> Result<()> {
        self.bytes += game.bytes.len();
        let refusal = OutputMessage::PageTooLarge { games: self.games.len(), mebibytes: MAX_PAGE_MIB };
        ensure!(self.bytes <= MAX_PAGE_MIB << 20, refusal);
        self.games.push(GameSection::decode(game.bytes)?);
        Ok(())
    }

    pub const fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Gives the page to `take`, some whole lines at a time, so that it is never in memory twice.
    pub fn write(self, take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let mut lines = LineBuffer { text: String::new(), take, outcome: Ok(()) };
        // It fails only if `take` does.
        let _ = html::write_page(&self.games, None, &mut lines);
        lines.outcome?;
        (lines.take)(&lines.text)
    }
}

struct LineBuffer<F> {
    text: String,
    take: F,
    /// What `take` last returned.
    outcome: Result<()>,
}

impl<F: FnMut(&str) -> Result<()>> fmt::Write for LineBuffer<F> {
    fn write_str(&mut self, mut more: &str) -> fmt::Result {
        if self.text.len() > BUFFER_BYTES
            && let Some((line_end, rest)) = more.split_once('\n')
        {
            self.text.extend([line_end, "\n"]);
            self.outcome = (self.take)(&self.text);
            self.text.clear();
            more = rest;
        }
        self.text.push_str(more);
        if self.outcome.is_ok() { Ok(()) } else { Err(fmt::Error) }
    }
}
