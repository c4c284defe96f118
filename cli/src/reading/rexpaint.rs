//! REXPaint's `.xp`: gzip round layers of cells, column by column. Each cell has a glyph and two colours.

use super::drawing::{BLANK, Drawing, Places};
use super::meanings::{Mark, Meanings, SEE_THROUGH};
use super::tileset::Tileset;
use super::{Options, limits, quoted};
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::spell_colour;
use flate2::bufread::GzDecoder;
use std::io::{self, Read};
use yore::code_pages::CP437G;

/// REXPaint's own limit.
const MOST_LAYERS: i32 = 9;
/// A glyph of four bytes, then the foreground and the background.
const CELL_BYTES: usize = 10;
/// The background of a cell that is not there.
const TRANSPARENT: [u8; 3] = [255, 0, 255];
/// The background of a new image.
const BLACK: [u8; 3] = [0, 0, 0];
const SPACE: u32 = 32;
const FULL_BLOCK: u32 = 219;
const DAMAGED: &str = "it is damaged, or not a REXPaint image";

pub fn read(bytes: &[u8], options: &Options) -> Result<Drawing> {
    let mut source = GzDecoder::new(bytes);
    // The oldest files have no version, which is negative to tell it from a count.
    let first = read_number(&mut source)?;
    let layers = if first < 0 { read_number(&mut source)? } else { first };
    ensure!((1..=MOST_LAYERS).contains(&layers), "{DAMAGED}: it claims {layers} layers");
    let chosen = chosen_layers(&options.layers, layers)?;

    let mut meanings = Meanings::new("glyphs and colours", options)?;
    let size = read_size(&mut source)?;
    let (width, height) = (size.0 as usize, size.1 as usize);
    limits::check_layers((width * height) as u64 * layers as u64)?;
    let mut tiles = vec![BLANK; width * height];
    let mut column = vec![[0; CELL_BYTES]; height];
    for layer in 1..=layers {
        ensure!(layer == 1 || read_size(&mut source)? == size, "layer {layer} is not the size of layer 1");
        for x in 0..width {
            source.read_exact(column.as_flattened_mut()).context(DAMAGED)?;
            if chosen.contains(&layer) {
                draw_column(&column, tiles[x..].iter_mut().step_by(width), &mut meanings)?;
            }
        }
    }
    // Only reading past the end has the checksum checked.
    io::copy(&mut source.take(1), &mut io::sink()).context(DAMAGED)?;
    meanings.finish(size, tiles, Places::FROM_ZERO)
}

fn read_number(source: &mut impl Read) -> Result<i32> {
    let mut bytes = [0; 4];
    source.read_exact(&mut bytes).context(DAMAGED)?;
    Ok(i32::from_le_bytes(bytes))
}

fn read_size(source: &mut impl Read) -> Result<(u32, u32)> {
    limits::checked_size(read_number(source)?.into(), read_number(source)?.into())
}

fn chosen_layers(names: &[String], layers: i32) -> Result<Vec<i32>> {
    if names.is_empty() {
        return Ok((1..=layers).collect());
    }
    let number = |name: &String| {
        let number = name.parse().ok().filter(|number| (1..=layers).contains(number));
        number.with_context(|| format!("it has no layer {}: they are numbered from 1 to {layers}", quoted(name)))
    };
    names.iter().map(number).collect()
}

fn draw_column<'a>(
    cells: &[[u8; CELL_BYTES]],
    tiles: impl Iterator<Item = &'a mut u32>,
    meanings: &mut Meanings,
) -> Result<()> {
    for (&[a, b, c, d, red, green, blue, ref background @ ..], place) in cells.iter().zip(tiles) {
        if *background == TRANSPARENT {
            continue;
        }
        // A cell that was never drawn on has glyph 0.
        let (glyph, colour) = match u32::from_le_bytes([a, b, c, d]) {
            0 | SPACE => (SPACE, *background),
            glyph => (glyph, [red, green, blue]),
        };
        let code = u64::from(glyph) << 32 | u64::from(u32::from_be_bytes([0, colour[0], colour[1], colour[2]]));
        let tile = meanings.tile(code, |tileset| mark(glyph, colour, tileset))?;
        if tile != SEE_THROUGH {
            *place = tile;
        }
    }
    Ok(())
}

/// `colour` is the one that shows.
fn mark(glyph: u32, colour: [u8; 3], tileset: &Tileset) -> Mark {
    let Ok(byte) = u8::try_from(glyph) else {
        // A font of the user's own, beyond code page 437.
        return Mark { label: glyph.to_string(), id: Some((String::new(), glyph)), ..Mark::default() };
    };
    let symbol = CP437G.decode_byte(byte);
    match glyph {
        SPACE => Mark { wider_keys: vec!["space".into()], is_blank: colour == BLACK, ..Mark::colour(colour, tileset) },
        FULL_BLOCK => Mark { wider_keys: vec![symbol.into()], ..Mark::colour(colour, tileset) },
        _ => Mark { narrower_keys: vec![format!("{symbol}{}", spell_colour(colour))], ..Mark::symbol(symbol, tileset) },
    }
}
