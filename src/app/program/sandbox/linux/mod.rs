//! Confinement on Linux: Landlock for files and signals, seccomp for the network, and a thread that watches the limits.

mod attributes;
mod environment;
mod paths;
mod system_calls;
mod watcher;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use caps::CapSet;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope,
};
use rustix::process::{Resource, Rlimit, setrlimit};
use seccompiler::BpfProgram;
use tempfile::TempDir;
pub use watcher::Watcher;

use super::Confinement;
use crate::app::program::messages::CannotConfine;

/// The first Landlock that can keep a program from sending signals. It came with Linux 6.12.
const LANDLOCK: ABI = ABI::V6;
const MAX_FILE_BYTES: u64 = 256 << 20;
/// The memory limit of a program that is given none.
const USUAL_MAX_MEMORY: usize = 2 << 30;
const WRITABLE_DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// Checks that this system can confine, and returns all that a program may read.
pub fn prepare(readable: &[PathBuf], private: &[PathBuf]) -> Result<Vec<PathBuf>, CannotConfine> {
    empty_ruleset().map_err(|_| CannotConfine::NoLandlock)?;
    system_calls::filter().map_err(|_| CannotConfine::UnknownProcessor)?;
    Ok(paths::readable(readable, private))
}

fn empty_ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()
}

/// A path that cannot be opened gets no rule, and so stays closed to the program.
fn ruleset(readable: &[PathBuf], writable: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let devices = WRITABLE_DEVICES.map(PathBuf::from);
    let reading = readable.iter().map(|path| (path, AccessFs::from_read(LANDLOCK)));
    let writing = writable.iter().chain(&devices).map(|path| (path, AccessFs::from_all(LANDLOCK)));
    let mut ruleset = empty_ruleset()?;
    for (path, access) in reading.chain(writing) {
        let Ok(file) = PathFd::new(path) else { continue };
        let access = if path.is_dir() { access } else { access & AccessFs::from_file(LANDLOCK) };
        ruleset = ruleset.add_rule(PathBeneath::new(file, access))?;
    }
    Ok(ruleset)
}

/// A confinement as the kernel takes it. Making it takes longer than a small program runs.
#[derive(Debug)]
pub struct Rules {
    ruleset: RulesetCreated,
    filter: BpfProgram,
    attribute_filter: BpfProgram,
    /// The program's folder for temporary files.
    scratch: TempDir,
    writable: Vec<PathBuf>,
}

impl Rules {
    pub(in crate::app::program) fn new(confinement: &Confinement) -> io::Result<Self> {
        let scratch = tempfile::tempdir()?;
        let mut writable = confinement.writable.clone();
        writable.push(scratch.path().into());
        let ruleset = ruleset(&confinement.sandbox.readable, &writable).map_err(io::Error::other)?;
        let filter = system_calls::filter().map_err(io::Error::other)?;
        let attribute_filter = attributes::filter().map_err(io::Error::other)?;
        Ok(Self { ruleset, filter, attribute_filter, scratch, writable })
    }
}

/// The confinement of a program that is about to start.
pub struct Enclosure {
    rules: Arc<Rules>,
    max_memory: usize,
}

impl Enclosure {
    /// Makes the command confine itself as it starts.
    pub(in crate::app::program) fn around(
        command: &mut Command,
        confinement: &Confinement,
    ) -> io::Result<Self> {
        let rules = match &confinement.rules {
            Some(rules) => rules.clone(),
            None => Rules::new(confinement)?.into(),
        };
        environment::set(command, rules.scratch.path(), confinement.max_memory);

        let mut ruleset = Some(rules.ruleset.try_clone()?);
        let filter = rules.filter.clone();
        // SAFETY: The closure runs between fork and exec. It only makes system calls, and takes no lock.
        #[allow(unsafe_code)]
        unsafe {
            command
                .pre_exec(move || confine_self(ruleset.take().ok_or(io::ErrorKind::InvalidInput)?, &filter));
        }
        Ok(Self { rules, max_memory: confinement.max_memory.unwrap_or(USUAL_MAX_MEMORY) })
    }

    /// Calls `start`, which must start the command.
    pub fn start(&self, start: impl FnOnce() -> io::Result<u32> + Send) -> io::Result<u32> {
        attributes::supervise(&self.rules.attribute_filter, &self.rules.writable, start)
    }

    /// Watches the process group with this id, and calls `kill` if it passes a limit.
    pub fn watch(self, group: u32, kill: impl FnOnce() + Send + 'static) -> io::Result<Watcher> {
        Watcher::start(self, group, kill)
    }
}

fn confine_self(ruleset: RulesetCreated, filter: &BpfProgram) -> io::Result<()> {
    lower_limit(Resource::Fsize, MAX_FILE_BYTES)?;
    lower_limit(Resource::Core, 0)?;
    // This also forbids new privileges, so root does not get its capabilities back when the program starts.
    ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
    caps::clear(None, CapSet::Permitted).map_err(|_| io::Error::last_os_error())?;
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

fn lower_limit(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = rustix::process::getrlimit(resource).current.map_or(limit, |current| current.min(limit));
    Ok(setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) })?)
}
