//! Accretion: each new room is hung on a doorway in the wall of an earlier one. The result is a tree, so every doorway is
//! a chokepoint until `add_loops` opens more.

use super::outline::{Kind, Outline};
use crate::classic::pick_by_weight;
use crate::error::{Error, Result};
use crate::grid::{FOUR_WAYS, Link, Point, Rect};
use crate::memory::Grow;
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{StageInfo, options, stage};
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "accrete_rooms",
    "Fills the area with rooms of many shapes, each joined to an earlier one by a doorway or a hallway. If the area has floor already, the rooms grow from that.",
    |canvas, options: Accretion| {
        let body = canvas.design.body;
        canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
            Growth { sketch, rng, options, body, sites: Vec::new(), open: 0 }.grow()
        })
    }
);

// Maps depend on each of these.
/// Rooms tried at one doorway. Each try allows smaller ones, so that the gaps fill up.
const TRIES: u32 = 5;
/// Doorways to try on each side of a new room.
const SITES_PER_SIDE: usize = 2;
/// Of the walls round earlier floor, one tile in this many is tried as a doorway, and any that stands alone.
const OLD_WALL_SPACING: usize = 5;
/// Spots to try for the first room, which locks may be in the way of.
const FIRST_TRIES: u32 = 50;

options! {
    struct Accretion {
        /// Where rooms may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// Stop once this share of the area is open. In any case, there is no space for more rooms at about 0.5.
        #[option(default = 1.0, from = 0, to = 1)]
        open_share: f64,
        /// A room's shortest side, in tiles.
        #[option(default = 3, from = 2, to = 32, refusal = RoomSize)]
        min_room: u32,
        /// A room's longest side, in tiles.
        #[option(default = 13, from = 2, to = 32, refusal = RoomSize)]
        max_room: u32,
        /// The odds of a rectangle, against those of the other shapes. Any room under five tiles across is a rectangle.
        #[option(default = 3, from = 0, to = 1000)]
        rectangles: u32,
        /// The odds of a room shaped like a cross, a T or an L.
        #[option(default = 3, from = 0, to = 1000)]
        crosses: u32,
        /// The odds of a round room.
        #[option(default = 2, from = 0, to = 1000)]
        rounds: u32,
        /// The odds of a room like a small cave.
        #[option(default = 2, from = 0, to = 1000)]
        blobs: u32,
        /// The odds of a hall with pillars.
        #[option(default = 1, from = 0, to = 1000)]
        halls: u32,
        /// The chance that a room lies at the end of a hallway.
        #[option(default = 0.3, from = 0, to = 1)]
        hallway_chance: f64,
        /// The longest hallway, in tiles.
        #[option(default = 8, from = 2, to = 100)]
        longest_hallway: u32,
        /// The chance that each room is joined to the newest one. A high value gives long chains of rooms, and a low
        /// one gives many short branches.
        #[option(default = 0.5, from = 0, to = 1)]
        winding: f64,
    }

    fn check_together(&self) -> Result<()> {
        Error::RoomSize.unless(self.min_room <= self.max_room)
    }
}

/// Where a doorway could be.
#[derive(Clone, Copy)]
struct Site {
    /// Its first tile, in the wall.
    at: Point,
    /// Out of the floor behind it.
    way: Point,
    /// That floor's place in the list of rooms, if it has one.
    room: Option<u32>,
}

struct Growth<'a, 'c> {
    sketch: &'a mut Sketch<'c>,
    rng: &'a mut Rng,
    options: &'a Accretion,
    body: u32,
    sites: Vec<Site>,
    /// How many tiles inside are open.
    open: usize,
}

impl Growth<'_, '_> {
    fn grow(mut self) -> Result<()> {
        let open_before = self.sketch.open.count_in(self.sketch.inside());
        self.open = open_before;
        self.find_old_walls()?;
        self.fill()?;
        if self.open == open_before && self.wants_more() {
            self.place_first_room()?;
            self.fill()?;
        }
        Ok(())
    }

    fn wants_more(&self) -> bool {
        self.open < self.sketch.tiles_in(self.options.open_share)
    }

    fn find_old_walls(&mut self) -> Result<()> {
        let mut floor = self.sketch.open.try_clone()?;
        floor.and(&self.sketch.free);
        let (fits, body) = (floor.corners_of_squares(self.body)?, self.body as i32);
        for way in FOUR_WAYS {
            // From a creature's corner to the first tile in front of it.
            let ahead = Point::new(if way.x > 0 { body } else { way.x }, if way.y > 0 { body } else { way.y });
            let walls =
                fits.derive(|x, y| fits.bits_at(x - ahead.x, y - ahead.y) & !self.sketch.open.bits_from(x, y))?;
            let spacing = if walls.count() > 8 * OLD_WALL_SPACING { OLD_WALL_SPACING } else { 1 };
            walls.points().step_by(spacing).try_for_each(|at| self.sites.try_push(Site { at, way, room: None }))?;
        }
        Ok(())
    }

