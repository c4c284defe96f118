//! Recipes: their language, their mistakes, and what running one does to a handle.

mod aiming;
mod cancelling;
#[path = "../common/mod.rs"]
mod common;
mod composing;
mod counts;
mod designing;
mod graph_tiles;
mod graphs;
mod handle;
mod imitation;
mod language;
mod mistakes;
mod mixtures;
mod mutations;
mod props;
#[path = "../common/random_stages.rs"]
mod random_stages;
mod rooms;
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

/// The built-in dungeon, and then these stages.
fn after_dungeon(stages: &str) -> Recipe {
    parsed(&format!("stage = [{{ recipe = 'dungeon' }}, {stages}]"))
}
