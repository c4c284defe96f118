//! Reading a skin's TOML. Each sort of paint reads its own keys.

use super::names::Names;
use super::rule::Rule;
use super::sheets::Sheets;
use super::terrain::Terrain;
use super::{Layer, Paint, Skin};
use crate::grid::Point;
use crate::memory::Grow;
use crate::mistake::{Checked, Hint, Place, Word, refuse};
use crate::recipe::{Limits, MOST_BYTES, Node, Table, check_version, document};
use crate::rng::key_of;
use crate::text::Text;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// Tiled keeps its flips in the bits above this.
pub const HIGHEST_PICTURE: i32 = (1 << 28) - 1;
/// In pixels.
pub const LARGEST_SIDE: i32 = 8192;
const MOST_LAYERS: usize = 64;
/// In the whole skin. Painting tries each one on every cell.
const MOST_PAINTS: usize = 4096;
const DEFAULT_SIDE: i32 = 16;
const KEYS: [&str; 8] = ["version", "tile_size", "isometric", "sheet", "known_tiles", "same_as", "things", "layer"];
const LAYER_KEYS: [&str; 4] = ["name", "paint", "offset", "opacity"];

/// What the paints of a skin share while they are read.
pub struct Reader {
    pub names: Names,
    pub sheets: Sheets,
    pub tile_size: (u32, u32),
    pub is_isometric: bool,
    paints: usize,
}

pub fn skin(text: &str) -> Checked<Skin> {
    if text.len() > MOST_BYTES {
        refuse!(Place::Nowhere, "a skin may be only 1 MiB long");
    }
    let root = document(text)?;
    root.get("version").map(check_version).transpose()?;
    if let Some(stage) = root.get("stage") {
        refuse!(stage.place, "this is a recipe, not a skin");
    }
    root.allow_only(KEYS.into_iter(), &"a skin")?;
    let size = one_or_pair(&root, "tile_size", 1..=LARGEST_SIDE)?.unwrap_or(Point::new(DEFAULT_SIDE, DEFAULT_SIDE));
    let mut reader = Reader {
        names: Names::new(root.table_or_empty("same_as")?)?,
        sheets: Sheets::default(),
        tile_size: (size.x as u32, size.y as u32),
        is_isometric: flag(&root, "isometric")?.unwrap_or(false),
        paints: 0,
    };
    for name in list(&root, "known_tiles") {
        reader.names.class_for(name.text("a tile's name")?, name.place)?;
    }
    for sheet in list(&root, "sheet") {
        reader.sheets.add(sheet, reader.tile_size)?;
    }
    let mut things = Vec::new();
    for entry in &root.table_or_empty("things")?.entries {
        things.try_push((Text::new(&entry.key)?, reader.picture(&entry.node)?))?;
    }
    let layers = reader.layers(&root)?;
    reader.names.check_same_as(root.table_or_empty("same_as")?)?;
    let margin = layers.iter().map(Layer::reach).fold(1, u32::max);
    let Reader { names, sheets, tile_size, is_isometric, .. } = reader;
    Ok(Skin { tile_size, is_isometric, sheets, names, layers, things, margin })
}

impl Reader {
    fn layers(&mut self, root: &Table) -> Checked<Vec<Layer>> {
        let mut layers: Vec<Layer> = Vec::new();
        for node in list(root, "layer") {
            if layers.len() == MOST_LAYERS {
                refuse!(node.place, "a skin may have only {MOST_LAYERS} layers");
            }
            let layer = self.layer(node)?;
            if layers.iter().any(|earlier| earlier.name == layer.name) {
                refuse!(node.place, "two layers are called {}; give one another name", Word(&layer.name));
            }
            layers.try_push(layer)?;
        }
        if layers.is_empty() {
            refuse!(Place::Nowhere, "a skin needs at least one [[layer]]");
        }
        Ok(layers)
    }

