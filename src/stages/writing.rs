//! The one way that stages write tiles.
//!
//! A stage can read its map, but can change it only through this file. Every write goes through `Surface::opened_for`,
//! which notes what has to catch up: the bit planes do when they are next read, and the lists when the stage ends.

use super::Canvas;
use super::planes::{PlaneCache, Planes};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Locks, Map, Point, Rect, paint};
use crate::memory::known_or;
use crate::sys::fastest;
use core::ops::Deref;

/// A canvas's map.
pub struct Surface<'a, 'tiles> {
    map: &'a mut Map<'tiles>,
    /// Takes no memory until a stage asks for planes.
    planes: Option<PlaneCache>,
    /// A box round all that has been written since the lists were last checked.
    written: Option<Rect>,
    /// Whether any of that lay under a thing. Checking the things reads them all, so it is worth knowing.
    has_covered_a_thing: bool,
}

impl<'tiles> Deref for Surface<'_, 'tiles> {
    type Target = Map<'tiles>;

    fn deref(&self) -> &Map<'tiles> {
        self.map
    }
}

impl<'a, 'tiles> Surface<'a, 'tiles> {
    pub fn new(map: &'a mut Map<'tiles>) -> Self {
        Self { map, planes: None, written: None, has_covered_a_thing: false }
    }

    /// Every write starts here.
    #[inline]
    fn opened_for(&mut self, area: Rect) -> &mut Map<'tiles> {
        if let Some(planes) = &mut self.planes {
            planes.note_written(area);
        }
        self.written = Some(self.written.map_or(area, |written| written.joined(area)));
        self.map
    }

    pub fn locks_mut(&mut self) -> &mut Locks {
        &mut self.map.locks
    }

    /// The rectangle must be on the map.
    pub fn lock(&mut self, rect: Rect) -> Result<()> {
        let whole = self.whole();
        self.map.locks.bits_mut(whole).map(|locked| locked.set_rect(rect))
    }

    /// Tells the classic API now what is open, as a stage with a C call of its own must.
    pub fn adopt(&mut self) {
        self.map.adopt();
    }

    pub fn note_own_floor(&mut self) {
        self.map.note_own_floor();
    }
}

