//! What generators of rock and floor draw on: a bit per tile, written to the map only once they have succeeded.

use crate::error::Result;
use crate::grid::{BitGrid, Layout, Palette, Point, Rect, Room};
use crate::memory::Grow;
use crate::rng::Rng;
use crate::stages::{Cancel, Canvas};

/// A work area and the ring of tiles around it, which spares generators their edge checks. Its coordinates are its own.
pub struct Sketch<'a> {
    pub open: BitGrid,
    /// The tiles that may change: those inside the ring that are not locked.
    pub free: BitGrid,
    /// Rooms and links drawn so far.
    pub layout: Layout,
    /// Where the ring's top left tile is on the map.
    pub origin: Point,
    /// What is drawn will be thrown away, so it must not be reported.
    pub is_rehearsal: bool,
    pub cancel: &'a Cancel<'a>,
}

/// What a generator may change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Rock,
    RockAndFloor,
}

impl<'a> Sketch<'a> {
    fn over(canvas: &Canvas<'a, '_>, area: Rect, open: BitGrid) -> Result<Self> {
        let (map, cancel) = (&*canvas.map, canvas.cancel);
        let (frame, mut free) = (area.grown(1), BitGrid::new(open.whole().width, open.whole().height)?);
        free.set_rect(free.whole().grown(-1));
        map.locks.remove_from(&mut free, frame.corner());
        Ok(Self { open, free, layout: Layout::default(), origin: frame.corner(), is_rehearsal: false, cancel })
    }

    /// The whole map as solid rock, but for its locked tiles.
    pub fn solid(canvas: &Canvas<'a, '_>) -> Result<Self> {
        let map = &*canvas.map;
        let mut open = BitGrid::new(map.whole().width, map.whole().height)?;
        if let Some(locks) = map.locks.bits() {
            open = map.view().walkable()?;
            open.combine(locks, |walkable, locked| walkable & locked);
        }
        Self::over(canvas, map.whole().grown(-1), open)
    }

    /// Replaces the lists and the tiles, but for what is locked. The sketch must be from `solid`.
    pub fn replace_level(self, canvas: &mut Canvas) -> Result<()> {
        match canvas.map.locks.bits() {
            Some(locks) => canvas.write_bits(&self.open, &locks.derive(|x, y| !locks.bits_from(x, y))?, self.origin),
            None => canvas.overwrite(&self.open),
        }
        let mut vaults = core::mem::replace(canvas.layout, self.layout).outlined_rooms;
        let is_locked = |&at: &Point| canvas.map.locks.contains(at);
        vaults.retain(|room| room.is_vault() && !room.tiles.is_empty() && room.tiles.iter().all(is_locked));
        canvas.layout.outlined_rooms = vaults;
        canvas.note_new_level();
        Ok(())
    }

    #[inline(always)]
    pub fn inside(&self) -> Rect {
        let whole = self.open.whole();
        Rect::new(1, 1, whole.width - 2, whole.height - 2)
    }

    /// How many of the tiles inside make up `share` of them.
    pub fn tiles_in(&self, share: f64) -> usize {
        (self.inside().area() as f64 * share + 0.5) as usize
    }

    /// Opens the free tiles of a rectangle.
    #[inline(always)]
    pub fn dig(&mut self, rect: Rect) {
        let (stride, open, free) = (self.free.stride(), &mut self.open.words[..], &self.free.words[..]);
        BitGrid::for_each_word(stride, rect, |word, mask| open[word] |= mask & free[word]);
    }

    #[inline(always)]
    pub fn dig_tile(&mut self, at: Point) {
        let (word, bit) = self.free.locate(at);
        self.open.words[word] |= bit & self.free.words[word];
    }

    /// As `dig`, and returns how many tiles that opened.
    #[inline(always)]
    pub fn dig_and_count(&mut self, rect: Rect) -> usize {
        let (stride, open, free, mut count) = (self.free.stride(), &mut self.open.words[..], &self.free.words[..], 0);
        BitGrid::for_each_word(stride, rect, |word, mask| {
            let dug = mask & free[word] & !open[word];
            open[word] |= dug;
            count += dug.count_ones() as usize;
        });
        count
    }

    /// As `dig_and_count`, for rows that each reach so far from a centre that is inside.
    #[inline(always)]
    pub fn dig_brush<const ROWS: usize>(&mut self, centre: Point, reaches: [u32; ROWS]) -> usize {
        let (half, stride, mut count) = (ROWS as i32 / 2, self.free.stride(), 0);
        let (top, bit) = (centre.y - half, centre.x & 63);
        if !(half..64 - half).contains(&bit) || top < 0 || centre.y + half >= self.open.whole().height as i32 {
            let rows = (top..).zip(reaches);
            return rows
                .map(|(y, reach)| self.dig_and_count(self.inside().near(Point::new(centre.x, y), reach, 0)))
                .sum();
        }
        // The usual case: each row is in one word.
        let first = top as usize * stride + centre.x as usize / 64;
        for (row, reach) in reaches.into_iter().enumerate() {
            let (word, mask) = (first + row * stride, ((2 << (2 * reach)) - 1) << (bit as u32 - reach));
            let dug = mask & self.free.words[word] & !self.open.words[word];
            self.open.words[word] |= dug;
            count += dug.count_ones() as usize;
        }
        count
    }

