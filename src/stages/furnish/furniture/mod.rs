//! `furnish`: choosing rooms, and a set of furniture for each.
//!
//! `items` and `sets` read what the recipe asks for. `arrangement` places one set, at the `spots` or in the `rows` that
//! each item wants. `floor_plan` alone decides whether a piece would be in the way. Stored recipes depend on all of it.

mod arrangement;
mod floor_plan;
mod items;
mod piece;
mod room;
mod rows;
mod sets;
mod spots;

use crate::analysis::{RoomInfo, RoomOrigin, Rooms};
use crate::error::Result;
use crate::grid::{Furniture, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::rooms::tag::{label_of, may_take};
use crate::stages::{Canvas, Count, Manner, StageInfo, Target, options, stage};
use crate::text::Text;
use alloc::vec::Vec;
use arrangement::Arrangement;
use floor_plan::FloorPlan;
use items::Item;
use piece::Shape;
use room::Room;
use sets::{Deck, Set};

pub const STAGE: StageInfo = stage!(
    "furnish",
    "Puts furniture in rooms by rule. A room gets the whole of a set or none of it. Furniture never cuts off floor or stands in a doorway, and every piece can be walked up to from its front.",
    |canvas, options: Furnishing| furnish(canvas, options)
)
.in_manner(Manner { target: Target::Rooms, reads_mask: true, count: Count::OfRooms, keeps_tiles: true, ..Manner::USUAL });

/// How often a room is tried, with one set or another, before it is left bare. A set that fits at all nearly always
/// does so within a few tries. If more sets than this suit the room, each is tried once.
const TRIES_FOR_A_ROOM: usize = 12;

options! {
    struct Furnishing<'a> {
        /// What each room gets, in the order to place it. Give either this or `sets`.
        #[option(default = &[])]
        items: &'a [Item],
        /// A tile to lay over each room's plain floor, unless its set has one of its own.
        #[option(default = None)]
        floor: Option<u32>,
        /// Several kinds of room, of which each room gets one that fits it.
        #[option(default = &[])]
        sets: &'a [Set],
        /// How many rooms to furnish. By default, all that it can.
        #[option(default = u32::MAX)]
        count: u32,
        /// Use no set a second time while another that fits has not been used.
        #[option(default = false)]
        no_repeats: bool,
        /// Where the rooms' centres may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
    }
}

fn furnish(canvas: &mut Canvas, options: &Furnishing) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    let is_named = canvas.stage.mask.as_ref().is_some_and(|mask| mask.is_explicit);
    let mut rooms = canvas.take_rooms()?;
    let order = rooms_in_order(canvas, &rooms, options.sets, area)?;
    let mut has_made_walls = false;

    if let Some(window) = order.iter().map(|&place| rooms.list[place as usize].extent).reduce(Rect::joined) {
        let mut plan = FloorPlan::of(canvas, window, is_named)?;
        let mut deck = Deck::new(options.sets, options.no_repeats)?;
        let (mut room, mut arrangement) = (Room::default(), Arrangement::default());
        for &place in &order {
            let info = &rooms.list[place as usize];
            if canvas.stage.placed == options.count as usize {
                break;
            }
            let is_reserved = has_tag_of_any(info, options.sets);
            if !deck.offer(|set| suits(set, info, is_reserved, is_named)) {
                continue;
            }
            room.look_at(&rooms, place, &mut plan)?;
            for _ in 0..deck.count_offered().max(TRIES_FOR_A_ROOM) {
                let choice = deck.draw(canvas.rng);
                let set = &options.sets[choice];
                canvas.cancel.check(room.tiles.len() * set.items.len())?;
                if arrangement.try_set(&set.items, &mut room, &mut plan, canvas.rng)? {
                    deck.note_used(choice);
                    has_made_walls |= build(canvas, set, set.floor.or(options.floor), &room, &arrangement)?;
                    give_purpose(canvas, set, &mut rooms, place)?;
                    canvas.stage.placed += 1;
                    break;
                }
            }
        }
    }

    canvas.stage.wanted = match options.count {
        // A recipe that names its rooms, or insists, means every one. Any other takes what fits.
        u32::MAX if is_named || canvas.stage.is_required => order.len().max(1),
        u32::MAX => canvas.stage.placed.max(1),
        count => count as usize,
    };
    canvas.forget_walks();
    if !has_made_walls {
        canvas.keep_rooms(rooms);
    }
    Ok(())
}

