//! Without process groups only the program itself can be killed. The console gives Ctrl-C to all that share it.

use std::io::{self, PipeReader};
use std::process::{Child, Command, ExitStatus};

/// A request from outside to stop; none is caught here.
#[derive(Clone, Copy, Debug)]
pub enum Signal {}

impl Signal {
    pub fn terminate(self) -> ! {
        match self {}
    }
}

pub fn on_signal(_: impl FnOnce(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

pub fn kill(mut child: Child) -> Option<ExitStatus> {
    child.kill().and_then(|()| child.wait()).ok()
}

/// It cannot be known here, so the program gets the benefit of the doubt.
pub fn unread_bytes(_: &PipeReader) -> u64 {
    0
}
