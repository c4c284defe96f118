//! One rule, as a skin's paint.

use super::patterns::Palette;
use crate::formats::skin::{list, set_offset, tall_list};
use crate::reading::ldtk::model::{LayerDef, Rule, TilesetDef};
use anyhow::Result;
use toml_edit::{InlineTable, Table, Value, value};

/// The library's limit for `patches`.
const LARGEST_PATCH: f64 = 1024.0;

/// Where a layer of the skin came from.
pub struct Source<'a> {
    pub layer: &'a LayerDef,
    pub tileset: &'a TilesetDef,
    pub first: u32,
    /// One for each paint.
    pub rules: Vec<&'a Rule>,
}

impl Source<'_> {
    /// A skin stands a picture on its cell's bottom left corner, and LDtk lines it up by the layer's pivot.
    pub fn offset(&self, own_offset: [i32; 2]) -> [i32; 2] {
        let layer = self.layer;
        let spare = f64::from(layer.grid_size) - f64::from(self.tileset.tile_grid_size);
        let across = f64::from(layer.px_offset_x) + f64::from(own_offset[0]) + spare * layer.tile_pivot_x;
        let down = f64::from(layer.px_offset_y) + f64::from(own_offset[1]) + spare * (layer.tile_pivot_y - 1.0);
        [across as i32, down as i32]
    }

    /// Without the tiles that the tileset has lost.
    pub fn choices(&self, rule: &Rule) -> Vec<Vec<u32>> {
        let mut choices = match &rule.tile_ids {
            None => rule.tile_rects_ids.clone(),
            Some(ids) if rule.tile_mode == "Stamp" => vec![ids.clone()],
            Some(ids) => ids.iter().map(|&id| vec![id]).collect(),
        };
        let count = u64::from(self.tileset.columns) * u64::from(self.tileset.rows);
        choices.iter_mut().for_each(|ids| ids.retain(|&id| u64::from(id) < count));
        choices.retain(|ids| !ids.is_empty());
        choices
    }

    pub fn paint(&self, rule: &Rule, palette: &Palette) -> Result<Table> {
        let mut paint = Table::new();
        palette.set_pattern(&mut paint, rule)?;
        let mirror: String =
            [(rule.flip_x, 'x'), (rule.flip_y, 'y')].iter().filter(|way| way.0).map(|way| way.1).collect();
        if !mirror.is_empty() {
            paint["mirror"] = value(mirror);
        }
        set_thinning(&mut paint, rule);

        let (offset, alpha) = ([rule.tile_x_offset, rule.tile_y_offset], rule.alpha.unwrap_or(1.0));
        let scatter =
            [[rule.tile_random_x_min, rule.tile_random_x_max], [rule.tile_random_y_min, rule.tile_random_y_max]];
        set_offset(&mut paint, offset);
        if scatter != [[0, 0]; 2] {
            paint["scatter"] = value(list(scatter.map(|range| list(range.map(i64::from)))));
        }
        if alpha < 1.0 {
            paint["opacity"] = value(alpha);
        }
        if !rule.break_on_match {
            paint["covers"] = value(false);
        }
        // LDtk leaves out whatever an opaque tile would hide, even if its rule lets later ones go on.
        let may_hide = !rule.break_on_match && offset == [0, 0] && scatter == [[0, 0]; 2] && alpha >= 1.0;
        let pictures: Vec<_> = self.choices(rule).iter().map(|ids| self.picture(rule, ids, may_hide)).collect();
        paint["pictures"] =
            value(if pictures.iter().all(Value::is_integer) { list(pictures) } else { tall_list(pictures) });
        Ok(paint)
    }

    fn picture(&self, rule: &Rule, ids: &[u32], may_hide: bool) -> Value {
        let opaque =
            self.tileset.cached_pixel_data.as_ref().and_then(|data| data.opaque_tiles.as_deref()).unwrap_or_default();
        let hides = may_hide && ids.iter().any(|&id| opaque.as_bytes().get(id as usize) == Some(&b'1'));
        let mut parts = self.parts(rule, ids);
        let mut picture = match &parts[..] {
            [only] if only.len() == 1 && !hides => return only["picture"].clone(),
            [_] => parts.remove(0),
            _ => InlineTable::from_iter([("parts", list(parts))]),
        };
        if hides {
            picture.insert("covers", true.into());
        }
        picture.into()
    }

    /// A stamp's tiles lie as they do in the tileset, round the rule's pivot.
    fn parts(&self, rule: &Rule, ids: &[u32]) -> Vec<InlineTable> {
        let (layer, columns) = (self.layer, self.tileset.columns);
        let offsets = |place_of: &dyn Fn(u32) -> u32, pivot: f64, layer_pivot: f64| {
            let places = || ids.iter().map(|&id| f64::from(place_of(id)));
            let (least, most) = (places().fold(f64::MAX, f64::min), places().fold(0.0, f64::max));
            let pixels =
                |place: f64| (place - least - pivot * (most - least) + layer_pivot) * f64::from(layer.grid_size);
            places().map(|place| if rule.tile_mode == "Stamp" { pixels(place) as i64 } else { 0 }).collect::<Vec<_>>()
        };
        let across = offsets(&|id| id % columns, rule.pivot_x, layer.tile_pivot_x);
        let down = offsets(&|id| id / columns, rule.pivot_y, layer.tile_pivot_y);
        let part = |(&id, (x, y)): (&u32, (i64, i64))| {
            let mut part = InlineTable::from_iter([("picture", i64::from(self.first) + i64::from(id))]);
            if (x, y) != (0, 0) {
                part.insert("offset", list([x, y]).into());
            }
            part
        };
        ids.iter().zip(across.into_iter().zip(down)).map(part).collect()
    }
}

fn set_thinning(paint: &mut Table, rule: &Rule) {
    if rule.chance < 1.0 {
        paint["chance"] = value(rule.chance);
    }
    if rule.perlin_active {
        paint["patches"] = value(rule.perlin_scale.recip().round().clamp(1.0, LARGEST_PATCH) as i64);
        paint["patch_seed"] = value(i64::from((rule.perlin_seed as i32).max(0)));
    }
    let every = [rule.x_modulo, rule.y_modulo].map(|modulo| i64::from(modulo.max(1)));
    if every == [1, 1] {
        return;
    }
    paint["every"] = value(list(every));
    // Along the way that a checker moves things, LDtk ignores the offset.
    let (stagger, start) = match &*rule.checker {
        "Horizontal" => (Some("rows"), [0, rule.y_offset]),
        "Vertical" => (Some("columns"), [rule.x_offset, 0]),
        _ => (None, [rule.x_offset, rule.y_offset]),
    };
    if start != [0, 0] {
        paint["start"] = value(list(start.map(i64::from)));
    }
    if let Some(stagger) = stagger {
        paint["stagger"] = value(stagger);
    }
}
