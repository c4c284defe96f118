//! The open space, before any terrain: a site in each cell of the lattice, built as its biome builds, and the ways between.
//!
//! All of it is drawn as places for a creature's top left corner, and widened to the recipe's body at the end. Each step
//! only adds to what is joined, or puts up walls with a way round them.

use super::RecipeWorld;
use super::biomes::BiomeMap;
use super::fields::Fields;
use super::noise::Noise;
use super::ruins::put_up_ruin;
use super::sheet::Sheet;
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect, Room, RoomShape};
use crate::memory::{self, Grow};
use crate::recipe::world::Structure;
use crate::rng::{Dice, key_of};
use crate::world::lattice::{Cell, Lattice, Purpose, next_along, passages};
use crate::world::{WorldPoint, rooms};
use alloc::vec::Vec;

// Worlds depend on these.
/// How far a trail may stray from the box round its ends.
const LEEWAY: i32 = 5;
/// The farthest that a tie goes from its anchor: across a cell, to a room that is shifted, and astray.
pub const TIE_REACH: i32 = 32;
/// The farthest from a sheet that the middle of a cell is asked for: by a tie, or by the lattice.
pub const SITE_REACH: i32 = 48;
/// The size of the districts where chambers are larger or smaller, and how much so.
const ROOMINESS_SCALE: u32 = 70;
const ROOMINESS_SWING: f64 = 1.2;
/// The radii of the largest chamber and clearing. With the shift of their middles, they stay within the lattice's slack.
const LARGEST_CHAMBER: f64 = 11.0;
const LARGEST_CLEARING: f64 = 15.0;
/// From an openness of 0 to one of 1: the least share of its cell that a room and a hall span, and a clearing's share of
/// the largest radius.
const ROOM_SHARES: [f64; 2] = [0.1, 0.7];
const HALL_SHARES: [f64; 2] = [0.6, 1.0];
const CLEARING_SHARES: [f64; 2] = [0.35, 1.0];
/// Clearings differ by this much from their neighbours.
const UNEVENNESS: [f64; 2] = [0.85, 1.0];
/// A chamber is so many discs, each of at least half its radius. One of a smaller radius would be lost in its trails.
const DISCS: u32 = 3;
const SMALLEST_CHAMBER: f64 = 2.0;
/// The share of cells in ruins that have a building.
const BUILT_SHARE: f64 = 0.7;

#[derive(Clone, Copy)]
struct Site {
    structure: Structure,
    openness: f64,
    loop_share: f64,
    /// Where its ways meet.
    middle: Point,
    /// For those that have one.
    room: Option<rooms::Site>,
}

pub struct Space {
    pub open: BitGrid,
    /// Where corridors meet rooms. Not all are doorways in the end.
    pub doors: Vec<Point>,
}

struct Builder<'a> {
    world: &'a RecipeWorld<'a>,
    lattice: &'a Lattice,
    biomes: &'a Fields<'a>,
    sheet: Sheet,
    /// The site of each cell from `first_cell` on, once it is needed.
    sites: Vec<Option<Site>>,
    first_cell: Cell,
    cells: Rect,
    /// Rooms and corridors, which keep their shapes.
    built: BitGrid,
    /// Trails and chambers, which are brushed and grow.
    rough: BitGrid,
    ruins: Vec<(Rect, Dice)>,
    doors: Vec<Point>,
}

impl RecipeWorld<'_> {
    /// Each of `anchors` gets a tie to the rest, and each of `clearings` is opened.
    pub(super) fn space(
        &self,
        sheet: Sheet,
        biomes: &BiomeMap,
        anchors: &[Point],
        clearings: &[Rect],
    ) -> Result<Space> {
        let mut builder = Builder::new(self, &biomes.fields, sheet)?;
        let mut outcome = Ok(());
        let size = [sheet.live.width as i32, sheet.live.height as i32];
        self.lattice.for_each_cell(sheet.to_world(sheet.live.corner()), size, |cell, joins| {
            outcome = outcome.and_then(|()| builder.cell(cell, joins))
        });
        outcome?;
        for &anchor in anchors.iter().filter(|&&anchor| sheet.live.grown(TIE_REACH).contains(anchor)) {
            let WorldPoint { x, y } = sheet.to_world(anchor);
            let middle = builder.site(self.lattice.cell_at(x, y)).middle;
            builder.trail(anchor, middle, 1, &mut self.dice(key_of("tie"), [x, y]));
        }
        clearings.iter().for_each(|&clearing| builder.rough.set_rect(sheet.whole.overlap(clearing)));

        let Builder { mut built, rough, ruins, doors, .. } = builder;
        built.or(&self.weathered(sheet, biomes, rough)?);
        for (inside, mut dice) in ruins {
            put_up_ruin(&mut built, inside, self.body, &mut dice);
        }
        let open = if self.body == 1 { built } else { built.squares_from_corners(self.body)? };
        Ok(Space { open, doors })
    }
}

