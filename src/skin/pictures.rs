//! The pictures that a paint chooses among.

use super::painting::{FLIP_DIAGONALLY, FLIP_HORIZONTALLY, FLIP_VERTICALLY};
use super::read::{LARGEST_SIDE, Reader, flag, list, one_of, pair};
use crate::grid::Point;
use crate::memory::Grow;
use crate::mistake::{Checked, refuse};
use crate::recipe::{Limits, Node, Table};
use crate::rng::mix;
use crate::world::WorldPoint;
use alloc::vec::Vec;

const CHOICE_KEYS: [&str; 6] = ["picture", "flip", "offset", "parts", "odds", "covers"];
const PART_KEYS: [&str; 3] = ["picture", "flip", "offset"];
/// In cells. A world's chunks need a margin this much wider.
const FARTHEST_PART: i32 = 16;
const HIGHEST_ODDS: f64 = 1e6;

/// One picture of a choice.
#[derive(Clone, Copy)]
pub struct Part {
    pub picture: u32,
    pub flips: u8,
    /// From the cell that matched.
    pub cells: Point,
    /// What is left of its offset, in pixels.
    pub pixels: Point,
}

/// One picture, or several that make up something large.
pub struct Choice {
    pub parts: Vec<Part>,
    pub odds: f64,
    /// Whether later paints of the layer leave the cell alone.
    pub covers: bool,
}

impl Reader {
    /// A picture's number, or a table. `offset` and `covers` are the paint's.
    pub fn choice(&self, node: &Node, offset: Point, covers: bool) -> Checked<Choice> {
        let mut choice = Choice { parts: Vec::new(), odds: 1.0, covers };
        let Some(table) = node.as_table() else {
            choice.parts.try_push(self.part(node, offset)?)?;
            return Ok(choice);
        };
        table.allow_only(CHOICE_KEYS.into_iter(), &"a picture")?;
        choice.odds = odds_in(table)?;
        choice.covers = flag(table, "covers")?.unwrap_or(covers);
        if table.get("parts").is_none() {
            choice.parts.try_push(self.part(node, offset)?)?;
        } else if let Some(stray) = PART_KEYS.into_iter().find_map(|key| table.get(key)) {
            refuse!(stray.place, "with parts, give the picture, the flip and the offset in each part");
        }
        for part in list(table, "parts") {
            part.as_table().map_or(Ok(()), |table| table.allow_only(PART_KEYS.into_iter(), &"a part"))?;
            choice.parts.try_push(self.part(part, offset)?)?;
        }
        Ok(choice)
    }

    pub fn part(&self, node: &Node, mut offset: Point) -> Checked<Part> {
        let (mut picture, mut flips) = (node, 0);
        if let Some(table) = node.as_table() {
            let Some(number) = table.get("picture") else { refuse!(node.place, "this needs a picture") };
            picture = number;
            flips = table.get("flip").map_or(Ok(0), read_flips)?;
            offset = offset + pair(table, "offset", -LARGEST_SIDE..=LARGEST_SIDE)?.unwrap_or_default();
        }
        let size = Point::new(self.tile_size.0 as i32, self.tile_size.1 as i32);
        // Halves round towards zero, so that a mirrored part is in the mirrored cell.
        let nearest = |pixels: i32, side: i32| (pixels + pixels.signum() * ((side - 1) / 2)) / side;
        let cells = match self.is_isometric {
            true => Point::default(),
            false => Point::new(nearest(offset.x, size.x), nearest(offset.y, size.y)),
        };
        if cells.x.abs().max(cells.y.abs()) > FARTHEST_PART {
            refuse!(node.place, "a picture's offset may be only {FARTHEST_PART} cells");
        }
        let pixels = offset - Point::new(cells.x * size.x, cells.y * size.y);
        Ok(Part { picture: self.picture(picture)?, flips, cells, pixels })
    }
}

pub fn odds_in(table: &Table) -> Checked<f64> {
    table.get("odds").map_or(Ok(1.0), |node| Limits::real(0.0, HIGHEST_ODDS).read(node, "odds"))
}

/// The flips that a paint's `mirror` allows.
pub fn mirror_in(table: &Table) -> Checked<u8> {
    let mirrors = [("x", FLIP_HORIZONTALLY), ("y", FLIP_VERTICALLY), ("xy", FLIP_HORIZONTALLY | FLIP_VERTICALLY)];
    Ok(one_of(table, "mirror", &mirrors)?.unwrap_or(0))
}

fn read_flips(node: &Node) -> Checked<u8> {
    node.text("flip")?.chars().try_fold(0, |flips, letter| match letter {
        'x' => Ok(flips | FLIP_HORIZONTALLY),
        'y' => Ok(flips | FLIP_VERTICALLY),
        'd' => Ok(flips | FLIP_DIAGONALLY),
        _ => node.wrong("flip", "any of the letters x, y and d"),
    })
}

/// Random bits that depend only on the key and the place, so that a world looks the same however it is cut up.
#[inline(always)]
pub fn bits_at(key: u64, at: WorldPoint) -> u64 {
    mix(mix(at.x as u64 ^ key) ^ at.y as u64)
}

/// The place of one of some odds, which add up to `total`.
#[inline(always)]
pub fn pick(mut odds: impl ExactSizeIterator<Item = f64>, total: f64, key: u64, at: WorldPoint) -> usize {
    if odds.len() == 1 {
        return 0;
    }
    let mut left = bits_at(key, at) as f64 / u64::MAX as f64 * total;
    let picked = odds.position(|odds| {
        left -= odds;
        left < 0.0
    });
    picked.unwrap_or(0)
}
