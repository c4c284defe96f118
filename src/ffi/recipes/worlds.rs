//! Endless worlds from recipes.

use super::details::give;
use super::saving::drunkard_edits_world_rect;
use super::utf8;
use super::values::{Forms, RawValue};
use crate::error::{Error, Result};
use crate::ffi::args::{check_apart, output, put, put_list, status};
use crate::grid::Value;
use crate::memory;
use crate::recipe::{BUILT_IN_WORLDS, Recipe};
use crate::sys::try_box;
use crate::world::{Chunk, RecipeWorld, Whereabouts, WorldLayers, WorldPoint, WorldThings};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::ptr;

/// Something that stands on a tile of a world.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RawWorldThing {
    /// Below 2^53, and the same whenever it is asked for. A gate has its key's.
    pub id: u64,
    /// Its tile.
    pub at: WorldPoint,
    /// What it is, as the recipe named it, in UTF-8. It lasts until its list is destroyed.
    pub kind: *const c_char,
}

/// The things of a chunk or a rectangle. It does not need the recipe.
pub struct RawWorldThings {
    list: Vec<RawWorldThing>,
    /// Owns the text that the list points to.
    things: WorldThings,
    /// Once they are asked for as values.
    described: Option<Value>,
    forms: Forms,
}

impl RawWorldThings {
    fn boxed(things: WorldThings) -> Result<Box<Self>> {
        let raw =
            things.with_kinds().map(|(thing, kind)| RawWorldThing { id: thing.id, at: thing.at, kind: kind.as_c() });
        let list = memory::collect(raw)?;
        try_box(Self { list, things, described: None, forms: Forms::default() }).ok_or(Error::OutOfMemory)
    }

    fn described(&mut self) -> Result<(&Value, &mut Forms)> {
        let value = match &mut self.described {
            Some(value) => value,
            none => none.insert(self.things.describe()?),
        };
        Ok((value, &mut self.forms))
    }
}

pub fn world(recipe: Option<&Recipe>, seed: u64) -> Result<RecipeWorld<'_>> {
    RecipeWorld::new(recipe.ok_or(Error::NullArgument)?, seed)
}

/// Turns the caller's three optional outputs into layers of `area` tiles, for `write` to fill.
pub unsafe fn with_layers(
    area: usize,
    [tiles, biomes]: [*mut u32; 2],
    len: usize,
    things: *mut *mut RawWorldThings,
    write: impl FnOnce(WorldLayers) -> Result<()>,
) -> Result<()> {
    // SAFETY: each output is NULL or writable, and the two buffers are known to be apart before both are borrowed.
    unsafe {
        let layer = |values: *mut u32| (!values.is_null()).then(|| output(values, len, area)).transpose();
        let tiles = layer(tiles)?;
        if let Some(tiles) = tiles.as_deref().filter(|_| !biomes.is_null()) {
            check_apart(biomes, area, tiles)?;
        }
        let mut found = (!things.is_null()).then(WorldThings::default);
        write(WorldLayers { tiles, biomes: layer(biomes)?, things: found.as_mut() })?;
        if let Some(found) = found {
            things.write(Box::into_raw(RawWorldThings::boxed(found)?));
        }
    }
    Ok(())
}

/// The name of a built-in world, for drunkard_recipe_built_in, counting from 0, as static text; NULL after the last.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_built_in_world_name(index: u32) -> *const c_char {
    BUILT_IN_WORLDS.get(index as usize).map_or(ptr::null(), |(name, _)| name.as_ptr())
}

/// Whether a recipe designs an endless world, for the drunkard_recipe_world_ calls, and not a level; false for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_is_world(recipe: Option<&Recipe>) -> bool {
    recipe.is_some_and(Recipe::is_world)
}

/// The name of a world's biome, by its number, from 0; NULL after the last. It is UTF-8, and lasts until the recipe is
/// changed or destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_biome_name(recipe: Option<&Recipe>, index: u32) -> *const c_char {
    let biome = recipe.and_then(Recipe::world).and_then(|(plan, _)| plan.biomes.get(index as usize));
    biome.map_or(ptr::null(), |biome| biome.name.as_c())
}

/// As drunkard_recipe_biome_name, for its landmarks.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_recipe_landmark_name(recipe: Option<&Recipe>, index: u32) -> *const c_char {
    let landmark = recipe.and_then(Recipe::world).and_then(|(plan, _)| plan.landmarks.get(index as usize));
    landmark.map_or(ptr::null(), |landmark| landmark.part.name.as_c())
}

/// Reads the side of a world's chunks, in tiles, which drunkard_tracker_create and drunkard_tile_address take.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_world_chunk_size(recipe: Option<&Recipe>, chunk_size: *mut u32) -> i32 {
    status(|| {
        let (plan, _) = recipe.ok_or(Error::NullArgument)?.world().ok_or(Error::NotAWorld)?;
        // SAFETY: the exports' contract covers every pointer.
        unsafe { put(chunk_size, plan.chunk_size) };
        Ok(())
    })
}

