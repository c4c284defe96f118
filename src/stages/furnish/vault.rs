//! Stamping vaults: hand-drawn pieces of a level.

use super::vault_art::{Art, LegendEntry, VaultError};
use super::vault_spot::find_spot;
use crate::error::Error;
use crate::grid::{Point, Rect};
use crate::rng::Dice;
use crate::stages::Canvas;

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

pub fn stamp_vault(canvas: &mut Canvas, art: &str, options: &VaultOptions) -> Result<Rect, VaultError> {
    canvas.map.check_palette(&[])?;
    Error::Rotation.unless(options.quarter_turns < 4)?;
    let area = canvas.map.work_area(options.area)?;
    let mut art = Art::parse(art, options.legend, canvas.map.palette)?;
    if options.mirror {
        art.mirror();
    }
    (0..options.quarter_turns).for_each(|_| art.turn_clockwise());

    let whole = canvas.map.whole();
    if options.lock {
        canvas.map.locks.bits_mut(whole)?;
    }
    let corner = match options.placement {
        Placement::AtPoint => options.at,
        Placement::Anywhere | Placement::InRock => {
            // One draw serves for all, and is taken only on success, so that a refusal changes nothing.
            let corner = find_spot(canvas.map, &art, area, options, Dice::new(canvas.rng.peek().into()))?;
            canvas.rng.bits();
            corner
        }
    };
    let spot = Rect::new(corner.x, corner.y, art.width, art.height);
    Error::OffMap.unless(whole.encloses(spot))?;
    for (offset, tile) in art.tiles {
        canvas.map.put(corner + offset, tile);
        if options.lock {
            canvas.map.locks.bits_mut(whole)?.set(corner + offset);
        }
    }
    canvas.layout.forget_overwritten(canvas.map, spot)?;
    Ok(spot)
}
