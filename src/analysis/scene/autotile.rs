//! Which picture of a set each tile gets, from its neighbours.

use super::Solids;
use super::solids::Corners;
use crate::error::{Error, Result};
use crate::memory;
use alloc::vec::Vec;

/// The index of a tile that is not solid, and so gets no picture.
pub const NO_TILE: u8 = u8::MAX;

/// A set of pictures. In each, they are in order of their masks of solid neighbours, whose bits run clockwise: north 1,
/// north-east 2, east 4, south-east 8, south 16, south-west 32, west 64 and north-west 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum Autotile {
    /// 16 pictures, by a solid tile's four sides. The index is north 1 + east 2 + south 4 + west 8.
    Edge16 = 0,
    /// 47 pictures, by a solid tile's sides, and each corner that is between two solid sides.
    Blob47 = 1,
    /// 16 pictures, each centred on a corner of the grid, so there is one more column and one more row. The index is
    /// north-east 1 + south-east 2 + south-west 4 + north-west 8.
    Dual = 2,
}

const SIDES: u8 = 0b0101_0101;
const CORNERS: u8 = !SIDES;

const EDGE_MASKS: [u8; 16] = Autotile::Edge16.list_masks();
const BLOB_MASKS: [u8; 47] = Autotile::Blob47.list_masks();
const DUAL_MASKS: [u8; 16] = Autotile::Dual.list_masks();

/// The index for each mask of all eight neighbours.
const BLOB_INDICES: [u8; 256] = {
    let mut indices = [0; 256];
    let mut mask = 0;
    while mask < indices.len() {
        while BLOB_MASKS[indices[mask] as usize] != Autotile::Blob47.seen(mask as u8) {
            indices[mask] += 1;
        }
        mask += 1;
    }
    indices
};

/// Each of a byte's bits as the lowest bit of a byte of its own.
const SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut byte = 1;
    while byte < spread.len() {
        spread[byte] = spread[byte >> 1] << 8 | (byte as u64 & 1);
        byte += 1;
    }
    spread
};

impl Autotile {
    /// Every set.
    pub const ALL: [Self; 3] = [Self::Edge16, Self::Blob47, Self::Dual];

    /// Its name in the command and in bindings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edge16 => "edge16",
            Self::Blob47 => "blob47",
            Self::Dual => "dual",
        }
    }

    /// The mask of solid neighbours that each index stands for.
    pub fn masks(self) -> &'static [u8] {
        match self {
            Self::Edge16 => &EDGE_MASKS,
            Self::Blob47 => &BLOB_MASKS,
            Self::Dual => &DUAL_MASKS,
        }
    }

    /// The part of a mask that makes a difference to the picture.
    const fn seen(self, mask: u8) -> u8 {
        match self {
            Self::Edge16 => mask & SIDES,
            Self::Blob47 => mask & (SIDES | (mask.rotate_left(1) & mask.rotate_right(1))),
            Self::Dual => mask & CORNERS,
        }
    }

    const fn list_masks<const COUNT: usize>(self) -> [u8; COUNT] {
        let mut masks = [0; COUNT];
        let (mut mask, mut count) = (0, 0);
        while mask <= u8::MAX as usize {
            if self.seen(mask as u8) == mask as u8 {
                masks[count] = mask as u8;
                count += 1;
            }
            mask += 1;
        }
        assert!(count == COUNT);
        masks
    }
}

impl Solids {
    /// The columns and rows of a set's indices.
    pub fn autotile_size(&self, set: Autotile) -> (u32, u32) {
        let (width, height) = self.size();
        let extra = u32::from(set == Autotile::Dual);
        (width + extra, height + extra)
    }

    pub(crate) fn autotile_len(&self, set: Autotile) -> usize {
        let (columns, rows) = self.autotile_size(set);
        columns as usize * rows as usize
    }

    /// Each tile's index into the set, row by row, or [`NO_TILE`].
    pub fn autotile(&self, set: Autotile) -> Result<Vec<u8>> {
        let mut indices = memory::zeroed(self.autotile_len(set))?;
        self.write_autotile(set, &mut indices)?;
        Ok(indices)
    }

    /// As [`autotile`](Self::autotile), into the start of a buffer.
    pub fn write_autotile(&self, set: Autotile, indices: &mut [u8]) -> Result<()> {
        let indices = indices.get_mut(..self.autotile_len(set)).ok_or(Error::BufferTooSmall)?;
        let columns = self.autotile_size(set).0 as usize;
        for (y, row) in (0..).zip(indices.chunks_mut(columns)) {
            match set {
                Autotile::Edge16 => self
                    .write_row(y, row, |[north, _, east, _, south, _, west, _]| bytes_of([north, east, south, west])),
                Autotile::Blob47 => self
                    .write_row(y, row, |neighbours| bytes_of(neighbours).map(|mask| BLOB_INDICES[usize::from(mask)])),
                Autotile::Dual => self.write_dual_row(y, row),
            }
        }
        Ok(())
    }

    /// `indices_of` gets a word for each neighbour of 64 tiles, clockwise from north.
    #[inline(always)]
    fn write_row(&self, y: i32, row: &mut [u8], indices_of: impl Fn([u64; 8]) -> [u8; 64]) {
        for (x, part) in (0..).step_by(64).zip(row.chunks_mut(64)) {
            let towards = |east: i32, south: i32| self.bits.bits_from(x + 1 + east, y + 1 + south);
            let solid = towards(0, 0);
            if solid == 0 {
                part.fill(NO_TILE);
                continue;
            }
            let indices = indices_of([
                towards(0, -1),
                towards(1, -1),
                towards(1, 0),
                towards(1, 1),
                towards(0, 1),
                towards(-1, 1),
                towards(-1, 0),
                towards(-1, -1),
            ]);
            let open = bytes_of([!solid]);
            for ((place, index), is_open) in part.iter_mut().zip(indices).zip(open) {
                *place = if is_open == 1 { NO_TILE } else { index };
            }
        }
    }

    fn write_dual_row(&self, y: i32, row: &mut [u8]) {
        for ((_, corners), part) in self.corners(y).zip(row.chunks_mut(64)) {
            let Corners { north_west, north_east, south_west, south_east } = corners;
            part.copy_from_slice(&bytes_of([north_east, south_east, south_west, north_west])[..part.len()]);
        }
    }
}

/// A byte for each of 64 tiles, whose bit `i` is that tile's bit of `planes[i]`.
#[inline(always)]
fn bytes_of<const PLANES: usize>(planes: [u64; PLANES]) -> [u8; 64] {
    let mut bytes = [0; 64];
    for (group, eight) in bytes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let spread = |plane: &u64| SPREAD[usize::from(plane.to_le_bytes()[group])];
        *eight = planes.iter().rev().fold(0, |later, plane| later << 1 | spread(plane)).to_le_bytes();
    }
    bytes
}
