//! A designer's graph, as a recipe gives it once it has been checked.

use super::room_art::RoomArt;
use crate::error::Result;
use crate::memory;
use crate::mistake::Place;
use crate::stages::RoomBlueprint;
use crate::text::Text;
use alloc::vec::Vec;

/// A room that `arrange_rooms` is to place.
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedRoom {
    pub(crate) name: Text,
    /// Where the recipe gives it.
    pub(crate) place: Place,
    pub(crate) room: RoomBlueprint,
    /// The least width and height of its floor.
    pub(crate) least: [u32; 2],
    pub(crate) most: [u32; 2],
    pub(crate) art: Option<RoomArt>,
    /// Whether it holds the way up, and the way down.
    pub(crate) stairs: [bool; 2],
    /// Each kind of thing, with the fewest and the most of it.
    pub(crate) holds: Vec<(Text, [u32; 2])>,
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
pub fn start_room(rooms: &[PlannedRoom]) -> usize {
    rooms.iter().position(|room| room.stairs[0]).unwrap_or(0)
}

/// Which rooms can be reached from the start. `is_open` judges a link by its kind and the rooms reached so far.
pub fn reach(
    rooms: &[PlannedRoom],
    links: &[PlannedLink],
    is_open: impl Fn(LinkKind, &[bool]) -> bool,
) -> Result<Vec<bool>> {
    let mut is_reached = memory::zeroed::<bool>(rooms.len())?;
    is_reached[start_room(rooms)] = true;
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

/// Whether the designer put the down stairs, or a key for them, behind a secret door.
pub fn hides_the_way_down(rooms: &[PlannedRoom], links: &[PlannedLink]) -> Result<bool> {
    let in_plain_sight = reach(rooms, links, |kind, is_reached| match kind {
        LinkKind::Gate { key_room } => is_reached[key_room as usize],
        _ => kind != LinkKind::SecretDoor,
    })?;
    Ok(rooms.iter().zip(in_plain_sight).any(|(room, is_in_plain_sight)| room.stairs[1] && !is_in_plain_sight))
}

/// The graph, with what every try at laying it out needs to look up.
pub struct Graph<'a> {
    pub rooms: &'a [PlannedRoom],
    pub links: &'a [PlannedLink],
    /// For each room, the darts that leave it.
    pub darts: Vec<Vec<u32>>,
    pub body: u32,
    /// The length that a corridor aims for.
    pub corridor: u32,
    pub may_turn: bool,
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
        if self.links[link].kind == LinkKind::Corridor { self.corridor } else { 1 }
    }
}
