//! Running a recipe, and turning what it makes into maps.

use crate::fields::Fields;
use crate::furniture::with_footprints;
use crate::kinds::Kind;
use crate::maps::{Biomes, Doors, Frame, Map, Origin, Thing};
use crate::{biomes, details};
use anyhow::{Result, ensure};
use drunkard::{Canvas, Drunkard, Point, Recipe, RecipeWorld, WorldLayers, WorldPoint, WorldThing, WorldThings};

/// A gibibyte, or two with room maps. Frames are all kept until the last is made, and a recipe may run thousands of stages.
const MOST_TILES_IN_FRAMES: usize = 1 << 28;

pub struct Maker<'a> {
    recipe: &'a Recipe,
    /// What a map gives as its style.
    style: &'a str,
    pub size: (u32, u32),
    /// Whether to work out rooms and doors, and to copy the fields of things. Only JSON and Tiled's maps hold those.
    has_details: bool,
    kinds: Vec<Kind>,
    /// For each tile value, its kind's place in `kinds`.
    index_of_value: Vec<u32>,
}

impl<'a> Maker<'a> {
    pub fn new(recipe: &'a Recipe, style: &'a str, size: Option<(u32, u32)>, has_details: bool) -> Self {
        let kinds: Vec<Kind> = recipe.tiles().iter().map(Kind::from).collect();
        let mut index_of_value = Vec::new();
        for (index, kind) in (0..).zip(&kinds) {
            index_of_value.resize(kind.value as usize + 1, index);
        }
        Self { recipe, style, size: size.unwrap_or(recipe.size()), has_details, kinds, index_of_value }
    }

    pub fn level(&self, seed: u64) -> Result<Map> {
        let (width, height) = self.size;
        let mut map = Map::new(width, height)?;
        let mut tiles = std::mem::take(&mut map.tiles);
        let mut carver = Drunkard::over(&mut tiles, width, height)?;
        carver.run(self.recipe, seed)?;
        copy_lists(&carver, &mut map, self.has_details)?;
        drop(carver);
        map.tiles = tiles;
        self.complete(&mut map, seed);
        Ok(map)
    }

    /// The level after each stage. There is at least one.
    pub fn frames(&self, seed: u64) -> Result<Vec<Map>> {
        let (width, height) = self.size;
        let mut tiles = Map::new(width, height)?.tiles;
        let most_frames = (MOST_TILES_IN_FRAMES / tiles.len().max(1)).max(1);
        let mut carver = Drunkard::over(&mut tiles, width, height)?;
        let (mut frames, mut stages_run) = (Vec::new(), 0);
        carver.run_watching(self.recipe, seed, |stage, canvas| {
            stages_run += 1;
            if stages_run <= most_frames {
                frames.push(self.snapshot(canvas, Frame { number: stages_run, stage: stage.into() }));
            }
        })?;
        ensure!(stages_run > 0, "no stage ran, so there are no frames");
        ensure!(stages_run <= most_frames, "{stages_run} frames of this size are over 2^28 tiles: lower --size");
        let mut frames = frames.into_iter().collect::<Result<Vec<_>>>()?;
        // Only some formats have notes, but the command prints the last frame's whatever the format.
        frames[stages_run - 1].notes = carver.notes().map(String::from).collect();
        frames.iter_mut().for_each(|frame| self.complete(frame, seed));
        Ok(frames)
    }

