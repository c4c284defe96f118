//! Making Ctrl-C wait for a moment, while it would leave a file or the screen in a mess.
//!
//! At all other times the signals are left as the command found them. So it still ends by the signal, which is what
//! stops a shell's loop, and a signal that was being ignored stays so.
#![allow(unsafe_code)]

use libc::{SIG_IGN, SIGINT, SIGTERM, c_int, sighandler_t};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

const SIGNALS: [c_int; 2] = [SIGINT, SIGTERM];

/// The signal that is waiting, or 0.
static WAITING: AtomicI32 = AtomicI32::new(0);
static HOLDS: Mutex<Holds> = Mutex::new(Holds { count: 0, usual_handlers: [0; 2] });

struct Holds {
    count: usize,
    /// For each of `SIGNALS`.
    usual_handlers: [sighandler_t; 2],
}

/// A signal takes effect once the last of these is dropped.
pub struct Hold(());

pub fn hold() -> Hold {
    let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
    if holds.count == 0 {
        holds.usual_handlers = SIGNALS.map(catch_unless_ignored);
    }
    holds.count += 1;
    Hold(())
}

pub fn is_one_waiting() -> bool {
    WAITING.load(SeqCst) != 0
}

extern "C" fn note(signal: c_int) {
    WAITING.store(signal, SeqCst);
}

/// Gives the handler that it had.
fn catch_unless_ignored(signal: c_int) -> sighandler_t {
    // SAFETY: `note` only stores to an atomic, which a handler may do.
    let usual = unsafe { libc::signal(signal, note as extern "C" fn(c_int) as sighandler_t) };
    if usual == SIG_IGN {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, SIG_IGN) };
    }
    usual
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = HOLDS.lock().unwrap_or_else(PoisonError::into_inner);
        holds.count -= 1;
        if holds.count > 0 {
            return;
        }
        for (signal, usual) in SIGNALS.into_iter().zip(holds.usual_handlers) {
            // SAFETY: it is the handler that the signal had before.
            unsafe { libc::signal(signal, usual) };
        }
        let signal = WAITING.swap(0, SeqCst);
        if signal != 0 {
            // SAFETY: `raise` has no preconditions.
            unsafe { libc::raise(signal) };
        }
    }
}
