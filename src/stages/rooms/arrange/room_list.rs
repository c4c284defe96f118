//! The rooms of a designer's graph, as a recipe gives them.

use super::graph::PlannedRoom;
use super::room_art::{ArtFault, RoomArt};
use crate::analysis::{GATE, KEY};
use crate::memory::Grow;
use crate::mistake::{Checked, Word, refuse};
use crate::stages::{
    Between, Counts, GivenTable, LegendEntry, ListInfo, Listed, OptionalArt, PropRules, RequiredLabel, RoomBlueprint,
    SetPiece, Setup, Size, Tags, ThingSymbols, Written, choice, options,
};
use crate::text::Text;
use alloc::vec::Vec;

/// Testing whether links must cross takes time that grows with the square of this.
const MOST_ROOMS: usize = 500;
/// Of art. `size` has the same limit.
const LONGEST_SIDE: u32 = 128;

options! {
    struct RoomTable<'a> {
        /// Its name, which links and your game use.
        #[option(default = RequiredLabel(Written::NONE))]
        name: RequiredLabel<'a>,
        /// The width and height of a plain room's floor.
        #[option(default = Size(None), from = 2, to = 128)]
        size: Size,
        /// A drawn room's tiles, as lines of symbols. Doors in its walls mark where links may join it.
        #[option(default = OptionalArt(None))]
        art: OptionalArt<'a>,
        /// Says which tile any other symbol of the art stands for.
        #[option(default = &[])]
        legend: &'a [LegendEntry],
        /// Says which symbols of the art stand for things on floor.
        #[option(default = &[])]
        things: &'a ThingSymbols,
        /// The stairs that it has, besides any in its art.
        #[option(default = RoomStairs::None)]
        stairs: RoomStairs,
        /// Things to put anywhere on its floor.
        #[option(default = &[], from = 0, to = 16384)]
        holds: &'a Counts,
        /// What it is for.
        #[option(default = &[])]
        tags: &'a Tags,
        /// Its properties, for the game to read.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RoomStairs {
    None,
    Up,
    Down,
    Both,
}

choice!(RoomStairs { None: "none", Up: "up", Down: "down", Both: "both" } else OptionValue);

impl Listed for PlannedRoom {
    const LIST: &'static ListInfo = &ListInfo {
        is_required: true,
        length: 1..=MOST_ROOMS,
        exactly_one_of: Some(["size", "art"]),
        ..ListInfo::of::<Self, RoomTable>("room", "A room of the graph.", "{ name = \"hall\", size = [9, 7] }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let mut rooms = Vec::new();
        for table in tables {
            let room = room_of(table, setup)?;
            rooms.iter().try_for_each(|earlier| check_together(earlier, &room))?;
            rooms.try_push(room)?;
        }
        Ok(rooms)
    }
}

fn check_together(earlier: &PlannedRoom, room: &PlannedRoom) -> Checked<()> {
    let (first, second) = (Word(&earlier.name), Word(&room.name));
    if earlier.name == room.name {
        refuse!(room.place, "two rooms are named {second}");
    }
    if let Some(way) = (0..2).find(|&way| earlier.stairs[way] && room.stairs[way]) {
        refuse!(room.place, "{first} and {second} both have the {} stairs", ["up", "down"][way]);
    }
    Ok(())
}

fn room_of(given: &GivenTable, setup: Setup) -> Checked<PlannedRoom> {
    let table: RoomTable = given.options();
    let art = table.art.0.map(|art| art_of(art, &table, setup)).transpose()?;
    let [least, most] = match &art {
        Some(art) => [art.piece.size.into(); 2],
        None => plain_size(given, table.size.0.unwrap_or_default(), setup.body)?,
    };
    let asked = [RoomStairs::Up, RoomStairs::Down].map(|way| [way, RoomStairs::Both].contains(&table.stairs));
    let is_drawn = |way: usize| art.as_ref().is_some_and(|art| art.stairs[way].is_some());
    Ok(PlannedRoom {
        name: Text::new(table.name.0)?,
        place: given.place,
        room: RoomBlueprint::new(table.tags, table.props)?,
        least,
        most,
        stairs: [0, 1].map(|way| asked[way] || is_drawn(way)),
        art,
        holds: holds_of(table.holds)?,
    })
}

/// The least width and height, and the most.
fn plain_size(given: &GivenTable, sides: [Between; 2], body: u32) -> Checked<[[u32; 2]; 2]> {
    if let Some(stray) = given.place_of("legend").or(given.place_of("things")) {
        refuse!(
            stray,
            "`legend` and `things` are only for a room with `art`; to put things in a room with a `size`, use `holds`"
        );
    }
    let [width, height] = sides.map(|[_, most]| most);
    if width.min(height) < body {
        let place = given.place_of("size").unwrap_or(given.place);
        refuse!(place, "a room of {width}x{height} is too narrow for a body of {body}");
    }
    Ok([sides.map(|[least, _]| least.max(body)), [width, height]])
}

fn art_of(art: &Written, table: &RoomTable, setup: Setup) -> Checked<RoomArt> {
    let piece = SetPiece::of_art(art, table.legend, table.things, setup, ("a room's art", LONGEST_SIDE))?;
    let fault = match RoomArt::new(piece, setup.palette, setup.threshold, setup.body)? {
        Ok(art) => return Ok(art),
        Err(ArtFault::NoFloor) => "has no floor",
        Err(ArtFault::Split) => "has floor that cannot be reached from the rest",
        Err(ArtFault::TooNarrow) => "is too narrow in places for the recipe's body",
        Err(ArtFault::SpotsCross) => "has + marks in a recess, so close that their corridors would touch: remove one",
        Err(ArtFault::StairsTwice) => "has the same stairs twice",
    };
    refuse!(art.place, "this room's art {fault}")
}

fn holds_of(counts: &Counts) -> Checked<Vec<(Text, Between)>> {
    let mut holds = Vec::new();
    for (kind, count) in counts {
        if [KEY, GATE].contains(&&**kind) {
            refuse!(
                kind.place,
                "a {} comes from a link, as in {{ rooms = [...], kind = \"gate\", key = \"crypt\" }}",
                &**kind
            );
        }
        holds.try_push((Text::new(kind)?, *count))?;
    }
    Ok(holds)
}
