//! Finding a random spot for a vault, where it covers no content and leaves nothing unreachable.

use super::vault_art::Art;
use crate::analysis::Regions;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, FOUR_WAYS, Map, Neighbours, Plain, Point, Rect, Things};
use crate::memory::{self, Grow};
use crate::rng::Dice;
use crate::stages::{Placement, VaultOptions};
use alloc::vec::Vec;

// Maps depend on each of these.
/// Random spots to try before searching the whole area, so that a stamp usually costs only its own tiles.
const PROBES: usize = 32;
/// Then this many of the spots where it fits are tried, which bounds the time on a map that is a maze of locks.
const MOST_TRIES: usize = 1000;
/// A way that leads this far from the vault is taken to lead on to the rest of the map.
const SURROUNDINGS: i32 = 16;

/// A top left corner, with equal odds for all that suit.
pub fn find_spot(
    map: &Map,
    things: &Things,
    art: &Art,
    area: Rect,
    options: &VaultOptions,
    mut dice: Dice,
) -> Result<Point> {
    Error::NoRoom.unless(art.width <= area.width && art.height <= area.height)?;
    let in_rock = options.placement == Placement::InRock;
    let mut site = Site { map, things, art, in_rock, will_lock: options.lock, plain: None, area };

    let corners = area.corners_for(art.width, art.height);
    for _ in 0..PROBES {
        let corner = corners.corner() + Point::new(dice.below(corners.width) as i32, dice.below(corners.height) as i32);
        if site.suits(corner)? {
            return Ok(corner);
        }
    }

    let wall = map.palette.wall;
    let corners = site.corners_where(|tile| !in_rock || tile == wall)?;
    let first = corners.nth(dice.below(corners.count() as u32) as usize).ok_or(Error::NoRoom)? + area.corner();
    if site.suits(first)? {
        return Ok(first);
    }
    let plain = site.plain();
    let mut corners = if in_rock { corners } else { site.corners_where(|tile| plain.contains(tile))? };
    for left in (1..=corners.count() as u32).rev().take(MOST_TRIES) {
        let corner = corners.nth(dice.below(left) as usize).ok_or(Error::NoRoom)?;
        if site.suits(area.corner() + corner)? {
            return Ok(area.corner() + corner);
        }
        corners.clear_rect(Rect::tile(corner));
    }
    Err(Error::NoRoom)
}

struct Site<'a> {
    map: &'a Map<'a>,
    things: &'a Things,
    art: &'a Art,
    area: Rect,
    in_rock: bool,
    will_lock: bool,
    /// Found when first needed, since that may read the whole map.
    plain: Option<Plain>,
}