/// Writes the width x height tiles from (x, y) on, for a seed from 0 to 2^53 - 1, on the floor that the recipe's
/// parameter "depth" names. It needs no handle, so any thread may ask for any part in any order.
///
/// `tiles` and `biomes` each hold `len` values, and get one for each tile, row by row. `things` gets a new list, to free
/// with drunkard_world_things_destroy, or NULL on failure. Any of the three may be NULL. If memory runs out, the buffers
/// may be partly written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_world_rect(
    recipe: Option<&Recipe>,
    seed: u64,
    x: i64,
    y: i64,
    width: u32,
    height: u32,
    tiles: *mut u32,
    biomes: *mut u32,
    len: usize,
    things: *mut *mut RawWorldThings,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { drunkard_edits_world_rect(None, recipe, seed, x, y, width, height, tiles, biomes, len, things) }
}

/// As drunkard_recipe_world_rect, for one chunk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_world_chunk(
    recipe: Option<&Recipe>,
    seed: u64,
    chunk_x: i32,
    chunk_y: i32,
    tiles: *mut u32,
    biomes: *mut u32,
    len: usize,
    things: *mut *mut RawWorldThings,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        put(things, ptr::null_mut());
        let world = world(recipe, seed)?;
        let area = (world.chunk_size() as usize).pow(2);
        with_layers(area, [tiles, biomes], len, things, |layers| {
            world.write_chunk(Chunk::new(chunk_x, chunk_y), layers)
        })
    })
}

/// Gives a list's `count` things, row by row. They last until it is destroyed. An empty or NULL list gives NULL and 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_things_get(
    things: Option<&RawWorldThings>,
    count: *mut usize,
) -> *const RawWorldThing {
    let list = things.map_or(&[][..], |things| &things.list);
    // SAFETY: the exports' contract covers every pointer.
    unsafe { put(count, list.len()) };
    if list.is_empty() { ptr::null() } else { list.as_ptr() }
}

/// Gives a list's things as records, with their properties, as drunkard_details_get does a level's. They last until it is
/// destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_things_values(
    things: Option<&mut RawWorldThings>,
    list: *mut *const RawValue,
) -> i32 {
    let find = || things.ok_or(Error::NullArgument)?.described().and_then(|(value, forms)| forms.tree(value));
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give(list, find) }
}

/// As drunkard_world_things_values, but as JSON text that ends with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_things_json(
    things: Option<&mut RawWorldThings>,
    json: *mut *const c_char,
) -> i32 {
    let find = || things.ok_or(Error::NullArgument)?.described().and_then(|(value, forms)| forms.json(value));
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give(json, find) }
}

/// Lists the tiles that furniture blocks in the rectangle that the things are of, in order, each as y * width + x from
/// its top left. A piece is among the things only if its top left tile is in the rectangle, but any piece counts here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_world_things_blocked_tiles(
    things: Option<&RawWorldThings>,
    places: *mut u32,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        put_list(things.ok_or(Error::NullArgument)?.things.blocked_tiles(), places, len, count, &[(); 0])
    })
}

/// Frees a list of things. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_world_things_destroy(things: Option<Box<RawWorldThings>>) {
    drop(things);
}

/// Finds the number of one tile's biome, without making any tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_world_biome(
    recipe: Option<&Recipe>,
    seed: u64,
    x: i64,
    y: i64,
    biome: *mut u32,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { world(recipe, seed)?.biome_at(WorldPoint::new(x, y)).map(|found| put(biome, found)) })
}

/// Finds plain floor near (x, y), outside any landmark, from which a creature of the recipe's body can reach the rest of
/// the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_world_spawn(
    recipe: Option<&Recipe>,
    seed: u64,
    x: i64,
    y: i64,
    spawn: *mut WorldPoint,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe { world(recipe, seed)?.spawn_near(WorldPoint::new(x, y)).map(|found| put(spawn, found)) })
}

/// Finds the landmark of this name that is nearest to (x, y) in a straight line, or with "stairs_up" or "stairs_down"
/// the nearest of those, without making any tiles. DRUNKARD_ERROR_NO_LANDMARK means that this floor has none, or none for
/// a very long way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_recipe_world_nearest(
    recipe: Option<&Recipe>,
    seed: u64,
    name: *const c_char,
    x: i64,
    y: i64,
    nearest: *mut Whereabouts,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    status(|| unsafe {
        let found = world(recipe, seed)?.nearest(utf8(name)?, WorldPoint::new(x, y))?;
        put(nearest, found.ok_or(Error::NoLandmark)?);
        Ok(())
    })
}
