//! Surveying a level, and reading the survey.

use crate::analysis::{Chokepoint, Flaws, Survey, Zone};
use crate::error::Error;
use crate::ffi::Handle;
use crate::ffi::args::{check_output, put, put_list, status};
use crate::grid::{Link, Point};
use crate::recipe::Recipe;
use crate::sys::try_box;
use alloc::boxed::Box;
use core::ptr;

/// Surveys the handle's tiles as they are now. `recipe` is the one that made them, which says what a gate and a secret
/// door are, or NULL. Free the survey with drunkard_survey_destroy. docs/reference/surveys.md has the exact meanings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_create(
    drunk: Option<&Handle>,
    recipe: Option<&Recipe>,
    survey: *mut *mut Survey,
) -> i32 {
    status(|| {
        drunk.map_or(Ok(()), |drunk| check_output(survey, drunk))?;
        // SAFETY: it is NULL or writable.
        unsafe { put(survey, ptr::null_mut()) };
        let drunk = drunk.ok_or(Error::NullHandle)?;
        Error::NullArgument.unless(!survey.is_null())?;
        let made = try_box(drunk.survey(recipe)?).ok_or(Error::OutOfMemory)?;
        // SAFETY: it is not NULL, so it is writable.
        unsafe { survey.write(Box::into_raw(made)) };
        Ok(())
    })
}

/// Frees a survey. NULL is allowed. It may outlive its handle and its recipe.
#[unsafe(no_mangle)]
pub extern "C" fn drunkard_survey_destroy(survey: Option<Box<Survey>>) {
    drop(survey);
}

unsafe fn give_list<T: Copy>(items: Option<&[T]>, buffer: *mut T, len: usize, count: *mut usize) -> i32 {
    // SAFETY: each output is NULL or writable.
    status(|| unsafe { put_list(items.ok_or(Error::NullArgument)?, buffer, len, count, &[(); 0]) })
}

unsafe fn give_value<T>(value: Option<T>, output: *mut T) -> i32 {
    // SAFETY: the output is NULL or writable.
    status(|| value.ok_or(Error::NullArgument).map(|value| unsafe { put(output, value) }))
}

/// Lists the zones: the chambers, then the passages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_zones(
    survey: Option<&Survey>,
    zones: *mut Zone,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_list(survey.map(|survey| survey.zones.as_slice()), zones, len, count) }
}

/// Lists width x height labels, row by row: a tile's place in the zones plus one, or 0 if it is not walkable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_zone_map(
    survey: Option<&Survey>,
    labels: *mut u32,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_list(survey.map(|survey| survey.zone_map.as_slice()), labels, len, count) }
}

/// Lists the pairs of zones that touch, by their places in the zones, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_links(
    survey: Option<&Survey>,
    links: *mut Link,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_list(survey.map(|survey| survey.links.as_slice()), links, len, count) }
}

/// Lists the chokepoints, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_chokepoints(
    survey: Option<&Survey>,
    chokepoints: *mut Chokepoint,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_list(survey.map(|survey| survey.chokepoints.as_slice()), chokepoints, len, count) }
}

/// Lists the last tile of each blind passage, and the centre of each chamber with one way in, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_dead_ends(
    survey: Option<&Survey>,
    points: *mut Point,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_list(survey.map(|survey| survey.dead_ends.as_slice()), points, len, count) }
}

/// Lists the tiles of a shortest walk from the up stairs to the down, with both; or none, if there is no such walk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_route(
    survey: Option<&Survey>,
    points: *mut Point,
    len: usize,
    count: *mut usize,
) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_list(survey.map(|survey| survey.route.as_slice()), points, len, count) }
}

/// Reads the number of islands of 20 or more unwalkable tiles, which a player can walk round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_loops(survey: Option<&Survey>, loops: *mut u32) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_value(survey.map(|survey| survey.loops), loops) }
}

/// Reads how many keys the way down cannot do without.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_keys_needed(survey: Option<&Survey>, keys: *mut u32) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_value(survey.map(|survey| survey.keys_needed), keys) }
}

/// Reads how many of each flaw the level has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn drunkard_survey_flaws(survey: Option<&Survey>, flaws: *mut Flaws) -> i32 {
    // SAFETY: the exports' contract covers every pointer.
    unsafe { give_value(survey.map(|survey| survey.flaws), flaws) }
}
