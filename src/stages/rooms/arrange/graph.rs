//! A designer's graph, as a recipe gives it once it has been checked.

use super::floor_plan::{FloorPlan, Needs};
use super::pools::PooledRoom;
use super::room_art::RoomArt;
use crate::error::Result;
use crate::memory;
use crate::mistake::Place;
use crate::stages::RoomBlueprint;
use crate::text::Text;
use alloc::vec::Vec;

/// The steps from one end of a link to the other, if each has its own door. Any nearer, and they look like a mistake.
pub const NEAREST_DOORS: u32 = 3;

/// A room of a designer's graph, or a role of a flow.
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedRoom {
    pub(crate) name: Text,
    /// Where the recipe gives it.
    pub(crate) place: Place,
    pub(crate) room: RoomBlueprint,
    pub(crate) source: Source,
    /// Whether it holds the way up, and the way down.
    pub(crate) stairs: [bool; 2],
    /// Each kind of thing, with the fewest and the most of it.
    pub(crate) holds: Vec<(Text, [u32; 2])>,
}

/// Where a room gets its shape.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "most rooms have a plan of their own")]
pub enum Source {
    Own(FloorPlan),
    /// The place of the pool in the stage's list.
    Pool(usize),
}

/// A room of one level, whose floor plan has been settled.
pub struct PickedRoom<'a> {
    pub planned: &'a PlannedRoom,
    /// What it took from its pool.
    pub pooled: Option<&'a PooledRoom>,
    /// The least width and height of its floor.
    pub least: [u32; 2],
    pub most: [u32; 2],
    pub art: Option<&'a RoomArt>,
    pub stairs: [bool; 2],
}

impl<'a> PickedRoom<'a> {
    pub fn new(planned: &'a PlannedRoom, plan: &'a FloorPlan, pooled: Option<&'a PooledRoom>) -> Self {
        let stairs = [0, 1].map(|way| planned.stairs[way] || plan.draws_stairs(way));
        Self { planned, pooled, least: plan.least, most: plan.most, art: plan.art.as_ref(), stairs }
    }
}

/// A link that `arrange_rooms` is to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlannedLink {
    /// Its door, gate or secret door is in the wall of the first.
    pub(crate) rooms: [u32; 2],
    pub(crate) kind: LinkKind,
    /// What follows each of its darts, from `analysis::embed`.
    pub(crate) next: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Corridor,
    Door,
    Gate { key_room: u32 },
    SecretDoor,
}

impl LinkKind {
    pub fn is_gate(self) -> bool {
        matches!(self, Self::Gate { .. })
    }

    /// Whether it shuts off what lies behind it.
    pub fn is_barrier(self) -> bool {
        matches!(self, Self::Gate { .. } | Self::SecretDoor)
    }
}

/// Where the player starts: the room with the up stairs, or else the first.
pub fn start_room(mut stairs: impl Iterator<Item = [bool; 2]>) -> usize {
    stairs.position(|[up, _]| up).unwrap_or(0)
}

/// `has_up` is whether the recipe fixes the up stairs.
pub fn needs_of(rooms: &[&PlannedRoom], links: &[PlannedLink], has_up: bool) -> Result<Vec<Needs>> {
    let own = |room: &&PlannedRoom| Needs {
        links: 0,
        stairs: room.stairs,
        things: room.holds.iter().map(|(_, [_, most])| most).sum(),
    };
    let mut needs = memory::collect(rooms.iter().map(own))?;
    let start = start_room(rooms.iter().map(|room| room.stairs));
    needs[start].stairs[0] |= has_up || links.iter().any(|link| link.kind.is_barrier());
    for link in links {
        link.rooms.iter().for_each(|&room| needs[room as usize].links += 1);
        if let LinkKind::Gate { key_room } = link.kind {
            needs[key_room as usize].things += 1;
        }
    }
    Ok(needs)
}

/// Which rooms can be reached from the start. `is_open` judges a link by its kind and the rooms reached so far.
pub fn reach(
    rooms: usize,
    start: usize,
    links: &[PlannedLink],
    is_open: impl Fn(LinkKind, &[bool]) -> bool,
) -> Result<Vec<bool>> {
    let mut is_reached = memory::zeroed::<bool>(rooms)?;
    is_reached[start] = true;
    let mut has_grown = true;
    while core::mem::take(&mut has_grown) {
        for link in links {
            let [a, b] = link.rooms.map(|room| room as usize);
            if is_reached[a] != is_reached[b] && is_open(link.kind, &is_reached) {
                (is_reached[a], is_reached[b], has_grown) = (true, true, true);
            }
        }
    }
    Ok(is_reached)
}

/// Which rooms a player can reach, who opens each gate once they have been in the room with its key.
pub fn reach_with_keys(rooms: usize, start: usize, links: &[PlannedLink], finds_secrets: bool) -> Result<Vec<bool>> {
    reach(rooms, start, links, |kind, is_reached| match kind {
        // A flow's key may not have a room yet.
        LinkKind::Gate { key_room } => is_reached.get(key_room as usize) == Some(&true),
        _ => finds_secrets || kind != LinkKind::SecretDoor,
    })
}

/// Whether the designer put the down stairs, or a key for them, behind a secret door.
pub fn hides_the_way_down(rooms: &[PickedRoom], links: &[PlannedLink]) -> Result<bool> {
    let start = start_room(rooms.iter().map(|room| room.stairs));
    let in_plain_sight = reach_with_keys(rooms.len(), start, links, false)?;
    Ok(rooms.iter().zip(in_plain_sight).any(|(room, is_in_plain_sight)| room.stairs[1] && !is_in_plain_sight))
}

/// The graph, with what every try at laying it out needs to look up.
pub struct Graph<'a> {
    pub rooms: &'a [PickedRoom<'a>],
    pub links: &'a [PlannedLink],
    /// For each room, the darts that leave it.
    pub darts: Vec<Vec<u32>>,
    pub body: u32,
    /// The length that a corridor aims for.
    pub corridor: u32,
    pub may_turn: bool,
    pub door_at_each_end: bool,
    /// Whether each room gets its planned name as a tag.
    pub tags_names: bool,
}

impl Graph<'_> {
    /// The room that a dart leads to.
    #[inline(always)]
    pub fn head(&self, dart: u32) -> usize {
        self.links[dart as usize / 2].rooms[1 - dart as usize % 2] as usize
    }

    /// The tiles that a link should have between its rooms. A door is best in a wall that they share.
    #[inline(always)]
    pub fn wanted_length(&self, link: usize) -> u32 {
        match self.links[link].kind {
            LinkKind::Corridor if self.door_at_each_end && self.corridor > 1 => self.corridor.max(NEAREST_DOORS + 1),
            LinkKind::Corridor => self.corridor,
            _ => 1,
        }
    }
}
