//! A world recipe, read and checked. `src/world/designed` draws it.

mod landmarks;
mod level;
mod options;
mod tuning;

pub use landmarks::Landmark;
pub use options::*;
pub use tuning::Tuning;

use super::custom::CustomStage;
use super::numbers::Limits;
use super::setting::Scope;
use super::tree::{Entry, Node, Table, Value};
use crate::analysis::{GATE, KEY};
use crate::memory::Grow;
use crate::mistake::{Checked, Place, Word, refuse};
use crate::rng::{key_of, mix};
use crate::text::Text;
use alloc::vec::Vec;

pub const KEYS: &[&str] = &[
    "version",
    "body",
    "chunk_size",
    "tileset",
    "params",
    "tiles",
    "tables",
    "biome",
    "terrain",
    "things",
    "landmark",
    "stairs",
];
/// The lists whose entries can be set by name, each with the key that names an entry that has no `name`.
pub const LISTS: [(&str, &str); 4] = [("biome", "name"), ("landmark", "name"), ("terrain", "tile"), ("things", "kind")];
/// The parameter that every world has.
pub const DEPTH: &str = "depth";

/// Every tile is scored for each biome.
pub const MOST_BIOMES: usize = 32;
/// Each lake and landmark is checked against every earlier entry.
const MOST_ENTRIES: usize = 128;
/// The way between two tiles may stray by two of these.
const SMALLEST_CHUNK: u32 = 64;
const LARGEST_CHUNK: u32 = 4096;
const DEEPEST_FLOOR: u32 = 1_000_000;

/// A bit for each biome.
pub type Biomes = u32;

#[derive(Clone, Debug)]
pub struct WorldPlan {
    pub chunk_size: u32,
    pub depth: u32,
    pub biomes: Vec<Part>,
    pub terrain: Vec<Part>,
    pub things: Vec<Part>,
    pub landmarks: Vec<Landmark>,
    pub stairs: Option<StairsRules>,
}

/// An entry of one of the lists.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: Text,
    /// Its random numbers come from this, and so from its name and its biome's.
    pub key: u64,
    /// Where it is found.
    pub biomes: Biomes,
    pub tuning: Tuning,
}

pub fn is_world(root: &Table) -> bool {
    root.get("biome").is_some()
}

impl WorldPlan {
    pub fn read(root: &Table, scope: Scope, custom: &[CustomStage]) -> Checked<Self> {
        let chunk_size = |node| Limits::whole(SMALLEST_CHUNK, LARGEST_CHUNK).read(node, "a world recipe's chunk_size");
        let params = root.get("params").map(|params| params.table("params")).transpose()?;
        if let Some(node) = params.and_then(|params| params.get(tuning::DISTANCE)) {
            refuse!(node.place, "in a world, distance is how far a tile is from the origin, so it cannot be set");
        }
        let depth = |node| Limits::whole(0, DEEPEST_FLOOR).read(node, "a world's depth");
        let mut world = Self {
            chunk_size: root.get("chunk_size").map_or(Ok(SMALLEST_CHUNK.into()), chunk_size)? as u32,
            depth: params.and_then(|params| params.get(DEPTH)).map_or(Ok(1.0), depth)? as u32,
            biomes: Vec::new(),
            terrain: Vec::new(),
            things: Vec::new(),
            landmarks: Vec::new(),
            stairs: root.get("stairs").map(|node| read_stairs(node, scope)).transpose()?,
        };
        // First, so that the great rivers get their way.
        world.read_contents(root, 0, Biomes::MAX, scope)?;
        for node in entries(root, "biome")? {
            world.read_biome(node, scope)?;
        }
        if world.biomes.iter().all(|biome| biome.tuning.numbers("weight").reduce(f64::max) == Some(0.0)) {
            let place = root.get("biome").map_or(Place::Nowhere, |node| node.place);
            refuse!(place, "a world needs at least one [[biome]] with a weight above 0");
        }
        for node in entries(root, "landmark")? {
            let landmark = Landmark::read(node, root, &world, scope, custom)?;
            push_entry(&mut world.landmarks, landmark, node)?;
        }
        Ok(world)
    }

    fn read_biome(&mut self, node: &Node, scope: Scope) -> Checked<()> {
        let table = node.table("a biome")?;
        let tuning = Tuning::read::<BiomeOptions>(table, node.place, &["name", "terrain", "things"], "a biome", scope)?;
        let name = unique_name(node, table, "biome", self.biomes.iter())?;
        if self.biomes.len() == MOST_BIOMES {
            refuse!(node.place, "a world may have only {MOST_BIOMES} biomes");
        }
        if let Some(wall) = table.get("wall").filter(|_| tuning.numbers("wall").any(|tile| is_walkable(tile, scope))) {
            return wall.wrong("a biome's wall", "an unwalkable tile");
        }
        check_plain(table, &tuning, &["floor"], scope)?;
        let (key, biomes) = (key_of(name), 1 << self.biomes.len());
        self.biomes.try_push(Part { name: Text::new(name)?, key, biomes, tuning })?;
        self.read_contents(table, key, biomes, scope)
    }

