//! Laying out a designer's graph of rooms, exactly.
//!
//! Rooms that are placed one by one wall in those to come. So each try starts from a layout that is loose but right, and
//! only ever makes it smaller:
//!
//! 1. `embedding` picks an order for the links round each room, in which none cross.
//! 2. `draft` draws that with lines (`mesh`, `schnyder`), and relaxes the drawing.
//! 3. `spread` puts the rooms on tiles, and `wiring` lays corridors. If they do not fit, the draft is enlarged.
//! 4. `settle` draws the rooms together until they fit the area, and `build` writes them to the level.

mod attempt;
mod board;
mod build;
mod draft;
mod drawing;
mod embedding;
mod form;
pub mod graph;
mod link_list;
mod mesh;
mod room_art;
mod room_list;
mod router;
mod schnyder;
mod settle;
mod site;
mod spread;
mod vector;
mod wiring;

use crate::analysis::darts_by_node;
use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::stages::{Canvas, Manner, OptionValue, Options, StageInfo, options, stage};
use attempt::Attempt;
use board::Board;
use build::{WayUp, build, has_fixed_stairs};
use graph::{Graph, PlannedLink, PlannedRoom, start_room};
use router::MOST_WORK;
use site::{Rock, START_IS_CRAMPED};

pub const STAGE: StageInfo = stage!(
    "arrange_rooms",
    "Lays out a flow chart of rooms and links in solid rock. Each link becomes a corridor or a door, and there is no other way between the rooms.",
    |canvas, options: Arrangement| arrange_rooms(canvas, options)
)
.in_manner(Manner { places_gates, ..Manner::USUAL });

// Maps depend on these. They bound the time that it takes to refuse a graph.
const MOST_TRIES: u32 = 60;
/// After the first few, a try starts only if they have all been quick.
const FIRST_TRIES: u32 = 16;
const QUICK_WORK: u64 = MOST_WORK / 10;

const STAIRS_ARE_TAKEN: &str = "a room has stairs that the level has already, from a vault, gates, secret doors or \
    another run of a graph; take them out of the room, or run the graph first and only once";
const START_LACKS_WALL: &str = "`up` is so near the edge of the area that the start room has too little wall for its links, each as wide as `body`; make that room larger, give it fewer links, or move `up`";
const START_LACKS_SPACE: &str = "the graph fits the area, but not with its start room at `up`, where a corner or an edge leaves too little space for that room's links; move `up` nearer to the middle, or give that room fewer links";

options! {
    struct Arrangement<'a> {
        /// The rooms. Each has a `name`, and either a `size` or `art`.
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
    }
}

fn places_gates(mut values: &[OptionValue]) -> bool {
    Arrangement::take(&mut values).links.iter().any(|link| link.kind.is_gate())
}

fn arrange_rooms(canvas: &mut Canvas, options: &Arrangement) -> Result<()> {
    let Arrangement { rooms, links, corridor, turn: may_turn, .. } = *options;
    let area = canvas.map.work_area(options.area)?;
    let darts = darts_by_node(rooms.len(), links.iter().map(|link| link.rooms))?;
    let graph = Graph { rooms, links, darts, body: canvas.design.body, corridor, may_turn };
    check_stairs(canvas, rooms)?;
    let rock = Rock::of(canvas, area)?;
    check_space(&graph, &rock)?;
    let way_up = way_up(canvas, &graph, &rock);

    match lay_out(canvas, &graph, &rock, way_up) {
        Ok(board) => build(canvas, &graph, &board, way_up),
        Err(START_IS_CRAMPED) => Err(canvas.failure(START_IS_CRAMPED, START_LACKS_WALL)),
        Err(Error::NoArrangement) if way_up.is_some_and(|way_up| way_up.at.is_some()) => {
            // More space is the wrong advice if the graph fits once its start may go anywhere.
            lay_out(canvas, &graph, &rock, None)?;
            Err(canvas.failure(Error::NoArrangement, START_LACKS_SPACE))
        }
        Err(error) => Err(error),
    }
}

fn lay_out(canvas: &mut Canvas, graph: &Graph, rock: &Rock, way_up: Option<WayUp>) -> Result<Board> {
    let mut attempt = Attempt { graph, rock, way_up, rng: canvas.rng, cancel: canvas.cancel, number: 0, work: 0 };
    let mut failure = Error::UpOutsideRoom;
    let allowance = |number: u32| if number < FIRST_TRIES { MOST_WORK } else { QUICK_WORK };
    while attempt.number < MOST_TRIES && attempt.work < allowance(attempt.number) {
        match attempt.run() {
            Ok(Some(board)) => return Ok(board),
            Ok(None) => failure = Error::NoArrangement,
            // Another size or turn of that room may do.
            Err(Error::UpOutsideRoom) => {}
            Err(START_IS_CRAMPED) if failure == Error::NoArrangement => {}
            Err(START_IS_CRAMPED) => failure = START_IS_CRAMPED,
            Err(error) => return Err(error),
        }
        attempt.number += 1;
    }
    Err(failure)
}

/// Refuses to give the level a second stair of a kind.
fn check_stairs(canvas: &mut Canvas, rooms: &[PlannedRoom]) -> Result<()> {
    let is_taken = |way: usize| rooms.iter().any(|room| room.stairs[way]) && has_fixed_stairs(canvas, way);
    // The level is drawn again, since a vault with stairs may be there only by chance.
    if (0..2).any(is_taken) { Err(canvas.failure(Error::UpTaken, STAIRS_ARE_TAKEN)) } else { Ok(()) }
}

/// Refuses what no try could fit.
fn check_space(graph: &Graph, rock: &Rock) -> Result<()> {
    let Rect { width, height, .. } = rock.area;
    let fits = |[across, down]: [u32; 2]| across <= width && down <= height;
    let fits_turned = |room: &PlannedRoom| graph.may_turn && room.art.is_some() && fits([room.least[1], room.least[0]]);
    Error::RoomTooLarge.unless(graph.rooms.iter().all(|room| fits(room.least) || fits_turned(room)))?;
    // Each room has a wall to its right and below, though the last of those may lie outside.
    let needed: u64 = graph.rooms.iter().map(|room| u64::from((room.least[0] + 1) * (room.least[1] + 1))).sum();
    Error::RoomsTooMany.unless(needed <= rock.tiles as u64 + u64::from(width + height + 1))
}

/// The start room gets the up stairs if it asks for them, or if the level needs them to be in a room of the graph.
fn way_up(canvas: &Canvas, graph: &Graph, rock: &Rock) -> Option<WayUp> {
    let (room, at) = (start_room(graph.rooms), canvas.design.up);
    // Stairs that were dug later could join two rooms, or be on the wrong side of a gate.
    let is_needed = match at {
        Some(up) => rock.can_hold(Rect::tile(up)),
        None => graph.links.iter().any(|link| link.kind.is_barrier()),
    };
    let has_up = || canvas.layout.stairs[0].is_some() || has_fixed_stairs(canvas, 0);
    (graph.rooms[room].stairs[0] || is_needed && !has_up()).then_some(WayUp { room, at })
}
