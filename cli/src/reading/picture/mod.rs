//! A PNG with a pixel, or a square block of them, for each tile.

mod pixels;

use super::drawing::{BLANK, Drawing, Places};
use super::meanings::{Mark, Meanings};
use super::tileset::Tileset;
use super::{Options, limits};
use crate::formats::png::Note;
use crate::kinds::Description;
use anyhow::{Result, ensure};
use pixels::{FIRST_INDEX, Pixel, Pixels, TRANSPARENT};

/// People draw corridors this wide, so such blocks may not be meant as tiles.
const LARGEST_DOUBTFUL_BLOCK: u32 = 3;
/// The smallest room: floor, with a wall on each side.
const LEAST_LIKELY_SIDE: u32 = 3;

pub fn read(bytes: &[u8], options: &Options) -> Result<Drawing> {
    let pixels = Pixels::open(bytes)?;
    let (width, height) = pixels.info().size();
    let note = Note::find(pixels.info());
    ensure!(!note.as_ref().is_some_and(|note| note.is_sheet), "it is a sheet of several maps: save one by itself");
    // An editor may keep the note and resize the picture.
    let noted_block = note.as_ref().filter(|note| note.pixels == (width, height)).map(|note| note.scale);
    let given_block = options.block.or(noted_block);
    let block = given_block.map_or_else(|| largest_even_block(Pixels::open(bytes)?), Ok)?;
    let divides = block > 0 && width % block == 0 && height % block == 0;
    ensure!(divides, "a picture of {width}x{height} is not whole blocks of {block} pixels");
    let size = limits::checked_size((width / block).into(), (height / block).into())?;

    let (tileset, kept_indices) = match note {
        Some(note) => noted_tileset(note, &pixels)?,
        None => (Tileset::standard_or(options.tiles.as_deref()), 0),
    };
    let mut meanings = Meanings::over(tileset, "colours", options)?;
    let mut tiles = Vec::with_capacity(size.0 as usize * size.1 as usize);
    let mut last = (TRANSPARENT, BLANK);
    let mut push = |pixel: Pixel| {
        if pixel != last.0 {
            let is_blank = pixel == TRANSPARENT;
            last = (pixel, if is_blank { BLANK } else { meanings.tile(pixel.into(), |tiles| mark(pixel, tiles))? });
        }
        tiles.push(last.1);
        Ok(())
    };
    let side = block as usize;
    if options.block.is_some() && options.block != noted_block {
        for_each_commonest(pixels, side, kept_indices, push)?;
    } else {
        // The blocks are even, or ours, whose top left pixel no dot covers.
        pixels
            .for_each_row(side, kept_indices, |_, row| row.iter().step_by(side).try_for_each(|&pixel| push(pixel)))?;
    }

    let mut drawing = meanings.finish(size, tiles, Places::FROM_ZERO)?;
    let is_doubtful = block <= LARGEST_DOUBTFUL_BLOCK || size.0.min(size.1) < LEAST_LIKELY_SIDE;
    if given_block.is_none() && block > 1 && is_doubtful {
        drawing.warnings.push(format!("each {block}x{block} pixels were read as a tile: --block {block} agrees"));
    }
    Ok(drawing)
}

/// Also how many of the palette's first entries are still those tiles, which is none if an editor has changed it.
fn noted_tileset(note: Note, pixels: &Pixels) -> Result<(Tileset, usize)> {
    let tileset = Tileset::listed(note.tiles, None)?;
    let colours: Vec<_> = tileset.0.iter().flat_map(|kind| kind.rgb).collect();
    let is_intact = pixels.info().palette.as_ref().is_some_and(|palette| palette.starts_with(&colours));
    let kept_indices = if is_intact { tileset.0.len() } else { 0 };
    Ok((tileset, kept_indices))
}

fn mark(pixel: Pixel, tileset: &Tileset) -> Mark {
    let Some(index) = pixel.checked_sub(FIRST_INDEX) else { return Mark::colour(pixels::rgb(pixel), tileset) };
    let kind = &tileset.0[index as usize];
    Mark { default: Some(Description::named(&kind.name)), ..Mark::colour(kind.rgb, tileset) }
}

/// The largest side of squares that are each of one colour.
fn largest_even_block(pixels: Pixels) -> Result<u32> {
    let (width, height) = pixels.info().size();
    let mut side = common_divisor(width as usize, height as usize);
    if side == 1 {
        return Ok(1);
    }
    let mut above = Vec::new();
    pixels.for_each_row(1, 0, |y, row| {
        if side == 1 || row == above {
            return Ok(());
        }
        side = common_divisor(side, y);
        for x in (1..row.len()).filter(|&x| row[x] != row[x - 1]) {
            side = common_divisor(side, x);
        }
        row.clone_into(&mut above);
        // Blocks only get smaller, so the rest need not be unpacked to know that there are too many.
        limits::checked_size((width as usize / side) as i64, (height as usize / side) as i64).map(drop)
    })?;
    Ok(side as u32)
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// Visits each block's commonest colour, so that grid lines and specks do not count.
fn for_each_commonest(
    pixels: Pixels,
    side: usize,
    kept_indices: usize,
    mut visit: impl FnMut(Pixel) -> Result<()>,
) -> Result<()> {
    let mut blocks = vec![Vec::new(); pixels.info().width as usize / side];
    pixels.for_each_row(1, kept_indices, |y, row| {
        blocks.iter_mut().zip(row.chunks(side)).for_each(|(block, part)| block.extend_from_slice(part));
        if !(y + 1).is_multiple_of(side) {
            return Ok(());
        }
        for block in &mut blocks {
            block.sort_unstable();
            visit(block.chunk_by(Pixel::eq).max_by_key(|run| run.len()).map_or(TRANSPARENT, |run| run[0]))?;
            block.clear();
        }
        Ok(())
    })
}
