//! Pictures: a map, a contact sheet of many, or Tiled's tileset.

use super::KINDS;
use crate::batch::Batch;
use crate::maps::Map;
use anyhow::{Result, ensure};
use std::io::{self, Write};

const MOST_PIXELS: u128 = 1 << 30;
/// The palette entry, after the tiles', for the lines between maps.
const GUTTER: u8 = KINDS.len() as u8;

/// Streams a picture of `width` x `height` tiles, which `draw` gives row by row.
fn write_picture(
    (width, height): (u64, u64),
    scale: u32,
    out: &mut dyn Write,
    draw: impl FnOnce(&mut dyn FnMut(&[u8]) -> io::Result<()>) -> Result<()>,
) -> Result<()> {
    let [width, height] = [width, height].map(|side| u128::from(side) * u128::from(scale));
    let is_small_enough = width.saturating_mul(height) <= MOST_PIXELS;
    ensure!(is_small_enough, "a picture of {width}x{height} is over 2^30 pixels: lower --scale, --count or the size");
    let mut encoder = png::Encoder::new(out, width.max(1) as u32, height.max(1) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(KINDS.iter().flat_map(|kind| kind.rgb).chain([110, 108, 120]).collect::<Vec<_>>());
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let (mut pixels, mut packed) = (vec![0; width.next_multiple_of(2) as usize], Vec::new());
    draw(&mut |row| {
        pixels.chunks_exact_mut(scale as usize).zip(row).for_each(|(pixels, &tile)| pixels.fill(tile));
        packed.clear();
        packed.extend(pixels.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1]));
        (0..scale).try_for_each(|_| stream.write_all(&packed))
    })?;
    stream.finish()?;
    Ok(writer.finish()?)
}

pub fn write_sheet(batch: &Batch, scale: u32, out: &mut dyn Write) -> Result<()> {
    let (count, (width, height)) = (batch.count.unwrap_or(1), batch.size);
    let square = (f64::from(count) * f64::from(height) / f64::from(width)).sqrt().ceil() as u32;
    let columns = batch.columns.unwrap_or(square).clamp(1, count);
    let with_gutters = |maps: u32, side: u32| u64::from(maps) * (u64::from(side) + 1) - 1;
    let size = (with_gutters(columns, width), with_gutters(count.div_ceil(columns), height));
    write_picture(size, scale, out, |write_row| {
        let (mut shelf, mut row) = (Vec::new(), vec![GUTTER; size.0 as usize]);
        let encode = |map: &Map| Ok(map.tiles().iter().map(|&tile| tile as u8).collect::<Vec<_>>());
        batch.for_each(true, encode, |index, tiles| {
            shelf.push(tiles);
            if shelf.len() == columns as usize || index == count - 1 {
                row.fill(GUTTER);
                if index >= columns {
                    write_row(&row)?;
                }
                for y in 0..height as usize {
                    for (place, tiles) in row.chunks_mut(width as usize + 1).zip(&shelf) {
                        place[..width as usize].copy_from_slice(&tiles[y * width as usize..][..width as usize]);
                    }
                    write_row(&row)?;
                }
                shelf.clear();
            }
            Ok(())
        })
    })
}

pub fn write_tileset(tile_size: u32, out: &mut dyn Write) -> Result<()> {
    write_picture((GUTTER.into(), 1), tile_size, out, |write_row| Ok(write_row(&Vec::from_iter(0..GUTTER))?))
}
