//! Flows, as a recipe gives them. One that could make no graph is refused here.

use super::MOST_TRIES;
use super::growth::{Grower, Miss};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Place, Word, refuse};
use crate::rng::Rng;
use crate::stages::rooms::arrange::graph::LinkKind;
use crate::stages::rooms::arrange::link_list::Way;
use crate::stages::rooms::arrange::room_list::{MOST_ROOMS, Role};
use crate::stages::{
    Between, Bounds, GivenTable, Label, LabelPair, ListInfo, Listed, RequiredLabel, Setup, Tags, Written, options,
};
use crate::text::Text;
use alloc::vec::Vec;

/// Each is grown when it is read.
const MOST_FLOWS: usize = 64;

options! {
    struct StopTable<'a> {
        /// The role of its rooms.
        #[option(default = RequiredLabel(Written::NONE))]
        role: RequiredLabel<'a>,
        /// How many of them there are in a row. By default, 1.
        #[option(default = None, from = 0, to = 500)]
        count: Option<Bounds>,
        /// The chance that it is there at all.
        #[option(default = 1.0, from = 0, to = 1)]
        chance: f64,
        /// What leads to each of its rooms. A gate or a secret door leads only to the first, and corridors to the rest.
        #[option(default = Way::Corridor)]
        link: Way,
        /// For a gate, the role of the room that holds its key. One is picked that the player can reach first.
        #[option(default = Label(None))]
        key: Label<'a>,
    }
}

options! {
    struct BranchTable<'a> {
        /// Its rooms, in order. With none, it is a shortcut, and needs `back_to`.
        #[option(default = &[])]
        path: &'a [WrittenStop],
        /// The roles of the rooms that it may leave from. By default, any room that does not end a path and is not secret.
        #[option(default = &[])]
        from: &'a Tags,
        /// How many such branches there are. By default, 1.
        #[option(default = None, from = 0, to = 500)]
        count: Option<Bounds>,
        /// The chance that there are any.
        #[option(default = 1.0, from = 0, to = 1)]
        chance: f64,
        /// Makes it a loop, which ends at a nearby room with one of these roles. It never leads round a gate.
        #[option(default = &[])]
        back_to: &'a Tags,
        /// What leads back to that room. It cannot be a gate.
        #[option(default = Way::Corridor)]
        back_link: Way,
    }
}

options! {
    struct FlowTable<'a> {
        /// The rooms of the main path, in order. A role's name alone stands for one room.
        #[option(default = &[])]
        path: &'a [WrittenStop],
        /// Side paths and loops. They are added in order, so one may leave from an earlier one.
        #[option(default = &[])]
        branches: &'a [WrittenBranch],
        /// The odds of following it, against those of the other flows.
        #[option(default = 1.0, from = 0, to = 1000000)]
        odds: f64,
    }
}

options! {
    struct ApartTable<'a> {
        /// The names of the two roles.
        #[option(default = LabelPair([Written::NONE; 2]))]
        roles: LabelPair<'a>,
    }
}

/// Some rooms in a row. `Name` is a role: as it is written, and then as its place in the list.
#[derive(Clone, Debug)]
pub struct Stop<Name = u32> {
    pub role: Name,
    pub count: Between,
    pub chance: f64,
    /// A gate's `key_room` is the role of that room, once it is known.
    pub link: LinkKind,
    key: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct Branch<Name = u32> {
    pub place: Place,
    pub path: Vec<Stop<Name>>,
    pub from: Vec<Name>,
    pub count: Between,
    pub chance: f64,
    pub back_to: Vec<Name>,
    pub back_link: LinkKind,
}

/// A list inside a flow cannot see the roles, so the flow looks their names up.
type WrittenStop = Stop<Written>;
type WrittenBranch = Branch<Written>;

#[derive(Clone, Debug)]
pub struct Flow {
    pub path: Vec<Stop>,
    pub branches: Vec<Branch>,
    pub odds: f64,
    pub most_rooms: usize,
}

/// Two roles whose rooms are never linked.
#[derive(Clone, Copy, Debug)]
pub struct Apart(pub [u32; 2]);

fn role_named(name: &Written, roles: &[Role]) -> Checked<u32> {
    let names = roles.iter().map(|role| &*role.0.name);
    match names.clone().position(|known| *known == **name) {
        Some(role) => Ok(role as u32),
        None => refuse!(name.place, "there is no role {}; {}", Word(name), Hint(name, names)),
    }
}

fn copy_of(name: &Written) -> Checked<Written> {
    Ok(Written { text: Text::new(name)?, ..*name })
}

fn count_of(count: Option<Bounds>) -> Between {
    count.map_or([1, 1], |count| count.between)
}

impl<Name> Stop<Name> {
    fn renamed<Other>(&self, rename: impl Fn(&Name) -> Checked<Other>) -> Checked<Stop<Other>> {
        let key = self.key.as_ref().map(&rename).transpose()?;
        Ok(Stop { role: rename(&self.role)?, count: self.count, chance: self.chance, link: self.link, key })
    }
}

fn each<T, Other>(items: &[T], convert: impl Fn(&T) -> Checked<Other>) -> Checked<Vec<Other>> {
    let mut converted = memory::with_capacity(items.len())?;
    items.iter().try_for_each(|item| convert(item).map(|item| converted.push(item)))?;
    Ok(converted)
}

impl Listed for WrittenStop {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_ROOMS,
        shorthand: Some("role"),
        ..ListInfo::of::<Self, StopTable>("stop", "Some rooms in a row.", "{ role = \"fight\", count = [2, 4] }")
    };