    /// Whether a walker can be on a tile: it is open, or can be made so.
    #[inline(always)]
    pub fn is_passable(&self, point: Point) -> bool {
        self.free.get(point) || self.inside().contains(point) && self.open.get(point)
    }

    #[inline(always)]
    pub fn is_all_free(&self, rect: Rect) -> bool {
        let mut fixed = 0;
        BitGrid::for_each_word(self.free.stride(), rect, |word, mask| fixed |= mask & !self.free.words[word]);
        fixed == 0
    }

    #[inline(always)]
    pub fn add_room(&mut self, room: Room) -> Result<()> {
        room.for_each_part(|part| self.dig(part));
        self.layout.rooms.try_push(room)
    }
}

impl Canvas<'_, '_> {
    /// Runs a generator on an area, then writes what it changed and keeps the rooms and links that it made. It is
    /// skipped on a map too small to have an inside.
    pub(super) fn sketch<T: Default>(
        &mut self,
        area: Rect,
        takes: Takes,
        mut generator: impl FnMut(&mut Sketch, &mut Rng) -> Result<T>,
    ) -> Result<T> {
        self.map.check_palette(&[])?;
        let area = self.map.work_area(area)?;
        if area.is_empty() {
            self.map.adopt();
            return Ok(T::default());
        }
        // A room that the caller has walled up must not come back when floor is carved there.
        self.check_lists_in(area)?;
        let Survey { walkable: before, plain, is_bare_map } = survey(self, area, takes)?;
        let mut sketch = Sketch::over(self, area, before.try_clone()?)?;

        // Generators steer clear of what is fixed, so fixing content would change even the maps that never touched it.
        // Users have stored those, so it is fixed only if a rehearsal takes some.
        if let Some(plain) = plain {
            let mut rehearsal = Sketch { is_rehearsal: true, ..Sketch::over(self, area, before.try_clone()?)? };
            generator(&mut rehearsal, &mut self.rng.try_clone()?)?;
            let mut taken = rehearsal.open;
            taken.combine(&before, |after, before| after ^ before);
            taken.combine(&plain, |changed, plain| changed & !plain);
            if !taken.is_empty() {
                sketch.free.combine(&plain, |free, plain| free & plain);
            }
        }

        let outcome = generator(&mut sketch, self.rng)?;
        self.layout.append(core::mem::take(&mut sketch.layout), sketch.origin)?;
        if is_bare_map {
            self.overwrite(&sketch.open);
        } else {
            // Tiles that are as walkable as they were keep their values.
            let mut changed = before;
            changed.combine(&sketch.open, |before, after| before ^ after);
            self.write_bits(&sketch.open, &changed, sketch.origin);
        }
        self.note_lists_are_true();
        if takes == Takes::RockAndFloor {
            self.check_lists_in(area)?;
        }
        Ok(outcome)
    }
}

/// What is in an area and its ring.
struct Survey {
    walkable: BitGrid,
    /// If any tile may hold content, those that do not.
    plain: Option<BitGrid>,
    /// They are the whole map, and each is known to be the palette's wall or floor, so none has a value to keep.
    is_bare_map: bool,
}

fn survey(canvas: &Canvas, area: Rect, takes: Takes) -> Result<Survey> {
    let (map, things, frame) = (&*canvas.map, &canvas.layout.things, area.grown(1));
    let (Palette { wall, floor, .. }, threshold) = (map.palette, map.threshold);
    let is_whole_map = frame == map.whole();
    let is_solid_map = is_whole_map && map.view().is_all(wall);
    let (walkable, has_other_tiles) = match takes {
        _ if is_solid_map => (BitGrid::new(frame.width, frame.height)?, false),
        Takes::Rock if threshold == 1 => (map.view().walkable_in(frame)?, false),
        Takes::Rock => map.view().walkable_noting(frame, |tile| (tile != wall) & (tile < threshold))?,
        Takes::RockAndFloor => map.view().walkable_noting(frame, |tile| (tile != wall) & (tile != floor))?,
    };
    let has_things = takes == Takes::RockAndFloor && things.any_in(area);
    let is_bare_map = is_solid_map || is_whole_map && takes == Takes::RockAndFloor && !has_other_tiles;
    if !has_other_tiles && !has_things {
        return Ok(Survey { walkable, plain: None, is_bare_map });
    }
    let plain = if takes == Takes::Rock { map.plain_rock(area) } else { map.plain_rock_and_floor(area) };
    let mut plain = map.view().bits_where(frame, |tile| plain.contains(tile))?;
    things.remove_from(&mut plain, frame.corner());
    Ok(Survey { walkable, plain: Some(plain), is_bare_map })
}