impl Site<'_> {
    fn plain(&mut self) -> Plain {
        *self.plain.get_or_insert_with(|| self.map.plain_rock_and_floor(self.area))
    }

    fn suits(&mut self, corner: Point) -> Result<bool> {
        let (map, spot) = (self.map, Rect::new(corner.x, corner.y, self.art.width, self.art.height));
        if map.locks.count_in(spot) > 0 || self.things.any_in(spot) {
            return Ok(false);
        }
        let is_bare = |&tile: &u32| tile == map.palette.wall || !self.in_rock && tile == map.palette.floor;
        if map.rows_of(spot).flatten().all(is_bare) {
            let ring = spot.grown(1);
            if map.whole().grown(-1).encloses(ring) && map.locks.count_in(ring) == 0 {
                return Ok(true);
            }
        } else if self.in_rock || self.covers_content(corner) {
            return Ok(false);
        }
        self.leaves_every_way(spot)
    }

    fn covers_content(&mut self, corner: Point) -> bool {
        let plain = self.plain();
        self.art.tiles.iter().any(|&(offset, tile)| {
            let covered = self.map.tile(corner + offset);
            covered != tile && !plain.contains(covered)
        })
    }

    /// Whether a tunnel could reach each of the vault's openings, and all around it that one could reach before.
    fn leaves_every_way(&self, spot: Rect) -> Result<bool> {
        let (map, inside) = (self.map, self.map.whole().grown(-1));
        let window = map.whole().overlap(spot.grown(SURROUNDINGS));
        let shift = spot.corner() - window.corner();

        let mut floor = map.view().walkable_in(window)?;
        let mut passable = BitGrid::new(window.width, window.height)?;
        passable.set_rect(inside.overlap(window).moved(Point::default() - window.corner()));
        map.locks.remove_from(&mut passable, window.corner());
        passable.combine(&floor, |diggable, walkable| diggable | walkable);
        let before = joined_to_the_rest(passable.try_clone()?, window, map.whole())?;

        for &(offset, tile) in &self.art.tiles {
            floor.clear_rect(Rect::tile(shift + offset));
            if tile >= map.threshold {
                passable.set(shift + offset);
            } else if self.will_lock || !inside.contains(spot.corner() + offset) {
                passable.clear_rect(Rect::tile(shift + offset));
            }
        }
        let after = joined_to_the_rest(passable, window, map.whole())?;

        floor.combine(&before, |floor, was_joined| floor & was_joined);
        floor.combine(&after, |floor, is_joined| floor & !is_joined);
        let is_reached = |&(_, step): &(u32, Point)| after.whole().contains(shift + step) && after.get(shift + step);
        let doorsteps = doorsteps(self.art, map.threshold)?;
        Ok(floor.is_empty() && doorsteps.chunk_by(|a, b| a.0 == b.0).all(|opening| opening.iter().any(is_reached)))
    }

    /// The corners, counted from the area's, where the vault's box covers only unlocked tiles that pass a test.
    fn corners_where(&self, test: impl Fn(u32) -> bool) -> Result<BitGrid> {
        let mut free = self.map.view().bits_where(self.area, test)?;
        self.map.locks.remove_from(&mut free, self.area.corner());
        self.things.remove_from(&mut free, self.area.corner());
        // Each pass doubles the box that a set bit vouches for.
        for (size, way) in [(self.art.width, Point::new(1, 0)), (self.art.height, Point::new(0, 1))] {
            let mut vouched = 1;
            while vouched < size {
                let shift = vouched.min(size - vouched) as i32;
                for y in free.rows() {
                    for word in 0..free.stride() {
                        let (x, from) = (word as i32 * 64 + way.x * shift, y + way.y * shift);
                        free.row_mut(y)[word] &= if free.rows().contains(&from) { free.bits_from(x, from) } else { 0 };
                    }
                }
                vouched += shift as u32;
            }
        }
        Ok(free)
    }
}

/// The passable tiles of a window that lead out of it, or are in its largest region.
fn joined_to_the_rest(passable: BitGrid, window: Rect, map: Rect) -> Result<BitGrid> {
    let regions = Regions::of(passable, Neighbours::Four)?;
    let mut is_joined = memory::zeroed::<bool>(regions.count as usize + 1)?;
    is_joined[Regions::largest(&regions.sizes()?) as usize] = true;
    regions.for_each_run(|y, columns, label| {
        let reach = map.overlap(Rect::run(y, columns).moved(window.corner()).grown(1));
        is_joined[label as usize] |= !window.encloses(reach);
    });
    regions.tiles_where(|label| is_joined[label as usize])
}

/// The tiles just outside the art's openings, each with its opening's number, in order of that. An opening is an
/// unbroken stretch of walkable tiles along the art's outline.
pub fn doorsteps(art: &Art, threshold: u32) -> Result<Vec<(u32, Point)>> {
    // With a margin of one tile, so that the first blank region is the one around the art.
    let margin = Point::new(1, 1);
    let mut blank = BitGrid::new(art.width + 2, art.height + 2)?;
    let mut exposed = blank.try_clone()?;
    blank.set_rect(blank.whole());
    art.tiles.iter().for_each(|&(offset, _)| blank.clear_rect(Rect::tile(offset + margin)));
    let outside = &Regions::of(blank, Neighbours::Four)?.tiles_where(|label| label == 1)?;
    let steps_out = |at: Point| FOUR_WAYS.into_iter().map(move |way| at + way).filter(|&next| outside.get(next));
    for &(offset, tile) in &art.tiles {
        if tile >= threshold && steps_out(offset + margin).next().is_some() {
            exposed.set(offset + margin);
        }
    }

    let (mut doorsteps, mut pushed) = (Vec::new(), Ok(()));
    Regions::of(exposed, Neighbours::Eight)?.for_each_run(|y, columns, opening| {
        let mut steps = Rect::run(y, columns).points().flat_map(steps_out);
        pushed = pushed.and_then(|()| steps.try_for_each(|step| doorsteps.try_push((opening, step - margin))));
    });
    doorsteps.sort_unstable();
    pushed.map(|()| doorsteps)
}