/// A random order, but those that already have the tag of some set come first.
fn rooms_in_order(canvas: &Canvas, rooms: &Rooms, sets: &[Set], area: Rect) -> Result<Vec<u32>> {
    let mut ranked = Vec::new();
    for (place, room) in (0..).zip(&rooms.list).filter(|&(place, _)| may_take(canvas, rooms, place, area)) {
        let is_waiting = !room.label.is_furnished && has_tag_of_any(room, sets);
        // From the room's centre and not its place in the list, which tagging another room may change.
        let shuffled = canvas.key_at(room.centre) >> 33;
        ranked.try_push(u64::from(!is_waiting) << 63 | shuffled << 32 | u64::from(place))?;
    }
    ranked.sort_unstable();
    memory::collect(ranked.into_iter().map(|rank| rank as u32))
}

fn has_tag_of_any(room: &RoomInfo, sets: &[Set]) -> bool {
    room.tags().len() > 0 && sets.iter().any(|set| set.is_tag_of(room))
}

/// `is_reserved` says that the room has the tag of one of the stage's sets. `is_named` says that the stage's `where`
/// asks for this room by its tag, name or tiles.
fn suits(set: &Set, room: &RoomInfo, is_reserved: bool, is_named: bool) -> bool {
    let has_a_purpose = room.origin == RoomOrigin::Vault || room.tags().len() > 0;
    match &set.tag {
        _ if is_reserved => set.is_tag_of(room) && (is_named || !room.label.is_furnished),
        Some(_) if has_a_purpose && !is_named => false,
        _ => set.fits(room),
    }
}

/// Writes what has been arranged to the level. Tells whether that made any tile unwalkable.
fn build(canvas: &mut Canvas, set: &Set, floor: Option<u32>, room: &Room, arrangement: &Arrangement) -> Result<bool> {
    if let Some(floor) = floor {
        lay_floor(canvas, room, room.bounds, floor)?;
    }
    for (item, piece) in arrangement.pieces(&set.items) {
        if let (Some(tile), Some(spread)) = (item.tile, item.spread) {
            let [width, depth] = spread.map(|side| arrangement::draw(side, canvas.rng));
            lay_floor(canvas, room, piece.with_spread(Shape { width, depth }), tile)?;
        }
    }
    let on_map = |tiles: Rect| tiles.moved(room.origin);
    let mut has_made_walls = false;
    for (item, piece) in arrangement.pieces(&set.items) {
        if let Some(tile) = item.tile {
            has_made_walls |= tile < canvas.map.threshold;
            canvas.fill(on_map(piece.tiles), tile);
        }
    }
    // Only now, since a thing is gone once the tile under it changes.
    for (item, piece) in arrangement.pieces(&set.items) {
        let Some(kind) = &item.kind else { continue };
        let (tiles, facing) = (on_map(piece.tiles), piece.facing);
        let (at, key) = (tiles.corner(), canvas.key_at(tiles.corner()));
        let furniture = Furniture { width: tiles.width, height: tiles.height, facing, blocks: item.blocks };
        canvas.add_furniture(kind.draw(key), item.props.draw(key)?, at, furniture)?;
    }
    Ok(has_made_walls)
}

/// Lays a tile over the room's plain floor, within a rectangle of the floor plan.
fn lay_floor(canvas: &mut Canvas, room: &Room, within: Rect, floor: u32) -> Result<()> {
    canvas.count_as_floor(floor)?;
    let within = within.overlap(room.bounds);
    for y in within.rows() {
        // Writing a run of tiles costs little more than writing one.
        let mut run = Rect::new(within.x, y, 0, 1);
        for at in (within.x..=within.columns().end).map(|x| Point::new(x, y)) {
            let on_map = at + room.origin;
            let is_ours = within.contains(at) && room.has(at);
            if is_ours && canvas.is_plain_floor(canvas.map.tile(on_map)) && !canvas.map.locks.contains(on_map) {
                run.width += 1;
                continue;
            }
            if run.width > 0 {
                canvas.fill(run.moved(room.origin), floor);
            }
            run = Rect::new(at.x + 1, y, 0, 1);
        }
    }
    Ok(())
}

fn give_purpose(canvas: &mut Canvas, set: &Set, rooms: &mut Rooms, place: u32) -> Result<()> {
    if set.tag.is_none() && set.props.0.is_empty() {
        return Ok(());
    }
    // Not the key of a thing on the same tile.
    let key = !canvas.key_at(rooms.list[place as usize].centre);
    let label = label_of(canvas.layout, rooms, place)?;
    if let Some(tag) = &set.tag {
        label.is_furnished = true;
        if !label.has_tag(tag) {
            label.tags.try_push(Text::new(tag)?)?;
        }
    }
    set.props.draw_onto(&mut label.props, key)?;
    canvas.stage.claim(label)?;
    rooms.list[place as usize].label = label.try_clone()?;
    Ok(())
}
