//! How an outside program is started.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use super::messages::{CannotStart, StartProblem};
use super::sandbox::{Confinement, Rules, Sandbox};
use crate::app::io::command_words;
use crate::rules::ParseError;
use crate::rules::word::Wanted;

/// A program and its arguments, split as a shell would but run without one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
    /// Where the program runs; `None` is the current folder.
    folder: Option<PathBuf>,
    confinement: Option<Confinement>,
}

impl CommandLine {
    /// `gomoku` itself, with these arguments.
    pub fn of_this_program(arguments: &[&str]) -> Result<Self, CannotStart> {
        let named = Self {
            typed: format!("gomoku {}", arguments.join(" ")),
            program: "gomoku".into(),
            arguments: arguments.iter().map(|&argument| argument.into()).collect(),
            folder: None,
            confinement: None,
        };
        let path = std::env::current_exe().map_err(|error| named.cannot_start(&error))?;
        Ok(Self { program: path.to_string_lossy().into(), ..named })
    }

    pub fn as_str(&self) -> &str {
        &self.typed
    }

    /// The command without its folders, which say nothing to a reader of the record.
    pub fn short_name(&self) -> String {
        let words =
            self.typed.split_whitespace().filter_map(|word| word.rsplit(std::path::is_separator).next());
        words.collect::<Vec<&str>>().join(" ")
    }

    /// The files that the command may name: the program, then its arguments. On Windows `./bot` also names `./bot.exe`.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let lacks_extension = self.is_path() && Path::new(&self.program).extension().is_none();
        let executable = lacks_extension.then(|| self.program.clone() + std::env::consts::EXE_SUFFIX);
        let words = [self.program.clone()].into_iter().chain(self.arguments.clone());
        executable.into_iter().chain(words).map(PathBuf::from)
    }

    /// Whether the program is given by its path, rather than looked up on `PATH`.
    fn is_path(&self) -> bool {
        self.program.contains(std::path::is_separator)
    }

    /// The same command, run in a folder given by its absolute path.
    pub fn in_folder(&self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self.clone() }
    }

    /// The same command in a sandbox, if one is given. It may write in the folder that [`Self::in_folder`] has set.
    pub fn confined(&self, sandbox: Option<&Sandbox>) -> Self {
        let confine = |sandbox: &Sandbox| Confinement {
            sandbox: sandbox.clone(),
            writable: self.folder.iter().cloned().collect(),
            max_memory: None,
            rules: None,
        };
        Self { confinement: sandbox.map(confine), ..self.clone() }
    }

    pub const fn is_confined(&self) -> bool {
        self.confinement.is_some()
    }

    /// The same command with a limit in bytes, which only a sandbox can enforce. `None` changes nothing.
    pub fn with_max_memory(&self, bytes: Option<usize>) -> Self {
        let mut limited = self.clone();
        if let Some(confinement) = &mut limited.confinement {
            confinement.max_memory = bytes.or(confinement.max_memory);
        }
        limited
    }

    /// The same command, with its sandbox made once and not for each run. The runs share their temporary files.
    pub fn for_many_runs(&self) -> Self {
        let mut prepared = self.clone();
        if let Some(confinement) = &mut prepared.confinement {
            // If this fails, each run tries again and reports why.
            confinement.rules = Rules::new(confinement).ok().map(Into::into);
        }
        prepared
    }

    /// The same command with the paths of these files as further arguments. It may read and write their folder.
    pub fn with_files_in(&self, folder: &Path, names: &[&str]) -> Self {
        let mut extended = self.clone();
        extended.arguments.extend(names.iter().map(|name| folder.join(name).to_string_lossy().into()));
        if let Some(confinement) = &mut extended.confinement {
            confinement.writable.push(folder.into());
            confinement.rules = None;
        }
        extended
    }

    fn program_as_file(&self) -> PathBuf {
        self.folder.as_deref().unwrap_or(Path::new("")).join(&self.program)
    }

    pub(super) fn command(&self) -> Command {
        // Systems differ on which folder a relative path to the program starts from.
        let program = if self.is_path() { self.program_as_file() } else { self.program.clone().into() };
        let mut command = Command::new(program);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    pub(super) const fn confinement(&self) -> Option<&Confinement> {
        self.confinement.as_ref()
    }

    pub fn cannot_start(&self, error: &io::Error) -> CannotStart {
        let program = self.program.clone();
        let is_file = self.program_as_file().is_file();
        let why = match error.kind() {
            ErrorKind::NotFound if is_file && !self.is_path() => StartProblem::NotOnPath { program },
            ErrorKind::NotFound if is_file => StartProblem::NoInterpreter,
            ErrorKind::NotFound => StartProblem::NotFound { program },
            ErrorKind::PermissionDenied => StartProblem::NotExecutable,
            _ => StartProblem::System { error: error.to_string() },
        };
        CannotStart { command: self.typed.clone(), why }
    }
}

impl FromStr for CommandLine {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let typed = typed.trim();
        let mut words = command_words::split(typed).unwrap_or_default().into_iter();
        let program = words.next().ok_or_else(|| ParseError::expected(Wanted::Command))?;
        Ok(Self { typed: typed.into(), program, arguments: words.collect(), folder: None, confinement: None })
    }
}
