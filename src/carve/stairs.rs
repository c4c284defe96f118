//! Choosing and writing stairs.

use crate::analysis::{Walk, long_walk, vacancies, walk_from};
use crate::grid::{BitGrid, FOUR_WAYS, Stair};
use crate::{Drunkard, Error, Neighbours, Palette, Point, Rect, Result, Stairs};

/// How to choose stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct StairsOptions {
    /// How walks are measured: 4, 8 or 6. Default 4.
    pub neighbours: Neighbours,
    /// Keep off locked floor. Placing stairs always does. Default true.
    pub avoid_locked: bool,
}

impl Default for StairsOptions {
    fn default() -> Self {
        Self { neighbours: Neighbours::Four, avoid_locked: true }
    }
}

/// The way up, then the way down.
type Both<T> = [T; 2];

impl Drunkard<'_> {
    /// Finds two tiles of plain floor, not beside a door, at least half the longest walk between such tiles apart. It
    /// takes one draw, to say which is the way up.
    ///
    /// A stair that the map already has, locked or the only one of its kind, is kept as that end.
    pub fn find_stairs(&mut self, options: &StairsOptions) -> Result<Stairs> {
        self.choose_stairs(options).map(|(stairs, _)| stairs)
    }

    /// Writes the palette's stairs where [`find_stairs`](Self::find_stairs) says, never on locked tiles. Stairs that
    /// this handle wrote before give way to the tiles that they covered.
    pub fn place_stairs(&mut self, options: &StairsOptions) -> Result<Stairs> {
        self.map.check_palette(&self.stair_tiles())?;
        let (stairs, kept) = self.choose_stairs(&StairsOptions { avoid_locked: true, ..*options })?;
        self.map.adopt();
        for (at, covered) in self.movable_stairs().into_iter().flatten() {
            self.map.put(at, covered);
        }
        for (way, (at, tile)) in [stairs.up, stairs.down].into_iter().zip(self.stair_tiles()).enumerate() {
            let earlier = self.layout.stairs[way].filter(|stair| stair.at == at);
            let covered = if kept[way] { earlier.and_then(|stair| stair.covered) } else { Some(self.map.tile(at)) };
            self.layout.stairs[way] = Some(Stair { at, tile, covered });
            self.map.put(at, tile);
        }
        self.layout.stairs_distance = stairs.distance;
        self.layout.forget_overwritten(&self.map, self.map.whole())?;
        Ok(stairs)
    }

    /// The stairs that this handle last placed, while both are there.
    pub fn stairs(&self) -> Option<Stairs> {
        self.layout.both_stairs()
    }

    fn stair_tiles(&self) -> Both<u32> {
        [self.map.palette.stairs_up, self.map.palette.stairs_down]
    }

    /// The stairs, and whether each was there already.
    fn choose_stairs(&mut self, options: &StairsOptions) -> Result<(Stairs, Both<bool>)> {
        let [up_tile, down_tile] = self.stair_tiles();
        let (walkable, has_stairs) =
            self.map.walkable_noting(self.map.whole(), |tile| (tile == up_tile) | (tile == down_tile))?;
        let existing = if has_stairs { self.existing_stairs()? } else { [None; 2] };
        let neighbours = options.neighbours;
        let walk = match existing {
            [None, None] => self.walk_between_new_stairs(&walkable, options)?,
            [Some(up), Some(down)] => walk_from(up, &walkable, |point| point == down, neighbours)?,
            [Some(start), None] | [None, Some(start)] => {
                let sites = self.stair_sites(options)?;
                walk_from(start, &walkable, |point| sites.get(point), neighbours)?
            }
        };
        let Walk { ends: [first, second], steps } = walk.ok_or(Error::NoFloor)?;
        let first_is_up = match (existing, self.rng.chance(0.5)) {
            ([None, None], by_chance) => by_chance,
            ([up, _], _) => up.is_some(),
        };
        let (up, down) = if first_is_up { (first, second) } else { (second, first) };
        Ok((Stairs { up, down, distance: steps }, existing.map(|stair| stair.is_some())))
    }

    /// Tries all that is walkable first. That is quicker, seldom ends on content, and is what stored seeds gave.
    fn walk_between_new_stairs(&self, walkable: &BitGrid, options: &StairsOptions) -> Result<Option<Walk>> {
        let anywhere = self.clear_of_locks_and_listed_doors(walkable.try_clone()?, options);
        let Some(walk) = long_walk(walkable, &anywhere, options.neighbours)? else { return Ok(None) };
        let Palette { floor, door, .. } = self.palette();
        let is_clear_floor = |&end: &Point| {
            self.map.tile(end) == floor && FOUR_WAYS.iter().all(|&way| self.tile(end + way) != Some(door))
        };
        if walk.ends.iter().all(is_clear_floor) {
            return Ok(Some(walk));
        }
        let sites = self.stair_sites(options)?;
        if walk.ends.iter().all(|&end| sites.get(end)) {
            return Ok(Some(walk));
        }
        long_walk(walkable, &sites, options.neighbours)
    }

    /// The tiles that a new stair may take.
    fn stair_sites(&self, options: &StairsOptions) -> Result<BitGrid> {
        let Palette { floor, door, .. } = self.palette();
        let mut vacant = vacancies(&self.map, &self.layout)?;
        self.movable_stairs().into_iter().flatten().for_each(|(at, _)| vacant.tiles.set(at));
        if vacant.follows_palette && door != floor && door >= self.map.threshold {
            let doors = self.map.bits_where(self.map.whole(), |tile| tile == door)?;
            doors.points().for_each(|at| clear_beside(&mut vacant.tiles, at));
        }
        Ok(self.clear_of_locks_and_listed_doors(vacant.tiles, options))
    }

    fn clear_of_locks_and_listed_doors(&self, mut tiles: BitGrid, options: &StairsOptions) -> BitGrid {
        if options.avoid_locked {
            self.map.locks.remove_from(&mut tiles, Point::default());
        }
        self.doors().iter().for_each(|door| clear_beside(&mut tiles, door.at));
        tiles
    }

    /// Those that this handle wrote and may take back, each with the tile that it covered.
    fn movable_stairs(&self) -> Both<Option<(Point, u32)>> {
        [0, 1].map(|way| {
            let stair = self.layout.stairs[way]?;
            let is_movable = self.map.tile(stair.at) == self.stair_tiles()[way] && !self.map.locks.contains(stair.at);
            Some((stair.at, stair.covered.filter(|_| is_movable)?))
        })
    }

    /// Of each kind, the first locked stair, or else the only one. Many of a value are more likely the caller's terrain.
    fn existing_stairs(&self) -> Result<Both<Option<Point>>> {
        let Palette { floor, door, .. } = self.palette();
        let mut existing = [None; 2];
        for (way, stair_tile) in self.stair_tiles().into_iter().enumerate() {
            if stair_tile == floor || stair_tile == door || stair_tile < self.map.threshold {
                continue;
            }
            let mut stairs = self.map.bits_where(self.map.whole(), |tile| tile == stair_tile)?;
            let movable = self.movable_stairs().map(|stair| stair.map(|(at, _)| at));
            // Both ways may have one value.
            movable.into_iter().chain(existing).flatten().for_each(|at| stairs.clear_rect(Rect::tile(at)));
            let locked = stairs.points().find(|&at| self.map.locks.contains(at));
            existing[way] = locked.or_else(|| stairs.nth(0).filter(|_| stairs.count() == 1));
        }
        let is_terrain = existing != [None; 2] && !vacancies(&self.map, &self.layout)?.follows_palette;
        Ok(if is_terrain { [None; 2] } else { existing })
    }
}

fn clear_beside(tiles: &mut BitGrid, door: Point) {
    for cross_bar in [Rect::around(door, 3, 1), Rect::around(door, 1, 3)] {
        tiles.clear_rect(tiles.whole().overlap(cross_bar));
    }
}
