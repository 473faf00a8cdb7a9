//! The system calls that a confined program may not make, for what Landlock does not cover.

use std::collections::BTreeMap;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

const REFUSED: &[libc::c_long] = &[
    // The network, and the sockets of the machine's own services. io_uring could open them too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the process group, by which the program is watched and killed.
    libc::SYS_setpgid,
    libc::SYS_setsid,
    // Memory that is not counted, and objects that other programs can reach.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    // New privileges in a namespace.
    libc::SYS_unshare,
];
/// Calls that could starve another process. Each is allowed only if this argument is 0, which means the caller.
const ONLY_ON_SELF: &[(libc::c_long, u8)] = &[
    (libc::SYS_prlimit64, 0),
    (libc::SYS_setpriority, 1),
    (libc::SYS_sched_setscheduler, 0),
    (libc::SYS_sched_setattr, 0),
];
/// On x86-64, each call has a second number with this bit set.
const X32_BIT: i64 = 1 << 30;
/// The bits of a socket's type that are not flags.
const SOCKET_TYPE_MASK: u64 = 0xf;

/// Fails on a processor that seccompiler does not know.
pub fn filter() -> Result<BpfProgram, BackendError> {
    let when = |argument: u8, test: SeccompCmpOp, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?])
    };
    let mut calls: Vec<_> = REFUSED.iter().map(|&call| (call, Vec::new())).collect();
    for &(call, argument) in ONLY_ON_SELF {
        calls.push((call, vec![when(argument, SeccompCmpOp::Ne, 0)?]));
    }
    // One end of a pair of datagram sockets can send to any address.
    let of_type = |kind: libc::c_int| when(1, SeccompCmpOp::MaskedEq(SOCKET_TYPE_MASK), kind as u64);
    calls.push((libc::SYS_socketpair, vec![of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?]));
    compile(calls, SeccompAction::Errno(libc::EPERM as u32))
}

/// A filter that takes the action for each call that meets one of its rules, or has none. It allows all other calls.
#[allow(clippy::useless_conversion, reason = "c_long has 32 bits on some processors")]
pub fn compile(
    calls: Vec<(libc::c_long, Vec<SeccompRule>)>,
    action: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let mut rules = BTreeMap::new();
    for (call, conditions) in calls {
        rules.insert(i64::from(call) | X32_BIT, conditions.clone());
        rules.insert(i64::from(call), conditions);
    }
    SeccompFilter::new(rules, SeccompAction::Allow, action, std::env::consts::ARCH.try_into()?)?.try_into()
}
