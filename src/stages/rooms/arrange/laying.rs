//! Trying to lay a graph out until it fits, with new rooms or a new graph if those can vary.

use super::attempt::Attempt;
use super::board::Board;
use super::build::{WayUp, build, has_fixed_stairs};
use super::graph::{Graph, PickedRoom, PlannedLink, PlannedRoom, needs_of, start_room};
use super::pools::{self, Pool};
use super::router::MOST_WORK;
use super::site::{Rock, START_IS_CRAMPED};
use crate::analysis::darts_by_node;
use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::stages::Canvas;
use alloc::vec::Vec;

// Maps depend on these. They bound the time that it takes to refuse a graph.
const MOST_TRIES: u32 = 60;
/// After the first few, a try starts only if they have all been quick.
const FIRST_TRIES: u32 = 16;
const QUICK_WORK: u64 = MOST_WORK / 10;
/// Where the graph or its rooms vary, so many are drawn, with a few tries each, before the last gets them all.
const EARLY_DRAWS: u32 = 24;
const TRIES_FOR_AN_EARLY_DRAW: u32 = 8;

/// Other rooms might not meet these.
const BAD_LUCK: [Error; 5] =
    [Error::NoArrangement, Error::RoomTooLarge, Error::RoomsTooMany, Error::UpOutsideRoom, START_IS_CRAMPED];

const STAIRS_ARE_TAKEN: &str = "a room has stairs that the level has already, from a vault, gates, secret doors or \
    another run of a graph; take them out of the room, or run the graph first and only once";
const START_LACKS_WALL: &str = "`up` is so near the edge of the area that the start room has too little wall for its links, each as wide as `body`; make that room larger, give it fewer links, or move `up`";
const START_LACKS_SPACE: &str = "the graph fits the area, but not with its start room at `up`, where a corner or an edge leaves too little space for that room's links; move `up` nearer to the middle, or give that room fewer links";

/// A graph whose links do not cross, and whose rooms can all meet their needs.
pub struct Chart<'a> {
    pub rooms: Vec<&'a PlannedRoom>,
    pub links: Vec<PlannedLink>,
}

/// What a stage's options say of how to lay its graph out.
pub struct Laying<'a> {
    pub pools: &'a [Pool],
    pub area: Rect,
    pub corridor: u32,
    pub may_turn: bool,
    pub door_at_each_end: bool,
    /// Whether another draw could give other rooms.
    pub varies: bool,
    /// Whether each room gets its planned name as a tag.
    pub tags_names: bool,
}

pub fn lay_out_and_build<'a>(
    canvas: &mut Canvas,
    laying: &Laying<'a>,
    draw_chart: impl Fn(&mut Canvas) -> Result<Chart<'a>>,
) -> Result<()> {
    let Laying { pools, corridor, may_turn, door_at_each_end, tags_names, .. } = *laying;
    let area = canvas.map.work_area(laying.area)?;
    let rock = Rock::of(canvas, area)?;
    let (mut draws_left, mut work) = (if laying.varies { EARLY_DRAWS } else { 0 }, 0);
    loop {
        let Chart { rooms, links } = &draw_chart(canvas)?;
        let rooms = &pools::pick(rooms, &needs_of(rooms, links, canvas.design.up.is_some())?, pools, canvas.rng)?;
        let darts = darts_by_node(rooms.len(), links.iter().map(|link| link.rooms))?;
        let graph =
            Graph { rooms, links, darts, body: canvas.design.body, corridor, may_turn, door_at_each_end, tags_names };
        check_stairs(canvas, rooms)?;
        let way_up = way_up(canvas, &graph, &rock);
        if draws_left == 0 || work > QUICK_WORK {
            let board = lay_out_or_explain(canvas, &graph, &rock, way_up)?;
            return build(canvas, &graph, &board, way_up);
        }
        let fits = check_space(&graph, &rock);
        match fits.and_then(|()| lay_out(canvas, &graph, &rock, way_up, TRIES_FOR_AN_EARLY_DRAW, &mut work)) {
            Ok(board) => return build(canvas, &graph, &board, way_up),
            Err(error) if BAD_LUCK.contains(&error) => draws_left -= 1,
            Err(error) => return Err(error),
        }
    }
}

