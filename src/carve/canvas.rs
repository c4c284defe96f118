//! What generators draw on: a bit per tile, written to the map only once they have succeeded.

use crate::grid::{BitGrid, Layout, Map, paint};
use crate::memory::Grow;
use crate::{Drunkard, Point, Rect, Result, Rng, Room};

/// A work area and the ring of tiles around it, which spares generators their edge checks. Its coordinates are its own.
pub struct Canvas {
    pub open: BitGrid,
    /// The tiles that may change: those inside the ring that are not locked.
    pub free: BitGrid,
    /// Rooms and links drawn so far.
    pub layout: Layout,
    /// Where the ring's top left tile is on the map.
    pub origin: Point,
}

impl Canvas {
    fn over(map: &Map, area: Rect, open: BitGrid) -> Result<Self> {
        let (frame, mut free) = (area.grown(1), BitGrid::new(open.whole().width, open.whole().height)?);
        free.set_rect(free.whole().grown(-1));
        if let Some(locks) = map.locks.bits() {
            for y in area.rows() {
                let words = (frame.x..).step_by(64).zip(free.row_mut(y - frame.y));
                words.for_each(|(x, word)| *word &= !locks.bits_from(x, y));
            }
        }
        Ok(Self { open, free, layout: Layout::default(), origin: frame.corner() })
    }

    /// The whole map as solid rock, but for its locked tiles.
    pub fn solid(map: &Map) -> Result<Self> {
        let mut open = BitGrid::new(map.whole().width, map.whole().height)?;
        if let Some(locks) = map.locks.bits() {
            open = map.walkable()?;
            open.combine(locks, |walkable, locked| walkable & locked);
        }
        Self::over(map, map.whole().grown(-1), open)
    }

    /// Replaces every tile of the map that is not locked. The canvas must be from `solid`.
    pub fn replace_tiles(&self, map: &mut Map) {
        let (width, palette) = (map.whole().width as usize, map.palette);
        for (y, tiles) in (0..).zip(map.tiles.chunks_mut(width)) {
            let locked = map.locks.bits().map(|locks| locks.row(y));
            for (word, (tiles, &open)) in tiles.chunks_mut(64).zip(self.open.row(y)).enumerate() {
                paint(tiles, !locked.map_or(0, |locked| locked[word]), open, palette.floor, palette.wall);
            }
        }
    }

    /// Writes floor and wall where the canvas differs from `before`. Other tiles keep their values.
    fn write_changes(&self, before: &BitGrid, map: &mut Map) {
        let (inside, palette) = (self.inside(), map.palette);
        for y in inside.rows() {
            let first = map.index(self.origin + Point::new(1, y));
            let tiles = map.tiles[first..][..inside.width as usize].chunks_mut(64);
            for (x, tiles) in (1..).step_by(64).zip(tiles) {
                let open = self.open.bits_from(x, y);
                paint(tiles, open ^ before.bits_from(x, y), open, palette.floor, palette.wall);
            }
        }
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

impl Drunkard<'_> {
    /// Runs a generator on an area, then writes what it changed and keeps the rooms and links that it made. It is
    /// skipped on a map too small to have an inside.
    pub(super) fn draw<T: Default>(
        &mut self,
        area: Rect,
        generator: impl FnOnce(&mut Canvas, &mut Rng) -> Result<T>,
    ) -> Result<T> {
        self.map.check_palette(&[])?;
        let area = self.map.work_area(area)?;
        let mut outcome = T::default();
        if !area.is_empty() {
            let before = self.map.walkable_in(area.grown(1))?;
            let mut canvas = Canvas::over(&self.map, area, before.try_clone()?)?;
            outcome = generator(&mut canvas, &mut self.rng)?;
            self.layout.append(core::mem::take(&mut canvas.layout), canvas.origin)?;
            canvas.write_changes(&before, &mut self.map);
        }
        self.map.adopt();
        Ok(outcome)
    }
}
