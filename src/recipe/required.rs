//! Looking in the finished level for what `required` stages placed, since a later stage may have removed it.

use super::steps::Step;
use crate::analysis::RoomOrigin;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::stages::Canvas;
use alloc::vec::Vec;
use core::ops::Range;

/// For one attempt.
#[derive(Default)]
pub struct Required<'plan>(Vec<Placed<'plan>>);

/// By one run of a stage.
struct Placed<'plan> {
    step: &'plan Step,
    key: u64,
    rooms: usize,
    ids: Range<u64>,
    things: usize,
}

impl<'plan> Required<'plan> {
    /// For the stage that has just run, whose first thing had this id.
    pub fn add(&mut self, step: &'plan Step, first_id: u64, canvas: &Canvas) -> Result<()> {
        let ids = first_id..canvas.layout.things.next_id();
        let things = canvas.layout.things.count_with_ids(&ids);
        self.0.try_push(Placed { step, key: canvas.stage.key, rooms: canvas.stage.rooms_required, ids, things })
    }

    /// The first step that has lost some of its things, vaults or tagged rooms.
    pub fn first_undone(&self, canvas: &mut Canvas) -> Result<Option<&'plan Step>> {
        let has_rooms = self.0.iter().any(|placed| placed.rooms > 0);
        let marks = if has_rooms { marks_on_rooms(canvas)? } else { Vec::new() };
        let is_undone = |placed: &&Placed| {
            let rooms =
                marks.partition_point(|&key| key <= placed.key) - marks.partition_point(|&key| key < placed.key);
            rooms < placed.rooms || canvas.layout.things.count_with_ids(&placed.ids) < placed.things
        };
        Ok(self.0.iter().find(is_undone).map(|placed| placed.step))
    }
}

/// Sorted.
fn marks_on_rooms(canvas: &mut Canvas) -> Result<Vec<u64>> {
    let rooms = canvas.take_rooms()?;
    let standing = rooms.list.iter().filter(|room| room.size > 0 || room.origin == RoomOrigin::Vault);
    let mut marks = memory::collect(standing.flat_map(|room| room.label.required_by.iter().copied()))?;
    marks.sort_unstable();
    Ok(marks)
}
