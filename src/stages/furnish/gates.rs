//! Gates and their keys.
//!
//! A gate goes only in a doorway that is the one way to what lies behind it, so no loop can bypass it. Its key goes in
//! the ward just in front of it. Wards form a tree from the up stairs, so each key can be reached before its gate.

use super::doorways::{Bottleneck, bottlenecks, is_clear_of, keep_those_with_no_way_round, pick_apart};
use super::far_stairs::{FarStairs, add_stairs};
use crate::analysis::UNREACHABLE;
use crate::error::{Error, Result};
use crate::grid::{Point, Stairs};
use crate::memory::{self, Grow};
use crate::stages::ground::Ground;
use crate::stages::quota::Quota;
use crate::stages::{Breach, Canvas, Count, Manner, PropRules, StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "add_gates",
    "Blocks doorways with gates, and puts each key where the player can reach it first. It needs doorways that are the only way on, so run it before `add_loops`. It adds the stairs if there are none.",
    |canvas, quota: Quota, options: Gates| add_gates(canvas, quota, options)
).in_manner(Manner { reads_mask: true, count: Count::OfContents, places_gates: |_| true, ..Manner::AT_DOORWAYS });

// Maps depend on these.
/// The fewest tiles between two gates, or behind one: a small room.
const SMALLEST_WARD: u32 = 16;
/// A gate off the main route shuts off at most one part in this many of the level.
const LARGEST_SIDE_SHARE: u32 = 4;
/// A key lies in the farthest part, of this many, of its ward's floor.
const FAR_PARTS: usize = 6;

const NO_FLOOR_FOR_A_KEY: &str =
    "there was no clear floor for a key in front of its gate; run it before the stages that cover the floor";

options! {
    struct Gates<'a> {
        /// Put the gates on the way down, evenly spread. If false, or if that way has no place left for one, they shut
        /// off side branches.
        #[option(default = true)]
        on_route: bool,
        /// Properties for the game to read, such as a colour. Each key picks its own, and its gate has the same.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
    }
}

/// The stairs, which are placed now if they were not. Barriers depend on where they are, so nothing moves them later.
pub fn need_stairs(canvas: &mut Canvas) -> Result<Stairs> {
    add_stairs(canvas, &FarStairs::default())?;
    canvas.layout.stairs.iter_mut().flatten().for_each(|stair| stair.covered = None);
    canvas.stairs().ok_or(Error::NoFloor)
}

fn add_gates(canvas: &mut Canvas, quota: &Quota, options: &Gates) -> Result<()> {
    let count = quota.for_stage(canvas, canvas.map.whole());
    let (Stairs { up, down, .. }, Some(gate_tile)) = (need_stairs(canvas)?, canvas.design.gate) else { return Ok(()) };
    if count == 0 {
        return Ok(());
    }
    let mut ground = Ground::of(canvas)?;
    let (mut choices, cuts) = bottlenecks(canvas, &ground, up)?;
    // A designer who aims a gate has chosen what it shuts off, however small or large that is.
    let is_aimed = canvas.stage.mask.is_some();
    choices.retain(|choice| (is_aimed || choice.tiles_behind() >= SMALLEST_WARD) && canvas.is_aimed_at(choice.cut.at));
    if canvas.promises.was_broken(Breach::UselessGate) {
        keep_those_with_no_way_round(canvas, &ground, up, &mut choices)?;
    }
    let bars_the_way = |choice: &Bottleneck| choice.cut.behind.contains(&cuts.number(down));

    let mut gates = Vec::new();
    if options.on_route {
        let from_the_start = choices.iter().rev().filter(|choice| bars_the_way(choice));
        gates = spread_evenly(&mut ground, from_the_start, cuts.reached, count)?;
    }
    let largest_side = if is_aimed { cuts.reached } else { cuts.reached / LARGEST_SIDE_SHARE };
    choices.retain(|choice| !bars_the_way(choice) && choice.tiles_behind() <= largest_side);
    for gate in pick_apart(canvas, &mut ground, choices, count - gates.len())? {
        gates.try_push(gate)?;
    }

    gates.iter().for_each(|gate| canvas.fill(gate.doorway, gate_tile));
    canvas.stage.placed = gates.len();
    canvas.layout.has_wards |= !gates.is_empty();
    let keys = places_for_keys(canvas, &ground, &gates, [up, down])?;
    for (gate, key) in gates.iter().zip(keys) {
        canvas.add_gate_and_key(gate.doorway, key, options.props, true)?;
    }
    Ok(())
}

/// Up to `count` of a chain of bottlenecks, with about as many tiles between each and the next.
fn spread_evenly<'a>(
    ground: &mut Ground,
    chain: impl Iterator<Item = &'a Bottleneck>,
    tiles: u32,
    count: usize,
) -> Result<Vec<Bottleneck>> {
    let (mut usable, mut fittings, mut left) = (Vec::new(), ground.fittings.try_clone()?, tiles);
    for choice in chain {
        if left - choice.tiles_behind() >= SMALLEST_WARD && is_clear_of(&fittings, choice.doorway) {
            fittings.set_rect(choice.doorway);
            left = choice.tiles_behind();
            usable.try_push(choice)?;
        }
    }
    let (mut gates, mut next) = (Vec::new(), 0);
    for gates_left in (1..=count.min(usable.len())).rev() {
        let left = gates.last().map_or(tiles, Bottleneck::tiles_behind);
        let wanted_behind = left - left / (gates_left as u32 + 1);
        let open_to_it = next..=usable.len() - gates_left;
        let best = open_to_it.min_by_key(|&place| usable[place].tiles_behind().abs_diff(wanted_behind)).unwrap_or(next);
        ground.fittings.set_rect(usable[best].doorway);
        gates.try_push(usable[best].clone())?;
        next = best + 1;
    }
    Ok(gates)
}

/// A tile that a key could lie on. They sort by ward, and then farthest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KeySite {
    ward: u32,
    nearness: u32,
    at: Point,
}

/// For each gate, a tile of the ward in front of it that is well off the way between the stairs and the gates.
fn places_for_keys(
    canvas: &mut Canvas,
    ground: &Ground,
    gates: &[Bottleneck],
    stairs: [Point; 2],
) -> Result<Vec<Point>> {
    let wards = canvas.wards()?;
    let distances = canvas.distances(&memory::collect(gates.iter().map(Bottleneck::front).chain(stairs))?)?;
    let mut floor = ground.clear_floor(Some(stairs[0]), canvas.design.body)?;
    let mut with_keys = memory::collect(gates.iter().map(|gate| wards.node_at(gate.front())))?;
    with_keys.sort_unstable();

    let sites = floor.points().map(|at| KeySite {
        ward: wards.node_at(at),
        nearness: UNREACHABLE - distances[canvas.map.index(at)],
        at,
    });
    let mut sites = memory::collect(sites.filter(|site| with_keys.binary_search(&site.ward).is_ok()))?;
    sites.sort_unstable();
    let mut keys = memory::with_capacity(gates.len())?;
    for ward in gates.iter().map(|gate| wards.node_at(gate.front())) {
        let farthest_first =
            &sites[sites.partition_point(|site| site.ward < ward)..sites.partition_point(|site| site.ward <= ward)];
        let passed_over = canvas.rng.below((farthest_first.len() / FAR_PARTS) as u32) as usize;
        let key = farthest_first[passed_over..].iter().map(|site| site.at).find(|&at| floor.get(at));
        let key = key.ok_or_else(|| canvas.failure(Error::NoFloor, NO_FLOOR_FOR_A_KEY))?;
        floor.clear(key);
        keys.push(key);
    }
    Ok(keys)
}
