//! A PNG with a pixel, or a square block of them, for each tile.

mod blocks;
mod pixels;

use super::Options;
use super::drawing::{BLANK, Drawing, Places};
use super::meanings::{Mark, Meanings};
use super::tileset::Tileset;
use anyhow::{Result, ensure};
use blocks::Blocks;
use drunkard_formats::kinds::Description;
use drunkard_formats::png::Note;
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
    let (tileset, kept_indices) = match note {
        Some(note) => noted_tileset(note, &pixels)?,
        None => (Tileset::standard_or(options.tiles.as_deref()), 0),
    };
    let given_block = options.block.or(noted_block);
    let Blocks { side: block, size, pixels: mut tiles } = match given_block {
        None => Blocks::largest_even(pixels, kept_indices)?,
        // No dot covers the top left pixel of our tiles.
        Some(side) if given_block == noted_block => Blocks::by_corner(pixels, side, kept_indices)?,
        Some(side) => Blocks::by_commonest(pixels, side, kept_indices)?,
    };

    let mut meanings = Meanings::over(tileset, "colours", options)?;
    for run in tiles.chunk_by_mut(|left, right| left == right) {
        run.fill(match run[0] {
            TRANSPARENT => BLANK,
            pixel => meanings.tile(pixel.into(), |tileset| mark(pixel, tileset))?,
        });
    }
    let mut drawing = meanings.finish(size, tiles, Places::FROM_ZERO)?;
    let is_doubtful = block <= LARGEST_DOUBTFUL_BLOCK || size.0.min(size.1) < LEAST_LIKELY_SIDE;
    if given_block.is_none() && block > 1 && is_doubtful {
        drawing.warnings.push(format!("each {block}x{block} pixels were read as a tile: if that is right, give --block {block} to hide this warning"));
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
