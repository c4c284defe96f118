//! A world, and its tiles.

use super::address::check_chunk_size;
use super::lattice::Lattice;
use super::patch::{PATCH, Patch};
use super::{Chunk, WorldPoint, caves, rooms};
use crate::error::{Error, Result};
use crate::grid::{Ones, checked_area, paint};

/// A kind of world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum WorldStyle {
    /// Passages and chambers from drunkard's walks.
    #[default]
    Cave = 0,
    /// Rooms, doors and corridors.
    Rooms = 1,
}

/// All that defines a world. Its tiles depend on these and on their coordinates alone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct WorldOptions {
    /// Default 0.
    pub seed: u32,
    /// Default cave.
    pub style: WorldStyle,
    /// A chunk's side, from 16 to 4096 tiles. All sizes from 48 up give the same tiles; those below need smaller
    /// features. Default 64.
    pub chunk_size: u32,
    /// The wall tile. Default 0.
    pub wall: u32,
    /// The floor tile. Default 1.
    pub floor: u32,
    /// The door tile, for the rooms style. Default 2.
    pub door: u32,
    /// How large chambers and rooms are, from 0 to 1. Default 0.5.
    pub density: f64,
}

impl Default for WorldOptions {
    fn default() -> Self {
        Self { seed: 0, style: WorldStyle::Cave, chunk_size: 64, wall: 0, floor: 1, door: 2, density: 0.5 }
    }
}

/// An endless map. It stores no tiles, so any part can be asked for in any order, from any thread.
///
/// Every walkable tile reaches every other by four-way steps, within two chunks of any rectangle that holds both.
///
/// ```
/// use drunkard::{Chunk, World, WorldOptions};
///
/// let world = World::new(WorldOptions { seed: 7, ..Default::default() })?;
/// let mut tiles = [0; 64 * 64];
/// world.write_chunk(Chunk::new(-3, 1_000_000), &mut tiles)?;
/// assert!(tiles.contains(&1));
/// # Ok::<(), drunkard::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct World {
    options: WorldOptions,
    pub(super) lattice: Lattice,
}

impl World {
    /// Checks the options.
    pub fn new(options: WorldOptions) -> Result<Self> {
        check_chunk_size(options.chunk_size)?;
        Error::WorldDensity.unless_share(options.density)?;
        Error::WorldTiles.unless(
            options.wall != options.floor && (options.wall != options.door || options.style == WorldStyle::Cave),
        )?;
        // Caves gain from the larger cells that large chunks allow; rooms would only become halls.
        let scale = if options.style == WorldStyle::Rooms { options.chunk_size.min(32) } else { options.chunk_size };
        Ok(Self { options, lattice: Lattice::new(options.seed, scale) })
    }

    /// The options that define it.
    pub fn options(&self) -> &WorldOptions {
        &self.options
    }

    /// Writes a chunk's tiles, row by row.
    pub fn write_chunk(&self, chunk: Chunk, tiles: &mut [u32]) -> Result<()> {
        let size = self.options.chunk_size;
        self.write_rect(chunk.corner(size), size, size, tiles)
    }

    /// Writes a rectangle's tiles, row by row.
    pub fn write_rect(&self, corner: WorldPoint, width: u32, height: u32, tiles: &mut [u32]) -> Result<()> {
        let tiles = tiles.get_mut(..checked_area(width, height)?).ok_or(Error::BufferTooSmall)?;
        let at = |x: u32, y: u32| WorldPoint::new(corner.x + i64::from(x), corner.y + i64::from(y));
        corner.checked()?;
        at(width.saturating_sub(1), height.saturating_sub(1)).checked()?;
        let WorldOptions { wall, floor, door, .. } = self.options;
        for (top, band) in
            (0..).step_by(PATCH).zip(tiles.chunks_mut((PATCH as u64 * u64::from(width)).clamp(1, 1 << 30) as usize))
        {
            for left in (0..width).step_by(PATCH) {
                let patch =
                    self.patch(at(left, top), (width - left).min(PATCH as u32), (height - top).min(PATCH as u32));
                for (row, (open, doors)) in band.chunks_mut(width as usize).zip(patch.open.into_iter().zip(patch.doors))
                {
                    let row = &mut row[left as usize..][..patch.bounds.width as usize];
                    paint(row, !0, open, floor, wall);
                    Ones(doors).for_each(|x| row[x as usize] = door);
                }
            }
        }
        Ok(())
    }

    pub(super) fn patch(&self, origin: WorldPoint, width: u32, height: u32) -> Patch {
        let mut patch = Patch::new(origin, width, height);
        match self.options.style {
            WorldStyle::Cave => caves::draw(&self.lattice, self.options.density, &mut patch),
            WorldStyle::Rooms => rooms::draw(&self.lattice, self.options.density, &mut patch),
        }
        patch
    }
}
