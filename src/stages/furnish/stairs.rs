//! Choosing and writing stairs.

use super::vacant::vacancies;
use crate::analysis::{Walk, long_walk, walk_from};
use crate::error::{Error, Result};
use crate::grid::{BitGrid, FOUR_WAYS, Neighbours, Palette, Point, Rect, Stair, Stairs};
use crate::stages::{Canvas, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "place_stairs",
    "Puts the two stairs on plain floor, a long walk apart.",
    |canvas, options: StairsOptions| place_stairs(canvas, options)
);

options! {
    /// How to choose stairs.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[repr(C)]
    pub struct StairsOptions {
        /// The moves that count when the walk is measured: 4 straight ones, 8 with diagonals, or 6 on hexes.
        #[option(default = Neighbours::Four)]
        pub neighbours: Neighbours,
        /// Keep off locked floor. Placing stairs always does.
        #[option(default = true)]
        pub avoid_locked: bool,
    }
}

/// More tiles of a stair's value than this are the caller's terrain, not stairs.
const MOST_STAIRS: usize = 8;

/// The way up, then the way down.
type Both<T> = [T; 2];

pub fn find_stairs(canvas: &mut Canvas, options: &StairsOptions) -> Result<Stairs> {
    choose_stairs(canvas, options).map(|(stairs, _)| stairs)
}

pub fn place_stairs(canvas: &mut Canvas, options: &StairsOptions) -> Result<Stairs> {
    canvas.map.check_palette(&stair_tiles(canvas))?;
    let (stairs, kept) = choose_stairs(canvas, &StairsOptions { avoid_locked: true, ..*options })?;
    canvas.map.adopt();
    take_back_stairs(canvas);
    for (way, (at, tile)) in [stairs.up, stairs.down].into_iter().zip(stair_tiles(canvas)).enumerate() {
        let earlier = canvas.layout.stairs[way].filter(|stair| stair.at == at);
        let covered = if kept[way] { earlier.and_then(|stair| stair.covered) } else { Some(canvas.map.tile(at)) };
        canvas.list_stair(way, Stair { at, tile, covered }, options.neighbours);
        canvas.put(at, tile);
    }
    canvas.layout.stairs_distance = stairs.distance;
    canvas.check_lists_in(canvas.map.whole())?;
    Ok(stairs)
}

pub fn stair_tiles(canvas: &Canvas) -> Both<u32> {
    [canvas.map.palette.stairs_up, canvas.map.palette.stairs_down]
}

/// The stairs, and whether each was there already.
fn choose_stairs(canvas: &mut Canvas, options: &StairsOptions) -> Result<(Stairs, Both<bool>)> {
    let [up_tile, down_tile] = stair_tiles(canvas);
    let (walkable, has_stairs) =
        canvas.map.view().walkable_noting(canvas.map.whole(), |tile| (tile == up_tile) | (tile == down_tile))?;
    let existing = if has_stairs { existing_stairs(canvas)? } else { [None; 2] };
    let neighbours = options.neighbours;
    let walk = match existing {
        [None, None] => walk_between_new_stairs(canvas, &walkable, options)?,
        [Some(up), Some(down)] => walk_from(up, &walkable, |point| point == down, neighbours)?,
        [Some(start), None] | [None, Some(start)] => {
            let sites = stair_sites(canvas, options)?;
            walk_from(start, &walkable, |point| sites.get(point), neighbours)?
        }
    };
    let Walk { ends: [first, second], steps } = walk.ok_or(Error::NoFloor)?;
    let first_is_up = match (existing, canvas.rng.chance(0.5)) {
        ([None, None], by_chance) => by_chance,
        ([up, _], _) => up.is_some(),
    };
    let (up, down) = if first_is_up { (first, second) } else { (second, first) };
    Ok((Stairs { up, down, distance: steps }, existing.map(|stair| stair.is_some())))
}

