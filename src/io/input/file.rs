//! One input: a file, standard input, or the reason why there is nothing to read.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::io::paths::without_number;
use crate::message::input::InputMessage;
use crate::record::{Code, Diagnostic};

pub struct Input {
    /// The path as it was given.
    pub name: String,
    pub content: Content,
    /// Whether it was found in a folder, not named outright.
    pub walked: bool,
}

pub enum Content {
    Stdin,
    /// The length is `None` for a pipe or a device.
    File(PathBuf, Option<u64>),
    Bytes(Vec<u8>),
    /// There is nothing to read, for this reason.
    Fault(Box<Diagnostic>),
}

impl Input {
    pub fn named(path: &Path) -> Self {
        let content = match path.metadata() {
            _ if path == Path::new("-") => Content::Stdin,
            Ok(found) => Content::File(path.into(), found.is_file().then_some(found.len())),
            Err(error) => Content::Fault(Box::new(unreadable(&error))),
        };
        Self { name: path.to_string_lossy().into(), content, walked: false }
    }

    pub fn fault(name: String, fault: Diagnostic) -> Self {
        Self { name, content: Content::Fault(Box::new(fault)), walked: false }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Content::File(path, _) = &self.content { Some(path) } else { None }
    }

    /// Whether it can be read only once, as a pipe can.
    pub const fn is_stream(&self) -> bool {
        self.length().is_none()
    }

    /// Reads a stream into memory, so that it can be read again.
    pub fn buffer(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        match self.path() {
            Some(path) => bytes = std::fs::read(path)?,
            None => _ = io::stdin().read_to_end(&mut bytes)?,
        }
        self.content = Content::Bytes(bytes);
        Ok(())
    }

    pub const fn length(&self) -> Option<u64> {
        match &self.content {
            Content::File(_, length) => *length,
            Content::Bytes(bytes) => Some(bytes.len() as u64),
            Content::Fault(_) => Some(0),
            Content::Stdin => None,
        }
    }
}

/// The one diagnostic that makes the exit status 2.
pub(super) fn unreadable(error: &io::Error) -> Diagnostic {
    let cause = without_number(&error.to_string()).into();
    let help = match error.kind() {
        io::ErrorKind::NotFound => InputMessage::CheckPath,
        _ => InputMessage::CheckPermissions,
    };
    Diagnostic::error(Code::Unreadable, InputMessage::Unreadable { cause }).help(help)
}