    fn from_tables(tables: &[GivenTable], _: Setup) -> Checked<Vec<Self>> {
        each(tables, |given| {
            let StopTable { role, count, chance, link, key: Label(key) } = given.options();
            match (link, key) {
                (Way::Gate, None) => {
                    refuse!(given.place, "a gate needs `key`, which names the role that holds its key")
                }
                (Way::Gate, _) | (_, None) => {}
                (_, Some(key)) => refuse!(key.place, "only a stop with link = \"gate\" has a key"),
            }
            let key = key.map(copy_of).transpose()?;
            Ok(Self { role: copy_of(role.0)?, count: count_of(count), chance, link: link.with_key_in(0), key })
        })
    }
}

impl Listed for WrittenBranch {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_ROOMS,
        ..ListInfo::of::<Self, BranchTable>("branch", "A side path, or a loop.", "{ path = [\"fight\", \"treasure\"] }")
    };

    fn from_tables(tables: &[GivenTable], _: Setup) -> Checked<Vec<Self>> {
        each(tables, |given| {
            let BranchTable { path, from, count, chance, back_to, back_link } = given.options();
            let place_of = |key| given.place_of(key).unwrap_or(given.place);
            if back_to.is_empty() && path.is_empty() {
                refuse!(given.place, "a branch needs a `path`, or `back_to` to make it a shortcut");
            }
            if matches!(back_link, Way::Gate) || (back_to.is_empty() && given.place_of("back_link").is_some()) {
                refuse!(
                    place_of("back_link"),
                    "`back_link` needs `back_to`, and may be a corridor, a door or a secret door"
                );
            }
            let names = |tags: &Tags, key| {
                let written = |name: &Text| Ok(Written { text: Text::new(name)?, place: place_of(key), start: None });
                memory::collect_results(tags.iter().flat_map(|odds| odds.choices()).map(written))
            };
            Ok(Self {
                place: given.place,
                path: each(path, |stop| stop.renamed(copy_of))?,
                from: names(from, "from")?,
                count: count_of(count),
                chance,
                back_to: names(back_to, "back_to")?,
                back_link: back_link.with_key_in(0),
            })
        })
    }
}

impl Listed for Apart {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_ROOMS,
        shorthand: Some("roles"),
        ..ListInfo::of::<Self, ApartTable>("pair", "Two roles to keep apart.", "[\"shop\", \"boss\"]")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        each(tables, |given| {
            let ApartTable { roles: LabelPair([one, other]) } = given.options();
            Ok(Self([role_named(one, setup.earlier_list())?, role_named(other, setup.earlier_list())?]))
        })
    }
}

impl Listed for Flow {
    const LIST: &'static ListInfo = &ListInfo {
        is_required: true,
        length: 1..=MOST_FLOWS,
        ..ListInfo::of::<Self, FlowTable>(
            "flow",
            "A plan for a level's rooms.",
            "{ path = [\"start\", \"fight\", \"boss\"] }",
        )
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let grower = Grower {
            roles: setup.earlier_list(),
            pools: setup.earlier_list(),
            never_beside: setup.earlier_list(),
            has_up: setup.has_up,
        };
        let mut flows = Vec::new();
        for given in tables {
            let flow = flow_of(given, grower.roles)?;
            // At this depth, its pools may be empty.
            if flow.odds > 0.0 {
                check_growth(&flow, given.place, &grower)?;
                flows.try_push(flow)?;
            }
        }
        if flows.is_empty() {
            refuse!(tables.first().map_or(setup.place, |first| first.place), "every flow has odds of 0");
        }
        Ok(flows)
    }
}

