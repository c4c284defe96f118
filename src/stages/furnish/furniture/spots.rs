//! The places where an item's pieces could go, and the order to try them in, unless it is in rows.

use super::floor_plan::FloorPlan;
use super::items::{Against, Item, Pattern, Spot};
use super::piece::{Piece, Shape, offsets};
use super::room::Room;
use crate::error::Result;
use crate::grid::{Facing, Point, Rect};
use crate::memory::Grow;
use crate::rng::Rng;
use alloc::vec::Vec;

/// The most tiles of floor between a piece and the one that it faces: across a large room, but not across a cavern.
const FARTHEST_FACED: i32 = 12;
/// A piece that is near a door is at most this many steps from the first tile inside.
const NEAR_A_DOOR: u32 = 3;
/// How many small flaws in a place, such as a poor facing, are as bad as being one step farther from the item's spot.
const FLAWS_PER_MISS: u32 = 4;
/// Low bits of a rank that are random, so that equal places are taken in no fixed order.
const TIE_BITS: u32 = 8;
/// Most items take only their best few choices, and finding those one by one is quicker than sorting them all.
const TAKEN_BEFORE_SORTING: usize = 4;

/// All that decides where one item's pieces go.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    pub item: &'a Item,
    pub shape: Shape,
    pub room: &'a Room,
    /// From a way in to the farthest tile, if the item's spot depends on that.
    pub most_steps: u32,
    /// The first piece of what it faces.
    pub faced: Option<Piece>,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub piece: Piece,
    /// The place among the earlier pieces of the one that it is beside or faces.
    pub partner: Option<u32>,
    /// The lowest is best.
    pub rank: u32,
}

impl Choice {
    /// It never ties, since no two choices are the same piece with the same partner.
    fn order(&self) -> impl Ord + use<> {
        (self.rank, self.piece.tiles.corner(), self.piece.facing as u8, self.partner)
    }
}

impl Wish<'_> {
    fn has_a_partner(&self) -> bool {
        !self.item.beside.is_empty() || !self.item.faces.is_empty()
    }

    /// Otherwise every choice is as good as any other.
    fn is_ranked(&self) -> bool {
        self.item.pattern == Pattern::Rows || self.item.spot != Spot::Anywhere || self.has_a_partner()
    }

    /// How far a piece of the room is from the item's spot, or `None` if that is too far. `wall` is the one behind it.
    #[inline(always)]
    pub fn miss(&self, piece: Piece, wall: Option<Rect>) -> Option<u32> {
        let Self { item, room, most_steps, .. } = *self;
        let centred_on = wall.unwrap_or(room.bounds);
        let (across, along) = offsets(piece.tiles, centred_on, piece.facing);
        let steps = || room.steps_to(piece.tiles.centre());
        // A throne belongs in the middle of the far wall, though its ends are farther.
        let off_the_middle = || across + offsets(piece.tiles, room.bounds, piece.facing).0;
        let off_centre = if item.against == Against::Wall { off_the_middle() } else { 0 };
        // The wall that faces the door is better than a side wall that is as far.
        let aside = || room.entrance().map_or(0, |door| offsets(piece.tiles, Rect::tile(door), piece.facing).0 / 2);
        match item.spot {
            Spot::Anywhere => Some(0),
            Spot::Middle if item.against.needs_a_wall() => Some(off_the_middle()),
            Spot::Middle => is_central(piece.tiles, room.bounds).then_some(across + along),
            Spot::FarFromDoor => (2 * steps() >= most_steps).then(|| most_steps - steps() + off_centre + aside()),
            Spot::NearDoor => (steps() <= NEAR_A_DOOR + self.shape.steps_to_middle()).then(steps),
        }
    }
}

/// Whether its middle is in the middle half of a box, each way.
fn is_central(tiles: Rect, bounds: Rect) -> bool {
    let (across, down) = offsets(tiles, bounds, Facing::South);
    2 * across <= bounds.width + 1 && 2 * down <= bounds.height + 1
}

