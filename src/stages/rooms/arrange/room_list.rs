//! The rooms of a designer's graph, as a recipe gives them.

use super::floor_plan::FloorPlan;
use super::graph::{PlannedRoom, Source};
use super::pools::Pool;
use crate::analysis::{GATE, KEY};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Word, refuse};
use crate::stages::{
    Between, Counts, GivenTable, Label, LegendEntry, ListInfo, Listed, OptionalArt, PropRules, RequiredLabel,
    RoomBlueprint, Setup, Size, Tags, ThingSymbols, Written, choice, options,
};
use crate::text::Text;
use alloc::vec::Vec;

/// Testing whether links must cross takes time that grows with the square of this.
pub const MOST_ROOMS: usize = 500;
const SOURCES: &[&str] = &["size", "art", "pool"];

/// A kind of room in a flow. Unlike a graph's rooms, two may have the same stairs, since a flow need not use both.
#[derive(Clone, Debug)]
pub struct Role(pub PlannedRoom);

options! {
    struct RoomTable<'a> {
        /// Its name, which your game and the rest of the stage know it by.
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
        /// The name of a pool, from which it takes a room that has enough ways in.
        #[option(default = Label(None))]
        pool: Label<'a>,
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
        exactly_one_of: SOURCES,
        ..ListInfo::of::<Self, RoomTable>("room", "A room of the graph.", "{ name = \"hall\", size = [9, 7] }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        rooms_of(tables, setup, |earlier, room| match (0..2).find(|&way| earlier.stairs[way] && room.stairs[way]) {
            Some(way) => {
                let (first, second) = (Word(&earlier.name), Word(&room.name));
                refuse!(room.place, "{first} and {second} both have the {} stairs", ["up", "down"][way])
            }
            None => Ok(()),
        })
    }
}

impl Listed for Role {
    const LIST: &'static ListInfo = &ListInfo {
        is_required: true,
        length: 1..=MOST_ROOMS,
        exactly_one_of: SOURCES,
        ..ListInfo::of::<Self, RoomTable>("role", "A kind of room.", "{ name = \"fight\", size = [9, 7] }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        Ok(memory::collect(rooms_of(tables, setup, |_, _| Ok(()))?.into_iter().map(Self))?)
    }
}

/// `check` gets each room with each that is before it.
fn rooms_of(
    tables: &[GivenTable],
    setup: Setup,
    check: impl Fn(&PlannedRoom, &PlannedRoom) -> Checked<()>,
) -> Checked<Vec<PlannedRoom>> {
    let mut rooms: Vec<PlannedRoom> = Vec::new();
    for table in tables {
        let room = room_of(table, setup)?;
        for earlier in &rooms {
            if earlier.name == room.name {
                refuse!(room.place, "two rooms are named {}", Word(&room.name));
            }
            check(earlier, &room)?;
        }
        rooms.try_push(room)?;
    }
    Ok(rooms)
}

fn room_of(given: &GivenTable, setup: Setup) -> Checked<PlannedRoom> {
    let table: RoomTable = given.options();
    let plan = FloorPlan::read(given, table.size, (table.art.0, table.legend, table.things), setup)?;
    let asked = [RoomStairs::Up, RoomStairs::Down].map(|way| [way, RoomStairs::Both].contains(&table.stairs));
    Ok(PlannedRoom {
        name: Text::new(table.name.0)?,
        place: given.place,
        room: RoomBlueprint::new(table.tags, table.props)?,
        stairs: [0, 1].map(|way| asked[way] || plan.as_ref().is_some_and(|plan| plan.draws_stairs(way))),
        source: match plan {
            Some(plan) => Source::Own(plan),
            None => Source::Pool(pool_named(table.pool.0.unwrap_or(Written::NONE), setup.earlier_list())?),
        },
        holds: holds_of(table.holds)?,
    })
}

fn pool_named(name: &Written, pools: &[Pool]) -> Checked<usize> {
    let names = pools.iter().map(|pool| &*pool.name);
    match names.clone().position(|known| *known == **name) {
        Some(pool) => Ok(pool),
        None if pools.is_empty() => {
            refuse!(name.place, "there is no pool {}: list it in this stage's `pools`", Word(name))
        }
        None => refuse!(name.place, "there is no pool {}; {}", Word(name), Hint(name, names)),
    }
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
