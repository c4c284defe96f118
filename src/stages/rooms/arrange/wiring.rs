//! The first corridors, on a board whose rooms are far apart.
//!
//! Each link is given its ports beforehand, in the embedding's order round each room. So corridors need never cross,
//! and can only crowd each other. One that is hemmed in shoves others aside, and those look for a new way.

use super::board::{Board, STEP, is_near};
use super::drawing::Drawing;
use super::embedding::Embedding;
use super::form::{Form, Port, ports_apart, square};
use super::graph::Graph;
use super::router::{HIGHEST_COST, MOST_WORK, Request, Router};
use super::vector::Vector;
use crate::analysis::round_node;
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory::{self, Grow};
use alloc::vec::Vec;

// Maps depend on these.
/// For each stance that is too near another corridor.
const SHOVE: u32 = 8 * STEP;
/// For each time that a stance has been fought over, so that the same two corridors do not take turns at it.
const GRUDGE: u32 = 2 * STEP;
/// The most that a stance costs for being off the link's line, which the draft has kept clear.
const STRAY: f64 = 3.0;
/// How far from that line a corridor may go, in widths of a corridor and its wall, beyond what its rooms need.
const WIDEST_STRAY: f64 = 4.0;
/// The rooms need more space once a link has been laid this many times.
const MOST_LAYINGS: u8 = 8;

/// False if the rooms are too close together. `anchor` is where the drawing's origin is on the board.
pub fn wire(
    board: &mut Board,
    router: &mut Router,
    graph: &Graph,
    embedding: &Embedding,
    drawing: &Drawing,
    anchor: Vector,
) -> Result<bool> {
    let Some(ports) = share_out_ports(board, graph, embedding, drawing)? else { return Ok(false) };
    let body = board.body;
    // The port and the stance beyond it are kept for their own link.
    let stubs = memory::collect((0..).zip(&ports).map(|(dart, port): (u32, _)| {
        let corner = board.forms[graph.head(dart ^ 1)].bounds.corner();
        (port.gap(corner, body), square(port.exit(corner, body), body))
    }))?;
    let stub = |dart: usize| stubs[dart].0.joined(stubs[dart].1);
    let exits = |link: usize| [2 * link, 2 * link + 1].map(|dart| Vector::of(stubs[dart].1.corner()));
    (0..stubs.len()).for_each(|dart| board.solid.set_rect(stub(dart)));

    let mut waiting = memory::collect(0..graph.links.len())?;
    waiting.sort_unstable_by_key(|&link| ((exits(link)[1] - exits(link)[0]).length() as u32, link));
    let whole = board.solid.whole();
    let mut grudges = memory::zeroed::<u8>(whole.area())?;
    let (mut layings, mut turn) = (memory::zeroed::<u8>(graph.links.len())?, 0);
    while let Some(&link) = waiting.get(turn) {
        turn += 1;
        layings[link] += 1;
        if layings[link] > MOST_LAYINGS || router.work > MOST_WORK {
            return Ok(false);
        }
        let (darts, rooms) = ([2 * link, 2 * link + 1], graph.links[link].rooms.map(|room| room as usize));
        let [start, end] = rooms.map(|room| Vector::middle_of(board.forms[room].bounds));
        let bends = drawing.bends[link].iter().map(|&bend| anchor + bend);
        let line = memory::collect([start].into_iter().chain(bends).chain([end]))?;
        // It may have to go round either room, outside that one's other links, and round any obstacle.
        let round = |room: usize| {
            let lanes = WIDEST_STRAY + graph.darts[room].len() as f64 / 2.0;
            Vector::size_of(board.forms[room].bounds).length() / 2.0 + lanes * f64::from(body + 1)
        };
        let widest = if board.has_obstacles { f64::MAX } else { round(rooms[0]).max(round(rooms[1])) };
        darts.iter().for_each(|&dart| board.solid.clear_rect(stub(dart)));
        let toll = |stance: Point| {
            let tiles = square(stance, body);
            if !board.holds(tiles) || is_near(&board.solid, tiles) {
                return None;
            }
            let stray = Vector::middle_of(tiles).distance_to(&line);
            let crowding =
                SHOVE * u32::from(is_near(&board.dug, tiles)) + GRUDGE * u32::from(grudges[whole.place_of(stance)]);
            (stray <= widest).then_some((stray / 2.0).min(STRAY) as u32 + crowding)
        };
        let request = Request {
            rooms,
            ports: darts.map(|dart| core::slice::from_ref(&ports[dart])),
            wanted_length: 0,
            has_two_doors: graph.door_at_each_end,
            limit: HIGHEST_COST,
        };
        let Some(corridor) = router.search(board, &request, toll)? else { return Ok(false) };
        darts.iter().for_each(|&dart| board.solid.set_rect(stub(dart)));

        for &part in &corridor.parts {
            if is_near(&board.dug, part) {
                shove(board, part, &mut grudges, &mut waiting)?;
            }
        }
        board.lay(link, corridor);
    }
    (0..stubs.len()).for_each(|dart| board.solid.clear_rect(stub(dart)));
    Ok(true)
}

