//! A whole skin from an LDtk project, for a game to paint with.

use super::Style;
use super::rules::Rules;
use crate::formats::routes;
use crate::formats::skin::Draft;
use crate::reading::ldtk::model::{EntityDef, TilesetDef};
use crate::reading::ldtk::names::name_for;
use anyhow::{Result, ensure};
use std::path::Path;

/// With its warnings. `written` is the skin's file, from which it names its images.
pub fn skin_for_game(style: &Style, written: &Path) -> Result<(Draft, Vec<String>)> {
    let mut rules = Rules::new(style)?;
    ensure!(!rules.sources.is_empty(), "the project {:?} has no auto-layer with rules and a tileset", style.path);
    let defs = &style.project.defs;
    let mut undrawn = Vec::new();
    for entity in &defs.entities {
        let Some((tileset, id)) = tile_of(entity, &defs.tilesets) else {
            undrawn.extend(entity.tile_rect.map(|_| &*entity.identifier));
            continue;
        };
        let picture = rules.first_of(tileset).saturating_add(id);
        let chosen_for = style.values.entities.iter().filter(|(_, chosen)| **chosen == entity.identifier);
        rules.draft.things.entry(name_for(&entity.identifier)).or_insert(picture);
        rules.draft.things.extend(chosen_for.map(|(kind, _)| (kind.clone(), picture)));
    }

    let Rules { mut draft, mut warnings, .. } = rules;
    if !undrawn.is_empty() {
        warnings.push(format!(
            "entities get no picture unless they are one tile of your own images: {}",
            undrawn.join(", ")
        ));
    }
    let folder = routes::between_folders(written, &style.path)?;
    for sheet in &mut draft.sheets {
        if sheet.image.is_empty() {
            warnings.push("some rules use LDtk's own icons, so give that sheet an image".into());
        } else if sheet.image.ends_with(".aseprite") || sheet.image.ends_with(".ase") {
            warnings.push(format!("few games can load {:?}, so export it as a PNG and name that", sheet.image));
        }
        sheet.image = routes::named_from(&folder, &sheet.image);
    }
    Ok((draft, warnings))
}

/// `None` unless its picture is exactly one tile of an image of the user's.
fn tile_of<'a>(entity: &EntityDef, tilesets: &'a [TilesetDef]) -> Option<(&'a TilesetDef, u32)> {
    let rect = entity.tile_rect?;
    let tileset = tilesets.iter().find(|tileset| tileset.uid == rect.tileset_uid && tileset.rel_path.is_some())?;
    let step = tileset.tile_grid_size.checked_add(tileset.spacing)?;
    let place_of = |pixel: u32, length: u32, count: u32| {
        let from_first = pixel.checked_sub(tileset.padding)?;
        let is_whole = length == tileset.tile_grid_size && from_first.checked_rem(step)? == 0;
        Some(from_first / step).filter(|&place| is_whole && place < count)
    };
    let (column, row) = (place_of(rect.x, rect.w, tileset.columns)?, place_of(rect.y, rect.h, tileset.rows)?);
    Some((tileset, row.checked_mul(tileset.columns)?.checked_add(column)?))
}
