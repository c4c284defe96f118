//! The command line of `drunkard world`.

use super::recipes::{ThingFlags, check_seeds, seed, setting};
use super::{Output, Trust, named};
use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use drunkard::{MAX_SEED, WorldOptions, WorldPoint, WorldStyle};
use std::path::PathBuf;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
#[command(group(
    ArgGroup::new("of_recipe")
        .args(["settings", "near", "biomes", "things", "no_things", "allow_read"])
        .multiple(true)
        .requires("recipe")
        .conflicts_with_all(PLAIN_FLAGS)
))]
pub struct World {
    /// From 0 to 4294967295, or with --recipe any seed that `run` takes [default: a new one, named on stderr]
    #[arg(long, value_parser = seed)]
    pub seed: Option<u64>,
    /// The top left tile, then the size in tiles
    #[arg(long, value_name = "X,Y,W,H", default_value = "-40,-25,80,50", value_parser = region, allow_hyphen_values = true)]
    pub region: (WorldPoint, u32, u32),
    /// The kind of world
    #[arg(long, default_value = "cave", value_parser = named(&[("cave", WorldStyle::Cave), ("rooms", WorldStyle::Rooms)]))]
    pub style: WorldStyle,
    /// A chunk's side, 16 to 4096 tiles. Below 48, features are smaller
    #[arg(long, value_name = "TILES", default_value_t = WorldOptions::default().chunk_size)]
    pub chunk: u32,
    /// How large chambers and rooms are, 0 to 1
    #[arg(long, default_value_t = WorldOptions::default().density)]
    pub density: f64,
    /// In place of a style: a built-in world (see `drunkard recipes`), a file, or - for stdin
    #[arg(long, value_name = "NAME_OR_FILE", conflicts_with_all = PLAIN_FLAGS)]
    pub recipe: Option<PathBuf>,
    /// Replace one of the recipe's values, as in depth=3 or caverns.weight=5. May be repeated
    #[arg(long = "set", value_name = "KEY=TOML_VALUE", value_parser = setting)]
    pub settings: Vec<(String, String)>,
    /// Centre the region on the landmark of this name, or the stairs_up or stairs_down, nearest to its middle
    #[arg(long, value_name = "NAME")]
    pub near: Option<String>,
    /// Show each tile's biome in place of the tile, with a key on stderr
    #[arg(long, conflicts_with = "things")]
    pub biomes: bool,
    #[command(flatten)]
    pub trust: Trust,
    #[command(flatten)]
    pub thing_flags: ThingFlags,
    #[command(flatten)]
    pub output: Output,
}

/// A recipe settles these itself.
const PLAIN_FLAGS: [&str; 3] = ["style", "chunk", "density"];

impl World {
    pub(super) fn check(&self) -> Result<(), clap::Error> {
        check_seeds(self.seed, None, if self.recipe.is_some() { MAX_SEED } else { u32::MAX.into() })
    }
}

fn region(text: &str) -> Result<(WorldPoint, u32, u32)> {
    let parse = || {
        let [x, y, width, height] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else { return None };
        let side = |text: &str| text.parse().ok().filter(|&side: &u32| side > 0);
        Some((WorldPoint::new(x.parse().ok()?, y.parse().ok()?), side(width)?, side(height)?))
    };
    parse().context("expected x, y, and a width and height of at least 1, like -64,-64,128,128")
}
