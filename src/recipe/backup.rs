//! What a handle held before a recipe ran, so that a recipe that fails loses nothing.

use crate::error::Result;
use crate::grid::{Layout, Map, Palette, SavedLedger};
use crate::memory;
use crate::sys::fastest;
use alloc::vec::Vec;

pub struct Backup {
    tiles: SavedTiles,
    ledger: SavedLedger,
    layout: Layout,
    threshold: u32,
    palette: Palette,
    own_floor: Option<u32>,
}

/// As small as the values allow: copying a large map whole would take a tenth as long as making a level.
enum SavedTiles {
    Zeros,
    Bytes(Vec<u8>),
    Words(Vec<u32>),
}

impl Backup {
    /// Leaves the layout empty.
    pub fn take(map: &mut Map, layout: &mut Layout) -> Result<Self> {
        let tiles = if map.tiles.may_be_unwritten {
            SavedTiles::Words(memory::copied(&map.tiles)?)
        } else {
            fastest(
                #[inline(always)]
                |_| SavedTiles::of(&map.tiles),
            )?
        };
        Ok(Self {
            tiles,
            ledger: map.save_ledger()?,
            layout: core::mem::take(layout),
            threshold: map.threshold,
            palette: map.palette,
            own_floor: map.own_floor,
        })
    }

    pub fn was_all_zeros(&self) -> bool {
        matches!(self.tiles, SavedTiles::Zeros)
    }

    pub fn restore(self, map: &mut Map, layout: &mut Layout) {
        match self.tiles {
            SavedTiles::Zeros => map.tiles.fill(0),
            SavedTiles::Bytes(bytes) => map.tiles.iter_mut().zip(bytes).for_each(|(tile, byte)| *tile = byte.into()),
            SavedTiles::Words(words) => map.tiles.copy_from_slice(&words),
        }
        *layout = self.layout;
        map.threshold = self.threshold;
        map.palette = self.palette;
        map.own_floor = self.own_floor;
        map.restore_ledger(self.ledger);
    }
}

impl SavedTiles {
    #[inline(always)]
    fn of(tiles: &[u32]) -> Result<Self> {
        Ok(match tiles.iter().fold(0, |bits, tile| bits | tile) {
            0 => Self::Zeros,
            1..=0xff => {
                let mut bytes = memory::with_capacity(tiles.len())?;
                bytes.extend(tiles.iter().map(|&tile| tile as u8));
                Self::Bytes(bytes)
            }
            _ => Self::Words(memory::copied(tiles)?),
        })
    }
}
