//! A finished level in one call, and the promises that hold for every style.

use super::draw::draw;
use super::options::{GenerateOptions, Style};
use crate::error::{Error, Result};
use crate::grid::{Palette, Rect};
use crate::stages::dig::connect::connect;
use crate::stages::furnish::{doors::place_doors, stairs::place_stairs};
use crate::stages::sketch::Sketch;
use crate::stages::{Canvas, ConnectOptions, DoorOptions, Options, StageInfo, StairsOptions, Symmetry, options, stage};
use core::ops::RangeInclusive;

pub const STAGE: StageInfo = stage!(
    "generate",
    "Replaces the whole map, except for locked tiles, with a finished level in one of eight simple styles.",
    |canvas, chosen: ChosenStyle, options: GenerateOptions| generate(canvas, chosen.style, options)
);

const SMALLEST_SIDE: u32 = 8;
/// From this length on, a side has floor in each of its thirds.
const LONG_SIDE: u32 = 48;
/// Small maps vary enough to miss the default open share now and then, and are cheap to draw again. Maps depend on it.
const ATTEMPTS: u32 = 64;
/// The promised 20 to 65% open, with a margin for the tunnels that may yet be dug.
const WELL_FILLED: RangeInclusive<f64> = 0.21..=0.6;

options! {
    struct ChosenStyle {
        /// The kind of level.
        #[option(default = Style::Rooms)]
        style: Style,
    }
}

pub fn generate(canvas: &mut Canvas, style: Style, options: &GenerateOptions) -> Result<()> {
    let (Palette { floor, door, stairs_up, stairs_down, .. }, whole) = (canvas.map.palette, canvas.map.whole());
    canvas.map.check_palette(&[if options.doors { door } else { floor }])?;
    canvas.map.check_palette(&if options.stairs { [stairs_up, stairs_down] } else { [floor; 2] })?;
    Error::LevelSize.unless(whole.width.min(whole.height) >= SMALLEST_SIDE)?;
    options.check()?;
    let locked = canvas.map.locks.count_in(whole.grown(-1));

    let is_default = locked == 0 && options.is_default_for(style);
    let mut attempts_left = if is_default { ATTEMPTS } else { 1 };
    let mut sketch = loop {
        let mut sketch = Sketch::solid(canvas)?;
        draw(style, &mut sketch, canvas.rng, options)?;
        attempts_left -= 1;
        if attempts_left == 0 || is_well_filled(&sketch) {
            break sketch;
        }
    };
    for part in thirds(whole) {
        if !has_floor(&sketch, part) {
            sketch.dig(Rect::around(part.centre(), 3, 3));
        }
    }

    sketch.replace_level(canvas)?;
    canvas.layout.barrier_tiles = [canvas.design.secret_door, canvas.design.gate];
    canvas.promises.start_afresh();
    let symmetry = if style == Style::Cave && locked == 0 { options.symmetry } else { Symmetry::None };
    // Mirrored before as well as after, so that the tunnels' mirror images end on floor that is joined.
    mirror_floor(canvas, symmetry);
    if connect(canvas, &ConnectOptions::default())?.tiles_dug > 0 {
        mirror_floor(canvas, symmetry);
    }
    if options.doors && !canvas.layout.rooms.is_empty() {
        place_doors(canvas, &DoorOptions::default())?;
    }
    if options.stairs && !try_stairs(canvas)? && !canvas.layout.doors().is_empty() {
        // Tiny rooms can leave no tile that is clear of a door.
        place_doors(canvas, &DoorOptions { door_share: 0.0 })?;
        try_stairs(canvas)?;
    }
    Ok(())
}

/// Opens each tile whose mirror image is open.
fn mirror_floor(canvas: &mut Canvas, symmetry: Symmetry) {
    if symmetry == Symmetry::None {
        return;
    }
    let (inside, last) = (canvas.map.whole().grown(-1), canvas.map.whole().last());
    let floor = canvas.map.palette.floor;
    for at in inside.points() {
        if canvas.map.view().is_walkable(at) {
            for image in symmetry.images(at, last) {
                if canvas.map.tile(image) != floor {
                    canvas.run_to_write(Rect::tile(image)).fill(floor);
                }
            }
        }
    }
    canvas.map.adopt();
}

/// False if there is no place for them. The level has been written by now, so that is a shortfall, not an error.
fn try_stairs(canvas: &mut Canvas) -> Result<bool> {
    match place_stairs(canvas, &StairsOptions::default()) {
        Err(Error::NoFloor) => Ok(false),
        placed => placed.map(|_| true),
    }
}

/// The parts that must hold some floor: the thirds of each long side, and the whole.
fn thirds(whole: Rect) -> impl Iterator<Item = Rect> {
    // Narrowed by a tile, so that it holds however a third is rounded.
    let along = |side: u32| {
        (0..3).filter(move |_| side >= LONG_SIDE).map(move |third| ((third * (side / 3) + 2) as i32, side / 3 - 2))
    };
    let columns = along(whole.width).map(move |(x, width)| Rect { x, width, ..whole });
    columns.chain(along(whole.height).map(move |(y, height)| Rect { y, height, ..whole })).chain([whole])
}

/// Enough for two stairs.
fn has_floor(sketch: &Sketch, part: Rect) -> bool {
    sketch.open.count_in(part) >= 2
}

fn is_well_filled(sketch: &Sketch) -> bool {
    let whole = sketch.open.whole();
    let share = sketch.open.count() as f64 / whole.area() as f64;
    WELL_FILLED.contains(&share) && thirds(whole).all(|part| has_floor(sketch, part))
}
