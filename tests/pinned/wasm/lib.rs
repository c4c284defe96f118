//! The pinned digests as a WebAssembly module, for scripts/cross.

#[path = "../digests.rs"]
mod digests;

/// How many lines are as expected.
#[unsafe(no_mangle)]
pub extern "C" fn matching_lines() -> usize {
    digests::digests().lines().zip(digests::EXPECTED.lines()).filter(|(actual, expected)| actual == expected).count()
}