fn lay_out_or_explain(canvas: &mut Canvas, graph: &Graph, rock: &Rock, way_up: Option<WayUp>) -> Result<Board> {
    check_space(graph, rock)?;
    match lay_out(canvas, graph, rock, way_up, MOST_TRIES, &mut 0) {
        Err(START_IS_CRAMPED) => Err(canvas.failure(START_IS_CRAMPED, START_LACKS_WALL)),
        Err(Error::NoArrangement) if way_up.is_some_and(|way_up| way_up.at.is_some()) => {
            // More space is the wrong advice if the graph fits once its start may go anywhere.
            lay_out(canvas, graph, rock, None, MOST_TRIES, &mut 0)?;
            Err(canvas.failure(Error::NoArrangement, START_LACKS_SPACE))
        }
        outcome => outcome,
    }
}

/// If it fails, it adds what it took to `work`.
fn lay_out(
    canvas: &mut Canvas,
    graph: &Graph,
    rock: &Rock,
    way_up: Option<WayUp>,
    tries: u32,
    work: &mut u64,
) -> Result<Board> {
    let mut attempt = Attempt { graph, rock, way_up, rng: canvas.rng, cancel: canvas.cancel, number: 0, work: 0 };
    let mut failure = Error::UpOutsideRoom;
    let allowance = |number: u32| if number < FIRST_TRIES { MOST_WORK } else { QUICK_WORK };
    while attempt.number < tries && attempt.work < allowance(attempt.number) {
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
    *work += attempt.work;
    Err(failure)
}

/// Refuses to give the level a second stair of a kind.
fn check_stairs(canvas: &mut Canvas, rooms: &[PickedRoom]) -> Result<()> {
    let is_taken = |way: usize| rooms.iter().any(|room| room.stairs[way]) && has_fixed_stairs(canvas, way);
    // The level is drawn again, since a vault with stairs may be there only by chance.
    if (0..2).any(is_taken) { Err(canvas.failure(Error::UpTaken, STAIRS_ARE_TAKEN)) } else { Ok(()) }
}

/// Refuses what no try could fit.
fn check_space(graph: &Graph, rock: &Rock) -> Result<()> {
    let Rect { width, height, .. } = rock.area;
    let fits = |[across, down]: [u32; 2]| across <= width && down <= height;
    let fits_turned = |room: &PickedRoom| graph.may_turn && room.art.is_some() && fits([room.least[1], room.least[0]]);
    Error::RoomTooLarge.unless(graph.rooms.iter().all(|room| fits(room.least) || fits_turned(room)))?;
    // Each room has a wall to its right and below, though the last of those may lie outside.
    let needed: u64 = graph.rooms.iter().map(|room| u64::from((room.least[0] + 1) * (room.least[1] + 1))).sum();
    Error::RoomsTooMany.unless(needed <= rock.tiles as u64 + u64::from(width + height + 1))
}

/// The start room gets the up stairs if it asks for them, or if the level needs them to be in a room of the graph.
fn way_up(canvas: &Canvas, graph: &Graph, rock: &Rock) -> Option<WayUp> {
    let (room, at) = (start_room(graph.rooms.iter().map(|room| room.stairs)), canvas.design.up);
    // Stairs that were dug later could join two rooms, or be on the wrong side of a gate.
    let is_needed = match at {
        Some(up) => rock.can_hold(Rect::tile(up)),
        None => graph.links.iter().any(|link| link.kind.is_barrier()),
    };
    let has_up = || canvas.layout.stairs[0].is_some() || has_fixed_stairs(canvas, 0);
    (graph.rooms[room].stairs[0] || is_needed && !has_up()).then_some(WayUp { room, at })
}
