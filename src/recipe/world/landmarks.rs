//! Reading a world's landmarks.

use super::level::{Level, Piece};
use super::{Biomes, LandmarkOptions, Part, Tuning, WorldPlan, is_fitting, unique_name};
use crate::grid::{BitGrid, Palette, Point, Rect};
use crate::memory::Grow;
use crate::mistake::{Checked, Hint, Word, refuse};
use crate::recipe::art::{read_art, read_legend, read_thing_symbols};
use crate::recipe::custom::CustomStage;
use crate::recipe::setting::Scope;
use crate::recipe::tree::{Node, Table};
use crate::rng::{key_of, mix};
use crate::stages::SetPiece;
use crate::text::Text;
use alloc::vec::Vec;

/// With the way round it, half of this is as far as a feature may reach from where it is tied in.
pub const LONGEST_SIDE: u32 = 96;
const ART_KEYS: [&str; 5] = ["name", "biomes", "art", "legend", "things"];
const BUILT_IN_KEYS: [&str; 5] = ["name", "biomes", "recipe", "size", "prize"];
const STAGE_KEYS: [&str; 6] = ["name", "biomes", "stage", "require", "size", "prize"];

#[derive(Clone, Debug)]
pub struct Landmark {
    pub part: Part,
    /// Its art. For a level, one that was made as a trial, which stands in for any that cannot be made.
    pub piece: Piece,
    /// One level, or none for art. A list, since a plan cannot hold itself directly.
    level: Vec<Level>,
}

/// A landmark's tiles and things.
#[allow(clippy::large_enum_variant, reason = "it is short-lived, and boxing would abort when memory runs out")]
pub enum Made<'a> {
    Shared(&'a Piece),
    Own(Piece),
}

impl Landmark {
    pub fn read(node: &Node, root: &Table, world: &WorldPlan, scope: Scope, custom: &[CustomStage]) -> Checked<Self> {
        let table = node.table("a landmark")?;
        let (keys, owner) = match ["art", "recipe", "stage"].map(|key| table.get(key).is_some()) {
            [true, false, false] => (&ART_KEYS[..], "a landmark with art"),
            [false, true, false] => (&BUILT_IN_KEYS[..], "a landmark with a recipe"),
            [false, false, true] => (&STAGE_KEYS[..], "a landmark with stages"),
            _ => refuse!(node.place, "a landmark needs exactly one of art, recipe (a built-in level's name) and stage"),
        };
        let tuning = Tuning::read::<LandmarkOptions>(table, node.place, keys, owner, scope)?;
        let name = unique_name(node, table, "landmark", world.landmarks.iter().map(|landmark| &landmark.part))?;
        if matches!(name, "stairs_up" | "stairs_down") {
            refuse!(node.place, "a landmark cannot be named {name}, since that finds the nearest stairs");
        }
        let biomes = table.get("biomes").map_or(Ok(Biomes::MAX), |node| read_biomes(node, &world.biomes))?;
        let part = Part { name: Text::new(name)?, key: mix(key_of(name) ^ key_of("landmark")), biomes, tuning };
        if let Some(art) = table.get("art") {
            return Ok(Self { part, piece: read_piece(table, art, scope)?, level: Vec::new() });
        }
        let level = Level::read(node, root, world.depth, scope, custom)?;
        Ok(Self { part, piece: level.trial(node.place)?, level: crate::memory::collect([level])? })
    }

    pub fn make(&self, key: u64) -> crate::error::Result<Made<'_>> {
        let own = self.level.first().map(|level| level.make(key)).transpose()?.flatten();
        Ok(own.map_or(Made::Shared(&self.piece), Made::Own))
    }
}

impl core::ops::Deref for Made<'_> {
    type Target = Piece;

    fn deref(&self) -> &Piece {
        match self {
            Self::Shared(piece) => piece,
            Self::Own(piece) => piece,
        }
    }
}

fn read_biomes(node: &Node, biomes: &[Part]) -> Checked<Biomes> {
    let mut chosen = 0;
    for item in node.as_list().unwrap_or(core::slice::from_ref(node)) {
        let name = item.text("biomes")?;
        let Some(biome) = biomes.iter().find(|biome| *biome.name == *name) else {
            let hint = Hint(name, biomes.iter().map(|biome| &*biome.name));
            refuse!(item.place, "there is no biome {}; {hint}", Word(name));
        };
        chosen |= biome.biomes;
    }
    if chosen == 0 {
        refuse!(node.place, "biomes must name at least one; leave it out for all");
    }
    Ok(chosen)
}

fn read_piece(table: &Table, node: &Node, scope: Scope) -> Checked<Piece> {
    let things = read_thing_symbols(table.get("things"), scope)?;
    let legend = read_legend(table.get("legend"), scope.tiles)?;
    let written = read_art(node, "art")?;
    let mut art = SetPiece::of_art(&written, &legend, &things, scope.setup(), ("a landmark", LONGEST_SIDE))?;
    let threshold = scope.tiles.threshold;
    if art.tiles.iter().any(|&(_, tile)| is_fitting(tile, scope)) {
        refuse!(node.place, "a landmark's art cannot have stairs or a gate, which would lead nowhere or have no key");
    }
    let mut open = BitGrid::new(art.size.0, art.size.1)?;
    open.set_rect(open.whole());
    art.tiles.iter().filter(|&&(_, tile)| tile < threshold).for_each(|&(at, _)| open.clear(at));
    if !open.points().all(art.reach(1, threshold)?) {
        refuse!(
            node.place,
            "some of this landmark's floor or spaces cannot be reached from outside: give it an opening"
        );
    }

    // At the body's own size, every way is wide enough.
    let mut times = 1;
    loop {
        if art.size.0.max(art.size.1) * times > LONGEST_SIDE {
            refuse!(
                node.place,
                "a body of {} cannot reach this landmark's things, and enlarged it would be over {LONGEST_SIDE} tiles \
                 on a side: widen its ways",
                scope.body
            );
        }
        let mut larger = enlarged(&art, times, scope.tiles.palette)?;
        if larger.things.iter().map(|thing| thing.0).all(larger.reach(scope.body, threshold)?) {
            larger.blueprints = core::mem::take(&mut art.blueprints);
            return Ok(Piece { art: larger, keys: Vec::new(), furniture: Vec::new() });
        }
        times += 1;
    }
}

/// With a square of tiles for each one. A square of doors would be no door, so that is floor.
fn enlarged(art: &SetPiece, times: u32, palette: Palette) -> crate::error::Result<SetPiece> {
    let square_of = |at: Point| Rect::new(0, 0, times, times).moved(at.times(times as i32));
    let mut tiles = crate::memory::with_capacity(art.tiles.len() * (times * times) as usize)?;
    for &(at, tile) in &art.tiles {
        let tile = if times > 1 && tile == palette.door { palette.floor } else { tile };
        tiles.extend(square_of(at).points().map(|at| (at, tile)));
    }
    let mut larger = SetPiece::of_tiles(tiles, (art.size.0 * times, art.size.1 * times));
    for &(at, blueprint) in &art.things {
        larger.things.try_push((square_of(at).centre(), blueprint))?;
    }
    Ok(larger)
}
