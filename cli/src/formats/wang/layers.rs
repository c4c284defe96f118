//! The layers of a skin: the floor under everything, then each set of autotiles, then single tiles.

use super::paints::{Paint, Paints};
use super::terrain;
use super::tileset::{Drawing, Tileset};
use crate::formats::paint_flags::FRONT;
use crate::formats::skin::{Draft, Layer, list, set_offset};
use anyhow::{Context, Result};
use drunkard::Autotile;
use toml_edit::{InlineTable, Table, Value, value};

/// A kind of tile that has a paint of its own.
pub struct Painted<'a> {
    pub name: &'a str,
    pub is_walkable: bool,
    pub paint: Paint,
}

pub struct Designer<'a> {
    pub paints: &'a Paints,
    /// The library paints any other kind as floor or as wall.
    pub kinds: Vec<Painted<'a>>,
    pub floor: Paint,
    /// Whether to move pictures by their tileset's drawing offset. In a Tiled map, Tiled does that.
    has_offsets: bool,
}

impl<'a> Designer<'a> {
    /// `kinds` has each one's name, and whether it is walkable.
    pub fn new(paints: &'a Paints, kinds: impl Iterator<Item = (&'a str, bool)>, has_offsets: bool) -> Self {
        let kinds = kinds.filter_map(|(name, is_walkable)| {
            Some(Painted { name, is_walkable, paint: paints.of_tile(name, is_walkable)? })
        });
        let mut designer =
            Self { paints, kinds: kinds.collect(), floor: paints.of("floor").unwrap_or(Paint::Nothing), has_offsets };
        // These two stand in for the others, even in a map that has none of them.
        for (name, is_walkable) in [("wall", false), ("floor", true)] {
            if designer.kinds.iter().all(|kind| kind.name != name) {
                designer.kinds.extend(paints.of(name).map(|paint| Painted { name, is_walkable, paint }));
            }
        }
        designer
    }

    /// It has no sheets, and no things.
    pub fn draft(&self) -> Result<Draft> {
        let mut layers = Vec::new();
        if let Some((tileset, ids)) = self.paints.tiles_of("floor") {
            let bare = self.names_where(|kind| kind.paint == Paint::Nothing);
            let paint = single_tiles(InlineTable::from_iter([("not", bare)]).into(), tileset, &ids);
            layers.push(Layer { offset: self.offset_of(tileset), ..Layer::new("floor", vec![paint]) });
        }
        let mut order: Vec<_> = self.kinds.iter().collect();
        // Walls go over water's banks.
        order.sort_by_key(|kind| (kind.paint != self.floor, kind.name == "wall"));
        for (place, kind) in order.iter().enumerate() {
            if !order[..place].iter().any(|earlier| share_a_layer(&earlier.paint, &kind.paint)) {
                layers.extend(self.joined_layer(kind)?);
            }
        }
        layers.push(Layer::new("details", self.details()));
        let cell = self.paints.cell();
        let tiles = self.kinds.iter().map(|kind| kind.name.into()).collect();
        Ok(Draft { tile_size: cell.size, is_isometric: cell.is_isometric, tiles, layers, ..Draft::default() })
    }

    pub fn names_where(&self, test: impl Fn(&Painted) -> bool) -> Value {
        list(self.kinds.iter().filter(|kind| test(kind)).map(|kind| kind.name)).into()
    }

    fn offset_of(&self, tileset: &Tileset) -> [i32; 2] {
        let offset = tileset.set().tileoffset;
        if self.has_offsets { [offset.x as i32, offset.y as i32] } else { [0, 0] }
    }

    /// `None` if the kind's pictures do not join up.
    fn joined_layer(&self, kind: &Painted) -> Result<Option<Layer>> {
        let Paint::From(place, drawing) = &kind.paint else { return Ok(None) };
        let tileset = &self.paints.tilesets[*place];
        let (name, paint) = match *drawing {
            Drawing::Tiles(_) => return Ok(None),
            Drawing::Block(set, first) => {
                let first_kind = self.kinds.iter().find(|other| other.paint == kind.paint).unwrap_or(kind);
                (first_kind.name, self.block(&kind.paint, tileset, set, first))
            }
            Drawing::Colour(set, _) => {
                let name = &*tileset.set().wangsets[set].name;
                (name, terrain::paint(self, *place, set).with_context(|| format!("the Wang set {name:?}"))?)
            }
        };
        Ok(Some(Layer { offset: self.offset_of(tileset), ..Layer::new(name, vec![paint]) }))
    }

    fn block(&self, paint: &Paint, tileset: &Tileset, set: Autotile, first: u32) -> Table {
        let is_on_floor = |kind: &Painted| kind.is_walkable && matches!(kind.paint, Paint::From(_, Drawing::Tiles(_)));
        let tiles = self.names_where(|kind| kind.paint == *paint || (*paint == self.floor && is_on_floor(kind)));
        Table::from_iter([
            ("tiles", tiles),
            ("template", set.name().into()),
            ("top_left", tileset.picture(first).into()),
            ("columns", i64::from(tileset.set().columns).into()),
        ])
    }

    fn details(&self) -> Vec<Table> {
        let detail = |tiles: &str, paint_name: &str| {
            let (tileset, ids) = self.paints.tiles_of(paint_name)?;
            let mut paint = single_tiles(tiles.into(), tileset, &ids);
            set_offset(&mut paint, self.offset_of(tileset));
            Some(paint)
        };
        let front = |kind: &Painted| {
            let mut paint = detail(kind.name, &format!("{}{FRONT}", kind.name))?;
            paint["pattern"] = value("*\n*\no");
            paint["legend"] = value(InlineTable::from_iter([("o", InlineTable::from_iter([("not", kind.name)]))]));
            Some(paint)
        };
        let plain =
            self.kinds.iter().filter(|kind| kind.paint != self.floor).filter_map(|kind| detail(kind.name, kind.name));
        self.kinds.iter().filter_map(front).chain(plain).collect()
    }
}

fn single_tiles(tiles: Value, tileset: &Tileset, ids: &[u32]) -> Table {
    let picture = |&id: &u32| match tileset.odds(id) {
        1.0 => Value::from(tileset.picture(id)),
        odds => InlineTable::from_iter([("picture", Value::from(tileset.picture(id))), ("odds", odds.into())]).into(),
    };
    Table::from_iter([("tiles", tiles), ("pictures", list(ids.iter().map(picture)).into())])
}

fn share_a_layer(one: &Paint, other: &Paint) -> bool {
    one == other || wang_set_of(one).is_some_and(|set| wang_set_of(other) == Some(set))
}

/// The places of its tileset, and of the set in that.
pub fn wang_set_of(paint: &Paint) -> Option<(usize, usize)> {
    if let Paint::From(place, Drawing::Colour(set, _)) = *paint { Some((place, set)) } else { None }
}