fn flow_of(given: &GivenTable, roles: &[Role]) -> Checked<Flow> {
    let FlowTable { path, branches, odds } = given.options();
    let role = |name: &Written| role_named(name, roles);
    let stop_of = |written: &WrittenStop| {
        let stop = written.renamed(role)?;
        Ok(Stop { link: stop.key.map_or(stop.link, |key_room| LinkKind::Gate { key_room }), ..stop })
    };
    let branch_of = |written: &WrittenBranch| {
        let Branch { place, count, chance, back_link, .. } = *written;
        let (path, from, back_to) =
            (each(&written.path, stop_of)?, each(&written.from, role)?, each(&written.back_to, role)?);
        Ok(Branch { place, path, from, count, chance, back_to, back_link })
    };
    let mut flow = Flow { path: each(path, stop_of)?, branches: each(branches, branch_of)?, odds, most_rooms: 0 };
    if !flow.path.iter().any(|stop| stop.count[0] > 0 && stop.chance == 1.0) {
        refuse!(given.place, "a flow's `path` needs at least one room that is always there");
    }

    if let Some(first) = path.first().filter(|first| first.link.is_barrier()) {
        refuse!(
            first.role.place,
            "nothing leads to the first room of a flow, so it cannot have a gate or a secret door"
        );
    }

    flow.most_rooms = flow.most_of(|_| true);
    let most_branches: u32 = flow.branches.iter().map(|branch| branch.count[1]).sum();
    if flow.most_rooms.max(most_branches as usize) > MOST_ROOMS {
        refuse!(
            given.place,
            "this flow may make {} rooms and {most_branches} branches, but the most is {MOST_ROOMS} of each",
            flow.most_rooms
        );
    }
    if let Some(way) = (0..2).find(|&way| flow.most_of(|role| roles[role as usize].0.stairs[way]) > 1) {
        refuse!(given.place, "this flow may make several rooms that have the {} stairs", ["up", "down"][way]);
    }
    Ok(flow)
}

impl Flow {
    pub fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.path.iter().chain(self.branches.iter().flat_map(|branch| &branch.path))
    }

    /// The most rooms that it may have of some roles.
    fn most_of(&self, counts: impl Fn(u32) -> bool) -> usize {
        let along = |path: &[Stop]| {
            path.iter().filter(|stop| counts(stop.role)).map(|stop| u64::from(stop.count[1])).sum::<u64>()
        };
        let on_branches: u64 =
            self.branches.iter().map(|branch| u64::from(branch.count[1]) * along(&branch.path)).sum();
        (along(&self.path) + on_branches).try_into().unwrap_or(usize::MAX)
    }
}

/// It tries with a fixed key, so that a recipe is either always refused or never.
fn check_growth(flow: &Flow, place: Place, grower: &Grower) -> Checked<()> {
    let mut rng = Rng::keyed()?;
    rng.set_key(0);
    let mut last = Miss::LinksCross;
    for _ in 0..MOST_TRIES / 10 {
        match grower.grow(flow, &mut rng)? {
            Ok(_) => return Ok(()),
            Err(miss) => last = miss,
        }
    }
    let name = |role: u32| Word(&grower.roles[role as usize].0.name);
    match last {
        Miss::Beside([one, other]) => {
            refuse!(place, "this flow puts {} beside {}, which never_beside forbids", name(one), name(other))
        }
        Miss::NowhereToLeave(branch) => refuse!(
            flow.branches[branch].place,
            "this branch has no room to leave from: name more roles in `from`, put it after the branch that makes them, or give their rooms more + marks"
        ),
        Miss::NowhereToRejoin(branch) => refuse!(
            flow.branches[branch].place,
            "this loop has no room to come back to: it needs one with a role in `back_to` and space for a link, near where it leaves, with no gate between; past a secret door, it also needs back_link = \"secret_door\""
        ),
        Miss::NoKeyRoom(role) => {
            refuse!(place, "a gate of this flow can never be opened: no {} can be reached before it", name(role))
        }
        Miss::TooSmall(role, needs) => refuse!(
            grower.roles[role as usize].0.place,
            "a flow needs a {} with {} links and floor for {} things, but {}",
            name(role),
            needs.links,
            needs.things,
            grower.roles[role as usize].0.shortfall(needs, grower.pools)
        ),
        Miss::LinksCross => refuse!(place, "this flow has so many loops that they must cross; give it fewer"),
    }
}
