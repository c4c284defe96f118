//! Stamping vaults: hand-drawn pieces of a level.

use super::vault_art::{Art, LegendEntry, VaultError};
use super::vault_spot::find_spot;
use crate::error::Error;
use crate::grid::{Point, Rect, Turn};
use crate::memory;
use crate::rng::Dice;
use crate::stages::{ArtText, Canvas, Options, RoomBlueprint, StageInfo, Stamp, Written, choice, options, stage};

pub const STAGE: StageInfo = stage!(
    "stamp_vault",
    "Copies your art onto the map, at a random spot where it covers only wall and plain floor. If you give `at`, it goes exactly there, over anything. Follow it with `connect`.",
    |canvas, vault: VaultArt, options: VaultOptions| {
        let is_at_a_point = options.placement == Placement::Anywhere && options.at != Point::default();
        let placement = if is_at_a_point { Placement::AtPoint } else { options.placement };
        let stamp = stamp(canvas, vault.art.0, &VaultOptions { placement, ..*options }).map_err(|fault| fault.error)?;
        canvas.add_vault_room(None, &RoomBlueprint::default(), stamp)
    }
);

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

options! {
    /// How to stamp a vault.
    #[derive(Clone, Copy, Debug)]
    pub struct VaultOptions<'a> {
        /// Says which tile a symbol of the art stands for, where that is not the tile's own symbol. A space leaves the
        /// map as it is.
        #[option(default = &[])]
        pub legend: &'a [LegendEntry],
        /// How to choose the spot.
        #[option(default = Placement::Anywhere)]
        pub placement: Placement,
        /// Where the art's top left corner goes. For `[0, 0]`, also set `placement` to `at_point`.
        #[option(default = Point::new(0, 0))]
        pub at: Point,
        /// Where a random spot may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// Clockwise turns, after any mirroring.
        #[option(default = 0, from = 0, to = 3, refusal = Rotation)]
        pub quarter_turns: u32,
        /// Swap left and right.
        #[option(default = false)]
        pub mirror: bool,
        /// Lock the tiles that the art writes.
        #[option(default = false)]
        pub lock: bool,
    }
}

choice!(Placement { Anywhere: "anywhere", InRock: "in_rock", AtPoint: "at_point" } else Placement);

options! {
    struct VaultArt<'a> {
        /// The vault, drawn with the tiles' symbols.
        #[option(default = ArtText(Written::NONE))]
        art: ArtText<'a>,
    }
}

pub fn stamp_vault(canvas: &mut Canvas, art: &str, options: &VaultOptions) -> Result<Rect, VaultError> {
    stamp(canvas, art, options).map(|stamp| stamp.bounds)
}

fn stamp(canvas: &mut Canvas, art: &str, options: &VaultOptions) -> Result<Stamp, VaultError> {
    canvas.map.check_palette(&[])?;
    options.check()?;
    let area = canvas.map.work_area(options.area)?;
    let mut art = Art::parse(art, options.legend, canvas.map.palette)?;
    if options.mirror {
        art.mirror();
    }
    (0..options.quarter_turns).for_each(|_| art.turn_clockwise());

    // Before anything changes, since it may fail.
    let walkable = art.tiles.iter().filter(|&&(_, tile)| tile >= canvas.map.threshold);
    let mut floor = memory::collect(walkable.map(|&(offset, _)| offset))?;

    let whole = canvas.map.whole();
    if options.lock {
        canvas.map.locks_mut().bits_mut(whole)?;
    }
    let corner = match options.placement {
        Placement::AtPoint => options.at,
        Placement::Anywhere | Placement::InRock => {
            // One draw serves for all, and is taken only on success, so that a refusal changes nothing.
            let corner = find_spot(
                &canvas.map,
                &canvas.layout.things,
                &art,
                area,
                options,
                Dice::new(canvas.rng.peek().into()),
            )?;
            canvas.rng.bits();
            corner
        }
    };
    let spot = Rect::new(corner.x, corner.y, art.width, art.height);
    Error::OffMap.unless(whole.encloses(spot))?;
    for (offset, tile) in art.tiles {
        if canvas.map.tile(corner + offset) == tile && !canvas.map.locks.contains(corner + offset) {
            canvas.layout.give_up(corner + offset, &canvas.map);
        }
        canvas.put(corner + offset, tile);
        if options.lock {
            canvas.map.lock(Rect::tile(corner + offset))?;
        }
    }
    canvas.check_lists_in(spot)?;
    floor.iter_mut().for_each(|at| *at = *at + corner);
    Ok(Stamp { bounds: spot, turn: Turn { mirror: options.mirror, quarter_turns: options.quarter_turns }, floor })
}
