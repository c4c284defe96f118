//! Stamping vaults: hand-drawn pieces of a level.

use super::vault_art::{Art, LegendEntry, VaultError};
use super::vault_spot::find_spot;
use crate::rng::Dice;
use crate::{Drunkard, Error, Point, Rect};

/// Where a vault goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Placement {
    /// At a random spot where its box covers no locked tile, it takes only plain rock and floor, and its openings can
    /// be reached.
    #[default]
    Anywhere = 0,
    /// As anywhere, but its box covers only the palette's wall.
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
    pub fn stamp_vault(&mut self, art: &str, options: &VaultOptions) -> Result<Rect, VaultError> {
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
            Placement::Anywhere | Placement::InRock => {
                // One draw serves for all, and is taken only on success, so that a refusal changes nothing.
                let corner = find_spot(&self.map, &art, area, options, Dice::new(self.rng.peek().into()))?;
                self.rng.bits();
                corner
            }
        };
        let spot = Rect::new(corner.x, corner.y, art.width, art.height);
        Error::OffMap.unless(whole.encloses(spot))?;
        for (offset, tile) in art.tiles {
            self.map.put(corner + offset, tile);
            if options.lock {
                self.map.locks.bits_mut(whole)?.set(corner + offset);
            }
        }
        self.layout.forget_overwritten(&self.map, spot)?;
        Ok(spot)
    }
}
