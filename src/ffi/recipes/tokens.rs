//! Cancel tokens, by which one thread stops another's run.

use crate::error::Error;
use crate::ffi::args::status;
use crate::sys::try_box;
use alloc::boxed::Box;
use core::ffi::c_void;
use core::ptr;
use core::sync::atomic::{AtomicBool, Ordering};

/// Stops the runs that are given it, once it is cancelled. Any number of threads and runs may share one.
pub struct CancelToken {
    is_cancelled: AtomicBool,
    poll: Option<unsafe extern "C" fn(*mut c_void) -> bool>,
    user: *mut c_void,
}

// SAFETY: `user` is only ever passed to `poll`, which the header says is called on the thread of each run.
unsafe impl Sync for CancelToken {}

impl CancelToken {
    pub fn should_stop(&self) -> bool {
        // SAFETY: the caller gave the function together with its argument.
        let is_told_to = || self.poll.is_some_and(|poll| unsafe { poll(self.user) });
        if !self.is_cancelled.load(Ordering::Relaxed) && is_told_to() {
            self.is_cancelled.store(true, Ordering::Relaxed);
        }
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// Makes a token for drunkard_run_cancellable and its like. Free it with drunkard_cancel_token_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_cancel_token_create(token: *mut *mut CancelToken) -> i32 {
    status(|| {
        Error::NullArgument.unless(!token.is_null())?;
        let made = try_box(CancelToken { is_cancelled: AtomicBool::new(false), poll: None, user: ptr::null_mut() });
        let made = made.map_or(ptr::null_mut(), Box::into_raw);
        // SAFETY: it is not NULL, so it is writable.
        unsafe { token.write(made) };
        Error::OutOfMemory.unless(!made.is_null())
    })
}

/// Frees a token that no run is using. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_cancel_token_destroy(token: Option<Box<CancelToken>>) {
    drop(token);
}

/// Stops every run that has this token, and any that is given it later. It returns at once, and may be called from any
/// thread or from a signal handler. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_cancel(token: Option<&CancelToken>) {
    if let Some(token) = token {
        token.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// Lets a program with one thread stop a run, as on a key press or after a time limit. Each run with this token calls
/// `poll(user)` on its own thread, when it starts and then every few milliseconds. Returning true cancels the token.
/// The function must not use the run's handle or tiles. Set it while no run is using the token; NULL removes it.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_cancel_token_set_poll(
    token: Option<&mut CancelToken>,
    poll: Option<unsafe extern "C" fn(user: *mut c_void) -> bool>,
    user: *mut c_void,
) -> i32 {
    status(|| {
        let token = token.ok_or(Error::NullArgument)?;
        token.poll = poll;
        token.user = user;
        Ok(())
    })
}
