//! Giving rooms their purposes.

use crate::analysis::{RoomInfo, RoomOrigin, Rooms, UNREACHABLE};
use crate::error::Result;
use crate::grid::{Layout, OutlinedRoom, Rect, RoomLabel};
use crate::memory::{self, Grow};
use crate::stages::quota::Quota;
use crate::stages::{
    Canvas, Count, Manner, Mask, Name, PropRules, RequiredName, StageInfo, Target, choice, options, stage,
};
use crate::text::Text;
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "tag_rooms",
    "Gives rooms a tag that says what they are for, so that later stages can be aimed at them with `where`. It takes a vault, or a room that has a tag already, only when no other will do.",
    |canvas, options: Tagging, quota: Quota| tag_rooms(canvas, options, quota)
)
.in_manner(Manner { target: Target::Rooms, reads_mask: true, count: Count::OfFeatures, keeps_tiles: true, ..Manner::USUAL });

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    Random,
    Farthest,
    Nearest,
    Largest,
    Smallest,
    LastBeforeExit,
}

choice!(Pick {
    Random: "random",
    Farthest: "farthest",
    Nearest: "nearest",
    Largest: "largest",
    Smallest: "smallest",
    LastBeforeExit: "last_before_exit"
} else OptionValue);

options! {
    struct Tagging<'a> {
        /// What the rooms are for. With a list or odds, each room picks its own.
        #[option(default = RequiredName(Name::One("")))]
        tag: RequiredName<'a>,
        /// Which rooms to take first. Far and near are measured by walking from the up stairs. The last before the exit
        /// is the last room that the shortest walk between the stairs passes through, before the room with the down
        /// stairs. If there is none, it is that room. It is never the starting room.
        #[option(default = Pick::Random)]
        pick: Pick,
        /// Their properties, for the game to read. Each room picks its own from any range or list.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
        /// Where their centres may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
    }
}

/// A room that could take the tag. They sort best first. Stored recipes depend on the order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    has_a_purpose: bool,
    rank: u32,
    /// From the room's centre and not its place in the list, which tagging another room may change.
    key: u64,
    room: u32,
}

fn tag_rooms(canvas: &mut Canvas, options: &Tagging, quota: &Quota) -> Result<()> {
    let area = canvas.map.work_area(options.area)?;
    if matches!(options.pick, Pick::Farthest | Pick::Nearest | Pick::LastBeforeExit) {
        canvas.rely_on_stairs()?;
    }
    let wanted = quota.for_stage(canvas, area);
    let mut rooms = canvas.take_rooms()?;
    let mut candidates = candidates(canvas, &rooms, options.pick, area)?;
    candidates.sort_unstable();
    for Candidate { key, room, .. } in candidates {
        // Not the key that ordered them, or the first rooms would all draw alike.
        let key = key.rotate_left(32);
        let tag = options.tag.0.draw(key);
        if canvas.stage.placed < wanted && !rooms.list[room as usize].has_tag(tag) {
            let label = label_of(canvas.layout, &mut rooms, room)?;
            label.tags.try_push(Text::new(tag)?)?;
            options.props.draw_onto(&mut label.props, key)?;
            canvas.stage.claim(label)?;
            rooms.list[room as usize].label = label.try_clone()?;
            canvas.stage.placed += 1;
        }
    }
    canvas.keep_rooms(rooms);
    Ok(())
}

fn candidates(canvas: &mut Canvas, rooms: &Rooms, pick: Pick, area: Rect) -> Result<Vec<Candidate>> {
    let ranks = ranks(canvas, rooms, pick)?;
    let mut found = Vec::new();
    for ((place, room), rank) in (0..).zip(&rooms.list).zip(ranks) {
        if let Some(rank) = rank.filter(|_| may_take(canvas, rooms, place, area)) {
            let has_a_purpose = room.origin == RoomOrigin::Vault || !room.label.tags.is_empty();
            found.try_push(Candidate { has_a_purpose, rank, key: canvas.key_at(room.centre), room: place })?;
        }
    }
    Ok(found)
}

/// Whether the running stage is aimed at the whole of a room, and has its centre in its area.
pub fn may_take(canvas: &Canvas, rooms: &Rooms, place: u32, area: Rect) -> bool {
    let room = &rooms.list[place as usize];
    let is_in = |mask: &Mask| mask.tiles.get(room.centre) && rooms.tiles_of(place).all(|at| mask.tiles.get(at));
    room.size > 0 && area.contains(room.centre) && canvas.stage.mask.as_ref().is_none_or(is_in)
}

/// For each room, how well it suits, with the lowest best; or `None` if it cannot be picked in this way.
fn ranks(canvas: &mut Canvas, rooms: &Rooms, pick: Pick) -> Result<Vec<Option<u32>>> {
    let whole = canvas.map.whole();
    let by = |rank: &dyn Fn(&RoomInfo) -> Option<u32>| memory::collect(rooms.list.iter().map(rank));
    match pick {
        Pick::Random => by(&|_| Some(0)),
        Pick::Smallest => by(&|room| Some(room.size)),
        Pick::Largest => by(&|room| Some(u32::MAX - room.size)),
        Pick::Nearest | Pick::Farthest => {
            let steps = canvas.steps_from_start()?;
            let steps_to =
                |room: &RoomInfo| Some(steps[whole.place_of(room.centre)]).filter(|&steps| steps != UNREACHABLE);
            by(&|room| steps_to(room).map(|steps| if pick == Pick::Nearest { steps } else { u32::MAX - steps }))
        }
        Pick::LastBeforeExit => {
            let route = canvas.route()?;
            let exit = route.last().and_then(|&down| rooms.room_at(down));
            let start = route.first().and_then(|&up| rooms.room_at(up));
            let mut ranks = by(&|_| None)?;
            for (steps_to_exit, &at) in (0..).zip(route.iter().rev()) {
                if let Some(room) = rooms.room_at(at).filter(|&room| Some(room) != start) {
                    // The exit's own room is the last resort, where the route passes through no other.
                    ranks[room as usize].get_or_insert(if Some(room) == exit { u32::MAX } else { steps_to_exit });
                }
            }
            Ok(ranks)
        }
    }
}

/// The layout's label for a room. A chamber has none until now, and keeps the tiles that it has now from here on.
pub fn label_of<'a>(layout: &'a mut Layout, rooms: &mut Rooms, place: u32) -> Result<&'a mut RoomLabel> {
    let room = &rooms.list[place as usize];
    let outline = match (room.origin, room.outline) {
        (RoomOrigin::Listed(_), _) => return layout.room_label_mut(place),
        (_, Some(outline)) => outline,
        (_, None) => {
            let tiles = memory::collect(rooms.tiles_of(place))?;
            let outlined = &mut layout.outlined_rooms;
            outlined.try_push(OutlinedRoom { bounds: room.bounds, tiles, label: RoomLabel::default() })?;
            *rooms.list[place as usize].outline.insert(outlined.len() - 1)
        }
    };
    Ok(&mut layout.outlined_rooms[outline].label)
}
