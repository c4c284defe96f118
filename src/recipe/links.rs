//! Reading the links of a designer's graph, and refusing a graph that no map could hold.

use super::mistake::{Checked, Hint, Word, refuse};
use super::setting::Scope;
use super::tree::{Node, Value};
use crate::analysis::{Tangle, embed, find_tangle};
use crate::memory::{self, Grow};
use crate::stages::rooms::arrange::form::Form;
use crate::stages::rooms::arrange::graph::{LinkKind, reach, start_room};
use crate::stages::{PlannedLink, PlannedRoom};
use crate::text::Text;
use alloc::vec::Vec;

const KEYS: [&str; 3] = ["rooms", "kind", "key"];
const KINDS: [&str; 4] = ["corridor", "door", "gate", "secret_door"];

/// `room_nodes` are what the rooms were read from.
pub fn read_links(
    node: Option<&Node>,
    rooms: &[PlannedRoom],
    room_nodes: &[Node],
    scope: Scope,
) -> Checked<Vec<PlannedLink>> {
    let link_nodes = match node {
        Some(node) => node.as_list().map_or_else(|| node.wrong("links", "a list like [[\"hall\", \"crypt\"]]"), Ok)?,
        None => &[],
    };
    let mut graph = Reader { rooms, room_nodes, links: Vec::new(), link_nodes };
    // By Euler's formula, this many must cross already, so there is no need to read more.
    link_nodes.iter().take(3 * rooms.len()).try_for_each(|node| graph.add_link(node))?;
    graph.embed()?;
    graph.check_reach()?;
    (0..rooms.len()).try_for_each(|room| graph.check_room(room, scope))?;
    Ok(graph.links)
}

struct Reader<'a> {
    rooms: &'a [PlannedRoom],
    room_nodes: &'a [Node],
    links: Vec<PlannedLink>,
    link_nodes: &'a [Node],
}

impl Reader<'_> {
    fn name(&self, room: u32) -> Word<'_> {
        Word(&self.rooms[room as usize].name)
    }

    fn room_named(&self, node: &Node) -> Checked<u32> {
        let (name, names) = (node.text("a room's name")?, self.rooms.iter().map(|room| &*room.name));
        match names.clone().position(|known| known == name) {
            Some(room) => Ok(room as u32),
            None => refuse!(node.place, "there is no room {}; {}", Word(name), Hint(name, names)),
        }
    }

    fn add_link(&mut self, node: &Node) -> Checked<()> {
        let (pair, kind) = match &node.value {
            Value::Table(table) => {
                table.allow_only(KEYS.into_iter(), &"a link")?;
                let Some(pair) = table.get("rooms") else { refuse!(node.place, "a link needs rooms") };
                (pair, self.read_kind(table.get("kind"), table.get("key"))?)
            }
            _ => (node, LinkKind::Corridor),
        };
        let [first, second] = pair.items("a link", "two rooms' names, like [\"hall\", \"crypt\"]")?;
        let (a, b) = (self.room_named(first)?, self.room_named(second)?);
        if a == b {
            refuse!(pair.place, "{} cannot be linked to itself", self.name(a));
        }
        if self.links.iter().any(|link| link.rooms == [a, b] || link.rooms == [b, a]) {
            refuse!(pair.place, "{} and {} are linked twice", self.name(a), self.name(b));
        }
        Ok(self.links.try_push(PlannedLink { rooms: [a, b], kind, next: [0; 2] })?)
    }

    fn read_kind(&self, kind: Option<&Node>, key: Option<&Node>) -> Checked<LinkKind> {
        let name = kind.map_or(Ok("corridor"), |kind| kind.text("kind"))?;
        match (name, kind, key) {
            ("gate", _, Some(key)) => Ok(LinkKind::Gate { key_room: self.room_named(key)? }),
            ("gate", Some(kind), None) => refuse!(kind.place, "a gate needs key, the room that holds its key"),
            (_, Some(kind), _) if !KINDS.contains(&name) => {
                refuse!(kind.place, "kind cannot be {}; {}", Word(name), Hint(name, KINDS.into_iter()))
            }
            (_, _, Some(key)) => refuse!(key.place, "only a link with kind = \"gate\" has a key"),
            ("door", ..) => Ok(LinkKind::Door),
            ("secret_door", ..) => Ok(LinkKind::SecretDoor),
            _ => Ok(LinkKind::Corridor),
        }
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
            self.link_nodes[link].place,
            "the graph is not planar: the link from {a} to {b} must cross another, since {} each have separate ways to {ways}",
            &*names
        )
    }

    fn check_reach(&self) -> Checked<()> {
        let start = self.name(start_room(self.rooms) as u32);
        if let Some(room) = reach(self.rooms, &self.links, |_, _| true)?.iter().position(|&is_reached| !is_reached) {
            refuse!(self.room_nodes[room].place, "no links lead from {start} to {}", self.name(room as u32));
        }
        let is_reached = reach(self.rooms, &self.links, |kind, is_reached| match kind {
            LinkKind::Gate { key_room } => is_reached[key_room as usize],
            _ => true,
        })?;
        for (link, node) in self.links.iter().zip(self.link_nodes) {
            // Only a gate that the player gets to is at fault. Those behind it may be fine.
            let is_met = link.rooms.iter().any(|&room| is_reached[room as usize]);
            if let LinkKind::Gate { key_room } = link.kind
                && is_met
                && !is_reached[key_room as usize]
            {
                let key = self.name(key_room);
                refuse!(
                    node.place,
                    "this gate can never be opened: its key is in {key}, which cannot be reached from {start}"
                );
            }
        }
        Ok(())
    }

    /// Refuses a room that has too little wall for its links, or too little floor for what it holds.
    fn check_room(&self, place: usize, scope: Scope) -> Checked<()> {
        let (room, name, at) = (&self.rooms[place], self.name(place as u32), self.room_nodes[place].place);
        let links = self.links.iter().filter(|link| link.rooms.contains(&(place as u32))).count();
        let (form, floor, cure) = match &room.art {
            Some(art) => {
                (Form::of_art(art, 0, scope.body)?, art.vacant.len() as u32, "draw more door spots, as wide as body")
            }
            None => (Form::plain(room.most, scope.body)?, room.least[0] * room.least[1], "make it larger"),
        };
        let doors = form.most_links(links, scope.body)?;
        if doors < links {
            refuse!(at, "{name} has {links} links, but its walls have space for only {doors}: {cure}");
        }

        let may_get_up = scope.has_up || self.links.iter().any(|link| link.kind.is_barrier());
        let stairs = [room.stairs[0] || may_get_up && place == start_room(self.rooms), room.stairs[1]];
        let is_drawn = |way: usize| room.art.as_ref().is_some_and(|art| art.stairs[way].is_some());
        let keys = self.links.iter().filter(|link| link.kind == LinkKind::Gate { key_room: place as u32 }).count();
        let fittings = keys + (0..2).filter(|&way| stairs[way] && !is_drawn(way)).count();
        let needed = fittings as u32 + room.holds.iter().map(|(_, [_, most])| most).sum::<u32>();
        if needed > floor {
            refuse!(
                at,
                "{name} may hold {needed} things and stairs, but may have only {floor} tiles of floor for them"
            );
        }
        Ok(())
    }
}
