//! Plain rock and floor, which a level call may take. Any other tile is content, which it must leave.

use super::{Map, Point, Rect};

/// Less floor than one tile in this many is taken for things that were put in the rock, not for a level.
const LEAST_OWN_FLOOR: usize = 10;

/// Which tiles are plain. `None` stands for every unwalkable, or every walkable, value.
#[derive(Clone, Copy)]
pub struct Plain {
    threshold: u32,
    rock: Option<u32>,
    floor: Option<u32>,
}

impl Plain {
    #[inline(always)]
    pub fn contains(self, tile: u32) -> bool {
        let plain = if tile >= self.threshold { self.floor } else { self.rock };
        plain.is_none_or(|plain| tile == plain)
    }
}

impl Map<'_> {
    /// The palette's wall, unless the map has none and so is in the caller's own tiles; and all that is walkable, for
    /// calls that only dig. `near` is where to look first.
    pub fn plain_rock(&self, near: Rect) -> Plain {
        let wall = self.palette.wall;
        // Below a threshold of 1, there is no other rock.
        let rock = (self.threshold > 1 && self.holds(wall, near)).then_some(wall);
        Plain { threshold: self.threshold, rock, floor: None }
    }

    /// As `plain_rock`, but of walkable tiles only the palette's floor, unless the level is in the caller's own tiles.
    pub fn plain_rock_and_floor(&self, near: Rect) -> Plain {
        let floor = self.palette.floor;
        let has_own_floor =
            !self.holds(floor, near) && self.view().count_walkable() > self.tiles.len() / LEAST_OWN_FLOOR;
        Plain { floor: (!has_own_floor).then_some(floor), ..self.plain_rock(near) }
    }

    /// Call it before digging the palette's floor into a map that may have none, so that the caller's own floor does not
    /// become content. That is the value of most of the walkable tiles, if any is (Boyer and Moore's vote).
    pub fn note_own_floor(&mut self) {
        if self.tiles.contains(&self.palette.floor) {
            return;
        }
        let walkable = self.tiles.iter().copied().filter(|&tile| tile >= self.threshold);
        let (leader, _) = walkable.clone().fold((0, 0usize), |(leader, lead), tile| match lead {
            0 => (tile, 1),
            _ if tile == leader => (leader, lead + 1),
            _ => (leader, lead - 1),
        });
        let votes = walkable.clone().filter(|&tile| tile == leader).count();
        let is_floor = 2 * votes > walkable.count() && votes > self.tiles.len() / LEAST_OWN_FLOOR;
        self.own_floor = is_floor.then_some(leader);
    }

    fn holds(&self, tile: u32, near: Rect) -> bool {
        self.rows_of(near).any(|row| row.contains(&tile)) || self.tiles.contains(&tile)
    }

    /// The tiles of a rectangle that is on the map.
    pub fn rows_of(&self, rect: Rect) -> impl Iterator<Item = &[u32]> {
        rect.rows().map(move |y| &self.tiles[self.index(Point::new(rect.x, y))..][..rect.width as usize])
    }
}
