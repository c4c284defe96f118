//! Where one piece stands, and which way it faces.

use crate::grid::{Facing, Point, Rect};

/// A piece's size, whichever way it faces.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Along its front.
    pub width: u32,
    pub depth: u32,
}

impl Shape {
    /// From a corner.
    pub fn steps_to_middle(self) -> u32 {
        self.width / 2 + self.depth / 2
    }

    /// Its columns and rows.
    pub fn facing(self, facing: Facing) -> (u32, u32) {
        if facing.is_north_or_south() { (self.width, self.depth) } else { (self.depth, self.width) }
    }
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub tiles: Rect,
    pub facing: Facing,
}

impl Piece {
    pub fn centred_on(tile: Point, shape: Shape, facing: Facing) -> Self {
        let (columns, rows) = shape.facing(facing);
        Self { tiles: Rect::around(tile, columns, rows), facing }
    }

    /// With this as the top or left tile of its back row.
    pub fn backed_on(tile: Point, shape: Shape, facing: Facing) -> Self {
        let (columns, rows) = shape.facing(facing);
        let ahead = shape.depth as i32 - 1;
        let (x, y) = match facing {
            Facing::North => (tile.x, tile.y - ahead),
            Facing::West => (tile.x - ahead, tile.y),
            Facing::East | Facing::South => (tile.x, tile.y),
        };
        Self { tiles: Rect::new(x, y, columns, rows), facing }
    }

    pub fn front(self) -> Rect {
        self.facing.beyond(self.tiles)
    }

    pub fn back(self) -> Rect {
        self.facing.opposite().beyond(self.tiles)
    }

    pub fn sides(self) -> [Rect; 2] {
        [1, 3].map(|quarter_turns| self.facing.turned(quarter_turns).beyond(self.tiles))
    }

    /// Its tiles, with some more at each side, and some more at both its front and its back.
    pub fn with_spread(self, spread: Shape) -> Rect {
        let (columns, rows) = spread.facing(self.facing);
        let reach = Point::new(columns as i32, rows as i32);
        Rect::spanning(self.tiles.corner() - reach, self.tiles.last() + reach)
    }

    /// Whether some tiles lie wholly beyond its front.
    pub fn has_ahead(self, tiles: Rect) -> bool {
        let front = self.front();
        match self.facing {
            Facing::North => tiles.last().y < front.y,
            Facing::East => tiles.x > front.x,
            Facing::South => tiles.y > front.y,
            Facing::West => tiles.last().x < front.x,
        }
    }

    /// Its reflection in the line that runs through the middle of a rectangle, in this direction.
    pub fn mirrored(self, about: Rect, line: Facing) -> Self {
        let (middle, last) = (twice_the_middle(about), self.tiles.last());
        let tiles = match line.is_north_or_south() {
            true => Rect { x: middle.x - last.x, ..self.tiles },
            false => Rect { y: middle.y - last.y, ..self.tiles },
        };
        let faces_along_the_line = self.facing.is_north_or_south() == line.is_north_or_south();
        Self { tiles, facing: if faces_along_the_line { self.facing } else { self.facing.opposite() } }
    }
}

/// Doubled, so that it is whole even where a side has an even length.
pub fn twice_the_middle(rect: Rect) -> Point {
    rect.corner() + rect.last()
}

/// How far apart two rectangles' middles are, in half tiles, across a direction and along it.
pub fn offsets(one: Rect, other: Rect, direction: Facing) -> (u32, u32) {
    let apart = twice_the_middle(one) - twice_the_middle(other);
    let (x, y) = (apart.x.unsigned_abs(), apart.y.unsigned_abs());
    if direction.is_north_or_south() { (x, y) } else { (y, x) }
}
