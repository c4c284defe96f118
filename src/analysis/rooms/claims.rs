//! Giving each tile its room. Vaults claim their tiles first, then the listed rooms, and then chambers take the wide parts
//! of what is left. The rest is corridor.

use super::{Floor, RoomInfo, RoomOrigin};
use crate::analysis::Regions;
use crate::error::Result;
use crate::grid::{BitGrid, Layout, Neighbours, Ones, Point, Rect, Room, RoomLabel, RoomShape, pack, pack_on, paint};
use crate::memory::{self, Grow};
use crate::sys::fastest;
use alloc::vec::Vec;

/// A chamber is floor that a square of this side can sweep.
const ROOMY: u32 = 3;
/// Where a cave narrows until a square of this side cannot pass, one chamber ends and the next begins.
const SPACIOUS: u32 = 5;
/// A heart has a square of that side round it, so one with fewer tiles than this has lost some to its neighbours.
const SMALLEST_HEART: u32 = SPACIOUS * SPACIOUS;
/// A blind passage of at most this many tiles is a nook of the room that it opens from.
const LARGEST_NOOK: usize = 12;

/// A cell holds its room's place in the list, or else one of these.
pub const WALL: u32 = u32::MAX;
pub const DOORWAY: u32 = WALL - 1;
pub const CORRIDOR: u32 = WALL - 2;
/// Only while the claims are being made: floor that a chamber may take, and a cell that a search has been to.
const WIDE: u32 = WALL - 3;
const SEEN: u32 = WALL - 4;

pub fn is_room(cell: u32) -> bool {
    cell < SEEN
}

pub fn is_passage(cell: u32) -> bool {
    cell == CORRIDOR || cell == DOORWAY
}

pub struct Claims {
    /// Row by row, with a ring of wall that spares edge checks.
    pub cells: Vec<u32>,
    /// With the ring.
    pub frame: Rect,
}

impl Claims {
    pub fn of(floor: &Floor, layout: &Layout) -> Result<(Self, Vec<RoomInfo>)> {
        let frame = floor.open.whole().grown(1);
        let mut claims = Self { cells: memory::filled(frame.area(), WALL)?, frame };
        claims.fill(&floor.open, CORRIDOR);
        floor.doorways.points().for_each(|at| claims.cells[frame.place_of(at)] = DOORWAY);
        let mut unlisted = floor.open.try_clone()?;
        unlisted.and_not(&floor.doorways);

        let mut rooms = memory::collect_results((0..).zip(&layout.rooms).map(|(place, &room)| {
            let label = layout.room_label(place).map_or(Ok(RoomLabel::default()), RoomLabel::try_clone)?;
            Ok(RoomInfo::new(RoomOrigin::Listed(room), room.bounds, label, None))
        }))?;
        claims.claim_outlined(layout, &mut rooms, &mut unlisted)?;
        let mut scratch = Vec::new();
        for (place, &room) in (0..).zip(&layout.rooms) {
            let wing = rooms[place as usize].label.wing;
            claims.claim_listed(room, wing, place, &mut unlisted, &mut scratch)?;
        }
        claims.claim_chambers(&unlisted, &mut rooms)?;
        claims.claim_passages(&floor.open, &mut rooms)?;
        Ok((claims, rooms))
    }

    /// The cells to the left, above, to the right and below.
    #[inline(always)]
    pub fn beside(&self, cell: usize) -> [usize; 4] {
        let width = self.frame.width as usize;
        [cell - 1, cell - width, cell + 1, cell + width]
    }

    pub fn point(&self, cell: usize) -> Point {
        // Even the thinnest map of 2^30 tiles has under 2^32 cells, and dividing those is quicker.
        let (cell, width) = (cell as u32, self.frame.width);
        self.frame.corner() + Point::new((cell % width) as i32, (cell / width) as i32)
    }

    pub fn room_map(&self) -> Result<Vec<u32>> {
        let whole = self.frame.grown(-1);
        let mut map = memory::with_capacity(whole.area())?;
        for y in whole.rows() {
            let row = &self.cells[self.frame.place_of(Point::new(0, y))..][..whole.width as usize];
            map.extend(row.iter().map(|&cell| if is_room(cell) { cell + 1 } else { 0 }));
        }
        Ok(map)
    }

