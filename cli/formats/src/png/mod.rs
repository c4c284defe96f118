//! Pictures: a map, a contact sheet of many, or Tiled's tileset.

mod canvas;
mod note;
mod painter;

pub use note::Note;

use crate::kinds::{Kind, Kinds};
use crate::maps::{Map, Thing};
use crate::marks::Marks;
use anyhow::{Context, Result};
use canvas::{Canvas, Ink};
use painter::{CAPTION_HEIGHT, Look, paint};
use std::borrow::Borrow;
use std::io::Write;
use std::iter::repeat;

/// Pixels per tile, unless the user says.
pub const DEFAULT_SCALE: u32 = 4;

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

fn look(scale: u32, marks: Marks) -> Look {
    // At one pixel to a tile, a dot would hide it.
    Look { scale, has_things: marks.are_drawn(scale > 1), has_captions: false, is_sheet: false }
}

/// The map is made only if a picture of its `size` is allowed.
pub fn write<Made: Borrow<Map>>(
    (width, height): (u32, u32),
    make: impl FnOnce() -> Result<Made>,
    scale: u32,
    marks: Marks,
    out: &mut dyn Write,
) -> Result<()> {
    let canvas = Canvas::new(pixels(width, scale), pixels(height, scale))?;
    let made = make()?;
    let map: &Map = made.borrow();
    // The dots' colours would double the bits of each pixel.
    let marks = if map.things.is_empty() { Marks::Never } else { marks };
    paint(&canvas, &map.kinds, look(scale, marks), out, |painter| {
        painter.place_things(&map.things, 0);
        Ok(map.rows().try_for_each(|row| painter.write_row(row.iter().map(|&tile| tile as Ink)))?)
    })
}

/// The panels are taken a row at a time.
pub fn write_sheet(
    sheet: &Sheet,
    mut panels: impl Iterator<Item = Result<Panel>>,
    scale: u32,
    marks: Marks,
    out: &mut dyn Write,
) -> Result<()> {
    let &Sheet { count, size: (width, height), has_captions, .. } = sheet;
    let look = Look { has_captions, is_sheet: true, ..look(scale, marks) };
    let square = (f64::from(count) * f64::from(height) / f64::from(width)).sqrt().ceil() as u32;
    let columns = sheet.columns.unwrap_or(square).clamp(1, count);
    let shelves = count.div_ceil(columns);
    let with_gutters = |maps: u32, side: u32| u64::from(maps) * (u64::from(side) + 1) - 1;
    let sheet_width = with_gutters(columns, width);
    let all_captions = if look.has_captions { u128::from(shelves) * CAPTION_HEIGHT as u128 } else { 0 };
    let canvas_height = pixels(with_gutters(shelves, height), look.scale) + all_captions;
    let canvas = Canvas::new(pixels(sheet_width, look.scale), canvas_height)?;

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
                painter.place_things(&panel.things, column * pitch);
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
    let look = Look { scale: tile_size, has_things: false, has_captions: false, is_sheet: false };
    paint(&canvas, kinds, look, out, |painter| Ok(painter.write_row(0..count)?))
}
