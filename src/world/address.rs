//! From positions to chunks.

use crate::error::{Error, Result};
use crate::grid::{Point, Vec2};

/// A world's tiles run from minus this up to, but not including, this: about 17 billion each way.
pub const WORLD_LIMIT: i64 = 1 << 34;

pub fn check_chunk_size(chunk_size: u32) -> Result<()> {
    Error::ChunkSize.unless((16..=4096).contains(&chunk_size))
}

/// A tile of a world. Each coordinate is from -2^34 to 2^34 - 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct WorldPoint {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl WorldPoint {
    /// The tile at column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The tile that holds a position: tile 0 spans from 0 up to 1.
    pub fn containing(position: Vec2) -> Result<Self> {
        Error::WorldRange.unless(position.x.is_finite() && position.y.is_finite())?;
        Self::new(libm::floor(position.x) as i64, libm::floor(position.y) as i64).checked()
    }

    pub(super) fn checked(self) -> Result<Self> {
        Error::WorldRange
            .unless([self.x, self.y].iter().all(|at| (-WORLD_LIMIT..WORLD_LIMIT).contains(at)))
            .map(|()| self)
    }

    /// Its chunk, and its place in that.
    pub fn address(self, chunk_size: u32) -> Result<Address> {
        check_chunk_size(chunk_size)?;
        let (Self { x, y }, size) = (self.checked()?, i64::from(chunk_size));
        let chunk = Chunk::new(x.div_euclid(size) as i32, y.div_euclid(size) as i32);
        Ok(Address { chunk, offset: Point::new(x.rem_euclid(size) as i32, y.rem_euclid(size) as i32) })
    }
}

/// A square of a world. Chunk (0, 0) has tile (0, 0) at its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Chunk {
    /// The column of chunks.
    pub x: i32,
    /// The row of chunks.
    pub y: i32,
}

impl Chunk {
    /// The chunk at column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// One integer that no other chunk has.
    pub const fn key(self) -> u64 {
        (self.x as u32 as u64) << 32 | self.y as u32 as u64
    }

    /// The chunk that has this key.
    pub const fn from_key(key: u64) -> Self {
        Self::new((key >> 32) as i32, key as i32)
    }

    /// Its top left tile.
    pub fn corner(self, chunk_size: u32) -> WorldPoint {
        WorldPoint::new(i64::from(self.x) * i64::from(chunk_size), i64::from(self.y) * i64::from(chunk_size))
    }
}

/// Where a tile is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Address {
    /// The chunk that holds it.
    pub chunk: Chunk,
    /// Its place in the chunk, from 0 to the chunk size - 1.
    pub offset: Point,
}
