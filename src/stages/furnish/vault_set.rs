//! Set pieces: vaults drawn from a weighted set, each placed whole and joined by its own openings.

use super::set_piece::{Placing, SetPiece};
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::quota::Quota;
use crate::stages::{Canvas, Count, Manner, StageInfo, Stamp, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_vaults",
    "Places rooms that you drew, which are called vaults, and keeps later stages from changing them. A vault needs solid rock, and is joined to any floor that is there already. If other stages will fill the map, run this first, and `connect` after them.",
    |canvas, options: VaultSet, quota: Quota| canvas.keeping_wards(|canvas| add_vaults(canvas, options, quota))
).in_manner(Manner { count: Count::OfContents, ..Manner::USUAL });

// Maps depend on these.
/// Random spots to try for each vault.
const PROBES: u32 = 60;
/// After so many vaults in a row have found no spot, the area is full.
const PATIENCE: u32 = 20;

options! {
    struct VaultSet<'a> {
        /// The vaults to choose from.
        #[option(default = &[])]
        vaults: &'a [SetPiece],
        /// Where they may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// Stand them on open floor with a way all round, like houses, instead of in solid rock.
        #[option(default = false)]
        on_floor: bool,
        /// Turn and mirror them at random.
        #[option(default = true)]
        turn: bool,
    }
}

fn add_vaults(canvas: &mut Canvas, options: &VaultSet, quota: &Quota) -> Result<()> {
    let (area, body) = (canvas.map.work_area(options.area)?, canvas.design.body);
    // Random spots would seldom hit a small mask.
    let aimed_at = canvas.stage.mask.as_ref().map(|mask| area.overlap(mask.tiles.bounds()));
    let mut ground = Ground::around(canvas, aimed_at.filter(|rect| !rect.is_empty()).unwrap_or(area), 1)?;
    let has_floor = !ground.floor.is_empty();
    let mut space = if options.on_floor { ground.floor.try_clone()? } else { ground.rock.try_clone()? };
    space.and_not(&ground.fittings.grown(1)?);
    if let Some(up) = canvas.design.up {
        space.clear_rect(space.whole().overlap(ground.to_own(Rect::tile(up).grown(body as i32))));
    }
    // A doorstep, and in rock a wall beyond that.
    let margin = body + u32::from(!options.on_floor);

    let mut left = memory::collect(options.vaults.iter().map(|piece| piece.most))?;
    let (mut wanted, mut misses) = (quota.for_stage(canvas, area), 0);
    while wanted > 0 && misses < PATIENCE {
        let odds = |place: usize| if left[place] > 0 { options.vaults[place].odds } else { 0.0 };
        let Some(choice) = canvas.rng.pick_weighted((0..left.len()).map(odds)) else { break };
        let piece = &options.vaults[choice];
        let Some(placing) = find_place(canvas, &space, piece, margin, options.turn) else {
            misses += 1;
            continue;
        };
        // Neighbours on open floor share a street, but one wide enough that facing doors make no airlock.
        space.clear_rect(placing.bounds.grown(if options.on_floor { 1 } else { margin as i32 }));
        build(canvas, &mut ground, piece, placing)?;
        left[choice] -= 1;
        canvas.stage.placed += 1;
        (wanted, misses) = (wanted - 1, 0);
    }
    if has_floor && !options.on_floor {
        // The vaults are still rock in `ground`, so each doorstep is by itself, and gets its own tunnel.
        let diggable = ground.diggable()?;
        ground.join(canvas, &diggable, body)?;
        ground.join(canvas, &diggable, 1)?;
    }
    Ok(())
}

fn find_place(canvas: &mut Canvas, space: &BitGrid, piece: &SetPiece, margin: u32, may_turn: bool) -> Option<Placing> {
    (0..PROBES).find_map(|_| {
        let mut placing = Placing::new(piece, if may_turn { canvas.rng.below(Placing::TURNS) } else { 0 });
        placing.bounds = placing.bounds.moved(canvas.rng.point_in(space.whole()));
        space.has_all(placing.bounds.grown(margin as i32)).then_some(placing)
    })
}

fn build(canvas: &mut Canvas, ground: &mut Ground, vault: &SetPiece, placing: Placing) -> Result<()> {
    let variant = vault.variants.as_ref().map(|variants| variants.draw(canvas.rng, canvas.design.body)).transpose()?;
    let piece = variant.as_ref().unwrap_or(vault);
    let (origin, floor) = (ground.window.corner(), canvas.map.palette.floor);
    let on_map = |at: Point| placing.place(at) + origin;
    canvas.stamp(placing.bounds.moved(origin), piece.tiles.iter().map(|&(offset, tile)| (on_map(offset), tile)))?;
    for &(offset, _) in &piece.tiles {
        ground.rock.clear(placing.place(offset));
        ground.free.clear(placing.place(offset));
    }
    let walkable = piece.tiles.iter().filter(|&&(_, tile)| tile >= canvas.map.threshold);
    let own_floor = memory::collect(walkable.map(|&(offset, _)| on_map(offset)))?;
    let stamp = Stamp { bounds: placing.bounds.moved(origin), turn: placing.turn(), floor: own_floor };
    canvas.add_vault_room(vault.name.as_deref(), &vault.room, stamp)?;
    piece
        .things
        .iter()
        .try_for_each(|&(offset, thing)| canvas.add_thing_of_art(&vault.blueprints[thing], on_map(offset)))?;
    for &doorstep in &piece.doorsteps {
        for at in Rect::tile(placing.place(doorstep)).grown(canvas.design.body as i32 - 1).points() {
            if ground.rock.has(at) {
                ground.open.set(at);
                canvas.fill(Rect::tile(at + origin), floor);
            }
        }
    }
    Ok(())
}
