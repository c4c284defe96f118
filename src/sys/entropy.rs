//! Where unseeded handles get their seeds.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A value that differs between processes, and a number that differs between calls in one process.
pub fn process_and_serial() -> (u64, u32) {
    static FIRST_CALL: AtomicU32 = AtomicU32::new(0);
    static SERIAL: AtomicU32 = AtomicU32::new(0);
    if FIRST_CALL.load(Relaxed) == 0 {
        let address = (&raw const SERIAL).addr() as u32;
        // Whichever thread wins, all then read the same value.
        let _ = FIRST_CALL.compare_exchange(0, (noise() ^ address) | 1, Relaxed, Relaxed);
    }
    // The id is read every time because a forked child inherits both statics.
    (u64::from(FIRST_CALL.load(Relaxed)) << 32 | u64::from(process_id()), SERIAL.fetch_add(1, Relaxed))
}

/// The time, to the nanosecond.
#[cfg(unix)]
fn noise() -> u32 {
    // SAFETY: zeros are a valid timespec, which is all that clock_gettime writes to.
    let now = unsafe {
        let mut now: libc::timespec = core::mem::zeroed();
        libc::clock_gettime(libc::CLOCK_REALTIME, &mut now);
        now
    };
    (now.tv_sec as u32).wrapping_mul(1_000_000_007).wrapping_add(now.tv_nsec as u32)
}

/// The system's randomness, by way of the C runtime, so that users have no other library to link.
#[cfg(windows)]
fn noise() -> u32 {
    unsafe extern "C" {
        fn rand_s(value: *mut u32) -> i32;
    }
    let mut value = 0;
    // SAFETY: rand_s writes only to `value`. It leaves the state of rand() alone.
    unsafe { rand_s(&mut value) };
    value
}

#[cfg(any(unix, windows))]
fn process_id() -> u32 {
    // SAFETY: getpid has no preconditions.
    unsafe { libc::getpid() as u32 }
}

/// Bare WebAssembly has neither a clock nor processes.
#[cfg(not(any(unix, windows)))]
fn noise() -> u32 {
    0
}

#[cfg(not(any(unix, windows)))]
use noise as process_id;
