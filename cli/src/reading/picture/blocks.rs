//! One pixel for each square block of a picture. `kept` is as for `Pixels::for_each_row`.

use super::pixels::{Pixel, Pixels, TRANSPARENT};
use crate::reading::limits;
use anyhow::{Result, ensure};

pub struct Blocks {
    pub side: u32,
    /// In blocks.
    pub size: (u32, u32),
    /// Row by row.
    pub pixels: Vec<Pixel>,
}

/// A row of pixels that differs from the one above, with one pixel for each `step`.
struct Change {
    y: usize,
    step: usize,
    samples: Vec<Pixel>,
}

impl Blocks {
    /// With no pixels yet.
    fn new((width, height): (u32, u32), side: u32) -> Result<Self> {
        let divides = side > 0 && width % side == 0 && height % side == 0;
        ensure!(divides, "a picture of {width}x{height} is not whole blocks of {side} pixels");
        let size = limits::checked_size((width / side).into(), (height / side).into())?;
        Ok(Self { side, size, pixels: Vec::new() })
    }

    /// Each block's top left pixel.
    pub fn by_corner(source: Pixels, side: u32, kept: usize) -> Result<Self> {
        let mut blocks = Self::new(source.info().size(), side)?;
        source.for_each_row(side as usize, kept, |_, row| {
            blocks.pixels.extend(row.iter().step_by(side as usize));
            Ok(())
        })?;
        Ok(blocks)
    }

    /// Each block's commonest colour, so that grid lines and specks do not count.
    pub fn by_commonest(source: Pixels, side: u32, kept: usize) -> Result<Self> {
        let mut blocks = Self::new(source.info().size(), side)?;
        let side = side as usize;
        let mut band = vec![Vec::new(); blocks.size.0 as usize];
        source.for_each_row(1, kept, |y, row| {
            band.iter_mut().zip(row.chunks(side)).for_each(|(block, part)| block.extend_from_slice(part));
            if (y + 1).is_multiple_of(side) {
                blocks.pixels.extend(band.iter_mut().map(take_commonest));
            }
            Ok(())
        })?;
        Ok(blocks)
    }

    /// The largest blocks that are each of one colour. Unpacking is most of the work, so it is done only once.
    pub fn largest_even(source: Pixels, kept: usize) -> Result<Self> {
        let (width, height) = source.info().size();
        let mut side = common_divisor(width as usize, height as usize);
        let (mut above, mut changes) = (Vec::new(), Vec::new());
        source.for_each_row(1, kept, |y, row| {
            if row == above {
                return Ok(());
            }
            side = common_divisor(side, y);
            if side > 1 {
                side = (1..row.len()).filter(|&x| row[x] != row[x - 1]).fold(side, common_divisor);
            }
            row.clone_into(&mut above);
            changes.push(Change { y, step: side, samples: row.iter().step_by(side).copied().collect() });
            // Blocks only get smaller, so too many can be known early.
            Self::new((width, height), side as u32).map(drop)
        })?;

        let mut blocks = Self::new((width, height), side as u32)?;
        for y in (0..height as usize).step_by(side) {
            let Change { step, samples, .. } = &changes[changes.partition_point(|change| change.y <= y) - 1];
            blocks.pixels.extend(samples.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, step / side)));
        }
        Ok(blocks)
    }
}

/// Leaves the block empty.
fn take_commonest(block: &mut Vec<Pixel>) -> Pixel {
    block.sort_unstable();
    let commonest = block.chunk_by(Pixel::eq).max_by_key(|run| run.len()).map_or(TRANSPARENT, |run| run[0]);
    block.clear();
    commonest
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
