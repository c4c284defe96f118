//! Which layers of a level are read, and the tiles that they give.

use super::model::{IntGridValue, Layer, LayerDef, LayerType, Level, Project};
use super::names::{is_identifier_of, tile_name};
use crate::reading::limits::{check_layers, checked_size};
use crate::reading::meanings::{Mark, Meanings, SEE_THROUGH};
use crate::reading::tileset::Tileset;
use crate::reading::{BLANK, quoted};
use anyhow::{Context, Result, ensure};
use drunkard::{Point, Rect};
use drunkard_formats::kinds::Description;

/// From the bottom up.
pub type Chosen<'a> = Vec<(&'a LayerDef, &'a Layer)>;

pub struct Canvas {
    pub size: (u32, u32),
    /// A tile's side, in pixels.
    pub side: u32,
    pub tiles: Vec<u32>,
}

impl Canvas {
    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.size.0, self.size.1)
    }

    /// A tile off the map is left out.
    pub fn put(&mut self, at: Point, tile: u32) {
        if tile != SEE_THROUGH && self.whole().contains(at) {
            self.tiles[at.y as usize * self.size.0 as usize + at.x as usize] = tile;
        }
    }
}

/// By default, the visible ones. Hand-placed tiles are decoration, unless the level has no IntGrid.
pub fn choose<'a>(
    project: &'a Project,
    level: &'a Level,
    names: &[String],
    warnings: &mut Vec<String>,
) -> Result<Chosen<'a>> {
    let with_definition = |layer: &'a Layer| Some((project.defs.layer(layer.layer_def_uid)?, layer));
    let mut chosen: Chosen = level.layers().iter().rev().filter_map(with_definition).collect();
    for name in names {
        let all = || chosen.iter().map(|(def, _)| quoted(&def.identifier)).collect::<Vec<_>>().join(", ");
        let is_there = chosen.iter().any(|(def, _)| def.identifier.eq_ignore_ascii_case(name));
        ensure!(is_there, "it has no layer {}, only {}", quoted(name), all());
    }
    if names.is_empty() {
        chosen.retain(|(_, layer)| layer.visible != Some(false));
        let has_int_grid = chosen.iter().any(|(def, _)| def.kind == LayerType::IntGrid);
        chosen.retain(|(def, _)| def.kind != LayerType::Tiles || !has_int_grid);
    } else {
        chosen.retain(|(def, _)| names.iter().any(|name| def.identifier.eq_ignore_ascii_case(name)));
    }

    let sides = || chosen.iter().filter(|(def, _)| holds_tiles(def)).map(|(def, _)| def.grid_size);
    let side = sides().find(|&side| side == project.default_grid_size).or(sides().next());
    let side = side.context("it has no IntGrid layer or tile layer to read")?;
    for (def, _) in chosen.extract_if(.., |(def, _)| holds_tiles(def) && def.grid_size != side) {
        warnings
            .push(format!("the layer {} is left out, since its grid is not {side} pixels", quoted(&def.identifier)));
    }
    Ok(chosen)
}

fn holds_tiles(def: &LayerDef) -> bool {
    matches!(def.kind, LayerType::IntGrid | LayerType::Tiles)
}

pub fn draw(project: &Project, chosen: &Chosen, meanings: &mut Meanings) -> Result<Canvas> {
    let grids: Chosen = chosen.iter().copied().filter(|(def, _)| holds_tiles(def)).collect();
    let (lowest_def, lowest) = grids[0];
    let size = checked_size(lowest.columns, lowest.rows)?;
    let area = size.0 as usize * size.1 as usize;
    check_layers(area as u64 * grids.len() as u64)?;
    let mut canvas = Canvas { size, side: lowest_def.grid_size, tiles: vec![BLANK; area] };

    let mut named_tiles = Vec::new();
    for (place, &(def, layer)) in (0_u64..).zip(&grids) {
        let code = |number: u32| place << u32::BITS | u64::from(number);
        if def.kind == LayerType::Tiles {
            for tile in &layer.grid_tiles {
                let [x, y] = tile.px.map(|pixels| i64::from(pixels).div_euclid(canvas.side.into()) as i32);
                let mark = |known: &Tileset| mark_of_tile(project, def, layer, tile.id, known);
                canvas.put(Point::new(x, y), meanings.tile(code(tile.id), mark)?);
            }
            continue;
        }
        ensure!(layer.int_grid_csv.len() == area, "the layer {} is not {}x{}", quoted(&def.identifier), size.0, size.1);
        let mut tile_of =
            |value: u32| meanings.tile(code(value), |known| mark_of_value(def, value, grids.len(), known));
        for value in &def.int_grid_values {
            named_tiles.push(tile_of(value.value)?);
        }
        for (at, &value) in canvas.whole().points().zip(&layer.int_grid_csv).filter(|(_, value)| **value != 0) {
            canvas.put(at, tile_of(value)?);
        }
    }
    if !named_tiles.is_empty() && !meanings.says_what_empty_is() {
        fill_empty_cells(&mut canvas, &named_tiles, meanings)?;
    }
    Ok(canvas)
}

/// Most designers draw only the walls, or only the floor, and leave the other empty.
fn fill_empty_cells(canvas: &mut Canvas, named_tiles: &[u32], meanings: &mut Meanings) -> Result<()> {
    let candidates = [meanings.tile_named("floor")?, meanings.tile_named("wall")?];
    if let Some(undrawn) = candidates.into_iter().find(|tile| !named_tiles.contains(tile)) {
        canvas.tiles.iter_mut().filter(|tile| **tile == BLANK).for_each(|tile| *tile = undrawn);
    }
    Ok(())
}

fn mark_of_value(def: &LayerDef, number: u32, layers: usize, known: &Tileset) -> Mark {
    let unlisted = IntGridValue::default();
    let value = def.int_grid_values.iter().find(|value| value.value == number).unwrap_or(&unlisted);
    let bare: Vec<_> = value.identifier.iter().cloned().chain([number.to_string()]).collect();
    let qualified: Vec<_> = bare.iter().map(|key| format!("{}:{key}", def.identifier)).collect();
    let by_identifier = value.identifier.as_ref().and_then(|identifier| known_as(identifier, known));
    Mark {
        label: if layers == 1 || value.identifier.is_some() { &bare } else { &qualified }[0].clone(),
        narrower_keys: [qualified, bare].concat(),
        wider_keys: def.tile_for(value).into_iter().collect(),
        id: Some((def.identifier.clone(), number)),
        default: by_identifier.or_else(|| def.tile_for(value).map(|name| Description::named(&name))),
        is_blank: false,
    }
}

/// A tile is known by its id, or by the enum values that its tileset tags it with.
fn mark_of_tile(project: &Project, def: &LayerDef, layer: &Layer, id: u32, known: &Tileset) -> Mark {
    let tileset = layer.override_tileset_uid.or(def.tileset_def_uid).and_then(|uid| project.defs.tileset(uid));
    let tags = tileset.iter().flat_map(|tileset| &tileset.enum_tags).filter(|tag| tag.tile_ids.contains(&id));
    let tags: Vec<_> = tags.map(|tag| tag.enum_value_id.clone()).collect();
    Mark {
        label: id.to_string(),
        narrower_keys: vec![format!("{}:{id}", def.identifier)],
        id: Some((def.identifier.clone(), id)),
        default: tags.iter().find_map(|tag| known_as(&tile_name(tag), known)),
        wider_keys: tags,
        is_blank: false,
    }
}

fn known_as(identifier: &str, known: &Tileset) -> Option<Description> {
    known.name_where(|kind| is_identifier_of(identifier, &kind.name))
}
