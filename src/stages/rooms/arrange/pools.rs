//! Pools: sets of rooms from which a graph's rooms are picked afresh for each level.

use super::floor_plan::{FloorPlan, Needs};
use super::graph::{PickedRoom, PlannedRoom, Source};
use crate::error::{Error, Result};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Word, refuse};
use crate::rng::Rng;
use crate::stages::{
    GivenTable, Label, LegendEntry, ListInfo, Listed, OptionalArt, PropRules, RequiredLabel, RoomBlueprint, Setup,
    Size, Tags, ThingSymbols, Written, options,
};
use crate::text::Text;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Each room of a graph looks through its whole pool.
const MOST_IN_A_POOL: usize = 4096;
const MOST_POOLS: usize = 256;

options! {
    struct PoolTable<'a> {
        /// Its name, which a room gives as its `pool`.
        #[option(default = RequiredLabel(Written::NONE))]
        name: RequiredLabel<'a>,
        /// The rooms to pick from. Each has either a `size` or `art`.
        #[option(default = &[])]
        rooms: &'a [PooledRoom],
        /// Pick no room twice while another is unused. Turn it off to make a room rare by its odds alone.
        #[option(default = true)]
        no_repeats: bool,
    }
}

options! {
    struct PooledTable<'a> {
        /// The name that the level's room gets, so that your game knows which was picked.
        #[option(default = Label(None))]
        name: Label<'a>,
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
        /// The odds of picking it, against those of the others. At 0, it is never picked.
        #[option(default = 1.0, from = 0, to = 1000000)]
        odds: f64,
        /// More tags for the level's room.
        #[option(default = &[])]
        tags: &'a Tags,
        /// More properties for the level's room.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
    }
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub name: Text,
    rooms: Vec<PooledRoom>,
    no_repeats: bool,
}

#[derive(Clone, Debug)]
pub struct PooledRoom {
    pub name: Option<Text>,
    pub room: RoomBlueprint,
    plan: FloorPlan,
    odds: f64,
}

impl Listed for PooledRoom {
    const LIST: &'static ListInfo = &ListInfo {
        is_required: true,
        length: 1..=MOST_IN_A_POOL,
        exactly_one_of: &["size", "art"],
        ..ListInfo::of::<Self, PooledTable>("pooled room", "A room that may be picked.", "{ size = [9, 7] }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let mut rooms = Vec::new();
        for given in tables {
            let table: PooledTable = given.options();
            let plan = FloorPlan::read(given, table.size, (table.art.0, table.legend, table.things), setup)?;
            rooms.try_push(Self {
                name: table.name.0.map(|name| Text::new(name)).transpose()?,
                room: RoomBlueprint::new(table.tags, table.props)?,
                plan: plan.ok_or(Error::Recipe)?,
                odds: table.odds,
            })?;
        }
        Ok(rooms)
    }
}

impl Listed for Pool {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_POOLS,
        ..ListInfo::of::<Self, PoolTable>(
            "pool",
            "Rooms to pick from.",
            "{ name = \"fights\", rooms = [{ size = [9, 7] }] }",
        )
    };

    fn from_tables(tables: &[GivenTable], _: Setup) -> Checked<Vec<Self>> {
        let mut pools: Vec<Self> = Vec::new();
        for given in tables {
            let PoolTable { name: RequiredLabel(name), rooms, no_repeats } = given.options();
            if pools.iter().any(|pool| pool.name == name.text) {
                refuse!(name.place, "two pools are named {}", Word(name));
            }
            // One that is never picked, as at this depth, may as well not be there.
            let rooms =
                memory::collect_results(rooms.iter().filter(|room| room.odds > 0.0).map(PooledRoom::try_clone))?;
            pools.try_push(Self { name: Text::new(name)?, rooms, no_repeats })?;
        }
        Ok(pools)
    }
}

impl PooledRoom {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            name: self.name.as_deref().map(Text::new).transpose()?,
            room: RoomBlueprint::new(&self.room.tags, &self.room.props)?,
            plan: FloorPlan { art: self.plan.art.as_ref().map(|art| art.try_clone()).transpose()?, ..self.plan },
            odds: self.odds,
        })
    }
}

impl PlannedRoom {
    /// Its own, or those of its pool.
    pub fn plans<'a>(&'a self, pools: &'a [Pool]) -> impl Iterator<Item = &'a FloorPlan> + Clone {
        let (own, pooled) = match &self.source {
            Source::Own(plan) => (Some(plan), &[][..]),
            Source::Pool(pool) => (None, &pools[*pool].rooms[..]),
        };
        own.into_iter().chain(pooled.iter().map(|room| &room.plan))
    }

    /// Why it cannot meet these needs.
    pub fn shortfall(&self, needs: Needs, pools: &[Pool]) -> &'static str {
        let mut plans = self.plans(pools);
        if plans.clone().next().is_none() {
            "every room of its pool has odds of 0"
        } else if plans.any(|plan| plan.meets(Needs { stairs: [true; 2], ..needs })) {
            "the rooms that would do have stairs drawn in them: give it `stairs`, or add a room without"
        } else {
            "it has no such room: make one larger, or draw more + marks"
        }
    }

    pub fn can_meet(&self, needs: Needs, pools: &[Pool]) -> bool {
        self.plans(pools).any(|plan| plan.meets(needs))
    }
}

/// A floor plan for each room, which must be able to meet its needs. Only a room with a pool takes a random number.
pub fn pick<'a>(
    rooms: &[&'a PlannedRoom],
    needs: &[Needs],
    pools: &'a [Pool],
    rng: &mut Rng,
) -> Result<Vec<PickedRoom<'a>>> {
    let mut uses: Vec<Vec<u32>> = memory::collect_results(pools.iter().map(|pool| memory::zeroed(pool.rooms.len())))?;
    // Rooms with many doors are scarce, so those that need them pick first.
    let mut order = memory::collect(0..rooms.len())?;
    order.sort_unstable_by_key(|&place| (Reverse(needs[place].links), place));
    let mut picked = memory::with_capacity(rooms.len())?;
    for place in order {
        let (plan, pooled) = match &rooms[place].source {
            Source::Own(plan) => (plan, None),
            Source::Pool(pool) => {
                let pooled =
                    pick_from(&pools[*pool], &mut uses[*pool], needs[place], rng).ok_or(Error::NoArrangement)?;
                (&pooled.plan, Some(pooled))
            }
        };
        picked.push((place, PickedRoom::new(rooms[place], plan, pooled)));
    }
    picked.sort_unstable_by_key(|&(place, _)| place);
    memory::collect(picked.into_iter().map(|(_, room)| room))
}

/// By odds, among the rooms that would do and have been used least.
fn pick_from<'a>(pool: &'a Pool, uses: &mut [u32], needs: Needs, rng: &mut Rng) -> Option<&'a PooledRoom> {
    let counted = || pool.rooms.iter().zip(uses.iter().copied());
    let fewest = counted().filter(|(room, _)| room.plan.meets(needs)).map(|(_, used)| used).min()?;
    let odds = counted().map(|(room, used)| if used == fewest && room.plan.meets(needs) { room.odds } else { 0.0 });
    let choice = rng.pick_weighted(odds)?;
    uses[choice] += u32::from(pool.no_repeats);
    Some(&pool.rooms[choice])
}
