//! A Wang set, as a paint with terrains.

use super::layers::{Designer, wang_set_of};
use super::paints::Paint;
use super::tileset::{Drawing, Tileset, is_named};
use crate::formats::skin::{list, tall_list};
use crate::reading::WangSet;
use anyhow::{Context, Result, bail, ensure};
use toml_edit::{InlineTable, Table, Value, value};

/// A colour for each side and corner, clockwise from the top, as a skin has them too. 0 is none.
type Colours = [u8; 8];

struct Picture {
    id: u32,
    around: Colours,
    /// The colour that it shows standing alone, or 0.
    lone_colour: u8,
}

/// `place` is the tileset's, and `set_place` is the Wang set's in that.
pub fn paint(designer: &Designer, place: usize, set_place: usize) -> Result<Table> {
    let tileset = &designer.paints.tilesets[place];
    let set = &tileset.set().wangsets[set_place];
    let joins = match &*set.kind {
        "corner" => "dual",
        "edge" => "sides",
        "mixed" => "both",
        _ => bail!("it must be a corner, edge or mixed set, as Tiled 1.5 and later save them"),
    };
    let own_colour = |paint: &Paint| match *paint {
        Paint::From(_, Drawing::Colour(_, colour)) if wang_set_of(paint) == Some((place, set_place)) => Some(colour),
        _ => None,
    };
    let ground = own_colour(&designer.floor).unwrap_or_else(|| colour_like_floor(designer, set));
    let colour_of = |paint: &Paint| if *paint == Paint::Nothing { 0 } else { own_colour(paint).unwrap_or(ground) };
    let of_wall = designer.paints.of("wall").map_or(0, |paint| colour_of(&paint));

    // Where two colours meet, the lower gets the edge. The ground's is the lowest, and the wall's the highest.
    let mut stack: Vec<_> = (1..=u8::MAX).take(set.colors.len()).collect();
    stack.sort_by_key(|&colour| (colour != ground, colour == of_wall));
    let terrains = stack.iter().map(|&colour| designer.names_where(|kind| colour_of(&kind.paint) == colour));
    let mut paint = Table::from_iter([("terrains", Value::from(list(terrains))), ("joins", joins.into())]);
    if ground != 0 && own_colour(&designer.floor).is_none() {
        paint["over_ground"] = value(true);
    }
    allow_flips(&mut paint, tileset);

    let terrain_of = |colour: u8| stack.iter().position(|&other| other == colour).map_or(0, |place| place as i64 + 1);
    let spelled = |Picture { id, around, lone_colour }| {
        let mut picture = InlineTable::from_iter([("picture", tileset.picture(id))]);
        picture.insert("around", list(around.map(terrain_of)).into());
        if lone_colour != 0 {
            picture.insert("middle", terrain_of(lone_colour).into());
        }
        if tileset.odds(id) != 1.0 {
            picture.insert("odds", tileset.odds(id).into());
        }
        picture
    };
    paint["pictures"] = value(tall_list(pictures(tileset, set)?.into_iter().map(spelled)));
    Ok(paint)
}

/// Or 0. Two sets often share a colour by name, as in grass to rock and grass to water.
fn colour_like_floor(designer: &Designer, set: &WangSet) -> u8 {
    let name = match designer.floor {
        Paint::From(place, Drawing::Colour(other, colour)) => {
            &designer.paints.tilesets[place].set().wangsets[other].colors[usize::from(colour) - 1].name
        }
        _ => "floor",
    };
    (1..=u8::MAX).zip(&set.colors).find(|(_, colour)| is_named(&colour.name, name)).map_or(0, |(number, _)| number)
}

fn allow_flips(paint: &mut Table, tileset: &Tileset) {
    let allowed = tileset.set().transformations;
    let mirror: String =
        [(allowed.hflip, 'x'), (allowed.vflip, 'y')].iter().filter(|way| way.0).map(|way| way.1).collect();
    if !mirror.is_empty() {
        paint["mirror"] = value(mirror);
    }
    if allowed.rotate {
        paint["turn"] = value(true);
    }
}

fn pictures(tileset: &Tileset, set: &WangSet) -> Result<Vec<Picture>> {
    // Tiled keeps colours in places that the set's type does not use.
    let is_used = |place: usize| set.kind == "mixed" || place.is_multiple_of(2) == (set.kind == "edge");
    let mut pictures = Vec::new();
    for tile in &set.wangtiles {
        let id = tile.tileid;
        ensure!(tileset.has_tile(id), "the tileset has no tile {id}");
        let colours: Colours =
            serde_json::from_value(tile.wangid.clone()).ok().with_context(|| format!("tile {id} needs 8 colours"))?;
        let around = std::array::from_fn(|place| if is_used(place) { colours[place] } else { 0 });
        pictures.push(Picture { id, around, lone_colour: 0 });
    }
    ensure!(!pictures.is_empty(), "it has no tiles");
    if set.kind != "corner" {
        add_lone_pictures(&mut pictures, tileset, set);
    }
    Ok(pictures)
}

/// No side or corner of a lone tile has its colour, so the set cannot say which that is. A tile's class can, or the
/// colour's own image.
fn add_lone_pictures(pictures: &mut Vec<Picture>, tileset: &Tileset, set: &WangSet) {
    for (number, colour) in (1..=u8::MAX).zip(&set.colors) {
        let image = colour.tile.and_then(|id| u32::try_from(id).ok()).filter(|&id| tileset.has_tile(id));
        for id in tileset.of_class(&colour.name).into_iter().chain(image) {
            match pictures.iter_mut().find(|picture| picture.id == id && picture.lone_colour == 0) {
                Some(picture) if picture.around.contains(&number) => {}
                Some(picture) => picture.lone_colour = number,
                None => pictures.push(Picture { id, around: [0; 8], lone_colour: number }),
            }
        }
    }
}
