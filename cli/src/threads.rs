//! Asking for memory before starting threads, which cannot report that they lack it.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

/// Twice a thread's stack. A thread that gets its stack, but not the little that it needs next, aborts the process.
const BYTES_PER_THREAD: usize = 4 << 20;

/// Whether this many more threads could get their memory now.
pub fn has_room_for(threads: usize) -> bool {
    let Ok(layout) = Layout::array::<u8>(threads.max(1) * BYTES_PER_THREAD) else { return false };
    // SAFETY: the size is not zero. The result is hidden, or the compiler assumes success and drops the call.
    let block = std::hint::black_box(unsafe { System.alloc(layout) });
    if block.is_null() {
        return false;
    }
    // SAFETY: `System` just gave this block, with this layout.
    unsafe { System.dealloc(block, layout) };
    true
}
