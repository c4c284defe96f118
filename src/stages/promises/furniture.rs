//! The promise of `furnish`: furniture cuts off no floor, stands in no doorway, and can be walked up to.

use super::{Breach, Breaches};
use crate::analysis::{LevelView, Regions};
use crate::error::Result;
use crate::grid::{Facing, Furniture, Neighbours, Point, Record, Rect};
use crate::stages::Canvas;
use crate::stages::ground::reach_over;

impl Canvas<'_, '_> {
    /// The piece must be on the map.
    pub(crate) fn add_furniture(&mut self, kind: &str, props: Record, at: Point, piece: Furniture) -> Result<()> {
        self.layout.things.add_furniture(&self.map, kind, props, at, piece)?;
        self.promises.has_furniture = true;
        // So that later stages leave it where it is, and leave a way up to it.
        let tiles = piece.tiles_from(at);
        self.map.lock(self.map.whole().overlap(tiles.joined(piece.facing.beyond(tiles))))
    }
}

/// `level` has wall in place of the furniture that blocks the way.
pub fn check(canvas: &Canvas, level: &LevelView, broken: &mut Breaches) -> Result<()> {
    let (doors, barriers, passable) = (level.doors()?, level.barriers()?, level.view.walkable()?);
    // A level need not be joined up, unless it has a body to make room for.
    let body = canvas.design.body;
    let reach = if body == 1 { passable.try_clone()? } else { reach_over(&passable, level.up, body)? };
    let is_in_a_doorway = |tiles: Rect| Facing::ALL.into_iter().any(|side| doors.has_any(side.beyond(tiles)));
    let mut pieces = canvas.layout.things.pieces();
    let is_any_misplaced =
        pieces.any(|(tiles, piece)| is_in_a_doorway(tiles) || !reach.has_all(piece.facing.beyond(tiles)));

    // With the gates shut, so that no floor is left that only a gate leads to.
    let [with_furniture, without] = [passable, canvas.view().walkable()?].map(|mut floor| {
        floor.and_not(&barriers);
        Regions::of(floor, Neighbours::Four).map(|regions| regions.count)
    });
    broken.add_if(is_any_misplaced || with_furniture? > without?, Breach::BlockedWay);
    Ok(())
}
