//! What a player has changed in a world, and its text for a save file. Users store that text, so it must always load.

use super::WorldPoint;
use crate::error::{Error, Result};
use crate::memory::{self, Grow};
use crate::mistake::Place;
use crate::recipe::{Recipe, Tiles, check_name};
use crate::text::Text;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

const FIRST_LINE: &str = "drunkard edits 1";
/// A save that was cut short lacks it.
const LAST_LINE: &str = "end";
/// Tiles are kept by square blocks of this side, so that changing one moves few others, and a chunk's are found at once.
const BLOCK_SIDE: i64 = 64;

/// Four recipes' worth. Each line of a save is looked up among them.
const MOST_NAMES: usize = 1024;

/// A floor, and then a row and a column of blocks.
type BlockKey = (u32, i64, i64);

struct Block {
    key: BlockKey,
    /// Each tile's place in the block, in order, with the place of its name.
    tiles: Vec<(u16, u16)>,
}

/// The tiles that a player has changed and the things that they have taken, on every floor of a world. It prints as
/// text for a save file.
///
/// ```
/// use drunkard::{Edits, Recipe, RecipeWorld, WorldLayers, WorldPoint};
///
/// let (recipe, hole) = (Recipe::built_in("underworld")?, WorldPoint::new(-5, 9));
/// let mut edits = Edits::default();
/// edits.set_tile(&recipe, hole, recipe.tile("rubble").unwrap())?;
/// let saved = edits.to_string();
///
/// let (edits, mut tile) = (Edits::load(&saved)?, [0]);
/// let world = RecipeWorld::new(&recipe, 7)?.with_edits(&edits);
/// world.write_rect(hole, 1, 1, WorldLayers { tiles: Some(&mut tile), ..Default::default() })?;
/// assert_eq!(Some(tile[0]), recipe.tile("rubble"));
/// # Ok::<(), drunkard::RecipeError>(())
/// ```
#[derive(Default)]
pub struct Edits {
    /// In order of their keys.
    blocks: Vec<Block>,
    /// Tiles are kept by name, since adding a tile to a recipe can change the values of the others.
    names: Vec<Text>,
    /// Each id with its kind, in order.
    taken: Vec<(u64, Text)>,
}

impl Edits {
    /// Changes a tile, on the floor that a world's recipe is set to. The tile must be one of the recipe's.
    pub fn set_tile(&mut self, recipe: &Recipe, at: WorldPoint, tile: u32) -> Result<()> {
        let (plan, _) = recipe.world().ok_or(Error::NotAWorld)?;
        let kind = recipe.tiles().iter().find(|kind| kind.value == tile).ok_or(Error::EditedTile)?;
        let name = self.place_of_name(kind.name())?;
        self.set_on_floor(plan.depth, at, name)
    }

    fn place_of_name(&mut self, name: &str) -> Result<u16> {
        let place = self.names.iter().position(|known| **known == *name).unwrap_or(self.names.len());
        if place == self.names.len() {
            Error::EditedTile.unless(place < MOST_NAMES)?;
            self.names.try_push(Text::new(name)?)?;
        }
        Ok(place as u16)
    }

    fn set_on_floor(&mut self, floor: u32, at: WorldPoint, tile: u16) -> Result<()> {
        let WorldPoint { x, y } = at.checked()?;
        let key = (floor, y.div_euclid(BLOCK_SIDE), x.div_euclid(BLOCK_SIDE));
        let block = self.blocks.partition_point(|block| block.key < key);
        if self.blocks.get(block).is_none_or(|block| block.key != key) {
            self.blocks.make_room(1)?;
            self.blocks.insert(block, Block { key, tiles: Vec::new() });
        }
        let place = (y.rem_euclid(BLOCK_SIDE) * BLOCK_SIDE + x.rem_euclid(BLOCK_SIDE)) as u16;
        let tiles = &mut self.blocks[block].tiles;
        match tiles.binary_search_by_key(&place, |&(place, _)| place) {
            Ok(known) => tiles[known].1 = tile,
            Err(gap) => tiles.make_room(1).map(|()| tiles.insert(gap, (place, tile)))?,
        }
        Ok(())
    }

    /// Takes a thing out of the world. Its id already says which floor it is on.
    pub fn take(&mut self, kind: &str, id: u64) -> Result<()> {
        Error::ThingKind.unless(check_name(kind, Place::Nowhere).is_ok())?;
        if let Err(gap) = self.find_taken(kind, id) {
            let kind = Text::new(kind)?;
            self.taken.make_room(1)?;
            self.taken.insert(gap, (id, kind));
        }
        Ok(())
    }

