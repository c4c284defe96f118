//! What a recipe says about rooms, beyond where they are.

use super::{Point, Record, Rect};
use crate::error::Result;
use crate::memory;
use crate::text::Text;
use alloc::vec::Vec;

/// How a designer's art was turned: first mirrored, and then turned clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// Whether left and right were swapped.
    pub mirror: bool,
    /// From 0 to 3.
    pub quarter_turns: u32,
}

#[derive(Clone, Debug, Default)]
pub struct RoomLabel {
    pub name: Option<Text>,
    pub tags: Vec<Text>,
    pub props: Record,
    /// For a room that is a designer's art.
    pub turn: Option<Turn>,
    /// For a graph's room that is art, the box of all that art. The listed box leaves out its walls.
    pub art_box: Option<Rect>,
    /// For a cross, the bar that is not listed.
    pub wing: Option<Rect>,
    /// The keys of the stages' runs that were required to place or tag it.
    pub required_by: Vec<u64>,
    /// `furnish` has given it a set that has a tag, so it takes no second one unasked.
    pub is_furnished: bool,
}

impl RoomLabel {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|known| **known == *tag)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            name: self.name.as_deref().map(Text::new).transpose()?,
            tags: memory::collect_results(self.tags.iter().map(|tag| Text::new(tag)))?,
            props: self.props.try_clone()?,
            required_by: memory::copied(&self.required_by)?,
            ..*self
        })
    }
}

/// A room that is known by its very tiles: a vault, or a chamber that was given a tag.
pub struct OutlinedRoom {
    pub bounds: Rect,
    pub tiles: Vec<Point>,
    pub label: RoomLabel,
}

impl OutlinedRoom {
    pub fn is_vault(&self) -> bool {
        self.label.turn.is_some()
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { bounds: self.bounds, tiles: memory::copied(&self.tiles)?, label: self.label.try_clone()? })
    }
}
