//! All that a level holds beyond its tiles, as plain values.
//!
//! Every binding and file format reads a level through these, so a field that is added to `describe.rs` reaches them all.

mod describe;
mod json;

use crate::analysis::{Floor, Rooms};
use crate::error::Result;
use crate::grid::{Layout, Map, Value};
use crate::stages::Canvas;

/// A level's things and notes, and what it takes to work out its rooms. It is a copy, so it outlives its handle.
///
/// ```
/// use drunkard::{Drunkard, Recipe};
///
/// let mut level = Drunkard::new(80, 50)?;
/// level.run(&Recipe::built_in("caverns")?, 7)?;
/// let rooms = level.details()?.rooms()?;
/// let start = level.stairs().and_then(|stairs| rooms.room_at(stairs.up)).expect("the stairs are in a chamber");
/// assert!(!rooms.list[start as usize].ways_in.is_empty());
/// # Ok::<(), drunkard::RecipeError>(())
/// ```
pub struct Details {
    floor: Floor,
    layout: Layout,
}

impl Details {
    /// Front ends call this for every level, so it only copies. Each part is worked out when it is asked for.
    pub(crate) fn of(map: &Map, layout: &Layout) -> Result<Self> {
        Ok(Self { floor: Floor::of(map, layout)?, layout: layout.copy_for_details()? })
    }

    /// A list with a record for each thing, in order.
    pub fn things(&self) -> Result<Value> {
        describe::things(&self.layout.things)
    }

    /// A list of texts, each about a stage that placed fewer than its `count`.
    pub fn notes(&self) -> Result<Value> {
        Value::list(self.layout.notes.iter().map(|note| Value::text(note)))
    }

    /// Works out the rooms, in time that follows the level's area.
    pub fn rooms(&self) -> Result<Rooms> {
        Rooms::of(&self.floor, &self.layout)
    }
}

impl Canvas<'_, '_> {
    /// The level so far, beyond its tiles.
    pub fn details(&self) -> Result<Details> {
        Details::of(&self.map, self.layout)
    }
}
