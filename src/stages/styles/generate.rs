//! A finished level in one call, and the promises that hold for every style.

use super::draw as styles;
use crate::error::{Error, Result};
use crate::grid::{Palette, Rect};
use crate::stages::dig::connect::connect;
use crate::stages::furnish::{doors::place_doors, stairs::place_stairs};
use crate::stages::sketch::Sketch;
use crate::stages::{Brush, Canvas, ConnectOptions, DoorOptions, StairsOptions, Symmetry};
use core::ffi::CStr;

const SMALLEST_SIDE: u32 = 8;
/// From this length on, a side has floor in each of its thirds.
const LONG_SIDE: u32 = 48;
/// Small maps vary enough to miss the default open share now and then, and are cheap to draw again. Maps depend on it.
const ATTEMPTS: u32 = 64;

/// A kind of level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum Style {
    /// Branching caverns from the drunkard's targeted walk.
    Cave = 0,
    /// Mine workings: right-angled galleries and small chambers.
    Walker = 1,
    /// A packed keep: large halls, joined through the small rooms between them.
    Scatter = 2,
    /// Square and round rooms, with corridors between them.
    Rooms = 3,
    /// A building: rooms in rows, from cutting the map in two again and again.
    Bsp = 4,
    /// Smooth, open caverns from a cellular automaton.
    Cellular = 5,
    /// A maze with a few loops.
    Maze = 6,
    /// Rooms with doors, and winding caves breaking into them.
    Mixed = 7,
}

impl Style {
    /// Every style, in order.
    pub const ALL: [Self; 8] =
        [Self::Cave, Self::Walker, Self::Scatter, Self::Rooms, Self::Bsp, Self::Cellular, Self::Maze, Self::Mixed];

    pub(crate) fn c_name(self) -> &'static CStr {
        [c"cave", c"walker", c"scatter", c"rooms", c"bsp", c"cellular", c"maze", c"mixed"][self as usize]
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }
}

impl core::str::FromStr for Style {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name).ok_or(Error::Style)
    }
}

/// How to make a level. Each field names the styles that use it; the others ignore it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct GenerateOptions {
    /// Cave, walker, rooms, mixed: the share of the map to open. Cellular: the share open before smoothing. From 0 to
    /// 1; the default, 0, is the style's own.
    pub open_share: f64,
    /// Scatter, rooms, bsp, mixed, maze: the odds of a loop wherever there could be one, from 0 to 1. Default 0.2.
    pub loop_share: f64,
    /// Cave, mixed: how directly walks head for the floor, from 0.55 to 1. Default 0.7.
    pub weight: f64,
    /// Walker: the odds of turning at each junction, from 0 to 1. Default 0.3.
    pub turn_chance: f64,
    /// Walker: the most steps in a line; at least 1. Default 9.
    pub longest_run: u32,
    /// Walker, scatter, rooms, bsp, mixed: a room's shortest side. The default, 0, is the style's own.
    pub min_room: u32,
    /// Walker, scatter, rooms, bsp, mixed: a room's longest side, up to 4096. The default, 0, is the style's own.
    pub max_room: u32,
    /// Cellular: how many times to smooth, up to 1000. Default 4.
    pub generations: u32,
    /// Cave, mixed: what each step clears. Default plus.
    pub brush: Brush,
    /// Cave: how it mirrors itself. Default none.
    pub symmetry: Symmetry,
    /// Scatter, rooms, bsp, mixed: place doors. Default true.
    pub doors: bool,
    /// Place the two stairs. Default true.
    pub stairs: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            open_share: 0.0,
            loop_share: 0.2,
            weight: 0.7,
            turn_chance: 0.3,
            longest_run: 9,
            min_room: 0,
            max_room: 0,
            generations: 4,
            brush: Brush::Plus,
            symmetry: Symmetry::None,
            doors: true,
            stairs: true,
        }
    }
}

pub fn generate(canvas: &mut Canvas, style: Style, options: &GenerateOptions) -> Result<()> {
    let (Palette { floor, door, stairs_up, stairs_down, .. }, whole) = (canvas.map.palette, canvas.map.whole());
    canvas.map.check_palette(&[if options.doors { door } else { floor }])?;
    canvas.map.check_palette(&if options.stairs { [stairs_up, stairs_down] } else { [floor; 2] })?;
    Error::LevelSize.unless(whole.width.min(whole.height) >= SMALLEST_SIDE)?;
    styles::check(options)?;
    let locked = canvas.map.locks.count_in(whole.grown(-1));

    let is_default = locked == 0 && styles::is_default(style, options);
    let mut attempts_left = if is_default { ATTEMPTS } else { 1 };
    let mut sketch = loop {
        let mut sketch = Sketch::solid(canvas.map)?;
        styles::draw(style, &mut sketch, canvas.rng, options)?;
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

    sketch.replace_tiles(&mut canvas.map);
    *canvas.layout = sketch.layout;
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
    for at in inside.points() {
        if canvas.map.view().is_walkable(at) {
            for image in symmetry.images(at, last) {
                let index = canvas.map.index(image);
                canvas.map.tiles[index] = canvas.map.palette.floor;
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

/// With a margin for the tunnels that may yet be dug.
fn is_well_filled(sketch: &Sketch) -> bool {
    let whole = sketch.open.whole();
    let share = sketch.open.count() as f64 / whole.area() as f64;
    (0.21..=0.6).contains(&share) && thirds(whole).all(|part| has_floor(sketch, part))
}
