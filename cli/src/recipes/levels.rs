//! Running a recipe, and turning what it makes into maps.

use super::design::Design;
use crate::kinds::Kind;
use crate::maps::{Doors, Frame, Map, Origin, Thing};
use anyhow::{Result, ensure};
use drunkard::{Canvas, Drunkard};

/// A gibibyte. Frames are all kept until the last is made, and a recipe may run thousands of stages.
const MOST_TILES_IN_FRAMES: usize = 1 << 28;

pub struct Maker<'a> {
    design: &'a Design,
    pub size: (u32, u32),
    kinds: Vec<Kind>,
    /// For each tile value, its kind's place in `kinds`.
    index_of_value: Vec<u32>,
}

impl<'a> Maker<'a> {
    pub fn new(design: &'a Design, size: Option<(u32, u32)>) -> Self {
        let kinds: Vec<Kind> = design.recipe.tiles().iter().map(Kind::from).collect();
        let mut index_of_value = Vec::new();
        for (index, kind) in (0..).zip(&kinds) {
            index_of_value.resize(kind.value as usize + 1, index);
        }
        Self { design, size: size.unwrap_or(design.recipe.size()), kinds, index_of_value }
    }

    pub fn level(&self, seed: u64) -> Result<Map> {
        let mut map = self.run(seed, |carver| Ok(carver.run(&self.design.recipe, seed)?))?;
        self.complete(&mut map, seed);
        Ok(map)
    }

    /// The level after each stage. There is at least one.
    pub fn frames(&self, seed: u64) -> Result<Vec<Map>> {
        let mut frames = Vec::new();
        self.run(seed, |carver| {
            let most_frames = (MOST_TILES_IN_FRAMES / carver.view().tiles().len().max(1)).max(1);
            let mut stages_run = 0;
            carver.run_watching(&self.design.recipe, seed, |stage, canvas| {
                stages_run += 1;
                if stages_run <= most_frames {
                    frames.push(snapshot(canvas, Frame { number: stages_run, stage: stage.into() }));
                }
            })?;
            ensure!(stages_run > 0, "no stage ran, so there are no frames");
            ensure!(stages_run <= most_frames, "{stages_run} frames of this size are over 2^28 tiles: lower --size");
            Ok(())
        })?;
        frames.iter_mut().for_each(|frame| self.complete(frame, seed));
        Ok(frames)
    }

    /// The map's tiles are still values.
    fn run(&self, seed: u64, carve: impl FnOnce(&mut Drunkard) -> Result<()>) -> Result<Map> {
        let (width, height) = self.size;
        let mut map = Map::new(width, height)?;
        let mut carver = Drunkard::over(&mut map.tiles, width, height)?;
        carve(&mut carver).map_err(|error| self.design.failure(error, seed))?;
        map.rooms = carver.rooms().into();
        map.room_names = (0..map.rooms.len()).map(|room| carver.room_name(room).map(String::from)).collect();
        map.links = carver.links().into();
        map.doors = Doors::Listed(carver.doors().into());
        map.stairs = carver.stairs();
        map.things = carver.things().map(Thing::from).collect();
        drop(carver);
        Ok(map)
    }

    /// Turns values into indices, and lists the doors and stairs that a vault drew, which the library does not.
    pub fn complete(&self, map: &mut Map, seed: u64) {
        let index_of = |value: u32| self.index_of_value[value as usize];
        map.tiles.iter_mut().for_each(|tile| *tile = index_of(*tile));
        map.kinds = self.kinds.clone().into();
        map.origin = Some(Origin { style: self.design.style.clone().into(), seed, region: None });
        let standard = |name| map.kind_named(name).expect("every recipe has the standard tiles");
        let [door, up, down] = ["door", "stairs_up", "stairs_down"].map(standard);
        map.doors = Doors::ListedAndTiles(map.all_doors().into_owned(), door);
        let all_stairs = map.find(up).chain(map.find(down));
        map.other_stairs = all_stairs.filter(|&at| !map.is_paired_stair(at)).collect();
    }
}

fn snapshot(canvas: &Canvas, frame: Frame) -> Map {
    let whole = canvas.view().whole();
    Map {
        rooms: canvas.rooms().into(),
        room_names: (0..canvas.rooms().len()).map(|room| canvas.room_name(room).map(String::from)).collect(),
        links: canvas.links().into(),
        doors: Doors::Listed(canvas.doors().into()),
        stairs: canvas.stairs(),
        things: canvas.things().map(Thing::from).collect(),
        frame: Some(frame),
        ..Map::of_tiles(whole.width, whole.height, canvas.view().tiles().into())
    }
}