/// Tries all that is walkable first. That is quicker, seldom ends on content, and is what stored seeds gave.
fn walk_between_new_stairs(canvas: &Canvas, walkable: &BitGrid, options: &StairsOptions) -> Result<Option<Walk>> {
    let anywhere = clear_of_locks_and_listed_doors(canvas, walkable.try_clone()?, options);
    let Some(walk) = long_walk(walkable, &anywhere, options.neighbours)? else { return Ok(None) };
    let Palette { floor, door, .. } = canvas.map.palette;
    let is_clear_floor = |&end: &Point| {
        canvas.map.tile(end) == floor
            && !canvas.layout.things.any_at(end)
            && FOUR_WAYS.iter().all(|&way| canvas.map.view().get(end + way) != Some(door))
    };
    if walk.ends.iter().all(is_clear_floor) {
        return Ok(Some(walk));
    }
    let sites = stair_sites(canvas, options)?;
    if walk.ends.iter().all(|&end| sites.get(end)) {
        return Ok(Some(walk));
    }
    long_walk(walkable, &sites, options.neighbours)
}

/// The tiles that a new stair may take.
fn stair_sites(canvas: &Canvas, options: &StairsOptions) -> Result<BitGrid> {
    let Palette { floor, door, .. } = canvas.map.palette;
    let mut vacant = vacancies(&canvas.map, canvas.layout)?;
    movable_stairs(canvas).into_iter().flatten().for_each(|(at, _)| vacant.tiles.set(at));
    if vacant.follows_palette && door != floor && door >= canvas.map.threshold {
        let doors = canvas.map.view().bits_where(canvas.map.whole(), |tile| tile == door)?;
        doors.points().for_each(|at| clear_beside(&mut vacant.tiles, at));
    }
    Ok(clear_of_locks_and_listed_doors(canvas, vacant.tiles, options))
}

fn clear_of_locks_and_listed_doors(canvas: &Canvas, mut tiles: BitGrid, options: &StairsOptions) -> BitGrid {
    if options.avoid_locked {
        canvas.map.locks.remove_from(&mut tiles, Point::default());
    }
    canvas.layout.doors().iter().for_each(|door| clear_beside(&mut tiles, door.at));
    tiles
}

/// Restores the tiles that earlier stairs covered.
pub fn take_back_stairs(canvas: &mut Canvas) {
    for (at, covered) in movable_stairs(canvas).into_iter().flatten() {
        canvas.put(at, covered);
    }
}

/// Those that this handle wrote and may take back, each with the tile that it covered.
pub fn movable_stairs(canvas: &Canvas) -> Both<Option<(Point, u32)>> {
    [0, 1].map(|way| {
        let stair = canvas.layout.stairs[way]?;
        let is_movable = canvas.map.tile(stair.at) == stair_tiles(canvas)[way] && !canvas.map.locks.contains(stair.at);
        Some((stair.at, stair.covered.filter(|_| is_movable)?))
    })
}

/// Of each kind, the first locked stair, or else the first of a few.
fn existing_stairs(canvas: &Canvas) -> Result<Both<Option<Point>>> {
    let Palette { floor, door, .. } = canvas.map.palette;
    let mut existing = [None; 2];
    for (way, stair_tile) in stair_tiles(canvas).into_iter().enumerate() {
        if stair_tile == floor || stair_tile == door || stair_tile < canvas.map.threshold {
            continue;
        }
        let mut stairs = canvas.map.view().bits_where(canvas.map.whole(), |tile| tile == stair_tile)?;
        let movable = movable_stairs(canvas).map(|stair| stair.map(|(at, _)| at));
        // Both ways may have one value.
        movable.into_iter().chain(existing).flatten().for_each(|at| stairs.clear_rect(Rect::tile(at)));
        let locked = stairs.points().find(|&at| canvas.map.locks.contains(at));
        existing[way] = locked.or_else(|| stairs.nth(0).filter(|_| stairs.count() <= MOST_STAIRS));
    }
    let is_terrain = existing != [None; 2] && !vacancies(&canvas.map, canvas.layout)?.follows_palette;
    Ok(if is_terrain { [None; 2] } else { existing })
}

fn clear_beside(tiles: &mut BitGrid, door: Point) {
    for cross_bar in [Rect::around(door, 3, 1), Rect::around(door, 1, 3)] {
        tiles.clear_rect(tiles.whole().overlap(cross_bar));
    }
}
