//! Keeps a program from changing the permissions and times of files outside its folders, which Landlock would allow.
//!
//! Builds need such changes, and seccomp cannot read a path. So the kernel passes each call to a thread of ours, which
//! opens the file, checks where it really is, and makes the change itself. See seccomp_unotify(2).

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::{io, mem, thread};

use libc::{c_int, c_long, seccomp_notif, seccomp_notif_resp};
use rustix::fs::{AtFlags, CWD, Mode, OFlags, Timespec, Timestamps};
use seccompiler::{BackendError, BpfProgram, SeccompAction};

use super::system_calls;

/// These have the same number on every processor, but libc does not name them on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

const CHECKED: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_utimensat,
];
/// Changes of owner succeed and do nothing, since `tar` fails without them.
const IGNORED: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    libc::SYS_fchown,
    libc::SYS_fchownat,
];
/// Extended attributes can hold permissions too, and tools expect file systems without them. libc no longer makes the
/// old calls for times.
const UNSUPPORTED: &[c_long] = &[
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// A filter that passes those calls to a listener.
pub fn filter() -> Result<BpfProgram, BackendError> {
    let calls = [CHECKED, IGNORED, UNSUPPORTED].concat().into_iter().map(|call| (call, Vec::new()));
    // seccompiler has no action for a listener, so another one holds its place.
    let mut filter = system_calls::compile(calls.collect(), SeccompAction::Trace(0))?;
    for instruction in &mut filter {
        if u32::from(instruction.code) == libc::BPF_RET && instruction.k == libc::SECCOMP_RET_TRACE {
            instruction.k = libc::SECCOMP_RET_USER_NOTIF;
        }
    }
    Ok(filter)
}

/// Calls `start`, and answers the calls of the program that it starts until all of its processes have ended.
pub fn supervise<T: Send>(
    filter: &BpfProgram,
    writable: &[PathBuf],
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let writable: Vec<PathBuf> = writable.iter().filter_map(|path| path.canonicalize().ok()).collect();
    // A filter stays with its thread, and a program inherits it from there.
    let (listener, started) = thread::scope(|scope| {
        let starter =
            thread::Builder::new().spawn_scoped(scope, || io::Result::Ok((listen(filter)?, start()?)))?;
        starter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    if let Some(listener) = listener {
        // If there is no thread, the listener is closed and the program's calls fail.
        let _ = thread::Builder::new().spawn(move || answer_calls(&listener, &writable));
    }
    Ok(started)
}

/// Applies the filter to this thread. `None` if we run under a listener ourselves, since Linux allows only one.
#[allow(unsafe_code)]
fn listen(filter: &BpfProgram) -> io::Result<Option<OwnedFd>> {
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV;
    // SAFETY: The kernel only reads the filter, whose instructions have the C layout.
    let listener = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program)
    };
    if listener < 0 {
        let error = io::Error::last_os_error();
        return if error.kind() == io::ErrorKind::ResourceBusy { Ok(None) } else { Err(error) };
    }
    // SAFETY: The descriptor is new, so nothing else owns it.
    Ok(Some(unsafe { OwnedFd::from_raw_fd(listener as c_int) }))
}

#[allow(unsafe_code)]
fn answer_calls(listener: &OwnedFd, writable: &[PathBuf]) {
    let fd = listener.as_raw_fd();
    loop {
        let mut waiting = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: There is one entry.
        unsafe { libc::poll(&raw mut waiting, 1, -1) };
        if waiting.revents & !libc::POLLIN != 0 {
            return;
        }
        // SAFETY: The struct holds only numbers.
        let mut call: seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: The request fills in this type. It fails if a signal has interrupted the call.
        if unsafe { libc::ioctl(fd, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut call) } != 0 {
            continue;
        }
        let error =
            perform(&call, writable).err().map_or(0, |error| error.raw_os_error().unwrap_or(libc::EPERM));
        let mut answer = seccomp_notif_resp { id: call.id, val: 0, error: -error, flags: 0 };
        // SAFETY: The request reads this type. It fails only if the caller has been killed.
        unsafe { libc::ioctl(fd, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut answer) };
    }
}

fn perform(call: &seccomp_notif, writable: &[PathBuf]) -> io::Result<()> {
    let caller = Caller { proc_folder: format!("/proc/{}", call.pid).into(), writable };
    let [first, second, third, fourth, ..] = call.data.args;
    match c_long::from(call.data.nr) {
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chmod => set_mode(&caller.open(libc::AT_FDCWD, first, 0)?, second),
        libc::SYS_fchmod => set_mode(&caller.open(first as c_int, 0, 0)?, second),
        libc::SYS_fchmodat => set_mode(&caller.open(first as c_int, second, 0)?, third),
        FCHMODAT2 => set_mode(&caller.open(first as c_int, second, fourth as c_int)?, third),
        libc::SYS_utimensat => {
            let file = caller.open(first as c_int, second, fourth as c_int)?;
            Ok(rustix::fs::utimensat(CWD, path_of(&file), &caller.read_times(third)?, AtFlags::empty())?)
        }
        number if IGNORED.contains(&number) => Ok(()),
        _ => Err(io::Error::from_raw_os_error(libc::EOPNOTSUPP)),
    }
}

/// A path that leads to this very file, whatever has been renamed since it was opened.
fn path_of(file: &OwnedFd) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

fn set_mode(file: &OwnedFd, mode: u64) -> io::Result<()> {
    let mode = Mode::from_bits_truncate(mode as u32) - Mode::SUID - Mode::SGID;
    Ok(rustix::fs::chmod(path_of(file), mode)?)
}

/// The thread that waits for our answer.
struct Caller<'a> {
    proc_folder: PathBuf,
    writable: &'a [PathBuf],
}

