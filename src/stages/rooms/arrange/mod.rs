//! Laying out a designer's graph of rooms, exactly.
//!
//! Rooms that are placed one by one wall in those to come. So each try starts from a layout that is loose but right, and
//! only ever makes it smaller:
//!
//! 1. `embedding` picks an order for the links round each room, in which none cross.
//! 2. `draft` draws that with lines (`mesh`, `schnyder`), and relaxes the drawing.
//! 3. `spread` puts the rooms on tiles, and `wiring` lays corridors. If they do not fit, the draft is enlarged.
//! 4. `settle` draws the rooms together until they fit the area, and `build` writes them to the level.
//!
//! `laying` runs those tries. Before it, `pools` picks each room's shape, and `flows` may have grown the graph itself.

mod attempt;
mod board;
mod build;
mod draft;
mod drawing;
mod embedding;
mod floor_plan;
pub mod flows;
mod form;
pub mod graph;
mod laying;
mod link_list;
mod mesh;
mod pools;
mod room_art;
mod room_list;
mod router;
mod schnyder;
mod settle;
mod site;
mod spread;
mod vector;
mod wiring;

use crate::error::Result;
use crate::grid::Rect;
use crate::memory;
use crate::stages::{Canvas, Manner, OptionValue, Options, StageInfo, options, stage};
use graph::{PlannedLink, PlannedRoom, Source};
use laying::{Chart, Laying, lay_out_and_build};
use pools::Pool;

pub const STAGE: StageInfo = stage!(
    "arrange_rooms",
    "Lays out a flow chart of rooms and links in solid rock. Each link becomes a corridor or a door, and there is no other way between the rooms.",
    |canvas, options: Arrangement| arrange_rooms(canvas, options)
)
.in_manner(Manner { places_gates, ..Manner::USUAL });

options! {
    struct Arrangement<'a> {
        /// Sets of rooms for the rooms below to pick from.
        #[option(default = &[])]
        pools: &'a [Pool],
        /// The rooms. Each has a `name`, and a `size`, `art` or a `pool`.
        #[option(default = &[])]
        rooms: &'a [PlannedRoom],
        /// The ways between them. For a corridor, the two rooms' names alone will do, as in `["hall", "crypt"]`.
        #[option(default = &[])]
        links: &'a [PlannedLink],
        /// Where they may be. By default, everything inside the map's outermost tiles.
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
    Arrangement::take(&mut values).links.iter().any(|link| link.kind.is_gate())
}

fn arrange_rooms(canvas: &mut Canvas, options: &Arrangement) -> Result<()> {
    let Arrangement { pools, rooms, links, area, corridor, turn, door_at_each_end } = *options;
    let varies = rooms.iter().any(|room| matches!(room.source, Source::Pool(_)));
    let laying = Laying { pools, area, corridor, may_turn: turn, door_at_each_end, varies, tags_names: false };
    lay_out_and_build(canvas, &laying, |_| Ok(Chart { rooms: memory::collect(rooms)?, links: memory::copied(links)? }))
}
