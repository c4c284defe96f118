//! Autotiles and collision shapes, for any tiles.

use crate::analysis::{Autotile, Beyond, Outline, SceneOptions, Solids};
use crate::error::{Error, Result};
use crate::ffi::args::{check_apart, input, output, put, put_list, status};
use crate::ffi::options::{init, read, released};
use crate::grid::{Point, Rect, TileView, checked_area};
use crate::stages::{Choice, choice};
use core::ptr;

choice!(Autotile { Edge16: "edge16", Blob47: "blob47", Dual: "dual" } else Autotile);
choice!(Beyond { Solid: "solid", Open: "open", Nearest: "nearest", Margin: "margin" } else Beyond);

/// Which tiles are solid, for autotiles and collision shapes. docs/reference/scenes.md has the rules.
#[repr(C)]
pub struct RawSceneOptions {
    /// Tiles below it are solid, unless `solid` is given. Default 1.
    pub threshold: u32,
    /// What lies beyond the edge. Default solid.
    pub beyond: Beyond,
    /// If it is not NULL, just these values are solid. Default NULL.
    pub solid: *const u32,
    /// The length of `solid`. Default 0.
    pub solid_count: usize,
}

impl Default for RawSceneOptions {
    fn default() -> Self {
        Self { threshold: 1, beyond: Beyond::default(), solid: ptr::null(), solid_count: 0 }
    }
}

released!(RawSceneOptions { threshold, beyond, solid, solid_count } with 4 fields);

/// The caller's tiles, and which of them are solid.
unsafe fn read_solids<'a>(
    tiles: *const u32,
    width: u32,
    height: u32,
    options: *const RawSceneOptions,
) -> Result<(&'a [u32], Solids)> {
    // SAFETY: the exports' contract covers every pointer.
    unsafe {
        let raw = read(options)?;
        let tiles = input(tiles, checked_area(width, height)?)?;
        let values = input(raw.solid, raw.solid_count)?;
        let options = SceneOptions { solid: (!raw.solid.is_null()).then_some(values), beyond: raw.beyond };
        Ok((tiles, Solids::new(TileView::new(tiles, width, height, raw.threshold)?, &options)?))
    }
}

/// Fills the options with their defaults. Pass `sizeof options` as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_scene_options_init(options: *mut RawSceneOptions, size: usize) -> i32 {
    // SAFETY: `options` is NULL or has `size` bytes.
    unsafe { init(options, size) }
}

/// Lists each tile's index into a set of pictures, row by row, or 255 for a tile that is not solid. `set` is an
/// enum drunkard_autotile. There are width x height: one more each way for the dual grid, and two fewer with a margin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_autotile_indices(
    tiles: *const u32,
    width: u32,
    height: u32,
    options: *const RawSceneOptions,
    set: u32,
    indices: *mut u8,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let set = Autotile::from_number(set)?;
        let (tiles, solids) = read_solids(tiles, width, height, options)?;
        let needed = solids.autotile_len(set);
        check_apart(indices, len.min(needed), tiles)?;
        check_apart(count, usize::from(!count.is_null()), tiles)?;
        put(count, needed);
        if indices.is_null() && len == 0 { Ok(()) } else { solids.write_autotile(set, output(indices, len, needed)?) }
    })
}

/// Lists the solid neighbours that each index of a set stands for. The bits run clockwise: north 1, north-east 2, east 4,
/// south-east 8, south 16, south-west 32, west 64 and north-west 128.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_autotile_masks(set: u32, masks: *mut u8, len: usize, count: *mut usize) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { put_list(Autotile::from_number(set)?.masks(), masks, len, count, &[(); 0]) })
}

/// Lists the fewest rectangles that cover the solid tiles without overlapping. Asking for the length takes as long as
/// listing them, so guess a length first. To cover furniture too, give it the tiles of drunkard_get_walking_tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_wall_rects(
    tiles: *const u32,
    width: u32,
    height: u32,
    options: *const RawSceneOptions,
    rects: *mut Rect,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let (tiles, solids) = read_solids(tiles, width, height, options)?;
        put_list(&solids.wall_rects()?, rects, len, count, tiles)
    })
}

/// Lists the closed outlines of the solid tiles, each outer one followed by its holes, and all their corners. With y
/// down, outer ones run clockwise and holes anticlockwise. Tiles that touch only at a corner are not joined there. Both
/// counts are given even if a buffer is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_wall_outlines(
    tiles: *const u32,
    width: u32,
    height: u32,
    options: *const RawSceneOptions,
    outlines: *mut Outline,
    len: usize,
    count: *mut usize,
    points: *mut Point,
    points_len: usize,
    points_count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let (tiles, solids) = read_solids(tiles, width, height, options)?;
        let found = solids.outlines()?;
        let listed = put_list(&found.outlines, outlines, len, count, tiles);
        Error::BufferOverlap.unless(listed != Err(Error::BufferOverlap))?;
        put_list(&found.points, points, points_len, points_count, tiles).and(listed)
    })
}
