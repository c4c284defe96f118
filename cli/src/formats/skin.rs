//! Writing a skin's TOML, and painting a map with a skin.

use anyhow::{Context, Result};
use drunkard::{Beyond, PaintOptions, PaintedLayer, Skin, TileView, WorldPoint};
use drunkard_formats::kinds::{self, EXTENDED, Kind, is_printable};
use drunkard_formats::maps::Map;
use std::collections::{BTreeMap, BTreeSet};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Table, Value, value};

/// The library's limit.
const LONGEST_NAME: usize = 64;

/// A skin that is being made from another tool's file.
#[derive(Default)]
pub struct Draft {
    pub tile_size: (u32, u32),
    pub is_isometric: bool,
    /// Those that it tells apart, even if no paint names them.
    pub tiles: Vec<String>,
    /// In order of their first pictures.
    pub sheets: Vec<Sheet>,
    pub things: BTreeMap<String, u32>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

pub struct Sheet {
    pub image: String,
    pub first: u32,
    pub columns: u32,
    pub rows: u32,
    pub size: [u32; 2],
    pub margin: [u32; 2],
    pub spacing: u32,
}

pub struct Layer {
    /// Any text. The skin gets the nearest name that it allows.
    pub name: String,
    pub offset: [i32; 2],
    pub opacity: f64,
    pub paints: Vec<Table>,
}

impl Draft {
    pub fn text(&self) -> String {
        let mut root = DocumentMut::new();
        root["tile_size"] = value(list(<[u32; 2]>::from(self.tile_size).map(i64::from)));
        if self.is_isometric {
            root["isometric"] = value(true);
        }
        root["known_tiles"] = value(list(&self.tiles));
        if !self.things.is_empty() {
            root["things"] = Table::from_iter(self.things.iter().map(|(kind, &at)| (kind, i64::from(at)))).into();
        }
        root["sheet"] = ArrayOfTables::from_iter(self.sheets.iter().map(|sheet| sheet.table(self.tile_size))).into();
        let mut names = Vec::new();
        let layers = self.layers.iter().map(|layer| layer.table(unused_name(&layer.name, &mut names)));
        root["layer"] = ArrayOfTables::from_iter(layers).into();
        root.to_string()
    }

    pub fn parse(&self) -> Result<Skin> {
        // The user has never seen this text, so a place in it would tell them nothing.
        Skin::parse(&self.text()).map_err(|error| anyhow::anyhow!("{}", error.message())).context("it makes no skin")
    }
}

impl Sheet {
    fn table(&self, tile_size: (u32, u32)) -> Table {
        let mut table = Table::from_iter([("image", &self.image)]);
        for (key, number) in [("first", self.first), ("columns", self.columns), ("rows", self.rows)] {
            table[key] = value(i64::from(number));
        }
        for (key, pair, usual) in [("size", self.size, tile_size.into()), ("margin", self.margin, [0, 0])] {
            if pair != usual {
                table[key] = value(list(pair.map(i64::from)));
            }
        }
        if self.spacing != 0 {
            table["spacing"] = value(i64::from(self.spacing));
        }
        table
    }
}

impl Layer {
    pub fn new(name: &str, paints: Vec<Table>) -> Self {
        Self { name: name.into(), offset: [0, 0], opacity: 1.0, paints }
    }

    fn table(&self, name: String) -> Table {
        let mut table = Table::from_iter([("name", name)]);
        set_offset(&mut table, self.offset);
        if self.opacity != 1.0 {
            table["opacity"] = value(self.opacity);
        }
        table["paint"] = ArrayOfTables::from_iter(self.paints.iter().cloned()).into();
        table
    }
}

fn unused_name(wanted: &str, taken: &mut Vec<String>) -> String {
    const ROOM_FOR_A_NUMBER: usize = 8;
    let stem: String = wanted.chars().filter(|&letter| is_printable(letter)).take(LONGEST_NAME).collect();
    let short: String = stem.chars().take(LONGEST_NAME - ROOM_FOR_A_NUMBER).collect();
    let mut candidates = [stem].into_iter().chain((2..).map(|number| format!("{short} {number}")));
    let name = candidates.find(|name| !name.is_empty() && !taken.contains(name)).unwrap_or_default();
    taken.push(name.clone());
    name
}

pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().collect()
}

/// A list that has a line for each item.
pub fn tall_list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Array {
    let mut items = list(items);
    items.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n    "));
    items.set_trailing_comma(true);
    items.set_trailing("\n");
    items
}

pub fn set_offset(table: &mut Table, pixels: [i32; 2]) {
    if pixels != [0, 0] {
        table["offset"] = value(list(pixels.map(i64::from)));
    }
}

/// For a piece of a world, pictures are picked by their place in it, so that pieces fit together.
pub fn options_for(map: &Map, skin: &Skin, beyond: Beyond) -> PaintOptions {
    let corner = map.origin.as_ref().and_then(|origin| origin.region).map(|(corner, _)| corner).unwrap_or_default();
    let inset = if beyond == Beyond::Margin { skin.margin().into() } else { 0 };
    PaintOptions {
        beyond,
        origin: WorldPoint::new(corner.x.saturating_add(inset), corner.y.saturating_add(inset)),
        ..PaintOptions::default()
    }
}

pub fn paint(map: &Map, skin: &Skin, options: &PaintOptions) -> Result<Vec<PaintedLayer>> {
    let kinds = (0..).zip(map.kinds.iter()).map(|(index, kind)| (&*kind.name, index, kind.is_walkable));
    Ok(skin.for_tiles(kinds)?.paint(TileView::new(&map.tiles, map.width, map.height, 0)?, options)?)
}

/// The tiles that a map has and a skin does not name, each with the one that the library paints in its place.
pub fn stand_ins(map: &Map, is_named: impl Fn(&Kind) -> bool) -> Vec<(String, &'static str)> {
    let kinds = map.kinds.iter().zip(super::art::kinds_in_use(map));
    let unnamed = kinds.filter(|(kind, is_used)| *is_used && !is_named(kind));
    unnamed.map(|(kind, _)| (kind.name.to_string(), Skin::stand_in_for(&kind.name, kind.is_walkable))).collect()
}

/// One line for the tiles that are drawn as wall, and one for floor. `lacking` is what they have none of.
pub fn warnings_of_stand_ins<'a>(
    stand_ins: impl Iterator<Item = &'a (String, &'static str)>,
    lacking: &str,
) -> Vec<String> {
    let mut drawn_as: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (name, stand_in) in stand_ins {
        drawn_as.entry(stand_in).or_default().insert(name);
    }
    let warning = |(stand_in, names): (_, BTreeSet<_>)| {
        format!("tiles with no {lacking} are drawn as {stand_in}: {}", Vec::from_iter(names).join(", "))
    };
    drawn_as.into_iter().map(warning).collect()
}

/// A skin may serve many recipes, so a name that these tiles lack is suspect only if it is nearly one of theirs.
pub fn warnings_of_slips(skin: &Skin, tiles: &[Kind]) -> Vec<String> {
    let is_a_tile =
        |name: &str| kinds::usual(name).is_some() || tiles.iter().chain(&*EXTENDED).any(|kind| kind.name == name);
    let warning = |name: &str| {
        let meant = tiles.iter().find(|kind| strsim::osa_distance(&name.to_lowercase(), &kind.name) <= 1)?;
        Some(format!("the skin names a tile {name:?}; did you mean {:?}?", meant.name))
    };
    skin.tile_names().filter(|name| !is_a_tile(name)).filter_map(warning).collect()
}
