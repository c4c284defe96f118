//! Stands in for std in the object that CMake ships, so that a C program gains only our own code.

use super::reserve;
use core::alloc::{GlobalAlloc, Layout};
use core::ptr::null_mut;

/// What `malloc` guarantees everywhere. Nothing in the library needs more.
const MALLOC_ALIGNMENT: usize = 8;

struct Malloc;

// SAFETY: the C allocator and the reserve meet the contract for every alignment that is not refused, and each block
// goes back to the one that it came from.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: malloc accepts any size.
        allocate(layout, || unsafe { libc::malloc(layout.size()) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: calloc accepts any size.
        allocate(layout, || unsafe { libc::calloc(layout.size(), 1) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the block came from this allocator, and stays valid if realloc fails.
        unsafe {
            let resized = if reserve::owns(block) { null_mut() } else { libc::realloc(block.cast(), size) };
            if !resized.is_null() {
                return resized.cast();
            }
            let moved = reserve::take(size);
            if !moved.is_null() {
                moved.copy_from(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    // One copy, or each vector that a handle frees would add its own to every program.
    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        if !reserve::owns(block) {
            // SAFETY: the block came from the C allocator.
            unsafe { libc::free(block.cast()) }
        }
    }
}

fn allocate(layout: Layout, from_c: impl FnOnce() -> *mut libc::c_void) -> *mut u8 {
    if layout.align() > MALLOC_ALIGNMENT {
        return null_mut();
    }
    let block = from_c();
    if block.is_null() { reserve::take(layout.size()) } else { block.cast() }
}

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

/// Only a bug in the library gets here: input is checked and allocation is fallible.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: abort has no preconditions.
    unsafe { libc::abort() }
}
