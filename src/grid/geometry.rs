//! Points, rectangles and discs.

use core::ops::{Add, Range, Sub};

/// A tile's column and row. (0, 0) is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The point at column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub(crate) fn times(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Wraps, as a walker's position does.
impl Add for Point {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

/// Wraps, as a walker's position does.
impl Sub for Point {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

/// A point of the plane, not tied to tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vec2 {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Rect {
    /// The rectangle whose top left tile is (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    /// Whether the tile is one of the rectangle's.
    #[inline(always)]
    pub fn contains(self, point: Point) -> bool {
        (point.x.wrapping_sub(self.x) as u32) < self.width && (point.y.wrapping_sub(self.y) as u32) < self.height
    }

    /// The middle tile; the later of two.
    pub fn centre(self) -> Point {
        self.corner() + Point::new((self.width / 2) as i32, (self.height / 2) as i32)
    }

    pub(crate) fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The bottom right tile.
    pub(crate) fn last(self) -> Point {
        Point::new(self.columns().end - 1, self.rows().end - 1)
    }

    /// Some columns of one row.
    pub(crate) fn run(y: i32, columns: Range<usize>) -> Self {
        Self::new(columns.start as i32, y, columns.len() as u32, 1)
    }

    /// How many of its tiles come before this one, row by row.
    #[inline(always)]
    pub(crate) fn place_of(self, point: Point) -> usize {
        (point.y - self.y) as usize * self.width as usize + (point.x - self.x) as usize
    }

    /// The tile that has this place. The rectangle must not be empty.
    #[inline(always)]
    pub(crate) fn point_at(self, place: u32) -> Point {
        Point::new(self.x + (place % self.width) as i32, self.y + (place / self.width) as i32)
    }

    /// The place that is a step from another.
    #[inline(always)]
    pub(crate) fn stepped(self, place: usize, step: Point) -> usize {
        place.wrapping_add_signed((step.y * self.width as i32 + step.x) as isize)
    }

    /// Whether all of `other`, which may be any caller's, is inside.
    pub(crate) fn encloses(self, other: Self) -> bool {
        let along = |start: i32, length: u32, span: Range<i32>| {
            start >= span.start && i64::from(start) + i64::from(length) <= span.end.into()
        };
        along(other.x, other.width, self.columns()) && along(other.y, other.height, self.rows())
    }

    /// The rectangle of this size whose centre is `centre`.
    #[inline(always)]
    pub(crate) fn around(centre: Point, width: u32, height: u32) -> Self {
        Self::new(centre.x - (width / 2) as i32, centre.y - (height / 2) as i32, width, height)
    }

    /// Where the top left tile of a box that fits inside can be.
    pub(crate) fn corners_for(self, width: u32, height: u32) -> Self {
        Self { width: self.width - width + 1, height: self.height - height + 1, ..self }
    }

    /// The one tile.
    #[inline(always)]
    pub(crate) fn tile(at: Point) -> Self {
        Self::new(at.x, at.y, 1, 1)
    }

    /// The tiles that are in both.
    #[inline(always)]
    pub(crate) fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.columns().end.min(other.columns().end), self.rows().end.min(other.rows().end));
        Self::new(x, y, (right - x).max(0) as u32, (bottom - y).max(0) as u32)
    }

    /// The smallest rectangle that holds both. Neither may be empty.
    pub(crate) fn joined(self, other: Self) -> Self {
        let first = Point::new(self.x.min(other.x), self.y.min(other.y));
        Self::spanning(first, Point::new(self.last().x.max(other.last().x), self.last().y.max(other.last().y)))
    }

    /// Its tiles, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Point::new(x, y)))
    }

    /// The smallest rectangle that holds both tiles.
    #[inline(always)]
    pub(crate) fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1)
    }

    #[inline(always)]
    pub(crate) fn moved(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub(crate) fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline(always)]
    pub(crate) fn columns(self) -> Range<i32> {
        self.x..self.x + self.width as i32
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> Range<i32> {
        self.y..self.y + self.height as i32
    }

    /// Moves every side out, or in if negative.
    pub(crate) fn grown(self, by: i32) -> Self {
        let side = |length: u32| length.saturating_add_signed(2 * by);
        Self::new(self.x - by, self.y - by, side(self.width), side(self.height))
    }

    /// The tile nearest to `point`. The rectangle must not be empty.
    #[inline(always)]
    pub(crate) fn nearest(self, point: Point) -> Point {
        Point::new(point.x.min(self.columns().end - 1).max(self.x), point.y.min(self.rows().end - 1).max(self.y))
    }

    /// How far a shape can reach from `centre` along each axis and stay inside. Negative if `centre` is outside.
    #[inline(always)]
    pub(crate) fn clearance(self, centre: Point) -> (i64, i64) {
        let along = |at: i32, span: Range<i32>| {
            (i64::from(at) - i64::from(span.start)).min(i64::from(span.end) - 1 - i64::from(at))
        };
        (along(centre.x, self.columns()), along(centre.y, self.rows()))
    }

    /// The tiles of this rectangle that are within the given reach of `centre` along each axis.
    #[inline(always)]
    pub(crate) fn near(self, centre: Point, reach_x: u32, reach_y: u32) -> Self {
        let along = |at: i32, reach: u32, span: Range<i32>| {
            let start = (i64::from(at) - i64::from(reach)).max(span.start.into());
            let end = (i64::from(at) + i64::from(reach) + 1).min(span.end.into());
            (start as i32, (end - start).max(0) as u32)
        };
        let ((x, width), (y, height)) =
            (along(centre.x, reach_x, self.columns()), along(centre.y, reach_y, self.rows()));
        Self::new(x, y, width, height)
    }
}

/// Discs of a smaller radius than this come from a table.
pub const SMALL_DISC: u32 = 16;

/// How far a disc reaches along the row or column at `offset` from its centre. `offset` is at most `radius`.
#[inline(always)]
pub fn disc_reach(radius: u32, offset: u32) -> u32 {
    #[cold]
    #[inline(never)]
    const fn exact(radius: u64, offset: u64) -> u32 {
        (radius * radius - offset * offset).isqrt() as u32
    }
    const SMALL: usize = SMALL_DISC as usize;
    static TABLE: [[u8; SMALL]; SMALL] = {
        let mut table = [[0; SMALL]; SMALL];
        let mut i = 0;
        while i < SMALL * SMALL {
            if i % SMALL <= i / SMALL {
                table[i / SMALL][i % SMALL] = exact((i / SMALL) as u64, (i % SMALL) as u64) as u8;
            }
            i += 1;
        }
        table
    };
    match TABLE.get(radius as usize) {
        Some(row) => row[offset as usize % SMALL].into(),
        None => exact(radius.into(), offset.into()),
    }
}
