//! Running a recipe, and turning its level into the checker's own.

use crate::flaws::{self, Demands};
use crate::furnished::Furnished;
use crate::level::{Level, Thing, Tile};
use drunkard::{Drunkard, Recipe, RecipeError};
use std::{collections::HashMap, error::Error, fmt};

/// The furnished levels, each with the kinds of thing that the manual promises for it.
pub const FURNISHED: [(&str, &[&str]); 3] = [
    ("delve", &["monster", "treasure", "key", "gate"]),
    ("station", &["monster", "strongbox"]),
    ("sewers", &["monster", "treasure"]),
];

#[derive(Clone, Copy)]
pub struct Case {
    pub recipe: &'static str,
    pub size: (usize, usize),
    pub seed: u64,
    pub depth: usize,
    pub body: usize,
    pub up: Option<(usize, usize)>,
}

impl Case {
    fn demands(&self) -> Demands {
        let is_full_keep = self.recipe == "keep" && self.size.0 >= 80 && self.size.1 >= 50;
        Demands { body: self.body, up: self.up, needed_keys: if is_full_keep { 3 } else { 0 } }
    }

    pub fn run(&self) -> Result<(Recipe, Drunkard<'static>), Box<dyn Error>> {
        let mut recipe = Recipe::built_in(self.recipe)?;
        for (key, value) in self.settings() {
            recipe.set(key, &value)?;
        }
        let map = map_of(&recipe, self.size, self.seed)?;
        Ok((recipe, map))
    }

    /// The names of what is wrong with its level. More is asked of a furnished level than of the others.
    pub fn flaws(&self) -> Result<Vec<String>, Box<dyn Error>> {
        let (recipe, map) = self.run()?;
        Ok(match FURNISHED.iter().find(|&&(name, _)| name == self.recipe) {
            Some((_, contents)) => Furnished::of(&recipe, &map).flaws(self.demands(), contents),
            None => flaws::names(&level_in(&recipe, &map), self.demands()),
        })
    }

    fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        let up = self.up.map(|(x, y)| ("up", format!("[{x},{y}]")));
        [("depth", self.depth.to_string()), ("body", self.body.to_string())].into_iter().chain(up)
    }
}

pub fn map_of(recipe: &Recipe, (width, height): (usize, usize), seed: u64) -> Result<Drunkard<'static>, RecipeError> {
    let mut map = Drunkard::new(width as u32, height as u32)?;
    map.run(recipe, seed)?;
    Ok(map)
}

pub fn level_of(recipe: &Recipe, size: (usize, usize), seed: u64) -> Result<Level, RecipeError> {
    Ok(level_in(recipe, &map_of(recipe, size, seed)?))
}

pub fn level_in(recipe: &Recipe, map: &Drunkard) -> Level {
    let width = map.width() as usize;
    let things = map.things().map(|thing| Thing {
        kind: thing.kind.to_owned(),
        id: thing.id,
        at: thing.at.y as usize * width + thing.at.x as usize,
    });
    let legend: HashMap<_, _> =
        recipe.tiles().iter().map(|kind| (kind.value, tile(kind.name(), kind.walkable))).collect();
    Level { width, tiles: map.tiles().iter().map(|value| legend[value]).collect(), things: things.collect() }
}

/// As the arguments of `drunkard run`.
impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} --size {}x{} --seed {}", self.recipe, self.size.0, self.size.1, self.seed)?;
        self.settings().try_for_each(|(key, value)| write!(out, " --set {key}={value}"))
    }
}

fn tile(name: &str, walkable: bool) -> Tile {
    match name {
        "door" => Tile::Door,
        "secret_door" => Tile::Secret,
        "gate" => Tile::Gate,
        "stairs_up" => Tile::Up,
        "stairs_down" => Tile::Down,
        _ if walkable => Tile::Floor,
        _ => Tile::Solid,
    }
}
