//! Stands in for std in the object that CMake ships, so that a C program gains only our own code.

use core::alloc::{GlobalAlloc, Layout};
use core::ptr::null_mut;

/// What `malloc` guarantees everywhere. Nothing in the library needs more.
const MALLOC_ALIGNMENT: usize = 8;

struct Malloc;

// SAFETY: the C allocator meets the contract for every alignment that is not refused.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: malloc accepts any size.
        allocate(layout, || unsafe { libc::malloc(layout.size()) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: calloc accepts any size.
        allocate(layout, || unsafe { libc::calloc(layout.size(), 1) })
    }

    unsafe fn realloc(&self, block: *mut u8, _: Layout, size: usize) -> *mut u8 {
        // SAFETY: the block came from the C allocator, and stays valid if realloc fails.
        unsafe { libc::realloc(block.cast(), size).cast() }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the block came from the C allocator.
        unsafe { libc::free(block.cast()) }
    }
}

fn allocate(layout: Layout, from_c: impl FnOnce() -> *mut libc::c_void) -> *mut u8 {
    if layout.align() > MALLOC_ALIGNMENT { null_mut() } else { from_c().cast() }
}

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

/// Only a bug in the library gets here: input is checked and allocation is fallible.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: abort has no preconditions.
    unsafe { libc::abort() }
}
