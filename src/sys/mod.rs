//! What the library needs from the machine and the C library.
#![allow(unsafe_code)]

mod cpu;
pub mod entropy;
#[cfg(drunkard_standalone)]
mod reserve;
#[cfg(drunkard_standalone)]
mod runtime;

pub use cpu::{Cpu, fastest, prefetch};

/// Runs another crate's code, which cannot report a failed allocation, after setting `bytes` aside for it.
/// `work` must free all that it allocates.
///
/// With std the allocator is the program's, so all we can do is check that the memory is there.
pub fn with_reserve(bytes: usize, work: impl FnOnce()) -> crate::error::Result<()> {
    let reserve = core::hint::black_box(crate::memory::with_capacity::<u64>(bytes.div_ceil(8))?);
    #[cfg(drunkard_standalone)]
    reserve::lend(reserve, work);
    #[cfg(not(drunkard_standalone))]
    {
        drop(reserve);
        work();
    }
    Ok(())
}

/// Runs a rare case out of line, so that the common one needs no stack frame.
#[cold]
#[inline(never)]
pub fn rarely<R>(case: impl FnOnce() -> R) -> R {
    case()
}
