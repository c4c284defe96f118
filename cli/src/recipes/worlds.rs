//! `drunkard world --recipe`.

use super::levels::Maker;
use super::{Design, Source, biomes, check_not_read};
use crate::args;
use crate::batch::Batch;
use crate::maps::{Biomes, Doors, Map, Origin, Thing};
use crate::output::{self, View};
use crate::reading::{Files, print_warnings};
use anyhow::{Context, Result, bail, ensure};
use drunkard::{Error, Point, Recipe, RecipeWorld, WorldLayers, WorldPoint, WorldThing, WorldThings};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

pub fn show(args: &args::World, recipe: &Path, fresh_seed: u32) -> Result<()> {
    output::check(&args.output)?;
    let (source, files) = (Source::named(recipe), Files::default());
    if let Source::File(path) = source {
        files.note(path);
    }
    let design = Design::parse(source, &source.read()?, &args.settings, &files)?;
    ensure!(design.recipe.is_world(), "{source} makes a level, not an endless world: use `drunkard run`");
    check_not_read(&args.output, &files)?;

    let seed = args.seed.unwrap_or(fresh_seed.into());
    let map = Arc::new(draw(args, &design, seed).map_err(|error| design.failure(error, seed))?);
    let make = &|_| Ok(Arc::clone(&map));
    let picked_seed = args.seed.is_none().then_some(seed);
    let batch = Batch { picked_seed, ..Batch::single((map.width, map.height), make) };
    output::write(&batch, &args.output, View { marks: args.thing_flags.marks(), is_watched: false })?;

    // Most formats have no room for these.
    if let (Some(_), Some((corner, _))) = (&args.near, map.origin.as_ref().and_then(|origin| origin.region)) {
        let _ = writeln!(io::stderr(), "region {},{},{},{}", corner.x, corner.y, map.width, map.height);
    }
    if args.biomes {
        let _ = writeln!(io::stderr(), "{}", biomes::key(&map.kinds));
    }
    print_warnings(&design.warnings);
    source.warn_of_hidden_file();
    Ok(())
}

fn draw(args: &args::World, design: &Design, seed: u64) -> Result<Map> {
    let world = RecipeWorld::new(&design.recipe, seed)?;
    let (given_corner, width, height) = args.region;
    let mut map = Map { doors: Doors::Listed(Vec::new()), ..Map::new(width, height)? };
    let corner = match &args.near {
        Some(name) => corner_near(&world, &design.recipe, name, args.region)?,
        None => given_corner,
    };
    if args.biomes {
        world.write_rect(corner, width, height, WorldLayers { biomes: Some(&mut map.tiles), ..Default::default() })?;
        map.kinds = biomes::as_kinds(&design.recipe).into();
    } else {
        // They take as much memory as the tiles, so only the format that lists them gets them.
        let mut indices = (args.output.format()? == args::Format::Json).then(|| vec![0; map.tiles.len()]);
        let mut things = WorldThings::default();
        let layers =
            WorldLayers { tiles: Some(&mut map.tiles), biomes: indices.as_deref_mut(), things: Some(&mut things) };
        world.write_rect(corner, width, height, layers)?;
        map.things = things.iter().map(|thing| counted_from(corner, thing)).collect();
        map.biomes = indices.map(|indices| Biomes { kinds: biomes::as_kinds(&design.recipe), indices });
        Maker::new(design, None).complete(&mut map, seed);
    }
    map.origin = Some(Origin { style: design.style.clone().into(), seed, region: Some((corner, world.chunk_size())) });
    Ok(map)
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

fn counted_from(corner: WorldPoint, thing: WorldThing) -> Thing {
    let at = Point::new((thing.at.x - corner.x) as i32, (thing.at.y - corner.y) as i32);
    Thing { kind: thing.kind.into(), id: thing.id, at }
}