    fn run_mut(&mut self, run: Rect) -> &mut [u32] {
        &mut self.cells[self.frame.place_of(run.corner())..][..run.width as usize]
    }

    fn fill(&mut self, tiles: &BitGrid, value: u32) {
        fastest(
            #[inline(always)]
            |_| {
                for y in tiles.rows() {
                    let row = self.run_mut(Rect { y, height: 1, ..tiles.whole() });
                    row.chunks_mut(64).zip(tiles.row(y)).for_each(|(cells, &word)| paint(cells, word, 0, value, value));
                }
            },
        );
    }

    /// Each cell that differs from the one `step` after it, where `counts` accepts the two, in order.
    pub fn borders(&self, step: usize, counts: impl Fn(u32, u32) -> bool) -> Result<Vec<usize>> {
        const BATCH: usize = 64;
        let mut found = Vec::new();
        let batches = self.cells[..self.cells.len() - step].chunks(BATCH).zip(self.cells[step..].chunks(BATCH));
        fastest(
            #[inline(always)]
            |cpu| {
                for (batch, (cells, later)) in batches.enumerate() {
                    // With no branch until a border is found, since walls come and go too often to predict.
                    let mut is_border = [0; BATCH];
                    for ((flag, &here), &next) in is_border.iter_mut().zip(cells).zip(later) {
                        *flag = u32::from((here != next) & counts(here, next));
                    }
                    let bits = Ones(pack_on(cpu, &is_border, |flag| flag != 0));
                    found.make_room(bits.len())?;
                    found.extend(bits.map(|bit| batch * BATCH + bit as usize));
                }
                Ok(found)
            },
        )
    }

    /// Each unbroken stretch of a row that lies in one room, with that room, row by row.
    pub fn stretches(&self) -> Result<Vec<(usize, Rect)>> {
        let ends = self.borders(1, |here, next| is_room(here) | is_room(next))?;
        let in_rooms = ends.windows(2).filter(|pair| is_room(self.cells[pair[1]]));
        memory::collect(in_rooms.map(|pair| {
            let first = self.point(pair[0] + 1);
            (self.cells[pair[1]] as usize, Rect::new(first.x, first.y, (pair[1] - pair[0]) as u32, 1))
        }))
    }

    fn replace_in(&mut self, tiles: &BitGrid, old: u32, new: u32) {
        tiles.for_each_run(|y, columns| {
            let cells = self.run_mut(Rect::run(y, columns));
            cells.iter_mut().for_each(|cell| *cell = if *cell == old { new } else { *cell });
        });
    }

