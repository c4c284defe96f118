//! The outlines of the rooms that accretion grows. Maps depend on every number here.

use crate::grid::{Point, Rect, Room, RoomShape};
use crate::rng::Rng;

/// So that a row, and a tile of wall at each end, fit in a word with room to spare.
pub const LONGEST_SIDE: usize = 32;
/// Anything smaller would not be told from a rectangle.
const SMALLEST_SHAPED: u32 = 5;
/// One disc of a blob for about this many tiles of its box.
const TILES_PER_DISC: u32 = 14;

#[derive(Clone, Copy)]
pub enum Kind {
    Rectangle,
    Cross,
    Round,
    Blob,
    Hall,
}

/// A room's floor, which touches each side of its box.
pub struct Outline {
    /// A bit for each tile, from the left.
    pub rows: [u64; LONGEST_SIDE],
    pub width: u32,
    pub height: u32,
    /// The part that is listed as a room. A blob is a cave, and is not listed.
    pub room: Option<Room>,
    /// The other bar of a cross.
    pub wing: Option<Rect>,
}

impl Outline {
    /// At most the given size. `body` is how far apart pillars must leave room for.
    pub fn new(kind: Kind, width: u32, height: u32, body: u32, rng: &mut Rng) -> Self {
        let whole = Rect::new(0, 0, width, height);
        let is_large_enough = width.min(height) >= SMALLEST_SHAPED + body - 1;
        match kind {
            Kind::Cross if is_large_enough => Self::cross(whole, body, rng),
            Kind::Round if is_large_enough => Self::round(width.min(height)),
            Kind::Blob if is_large_enough => Self::blob(whole, body, rng),
            Kind::Hall if is_large_enough => Self::hall(whole, body),
            _ => Self::of(Room::rectangle(whole)),
        }
    }

    fn of(room: Room) -> Self {
        let Rect { width, height, .. } = room.bounds;
        let mut outline = Self { rows: [0; LONGEST_SIDE], width, height, room: Some(room), wing: None };
        room.for_each_part(|part| outline.add(part));
        outline
    }

    fn add(&mut self, part: Rect) {
        self.rows[part.y as usize..][..part.height as usize].iter_mut().for_each(|row| *row |= run(part.x, part.width));
    }

    fn round(diameter: u32) -> Self {
        Self::of(Room { shape: RoomShape::Disc, ..Room::rectangle(Rect::new(0, 0, diameter, diameter)) })
    }

    /// Two bars. Half are centred, and the rest make tees and ells.
    fn cross(whole: Rect, body: u32, rng: &mut Rng) -> Self {
        let is_centred = rng.chance(0.5);
        let mut bar = |side: u32| {
            let thinnest = body.max(side.div_ceil(3)).max(3);
            // Shallow notches would make it look like a round room.
            let deepest = ((side - thinnest) / 2).max(1);
            let inset = deepest - rng.below(deepest.div_ceil(2));
            let thickness = side - 2 * inset;
            ((if is_centred { inset } else { inset * rng.below(3) }) as i32, thickness)
        };
        let ((x, width), (y, height)) = (bar(whole.width), bar(whole.height));
        let mut outline = Self::of(Room::rectangle(Rect { y, height, ..whole }));
        let wing = Rect { x, width, ..whole };
        outline.add(wing);
        Self { height: whole.height, wing: Some(wing), ..outline }
    }

    /// Two or more rows of pillars, with an aisle all round. Its sides shrink to fit them evenly.
    fn hall(whole: Rect, body: u32) -> Self {
        let pitch = body + 1 + u32::from(whole.width.min(whole.height) >= 8 + 2 * body);
        let fitted = |side: u32| (side + 1) / pitch * pitch - 1;
        let mut outline = Self::of(Room::rectangle(Rect::new(0, 0, fitted(whole.width), fitted(whole.height))));
        let pillars = (pitch - 1..outline.width).step_by(pitch as usize).fold(0, |row, x| row | 1 << x);
        // Only the first and last rows, which leaves a nave between them.
        for y in
            [pitch - 1, outline.height.saturating_sub(pitch)].into_iter().filter(|&y| 0 < y && y + 1 < outline.height)
        {
            outline.rows[y as usize] &= !pillars;
        }
        outline
    }

    /// A chain of overlapping discs.
    fn blob(whole: Rect, body: u32, rng: &mut Rng) -> Self {
        let mut outline =
            Self { rows: [0; LONGEST_SIDE], width: whole.width, height: whole.height, room: None, wing: None };
        let largest = ((whole.width.min(whole.height) - 1) / 2).min(2 + body);
        let mut centre = whole.centre();
        for _ in 0..2 + whole.area() as u32 / TILES_PER_DISC {
            let radius = (largest - rng.below(2)).max(1) as i32;
            centre = whole
                .grown(-radius)
                .nearest(centre + Point::new(rng.range(-radius - 1, radius + 1), rng.range(-radius, radius)));
            for dy in -radius..=radius {
                let reach = (radius * radius + radius - dy * dy).isqrt();
                outline.add(Rect::new(centre.x - reach, centre.y + dy, 2 * reach as u32 + 1, 1));
            }
        }
        outline.trimmed()
    }

    fn trimmed(mut self) -> Self {
        let top = self.rows.iter().position(|&row| row != 0).unwrap_or(0);
        self.rows.rotate_left(top);
        let left = self.rows.iter().fold(0, |columns, row| columns | row).trailing_zeros();
        self.rows.iter_mut().for_each(|row| *row >>= left);
        self.width = u64::BITS - self.rows.iter().fold(0, |columns, row| columns | row).leading_zeros();
        self.height = self.rows.iter().rposition(|&row| row != 0).map_or(0, |last| last as u32 + 1);
        self
    }

    pub fn rows(&self) -> &[u64] {
        &self.rows[..self.height as usize]
    }

    /// A random place for a doorway `width` wide on the side that faces `way`: the first of its tiles, just outside.
    pub fn doorway(&self, way: Point, width: u32, rng: &mut Rng) -> Option<Point> {
        let (last_x, last_y) = (self.width as i32 - 1, self.height as i32 - 1);
        let column = |x: i32| self.rows().iter().rev().fold(0, |bits, row| bits << 1 | row >> x & 1);
        let side = match (way.x, way.y) {
            (-1, _) => column(0),
            (1, _) => column(last_x),
            (_, -1) => self.rows[0],
            _ => self.rows[last_y as usize],
        };
        let fits = (0..width).fold(side, |fits, shift| fits & side >> shift);
        // A door in the very corner of a room looks like an accident.
        let clear_of_corners = fits & fits << 1 & fits >> 1;
        let mut places = crate::grid::Ones(if clear_of_corners != 0 { clear_of_corners } else { fits });
        let along = places.nth(rng.below(places.len() as u32) as usize)? as i32;
        let beyond = |step: i32, last: i32| if step < 0 { -1 } else { last + 1 };
        Some(if way.x != 0 {
            Point::new(beyond(way.x, last_x), along)
        } else {
            Point::new(along, beyond(way.y, last_y))
        })
    }
}

fn run(start: i32, length: u32) -> u64 {
    ((1 << length) - 1) << start
}
