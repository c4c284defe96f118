//! The links of a designer's graph, as a recipe gives them. A graph that no map could hold is refused here.

use super::floor_plan::Needs;
use super::graph::{LinkKind, PlannedLink, PlannedRoom, Source, needs_of, reach, reach_with_keys, start_room};
use super::pools::Pool;
use crate::analysis::{Tangle, embed, find_tangle};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Word, refuse};
use crate::stages::{GivenTable, Label, LabelPair, ListInfo, Listed, Setup, Written, choice, options};
use crate::text::Text;
use alloc::vec::Vec;

options! {
    struct LinkTable<'a> {
        /// The names of the two rooms. A door, gate or secret door is in the wall of the first.
        #[option(default = LabelPair([Written::NONE; 2]))]
        rooms: LabelPair<'a>,
        /// What lies between them.
        #[option(default = Way::Corridor)]
        kind: Way,
        /// For a gate, the name of the room that holds its key.
        #[option(default = Label(None))]
        key: Label<'a>,
    }
}

#[derive(Clone, Copy)]
pub enum Way {
    Corridor,
    Door,
    Gate,
    SecretDoor,
}

choice!(Way { Corridor: "corridor", Door: "door", Gate: "gate", SecretDoor: "secret_door" } else OptionValue);

impl Way {
    /// Only a gate has a key.
    pub fn with_key_in(self, key_room: u32) -> LinkKind {
        match self {
            Self::Corridor => LinkKind::Corridor,
            Self::Door => LinkKind::Door,
            Self::Gate => LinkKind::Gate { key_room },
            Self::SecretDoor => LinkKind::SecretDoor,
        }
    }
}

impl Listed for PlannedLink {
    const LIST: &'static ListInfo = &ListInfo {
        shorthand: Some("rooms"),
        ..ListInfo::of::<Self, LinkTable>("link", "A way between two rooms.", "[\"hall\", \"crypt\"]")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let rooms: &[PlannedRoom] = setup.earlier_list();
        let mut graph = Reader { rooms, links: Vec::new(), tables };
        // By Euler's formula, this many must cross already, so there is no need to take more.
        tables.iter().take(3 * rooms.len()).try_for_each(|table| graph.add_link(table))?;
        graph.embed()?;
        graph.check_reach()?;
        let needs = needs_of(&memory::collect(rooms)?, &graph.links, setup.has_up)?;
        rooms.iter().zip(needs).try_for_each(|(room, needs)| check_room(room, needs, setup.earlier_list()))?;
        Ok(graph.links)
    }
}

struct Reader<'a> {
    rooms: &'a [PlannedRoom],
    links: Vec<PlannedLink>,
    /// What each link is read from.
    tables: &'a [GivenTable<'a>],
}

impl Reader<'_> {
    fn name(&self, room: u32) -> Word<'_> {
        Word(&self.rooms[room as usize].name)
    }

    fn room_named(&self, name: &Written) -> Checked<u32> {
        let names = self.rooms.iter().map(|room| &*room.name);
        match names.clone().position(|known| *known == **name) {
            Some(room) => Ok(room as u32),
            None => refuse!(name.place, "there is no room {}; {}", Word(name), Hint(name, names)),
        }
    }

    fn add_link(&mut self, given: &GivenTable) -> Checked<()> {
        let LinkTable { rooms: LabelPair([first, second]), kind, key } = given.options();
        let place_of = |key| given.place_of(key).unwrap_or(given.place);
        let kind = match (kind, key.0) {
            (Way::Gate, Some(key)) => LinkKind::Gate { key_room: self.room_named(key)? },
            (Way::Gate, None) => {
                refuse!(place_of("kind"), "a gate needs `key`, which names the room that holds its key")
            }
            (_, Some(key)) => refuse!(key.place, "only a link with kind = \"gate\" has a key"),
            (_, None) => kind.with_key_in(0),
        };
        let (a, b) = (self.room_named(first)?, self.room_named(second)?);
        if a == b {
            refuse!(place_of("rooms"), "{} cannot be linked to itself", self.name(a));
        }
        if self.links.iter().any(|link| link.rooms == [a, b] || link.rooms == [b, a]) {
            refuse!(place_of("rooms"), "{} and {} are linked twice", self.name(a), self.name(b));
        }
        Ok(self.links.try_push(PlannedLink { rooms: [a, b], kind, next: [0; 2] })?)
    }

    fn embed(&mut self) -> Checked<()> {
        let pairs = memory::collect(self.links.iter().map(|link| link.rooms))?;
        if let Some(next) = embed(self.rooms.len(), &pairs)? {
            self.links.iter_mut().zip(next.chunks(2)).for_each(|(link, next)| link.next = [next[0], next[1]]);
            return Ok(());
        }
        let Tangle { link, nodes } = find_tangle(self.rooms.len(), &pairs)?;
        let mut names = Text::default();
        for (place, &room) in nodes.iter().enumerate() {
            let joint = if place == 0 {
                ""
            } else if place + 1 < nodes.len() {
                ", "
            } else {
                " and "
            };
            names.push(&Text::formatted(format_args!("{joint}{}", self.name(room)))?)?;
        }
        let [a, b] = pairs[link].map(|room| self.name(room));
        let ways = if nodes.len() == 5 { "all the others" } else { "three of the others" };
        refuse!(
            self.tables[link].place,
            "the graph is not planar, so it cannot be laid out flat: the link from {a} to {b} must cross another, since {} each have separate ways to {ways}",
            &*names
        )
    }

    fn check_reach(&self) -> Checked<()> {
        let (count, first) = (self.rooms.len(), start_room(self.rooms.iter().map(|room| room.stairs)));
        let start = self.name(first as u32);
        if let Some(room) = reach(count, first, &self.links, |_, _| true)?.iter().position(|&is_reached| !is_reached) {
            refuse!(self.rooms[room].place, "no links lead from {start} to {}", self.name(room as u32));
        }
        let is_reached = reach_with_keys(count, first, &self.links, true)?;
        for (link, table) in self.links.iter().zip(self.tables) {
            // Only a gate that the player gets to is at fault. Those behind it may be fine.
            let is_met = link.rooms.iter().any(|&room| is_reached[room as usize]);
            if let LinkKind::Gate { key_room } = link.kind
                && is_met
                && !is_reached[key_room as usize]
            {
                let key = self.name(key_room);
                refuse!(
                    table.place,
                    "this gate can never be opened: its key is in {key}, which cannot be reached from {start}"
                );
            }
        }
        Ok(())
    }
}

/// Refuses a room that has too little wall for its links, or too little floor for what it holds.
fn check_room(room: &PlannedRoom, needs: Needs, pools: &[Pool]) -> Checked<()> {
    let (name, at, links) = (Word(&room.name), room.place, needs.links);
    let plan = match &room.source {
        _ if room.can_meet(needs, pools) => return Ok(()),
        Source::Own(plan) => plan,
        Source::Pool(_) => {
            let reason = room.shortfall(needs, pools);
            refuse!(at, "{name} needs {links} links and floor for {} things, but {reason}", needs.things)
        }
    };
    if plan.most_links < links {
        let for_art = "draw more + marks in its walls, each as wide as the recipe's `body`";
        let cure = if plan.art.is_some() { for_art } else { "make it larger" };
        refuse!(at, "{name} has {links} links, but its walls have space for only {}: {cure}", plan.most_links);
    }
    let (needed, floor) = (plan.floor_for(needs), plan.floor());
    refuse!(at, "{name} may hold {needed} things and stairs, but may have only {floor} tiles of floor for them")
}
