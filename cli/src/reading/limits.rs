//! What a file may ask for. Sizes are checked before anything of that size is made.

use anyhow::{Result, ensure};

/// Holds the largest map as CSV, at four bytes to a tile.
pub const MOST_BYTES: usize = 64 << 20;
/// For JSON and TMX. Our largest map takes 220 MB as TMX, if it is full of small rooms.
pub const MOST_BYTES_WITH_LISTS: usize = 256 << 20;
/// One more than the library takes, so that it refuses a longer recipe and an endless one is not read for ever.
pub const MOST_RECIPE_BYTES_READ: usize = (1 << 20) + 1;
/// 4096x4096: far beyond what anyone draws, and 64 MiB of tiles.
pub const MOST_TILES: u64 = 1 << 24;
/// Four full layers of the largest map, which take about a second to unpack.
pub const MOST_TILES_IN_LAYERS: u64 = 1 << 26;
/// Twice what the largest grid of tiles needs. It stops what the other limits let by, such as millions of empty objects.
const MOST_MEMORY: usize = 512 << 20;
/// Rooms and doors take up to 4.3 bytes of memory for each byte that lists them.
const MEMORY_PER_BYTE: usize = 6;

/// How much memory a file of this length may take to read.
pub fn most_memory(length: u64) -> usize {
    MOST_MEMORY.max(length.min(MOST_BYTES_WITH_LISTS as u64) as usize * MEMORY_PER_BYTE)
}

/// A size that a file declares, once it is known to be within the limit.
pub fn checked_size(width: i64, height: i64) -> Result<(u32, u32)> {
    ensure!(width > 0 && height > 0, "a map of {width}x{height} has no tiles");
    let area = (width as u64).saturating_mul(height as u64);
    ensure!(area <= MOST_TILES, "a map of {width}x{height} is over the limit of 2^24 tiles");
    Ok((width as u32, height as u32))
}

pub fn check_layers(tiles_in_all: u64) -> Result<()> {
    ensure!(tiles_in_all <= MOST_TILES_IN_LAYERS, "its layers are over the limit of 2^26 tiles in all");
    Ok(())
}
