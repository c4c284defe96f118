//! What the library needs from the machine and the C library.
#![allow(unsafe_code)]

pub mod entropy;
#[cfg(drunkard_standalone)]
mod runtime;

/// Runs a rare case out of line, so that the common one needs no stack frame.
#[cold]
#[inline(never)]
pub fn rarely<R>(case: impl FnOnce() -> R) -> R {
    case()
}
