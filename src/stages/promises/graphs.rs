//! What a graph's gates and secret doors promise of the finished level.
//!
//! A graph is checked from its own start when it is read. But the player may start outside it, and later stages may join
//! it to the rest at any room, or put the way down in any. So this can be judged only once every stage has run.

use super::{Breach, Breaches, Promises};
use crate::analysis::{GATE, Keys, LevelView, Player, Wards};
use crate::error::Result;
use crate::grid::{FOUR_WAYS, Point};

/// For all the level's graphs that have a gate or a secret door.
#[derive(Clone, Copy)]
pub struct PromisedGraph {
    /// The designer put the down stairs, or a key for them, behind a secret door.
    hides_the_way_down: bool,
}

impl Promises {
    pub fn add_graph_with_barriers(&mut self, hides_the_way_down: bool) {
        // Only one graph can have the down stairs, and it has the last word on them.
        let was_hidden = self.graph.is_some_and(|earlier| earlier.hides_the_way_down);
        self.graph = Some(PromisedGraph { hides_the_way_down: hides_the_way_down || was_hidden });
    }
}

pub fn check(promises: &Promises, level: &LevelView, broken: &mut Breaches) -> Result<()> {
    let (Some(graph), Some(up)) = (promises.graph, level.up) else { return Ok(()) };
    let wards = Wards::of(level)?;
    let with_secrets = wards.explore(up, Player { finds_secrets: true, keys: Keys::All })?;
    let is_reached = |at: Point| with_secrets[wards.node_at(at) as usize];
    let stays_shut = |gate: Point| !is_reached(gate) && FOUR_WAYS.iter().any(|&way| is_reached(gate + way));
    let mut gates = level.things.iter().filter(|thing| thing.kind == GATE);
    broken.add_if(gates.any(|gate| stays_shut(gate.at)), Breach::GraphGateStaysShut);
    if let Some(down) = level.down.filter(|&down| is_reached(down) && !graph.hides_the_way_down) {
        broken.add_if(!wards.reach_without_secrets(up)?.has(down), Breach::GraphHidesWayDown);
    }
    Ok(())
}
