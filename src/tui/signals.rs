//! Putting off Ctrl-C and SIGTERM until the game is saved and the terminal is given back.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};

/// Whether a signal may end the program at once.
static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
/// The signal that came while it might not, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// While this lives, a signal is only noted.
pub struct HeldSignals(());

impl HeldSignals {
    pub fn new() -> io::Result<Self> {
        static HANDLERS: Once = Once::new();
        let mut registered = Ok(());
        HANDLERS.call_once(|| registered = register());
        registered?;
        ENDS_AT_ONCE.store(false, Ordering::SeqCst);
        Ok(Self(()))
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        ENDS_AT_ONCE.store(true, Ordering::SeqCst);
    }
}

fn register() -> io::Result<()> {
    #[cfg(unix)]
    crate::io::temporary::leave_signals_to_caller(&[SIGINT, SIGTERM]);
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, ENDS_AT_ONCE.clone())?;
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
    }
    Ok(())
}

pub fn has_come() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// Dies of the signal that was put off, if one was, so that whoever sent it sees that it worked.
pub fn end_if_signalled() {
    if let signal @ 1.. = SIGNAL.load(Ordering::SeqCst) {
        // Should this fail, the program ends in the ordinary way.
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}
