//! A PNG's pixels, a row at a time, so that a large picture is never held whole.

use anyhow::{Context, Result, ensure};
use png::{ColorType, Decoder, Info, Reader, Transformations};
use std::io::Cursor;

/// The largest map at our default scale. They take about a second to unpack.
const MOST_PIXELS: u64 = 1 << 28;
/// An interlaced picture has to be held whole, at up to four bytes to a pixel.
const MOST_INTERLACED_PIXELS: u64 = 1 << 25;
/// Keeps a row, and a band of blocks, small.
const LONGEST_SIDE: u32 = 1 << 16;
const LEAST_OPAQUE_ALPHA: u8 = 128;
const DAMAGED: &str = "it is damaged, or not a PNG";

/// 0xRRGGBB, `TRANSPARENT`, or `FIRST_INDEX` plus an index that `Pixels::for_each_row` was asked to keep.
pub type Pixel = u32;
pub const TRANSPARENT: Pixel = 1 << 24;
pub const FIRST_INDEX: Pixel = TRANSPARENT + 1;

pub struct Pixels<'a>(Reader<Cursor<&'a [u8]>>);

impl<'a> Pixels<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_ignore_iccp_chunk(true);
        let &Info { width, height, interlaced, color_type, .. } = decoder.read_header_info().context(DAMAGED)?;
        let most = if interlaced { MOST_INTERLACED_PIXELS } else { MOST_PIXELS };
        let fits = u64::from(width) * u64::from(height) <= most && width.max(height) <= LONGEST_SIDE;
        let power = most.ilog2();
        ensure!(
            fits,
            "a picture of {width}x{height} is over the limit of 2^{power} pixels, or {LONGEST_SIDE} on a side"
        );
        // Indices are kept, since two of a recipe's tiles may have one colour.
        if color_type != ColorType::Indexed {
            decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        }
        Ok(Self(decoder.read_info().context(DAMAGED)?))
    }

    pub fn info(&self) -> &Info<'_> {
        self.0.info()
    }

    /// Visits each row whose number is a multiple of `step`. The first `kept` entries of a palette stay indices.
    pub fn for_each_row(
        mut self,
        step: usize,
        kept: usize,
        mut visit: impl FnMut(usize, &[Pixel]) -> Result<()>,
    ) -> Result<()> {
        let (colour_type, depth) = self.0.output_color_type();
        let palette = palette(self.info(), kept);
        let (width, height) = self.info().size();
        let mut pixels = vec![0; width as usize];
        let mut last_bytes = Vec::new();
        let mut take = |y: usize, bytes: &[u8]| {
            if !y.is_multiple_of(step) {
                return Ok(());
            }
            // Most rows of a block repeat the one above.
            if bytes != last_bytes {
                bytes.clone_into(&mut last_bytes);
                match colour_type {
                    ColorType::Indexed => unpack(bytes, depth as usize, &palette, &mut pixels),
                    ColorType::Grayscale => fill(&mut pixels, bytes, |[grey]| pixel([grey, grey, grey, u8::MAX])),
                    ColorType::GrayscaleAlpha => {
                        fill(&mut pixels, bytes, |[grey, alpha]| pixel([grey, grey, grey, alpha]))
                    }
                    ColorType::Rgb => fill(&mut pixels, bytes, |[red, green, blue]| pixel([red, green, blue, u8::MAX])),
                    ColorType::Rgba => fill(&mut pixels, bytes, pixel),
                }
            }
            visit(y, &pixels)
        };
        if self.info().interlaced {
            let mut whole = vec![0; self.0.output_buffer_size().context(DAMAGED)?];
            let frame = self.0.next_frame(&mut whole).context(DAMAGED)?;
            ensure!((frame.width, frame.height) == (width, height), DAMAGED);
            return whole.chunks(frame.line_size).enumerate().try_for_each(|(y, bytes)| take(y, bytes));
        }
        (0..height as usize).try_for_each(|y| take(y, self.0.next_row().context(DAMAGED)?.context(DAMAGED)?.data()))
    }
}

pub fn rgb(pixel: Pixel) -> [u8; 3] {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb
}

fn pixel([red, green, blue, alpha]: [u8; 4]) -> Pixel {
    if alpha < LEAST_OPAQUE_ALPHA { TRANSPARENT } else { u32::from_be_bytes([0, red, green, blue]) }
}

/// An index beyond the palette is black, as browsers show it.
fn palette(info: &Info, kept: usize) -> [Pixel; 256] {
    let colours = info.palette.as_deref().unwrap_or_default().as_chunks().0;
    let alphas = info.trns.as_deref().unwrap_or_default();
    std::array::from_fn(|index| {
        let [red, green, blue] = colours.get(index).copied().unwrap_or_default();
        match pixel([red, green, blue, alphas.get(index).copied().unwrap_or(u8::MAX)]) {
            colour if colour == TRANSPARENT || index >= kept => colour,
            _ => FIRST_INDEX + index as u32,
        }
    })
}

fn fill<const BYTES: usize>(pixels: &mut [Pixel], bytes: &[u8], read: impl Fn([u8; BYTES]) -> Pixel) {
    pixels.iter_mut().zip(bytes.as_chunks().0).for_each(|(pixel, &bytes)| *pixel = read(bytes));
}

fn unpack(bytes: &[u8], bits: usize, palette: &[Pixel; 256], pixels: &mut [Pixel]) {
    for (x, pixel) in pixels.iter_mut().enumerate() {
        let first_bit = x * bits;
        let byte = bytes.get(first_bit / 8).copied().unwrap_or(0);
        *pixel = palette[usize::from(byte << (first_bit % 8) >> (8 - bits))];
    }
}
