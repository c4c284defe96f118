//! Stamping vaults: hand-drawn pieces of a level.

use super::vault_art::{Art, LegendEntry, VaultError};
use crate::rng::Dice;
use crate::{Drunkard, Error, Point, Rect, Result};

/// Random spots to try before searching the whole area, so that a stamp usually costs only its own tiles. Maps
/// depend on it.
const PROBES: usize = 32;

/// Where a vault goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Placement {
    /// At a random spot where its box covers no locked tile.
    #[default]
    Anywhere = 0,
    /// At a random spot where its box covers only the palette's wall, none of it locked.
    InRock = 1,
    /// With its top left corner at a given point. Locked tiles under it stay as they are.
    AtPoint = 2,
}

/// How to stamp a vault.
#[derive(Clone, Copy, Debug, Default)]
pub struct VaultOptions<'a> {
    /// Characters beyond, or in place of, the palette's `# . + < >`. A space leaves the map as it is.
    pub legend: &'a [LegendEntry],
    /// How to choose the spot.
    pub placement: Placement,
    /// The top left corner, for [`Placement::AtPoint`].
    pub at: Point,
    /// Where a random spot may be. The default, all zeros, is everything inside the map's outermost tiles.
    pub area: Rect,
    /// Clockwise turns, from 0 to 3, after any mirroring.
    pub quarter_turns: u32,
    /// Swap left and right.
    pub mirror: bool,
    /// Lock the tiles that the art writes.
    pub lock: bool,
}

impl Drunkard<'_> {
    /// Stamps ASCII art, and returns the box that it went in. Its tiles are opened or closed at once; marks elsewhere
    /// stay. Line endings, a byte order mark, indentation and surrounding blank lines make no difference.
    pub fn stamp_vault(&mut self, art: &str, options: &VaultOptions) -> core::result::Result<Rect, VaultError> {
        self.map.check_palette(&[])?;
        Error::Rotation.unless(options.quarter_turns < 4)?;
        let area = self.map.work_area(options.area)?;
        let mut art = Art::parse(art, options.legend, self.palette())?;
        if options.mirror {
            art.mirror();
        }
        (0..options.quarter_turns).for_each(|_| art.turn_clockwise());

        let whole = self.map.whole();
        if options.lock {
            self.map.locks.bits_mut(whole)?;
        }
        let corner = match options.placement {
            Placement::AtPoint => options.at,
            placement => self.find_spot(area, art.width, art.height, placement == Placement::InRock)?,
        };
        let spot = Rect::new(corner.x, corner.y, art.width, art.height);
        Error::OffMap.unless(whole.encloses(spot))?;
        for (offset, tile) in art.tiles {
            self.map.put(corner + offset, tile);
            if options.lock {
                self.map.locks.bits_mut(whole)?.set(corner + offset);
            }
        }
        Ok(spot)
    }

    /// A top left corner, with equal odds for all that fit.
    fn find_spot(&mut self, area: Rect, width: u32, height: u32, in_rock: bool) -> Result<Point> {
        Error::NoRoom.unless(width <= area.width && height <= area.height)?;
        let (map, wall) = (&self.map, self.map.palette.wall);
        let corners = area.corners_for(width, height);
        let is_rock = |corner: Point, y: i32| {
            map.tiles[map.index(Point::new(corner.x, y))..][..width as usize].iter().all(|&tile| tile == wall)
        };
        let fits = |corner: &Point| {
            let spot = Rect::new(corner.x, corner.y, width, height);
            map.locks.count_in(spot) == 0 && (!in_rock || spot.rows().all(|y| is_rock(*corner, y)))
        };
        // One draw serves for all, and is taken only on success, so that a refusal changes nothing.
        let mut dice = Dice::new(self.rng.peek().into());
        let mut probes = (0..PROBES).map(|_| {
            Point::new(dice.below(corners.width) as i32, dice.below(corners.height) as i32) + corners.corner()
        });
        if let Some(corner) = probes.find(fits) {
            self.rng.bits();
            return Ok(corner);
        }

        let mut free = map.bits_where(area, |tile| !in_rock || tile == wall)?;
        map.locks.remove_from(&mut free, area.corner());
        // Each pass doubles the box that a set bit vouches for.
        for (size, way) in [(width, Point::new(1, 0)), (height, Point::new(0, 1))] {
            let mut vouched = 1;
            while vouched < size {
                let shift = vouched.min(size - vouched) as i32;
                for y in free.rows() {
                    for word in 0..free.stride() {
                        let (x, from) = (word as i32 * 64 + way.x * shift, y + way.y * shift);
                        free.row_mut(y)[word] &= if from < area.height as i32 { free.bits_from(x, from) } else { 0 };
                    }
                }
                vouched += shift as u32;
            }
        }
        let corner = free.nth(dice.below(free.count() as u32) as usize).ok_or(Error::NoRoom)?;
        self.rng.bits();
        Ok(area.corner() + corner)
    }
}
