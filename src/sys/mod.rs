//! What the library needs from the machine and the C library.
#![allow(unsafe_code)]

mod cpu;
pub mod entropy;
#[cfg(drunkard_standalone)]
mod runtime;

pub use cpu::{Cpu, fastest, prefetch};

use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;

/// Runs a rare case out of line, so that the common one needs no stack frame.
#[cold]
#[inline(never)]
pub fn rarely<R>(case: impl FnOnce() -> R) -> R {
    case()
}

/// `None` if there is no memory for it.
pub fn try_box<T>(value: T) -> Option<Box<T>> {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the layout is not empty, and the block is checked and filled before the box owns it.
    unsafe {
        let block = alloc(Layout::new::<T>()).cast::<T>();
        (!block.is_null()).then(|| {
            block.write(value);
            Box::from_raw(block)
        })
    }
}
