//! A piece of the map that is painted in one go, with the tiles round it.

use super::names::{CLASSES, Class, Classes, OUTSIDE, UNNAMED};
use crate::analysis::Beyond;
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect, TileView, pack_on};
use crate::memory::{self, Grow};
use crate::sys::fastest;
use crate::world::WorldPoint;
use alloc::vec::Vec;

/// Its own cells count from the top left of its frame, which holds every tile that its paints can see.
pub struct Patch {
    /// On the map.
    pub frame: Rect,
    /// Where the frame starts in the world.
    pub origin: WorldPoint,
    /// The cells of the frame that the map has.
    pub on_map: Rect,
    /// Row by row over the frame.
    pub classes: Vec<Class>,
    /// The tiles of each class that it has.
    of_classes: Vec<(Class, BitGrid)>,
    /// The tiles of each of the skin's sets, once they are asked for.
    of_sets: Vec<Option<BitGrid>>,
}

impl Patch {
    /// `class_of` has the class of each tile value, and last that of any higher one.
    pub fn load(view: TileView, frame: Rect, origin: WorldPoint, class_of: &[Class], beyond: Beyond) -> Result<Self> {
        let whole = view.whole();
        let class = |tile: u32| class_of[(tile as usize).min(class_of.len() - 1)];
        let mut classes = memory::filled(frame.area(), if beyond == Beyond::Open { UNNAMED } else { OUTSIDE })?;
        let on_map = whole.overlap(frame);
        for y in on_map.rows() {
            let first = Point::new(on_map.x, y);
            let tiles = &view.tiles()[view.index(first)..][..on_map.width as usize];
            classes[frame.place_of(first)..].iter_mut().zip(tiles).for_each(|(place, &tile)| *place = class(tile));
        }
        if beyond == Beyond::Nearest {
            for at in frame.points().filter(|&at| !whole.contains(at)) {
                classes[frame.place_of(at)] = class(view.tiles()[view.index(whole.nearest(at))]);
            }
        }

        let mut is_present = [false; CLASSES];
        classes.iter().for_each(|&class| is_present[usize::from(class)] = true);
        let mut of_classes = Vec::new();
        for class in (0..=Class::MAX).filter(|&class| is_present[usize::from(class)]) {
            of_classes.try_push((class, tiles_of(class, &classes, frame)?))?;
        }
        let on_map = on_map.moved(Point::default() - frame.corner());
        Ok(Self { frame, origin, on_map, classes, of_classes, of_sets: Vec::new() })
    }

    #[inline(always)]
    pub fn in_world(&self, at: Point) -> WorldPoint {
        WorldPoint::new(self.origin.x + i64::from(at.x), self.origin.y + i64::from(at.y))
    }

    /// Makes `tiles_in` ready for the set at this place. False if the patch has no such tile.
    pub fn find(&mut self, place: usize, sets: &[Classes]) -> Result<bool> {
        if self.of_sets.is_empty() {
            self.of_sets = memory::collect(sets.iter().map(|_| None))?;
        }
        let mut members = self.of_classes.iter().filter(|(class, _)| sets[place].has(*class));
        let Some((_, first)) = members.next() else { return Ok(false) };
        if self.of_sets[place].is_none() {
            let mut tiles = first.try_clone()?;
            members.for_each(|(_, more)| tiles.combine(more, |some, others| some | others));
            self.of_sets[place] = Some(tiles);
        }
        Ok(true)
    }

    pub fn tiles_in(&self, place: usize) -> Option<&BitGrid> {
        self.of_sets.get(place)?.as_ref()
    }
}

fn tiles_of(class: Class, classes: &[Class], frame: Rect) -> Result<BitGrid> {
    let mut tiles = BitGrid::new(frame.width, frame.height)?;
    fastest(
        #[inline(always)]
        |cpu| {
            for (y, row) in (0..).zip(classes.chunks(frame.width as usize)) {
                for (word, part) in tiles.row_mut(y).iter_mut().zip(row.chunks(64)) {
                    *word = pack_on(cpu, part, |found| found == class);
                }
            }
        },
    );
    Ok(tiles)
}