    fn layer(&mut self, node: &Node) -> Checked<Layer> {
        let table = node.table("a layer")?;
        table.allow_only(LAYER_KEYS.into_iter(), &"a layer")?;
        let Some(name) = table.get("name") else { refuse!(node.place, "a layer needs a name") };
        let name = name.name("name")?;
        let (mut paints, mut on_corners) = (Vec::new(), None);
        for (place, node) in (0..).zip(list(table, "paint")) {
            let paint = self.paint(node, key_of(name).wrapping_add(place))?;
            let is_on_corners = matches!(&paint, Paint::Terrain(terrain) if terrain.is_on_corners());
            if *on_corners.get_or_insert(is_on_corners) != is_on_corners {
                refuse!(node.place, "a paint on the dual grid cannot share a layer with others; start a new [[layer]]");
            }
            paints.try_push(paint)?;
        }
        let is_on_corners = on_corners == Some(true);
        let offset = pair(table, "offset", -LARGEST_SIDE..=LARGEST_SIDE)?.unwrap_or_default();
        Ok(Layer {
            name: Text::new(name)?,
            offset: offset + if is_on_corners { self.to_a_corner() } else { Point::default() },
            opacity: share(table, "opacity")?.unwrap_or(1.0),
            is_on_corners,
            paints,
        })
    }

    /// From the middle of a cell to the corner that comes first, in pixels.
    fn to_a_corner(&self) -> Point {
        let (width, height) = self.tile_size;
        Point::new(if self.is_isometric { 0 } else { -(width as i32 / 2) }, -(height as i32 / 2))
    }

    /// `key` sets its chances apart from those of other paints.
    fn paint(&mut self, node: &Node, key: u64) -> Checked<Paint> {
        self.paints += 1;
        if self.paints > MOST_PAINTS {
            refuse!(node.place, "a skin may have only {MOST_PAINTS} paints");
        }
        let table = node.table("a paint")?;
        Ok(if table.get("template").is_some() {
            Paint::Terrain(Terrain::read_template(table, node.place, self)?)
        } else if table.get("terrains").is_some() {
            Paint::Terrain(Terrain::read(table, node.place, self)?)
        } else {
            Paint::Rule(Rule::read(table, node.place, key, self)?)
        })
    }

    pub fn picture(&self, node: &Node) -> Checked<u32> {
        let picture = whole_of(node, "a picture", 0..=HIGHEST_PICTURE)? as u32;
        if !self.sheets.allow(picture) {
            refuse!(node.place, "no sheet has a picture {picture}; check the sheets' columns and rows");
        }
        Ok(picture)
    }
}

/// One item may stand for a list of one.
pub fn list<'a>(table: &'a Table, key: &str) -> &'a [Node] {
    table.get(key).map_or(&[], Node::one_or_many)
}

pub fn whole_of(node: &Node, key: &str, range: RangeInclusive<i32>) -> Checked<i32> {
    let limits = Limits { min: (*range.start()).into(), max: (*range.end()).into(), is_whole: true };
    Ok(limits.read(node, key)? as i32)
}

pub fn whole(table: &Table, key: &str, range: RangeInclusive<i32>) -> Checked<Option<i32>> {
    table.get(key).map(|node| whole_of(node, key, range)).transpose()
}

pub fn pair_of(node: &Node, key: &str, range: RangeInclusive<i32>) -> Checked<Point> {
    let [x, y] = node.items(key, "a list of two whole numbers")?;
    Ok(Point::new(whole_of(x, key, range.clone())?, whole_of(y, key, range)?))
}

pub fn pair(table: &Table, key: &str, range: RangeInclusive<i32>) -> Checked<Option<Point>> {
    table.get(key).map(|node| pair_of(node, key, range)).transpose()
}

/// One number stands for both.
pub fn one_or_pair(table: &Table, key: &str, range: RangeInclusive<i32>) -> Checked<Option<Point>> {
    match list(table, key) {
        [both] => whole_of(both, key, range).map(|both| Some(Point::new(both, both))),
        _ => pair(table, key, range),
    }
}

pub fn share(table: &Table, key: &str) -> Checked<Option<f64>> {
    table.get(key).map(|node| Limits::real(0.0, 1.0).read(node, key)).transpose()
}

pub fn flag(table: &Table, key: &str) -> Checked<Option<bool>> {
    table.get(key).map(|node| node.flag(key)).transpose()
}

/// The value that goes with the key's word.
pub fn one_of<T: Copy>(table: &Table, key: &str, words: &[(&str, T)]) -> Checked<Option<T>> {
    let Some(node) = table.get(key) else { return Ok(None) };
    let given = node.text(key)?;
    match words.iter().find(|(word, _)| *word == given) {
        Some(&(_, value)) => Ok(Some(value)),
        None => {
            let hint = Hint(given, words.iter().map(|(word, _)| *word));
            refuse!(node.place, "{key} cannot be {}; {hint}", Word(given))
        }
    }
}