/// Moves the next one to try to the front, and gives it. `taken` is how many of the item's choices have gone before.
#[inline]
pub fn take(choices: &mut [Choice], taken: usize, wish: &Wish, rng: &mut Rng) -> Choice {
    if !wish.is_ranked() {
        choices.swap(0, rng.below(choices.len() as u32) as usize);
    } else if wish.item.pattern != Pattern::Rows {
        bring_best_to_front(choices, taken);
    }
    choices[0]
}

fn bring_best_to_front(choices: &mut [Choice], taken: usize) {
    if taken < TAKEN_BEFORE_SORTING {
        let lowest_rank = choices.iter().map(|choice| choice.rank).min();
        let lowest = choices.iter().enumerate().filter(|(_, choice)| Some(choice.rank) == lowest_rank);
        let best = lowest.min_by_key(|(_, choice)| choice.order()).map_or(0, |(place, _)| place);
        choices.swap(0, best);
    } else if taken == TAKEN_BEFORE_SORTING {
        sort(choices);
    }
}

/// `earlier` has the set's pieces so far, each with its item's place.
pub fn list(
    wish: &Wish,
    earlier: &[(usize, Piece)],
    plan: &FloorPlan,
    rng: &mut Rng,
    choices: &mut Vec<Choice>,
) -> Result<()> {
    let mut lister = Lister { wish, is_ranked: wish.is_ranked(), plan, rng, choices };
    let Item { beside, faces, against, .. } = *wish.item;
    if wish.has_a_partner() {
        for (partner, &(item, piece)) in (0..).zip(earlier) {
            if beside.has(item) {
                lister.beside(partner, piece)?;
            } else if beside.is_empty() && faces.has(item) {
                lister.facing(partner, piece)?;
            }
        }
    } else if against.needs_a_wall() {
        lister.along_walls()?;
    } else {
        lister.on_any_tile()?;
    }
    Ok(())
}

pub fn sort(choices: &mut [Choice]) {
    choices.sort_unstable_by_key(Choice::order);
}

struct Lister<'a> {
    wish: &'a Wish<'a>,
    is_ranked: bool,
    plan: &'a FloorPlan,
    rng: &'a mut Rng,
    choices: &'a mut Vec<Choice>,
}