impl<'a> Builder<'a> {
    fn new(world: &'a RecipeWorld<'a>, biomes: &'a Fields<'a>, sheet: Sheet) -> Result<Self> {
        let lattice = &world.lattice;
        // Well beyond the cells that can reach the sheet, and their neighbours.
        let (first, last) = (sheet.whole.grown(5 * lattice.side).corner(), sheet.whole.grown(5 * lattice.side).last());
        let cell_at = |x: i32, y: i32| lattice.cell_at(sheet.origin.x + i64::from(x), sheet.origin.y + i64::from(y));
        let first_cell = [cell_at(first.x, last.y)[0], cell_at(first.x, first.y)[1]];
        let last_cell = [cell_at(last.x, first.y)[0], cell_at(last.x, last.y)[1]];
        let [across, down] = [0, 1].map(|axis| (last_cell[axis] - first_cell[axis] + 1) as u32);
        let cells = Rect::new(0, 0, across, down);
        let (sites, built, rough) = (memory::filled(cells.area(), None)?, sheet.grid()?, sheet.grid()?);
        Ok(Self {
            world,
            lattice,
            biomes,
            sheet,
            sites,
            first_cell,
            cells,
            built,
            rough,
            ruins: Vec::new(),
            doors: Vec::new(),
        })
    }

    fn site(&mut self, cell: Cell) -> Site {
        let place = self
            .cells
            .place_of(Point::new((cell[0] - self.first_cell[0]) as i32, (cell[1] - self.first_cell[1]) as i32));
        let (world, lattice, origin) = (self.world, self.lattice, self.sheet.origin);
        *self.sites[place].get_or_insert_with(|| {
            let corner = lattice.corner(cell, origin);
            let centre = origin.moved(corner + Point::new(lattice.side / 2, lattice.side / 2));
            let options = world.biomes[self.biomes.winner(centre)].options_at(centre);
            let density = match options.structure {
                Structure::Caves | Structure::Open => None,
                Structure::Rooms | Structure::Ruins => Some(between(ROOM_SHARES, options.openness)),
                Structure::Halls => Some(between(HALL_SHARES, options.openness)),
            };
            let room = density.map(|density| rooms::site(lattice, density, origin, cell));
            let mut dice = lattice.dice(cell, Purpose::Site);
            let mut anywhere = || dice.below(lattice.side as u32) as i32;
            let middle =
                room.map_or_else(|| corner + Point::new(anywhere(), anywhere()), |site| site.room.bounds.centre());
            Site {
                structure: options.structure,
                openness: options.openness,
                loop_share: options.loop_share,
                middle,
                room,
            }
        })
    }

    fn cell(&mut self, cell: Cell, joins: [bool; 2]) -> Result<()> {
        let here = self.site(cell);
        let mut dice = self.lattice.dice(cell, Purpose::Chamber);
        let joins = joins.map(|is_joined| is_joined | (dice.uniform() < here.loop_share));
        for (axis, purpose) in passages(joins) {
            self.join(cell, axis, &here, &mut self.lattice.dice(cell, purpose))?;
        }
        if !self.sheet.live.grown(self.lattice.slack).contains(here.middle) {
            return Ok(());
        }
        match (here.structure, here.room) {
            (Structure::Rooms | Structure::Halls, Some(site)) => self.dig_room(site.room),
            (Structure::Ruins, Some(site)) => {
                self.clearing(&here, &mut dice);
                if dice.uniform() < BUILT_SHARE {
                    self.ruins.try_push((site.room.bounds, dice))?;
                }
            }
            (Structure::Open, _) => self.clearing(&here, &mut dice),
            _ => self.chamber(&here, &mut dice),
        }
        Ok(())
    }