    /// A rectangle of a world. Biomes take as much memory as the tiles, so ask for them only if the format lists them.
    pub fn region(&self, seed: u64, corner: WorldPoint, has_biomes: bool) -> Result<Map> {
        let world = RecipeWorld::new(self.recipe, seed)?;
        let (width, height) = self.size;
        let mut map = Map::new(width, height)?;
        let mut indices = has_biomes.then(|| vec![0; map.tiles.len()]);
        let mut things = WorldThings::default();
        let layers =
            WorldLayers { tiles: Some(&mut map.tiles), biomes: indices.as_deref_mut(), things: Some(&mut things) };
        world.write_rect(corner, width, height, layers)?;
        map.things = things.iter().map(|thing| counted_from(corner, thing)).collect();
        map.blocked = things.blocked_tiles().into();
        // A picture needs the furniture's sizes too.
        if self.has_details || things.furniture().any(|piece| piece.is_some()) {
            details::describe_things(&mut map.things, &things.describe()?);
        }
        map.biomes = indices.map(|indices| Biomes { kinds: biomes::as_kinds(self.recipe), indices });
        self.complete(&mut map, seed);
        map.origin = Some(self.origin(seed, Some((corner, world.chunk_size()))));
        Ok(map)
    }

    /// A rectangle of a world, with each tile's biome in place of the tile.
    pub fn biomes(&self, seed: u64, corner: WorldPoint) -> Result<Map> {
        let world = RecipeWorld::new(self.recipe, seed)?;
        let (width, height) = self.size;
        let mut map = Map { doors: Doors::Listed(Vec::new()), ..Map::new(width, height)? };
        world.write_rect(corner, width, height, WorldLayers { biomes: Some(&mut map.tiles), ..Default::default() })?;
        map.kinds = biomes::as_kinds(self.recipe).into();
        map.origin = Some(self.origin(seed, Some((corner, world.chunk_size()))));
        Ok(map)
    }

    fn origin(&self, seed: u64, region: Option<(WorldPoint, u32)>) -> Origin {
        Origin { style: self.style.to_owned().into(), seed, region }
    }

    /// The map's tiles are still values.
    fn snapshot(&self, canvas: &Canvas, frame: Frame) -> Result<Map> {
        let whole = canvas.view().whole();
        let mut map = Map {
            blocked: canvas.walking_tiles()?.blocked().collect(),
            links: canvas.links().into(),
            stairs: canvas.stairs(),
            things: with_footprints(canvas.things(), canvas.thing_furniture()),
            frame: Some(frame),
            ..Map::of_tiles(whole.width, whole.height, canvas.view().tiles().into())
        };
        if self.has_details {
            details::add(&mut map, &canvas.details()?, canvas.doors())?;
        }
        Ok(map)
    }

    /// Turns values into indices, and lists the stairs that a vault drew, which the library does not.
    fn complete(&self, map: &mut Map, seed: u64) {
        let index_of = |value: u32| self.index_of_value[value as usize];
        map.tiles.iter_mut().for_each(|tile| *tile = index_of(*tile));
        map.kinds = self.kinds.clone().into();
        map.origin = Some(self.origin(seed, None));
        let standard = |name| map.kind_named(name).expect("every recipe has the standard tiles");
        let [door, up, down] = ["door", "stairs_up", "stairs_down"].map(standard);
        if let Doors::Tiles(kind) = &mut map.doors {
            *kind = door;
        }
        let all_stairs = map.find(up).chain(map.find(down));
        map.other_stairs = all_stairs.filter(|&at| !map.is_paired_stair(at)).collect();
    }
}

/// Copies all but the tiles of a finished level. `has_details` is as for a `Maker`.
pub fn copy_lists(carver: &Drunkard, map: &mut Map, has_details: bool) -> Result<()> {
    map.blocked = carver.walking_tiles()?.blocked().collect();
    map.links = carver.links().into();
    map.stairs = carver.stairs();
    map.things = with_footprints(carver.things(), carver.thing_furniture());
    if has_details {
        return details::add(map, &carver.details()?, carver.doors());
    }
    map.notes = carver.notes().map(String::from).collect();
    Ok(())
}

fn counted_from(corner: WorldPoint, thing: WorldThing) -> Thing {
    let at = Point::new((thing.at.x - corner.x) as i32, (thing.at.y - corner.y) as i32);
    Thing { kind: thing.kind.into(), id: thing.id, at, fields: Fields::OF_PLAIN_THING }
}
