//! A world's things, and their ids.

use super::RecipeWorld;
use super::biomes::BiomeMap;
use super::sheet::Sheet;
use crate::error::Result;
use crate::grid::{BitGrid, FOUR_WAYS, Furniture, Point, Record, Rect};
use crate::memory::Grow;
use crate::recipe::world::{Footing, ThingOptions};
use crate::rng::{Dice, key_of, mix};
use crate::stages::{Name, PropRules};
use crate::text::Text;
use crate::world::WorldPoint;
use alloc::vec::Vec;

// Worlds depend on these.
/// Random tiles of a square to try for each thing.
const PROBES: u32 = 12;
/// A group lies within this many tiles of its first member.
const GROUP_REACH: i32 = 2;
/// An id holds this many bits of each coordinate, and the rest of its 53 are the depth's.
const PLACE_BITS: u32 = 23;
const DEPTH_BITS: u32 = 53 - 2 * PLACE_BITS;

/// Something that stands on a tile of a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WorldThing<'a> {
    /// What it is, as the recipe named it.
    pub kind: &'a str,
    /// Below 2^53, and the same whenever it is asked for. A gate has its key's.
    pub id: u64,
    /// Its tile.
    pub at: WorldPoint,
}

/// The things of a rectangle, row by row.
#[derive(Clone, Debug, Default)]
pub struct WorldThings {
    kinds: Vec<Text>,
    placed: Vec<Placed>,
    blocked: Vec<u32>,
    /// The rectangle's top left tile and its width, by which `blocked` counts.
    corner: WorldPoint,
    width: u32,
}

/// A thing whose kind and properties are yet to be drawn.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub kind: Name<'a>,
    pub props: &'a PropRules,
    pub at: Point,
    /// The tile whose id it has.
    pub known_by: Point,
    pub furniture: Option<Furniture>,
}

#[derive(Clone, Debug)]
struct Placed {
    at: WorldPoint,
    id: u64,
    kind: usize,
    props: Record,
    furniture: Option<Furniture>,
}

impl WorldThings {
    /// Each thing.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = WorldThing<'_>> {
        self.with_kinds().map(|(thing, _)| thing)
    }

    /// Each one's properties, in the same order.
    pub fn props(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.placed.iter().map(|thing| &thing.props)
    }

    /// For each one, in the same order, its size and facing if it is a piece of furniture.
    pub fn furniture(&self) -> impl ExactSizeIterator<Item = Option<Furniture>> {
        self.placed.iter().map(|thing| thing.furniture)
    }

    /// The places of the rectangle's tiles that furniture blocks, in order, each as y x width + x from its top left.
    ///
    /// A piece is among the things only if its top left tile is in the rectangle, but any piece counts here.
    pub fn blocked_tiles(&self) -> &[u32] {
        &self.blocked
    }

    /// Each with its kind as C needs it.
    pub(crate) fn with_kinds(&self) -> impl ExactSizeIterator<Item = (WorldThing<'_>, &Text)> {
        self.placed
            .iter()
            .map(|&Placed { at, id, kind, .. }| (WorldThing { kind: &self.kinds[kind], id, at }, &self.kinds[kind]))
    }

    fn add(&mut self, kind: &str, props: Record, id: u64, at: WorldPoint, furniture: Option<Furniture>) -> Result<()> {
        let place = self.kinds.iter().rposition(|known| **known == *kind).unwrap_or(self.kinds.len());
        if place == self.kinds.len() {
            self.kinds.try_push(Text::new(kind)?)?;
        }
        self.placed.try_push(Placed { at, id, kind: place, props, furniture })
    }

    /// The tile must be in the rectangle.
    fn block(&mut self, at: WorldPoint) -> Result<()> {
        let Point { x, y } = at.seen_from(self.corner);
        self.blocked.try_push(y as u32 * self.width + x as u32)
    }

    /// Empties it, for the things of another rectangle.
    pub(super) fn start(&mut self, corner: WorldPoint, width: u32) {
        self.placed.clear();
        self.blocked.clear();
        (self.corner, self.width) = (corner, width);
    }

    pub(super) fn sort(&mut self) {
        self.placed.sort_unstable_by_key(|thing| (thing.at.y, thing.at.x, thing.id));
        self.blocked.sort_unstable();
    }
}

/// A world has far more tiles than 53 bits can count. So it is cut into provinces, of which the first is centred on the
/// origin. A province numbers its tiles one to one, and each shuffles the numbers in its own way.
pub fn id_at(at: WorldPoint, depth: u32) -> u64 {
    const ALL: u64 = (1 << 53) - 1;
    let [x, y] = [at.x, at.y].map(|along| along + (1 << (PLACE_BITS - 1)));
    let low = |number: i64, bits: u32| number as u64 & ((1 << bits) - 1);
    let number = (low(depth.into(), DEPTH_BITS) << PLACE_BITS | low(y, PLACE_BITS)) << PLACE_BITS | low(x, PLACE_BITS);
    let province = [x >> PLACE_BITS, y >> PLACE_BITS, (depth >> DEPTH_BITS).into()]
        .iter()
        .fold(0, |key, &part| mix(key ^ part as u64));
    // Each of adding, multiplying by an odd number and folding the high bits down can be undone.
    [province, mix(province)].iter().fold(number, |number, key| {
        let number = number.wrapping_add(*key).wrapping_mul(0xbf58_476d_1ce4_e5b9) & ALL;
        number ^ number >> 27
    })
}

