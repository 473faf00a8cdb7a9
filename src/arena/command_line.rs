//! How an outside program is started.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

use crate::rules::ParseError;

/// A program and its arguments, split as a shell would but run without one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

/// The system would not run a program. That is no fault of its play, so no game is lost by it.
#[derive(Debug, thiserror::Error)]
#[error("cannot start `{command}`: {why}")]
pub struct CannotStart {
    command: String,
    why: String,
}

impl CommandLine {
    pub fn as_str(&self) -> &str {
        &self.typed
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> CannotStart {
        let (program, is_file) = (&self.program, Path::new(&self.program).is_file());
        let why = match error.kind() {
            ErrorKind::NotFound if is_file && !program.contains(std::path::is_separator) => {
                format!("it is not on the PATH; for the file in this folder write ./{program}")
            }
            ErrorKind::NotFound if is_file => "its interpreter is missing; check its first line".into(),
            ErrorKind::NotFound => format!("there is no program {program}; check the path"),
            ErrorKind::PermissionDenied => {
                "it is not executable; use chmod +x, or name its interpreter, as in `python3 bot.py`".into()
            }
            _ => error.to_string(),
        };
        CannotStart { command: self.typed.clone(), why }
    }
}

impl FromStr for CommandLine {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let typed = typed.trim();
        let words = if Path::new(typed).is_file() {
            Some(vec![typed.into()])
        } else if cfg!(windows) {
            shlex::split(&typed.replace('\\', r"\\"))
        } else {
            shlex::split(typed)
        };
        let mut words = words.unwrap_or_default().into_iter();
        let program = words.next().ok_or_else(|| {
            ParseError::expected("a command such as \"python3 bot.py\", with its quotes closed")
        })?;
        Ok(Self { typed: typed.into(), program, arguments: words.collect() })
    }
}
