//! The user's tileset, and what in it draws each kind of tile or thing.

use super::variants::Variant;
use crate::reading::{Files, ID_BITS, TiledSet, read_tileset};
use anyhow::{Context, Result, bail, ensure};
use drunkard::Autotile;
use drunkard_formats::tiled::UserTileset;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Value};

/// Leaves room below Tiled's flip bits for the ids of our own tileset, which come first.
const HIGHEST_ID: u32 = ID_BITS / 2;

/// What the user said to paint a map with.
pub struct Options {
    pub tileset: PathBuf,
    /// Each kind of tile or thing, with its paint. These override the file's.
    pub paints: Vec<(String, String)>,
    pub paint_file: Option<PathBuf>,
}

pub struct Paints {
    pub in_map: UserTileset,
    pub(super) tileset: TiledSet,
    given: BTreeMap<String, Paint>,
    /// The kinds that flags name. A file may serve many recipes, but a flag that matches nothing is a slip.
    pub(super) flagged: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Paint {
    Nothing,
    Tiles(Vec<Variant>),
    /// Autotiles, laid out as in their template, from this tile at the top left.
    Block(Autotile, u32),
    /// A Wang set's place in the tileset, and a colour of it, from 1.
    Colour(usize, u8),
}

impl Paints {
    pub fn load(options: &Options, in_map: UserTileset, files: &Files) -> Result<Self> {
        let path = &options.tileset;
        let tileset = read_tileset(path, files).and_then(checked).with_context(|| format!("the tileset {path:?}"))?;
        let flagged = options.paints.iter().map(|(kind, _)| kind.clone()).collect();
        let mut paints = Self { in_map, tileset, given: BTreeMap::new(), flagged };
        let mut entries = match &options.paint_file {
            Some(path) => read_paint_file(path, files).with_context(|| format!("the paint file {path:?}"))?,
            None => BTreeMap::new(),
        };
        entries.extend(options.paints.iter().cloned());
        for (kind, text) in entries {
            let paint = paints.parse(&text).with_context(|| format!("cannot paint {kind:?} with {text:?}"))?;
            paints.given.insert(kind, paint);
        }
        Ok(paints)
    }

    pub(super) fn is_isometric(&self) -> bool {
        self.tileset.grid.orientation == "isometric"
    }

    /// Of the map's grid, in pixels.
    pub(super) fn tile_size(&self) -> (u32, u32) {
        let set = &self.tileset;
        if self.is_isometric() {
            return (set.grid.width, set.grid.height);
        }
        // A collection gives the size of its largest picture, which may be a tree. Its commonest is more likely a tile's.
        let mut sizes: Vec<_> = set.tiles.iter().map(|tile| set.size_of(tile.id)).collect();
        sizes.sort_unstable();
        let commonest = sizes.chunk_by(PartialEq::eq).min_by_key(|alike| Reverse(alike.len()));
        commonest.map_or((set.tilewidth, set.tileheight), |alike| alike[0].into())
    }

    /// What the user gave for a kind, or else what has its name.
    pub(super) fn of(&self, kind: &str) -> Option<Paint> {
        self.given.get(kind).cloned().or_else(|| self.named(kind))
    }

    /// The id of an index of a block.
    pub(super) fn in_block(&self, set: Autotile, first: u32, index: u8) -> u64 {
        let (row, column) = (u32::from(index) / template_columns(set), u32::from(index) % template_columns(set));
        u64::from(first) + u64::from(row) * u64::from(self.tileset.columns) + u64::from(column)
    }

    pub(super) fn variant(&self, id: u32) -> Variant {
        Variant { id, weight: self.tileset.tile(id).and_then(|tile| tile.probability).unwrap_or(1.0).max(0.0) }
    }

    pub(super) fn has_tile(&self, id: u32) -> bool {
        // A collection of separate images may have gaps. Its columns only say how Tiled lays it out.
        let exists =
            if self.tileset.image.is_none() { self.tileset.tile(id).is_some() } else { id < self.tileset.tilecount };
        exists && id <= HIGHEST_ID
    }

    pub(super) fn of_class(&self, name: &str) -> Vec<Variant> {
        let tiles = self.tileset.tiles.iter().filter(|tile| is_named(&tile.kind, name) && self.has_tile(tile.id));
        tiles.map(|tile| self.variant(tile.id)).collect()
    }

