//! What the runner and the stage that is running tell each other.

use super::OptionValue;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, RoomLabel};
use crate::memory::Grow;

#[derive(Default)]
pub struct RunningStage<'a> {
    pub name: &'a str,
    /// Of this run of it.
    pub key: u64,
    /// Where it may work, if the recipe aimed it.
    pub mask: Option<Mask>,
    /// Why it failed, if its error's own message would mislead.
    pub own_reason: Option<(Error, &'static str)>,
    /// How many it was to place, and how many it did.
    pub wanted: usize,
    pub placed: usize,
    /// The recipe insists on its whole count, so the runner looks for it again in the finished level.
    pub is_required: bool,
    /// How many rooms it has marked for that.
    pub rooms_required: usize,
    /// What it was aimed at, if the level has no such thing.
    pub missing_target: Option<&'static str>,
}

impl RunningStage<'_> {
    /// For a room that counts towards what it has placed.
    pub fn claim(&mut self, room: &mut RoomLabel) -> Result<()> {
        if self.is_required {
            room.required_by.try_push(self.key)?;
            self.rooms_required += 1;
        }
        Ok(())
    }
}

/// What a recipe's `where` comes to.
pub struct Mask {
    /// Of the whole map.
    pub tiles: BitGrid,
    /// The recipe named a tag or a tile, so it means those tiles even if they are not plain floor.
    pub is_explicit: bool,
    /// No tile of it is fewer steps than this from the up stairs.
    pub from_start: u32,
}

/// What the runner must know of a stage, beyond its options.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    pub target: Target,
    /// It looks at its mask. For any other stage, the runner locks all the tiles that are outside.
    pub reads_mask: bool,
    pub count: Count,
    /// It changes no tile, so what is known of the level still holds after it.
    pub keeps_tiles: bool,
    /// Whether it places gates and their keys, with these options.
    pub places_gates: fn(&[OptionValue]) -> bool,
}

impl Manner {
    pub const USUAL: Self = Self {
        target: Target::Tiles,
        reads_mask: false,
        count: Count::None,
        keeps_tiles: false,
        places_gates: |_| false,
    };
    /// For a stage that only puts things on tiles.
    pub const PLACES_THINGS: Self =
        Self { reads_mask: true, count: Count::OfContents, keeps_tiles: true, ..Self::USUAL };
    pub const COUNTS_FEATURES: Self = Self { count: Count::OfFeatures, ..Self::USUAL };
    pub const AT_DOORWAYS: Self = Self { target: Target::Doorways, ..Self::USUAL };
}

/// What it means to aim a stage at a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The room's tiles.
    Tiles,
    /// Those, and its ways in.
    Doorways,
    /// The room as a whole, which then needs only one tile of the kind that `where` names.
    Rooms,
}

/// What a stage's `count` counts. It reports that in `wanted` and `placed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    None,
    /// Such as lakes or loops.
    OfFeatures,
    /// Things, vaults or gates. A level that got none of them is drawn again.
    OfContents,
    /// As contents, for a stage that works out its own count if the recipe gives none.
    OfRooms,
}
