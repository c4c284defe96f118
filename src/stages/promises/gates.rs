//! The promises about gates. Each still has its key. Each one from `add_gates` can also be opened, and bars something.

use super::{Breach, Breaches, Promises};
use crate::analysis::{GATE, KEY, LevelView, Reach, Wards};
use crate::error::Result;
use crate::grid::{Neighbours, Point, Rect};
use crate::memory::{self, Grow};
use crate::stages::{Canvas, PropRules};

#[derive(Clone, Copy)]
pub struct PromisedGate {
    /// Of its key too.
    id: u64,
    /// False for one that a designer put in a graph, where it may be on a loop.
    pub must_bar: bool,
}

impl Canvas<'_, '_> {
    /// Puts a gate thing on each tile of a doorway, and the key to them on another tile.
    pub(crate) fn add_gate_and_key(
        &mut self,
        doorway: Rect,
        key: Point,
        props: &PropRules,
        must_bar: bool,
    ) -> Result<()> {
        let props = props.draw(self.key_at(key))?;
        let id = self.layout.things.add(&self.map, KEY, props.try_clone()?, key)?;
        for at in doorway.points() {
            self.layout.things.add_with_id(&self.map, GATE, props.try_clone()?, at, id)?;
        }
        self.promises.gates.try_push(PromisedGate { id, must_bar })
    }
}

pub fn check_pairs(promises: &Promises, level: &LevelView, broken: &mut Breaches) -> Result<()> {
    if promises.gates.is_empty() {
        return Ok(());
    }
    let mut has_key = memory::zeroed::<bool>(promises.gates.len())?;
    let mut has_gate = memory::zeroed::<bool>(promises.gates.len())?;
    for thing in level.things.iter().filter(|thing| thing.kind == KEY || thing.kind == GATE) {
        match promises.gates.binary_search_by_key(&thing.id, |gate| gate.id) {
            Ok(place) if thing.kind == KEY => has_key[place] = true,
            Ok(place) => has_gate[place] = true,
            Err(_) => broken.add_if(thing.kind == KEY, Breach::StrayKey),
        }
    }
    for (place, gate) in promises.gates.iter().enumerate() {
        // A graph that was filled in as a whole leaves nothing wrong behind.
        let is_lost = has_key[place] != has_gate[place] || gate.must_bar && !has_gate[place];
        broken.add_if(is_lost, Breach::LostGate);
    }
    Ok(())
}

/// `level` leaves out the furniture, which a game may let the player break or move.
pub fn check_use(promises: &Promises, level: &LevelView, reach: &Reach, broken: &mut Breaches) -> Result<()> {
    let ids = memory::collect(promises.gates.iter().filter(|gate| gate.must_bar).map(|gate| gate.id))?;
    if ids.is_empty() {
        return Ok(());
    }
    // A gate's own tile is reached only with its key.
    let mut gates = level.things.iter().filter(|thing| thing.kind == GATE && ids.binary_search(&thing.id).is_ok());
    broken.add_if(gates.any(|gate| !reach.has(gate.at)), Breach::KeyOutOfReach);
    let with_diagonal_steps = Wards::by_steps(level, Neighbours::Eight)?;
    broken.add_if(with_diagonal_steps.has_a_way_round(&ids)?, Breach::UselessGate);
    Ok(())
}