    /// The terrain and things of a biome, or of the whole world.
    fn read_contents(&mut self, owner: &Table, owner_key: u64, biomes: Biomes, scope: Scope) -> Checked<()> {
        for node in entries(owner, "terrain")? {
            let table = node.table("terrain")?;
            let tuning = Tuning::read::<TerrainOptions>(table, node.place, &["name"], "terrain", scope)?;
            let has_patches = tuning.numbers("shape").any(|shape| shape == f64::from(Shape::Patches as u32));
            if has_patches && !tuning.numbers("tile").all(|tile| is_walkable(tile, scope)) {
                refuse!(
                    node.place,
                    "patches of an unwalkable tile could cut the world apart: use the shape lake or scatter"
                );
            }
            check_options_suit_the_shape(table, &tuning)?;
            check_plain(table, &tuning, &["tile", "shore", "bridge"], scope)?;
            let part = Part::new(table, "tile", owner_key, biomes, tuning, &self.terrain)?;
            push_entry(&mut self.terrain, part, node)?;
        }
        for node in entries(owner, "things")? {
            let table = node.table("things")?;
            let tuning = Tuning::read::<ThingOptions>(table, node.place, &["name"], "things", scope)?;
            if let Some(kind) = tuning.names("kind").find(|&kind| kind == KEY || kind == GATE) {
                refuse!(
                    node.place,
                    "keys and gates come in pairs, so only a landmark's level can have a {kind}; give this thing another kind"
                );
            }
            let part = Part::new(table, "kind", owner_key, biomes, tuning, &self.things)?;
            push_entry(&mut self.things, part, node)?;
        }
        Ok(())
    }
}

impl Part {
    fn new(
        table: &Table,
        named_by: &str,
        owner_key: u64,
        biomes: Biomes,
        tuning: Tuning,
        earlier: &[Self],
    ) -> Checked<Self> {
        let given = table.get("name").map(|name| name.name("name")).transpose()?;
        let name = given.or(table.get(named_by).and_then(|name| name.text(named_by).ok())).unwrap_or(named_by);
        let namesakes = earlier.iter().filter(|part| *part.name == *name && part.biomes == biomes).count();
        let key = mix(mix(owner_key ^ key_of(named_by)) ^ key_of(name).wrapping_add(namesakes as u64));
        Ok(Self { name: Text::new(name)?, key, biomes, tuning })
    }
}

fn entries<'a>(table: &'a Table, key: &str) -> Checked<&'a [Node]> {
    let Some(node) = table.get(key) else { return Ok(&[]) };
    node.as_list().map_or_else(|| node.wrong(key, format_args!("a list of tables, each headed like [[{key}]]")), Ok)
}

fn push_entry<T>(list: &mut Vec<T>, entry: T, node: &Node) -> Checked<()> {
    if list.len() == MOST_ENTRIES {
        refuse!(node.place, "a world may have only {MOST_ENTRIES} entries each of terrain, things and landmarks");
    }
    Ok(list.try_push(entry)?)
}

fn unique_name<'a, 'b>(
    node: &Node,
    table: &'a Table,
    what: &str,
    mut earlier: impl Iterator<Item = &'b Part>,
) -> Checked<&'a str> {
    let Some(given) = table.get("name") else { refuse!(node.place, "a {what} needs a name") };
    let name = given.name("name")?;
    if earlier.any(|part| *part.name == *name) {
        refuse!(given.place, "two {what}s are named {}", Word(name));
    }
    Ok(name)
}

fn is_walkable(tile: f64, scope: Scope) -> bool {
    tile >= f64::from(scope.tiles.threshold)
}

/// An option that the shape never reads is most often a sign that `shape` was left out.
fn check_options_suit_the_shape(table: &Table, tuning: &Tuning) -> Checked<()> {
    // A shape that a list, a parameter or a setting chooses needs the other shapes' options to stand by.
    let name = match table.get("shape") {
        None => "lake",
        Some(Node { place: Place::Text(_), value: Value::Text(name, _) }) => name,
        Some(_) => return Ok(()),
    };
    let read = tuning.at::<TerrainOptions>(0.0, 0).shape.options();
    let is_used = |key: &str| ["name", "tile", "shape"].contains(&key) || read.contains(&key);
    match table.entries.iter().find(|entry| !is_used(&entry.key)) {
        Some(Entry { key, place, .. }) => {
            refuse!(*place, "{} does nothing for the shape {name}: remove it, or give another shape", &**key)
        }
        None => Ok(()),
    }
}

/// Stairs must meet those of the next floor, and a gate needs its key, so neither can be ground.
fn check_plain(table: &Table, tuning: &Tuning, options: &[&str], scope: Scope) -> Checked<()> {
    for (name, node) in options.iter().filter_map(|&name| Some((name, table.get(name)?))) {
        if tuning.numbers(name).any(|tile| is_fitting(tile as u32, scope)) {
            refuse!(
                node.place,
                "in a world, {name} cannot be stairs or a gate: [stairs] places those that lead somewhere"
            );
        }
    }
    Ok(())
}

fn is_fitting(tile: u32, scope: Scope) -> bool {
    ["stairs_up", "stairs_down", GATE].iter().any(|name| scope.tiles.find(name).is_some_and(|kind| kind.value == tile))
}

fn read_stairs(node: &Node, scope: Scope) -> Checked<StairsRules> {
    let table = node.table("stairs")?;
    let tuning = Tuning::read::<StairsRules>(table, node.place, &[], "stairs", scope)?;
    if let Some(entry) = table.entries.iter().find(|entry| entry.node.as_number().is_none()) {
        return entry.node.wrong(&entry.key, "a plain number, so that each floor's stairs meet the next's");
    }
    let rules: StairsRules = tuning.at(0.0, 0);
    if rules.top > rules.bottom {
        refuse!(node.place, "depth counts downwards, so the stairs' `top` cannot be more than their `bottom`");
    }
    Ok(rules)
}
