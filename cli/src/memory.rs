//! Running out of memory as an ordinary error. Encoders and threads allocate in ways that would abort instead.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

#[global_allocator]
static ALLOCATOR: ExitsWhenFull = ExitsWhenFull;

struct ExitsWhenFull;

// SAFETY: each call goes to `System` unchanged, and `or_exit` does not unwind.
unsafe impl GlobalAlloc for ExitsWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Held to the end, so that a second thread to run out does not repeat the line.
        let mut stderr = io::stderr().lock();
        let _ = stderr.write_all(b"error: out of memory\n");
        // SAFETY: `_exit` has no preconditions. Unlike `exit`, it runs no clean-up, which might allocate.
        unsafe { libc::_exit(1) }
    }
    block
}

/// Whether this much more could be allocated now.
pub fn has_room(bytes: usize) -> bool {
    let Ok(layout) = Layout::array::<u8>(bytes.max(1)) else { return false };
    // SAFETY: the size is not zero. The result is hidden, or the compiler assumes success and drops the call.
    let block = std::hint::black_box(unsafe { System.alloc(layout) });
    if block.is_null() {
        return false;
    }
    // SAFETY: `System` just gave this block, with this layout.
    unsafe { System.dealloc(block, layout) };
    true
}
