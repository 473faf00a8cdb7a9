//! What one run of a program costs.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub status: ExitStatus,
    /// Processor time over all threads, the kernel's included. Other load on the machine changes it little.
    pub cpu: Duration,
    pub elapsed: Duration,
    /// Linux counts the benchmark's own memory too if that is more, so a benchmark must hold little.
    pub peak_mib: f64,
}

impl Cost {
    pub fn of(command: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let ended = command.spawn().with_context(|| format!("cannot start {command:?}"))?.wait4()?;
        Ok(Self {
            status: ended.status,
            cpu: ended.rusage.utime + ended.rusage.stime,
            elapsed: start.elapsed(),
            peak_mib: ended.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }

    /// The run that took less processor time.
    pub fn min(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |cost| cost.cpu)
    }
}