impl Lister<'_> {
    #[inline(always)]
    fn offer(&mut self, piece: Piece, wall: Option<Rect>, partner: Option<u32>, flaws: u32) -> Result<()> {
        if !self.is_ranked {
            // Most are never tried, so it is quicker to check only those that are.
            return self.choices.try_push(Choice { piece, partner, rank: 0 });
        }
        if !self.wish.room.has_all(piece.tiles) {
            return Ok(());
        }
        let Some(miss) = self.wish.miss(piece, wall) else { return Ok(()) };
        if !self.plan.has_room_for(self.wish.item, piece.tiles) {
            return Ok(());
        }
        let rank = miss.saturating_mul(FLAWS_PER_MISS).saturating_add(flaws).saturating_mul(1 << TIE_BITS);
        self.choices.try_push(Choice { piece, partner, rank: rank | self.rng.below(1 << TIE_BITS) })
    }

    fn along_walls(&mut self) -> Result<()> {
        let Wish { item, shape, room, .. } = *self.wish;
        for &wall in room.walls.iter().filter(|wall| wall.length >= shape.width) {
            let last = wall.length - shape.width;
            let stride = if item.against == Against::Corner { last.max(1) } else { 1 };
            for place in (0..=last).step_by(stride as usize) {
                self.offer(Piece::backed_on(wall.tile(place), shape, wall.facing), Some(wall.tiles()), None, 0)?;
            }
        }
        Ok(())
    }

    fn on_any_tile(&mut self) -> Result<()> {
        let Wish { item, shape, room, .. } = *self.wish;
        for &tile in &room.tiles {
            if item.spot == Spot::Middle && !is_central(Rect::tile(tile), room.bounds) {
                continue;
            }
            let best = if self.is_ranked { self.natural_facing(tile) } else { Facing::ALL[self.rng.below(4) as usize] };
            let mut piece = Piece::centred_on(tile, shape, best);
            // It may have a wall in front, or be too long this way round.
            if !self.plan.is_open(piece.front()) {
                let mut others = (1..4).map(|turns| best.turned(turns));
                let second = others.find(|&other| self.plan.open.has(tile + other.step()));
                piece = Piece::centred_on(tile, shape, second.unwrap_or(best));
            }
            self.offer(piece, None, None, 0)?;
        }
        Ok(())
    }

    /// Towards the way in. A long piece lies along the room.
    fn natural_facing(&self, tile: Point) -> Facing {
        let Wish { shape, room, .. } = *self.wish;
        let towards = room.entrance().map_or(Facing::South.step(), |entrance| entrance - tile);
        let is_room_wide = !room.lengthwise().is_north_or_south();
        let faces_north_or_south = if shape.width == shape.depth {
            towards.y.abs() >= towards.x.abs()
        } else {
            (shape.width > shape.depth) == is_room_wide
        };
        match faces_north_or_south {
            true if towards.y < 0 => Facing::North,
            true => Facing::South,
            false if towards.x < 0 => Facing::West,
            false => Facing::East,
        }
    }

    fn beside(&mut self, place: u32, partner: Piece) -> Result<()> {
        let Wish { item, shape, faced, .. } = *self.wish;
        for side in Facing::ALL {
            // No piece can face what it touches, since that would leave no way up to its front.
            for facing in Facing::ALL.into_iter().filter(|&facing| facing != side.opposite()) {
                let flaws = u32::from(facing != partner.facing) + u32::from(facing != partner.facing && facing != side);
                for piece in in_line_with(partner.tiles, side, 0, shape, facing) {
                    let is_backed = !item.against.needs_a_wall() || self.plan.is_wall(piece.back());
                    if is_backed && faced.is_none_or(|faced| piece.has_ahead(faced.tiles)) {
                        self.offer(piece, None, Some(place), flaws)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn facing(&mut self, place: u32, partner: Piece) -> Result<()> {
        let Wish { item, shape, .. } = *self.wish;
        for side in Facing::ALL {
            let mut between = side.beyond(partner.tiles);
            for gap in 1..=FARTHEST_FACED {
                if !self.plan.is_open(between) {
                    break;
                }
                for piece in in_line_with(partner.tiles, side, gap, shape, side.opposite()) {
                    if !item.against.needs_a_wall() || self.plan.is_wall(piece.back()) {
                        // Nearest first, and face to face where it can be.
                        self.offer(piece, None, Some(place), gap as u32 + u32::from(side != partner.facing))?;
                    }
                }
                between = side.beyond(between);
            }
        }
        Ok(())
    }
}

/// Each piece that lies off one side of some tiles, with `gap` tiles between, and overlaps them as much as it can.
#[inline(always)]
fn in_line_with(tiles: Rect, side: Facing, gap: i32, shape: Shape, facing: Facing) -> impl Iterator<Item = Piece> {
    let (columns, rows) = shape.facing(facing);
    let (flush_left, flush_right) = (tiles.x, tiles.columns().end - columns as i32);
    let (flush_top, flush_bottom) = (tiles.y, tiles.rows().end - rows as i32);
    let (above, below) = (tiles.y - gap - rows as i32, tiles.rows().end + gap);
    let (left, right) = (tiles.x - gap - columns as i32, tiles.columns().end + gap);
    let (one_end, other_end) = match side {
        Facing::North => (Point::new(flush_left, above), Point::new(flush_right, above)),
        Facing::East => (Point::new(right, flush_top), Point::new(right, flush_bottom)),
        Facing::South => (Point::new(flush_left, below), Point::new(flush_right, below)),
        Facing::West => (Point::new(left, flush_top), Point::new(left, flush_bottom)),
    };
    let corners = Rect::spanning(one_end, other_end);
    let step = if side.is_north_or_south() { Point::new(1, 0) } else { Point::new(0, 1) };
    let first = Rect::new(corners.x, corners.y, columns, rows);
    (0..corners.area() as i32).map(move |place| Piece { tiles: first.moved(step.times(place)), facing })
}
