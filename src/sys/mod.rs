//! What the library needs from the machine and the C library.
#![allow(unsafe_code)]

mod cpu;
pub mod entropy;
#[cfg(drunkard_standalone)]
mod runtime;

pub use cpu::{Cpu, fastest, prefetch};

/// Runs a rare case out of line, so that the common one needs no stack frame.
#[cold]
#[inline(never)]
pub fn rarely<R>(case: impl FnOnce() -> R) -> R {
    case()
}