impl Caller<'_> {
    /// Opens the file that a descriptor, a path and flags name, if the caller may write it. The path may be null.
    fn open(&self, descriptor: c_int, path_address: u64, flags: c_int) -> io::Result<OwnedFd> {
        let mut full_path = match descriptor {
            libc::AT_FDCWD => self.proc_folder.join("cwd"),
            _ => self.proc_folder.join(format!("fd/{descriptor}")),
        };
        let mut open_flags = OFlags::PATH | OFlags::CLOEXEC;
        let path = self.read_path(path_address)?;
        if let Ok(rest) = path.strip_prefix("/proc/self") {
            full_path = self.proc_folder.join(rest);
        } else if path != Path::new("") {
            full_path.push(path);
            open_flags.set(OFlags::NOFOLLOW, flags & libc::AT_SYMLINK_NOFOLLOW != 0);
        }
        let file = rustix::fs::open(full_path, open_flags, Mode::empty())?;
        let real_path = fs::read_link(path_of(&file))?;
        if !self.writable.iter().any(|folder| real_path.starts_with(folder)) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(file)
    }

    fn memory(&self) -> io::Result<File> {
        File::open(self.proc_folder.join("mem"))
    }

    fn read_path(&self, address: u64) -> io::Result<PathBuf> {
        let mut bytes = [0; libc::PATH_MAX as usize];
        if address != 0 {
            // This reads less where the caller's memory ends.
            self.memory()?.read_at(&mut bytes, address)?;
        }
        let path = CStr::from_bytes_until_nul(&bytes).map_err(io::Error::other)?;
        Ok(OsStr::from_bytes(path.to_bytes()).into())
    }

    /// A null address means the present time.
    fn read_times(&self, address: u64) -> io::Result<Timestamps> {
        let mut numbers = [0, libc::UTIME_NOW, 0, libc::UTIME_NOW].map(c_long::to_ne_bytes);
        if address != 0 {
            self.memory()?.read_exact_at(numbers.as_flattened_mut(), address)?;
        }
        let time = |at: usize| Timespec {
            tv_sec: c_long::from_ne_bytes(numbers[at]) as _,
            tv_nsec: c_long::from_ne_bytes(numbers[at + 1]) as _,
        };
        Ok(Timestamps { last_access: time(0), last_modification: time(2) })
    }
}
