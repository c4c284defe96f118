//! Finding the tiles that a `where` means, in the level so far. Stored recipes depend on all of it.

use super::aim::Aim;
use super::counts::ROOM_AIMED_AT;
use super::numbers::Amount;
use super::tiles::Tiles;
use crate::analysis::{RoomInfo, Rooms, UNREACHABLE, seen_from};
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect, TileView};
use crate::memory;
use crate::stages::{Canvas, Mask, Target};
use alloc::vec::Vec;

/// What a stage is aimed at: by its own `where`, and by that of each group round it.
pub struct Aimed {
    pub mask: Mask,
    /// Something that it asks for, and that the level does not have at all.
    pub missing: Option<&'static str>,
}

impl Aimed {
    /// Each aim comes with the area round its step.
    pub fn at(aims: &[(&Aim, Rect)], target: Target, canvas: &mut Canvas, tiles: &Tiles) -> Result<Self> {
        if aims.iter().any(|(aim, _)| aim.needs_stairs()) {
            canvas.rely_on_stairs()?;
        }
        let whole = canvas.map.whole();
        let mut all = BitGrid::new(whole.width, whole.height)?;
        all.set_rect(whole);
        let mut aimed = Self { mask: Mask { tiles: all, is_explicit: false, from_start: 0 }, missing: None };
        for &(aim, around) in aims {
            aimed.narrow_by_room(aim, target, canvas)?;
            aimed.narrow_by_tile(aim, target, canvas, tiles)?;
            if let Some(area) = aim.area {
                aimed.mask.tiles.clip(whole.overlap(area.within(around)))?;
            }
            aimed.mask.is_explicit |= aim.names_a_room() || !aim.tiles.is_empty();
            aimed.mask.from_start = aimed.mask.from_start.max(aim.from_start.map_or(0, |steps| steps.low as u32));
        }
        Ok(aimed)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { mask: Mask { tiles: self.mask.tiles.try_clone()?, ..self.mask }, ..*self })
    }

    fn narrow_by_room(&mut self, aim: &Aim, target: Target, canvas: &mut Canvas) -> Result<()> {
        let needs_a_room = aim.needs_a_room() || target == Target::Rooms && !aim.tiles.is_empty();
        if !needs_a_room && aim.without_tags.is_empty() {
            return Ok(());
        }
        let rooms = canvas.take_rooms()?;
        let has_one_of = |room: &RoomInfo, tags: &[crate::text::Text]| tags.iter().any(|tag| room.has_tag(tag));
        let has_a_name = |room: &RoomInfo| aim.room_names.iter().any(|name| room.name() == Some(name));
        if !aim.tags.is_empty() && !rooms.list.iter().any(|room| has_one_of(room, &aim.tags)) {
            self.missing = Some(ROOM_AIMED_AT);
        } else if !aim.room_names.is_empty() && !rooms.list.iter().any(has_a_name) {
            self.missing = Some("room of that name");
        }
        if needs_a_room {
            let is_on_route = if aim.on_route.is_some() { rooms_on_route(&rooms, canvas)? } else { Vec::new() };
            let has_the_tile = |place: u32| rooms.tiles_of(place).any(|at| aim.tiles.contains(&canvas.map.tile(at)));
            let suits = |place: u32, room: &RoomInfo| {
                (aim.tags.is_empty() || has_one_of(room, &aim.tags))
                    && (aim.room_names.is_empty() || has_a_name(room))
                    && is_within(aim.ways_in, room.ways_in.len() as u32)
                    && is_within(aim.room_size, room.size)
                    && aim.on_route.is_none_or(|wanted| is_on_route[place as usize] == wanted)
                    && (target != Target::Rooms || aim.tiles.is_empty() || has_the_tile(place))
            };
            // A room's walls are meant only if the recipe names their tile.
            let chosen = tiles_of_rooms(&rooms, canvas, suits)?;
            self.mask.tiles.and(&with_surroundings(chosen, canvas, target, !aim.tiles.is_empty())?);
        }
        if !aim.without_tags.is_empty() {
            // Its walls are always spared, or a stage could dig a new way in.
            let spared = tiles_of_rooms(&rooms, canvas, |_, room| has_one_of(room, &aim.without_tags))?;
            self.mask.tiles.and_not(&with_surroundings(spared, canvas, target, true)?);
        }
        canvas.keep_rooms(rooms);
        Ok(())
    }

    fn narrow_by_tile(&mut self, aim: &Aim, target: Target, canvas: &mut Canvas, tiles: &Tiles) -> Result<()> {
        let whole = canvas.map.whole();
        if !aim.tiles.is_empty() && target != Target::Rooms {
            self.keep_only(&canvas.view().bits_where(whole, |tile| aim.tiles.contains(&tile))?, "such tile");
        }
        if let Some(wanted) = aim.from_start {
            self.mask.tiles.and(&tiles_within(wanted, canvas.steps_from_start()?, whole)?);
        }
        if let Some(wanted) = aim.from_route {
            let route = memory::copied(canvas.route()?)?;
            self.mask.tiles.and(&tiles_within(wanted, &canvas.distances(&route)?, whole)?);
        }
        if let Some(is_wanted) = aim.seen_from_start {
            let eye = canvas.settled_stairs()?.up;
            let seen = seen_from(eye, whole, |at| tiles.blocks_sight(canvas.map.tile(at)))?;
            self.keep_if(is_wanted, &seen, "tile in sight");
        }
        if let Some(is_wanted) = aim.behind_a_gate {
            self.keep_if(is_wanted, &canvas.behind_gates()?, "gate");
        }
        if let Some(is_wanted) = aim.behind_a_secret {
            self.keep_if(is_wanted, &canvas.behind_secrets()?, "secret door");
        }
        Ok(())
    }

    /// `what` is what the level lacks, if there are none of these tiles.
    fn keep_only(&mut self, tiles: &BitGrid, what: &'static str) {
        self.mask.tiles.and(tiles);
        if tiles.is_empty() {
            self.missing.get_or_insert(what);
        }
    }

    /// Keeps only these tiles if they are wanted, and only the others if they are not.
    fn keep_if(&mut self, is_wanted: bool, tiles: &BitGrid, what: &'static str) {
        if is_wanted { self.keep_only(tiles, what) } else { self.mask.tiles.and_not(tiles) }
    }
}

