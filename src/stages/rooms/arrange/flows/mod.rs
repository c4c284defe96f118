//! Growing a new graph for each level, from a short description that we call a *flow*.
//!
//! `read` checks the flows, `growth` makes a graph of one, and `keys` hides a key for each gate. The graph is then laid
//! out as a designer's own would be.

mod growth;
mod keys;
mod read;

use super::graph::LinkKind;
use super::laying::{Chart, Laying, lay_out_and_build};
use super::pools::Pool;
use super::room_list::Role;
use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::stages::{Canvas, Manner, OptionValue, Options, StageInfo, options, stage};
use growth::{Grower, Miss};
use read::{Apart, Flow};

pub const STAGE: StageInfo = stage!(
    "grow_rooms",
    "Makes a new flow chart of rooms for each level, from a main path and its branches, and lays that out as `arrange_rooms` does.",
    |canvas, options: Growing| grow_rooms(canvas, options)
)
.in_manner(Manner { places_gates, ..Manner::USUAL });

/// A flow is refused unless it grows at once in a tenth of this many tries, so a level all but never runs out.
const MOST_TRIES: u32 = 400;
const SELDOM_GROWS: &str =
    "the flow's rules could not all be kept this time; give its branches more rooms to leave from, or drop a rule";

options! {
    struct Growing<'a> {
        /// Sets of rooms for roles to pick from.
        #[option(default = &[])]
        pools: &'a [Pool],
        /// The kinds of room. Each has a `name`, and a `size`, `art` or a `pool`.
        #[option(default = &[])]
        roles: &'a [Role],
        /// Pairs of roles whose rooms are never linked, as in `[["shop", "boss"]]`.
        #[option(default = &[])]
        never_beside: &'a [Apart],
        /// The plans to choose from. Each level follows one.
        #[option(default = &[])]
        flows: &'a [Flow],
        /// Where the rooms may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// The length that corridors aim for, in tiles. At 1, rooms share their walls.
        #[option(default = 3, from = 1, to = 16)]
        corridor: u32,
        /// Turn and mirror art, to suit its links.
        #[option(default = true)]
        turn: bool,
        /// Put a door in every way into every room, so that your game can seal any room. Later stages cannot dig through
        /// the rooms' walls.
        #[option(default = false)]
        door_at_each_end: bool,
    }
}

fn places_gates(mut values: &[OptionValue]) -> bool {
    Growing::take(&mut values).flows.iter().flat_map(Flow::stops).any(|stop| matches!(stop.link, LinkKind::Gate { .. }))
}

fn grow_rooms(canvas: &mut Canvas, options: &Growing) -> Result<()> {
    let Growing { pools, roles, never_beside, flows, area, corridor, turn, door_at_each_end } = *options;
    // It is chosen once, so that a flow which is harder to fit still comes up as often as its odds say.
    let flow = &flows[canvas.rng.pick_weighted(flows.iter().map(|flow| flow.odds)).unwrap_or(0)];
    let grower = Grower { roles, pools, never_beside, has_up: canvas.design.up.is_some() };
    let laying = Laying { pools, area, corridor, may_turn: turn, door_at_each_end, varies: true, tags_names: true };
    lay_out_and_build(canvas, &laying, |canvas| -> Result<Chart> {
        for _ in 0..MOST_TRIES {
            canvas.cancel.check(flow.most_rooms * flow.most_rooms)?;
            let grown: core::result::Result<Chart, Miss> = grower.grow(flow, canvas.rng)?;
            if let Ok(chart) = grown {
                return Ok(chart);
            }
        }
        Err(canvas.failure(Error::NoArrangement, SELDOM_GROWS))
    })
}
