//! Pictures: a map, a contact sheet of many, or Tiled's tileset.

use crate::batch::Batch;
use crate::kinds::Kind;
use crate::maps::Map;
use anyhow::{Context, Result, ensure};
use std::io::{self, Write};
use std::sync::OnceLock;

const MOST_PIXELS: u128 = 1 << 30;
/// A grey, for the lines between maps, that stands out from both wall and floor.
const GUTTER_RGB: [u8; 3] = [110, 108, 120];
/// A palette of at most this many colours packs two pixels to a byte.
const FOUR_BIT_COLOURS: usize = 16;
/// Maps are so regular that higher levels spend time for little gain.
const DEFLATE_LEVEL: u8 = 3;
/// Large enough that the chunks' headers cost next to nothing.
const CHUNK_BYTES: usize = 1 << 16;

/// A picture's size, known to be within the limit.
struct Canvas {
    width: u32,
    height: u32,
    scale: u32,
}

type WriteRow<'a> = &'a mut dyn FnMut(&[u8]) -> io::Result<()>;

impl Canvas {
    fn of_tiles(width: u64, height: u64, scale: u32) -> Result<Self> {
        let [width, height] = [width, height].map(|side| u128::from(side) * u128::from(scale));
        ensure!(
            width.saturating_mul(height) <= MOST_PIXELS,
            "a picture of {width}x{height} is over 2^30 pixels: lower --scale, --count or the size"
        );
        Ok(Self { width: width as u32, height: height as u32, scale })
    }

    /// Streams the tiles that `draw` gives row by row.
    fn paint(&self, kinds: &[Kind], out: &mut dyn Write, draw: impl FnOnce(WriteRow) -> Result<()>) -> Result<()> {
        let mut colours: Vec<_> = kinds.iter().map(|kind| kind.rgb).collect();
        colours.extend(gutter(kinds).map(|_| GUTTER_RGB));
        let is_packed = colours.len() <= FOUR_BIT_COLOURS;

        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(if is_packed { png::BitDepth::Four } else { png::BitDepth::Eight });
        encoder.set_palette(colours.as_flattened());
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
        let mut pixels = vec![0; self.width.next_multiple_of(2) as usize];
        let mut packed = Vec::new();
        draw(&mut |row| {
            pixels.chunks_exact_mut(self.scale as usize).zip(row).for_each(|(pixels, &tile)| pixels.fill(tile));
            let line = if is_packed {
                packed.clear();
                packed.extend(pixels.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1]));
                &packed
            } else {
                &pixels[..self.width as usize]
            };
            (0..self.scale).try_for_each(|_| stream.write_all(line))
        })?;
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

/// The palette entry for the lines between maps: the one after the kinds', unless they take them all.
fn gutter(kinds: &[Kind]) -> Option<u8> {
    kinds.len().try_into().ok()
}

fn as_bytes(tiles: &[u32]) -> impl Iterator<Item = u8> {
    tiles.iter().map(|&tile| tile as u8)
}

pub fn write(batch: &Batch, scale: u32, out: &mut dyn Write) -> Result<()> {
    if batch.len() > 1 {
        return write_sheet(batch, scale, out);
    }
    let canvas = Canvas::of_tiles(batch.size.0.into(), batch.size.1.into(), scale)?;
    let map = batch.first()?;
    canvas.paint(&map.kinds, out, |write_row| {
        let mut bytes = Vec::new();
        for row in map.rows() {
            bytes.clear();
            bytes.extend(as_bytes(row));
            write_row(&bytes)?;
        }
        Ok(())
    })
}

fn write_sheet(batch: &Batch, scale: u32, out: &mut dyn Write) -> Result<()> {
    let (count, (width, height)) = (batch.len(), batch.size);
    let square = (f64::from(count) * f64::from(height) / f64::from(width)).sqrt().ceil() as u32;
    let columns = batch.columns.unwrap_or(square).clamp(1, count);
    let shelves = count.div_ceil(columns);
    let with_gutters = |maps: u32, side: u32| u64::from(maps) * (u64::from(side) + 1) - 1;
    let sheet_width = with_gutters(columns, width);
    let canvas = Canvas::of_tiles(sheet_width, with_gutters(shelves, height), scale)?;

    // The maps of a batch share their kinds, so any one's will do.
    let kinds = OnceLock::new();
    let mut maps = batch.prepared(true, |map: &Map| {
        kinds.get_or_init(|| map.kinds.clone());
        Ok(as_bytes(&map.tiles).collect::<Vec<_>>())
    })?;
    let mut next_shelf = || maps.by_ref().take(columns as usize).collect::<Result<Vec<_>>>();
    let mut shelf = next_shelf()?;
    let kinds = kinds.get().context("a sheet needs at least one map")?;
    // With no entry to spare, the lines look like the first kind.
    let gutter = gutter(kinds).unwrap_or(0);
    let width = width as usize;
    canvas.paint(kinds, out, |write_row| {
        let mut row = vec![gutter; sheet_width as usize];
        for index in 0..shelves {
            if index > 0 {
                shelf.clear();
                shelf = next_shelf()?;
                row.fill(gutter);
                write_row(&row)?;
            }
            for y in 0..height as usize {
                for (place, tiles) in row.chunks_mut(width + 1).zip(&shelf) {
                    place[..width].copy_from_slice(&tiles[y * width..][..width]);
                }
                write_row(&row)?;
            }
        }
        Ok(())
    })
}

pub fn write_tileset(kinds: &[Kind], tile_size: u32, out: &mut dyn Write) -> Result<()> {
    let tiles: Vec<_> = (0..=u8::MAX).take(kinds.len()).collect();
    Canvas::of_tiles(tiles.len() as u64, 1, tile_size)?.paint(kinds, out, |write_row| Ok(write_row(&tiles)?))
}
