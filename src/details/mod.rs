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
    things: Value,
    notes: Value,
    floor: Floor,
    /// Only its rooms and doors.
    layout: Layout,
}

impl Details {
    pub(crate) fn of(map: &Map, layout: &Layout) -> Result<Self> {
        Ok(Self {
            things: describe::things(&layout.things)?,
            notes: Value::list(layout.notes.iter().map(|note| Value::text(note)))?,
            floor: Floor::of(map, layout)?,
            layout: layout.copy_of_rooms()?,
        })
    }

    /// A list with a record for each thing, in order.
    pub fn things(&self) -> &Value {
        &self.things
    }

    /// A list of texts, each about a stage that placed fewer than its `count`.
    pub fn notes(&self) -> &Value {
        &self.notes
    }

    /// Works out the rooms, in time that follows the level's area.
    pub fn rooms(&self) -> Result<Rooms> {
        Rooms::of(&self.floor, &self.layout)
    }
}

impl Canvas<'_, '_> {
    /// The level so far, beyond its tiles.
    pub fn details(&self) -> Result<Details> {
        Details::of(self.map, self.layout)
    }
}
