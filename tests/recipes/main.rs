//! Recipes: their language, their mistakes, and what running one does to a handle.

mod aiming;
mod cancelling;
#[path = "../common/mod.rs"]
mod common;
mod composing;
mod counts;
mod designing;
mod flows;
mod furniture;
mod graph_tiles;
mod graphs;
mod handle;
mod imitation;
mod language;
mod mirroring;
mod mistakes;
mod mixtures;
mod mutations;
mod props;
#[path = "../common/random_stages.rs"]
mod random_stages;
mod rewriting;
mod rooms;
mod swaps;
mod worlds;

use drunkard::{Drunkard, Point, Recipe, Rooms};

fn parsed(text: &str) -> Recipe {
    Recipe::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn level_of(recipe: &Recipe, seed: u64) -> Drunkard<'static> {
    let (width, height) = recipe.size();
    let mut level = Drunkard::new(width, height).unwrap();
    level.run(recipe, seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    level
}

fn level(text: &str, seed: u64) -> Drunkard<'static> {
    level_of(&parsed(text), seed)
}

fn count_things(level: &Drunkard, kind: &str) -> usize {
    level.things().filter(|thing| thing.kind == kind).count()
}

fn spots(level: &Drunkard, kind: &str) -> Vec<Point> {
    level.things().filter(|thing| thing.kind == kind).map(|thing| thing.at).collect()
}

fn rooms_of(level: &Drunkard) -> Rooms {
    level.details().unwrap().rooms().unwrap()
}

/// A recipe for a map that is just this art, inside a wall, and then these stages. It has the common tiles.
fn after_art(art: &[&str], stages: &str) -> Recipe {
    let (width, height, art) = (art[0].len() + 2, art.len() + 2, art.join("\n"));
    let first = format!("{{ use = 'stamp_vault', at = [1, 1], art = {art:?} }}");
    parsed(&format!("size = [{width}, {height}]\ntileset = 'common'\nstage = [{first}, {stages}]"))
}

/// The level in its recipe's symbols, without its outermost tiles.
fn picture(recipe: &Recipe, level: &Drunkard) -> Vec<String> {
    let symbol = |tile: &u32| recipe.tiles().iter().find(|kind| kind.value == *tile).unwrap().symbol;
    let rows = level.tiles().chunks(level.width() as usize).skip(1).take(level.height() as usize - 2);
    rows.map(|row| row[1..row.len() - 1].iter().map(symbol).collect()).collect()
}

/// The built-in dungeon, and then these stages.
fn after_dungeon(stages: &str) -> Recipe {
    parsed(&format!("stage = [{{ recipe = 'dungeon' }}, {stages}]"))
}
