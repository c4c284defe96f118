//! Recipes: a level's design as TOML.
//!
//! The text becomes a tree (`toml`), other recipes join it (`compose`), values set from outside replace the tree's
//! own (`patch`), the tree is checked and becomes a plan (`plan`), and the plan is run (`run`).

mod aim;
mod area;
mod art;
mod attempt;
mod backup;
mod blame;
mod borrowed_sets;
mod built_in;
mod compose;
mod counts;
mod custom;
mod error;
mod flooring;
mod given;
mod inner;
mod keys;
mod lists;
mod mask;
mod misses;
mod numbers;
mod odds;
mod options;
mod patch;
mod plan;
mod props;
mod require;
mod required;
mod run;
mod seeds;
mod setting;
mod step_reader;
mod steps;
mod thing_colours;
mod tiles;
mod tilesets;
mod toml;
mod tree;
mod when;
pub(crate) mod world;

pub(crate) use built_in::{BUILT_IN, BUILT_IN_WORLDS};
pub use custom::{CustomStage, StageCall};
pub use error::RecipeError;
pub(crate) use error::text_of;
pub use given::SettingValue;
pub(crate) use numbers::Limits;
pub use plan::RECIPE_VERSION;
pub(crate) use plan::check_version;
pub use require::{MEASURES, Measure};
pub use run::MAX_SEED;
pub(crate) use run::Watcher;
pub use seeds::seed_from;
pub use thing_colours::ThingColours;
pub use tiles::TileKind;
pub(crate) use tiles::{Tiles, read_symbol};
pub(crate) use tilesets::Tileset;
pub(crate) use toml::{DEEPEST, MOST_BYTES, document};
pub(crate) use tree::{Node, Table, check_name};
pub use world::{GRADUAL, WORLD_PARTS};

use crate::error::Error;
use crate::grid::{Layout, Map};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Mistake, Place, Word, refuse};
use crate::stages::{Cancel, Design};
use crate::text::Text;
use alloc::vec::Vec;
use compose::{Pass, compose};
use plan::Plan;

/// Far more than any game sets, and few enough that reading them all again for each new one stays quick.
const MOST_SETTINGS: usize = 256;

/// A level's design. With a size and a seed it gives one level, the same in every language and every later release.
/// Threads may share one.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) text: Text,
    /// Each key and value, in the order that they were set.
    settings: Vec<(Text, Text)>,
    custom: Vec<CustomStage>,
    plan: Plan,
}