    /// Spreads each queued cell's value over the cells that `may_take` accepts, nearest first. They join the queue.
    #[inline(always)]
    fn spread(&mut self, queue: &mut Vec<usize>, first: usize, may_take: impl Fn(u32) -> bool) -> Result<()> {
        let mut next = first;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for other in self.beside(cell) {
                if may_take(self.cells[other]) {
                    self.cells[other] = self.cells[cell];
                    queue.try_push(other)?;
                }
            }
        }
        Ok(())
    }

    /// A later vault may have been stamped over an earlier one, so the last has the first claim.
    fn claim_outlined(&mut self, layout: &Layout, rooms: &mut Vec<RoomInfo>, unlisted: &mut BitGrid) -> Result<()> {
        let first = rooms.len();
        for (place, room) in layout.outlined_rooms.iter().enumerate() {
            // A vault that is all wall may still stand for a prefab of the game's.
            if room.tiles.is_empty() || room.tiles.iter().any(|&at| unlisted.get(at)) {
                let origin = if room.is_vault() { RoomOrigin::Vault } else { RoomOrigin::Chamber };
                rooms.try_push(RoomInfo::new(origin, room.bounds, room.label.try_clone()?, Some(place)))?;
            }
        }
        for (place, room) in rooms.iter().enumerate().skip(first).rev() {
            let tiles = room.outline.iter().flat_map(|&outline| &layout.outlined_rooms[outline].tiles);
            for &at in tiles {
                let cell = &mut self.cells[self.frame.place_of(at)];
                if *cell == CORRIDOR {
                    *cell = place as u32;
                }
                // A tagged chamber still counts when the others are found, so that a tag does not move their borders.
                if room.origin == RoomOrigin::Vault {
                    unlisted.clear(at);
                }
            }
        }
        Ok(())
    }

    /// A listed room is known only by its box, whose corners may hold other floor. It gets the largest piece in there.
    fn claim_listed(
        &mut self,
        room: Room,
        wing: Option<Rect>,
        place: u32,
        unlisted: &mut BitGrid,
        pieces: &mut Vec<usize>,
    ) -> Result<()> {
        let mark_rows = |claims: &mut Self, old: u32, new: u32| {
            let mut mark_row = |row: Rect| {
                claims.run_mut(row).iter_mut().for_each(|cell| *cell = if *cell == old { new } else { *cell });
            };
            let mut mark_part = |part: Rect| part.rows().for_each(|y| mark_row(Rect { y, height: 1, ..part }));
            room.for_each_part(&mut mark_part);
            wing.into_iter().for_each(mark_part);
        };
        if room.shape == RoomShape::Rectangle
            && unlisted.has_all(room.bounds)
            && wing.is_none_or(|wing| unlisted.has_all(wing))
        {
            mark_rows(self, CORRIDOR, place);
            unlisted.clear_rect(room.bounds);
            unlisted.clear_rect(wing.unwrap_or_default());
            return Ok(());
        }
        mark_rows(self, CORRIDOR, WIDE);
        pieces.clear();
        let mut largest = 0..0;
        let extent = room.bounds.joined(wing.unwrap_or(room.bounds));
        for y in extent.rows() {
            let row_start = self.frame.place_of(Point::new(extent.x, y));
            for cell in row_start..row_start + extent.width as usize {
                if self.cells[cell] == WIDE {
                    let first = pieces.len();
                    self.cells[cell] = CORRIDOR;
                    pieces.try_push(cell)?;
                    self.spread(pieces, first, |other| other == WIDE)?;
                    if pieces.len() - first > largest.len() {
                        largest = first..pieces.len();
                    }
                }
            }
        }
        for &cell in &pieces[largest] {
            self.cells[cell] = place;
            unlisted.clear(self.point(cell));
        }
        Ok(())
    }

    fn claim_chambers(&mut self, unlisted: &BitGrid, rooms: &mut Vec<RoomInfo>) -> Result<()> {
        let wide = unlisted.corners_of_squares(ROOMY)?.squares_from_corners(ROOMY)?;
        if wide.is_empty() {
            return Ok(());
        }
        self.replace_in(&wide, CORRIDOR, WIDE);

        let hearts = Regions::of(unlisted.corners_of_squares(SPACIOUS)?, Neighbours::Four)?;
        let mut queue = memory::with_capacity(wide.count())?;
        let mut is_squeezed = memory::zeroed::<bool>(hearts.count as usize + 1)?;
        let first_chamber = rooms.len();
        let room_of_heart = self.grow_hearts(&hearts, &is_squeezed, &mut queue, rooms)?;

        // A heart between two larger ones may be left only a sliver. The others then grow again without it.
        let mut sizes = memory::zeroed::<u32>(rooms.len() - first_chamber)?;
        queue.iter().for_each(|&cell| sizes[self.cells[cell] as usize - first_chamber] += 1);
        for (is_squeezed, room) in is_squeezed.iter_mut().zip(room_of_heart) {
            *is_squeezed = room.is_some_and(|room| sizes[room as usize - first_chamber] < SMALLEST_HEART);
        }
        if is_squeezed.contains(&true) {
            queue.drain(..).for_each(|cell| self.cells[cell] = WIDE);
            rooms.truncate(first_chamber);
            self.grow_hearts(&hearts, &is_squeezed, &mut queue, rooms)?;
        }

        // What is left is too small to have a heart.
        for at in wide.points() {
            let cell = self.frame.place_of(at);
            if self.cells[cell] == WIDE {
                rooms.make_room(1)?;
                self.cells[cell] = add_chamber(rooms);
                queue.clear();
                queue.try_push(cell)?;
                self.spread(&mut queue, 0, |cell| cell == WIDE)?;
            }
        }
        Ok(())
    }

    /// Each place where the larger square can move is the heart of a chamber. They all grow at once until they meet.
    /// Returns each heart's room, and leaves all their cells in the queue, which must have the capacity.
    fn grow_hearts(
        &mut self,
        hearts: &Regions,
        is_left_out: &[bool],
        queue: &mut Vec<usize>,
        rooms: &mut Vec<RoomInfo>,
    ) -> Result<Vec<Option<u32>>> {
        let to_middle = Point::new(SPACIOUS as i32 / 2, SPACIOUS as i32 / 2);
        let mut room_of_heart = memory::filled(is_left_out.len(), None)?;
        rooms.make_room(hearts.count as usize)?;
        hearts.for_each_run(|y, corners, heart| {
            let first = self.frame.place_of(Point::new(corners.start as i32, y) + to_middle);
            for cell in first..first + corners.len() {
                if self.cells[cell] == WIDE && !is_left_out[heart as usize] {
                    self.cells[cell] = *room_of_heart[heart as usize].get_or_insert_with(|| add_chamber(rooms));
                    queue.push(cell);
                }
            }
        });
        self.spread(queue, 0, |cell| cell == WIDE).map(|()| room_of_heart)
    }

    /// Gives rooms their nooks. A level with no room at all, such as a maze, has one for each stretch of corridors.
    fn claim_passages(&mut self, open: &BitGrid, rooms: &mut Vec<RoomInfo>) -> Result<()> {
        let is_all_corridor = rooms.is_empty();
        let whole = open.whole();
        let mut passages = BitGrid::new(whole.width, whole.height)?;
        for y in whole.rows() {
            let row = &self.cells[self.frame.place_of(Point::new(0, y))..][..whole.width as usize];
            for (word, cells) in passages.row_mut(y).iter_mut().zip(row.chunks(64)) {
                *word = pack(cells, is_passage);
            }
        }
        let passages = Regions::of(passages, Neighbours::Four)?;
        let sizes = passages.sizes()?;
        let mut owners = memory::filled(sizes.len(), Owner::Nobody)?;
        if is_all_corridor {
            rooms.make_room(passages.count as usize)?;
            owners[1..].fill_with(|| Owner::Only(add_chamber(rooms)));
        }
        passages.for_each_run(|y, columns, passage| {
            if !is_all_corridor && sizes[passage as usize] as usize <= LARGEST_NOOK {
                Rect::run(y, columns).points().for_each(|at| self.note_owner(at, &mut owners[passage as usize]));
            }
        });
        passages.for_each_run(|y, columns, passage| {
            let Owner::Only(place) = owners[passage as usize] else { return };
            let room = &rooms[place as usize];
            for at in Rect::run(y, columns).points() {
                let cell = &mut self.cells[self.frame.place_of(at)];
                // Only a chamber's box can grow, and a door is a room's own only inside its box.
                let is_inside =
                    if room.origin == RoomOrigin::Chamber { *cell == CORRIDOR } else { room.bounds.contains(at) };
                if is_inside {
                    *cell = place;
                }
            }
        });
        Ok(())
    }

    fn note_owner(&self, at: Point, owner: &mut Owner) {
        let rooms = self.beside(self.frame.place_of(at)).map(|cell| self.cells[cell]);
        for room in rooms.into_iter().filter(|&cell| is_room(cell)) {
            let is_the_only = matches!(*owner, Owner::Nobody) || *owner == Owner::Only(room);
            *owner = if is_the_only { Owner::Only(room) } else { Owner::Several };
        }
    }
}

/// The rooms that a passage touches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    Only(u32),
    Several,
}

/// The list must have the capacity. Returns its place.
fn add_chamber(rooms: &mut Vec<RoomInfo>) -> u32 {
    rooms.push(RoomInfo::new(RoomOrigin::Chamber, Rect::default(), RoomLabel::default(), None));
    rooms.len() as u32 - 1
}
