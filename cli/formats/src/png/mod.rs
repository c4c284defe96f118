//! Pictures: a map, a contact sheet of many, or Tiled's tileset.

mod canvas;
mod furnished;
mod note;
mod painter;

pub use note::Note;

use crate::kinds::{Kind, Kinds};
use crate::maps::{Map, Thing};
use crate::marks::Marks;
use anyhow::{Context, Result};
use canvas::{Canvas, Ink};
use furnished::{ART_SCALE, has_furniture};
use painter::{CAPTION_HEIGHT, Look, paint};
use std::borrow::Borrow;
use std::io::Write;
use std::iter::repeat;

/// Pixels per tile, unless the user says or there is furniture.
const PLAIN_SCALE: u32 = 4;
/// The most tiles that get sprites unasked. They make 8192x8192 pixels, and many viewers refuse a larger picture.
const MOST_TILES_FOR_ART: u128 = 512 * 512;

/// Maps of one size and one set of kinds, side by side.
pub struct Sheet {
    pub count: u32,
    pub size: (u32, u32),
    /// By default, as many as make it square.
    pub columns: Option<u32>,
    pub has_captions: bool,
}

/// A map that waits for its place on a sheet.
pub struct Panel {
    tiles: Vec<u8>,
    kinds: Kinds,
    things: Vec<Thing>,
    caption: String,
}

impl Panel {
    pub fn of(map: &Map) -> Self {
        Self {
            tiles: map.tiles.iter().map(|&tile| tile as u8).collect(),
            kinds: map.kinds.clone(),
            things: map.things.clone(),
            caption: map.frame.as_ref().map(ToString::to_string).unwrap_or_default(),
        }
    }
}

fn pixels(tiles: impl Into<u128>, scale: u32) -> u128 {
    tiles.into() * u128::from(scale)
}

/// For a picture of so many tiles.
fn look(scale: Option<u32>, marks: Marks, has_furniture: bool, tiles: u128) -> Look {
    let suits_art = has_furniture && marks != Marks::Never && tiles <= MOST_TILES_FOR_ART;
    let scale = scale.unwrap_or(if suits_art { ART_SCALE } else { PLAIN_SCALE });
    // At one pixel to a tile, a dot would hide it.
    let has_things = marks.are_drawn(scale > 1);
    Look { scale, has_things, has_furniture: has_things && has_furniture, has_captions: false, is_sheet: false }
}

/// The map is made only if a picture of its `size` is allowed. With no `scale`, the map decides it.
pub fn write<Made: Borrow<Map>>(
    (width, height): (u32, u32),
    make: impl FnOnce() -> Result<Made>,
    scale: Option<u32>,
    marks: Marks,
    out: &mut dyn Write,
) -> Result<()> {
    let canvas_at = |scale| Canvas::new(pixels(width, scale), pixels(height, scale));
    canvas_at(scale.unwrap_or(PLAIN_SCALE))?;
    let made = make()?;
    let map: &Map = made.borrow();
    // The dots' colours would double the bits of each pixel.
    let marks = if map.things.is_empty() { Marks::Never } else { marks };
    let look = look(scale, marks, has_furniture(&map.things), map.tiles.len() as u128);
    paint(&canvas_at(look.scale)?, &map.kinds, look, out, |painter| {
        painter.place_things(&map.things, 0, (width, height));
        Ok(map.rows().try_for_each(|row| painter.write_row(row.iter().map(|&tile| tile as Ink)))?)
    })
}

/// The panels are taken a row at a time. The first row decides whether the sheet shows furniture.
pub fn write_sheet(
    sheet: &Sheet,
    mut panels: impl Iterator<Item = Result<Panel>>,
    scale: Option<u32>,
    marks: Marks,
    out: &mut dyn Write,
) -> Result<()> {
    let &Sheet { count, size: (width, height), has_captions, .. } = sheet;
    let square = (f64::from(count) * f64::from(height) / f64::from(width)).sqrt().ceil() as u32;
    let columns = sheet.columns.unwrap_or(square).clamp(1, count);
    let shelves = count.div_ceil(columns);
    let with_gutters = |maps: u32, side: u32| u64::from(maps) * (u64::from(side) + 1) - 1;
    let sheet_width = with_gutters(columns, width);
    let sheet_height = with_gutters(shelves, height);
    let all_captions = if has_captions { u128::from(shelves) * CAPTION_HEIGHT as u128 } else { 0 };
    let canvas_at = |scale| Canvas::new(pixels(sheet_width, scale), pixels(sheet_height, scale) + all_captions);
    canvas_at(scale.unwrap_or(PLAIN_SCALE))?;

    // Panels with captions are the frames of one level, which gets its furniture near the end.
    let foreseen = if has_captions { count } else { columns };
    let first_panels = panels.by_ref().take(foreseen as usize).collect::<Result<Vec<_>>>()?;
    let is_furnished = first_panels.iter().any(|panel| has_furniture(&panel.things));
    let tiles = u128::from(sheet_width) * u128::from(sheet_height);
    let look = Look { has_captions, is_sheet: true, ..look(scale, marks, is_furnished, tiles) };
    let canvas = canvas_at(look.scale)?;

    let mut panels = first_panels.into_iter().map(Ok).chain(panels);
    let mut next_shelf = || panels.by_ref().take(columns as usize).collect::<Result<Vec<_>>>();
    let mut shelf = next_shelf()?;
    let kinds = shelf.first().context("a sheet needs at least one map")?.kinds.clone();
    let width = width as usize;
    let pitch = width + 1;
    paint(&canvas, &kinds, look, out, |painter| {
        for index in 0..shelves {
            if index > 0 {
                shelf.clear();
                shelf = next_shelf()?;
                painter.write_row(repeat(painter.gutter))?;
            }
            if look.has_captions {
                painter.write_captions(&shelf.iter().map(|panel| &*panel.caption).collect::<Vec<_>>(), pitch)?;
            }
            for (column, panel) in shelf.iter().enumerate() {
                painter.place_things(&panel.things, column * pitch, sheet.size);
            }
            let mut row = vec![painter.gutter; sheet_width as usize];
            for y in 0..height as usize {
                for (place, panel) in row.chunks_mut(pitch).zip(&shelf) {
                    let tiles = &panel.tiles[y * width..][..width];
                    place.iter_mut().zip(tiles).for_each(|(ink, &tile)| *ink = tile.into());
                }
                painter.write_row(row.iter().copied())?;
            }
        }
        Ok(())
    })
}

pub fn write_tileset(kinds: &[Kind], tile_size: u32, out: &mut dyn Write) -> Result<()> {
    let count = kinds.len() as Ink;
    let canvas = Canvas::new(pixels(count, tile_size), tile_size.into())?;
    let look = Look { scale: tile_size, has_things: false, has_furniture: false, has_captions: false, is_sheet: false };
    paint(&canvas, kinds, look, out, |painter| Ok(painter.write_row(0..count)?))
}