impl<'tiles> Canvas<'_, 'tiles> {
    /// The map, for writing some tiles of an area that is on it.
    #[inline]
    fn map_to_write(&mut self, area: Rect) -> &mut Map<'tiles> {
        self.map.has_covered_a_thing |= self.layout.things.any_in(area);
        self.map.opened_for(area)
    }

    /// Writes each tile of a grid whose top left tile is at `origin`. The stage must know that none is locked.
    pub(crate) fn paint(&mut self, tiles: &BitGrid, origin: Point, tile: u32) {
        self.map.has_covered_a_thing |= self.layout.things.any_under(tiles, origin);
        let map = self.map.opened_for(tiles.whole().moved(origin));
        map.adopt_later();
        tiles.for_each_run(|y, columns| {
            let row = map.index(origin + Point::new(0, y));
            map.tiles[row..][columns].fill(tile);
        });
    }

    /// Writes and locks some tiles of a rectangle. The stage must know that none is locked yet.
    pub(crate) fn stamp(&mut self, bounds: Rect, tiles: impl Iterator<Item = (Point, u32)>) -> Result<()> {
        self.forget_stairs_distance();
        let map = self.map_to_write(bounds);
        map.adopt_later();
        let whole = map.whole();
        let locked = map.locks.bits_mut(whole)?;
        for (at, tile) in tiles {
            map.tiles[whole.place_of(at)] = tile;
            locked.set(at);
        }
        Ok(())
    }

    /// A run of tiles in one row, to be written. The stage must know that none is locked.
    #[inline]
    pub(crate) fn run_to_write(&mut self, run: Rect) -> &mut [u32] {
        let map = self.map_to_write(run);
        map.adopt_later();
        let first = map.index(run.corner());
        &mut map.tiles[first..][..run.width as usize]
    }

    /// Writes a rectangle of tiles that are not locked.
    pub(crate) fn fill(&mut self, rect: Rect, tile: u32) {
        self.forget_stairs_distance();
        let map = self.map_to_write(rect);
        map.adopt_later();
        for y in rect.rows() {
            let first = map.index(Point::new(rect.x, y));
            map.tiles[first..][..rect.width as usize].fill(tile);
        }
    }

    /// The way between the stairs may have changed, so it is measured once the level is whole.
    pub(crate) fn forget_stairs_distance(&mut self) {
        self.layout.stairs_distance = 0;
    }

    /// Writes a tile of the map, unless it is locked. For the classic API, it is opened or closed after all the others.
    pub(crate) fn put(&mut self, at: Point, tile: u32) {
        self.map_to_write(Rect::tile(at)).put(at, tile);
    }

    /// Writes a tile, unless it is locked. Whatever that overwrites leaves its list.
    pub fn set_tile(&mut self, at: Point, tile: u32) -> Result<()> {
        Error::OffMap.unless(self.map.whole().contains(at))?;
        self.put(at, tile);
        self.note_drawing(Rect::tile(at))?;
        self.update_lists()
    }

    /// Makes each tile of `changed` floor or wall, as `open` says. Both grids have their top left tile at `origin`, which
    /// may be one tile off the map.
    pub(super) fn write_bits(&mut self, open: &BitGrid, changed: &BitGrid, origin: Point) {
        let (frame, palette) = (open.whole().moved(origin), self.map.palette);
        let on_map = self.map.whole().overlap(frame);
        let map = self.map_to_write(on_map);
        fastest(
            #[inline(always)]
            |_| {
                for y in on_map.rows() {
                    let first = map.index(Point::new(on_map.x, y));
                    let mut tiles = &mut map.tiles[first..][..on_map.width as usize];
                    // A ring that is off the map has no tile for its bit.
                    let mut skipped = on_map.x - frame.x;
                    for (&open, &changed) in open.row(y - frame.y).iter().zip(changed.row(y - frame.y)) {
                        let (these, rest) = tiles.split_at_mut(tiles.len().min(64 - skipped as usize));
                        paint(these, changed >> skipped, open >> skipped, palette.floor, palette.wall);
                        (tiles, skipped) = (rest, 0);
                    }
                }
            },
        );
        if frame == map.whole() { map.adopt_bits(open) } else { map.adopt_after(frame) }
    }

    /// As `write_bits`, for every tile of the map, which is quicker.
    pub(super) fn overwrite(&mut self, open: &BitGrid) {
        self.map_to_write(open.whole()).overwrite(open);
    }

    /// Makes every tile that is not locked wall, unless the caller knows that it is already. The lists must be empty.
    pub(crate) fn clear_tiles(&mut self, is_wall_already: bool) {
        let map = self.map_to_write(self.map.whole());
        if !is_wall_already {
            map.fill_unlocked(map.palette.wall);
        }
        map.adopt_later();
        self.note_new_level();
    }

    /// Both the tiles and the lists have been replaced.
    pub(super) fn note_new_level(&mut self) {
        self.map.map.own_floor = None;
        self.note_lists_are_true();
    }

    /// Spares the lists a check, after writing that can have covered nothing in them.
    pub(super) fn note_lists_are_true(&mut self) {
        self.map.written = None;
        self.map.has_covered_a_thing = false;
    }

    /// Drops from the lists whatever has been overwritten. The runner calls it after each stage.
    pub(crate) fn update_lists(&mut self) -> Result<()> {
        let Some(written) = self.map.written else { return Ok(()) };
        if self.map.has_covered_a_thing {
            let (floor, others) = (self.map.palette.floor, &self.other_floors);
            if !others.is_empty() {
                self.layout.things.follow_floors(&self.map, |tile| tile == floor || others.contains(&tile));
            }
            self.layout.things.forget_overwritten(&self.map, written);
        }
        self.note_lists_are_true();
        self.layout.forget_structure(&self.map, written)
    }

    /// As `update_lists`, and for the whole of an area, where a caller may have edited tiles since its last C call.
    pub(super) fn check_lists_in(&mut self, area: Rect) -> Result<()> {
        if self.map.written.is_some_and(|written| area.encloses(written)) {
            self.note_lists_are_true();
        }
        self.update_lists()?;
        self.layout.forget_overwritten(&self.map, area)
    }

    /// Of a rectangle that is on the map.
    pub(super) fn planes_of(&mut self, window: Rect) -> Result<Planes> {
        let Surface { map, planes, .. } = &mut self.map;
        let planes = known_or(planes, || PlaneCache::new(map.whole()))?;
        planes.window(map, self.design, window)
    }
}
