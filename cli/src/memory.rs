//! Running out of memory as an ordinary error. Encoders and threads allocate in ways that would abort instead.
#![allow(unsafe_code)]

use crate::terminal::{escaping, progress};
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

#[global_allocator]
static ALLOCATOR: ExitsWhenFull = ExitsWhenFull;

static IS_CAPPED: AtomicBool = AtomicBool::new(false);
static BYTES_LEFT: AtomicIsize = AtomicIsize::new(0);
/// Made beforehand, since nothing can be allocated once it is needed.
static LINE_AT_CAP: Mutex<String> = Mutex::new(String::new());

struct ExitsWhenFull;

// SAFETY: each call goes to `System` unchanged, and neither `spend` nor `or_exit` unwinds.
unsafe impl GlobalAlloc for ExitsWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        spend(layout.size() as isize);
        // SAFETY: the caller's promises are those that `System` asks for.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        spend(layout.size() as isize);
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        spend(new_size as isize - layout.size() as isize);
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        spend(-(layout.size() as isize));
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        exit_with("error: out of memory\n");
    }
    block
}

fn spend(bytes: isize) {
    if IS_CAPPED.load(Relaxed) && BYTES_LEFT.fetch_sub(bytes, Relaxed) < bytes {
        exit_with(LINE_AT_CAP.lock().as_deref().map_or("", String::as_str));
    }
}

fn exit_with(line: &str) -> ! {
    // Held to the end, so that a second thread to run out does not repeat the line.
    let mut stderr = io::stderr().lock();
    progress::erase_for_good(&mut stderr);
    let _ = stderr.write_all(line.as_bytes());
    // SAFETY: `_exit` has no preconditions. Unlike `exit`, it runs no clean-up, which might allocate.
    unsafe { libc::_exit(1) }
}

/// Ends the command with `complaint` as its error if `work` ever holds more than `bytes`. Calls must not overlap.
pub fn with_cap<T>(bytes: usize, complaint: String, work: impl FnOnce() -> T) -> T {
    if let Ok(mut line) = LINE_AT_CAP.lock() {
        *line = format!("error: {}\n", escaping::line(&complaint));
    }
    BYTES_LEFT.store(bytes as isize, Relaxed);
    IS_CAPPED.store(true, Relaxed);
    let outcome = work();
    IS_CAPPED.store(false, Relaxed);
    outcome
}