    fn join(&mut self, cell: Cell, axis: usize, here: &Site, dice: &mut Dice) -> Result<()> {
        let there = self.site(next_along(axis, cell));
        let structures = [here.structure, there.structure];
        let (Some(from), Some(to), false) = (here.room, there.room, structures.contains(&Structure::Ruins)) else {
            self.trail(here.middle, there.middle, LEEWAY, dice);
            return Ok(());
        };
        let (legs, doors) = rooms::corridor(self.lattice, self.sheet.origin, cell, axis, [&from, &to], dice);
        // Halls open widely into each other.
        let widening = if structures == [Structure::Halls; 2] { 1 + dice.below(4) as i32 } else { 0 };
        legs.into_iter().for_each(|leg| self.built.set_rect(self.sheet.whole.overlap(leg.grown(widening))));
        doors.into_iter().try_for_each(|door| self.doors.try_push(door))
    }

    /// A stagger by way of two bends. Unlike the plain world's walk, it never steps back, which takes half as many steps.
    fn trail(&mut self, from: Point, to: Point, leeway: i32, dice: &mut Dice) {
        if Rect::spanning(from, to).grown(leeway).overlap(self.sheet.live).is_empty() {
            return;
        }
        let third = Point::new((to.x - from.x) / 3, (to.y - from.y) / 3);
        let [first, second] =
            [from + third, to - third].map(|bend| bend + Point::new(dice.within(leeway), dice.within(leeway)));
        for (from, to) in [(from, first), (first, second), (second, to)] {
            let (across, down) = (Point::new((to.x - from.x).signum(), 0), Point::new(0, (to.y - from.y).signum()));
            let (mut at, mut left_across) = (from, from.x.abs_diff(to.x));
            for steps_left in (0..=left_across + from.y.abs_diff(to.y)).rev() {
                if self.sheet.whole.contains(at) {
                    self.rough.set(at);
                }
                let goes_across = dice.below(steps_left) < left_across;
                left_across -= u32::from(goes_across);
                at = at + core::hint::select_unpredictable(goes_across, across, down);
            }
        }
    }

    fn dig_room(&mut self, room: Room) {
        room.for_each_part(|part| self.built.set_rect(self.sheet.whole.overlap(part)));
    }

    /// From 0 to 1, and changing slowly, so that a biome has cramped districts and spacious ones.
    fn roominess(&self, site: &Site) -> f64 {
        let field = Noise::new(self.world.key ^ key_of("roominess"), ROOMINESS_SCALE);
        (site.openness * (1.0 + ROOMINESS_SWING * f64::from(field.hills(self.sheet.to_world(site.middle)))))
            .clamp(0.0, 1.0)
    }

    /// A few discs that overlap at the site.
    fn chamber(&mut self, site: &Site, dice: &mut Dice) {
        // Most are small, so that there are tunnels between the great ones.
        let chance = dice.uniform();
        let size = LARGEST_CHAMBER * self.roominess(site) * chance * chance;
        if size < SMALLEST_CHAMBER {
            return;
        }
        for _ in 0..DISCS {
            let radius = (between([size / 2.0, size], dice.uniform())) as i32;
            self.disc(site.middle + Point::new(dice.within(radius / 2), dice.within(radius / 2)), radius);
        }
    }

    fn clearing(&mut self, site: &Site, dice: &mut Dice) {
        let radius =
            LARGEST_CLEARING * between(CLEARING_SHARES, self.roominess(site)) * between(UNEVENNESS, dice.uniform());
        self.disc(site.middle, radius as i32);
    }

    fn disc(&mut self, centre: Point, radius: i32) {
        let disc = Room { bounds: Rect::tile(centre).grown(radius), shape: RoomShape::Disc, is_minor: false };
        if !disc.bounds.overlap(self.sheet.live).is_empty() {
            disc.for_each_part(|part| self.rough.set_rect(self.sheet.whole.overlap(part)));
        }
    }
}

fn between([low, high]: [f64; 2], share: f64) -> f64 {
    low + (high - low) * share
}