    /// Whether a thing has been taken.
    pub fn is_taken(&self, kind: &str, id: u64) -> bool {
        self.find_taken(kind, id).is_ok()
    }

    fn find_taken(&self, kind: &str, id: u64) -> core::result::Result<usize, usize> {
        self.taken.binary_search_by(|(known_id, known_kind)| (*known_id, &**known_kind).cmp(&(id, kind)))
    }

    /// Writes the changed tiles into a rectangle of a floor's tiles.
    pub(super) fn apply(
        &self,
        floor: u32,
        kinds: &Tiles,
        corner: WorldPoint,
        (width, height): (u32, u32),
        tiles: &mut [u32],
    ) -> Result<()> {
        let values = memory::collect(self.names.iter().map(|name| kinds.find(name).map(|kind| kind.value)))?;
        let (columns, rows) = (corner.x..corner.x + i64::from(width), corner.y..corner.y + i64::from(height));
        let block_of = |along: i64| along.div_euclid(BLOCK_SIDE);
        for row in block_of(rows.start)..=block_of(rows.end - 1) {
            let first = self.blocks.partition_point(|block| block.key < (floor, row, block_of(columns.start)));
            let blocks =
                self.blocks[first..].iter().take_while(|block| block.key <= (floor, row, block_of(columns.end - 1)));
            for (at, tile) in
                blocks.flat_map(Block::tiles).filter(|(at, _)| columns.contains(&at.x) && rows.contains(&at.y))
            {
                tiles[((at.y - corner.y) * i64::from(width) + at.x - corner.x) as usize] =
                    values[usize::from(tile)].ok_or(Error::EditedTile)?;
            }
        }
        Ok(())
    }

    /// Reads what was printed.
    pub fn load(text: &str) -> Result<Self> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty());
        Error::EditsText.unless(lines.next() == Some(FIRST_LINE) && lines.next_back() == Some(LAST_LINE))?;
        let (mut edits, mut tiles) = (Self::default(), Vec::new());
        for line in lines {
            match line.split_once(' ').ok_or(Error::EditsText)? {
                ("tile", rest) => {
                    let mut words = rest.splitn(4, ' ');
                    let floor: u32 = number(words.next())?;
                    let at = WorldPoint::new(number(words.next())?, number(words.next())?);
                    let name = words.next().filter(|name| check_name(name, Place::Nowhere).is_ok());
                    let name = edits.place_of_name(name.ok_or(Error::EditsText)?)?;
                    tiles.try_push((floor, at, name, tiles.len()))?;
                }
                ("taken", rest) => {
                    let (id, kind) = rest.split_once(' ').ok_or(Error::EditsText)?;
                    Error::ThingKind.unless(check_name(kind, Place::Nowhere).is_ok())?;
                    edits.taken.try_push((number(Some(id))?, Text::new(kind)?))?;
                }
                _ => return Err(Error::EditsText),
            }
        }
        // In order, each goes at the end of its list, however the lines were shuffled.
        tiles.sort_unstable_by_key(|&(floor, at, _, line)| {
            (floor, at.y.div_euclid(BLOCK_SIDE), at.x.div_euclid(BLOCK_SIDE), line)
        });
        tiles.into_iter().try_for_each(|(floor, at, tile, _)| edits.set_on_floor(floor, at, tile))?;
        edits.taken.sort_unstable_by(|one, other| (one.0, &*one.1).cmp(&(other.0, &*other.1)));
        edits.taken.dedup();
        Ok(edits)
    }
}

fn number<T: FromStr>(word: Option<&str>) -> Result<T> {
    word.and_then(|word| word.parse().ok()).ok_or(Error::EditsText)
}

impl Block {
    fn tiles(&self) -> impl Iterator<Item = (WorldPoint, u16)> {
        let (_, row, column) = self.key;
        self.tiles.iter().map(move |&(place, tile)| {
            let place = i64::from(place);
            (WorldPoint::new(column * BLOCK_SIDE + place % BLOCK_SIDE, row * BLOCK_SIDE + place / BLOCK_SIDE), tile)
        })
    }
}

impl Display for Edits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{FIRST_LINE}")?;
        for block in &self.blocks {
            for (at, name) in block.tiles() {
                writeln!(out, "tile {} {} {} {}", block.key.0, at.x, at.y, &*self.names[usize::from(name)])?;
            }
        }
        self.taken.iter().try_for_each(|(id, kind)| writeln!(out, "taken {id} {}", &**kind))?;
        writeln!(out, "{LAST_LINE}")
    }
}
