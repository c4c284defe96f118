//! `drunkard world --recipe`.

use super::levels::check_not_read;
use crate::args;
use crate::batch::Batch;
use crate::output::{self, Format, View};
use crate::reading::Files;
use crate::recipes::{Design, Source};
use crate::terminal::{
    self,
    progress::{self, Task},
};
use anyhow::{Context, Result, bail, ensure};
use drunkard::{Error, Recipe, RecipeWorld, WorldPoint};
use drunkard_formats::biomes;
use drunkard_formats::maker::Maker;
use drunkard_formats::maps::Map;
use std::path::Path;
use std::sync::Arc;

pub fn run(args: &args::World, recipe: &Path, fresh_seed: u32) -> Result<()> {
    let options = args.output.options()?;
    output::check(&options)?;
    let (source, files) = (Source::named(recipe), Files::default());
    if let Source::File(path) = source {
        files.note(path);
    }
    let design = Design::parse(source, &source.read()?, &args.settings, &args.trust.allow_read, &files)?;
    ensure!(design.recipe.is_world(), "{source} makes a level, not an endless world: use `drunkard run`");
    check_not_read(&args.output, &files)?;

    let seed = args.seed.unwrap_or(fresh_seed.into());
    progress::begin(Task::Making);
    let map = Arc::new(draw(args, &design, seed).map_err(|error| design.failure(error, seed))?);
    let make = &|_| Ok(Arc::clone(&map));
    let picked_seed = args.seed.is_none().then_some(seed);
    let batch = Batch { picked_seed, ..Batch::single((map.width, map.height), make) };
    output::write(&batch, &options, View { marks: args.thing_flags.marks(), is_watched: false })?;

    // Most formats have no room for these.
    if let (Some(_), Some((corner, _))) = (&args.near, map.origin.as_ref().and_then(|origin| origin.region)) {
        terminal::say(&format!("region {},{},{},{}", corner.x, corner.y, map.width, map.height));
    }
    if args.biomes {
        terminal::say(&biomes::key(&map.kinds));
    }
    terminal::warn(&design.warnings);
    source.warn_of_hidden_file();
    Ok(())
}

fn draw(args: &args::World, design: &Design, seed: u64) -> Result<Map> {
    let (given_corner, width, height) = args.region;
    let corner = match &args.near {
        Some(name) => corner_near(&RecipeWorld::new(&design.recipe, seed)?, &design.recipe, name, args.region)?,
        None => given_corner,
    };
    let format = args.output.format()?;
    let maker = Maker::new(&design.recipe, &design.style, Some((width, height)), format.has_details());
    if args.biomes {
        return maker.biomes(seed, corner);
    }
    maker.region(seed, corner, format == Format::Json)
}

/// Where the region starts once its middle is moved to the nearest landmark or stairs.
fn corner_near(world: &RecipeWorld, recipe: &Recipe, name: &str, region: (WorldPoint, u32, u32)) -> Result<WorldPoint> {
    let (corner, width, height) = region;
    let [across, down] = [width, height].map(|side| i64::from(side / 2));
    let middle = WorldPoint::new(corner.x.saturating_add(across), corner.y.saturating_add(down));
    let found = match world.nearest(name, middle) {
        Err(Error::UnknownLandmark) => {
            let names: Vec<_> = recipe.landmarks().chain(["stairs_up", "stairs_down"]).collect();
            bail!("there is no landmark {name:?}; --near takes one of: {}", names.join(", "))
        }
        found => found?.with_context(|| format!("this floor has no {name}, or none for a very long way"))?,
    };
    Ok(WorldPoint::new(found.at.x - across, found.at.y - down))
}
