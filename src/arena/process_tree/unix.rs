//! On Unix each program leads a process group, which is killed as one.

use std::io::{self, PipeReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::io::temporary;

/// A request from outside to stop.
#[derive(Clone, Copy, Debug)]
pub struct Signal(i32);

impl Signal {
    /// Ends this process by the signal, so that a shell knows to stop its script too.
    pub fn terminate(self) -> ! {
        temporary::end_by(self.0);
        std::process::exit(128 + self.0)
    }
}

pub fn on_signal(act: impl FnOnce(Signal) + Send + 'static) -> io::Result<()> {
    let hangup = (temporary::is_ignored(SIGHUP) != Some(true)).then_some(SIGHUP);
    let wanted: Vec<i32> = [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup).collect();
    let mut signals = Signals::new(&wanted)?;
    // Otherwise, once a file has been saved, a signal would end this process before the programs are killed.
    temporary::leave_signals_to_caller(&wanted);
    std::thread::Builder::new().spawn(move || signals.forever().next().map(Signal).map(act))?;
    Ok(())
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Leaves the process to be waited for, so that its number stays its group's until that is killed.
pub fn has_exited(child: &mut Child) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(process::waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
}

pub fn kill(mut child: Child) -> Option<ExitStatus> {
    let group = Pid::from_child(&child);
    let was_killed = process::kill_process_group(group, process::Signal::KILL).is_ok();
    // It may have left its group. One that cannot be killed is not waited for.
    let status = child.kill().and_then(|()| child.wait()).ok();
    while was_killed && process::waitpgid(group, WaitOptions::empty()).is_ok() {}
    status
}

/// How much has been written to a pipe and not read.
pub fn unread_bytes(pipe: &PipeReader) -> u64 {
    rustix::io::ioctl_fionread(pipe).unwrap_or(0)
}
