//! Fuzzes the C API through `tests/c/calls.c`, with overflow checks on. See docs/maintainers/architecture.md for the command.
#![no_main]

use drunkard as _;

unsafe extern "C" {
    fn make_calls(bytes: *const u8, len: usize) -> u64;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // SAFETY: it reads only `len` bytes.
    unsafe { make_calls(bytes.as_ptr(), bytes.len()) };
});
