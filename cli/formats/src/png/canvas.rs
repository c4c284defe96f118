//! Encoding lines of pixels as they come.

use super::note::{KEYWORD, Note};
use anyhow::{Result, ensure};
use std::io::{self, Write};

const MOST_PIXELS: u128 = 1 << 30;
/// A palette of at most this many colours packs two pixels to a byte.
const FOUR_BIT_COLOURS: usize = 16;
/// PNG has no larger palette.
const EIGHT_BIT_COLOURS: usize = 256;
/// Maps are so regular that higher levels spend time for little gain.
const DEFLATE_LEVEL: u8 = 3;
/// Large enough that the chunks' headers cost next to nothing.
const CHUNK_BYTES: usize = 1 << 16;

/// An index into a picture's colours.
pub type Ink = u16;
/// Takes a line of pixels, and how many times it repeats.
pub type WriteLines<'a> = &'a mut dyn FnMut(&[Ink], usize) -> io::Result<()>;

/// A picture's size in pixels, known to be within the limit.
pub struct Canvas {
    pub width: u32,
    pub height: u32,
}

impl Canvas {
    pub fn new(width: u128, height: u128) -> Result<Self> {
        ensure!(
            width.saturating_mul(height) <= MOST_PIXELS,
            "a picture of {width}x{height} is over 2^30 pixels: lower --scale, --count or the size"
        );
        Ok(Self { width: width as u32, height: height as u32 })
    }

    pub fn paint(
        &self,
        colours: &[[u8; 3]],
        note: &Note,
        out: &mut dyn Write,
        draw: impl FnOnce(WriteLines) -> Result<()>,
    ) -> Result<()> {
        let is_packed = colours.len() <= FOUR_BIT_COLOURS;
        let is_indexed = colours.len() <= EIGHT_BIT_COLOURS;
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(if is_indexed { png::ColorType::Indexed } else { png::ColorType::Rgb });
        encoder.set_depth(if is_packed { png::BitDepth::Four } else { png::BitDepth::Eight });
        if is_indexed {
            encoder.set_palette(colours.as_flattened());
        }
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        encoder.set_filter(png::Filter::Up);
        encoder.add_itxt_chunk(KEYWORD.into(), serde_json::to_string(note)?)?;
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
        let mut bytes = Vec::new();
        draw(&mut |pixels, repeats| {
            bytes.clear();
            if is_packed {
                let (pairs, odd) = pixels.as_chunks();
                bytes.extend(pairs.iter().map(|[left, right]| (left << 4 | right) as u8));
                bytes.extend(odd.iter().map(|left| (left << 4) as u8));
            } else if is_indexed {
                bytes.extend(pixels.iter().map(|&ink| ink as u8));
            } else {
                bytes.extend(pixels.iter().flat_map(|&ink| colours[usize::from(ink)]));
            }
            (0..repeats).try_for_each(|_| stream.write_all(&bytes))
        })?;
        stream.finish()?;
        Ok(writer.finish()?)
    }
}
