//! What the paths on a command line come to.

mod open;
mod walk;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
pub use open::{Member, read, read_noting_skipped};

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

    pub const fn length(&self) -> Option<u64> {
        match &self.content {
            Content::File(_, length) => *length,
            Content::Bytes(bytes) => Some(bytes.len() as u64),
            Content::Fault(_) => Some(0),
            Content::Stdin => None,
        }
    }
}

#[derive(Default)]
pub struct Inputs {
    pub list: Vec<Input>,
    /// What the folders held that was not read, dot files aside.
    pub skipped: Vec<PathBuf>,
    /// Whether a folder or more than one path was given.
    pub several: bool,
}

impl Inputs {
    /// Walks the folders. No path means standard input, unless that is a terminal.
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        if paths.is_empty() {
            ensure!(
                !io::stdin().is_terminal(),
                "no record was given; name a file or a folder, or pipe one in"
            );
            return Self::find(&["-".into()]);
        }
        let mut inputs = Self { several: paths.len() > 1, ..Self::default() };
        for path in paths {
            let input = Input::named(path);
            if matches!(input.content, Content::File(_, None)) && path.is_dir() {
                inputs.several = true;
                walk::folder(path, &mut inputs);
            } else {
                inputs.list.push(input);
            }
        }
        Ok(inputs)
    }

    pub fn only(input: Input) -> Self {
        Self { list: vec![input], ..Self::default() }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A failure in words, without the system's number for it and whatever follows that.
pub fn without_number(why: &str) -> &str {
    why.split(" (os error").next().unwrap_or(why)
}

/// One name for a file however it was reached, also if it is not there. Its own link is not followed.
pub fn identity(path: &Path) -> PathBuf {
    let folder = folder_of(path);
    folder.canonicalize().ok().zip(path.file_name()).map_or(path.into(), |(folder, name)| folder.join(name))
}

/// The one diagnostic that makes the exit status 2.
fn unreadable(error: &io::Error) -> Diagnostic {
    let why = error.to_string();
    let fault = Diagnostic::error(Code::Unreadable, format!("cannot read it: {}", without_number(&why)));
    fault.help(if error.kind() == io::ErrorKind::NotFound {
        "check the path"
    } else {
        "check the file and its permissions"
    })
}