impl Recipe {
    /// Reads and checks a recipe.
    ///
    /// ```
    /// use drunkard::{Drunkard, Recipe};
    ///
    /// let mut recipe = Recipe::parse(r#"
    ///     params = { depth = 1 }
    ///     stage = [
    ///         { use = "carve_cave" },
    ///         { use = "place_stairs" },
    ///         { use = "pick_spawns", kind = "rat", count = { by = "depth", 1 = 2, 10 = 20 } },
    ///     ]
    /// "#)?;
    /// recipe.set_number("depth", 4.0)?;
    ///
    /// let mut tiles = vec![0; 80 * 50];
    /// let mut level = Drunkard::over(&mut tiles, 80, 50)?;
    /// level.run(&recipe, 7)?;
    /// assert_eq!(level.things().filter(|thing| thing.kind == "rat").count(), 8);
    /// # Ok::<(), drunkard::RecipeError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, RecipeError> {
        Self::parse_with(text, &[])
    }

    /// As `parse`, for a recipe that also uses some stages of the game's own.
    pub fn parse_with(text: &str, custom: &[CustomStage]) -> Result<Self, RecipeError> {
        let plan = read(text, &[], custom).and_then(|plan| plan.check_agreement().map(|()| plan));
        let plan = plan.map_err(|mistake| RecipeError::new(mistake, text, &[]))?;
        Ok(Self {
            text: Text::new(text)?,
            settings: Vec::new(),
            custom: memory::collect(custom.iter().cloned())?,
            plan,
        })
    }

    /// As `parse`, for the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecipeError> {
        Self::parse(text_of(bytes, "recipe")?)
    }

    /// One of the recipes that come with the library.
    pub fn built_in(name: &str) -> Result<Self, RecipeError> {
        if let Some(text) = built_in::find_any(name) {
            return Self::parse(text);
        }
        let (word, hint) = (Word(name), built_in::hint_for(name));
        let mistake =
            Mistake::new(Error::UnknownName, Place::Nowhere, format_args!("no recipe {word} is built in; {hint}"));
        Err(RecipeError::new(mistake, "", &[]))
    }

    /// The names of the levels that [`built_in`](Self::built_in) takes.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> + Clone {
        built_in::names(BUILT_IN)
    }

    /// The names of the worlds that it takes.
    pub fn built_in_world_names() -> impl Iterator<Item = &'static str> + Clone {
        built_in::names(BUILT_IN_WORLDS)
    }

    /// The names of the rooms that it takes, such as `rooms/library`. Each is meant as a step of another recipe.
    pub fn built_in_room_names() -> impl Iterator<Item = &'static str> + Clone {
        built_in::names(built_in::BUILT_IN_ROOMS)
    }

    /// Replaces a value by one written in TOML. The key is a parameter (`depth`), a stage's option (`lakes.count`), or
    /// any other of the recipe's (`size`, `require.loops`, `tiles.water.colour`). A refusal changes nothing.
    ///
    /// Two options that disagree, such as `min_room` above `max_room`, are refused only when the recipe is run, so that
    /// they can be set in either order.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), RecipeError> {
        self.set_all(&[(key, value)])
    }

    /// As `set`, for several keys, which are checked together. Use it for values that make sense only with each other,
    /// such as a graph's rooms and its links. If any is refused, none is set.
    pub fn set_all(&mut self, keys_and_values: &[(&str, &str)]) -> Result<(), RecipeError> {
        let mut settings = copy_settings(self.settings.iter())?;
        for &(key, value) in keys_and_values {
            // Past the limit, reading refuses them all.
            if settings.len() <= MOST_SETTINGS {
                settings.retain(|(known, _)| **known != *key);
                settings.try_push((Text::new(key)?, Text::new(value)?))?;
            }
        }
        let plan = read(&self.text, &settings, &self.custom);
        self.plan = plan.map_err(|mistake| RecipeError::new(mistake, &self.text, &settings))?;
        self.settings = settings;
        Ok(())
    }

    /// As `set_all`, for values that need no TOML.
    ///
    /// ```
    /// use drunkard::{Recipe, SettingValue::*};
    ///
    /// let mut recipe = Recipe::built_in("dungeon")?;
    /// recipe.set_values(&[("size", List(vec![Whole(60), Whole(40)])), ("monsters.kind", Text("giant rat"))])?;
    /// assert_eq!(recipe.size(), (60, 40));
    /// # Ok::<(), drunkard::RecipeError>(())
    /// ```
    pub fn set_values(&mut self, settings: &[(&str, SettingValue)]) -> Result<(), RecipeError> {
        let written =
            memory::collect_results(settings.iter().map(|(_, value)| Text::formatted(format_args!("{value}"))))?;
        self.set_all(&memory::collect(settings.iter().zip(&written).map(|(&(key, _), toml)| (key, &**toml)))?)
    }

    /// As `set`, for a number.
    pub fn set_number(&mut self, key: &str, number: f64) -> Result<(), RecipeError> {
        self.set_values(&[(key, SettingValue::Real(number))])
    }

    /// The text that it was read from. What has been set since is not in it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The width and height to use unless the caller has its own: by default, 80 and 50.
    pub fn size(&self) -> (u32, u32) {
        self.plan.size
    }

    /// What each tile value means, in order of value.
    pub fn tiles(&self) -> &[TileKind] {
        &self.plan.tiles.kinds
    }

    /// The value of a tile, by its name.
    pub fn tile(&self, name: &str) -> Option<u32> {
        self.plan.tiles.find(name).map(|kind| kind.value)
    }

    /// Each parameter, with its value.
    pub fn params(&self) -> impl Iterator<Item = (&str, f64)> {
        self.plan.params.iter()
    }

    /// Whether it designs an endless world, for [`RecipeWorld`](crate::RecipeWorld), and not a level.
    pub fn is_world(&self) -> bool {
        self.plan.world.is_some()
    }

    /// The names of a world's biomes, in the order of their numbers.
    pub fn biomes(&self) -> impl Iterator<Item = &str> {
        self.plan.world.iter().flat_map(|world| &world.biomes).map(|biome| &*biome.name)
    }

    /// The names of a world's landmarks.
    pub fn landmarks(&self) -> impl Iterator<Item = &str> {
        self.plan.world.iter().flat_map(|world| &world.landmarks).map(|landmark| &*landmark.part.name)
    }

    pub(crate) fn world(&self) -> Option<(&world::WorldPlan, &Tiles)> {
        self.plan.world.as_ref().map(|world| (world, &self.plan.tiles))
    }

    pub(crate) fn design(&self) -> Design {
        self.plan.design
    }

    /// As `clone`, but it reports a failed allocation.
    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let (text, settings) = (Text::new(&self.text)?, copy_settings(self.settings.iter())?);
        let plan = read(&text, &settings, &self.custom).map_err(|mistake| mistake.error)?;
        Ok(Self { text, settings, custom: memory::collect(self.custom.iter().cloned())?, plan })
    }

    /// Returns a seed for the handle's later draws.
    pub(crate) fn run_on<'a>(
        &'a self,
        map: &mut Map,
        layout: &mut Layout,
        seed: u64,
        watcher: Option<Watcher<'_, 'a>>,
        cancel: &Cancel,
    ) -> Result<u32, RecipeError> {
        let outcome = run::run(&self.plan, map, layout, seed, watcher, cancel);
        outcome.map_err(|mistake| RecipeError::new(mistake, &self.text, &self.settings))
    }
}

impl core::str::FromStr for Recipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        Self::parse(text)
    }
}

fn read(text: &str, settings: &[(Text, Text)], custom: &[CustomStage]) -> Checked<Plan> {
    let bytes = text.len() + settings.iter().map(|(key, value)| key.len() + value.len()).sum::<usize>();
    if bytes > toml::MOST_BYTES {
        refuse!(Place::Nowhere, "a recipe may be only {} bytes long", toml::MOST_BYTES);
    }
    if settings.len() > MOST_SETTINGS {
        refuse!(Place::Nowhere, "only {MOST_SETTINGS} keys of a recipe may be set");
    }
    let mut root = toml::document(text)?;
    patch::add_implied_params(&mut root)?;
    compose(&mut root, Pass::BeforeSettings)?;
    for (place, (key, value)) in settings.iter().enumerate() {
        patch::apply(&mut root, key, value, Place::Setting(place))?;
    }
    compose(&mut root, Pass::AfterSettings)?;
    Plan::read(&root, custom)
}

fn copy_settings<'a>(settings: impl Iterator<Item = &'a (Text, Text)>) -> Result<Vec<(Text, Text)>, Error> {
    let mut copies = Vec::new();
    for (key, value) in settings {
        copies.try_push((Text::new(key)?, Text::new(value)?))?;
    }
    Ok(copies)
}
