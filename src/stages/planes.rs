//! The kinds of tile that designing stages ask about, as bit grids that outlast a stage.
//!
//! Writing a tile only marks its word as stale. A word is read again from the tiles when a stage next asks for it, so the
//! cost follows what has changed and what is asked for, and not the size of the map.

use super::Design;
use crate::error::Result;
use crate::grid::{BitGrid, Map, Palette, Rect, pack_on};
use crate::memory;
use crate::sys::fastest;
use alloc::vec::Vec;

const TILES_PER_WORD: usize = 64;

pub struct Planes {
    pub walkable: BitGrid,
    pub wall: BitGrid,
    pub floor: BitGrid,
    /// Doors, gates and secret doors.
    pub doors: BitGrid,
    pub stairs: BitGrid,
}

/// The planes of a whole map.
pub struct PlaneCache {
    planes: Planes,
    /// For each word of a plane.
    is_fresh: Vec<bool>,
}

impl PlaneCache {
    pub fn new(map: Rect) -> Result<Self> {
        let grid = || BitGrid::new(map.width, map.height);
        let planes = Planes { walkable: grid()?, wall: grid()?, floor: grid()?, doors: grid()?, stairs: grid()? };
        Ok(Self { is_fresh: memory::zeroed(planes.wall.words.len())?, planes })
    }

    #[inline]
    pub fn note_written(&mut self, rect: Rect) {
        BitGrid::for_each_word(self.planes.wall.stride(), rect, |word, _| self.is_fresh[word] = false);
    }

    /// A copy of a rectangle that is on the map.
    pub fn window(&mut self, map: &Map, design: Design, window: Rect) -> Result<Planes> {
        self.refresh(map, design, window);
        let Planes { walkable, wall, floor, doors, stairs } = &self.planes;
        Ok(Planes {
            walkable: walkable.cut_out(window)?,
            wall: wall.cut_out(window)?,
            floor: floor.cut_out(window)?,
            doors: doors.cut_out(window)?,
            stairs: stairs.cut_out(window)?,
        })
    }

    fn refresh(&mut self, map: &Map, design: Design, window: Rect) {
        let Palette { wall, floor, door, stairs_up, stairs_down } = map.palette;
        let [secret_door, gate] = [design.secret_door, design.gate].map(|tile| tile.unwrap_or(door));
        let (threshold, stride) = (map.threshold, self.planes.wall.stride());
        let columns = window.columns();
        let words_across = columns.start as usize / TILES_PER_WORD..(columns.end as usize).div_ceil(TILES_PER_WORD);
        let whole_rows = Rect { x: 0, width: map.whole().width, ..window };
        let Self { planes, is_fresh } = self;
        fastest(
            #[inline(always)]
            |cpu| {
                for (y, row) in window.rows().zip(map.rows_of(whole_rows)) {
                    for across in words_across.clone() {
                        let word = y as usize * stride + across;
                        if core::mem::replace(&mut is_fresh[word], true) {
                            continue;
                        }
                        let rest = &row[across * TILES_PER_WORD..];
                        let tiles = &rest[..rest.len().min(TILES_PER_WORD)];
                        planes.walkable.words[word] = pack_on(cpu, tiles, |tile| tile >= threshold);
                        planes.wall.words[word] = pack_on(cpu, tiles, |tile| tile == wall);
                        planes.floor.words[word] = pack_on(cpu, tiles, |tile| tile == floor);
                        planes.doors.words[word] =
                            pack_on(cpu, tiles, |tile| (tile == door) | (tile == secret_door) | (tile == gate));
                        planes.stairs.words[word] =
                            pack_on(cpu, tiles, |tile| (tile == stairs_up) | (tile == stairs_down));
                    }
                }
            },
        );
    }
}
