//! Makes sure that no program, and nothing that a program started, outlives its host.

#[cfg(target_os = "linux")]
mod orphans;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use system::Child;
pub(super) use system::unread_bytes;

use super::sandbox::{Confinement, Enclosure, Watcher};
use crate::app::io::signals;
pub use crate::app::io::signals::Signal;

struct Registry {
    running: Vec<Child>,
    /// Whether the host is exiting, and so starts no more programs.
    is_closed: bool,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { running: Vec::new(), is_closed: false });

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Registry {
    fn end(&mut self, index: usize) -> Option<ExitStatus> {
        let status = system::kill(self.running.swap_remove(index));
        // We cannot tell which program an orphan came from, so orphans live until the last program ends.
        #[cfg(target_os = "linux")]
        if self.running.is_empty() {
            orphans::kill_all();
        }
        status
    }

    fn close(&mut self) {
        self.is_closed = true;
        while !self.running.is_empty() {
            self.end(0);
        }
    }
}

/// A program and all its descendants. Dropping it kills them all.
pub(super) struct ProcessTree {
    /// `None` once the program has ended, since the system may then reuse the number.
    id: Option<u32>,
    status: Option<ExitStatus>,
    watcher: Option<Watcher>,
}

impl ProcessTree {
    /// Every program is started here. The command is consumed, which closes our copies of the child's pipe ends.
    pub fn spawn(mut command: Command, confinement: Option<&Confinement>) -> io::Result<Self> {
        let enclosure =
            confinement.map(|confinement| Enclosure::around(&mut command, confinement)).transpose()?;
        let id = match &enclosure {
            Some(enclosure) => enclosure.start(|| Self::register(command))?,
            None => Self::register(command)?,
        };
        let mut tree = Self { id: Some(id), status: None, watcher: None };
        if let Some(enclosure) = enclosure {
            tree.watcher = Some(enclosure.watch(id, move || kill_group(id))?);
        }
        Ok(tree)
    }

    fn register(command: Command) -> io::Result<u32> {
        let mut registry = registry();
        if registry.is_closed {
            return Err(io::ErrorKind::Interrupted.into());
        }
        #[cfg(target_os = "linux")]
        orphans::adopt();
        let child = system::spawn(command)?;
        let id = child.id();
        registry.running.push(child);
        Ok(id)
    }

    /// How the program ended, if it has ended by itself. Its remaining descendants are then killed.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let mut registry = registry();
        if let Some(index) = self.find(&registry)
            && system::has_exited(&mut registry.running[index])
        {
            self.id = None;
            self.status = registry.end(index);
        }
        self.status
    }

    pub fn kill(&mut self) {
        let mut registry = registry();
        if let Some(index) = self.find(&registry) {
            self.id = None;
            self.status = registry.end(index);
        }
    }

    /// Why a program with no exit code ended: the limit that it passed, or else the signal.
    pub fn cause_of_death(&self, status: ExitStatus) -> String {
        let excess = self.watcher.as_ref().and_then(Watcher::excess);
        excess.map_or_else(|| status.to_string(), |excess| excess.to_string())
    }

    fn find(&self, registry: &Registry) -> Option<usize> {
        registry.running.iter().position(|child| Some(child.id()) == self.id)
    }
}

/// Kills a program's processes, and leaves it to the program's owner to notice.
fn kill_group(id: u32) {
    if let Some(child) = registry().running.iter_mut().find(|child| child.id() == id) {
        system::send_kill(child);
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Kills every program when it is dropped or a signal comes, and lets no more start. A process needs only one.
pub struct ProcessGuard(());

impl ProcessGuard {
    /// On Ctrl-C and the like it kills the programs and calls `notify`. A little later it ends this process, unless
    /// [`Signal::terminate`] has.
    pub fn start(notify: impl FnOnce(Signal) + Send + 'static) -> io::Result<Self> {
        signals::on_signal(|signal| {
            registry().close();
            notify(signal);
        })?;
        Ok(Self(()))
    }

    /// Runs work that starts programs. After a signal those programs fail, the work returns, and this process ends.
    pub fn around<T>(work: impl FnOnce() -> T) -> io::Result<T> {
        let (sender, signals) = std::sync::mpsc::channel();
        let _guard = Self::start(move |signal| _ = sender.send(signal))?;
        let result = work();
        if Self::has_fired()
            && let Ok(signal) = signals.recv()
        {
            signal.terminate();
        }
        Ok(result)
    }

    /// Whether the programs have been killed, so that a crash may be the host's doing.
    pub fn has_fired() -> bool {
        registry().is_closed
    }
}

impl Drop for ProcessGuard {
    fn drop(&mut self) {
        registry().close();
    }
}
