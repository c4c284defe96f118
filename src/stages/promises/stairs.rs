//! The promises about stairs: each one that was placed is still there, a stairs stage has left no second one, and the
//! way down can be walked.

use super::{Breach, Breaches, Promises};
use crate::analysis::{LevelView, Reach, Regions};
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect, Stair, TileView};
use crate::memory::Grow;
use crate::stages::Canvas;
use crate::stages::furnish::stairs::stair_tiles;

#[derive(Clone, Copy, Default)]
pub struct PromisedStair {
    /// Its tile's value, once a stage has written one.
    tile: Option<u32>,
    /// Some stage has made it the level's own, and not merely drawn it.
    is_listed: bool,
    /// Where a stairs stage chose to put it, with the tile that it covered.
    chosen: Option<(Point, u32)>,
}

impl PromisedStair {
    pub fn is_promised(self) -> bool {
        self.tile.is_some()
    }

    /// The first other tile of its kind, if a stairs stage's own is on the map too.
    fn rival(self, view: TileView) -> Option<Point> {
        let (tile, (chosen, _)) = (self.tile?, self.chosen?);
        if view.get(chosen) != Some(tile) || view.count_of(tile) == 1 {
            return None;
        }
        view.whole().points().find(|&at| at != chosen && view.get(at) == Some(tile))
    }
}

impl Promises {
    /// Whether the stairs are only tiles of a designer's art, which no stage has made the level's own.
    pub fn has_only_drawn_stairs(&self) -> bool {
        self.stairs.iter().all(|stair| !stair.is_listed)
    }
}

impl Canvas<'_, '_> {
    /// Makes a tile the level's way up (0) or down (1), which can be walked to by steps of this kind.
    pub(crate) fn list_stair(&mut self, way: usize, stair: Stair, neighbours: Neighbours) {
        self.layout.stairs[way] = Some(stair);
        self.promises.neighbours = neighbours;
        let promised = &mut self.promises.stairs[way];
        promised.tile = Some(stair.tile);
        promised.is_listed = true;
        // The recipe's `up` is the designer's choice, not the stage's.
        if let Some(covered) = stair.covered.filter(|_| self.design.up != Some(stair.at)) {
            promised.chosen = Some((stair.at, covered));
        }
    }

    /// Notes the stairs that a designer has drawn in a rectangle. Any barrier that was drawn with them is on purpose.
    pub(crate) fn note_drawing(&mut self, drawing: Rect) -> Result<()> {
        let mut has_stairs = false;
        for (way, tile) in stair_tiles(self).into_iter().enumerate() {
            // Art leaves the map as it is wherever it has a space.
            let earlier = self.promises.stairs[way].chosen.map(|(at, _)| at);
            let is_drawn_at = |at: Point| self.map.tile(at) == tile && Some(at) != earlier;
            if self.map.rows_of(drawing).any(|row| row.contains(&tile)) && drawing.points().any(is_drawn_at) {
                self.promises.stairs[way].tile = Some(tile);
                has_stairs = true;
            }
        }
        if has_stairs { self.intend_barriers_in(drawing) } else { Ok(()) }
    }

    /// Lets the way down pass through the secret doors and keyless gates of a rectangle that is on the map.
    pub(crate) fn intend_barriers_in(&mut self, drawing: Rect) -> Result<()> {
        let barriers = [self.design.secret_door, self.design.gate];
        let mut tiles = drawing.points().filter(|&at| barriers.contains(&Some(self.map.tile(at))));
        tiles.try_for_each(|at| self.promises.intended_barriers.try_push(at))
    }

    /// The secret doors and keyless gates that the way down must do without.
    pub(crate) fn unintended_barriers(&self) -> Result<BitGrid> {
        let mut barriers = self.with_level_view(|level| level.barriers())?;
        self.layout.things.remove_from(&mut barriers, Point::default());
        self.promises.intended_barriers.iter().for_each(|&at| barriers.clear(at));
        Ok(barriers)
    }

    /// Takes back each stair that a stairs stage chose, if another of its kind has been drawn since. That one becomes
    /// the level's.
    pub(crate) fn give_way_to_drawn_stairs(&mut self) {
        if self.promises.are_stairs_relied_on {
            return;
        }
        for way in 0..2 {
            let promised = self.promises.stairs[way];
            let (Some(drawn), Some((chosen, covered))) = (promised.rival(self.view()), promised.chosen) else {
                continue;
            };
            self.fill(Rect::tile(chosen), covered);
            self.promises.stairs[way].chosen = None;
            self.layout.stairs[way] = Some(Stair { at: drawn, tile: self.map.tile(drawn), covered: None });
        }
    }
}

pub fn check_tiles(promises: &Promises, level: &LevelView, broken: &mut Breaches) {
    for (promised, found) in promises.stairs.into_iter().zip([level.up, level.down]) {
        broken.add_if(promised.is_promised() && found.is_none(), Breach::LostStairs);
        broken.add_if(promised.rival(level.view).is_some(), Breach::SecondStairs);
    }
}

/// Where a designer drew several ways down, any one will do.
pub fn check_way_down(promises: &Promises, level: &LevelView, reach: &Reach, broken: &mut Breaches) -> Result<()> {
    let (Some(up), Some(down)) = (level.up, level.down.filter(|&down| !reach.has(down))) else { return Ok(()) };
    let down_tile = level.view.get(down);
    let ways_down = level.view.bits_where(level.view.whole(), |tile| Some(tile) == down_tile)?;
    if ways_down.points().any(|at| reach.has(at)) {
        return Ok(());
    }
    let with_every_door_open = Regions::of(level.view.walkable()?, promises.neighbours)?;
    let is_joined = with_every_door_open.label_at(up) == with_every_door_open.label_at(down);
    broken.add_if(true, if is_joined { Breach::WayDownIsShut } else { Breach::NoWayDown });
    Ok(())
}