impl RecipeWorld<'_> {
    /// `vacant` is the floor that they may take.
    pub(super) fn add_things(
        &self,
        sheet: Sheet,
        biomes: &BiomeMap,
        open: &BitGrid,
        mut vacant: BitGrid,
        things: &mut WorldThings,
    ) -> Result<()> {
        let is_present =
            |biomes_of_part: u32| biomes.present.iter().any(|(biome, ..)| biomes_of_part >> biome & 1 != 0);
        for part in self.plan.things.iter().filter(|part| is_present(part.biomes)) {
            let is_at_home = |at: Point| biomes.has(part.biomes, Rect::tile(at));
            let fixed = part.tuning.is_fixed.then(|| part.tuning.at::<ThingOptions>(0.0, 0));
            for square in sheet.squares(sheet.core) {
                let corner = sheet.to_world(square.corner());
                let mut dice = self.dice(part.key, [corner.x, corner.y]);
                let key = dice.bits().into();
                let options = fixed.unwrap_or_else(|| part.tuning.at(corner.distance(), key));
                let count =
                    (square.area() as u64 + u64::from(dice.below(options.every))).checked_div(options.every.into());
                for _ in 0..count.unwrap_or(0) {
                    // The first tile decides the biome, or a sliver of one would get a whole square's things.
                    let mut probes = (0..PROBES).map(|_| square.point_at(dice.below(square.area() as u32))).peekable();
                    if !probes.peek().is_some_and(|&at| is_at_home(at)) {
                        continue;
                    }
                    let Some(leader) =
                        probes.find(|&at| vacant.get(at) && is_at_home(at) && suits(options.spot, open, at))
                    else {
                        continue;
                    };
                    let near = square.overlap(Rect::tile(leader).grown(GROUP_REACH));
                    for at in group(leader, options.group, near, open, &mut dice) {
                        if vacant.get(at) && is_at_home(at) {
                            vacant.clear(at);
                            let ThingOptions { kind, props, .. } = options;
                            self.add_thing(
                                sheet,
                                Candidate { kind, props, at, known_by: at, furniture: None },
                                things,
                            )?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn add_thing(&self, sheet: Sheet, thing: Candidate, things: &mut WorldThings) -> Result<()> {
        let Candidate { kind, props, at, known_by, furniture } = thing;
        let blocking = furniture.filter(|piece| piece.blocks);
        if blocking.is_none() && !sheet.wanted.contains(at) {
            return Ok(());
        }
        let in_world = sheet.to_world(at);
        let key = self.dice(key_of("thing"), [in_world.x, in_world.y]).bits().into();
        let (kind, id) = (kind.draw(key), id_at(sheet.to_world(known_by), self.plan.depth));
        if self.edits.is_some_and(|edits| edits.is_taken(kind, id)) {
            return Ok(());
        }
        if let Some(piece) = blocking {
            let mut tiles = sheet.wanted.overlap(piece.tiles_from(at)).points();
            tiles.try_for_each(|tile| things.block(sheet.to_world(tile)))?;
        }
        if sheet.wanted.contains(at) { things.add(kind, props.draw(key)?, id, in_world, furniture) } else { Ok(()) }
    }
}

fn suits(spot: Footing, open: &BitGrid, at: Point) -> bool {
    // Not in a corridor, where it would block the way.
    let is_roomy =
        || Rect::new(at.x - 1, at.y - 1, 2, 2).points().any(|corner| open.has_all(Rect::new(corner.x, corner.y, 2, 2)));
    match spot {
        Footing::Anywhere => true,
        Footing::InTheOpen => open.has_all(Rect::tile(at).grown(1)),
        Footing::ByAWall => FOUR_WAYS.iter().any(|&step| !open.get(at + step)) && is_roomy(),
    }
}

/// The leader's tile, and tiles of `near` for its followers that no wall parts from it.
fn group(leader: Point, most: u32, near: Rect, open: &BitGrid, dice: &mut Dice) -> impl Iterator<Item = Point> {
    let followers = most - 1 - dice.below(most / 2 + 1).min(most - 1);
    // A stride that shares no factor with any of the rectangle's sides visits each tile once.
    let (area, first) = (near.area() as u32, dice.below(near.area() as u32));
    let tiles = (0..area).map(move |turn| near.point_at((first + 7 * turn) % area));
    let tiles = tiles.filter(move |&at| at != leader && open.has_all(Rect::spanning(leader, at)));
    [leader].into_iter().chain(tiles.take(followers as usize))
}