/// Lifts the corridors that are too near a part of a new one.
fn shove(board: &mut Board, part: Rect, grudges: &mut [u8], waiting: &mut Vec<usize>) -> Result<()> {
    let whole = board.solid.whole();
    for stance in part.corners_for(board.body, board.body).points() {
        if is_near(&board.dug, square(stance, board.body)) {
            let grudge = &mut grudges[whole.place_of(stance)];
            *grudge = grudge.saturating_add(1);
        }
    }
    for link in 0..board.corridors.len() {
        if board.corridors[link].parts.iter().any(|other| !other.overlap(part.grown(1)).is_empty()) {
            board.lift(link);
            waiting.try_push(link)?;
        }
    }
    Ok(())
}

/// For each dart, its port in the room that it leaves.
fn share_out_ports(
    board: &Board,
    graph: &Graph,
    embedding: &Embedding,
    drawing: &Drawing,
) -> Result<Option<Vec<Port>>> {
    let mut ports = memory::filled(embedding.next.len(), Port::default())?;
    for (room, form) in board.forms.iter().enumerate() {
        let darts = round_node(&embedding.next, graph.darts[room][0]);
        let ways = drawing.ways_from(room, form, graph, embedding)?;
        let has_space = |port: &Port| board.is_clear(square(port.exit(form.bounds.corner(), board.body), board.body));
        let usable = memory::collect(form.ports.iter().copied().filter(has_space))?;
        let Some((chosen, _)) = match_ports(form, &usable, &ways, board.body)? else { return Ok(None) };
        darts.zip(chosen).for_each(|(dart, port)| ports[dart as usize] = port);
    }
    Ok(Some(ports))
}

/// A port for each of some ways out of a room, in the same order round it, and how well they point those ways.
pub fn match_ports(form: &Form, usable: &[Port], ways: &[Vector], body: u32) -> Result<Option<(Vec<Port>, f64)>> {
    /// Turning the match by more ports than this, from the best for its first way, seldom helps.
    const MOST_TURN: usize = 3;
    let ports = ports_apart(usable, ways.len(), body)?;
    let Some(spare) = ports.len().checked_sub(ways.len()) else { return Ok(None) };
    let middle = Vector::size_of(form.bounds) * 0.5;
    let bearing = |port: &Port| (Vector::middle_of(square(port.exit(Point::default(), body), body)) - middle).unit();
    let bearings = memory::collect(ports.iter().map(bearing))?;
    let count = ports.len();
    let nearest =
        (0..count).max_by(|&a, &b| ways[0].dot(bearings[a]).total_cmp(&ways[0].dot(bearings[b]))).unwrap_or(0);

    // For each way and each count of ports skipped so far: the best score, and the count at which that way took its port.
    let mut table = memory::filled(ways.len() * (spare + 1), (0.0, 0))?;
    let mut best = None::<(Vec<Port>, f64)>;
    let most_turn = (MOST_TURN * ways.len().div_ceil(4)).min(ways.len() - 1);
    for first in (0..=2 * most_turn).map(|turn| nearest + count * most_turn + turn - most_turn) {
        let port_for = |way: usize, skipped: usize| (first + way + skipped) % count;
        for (way, skipped) in (0..ways.len()).flat_map(|way| (0..=spare).map(move |skipped| (way, skipped))) {
            let place = way * (spare + 1) + skipped;
            let before = if way > 0 { table[place - spare - 1].0 } else { 0.0 };
            let score = before + ways[way].dot(bearings[port_for(way, skipped)]);
            table[place] = if skipped > 0 && table[place - 1].0 >= score { table[place - 1] } else { (score, skipped) };
        }
        let score = table[table.len() - 1].0;
        if best.as_ref().is_none_or(|best| score > best.1) {
            let (mut chosen, mut skipped) = (memory::filled(ways.len(), Port::default())?, spare);
            for way in (0..ways.len()).rev() {
                skipped = table[way * (spare + 1) + skipped].1;
                chosen[way] = ports[port_for(way, skipped)];
            }
            best = Some((chosen, score));
        }
    }
    Ok(best)
}