fn is_within(wanted: Option<Amount>, found: u32) -> bool {
    wanted.is_none_or(|wanted| wanted.shortfall(found.into()) <= 0.0)
}

/// A tile that cannot be walked to is never within any number of steps.
fn tiles_within(wanted: Amount, steps: &[u32], whole: Rect) -> Result<BitGrid> {
    let fewest = wanted.low as u32;
    let most = (UNREACHABLE - 1).min(if wanted.is_range { wanted.high as u32 } else { u32::MAX });
    TileView::new(steps, whole.width, whole.height, 0)?.bits_where(whole, |steps| (steps >= fewest) & (steps <= most))
}

fn rooms_on_route(rooms: &Rooms, canvas: &mut Canvas) -> Result<Vec<bool>> {
    let mut is_on_route = memory::zeroed::<bool>(rooms.list.len())?;
    canvas.route()?.iter().filter_map(|&at| rooms.room_at(at)).for_each(|room| is_on_route[room as usize] = true);
    Ok(is_on_route)
}

fn tiles_of_rooms(rooms: &Rooms, canvas: &Canvas, is_chosen: impl Fn(u32, &RoomInfo) -> bool) -> Result<BitGrid> {
    let whole = canvas.map.whole();
    let mut tiles = BitGrid::new(whole.width, whole.height)?;
    for (place, _) in (0..).zip(&rooms.list).filter(|&(place, room)| is_chosen(place, room)) {
        rooms.tiles_of(place).for_each(|at: Point| tiles.set(at));
    }
    Ok(tiles)
}

/// Adds the rooms' ways in, for a stage that works on doorways, and the walls round them if asked.
fn with_surroundings(mut rooms: BitGrid, canvas: &Canvas, target: Target, with_walls: bool) -> Result<BitGrid> {
    if target != Target::Doorways && !with_walls {
        return Ok(rooms);
    }
    let (ring, open) = (rooms.grown(1)?, canvas.view().walkable()?);
    let takes_open = if target == Target::Doorways { !0 } else { 0 };
    let takes_walls = if with_walls { !0 } else { 0 };
    rooms.or(&ring.derive(|x, y| {
        let open = open.bits_from(x, y);
        ring.bits_from(x, y) & (open & takes_open | !open & takes_walls)
    })?);
    Ok(rooms)
}
