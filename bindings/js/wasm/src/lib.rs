//! The library as a WebAssembly module with no imports. `../src/engine.ts` is its only caller.
//!
//! Each export reads a request and writes a reply, as `message.rs` spells them. JavaScript holds no pointer between
//! calls, so it has nothing to free, and may replace the whole instance at any time.

mod grids;
mod guests;
mod levels;
mod message;
mod order;
mod recipes;
mod rooms;
mod saving;
mod settings;
mod skins;
mod worlds;

use drunkard::RecipeError;
use message::{Reply, Request};
use std::cell::RefCell;

type Outcome<T = ()> = Result<T, RecipeError>;

thread_local! {
    static REQUEST: RefCell<Vec<u64>> = RefCell::default();
    static REPLY: RefCell<Reply> = RefCell::default();
}

/// Where to write a request of so many 8-byte words, or null if there is no room.
#[unsafe(no_mangle)]
extern "C" fn prepare(words: usize) -> *mut u64 {
    REQUEST.with_borrow_mut(|request| {
        if request.try_reserve_exact(words.saturating_sub(request.len())).is_err() {
            return std::ptr::null_mut();
        }
        request.resize(words.max(request.len()), 0);
        request.as_mut_ptr()
    })
}

fn answer(call: fn(&mut Request, &mut Reply) -> Outcome) -> *const u64 {
    REPLY.with_borrow_mut(|reply| {
        reply.start();
        let outcome = REQUEST.with_borrow(|words| call(&mut Request::new(words), reply));
        reply.finish(outcome)
    })
}

macro_rules! export {
    ($($module:ident::$call:ident),* $(,)?) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $call() -> *const u64 {
            answer($module::$call)
        }
    )*};
}

export! {
    recipes::built_in_names, recipes::describe, recipes::thing_colours, settings::spell_settings,
    levels::run, levels::run_stages, levels::survey, rooms::rooms,
    worlds::chunk_size, worlds::rect, worlds::biome_at, worlds::spawn_near, worlds::nearest, worlds::chunks_in_view,
    grids::autotile, grids::autotile_masks, grids::wall_rects, grids::wall_outlines,
    grids::cheapest_path, grids::distance_map, grids::weighted_distance_map,
    guests::has_guest, skins::read_skin, skins::skin_facts, skins::locate, skins::thing_picture, skins::paint,
    saving::seed_from, saving::no_edits, saving::load_edits, saving::save_edits,
    saving::set_tile, saving::take, saving::is_taken, saving::edited_rect,
}
