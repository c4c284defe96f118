//! The places of an item that is in rows, in the order to fill them.

use super::floor_plan::FloorPlan;
use super::items::Spot;
use super::piece::{Piece, offsets};
use super::room::Wall;
use super::spots::{Choice, Wish, sort};
use crate::error::Result;
use crate::grid::{Facing, Rect};
use crate::memory::{self, Grow};
use crate::rng::Rng;
use alloc::vec::Vec;

pub fn list(wish: &Wish, plan: &FloorPlan, rng: &mut Rng, choices: &mut Vec<Choice>) -> Result<()> {
    if wish.item.against.needs_a_wall() {
        along_walls(wish, rng, choices)
    } else {
        across_the_room(wish, plan, rng, choices)
    }
}

/// One wall is filled before the next. The longest come first, which in a plain room are opposite each other.
fn along_walls(wish: &Wish, rng: &mut Rng, choices: &mut Vec<Choice>) -> Result<()> {
    let Wish { item, shape, room, .. } = *wish;
    let first_facing = rng.below(4);
    let order = |(place, wall): (u64, &Wall)| {
        let steps = || room.steps_to(wall.tile(wall.length / 2));
        let rank = match item.spot {
            Spot::FarFromDoor => u32::MAX - steps(),
            Spot::NearDoor => steps(),
            Spot::Anywhere | Spot::Middle => u32::MAX - wall.length,
        };
        u64::from(rank) << 32 | (wall.facing.turned(first_facing) as u64) << 30 | place
    };
    let mut walls = memory::collect((0..).zip(&room.walls).map(order))?;
    walls.sort_unstable();
    for wall in walls.into_iter().map(|order| room.walls[order as usize % (1 << 30)]) {
        for place in spaced(wall.length, shape.width, item.gap) {
            let piece = Piece::backed_on(wall.tile(place), shape, wall.facing);
            if wish.faced.is_none_or(|faced| piece.has_ahead(faced.tiles)) {
                choices.try_push(Choice { piece, partner: None, rank: 0 })?;
            }
        }
    }
    Ok(())
}

/// All face one way, with an aisle between one row and the next, and another all round.
fn across_the_room(wish: &Wish, plan: &FloorPlan, rng: &mut Rng, choices: &mut Vec<Choice>) -> Result<()> {
    let Wish { item, shape, room, faced, .. } = *wish;
    let facing = faced.map_or_else(|| room.lengthwise().turned(1 + 2 * rng.below(2)), |faced| faced.facing.opposite());
    let inside = room.bounds.grown(-(plan.body as i32));
    let (columns, rows) = shape.facing(facing);
    // A gap that a large creature cannot use would only make the rows fail.
    let gap = if item.gap > 0 && item.blocks { item.gap.max(plan.body) } else { item.gap };
    let aisle = gap.max(plan.body);
    let (gap_across, gap_down) = if facing.is_north_or_south() { (gap, aisle) } else { (aisle, gap) };
    for y in spaced(inside.height, rows, gap_down) {
        for x in spaced(inside.width, columns, gap_across) {
            let piece = Piece { tiles: Rect::new(inside.x + x as i32, inside.y + y as i32, columns, rows), facing };
            if !room.has_all(piece.tiles) || faced.is_some_and(|faced| !piece.has_ahead(faced.tiles)) {
                continue;
            }
            if let Some(miss) = wish.miss(piece, None) {
                let rank = if item.spot == Spot::Anywhere { row_order(piece.tiles, facing, wish) } else { miss };
                choices.try_push(Choice { piece, partner: None, rank })?;
            }
        }
    }
    sort(choices);
    Ok(())
}

/// Row by row, from what they face or else from the middle, and each row from its middle. So a few pieces look tidy too.
fn row_order(tiles: Rect, facing: Facing, wish: &Wish) -> u32 {
    let (across, along) = offsets(tiles, wish.faced.map_or(wish.room.bounds, |faced| faced.tiles), facing);
    along.min(u16::MAX.into()) << 16 | across.min(u16::MAX.into())
}

/// Where each piece starts, for as many as fit in a length, with the same margin at both ends.
fn spaced(length: u32, piece: u32, gap: u32) -> impl Iterator<Item = u32> {
    let count = (length + gap) / (piece + gap);
    let margin = (length + gap - count * (piece + gap)) / 2;
    (0..count).map(move |place| margin + place * (piece + gap))
}
