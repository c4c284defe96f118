//! Painting tiles with a skin.

use crate::analysis::Beyond;
use crate::error::{Error, Result};
use crate::ffi::args::{hand_over, input, put, status};
use crate::ffi::options::{init, read, released};
use crate::ffi::recipes::{RawTileKind, utf8};
use crate::grid::{Point, Rect, TileView, checked_area};
use crate::memory;
use crate::recipe::Tileset;
use crate::skin::{Nudge, PaintOptions, PaintedLayer, Painter, Skin};
use crate::world::WorldPoint;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr;

/// What the tiles are called, and where they are.
#[repr(C)]
pub struct RawPaintOptions {
    /// The place in the world of cell (0, 0), by which pictures are picked. Default (0, 0).
    pub origin: WorldPoint,
    /// Another seed picks other pictures, wherever there is a choice. Default 0.
    pub seed: u64,
    /// As drunkard_recipe_tiles lists them. Only their names, their values and `walkable` are read. Default NULL, for
    /// the standard tiles, in which 0 is wall and 1 is floor.
    pub kinds: *const RawTileKind,
    /// The length of `kinds`. Default 0.
    pub kind_count: usize,
    /// If it is not NULL, only the cells are painted that could be different now that these have changed. Default NULL.
    pub changed: *const Rect,
    /// What lies beyond the tiles. For a piece of a world, choose margin, and give the skin's margin of extra tiles on
    /// every side. Cell (0, 0) is then the first inside them. Default solid, which is each paint's `outside`.
    pub beyond: Beyond,
}

impl Default for RawPaintOptions {
    fn default() -> Self {
        let (origin, beyond) = Default::default();
        Self { origin, seed: 0, kinds: ptr::null(), kind_count: 0, changed: ptr::null(), beyond }
    }
}

released!(RawPaintOptions { origin, seed, kinds, kind_count, changed, beyond } with 6 fields);

/// A grid of pictures. Where a skin's layer has several in one cell, it gives several of these.
#[repr(C)]
pub struct RawPaintedLayer {
    /// That of the skin's layer, in UTF-8.
    pub name: *const c_char,
    /// For each cell, row by row, a picture's number, or -1 for none.
    pub pictures: *const i32,
    /// For each cell: 1 swaps left and right, 2 swaps top and bottom, and 4 swaps rows and columns before either.
    pub flips: *const u8,
    /// For each cell; or NULL if the skin's layer nudges no picture.
    pub nudges: *const Nudge,
    /// From 0, which is invisible, to 1.
    pub opacity: f64,
    /// Its cells.
    pub cells: Rect,
    /// How far to move it, in pixels. On the dual grid, that includes half a cell.
    pub offset: Point,
    /// The place of its layer in the skin.
    pub index_in_skin: u32,
    /// How many grids of the same layer lie under this one.
    pub height_in_stack: u32,
    /// Whether it is on the dual grid, so that each cell is centred on a tile's first corner.
    pub on_corners: bool,
    /// Whether a terrain lacked a picture that some cell needs, so that the closest was used.
    pub has_near_misses: bool,
}

/// Layers of pictures. It needs neither the skin nor the tiles.
pub struct RawPainting {
    list: Vec<RawPaintedLayer>,
    /// The list points into these.
    _layers: Vec<PaintedLayer>,
}

impl RawPainting {
    fn of(layers: Vec<PaintedLayer>) -> Result<Self> {
        let list = memory::collect(layers.iter().map(|layer| RawPaintedLayer {
            name: layer.name.as_c(),
            pictures: layer.pictures.as_ptr(),
            flips: layer.flips.as_ptr(),
            nudges: if layer.nudges.is_empty() { ptr::null() } else { layer.nudges.as_ptr() },
            opacity: layer.opacity,
            cells: layer.cells,
            offset: layer.offset,
            index_in_skin: layer.index_in_skin,
            height_in_stack: layer.height_in_stack,
            on_corners: layer.is_on_corners,
            has_near_misses: layer.has_near_misses,
        }))?;
        Ok(Self { list, _layers: layers })
    }
}

unsafe fn painter_for<'a>(skin: &'a Skin, options: &RawPaintOptions) -> Result<Painter<'a>> {
    if options.kinds.is_null() && options.kind_count == 0 {
        let standard = (0..).zip(Tileset::Standard.tiles());
        return skin.for_tiles(standard.map(|(value, tile)| (tile.name, value, tile.is_walkable())));
    }
    // SAFETY: there are so many kinds, and each name is NULL or ends with a NUL. C may have any byte in a flag.
    let kinds = unsafe {
        input(options.kinds.cast::<MaybeUninit<RawTileKind>>(), options.kind_count)?.iter().map(|kind| {
            let kind = kind.as_ptr();
            Ok((utf8((*kind).name)?, (*kind).value, (&raw const (*kind).walkable).cast::<u8>().read() != 0))
        })
    };
    skin.for_tiles(memory::collect_results(kinds)?)
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_paint_options_init(options: *mut RawPaintOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Chooses the pictures for width x height tiles. Free the painting with drunkard_painting_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_paint(
    skin: Option<&Skin>,
    tiles: *const u32,
    width: u32,
    height: u32,
    options: *const RawPaintOptions,
    painting: *mut *mut RawPainting,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        hand_over(painting, || {
            let raw = read(options)?;
            let view = TileView::new(input(tiles, checked_area(width, height)?)?, width, height, 1)?;
            let RawPaintOptions { origin, seed, beyond, .. } = raw;
            let options =
                PaintOptions { origin, seed, beyond, changed: raw.changed.as_ref().copied(), has_causes: false };
            RawPainting::of(painter_for(skin.ok_or(Error::NullArgument)?, &raw)?.paint(view, &options)?)
        })
    })
}

/// Gives a painting's `count` layers, from the bottom up. They last until it is destroyed. NULL gives NULL and 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_painting_layers(
    painting: Option<&RawPainting>,
    count: *mut usize,
) -> *const RawPaintedLayer {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { put(count, painting.map_or(0, |painting| painting.list.len())) };
    painting.map_or(ptr::null(), |painting| painting.list.as_ptr())
}

/// Frees a painting. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_painting_destroy(painting: Option<Box<RawPainting>>) {
    drop(painting);
}
