//! Sets of furniture, each of which makes one kind of room, and the choice between them.

use super::items::Item;
use crate::analysis::RoomInfo;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, refuse};
use crate::rng::Rng;
use crate::stages::{Bounds, GivenTable, Label, ListInfo, Listed, OptionType, PropRules, Setup, options};
use crate::text::Text;
use alloc::vec::Vec;

/// Each room looks at them all.
const MOST_SETS: usize = 1000;

options! {
    #[derive(Clone, Copy)]
    struct SetTable<'a> {
        /// What the room gets, in the order to place it.
        #[option(default = &[])]
        items: &'a [Item],
        /// What the room is then for. A set with a tag takes first the rooms that have that tag already, whatever
        /// their size. It passes over vaults and rooms with other tags, unless `where` names them.
        #[option(default = Label(None))]
        tag: Label<'a>,
        /// The room's properties, for the game to read.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
        /// A tile to lay over the room's plain floor. Later stages take it for plain floor too.
        #[option(default = None)]
        floor: Option<u32>,
        /// The odds of trying it, against those of the other sets.
        #[option(default = 1.0, from = 0, to = 1000000)]
        odds: f64,
        /// The most rooms that the stage may give it to. By default, there is no limit.
        #[option(default = u32::MAX)]
        most: u32,
        /// How many tiles a room must have. A number is the least that will do.
        #[option(default = None)]
        room_size: Option<Bounds>,
        /// How many ways in a room must have. A number is the least that will do.
        #[option(default = None)]
        ways_in: Option<Bounds>,
    }
}

#[derive(Clone, Debug)]
pub struct Set {
    pub items: Vec<Item>,
    pub tag: Option<Text>,
    pub props: PropRules,
    pub floor: Option<u32>,
    odds: f64,
    most: u32,
    room_size: Option<Bounds>,
    ways_in: Option<Bounds>,
}

impl Set {
    fn of(table: SetTable) -> Result<Self> {
        let SetTable { floor, odds, most, room_size, ways_in, .. } = table;
        let items = memory::collect_results(table.items.iter().map(Item::try_clone))?;
        let tag = table.tag.0.map(|tag| Text::new(tag)).transpose()?;
        Ok(Self { items, tag, props: table.props.try_clone()?, floor, odds, most, room_size, ways_in })
    }

    pub fn is_tag_of(&self, room: &RoomInfo) -> bool {
        self.tag.as_ref().is_some_and(|tag| room.has_tag(tag))
    }

    pub fn fits(&self, room: &RoomInfo) -> bool {
        self.room_size.is_none_or(|sizes| sizes.admits(room.size))
            && self.ways_in.is_none_or(|ways| ways.admits(room.ways_in.len() as u32))
    }
}

impl Listed for Set {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_SETS,
        takes_recipes: true,
        ..ListInfo::of::<Self, SetTable>("set", "All the furniture for one kind of room.", "{ items = [\"bed\"] }")
    };

    /// A stage's own `items` become its only set.
    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let items = setup.earlier_list::<Item>();
        if items.is_empty() == tables.is_empty() {
            refuse!(setup.place, "furnish needs exactly one of items and sets");
        }
        let floor: Option<u32> = setup.earlier.iter().find_map(|&value| OptionType::from_value(value)).flatten();
        if floor.is_some_and(|floor| setup.is_a_door_or_stairs(floor)) {
            refuse!(setup.place, "floor cannot be a door, a gate or stairs");
        }
        if tables.is_empty() {
            return Ok(memory::collect([Set::of(SetTable { items, ..SetTable::default() })?])?);
        }
        let mut sets = Vec::new();
        for table in tables {
            let set = Set::of(table.options())?;
            if set.floor.is_some_and(|floor| setup.is_a_door_or_stairs(floor)) {
                refuse!(table.place, "a set's floor cannot be a door, a gate or stairs");
            }
            sets.try_push(set)?;
        }
        Ok(sets)
    }
}

/// Deals sets to one room after another.
pub struct Deck<'a> {
    sets: &'a [Set],
    avoids_repeats: bool,
    /// How many rooms each set has gone to.
    uses: Vec<u32>,
    /// The sets that suit the present room.
    offered: Vec<usize>,
    /// Those of them that it has not tried yet.
    untried: Vec<usize>,
}

impl<'a> Deck<'a> {
    pub fn new(sets: &'a [Set], avoids_repeats: bool) -> Result<Self> {
        let list = || memory::with_capacity(sets.len());
        Ok(Self { sets, avoids_repeats, uses: memory::zeroed(sets.len())?, offered: list()?, untried: list()? })
    }

    /// Starts on a room, and tells whether any set is left that suits it.
    pub fn offer(&mut self, suits: impl Fn(&Set) -> bool) -> bool {
        let is_left = |place: usize| self.sets[place].odds > 0.0 && self.uses[place] < self.sets[place].most;
        self.offered.clear();
        self.offered.extend((0..self.sets.len()).filter(|&place| is_left(place) && suits(&self.sets[place])));
        self.untried.clear();
        !self.offered.is_empty()
    }

    pub fn count_offered(&self) -> usize {
        self.offered.len()
    }

    /// The place of a set to try. None comes up a second time until all have.
    pub fn draw(&mut self, rng: &mut Rng) -> usize {
        if self.untried.is_empty() {
            self.untried.extend(&self.offered);
        }
        // Once all have been used the odds decide again, so that they still count on a large map.
        let wants_a_new_one = self.avoids_repeats && self.untried.iter().any(|&place| self.uses[place] == 0);
        let is_due = |place: usize| !wants_a_new_one || self.uses[place] == 0;
        let odds = self.untried.iter().map(|&place| if is_due(place) { self.sets[place].odds } else { 0.0 });
        let chosen = rng.pick_weighted(odds).unwrap_or(0);
        self.untried.swap_remove(chosen)
    }

    pub fn note_used(&mut self, set: usize) {
        self.uses[set] += 1;
    }
}
