//! Finding the nearest landmark or stairs, and floor to start on.

use super::RecipeWorld;
use super::sheet::{Page, Sheet};
use super::siting::{Kind, Surveyor};
use crate::error::{Error, Result};
use crate::grid::{Point, Rect};
use crate::memory;
use crate::world::{WORLD_LIMIT, WorldPoint};

/// The search for a landmark gives up after so many rings of its squares, which is over 100 times the distance between
/// two of them where they are commonest.
const MOST_RINGS: i64 = 256;
/// The sides of the squares to search for floor. The largest is wider than any landmark and a lake beside it.
const SPAWN_SIDES: [u32; 2] = [64, 256];
/// Beside the world's limits, the way from a tile to the rest may lie beyond them.
const COAST: i64 = 128 + SPAWN_SIDES[1] as i64 / 2;

/// Where a landmark or a stair is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Whereabouts {
    /// Its middle tile.
    pub at: WorldPoint,
    /// Its top left tile.
    pub corner: WorldPoint,
    /// The number of its columns.
    pub width: u32,
    /// The number of its rows.
    pub height: u32,
}

impl RecipeWorld<'_> {
    /// The landmark of this name whose middle is nearest in a straight line, or with `stairs_up` or `stairs_down` the
    /// nearest of those. It makes no tiles. `None` if this floor has none, or none for a very long way.
    pub fn nearest(&self, name: &str, position: WorldPoint) -> Result<Option<Whereabouts>> {
        position.checked()?;
        let found = |at: WorldPoint, bounds: Rect| Whereabouts {
            at,
            corner: at.moved(bounds.corner()),
            width: bounds.width,
            height: bounds.height,
        };
        if let Some(way) = ["stairs_up", "stairs_down"].iter().position(|&stairs| stairs == name) {
            return Ok(self.flights[way].and_then(|flight| {
                let stair =
                    |square| flight.stair(square).checked().ok().map(|at| found(at, Rect::tile(Point::default())));
                search(position, flight.side, stair)
            }));
        }
        let landmark = self
            .plan
            .landmarks
            .iter()
            .position(|landmark| *landmark.part.name == *name)
            .ok_or(Error::UnknownLandmark)?;
        let Some(place) = self.grids.iter().position(|grid| grid.kind == Kind::Landmark(landmark)) else {
            return Ok(None);
        };
        let inset = -(self.apron() as i32);
        Ok(search(position, self.grids[place].side, |square| {
            Surveyor { world: self, fields: None }
                .site(place, square)
                .map(|site| found(site.at, site.bounds.grown(inset)))
        }))
    }

    /// Plain floor near a position, outside any landmark, where a creature of the recipe's body can start and reach the
    /// rest of the world. It is the nearest of the 64x64 tiles around, if those have any.
    pub fn spawn_near(&self, position: WorldPoint) -> Result<WorldPoint> {
        let inland = |along: i64| along.clamp(COAST - WORLD_LIMIT, WORLD_LIMIT - COAST);
        let position = position.checked().map(|at| WorldPoint::new(inland(at.x), inland(at.y)))?;
        for side in SPAWN_SIDES {
            let sheet = Sheet::around(position.moved(Point::new(-1, -1).times(side as i32 / 2)), side, side, self.body);
            let mut tiles = memory::zeroed(sheet.wanted.area())?;
            let mut page = Page { values: &mut tiles, stride: side as usize, wanted: sheet.wanted };
            let vacant = self.draw(sheet, &self.biome_map(sheet)?, &mut page, None)?;
            let floor = vacant.points().filter(|&at| sheet.wanted.contains(at)).map(|at| sheet.to_world(at));
            if let Some(spawn) = floor.min_by_key(|&at| squared_distance(at, position)) {
                return Ok(spawn);
            }
        }
        Err(Error::NoFloor)
    }
}

fn squared_distance(from: WorldPoint, to: WorldPoint) -> i64 {
    (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
}

/// Looks in ring after ring of squares, until the next could hold nothing nearer.
fn search(position: WorldPoint, side: i64, held_by: impl Fn([i64; 2]) -> Option<Whereabouts>) -> Option<Whereabouts> {
    let [column, row] = [position.x, position.y].map(|along| along.div_euclid(side));
    let distance = |found: &Whereabouts| squared_distance(found.at, position);
    let mut best = None;
    for ring in 0..=MOST_RINGS {
        let squares = (-ring..=ring).flat_map(|dy| {
            let step = if dy.abs() == ring { 1 } else { 2 * ring as usize };
            (-ring..=ring).step_by(step).map(move |dx| [column + dx, row + dy])
        });
        best = best.into_iter().chain(squares.filter_map(&held_by)).min_by_key(distance);
        if best.is_some_and(|best| distance(&best) <= (ring * side).pow(2)) {
            return best;
        }
    }
    None
}
