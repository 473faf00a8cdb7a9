//! The one way out: results, complaints and the exit status.

use std::io::{self, ErrorKind, Write};

use anstream::AutoStream;
use anyhow::{Context, Result};
use clap::ColorChoice;

use crate::io::input::without_number;
use crate::report::printable;

/// The exit status. A later one outranks an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Passed = 0,
    /// A game did not pass.
    Failed = 1,
    /// The command could not do its work.
    Trouble = 2,
}

pub struct Console {
    status: Status,
    closed: bool,
    /// Whether standard output takes colour.
    pub color: bool,
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        let color = match choice {
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            other => other == ColorChoice::Always,
        };
        Self { status: Status::Passed, closed: false, color }
    }

    /// Writes results. A closed pipe is no error, so that the exit status can still be worked out.
    pub fn print(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        if self.closed || bytes.as_ref().is_empty() {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.closed = true,
            written => written.context("cannot write the output")?,
        }
        Ok(())
    }

    /// Writes text that is already safe to show to standard error.
    pub fn note(&self, text: &str) {
        // There is nowhere left to tell of a failure here.
        let _ = io::stderr().write_all(text.as_bytes());
    }

    /// Writes one line to standard error, after the program's name.
    pub fn complain(&self, message: &str) {
        self.note(&format!("gomoku: {}\n", printable(message)));
    }

    /// Tells why something could not be done, with the usual cure where the system refused a file.
    pub fn fail(&mut self, error: &anyhow::Error) {
        let cure = match error.root_cause().downcast_ref().map(io::Error::kind) {
            Some(ErrorKind::NotFound | ErrorKind::NotADirectory) => "; check the path",
            Some(ErrorKind::PermissionDenied) => "; check the permissions",
            _ => "",
        };
        self.complain(&format!("{}{cure}", without_number(&format!("{error:#}"))));
        self.raise(Status::Trouble);
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether nobody reads the output any more.
    pub const fn is_closed(&self) -> bool {
        self.closed
    }
}
