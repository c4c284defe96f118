//! One vault of a set: its art, read once, with its things and its openings.

use super::variants::Variants;
use super::vault_art::Art;
use super::vault_spot::doorsteps;
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect, Turn};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, refuse};
use crate::stages::{LegendEntry, RoomBlueprint, Setup, ThingBlueprint, ThingSymbols, Written};
use crate::text::Text;
use alloc::vec::Vec;

/// A vault that `add_vaults` may place.
#[derive(Clone, Debug, PartialEq)]
pub struct SetPiece {
    pub(crate) tiles: Vec<(Point, u32)>,
    /// Each with its place in `blueprints`.
    pub(crate) things: Vec<(Point, usize)>,
    pub(crate) blueprints: Vec<ThingBlueprint>,
    pub(crate) name: Option<Text>,
    pub(crate) room: RoomBlueprint,
    /// The tiles just outside its openings.
    pub(crate) doorsteps: Vec<Point>,
    pub(crate) size: (u32, u32),
    pub(crate) odds: f64,
    pub(crate) most: u32,
    /// If it has these, it has no tiles, things or openings of its own.
    pub(crate) variants: Option<Variants>,
}

impl SetPiece {
    /// Its things stand on floor. `owner` is what the art is of, for the message if it has too long a side.
    pub(crate) fn of_art(
        written: &Written,
        legend: &[LegendEntry],
        symbols: &ThingSymbols,
        setup: Setup,
        (owner, longest_side): (&str, u32),
    ) -> Checked<Self> {
        // While the art is read, each thing is a tile, counted down from the highest value.
        let things_as_tiles = (0..).zip(symbols).map(|(number, thing)| LegendEntry::new(thing.0, u32::MAX - number));
        let legend = memory::collect(things_as_tiles.chain(legend.iter().copied()))?;
        let mut art = Art::read(written, &legend, setup.palette)?;
        if art.width.max(art.height) > longest_side {
            refuse!(written.place, "{owner} may be only {longest_side} tiles on a side");
        }
        let mut things = Vec::new();
        for (at, tile) in &mut art.tiles {
            let blueprint = (u32::MAX - *tile) as usize;
            if blueprint < symbols.len() {
                things.try_push((*at, blueprint))?;
                *tile = setup.palette.floor;
            }
        }
        let blueprints = memory::collect_results(symbols.iter().map(|(_, thing)| thing.try_clone()))?;
        let doorsteps = memory::collect(doorsteps(&art, setup.threshold)?.into_iter().map(|(_, at)| at))?;
        Ok(Self { things, blueprints, doorsteps, ..Self::of_tiles(art.tiles, (art.width, art.height)) })
    }

    /// With no things, and no openings worked out.
    pub(crate) fn of_tiles(tiles: Vec<(Point, u32)>, size: (u32, u32)) -> Self {
        Self {
            size,
            tiles,
            things: Vec::new(),
            blueprints: Vec::new(),
            name: None,
            room: RoomBlueprint::default(),
            doorsteps: Vec::new(),
            odds: 1.0,
            most: u32::MAX,
            variants: None,
        }
    }

    pub(crate) fn things(&self) -> impl Iterator<Item = (Point, &ThingBlueprint)> {
        self.things.iter().map(|&(at, blueprint)| (at, &self.blueprints[blueprint]))
    }

    pub(crate) fn add_thing(&mut self, at: Point, blueprint: ThingBlueprint) -> Result<()> {
        self.blueprints.try_push(blueprint)?;
        self.things.try_push((at, self.blueprints.len() - 1))
    }

    pub(crate) fn drop_things_out_of_reach(&mut self, body: u32, threshold: u32) -> Result<()> {
        let can_reach = self.reach(body, threshold)?;
        self.things.retain(|thing| can_reach(thing.0));
        Ok(())
    }

    /// Tells whether a creature of this size could get from outside to a tile of the art.
    pub(crate) fn reach(&self, body: u32, threshold: u32) -> Result<impl Fn(Point) -> bool + use<>> {
        let margin = Point::new(body as i32, body as i32);
        let mut open = BitGrid::new(self.size.0 + 2 * body, self.size.1 + 2 * body)?;
        open.set_rect(open.whole());
        self.tiles.iter().filter(|&&(_, tile)| tile < threshold).for_each(|&(at, _)| open.clear(at + margin));
        let outside = Regions::of(open.corners_of_squares(body)?, Neighbours::Four)?.tiles_where(|label| label == 1)?;
        let reach = outside.squares_from_corners(body)?;
        Ok(move |at| reach.get(at + margin))
    }
}

/// Where a vault goes, and which of the eight ways round.
#[derive(Clone, Copy)]
pub struct Placing {
    pub bounds: Rect,
    /// Bits for: swap the axes, then flip x, and flip y.
    turn: u32,
}

impl Placing {
    pub const TURNS: u32 = 8;

    /// At the map's top left, until it is moved.
    pub fn new(piece: &SetPiece, turn: u32) -> Self {
        let (width, height) = piece.size;
        let bounds = if turn & 1 == 0 { Rect::new(0, 0, width, height) } else { Rect::new(0, 0, height, width) };
        Self { bounds, turn }
    }

    /// The same as a mirroring and then some turns, as users are told of it.
    pub fn turn(self) -> Turn {
        const QUARTER_TURNS: [u32; Placing::TURNS as usize] = [0, 3, 0, 1, 2, 3, 2, 1];
        // Swapping the axes is a mirroring too.
        Turn { mirror: self.turn.count_ones() % 2 == 1, quarter_turns: QUARTER_TURNS[self.turn as usize] }
    }

    /// Where a point of the art lands.
    pub fn place(self, at: Point) -> Point {
        let Point { x, y } = if self.turn & 1 == 0 { at } else { Point::new(at.y, at.x) };
        let (first, last) = (self.bounds.corner(), self.bounds.last());
        Point::new(
            if self.turn & 2 == 0 { first.x + x } else { last.x - x },
            if self.turn & 4 == 0 { first.y + y } else { last.y - y },
        )
    }
}
