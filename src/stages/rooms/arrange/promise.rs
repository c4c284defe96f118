//! What a graph's gates and secret doors promise of the finished level.
//!
//! A graph is checked from its own start when it is read. But the player may start outside it, and later stages may join
//! it to the rest at any room, or put the way down in any. So this can be judged only once every stage has run.

use super::graph::{LinkKind, PlannedLink, PlannedRoom, reach};
use crate::analysis::{GATE, Keys, LevelView, Player, Wards};
use crate::error::Result;
use crate::grid::{FOUR_WAYS, Point};

const GATE_STAYS_SHUT: &str = "the player came to a gate whose key was out of reach; \
    have the up stairs in the graph's start room, or use fewer graphs with gates";
const WAY_DOWN_IS_HIDDEN: &str = "the way down was behind a secret door; \
    give the graph's rooms the up and down stairs, or use fewer graphs with secret doors";

#[derive(Clone, Copy)]
pub struct Promise {
    /// The designer put the down stairs, or a key for them, behind a secret door.
    pub hides_the_way_down: bool,
}

impl Promise {
    /// `None` for a graph that may be entered anywhere.
    pub fn of(rooms: &[PlannedRoom], links: &[PlannedLink]) -> Result<Option<Self>> {
        if !links.iter().any(|link| link.kind.is_barrier()) {
            return Ok(None);
        }
        let in_plain_sight = reach(rooms, links, |kind, is_reached| match kind {
            LinkKind::Gate { key_room } => is_reached[key_room as usize],
            _ => kind != LinkKind::SecretDoor,
        })?;
        let down_room = rooms.iter().position(|room| room.stairs[1]);
        Ok(Some(Self { hides_the_way_down: down_room.is_some_and(|room| !in_plain_sight[room]) }))
    }

    /// How a level breaks it, with advice.
    pub fn breach(self, level: &LevelView) -> Result<Option<&'static str>> {
        let Some(up) = level.up else { return Ok(None) };
        let wards = Wards::of(level)?;
        let with_secrets = wards.explore(up, Player { finds_secrets: true, keys: Keys::All })?;
        let is_reached = |at: Point| with_secrets[wards.node_at(at) as usize];
        let stays_shut = |gate: Point| !is_reached(gate) && FOUR_WAYS.iter().any(|&way| is_reached(gate + way));
        if level.things.iter().any(|thing| thing.kind == GATE && stays_shut(thing.at)) {
            return Ok(Some(GATE_STAYS_SHUT));
        }
        let Some(down) = level.down.filter(|&down| is_reached(down) && !self.hides_the_way_down) else {
            return Ok(None);
        };
        let without_secrets = wards.explore(up, Player { finds_secrets: false, keys: Keys::All })?;
        let is_hidden = !without_secrets[wards.node_at(down) as usize];
        Ok(is_hidden.then_some(WAY_DOWN_IS_HIDDEN))
    }
}