    fn place_first_room(&mut self) -> Result<()> {
        let inside = self.sketch.inside();
        for attempt in 0..FIRST_TRIES {
            let outline = self.outline(attempt * TRIES / FIRST_TRIES);
            if outline.width <= inside.width && outline.height <= inside.height {
                let corner = self.rng.point_in(inside.corners_for(outline.width, outline.height));
                if self.fits(&outline, corner) {
                    return self.carve(&outline, corner).map(drop);
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self) -> Result<()> {
        while self.wants_more() && !self.sites.is_empty() {
            let count = self.sites.len();
            let among = if self.rng.chance(self.options.winding) { count.min(4 * SITES_PER_SIDE) } else { count };
            let site = self.sites.swap_remove(count - 1 - self.rng.below(among as u32) as usize);
            self.build_on(site)?;
            self.sketch.cancel.check(self.options.max_room as usize)?;
        }
        Ok(())
    }

    fn build_on(&mut self, site: Site) -> Result<()> {
        // The doorway, the smallest room and its far wall. Most sites fail here, before any room is drawn.
        if !self.is_clear_for(site, self.options.min_room + 1) {
            return Ok(());
        }
        for attempt in 0..TRIES {
            let has_hallway = attempt + 1 < TRIES && self.rng.chance(self.options.hallway_chance);
            let length = if has_hallway { 2 + self.rng.below(self.options.longest_hallway - 1) } else { 1 };
            let outline = self.outline(attempt);
            let Some(entrance) = outline.doorway(site.way.times(-1), self.body, self.rng) else { continue };
            let corner = site.at + site.way.times(length as i32 - 1) - entrance;
            if self.fits(&outline, corner) && self.is_clear_for(site, length) {
                self.open += self.sketch.dig_and_count(self.hallway(site, length));
                if let (Some(earlier), Some(new)) = (site.room, self.carve(&outline, corner)?) {
                    self.sketch.layout.links.try_push(Link::between(earlier, new))?;
                }
                break;
            }
        }
        Ok(())
    }

    fn hallway(&self, Site { at, way, .. }: Site, length: u32) -> Rect {
        let aside = Point::new(way.y.abs(), way.x.abs());
        Rect::spanning(at, at + way.times(length as i32 - 1) + aside.times(self.body as i32 - 1))
    }

    /// Whether a hallway would lie in free rock, with a wall on each side.
    fn is_clear_for(&self, site: Site, length: u32) -> bool {
        let (hallway, aside) = (self.hallway(site, length), Point::new(site.way.y.abs(), site.way.x.abs()));
        self.sketch.free.has_all(hallway)
            && !self.sketch.open.any_in(Rect::spanning(hallway.corner() - aside, hallway.last() + aside))
    }

    fn outline(&mut self, attempt: u32) -> Outline {
        let Accretion { rectangles, crosses, rounds, blobs, halls, .. } = *self.options;
        let kinds = [
            (rectangles, Kind::Rectangle),
            (crosses, Kind::Cross),
            (rounds, Kind::Round),
            (blobs, Kind::Blob),
            (halls, Kind::Hall),
        ];
        let draw = 1 + self.rng.below(kinds.iter().map(|kind| kind.0).sum());
        let kind = pick_by_weight(kinds.into_iter(), draw.into()).unwrap_or(Kind::Rectangle);

        // The window of sizes slides from the upper half down to the smallest.
        let min = self.options.min_room.max(self.body + 1);
        let span = self.options.max_room.saturating_sub(min);
        let least = min + span * (TRIES - 1 - attempt) / (2 * TRIES);
        let most = min + span * (TRIES - attempt) / TRIES;
        let width = least + self.rng.below(most - least + 1);
        // Maps are wider than they are high, and so are rooms.
        let height = ((least + self.rng.below(most - least + 1)) * 4 / 5).max(min);
        Outline::new(kind, width, height, self.body, self.rng)
    }

    /// Whether a room would lie on free tiles, with a wall between it and all other floor.
    fn fits(&self, outline: &Outline, corner: Point) -> bool {
        let Sketch { open, free, .. } = &*self.sketch;
        self.sketch.inside().encloses(Rect::new(corner.x, corner.y, outline.width, outline.height))
            && (corner.y..).zip(outline.rows()).all(|(y, &row)| {
                let nearby = (y - 1..=y + 1).fold(0, |any, y| any | open.bits_from(corner.x - 1, y));
                (row | row << 1 | row << 2) & nearby == 0 && row & !free.bits_from(corner.x, y) == 0
            })
    }

    /// Returns its place in the list of rooms.
    fn carve(&mut self, outline: &Outline, corner: Point) -> Result<Option<u32>> {
        for (y, &row) in (corner.y..).zip(outline.rows()) {
            self.sketch.open.set_bits(corner.x, y, row);
            self.open += row.count_ones() as usize;
        }
        let rooms = &mut self.sketch.layout.rooms;
        let room =
            outline.room.map(|room| rooms.try_push(room.moved(corner)).map(|()| rooms.len() as u32 - 1)).transpose()?;
        if let (Some(room), Some(wing)) = (room, outline.wing) {
            self.sketch.layout.room_label_mut(room)?.wing = Some(wing.moved(corner));
        }
        for way in FOUR_WAYS.into_iter().flat_map(|way| [way; SITES_PER_SIDE]) {
            if let Some(doorway) = outline.doorway(way, self.body, self.rng) {
                self.sites.try_push(Site { at: corner + doorway, way, room })?;
            }
        }
        Ok(room)
    }
}