    fn parse(&self, text: &str) -> Result<Paint> {
        if text == "nothing" {
            return Ok(Paint::Nothing);
        }
        if let Ok(ids) = text.split(',').map(|id| id.trim().parse()).collect::<Result<Vec<u32>, _>>() {
            if let Some(missing) = ids.iter().find(|&&id| !self.has_tile(id)) {
                bail!("the tileset has no tile {missing}");
            }
            return Ok(Paint::Tiles(ids.into_iter().map(|id| self.variant(id)).collect()));
        }
        let (name, first) = text.split_once(':').unwrap_or((text, "0"));
        match Autotile::ALL.into_iter().find(|set| set.name() == name) {
            Some(set) => {
                self.block(set, first.parse().context("expected the id of the top left tile after the colon")?)
            }
            None => self.named(text).context("the tileset has no Wang colour, class or Wang set of that name"),
        }
    }

    fn block(&self, set: Autotile, first: u32) -> Result<Paint> {
        let (count, across, columns) = (set.masks().len() as u8, template_columns(set), self.tileset.columns);
        let is_there = |index| u32::try_from(self.in_block(set, first, index)).is_ok_and(|id| self.has_tile(id));
        let fits = columns >= across && first % columns <= columns - across && (0..count).all(is_there);
        ensure!(fits, "the tileset has no room for {count} tiles in rows of {across} from tile {first}");
        Ok(Paint::Block(set, first))
    }

    fn named(&self, name: &str) -> Option<Paint> {
        let sets = || self.tileset.wangsets.iter().enumerate();
        let colour = sets().find_map(|(place, set)| {
            let is_it = |colour: &str| is_named(colour, name) || is_named(&format!("{}/{colour}", set.name), name);
            let mut colours = (1..=u8::MAX).zip(&set.colors);
            colours.find(|(_, colour)| is_it(&colour.name)).map(|(number, _)| Paint::Colour(place, number))
        });
        let class = || Some(self.of_class(name)).filter(|tiles| !tiles.is_empty()).map(Paint::Tiles);
        let set = || sets().find(|(_, set)| is_named(&set.name, name) && !set.colors.is_empty());
        colour.or_else(class).or_else(|| set().map(|(place, _)| Paint::Colour(place, 1)))
    }
}

pub fn is_named(name: &str, wanted: &str) -> bool {
    !name.is_empty() && name.eq_ignore_ascii_case(wanted)
}

/// How many pictures are in a row of its template.
fn template_columns(set: Autotile) -> u32 {
    if set == Autotile::Blob47 { 8 } else { 4 }
}

fn checked(tileset: TiledSet) -> Result<TiledSet> {
    ensure!(tileset.kind != "map", "it is a map, not a tileset");
    ensure!(tileset.tilewidth > 0 && tileset.tileheight > 0, "it needs a tilewidth and a tileheight");
    let grid = &tileset.grid;
    ensure!(grid.orientation != "isometric" || grid.width.min(grid.height) > 0, "its grid needs a width and a height");
    ensure!(tileset.tiles.iter().all(|tile| !tileset.size_of(tile.id).contains(&0)), "one of its images has no size");
    Ok(tileset)
}

fn read_paint_file(path: &Path, files: &Files) -> Result<BTreeMap<String, String>> {
    let text = files.read_text(path)?;
    let table = text.parse::<DocumentMut>().map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        anyhow::anyhow!("line {}: {}", before.split(|&byte| byte == b'\n').count(), error.message().replace('\n', "; "))
    })?;
    let entry = |(kind, item): (&str, &toml_edit::Item)| {
        let text = item.as_value().and_then(as_flag);
        Ok((kind.into(), text.with_context(|| format!("{kind:?} must be an id, a list of ids or a string"))?))
    };
    table.iter().map(entry).collect()
}

/// As `--paint` would have it.
fn as_flag(value: &Value) -> Option<String> {
    let id = |value: &Value| value.as_integer().map(|id| id.to_string());
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Array(ids) => Some(ids.iter().map(id).collect::<Option<Vec<_>>>()?.join(",")),
        _ => id(value),
    }
}
