//! Rivers. Those of one entry run side by side along one axis for ever, meandering. Each is a chain of reaches, with a
//! bank on both sides and a bridge at both ends: so a reach, like a lake, has a way all round it.

use super::Terrain;
use super::noise::Noise;
use super::sheet::{MARGIN, Sheet};
use super::siting::Surveyor;
use super::structure::TIE_REACH;
use crate::error::Result;
use crate::grid::{BitGrid, Point, Rect};
use crate::memory::Grow;
use crate::recipe::world::TerrainOptions;
use crate::rng::{Dice, key_of, mix};
use crate::world::WorldPoint;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

// Worlds depend on these.
/// The usual length of a reach, and how far each bridge is moved from its place. Half of the longest, at the steepest
/// slope and with half a river's width, stays within what a feature may reach from its anchor.
const REACH: i64 = 32;
const BRIDGE_SHIFT: i32 = 4;
/// The scale and the swing to each side of a river's bends and of its ripples, in tiles.
const BENDS: (u32, f32) = (34, 12.0);
const RIPPLES: (u32, f32) = (14, 1.5);
/// The same for its whole course, as shares of the distance between rivers. Neighbours never meet.
const COURSE: (f32, f32) = (1.4, 0.32);
/// A river that ends narrows by a tile over so many.
const TAPER: i64 = 3;
const WIDEST: i64 = 12;
const NARROWEST_BRIDGE: i64 = 2;
/// The farthest from its middle that a reach makes a difference: to an end, along a tie from there, and by growth.
const REACH_OF_A_REACH: i32 = 42 + TIE_REACH + MARGIN;

/// The rivers of one entry. Positions are across and along their axis.
#[derive(Clone, Copy)]
pub struct Rivers<'a> {
    pub terrain: Terrain<'a>,
    runs_down: bool,
    apart: i64,
    /// Where river 0 would be if it ran straight.
    offset: i64,
    swings: [(Noise, f32); 3],
}

impl<'a> Rivers<'a> {
    pub fn new(terrain: Terrain<'a>, runs_down: bool) -> Self {
        let (mut dice, apart) = (Dice::new(terrain.key), terrain.options.apart);
        let course = ((COURSE.0 * apart as f32) as u32, COURSE.1 * apart as f32);
        let swings = [course, BENDS, RIPPLES]
            .map(|(scale, swing)| (Noise::new(mix(terrain.key ^ u64::from(scale)), scale), swing));
        Self { terrain, runs_down, apart: apart.into(), offset: dice.below(apart).into(), swings }
    }

    /// Turns x and y into across and along, or back.
    fn oriented<T>(&self, first: T, second: T) -> (T, T) {
        if self.runs_down { (first, second) } else { (second, first) }
    }

    #[inline(always)]
    fn middle(&self, river: i64, along: i64) -> i64 {
        let swing: f32 = self.swings.iter().map(|(noise, swing)| noise.meander(river, along) * swing).sum();
        // Rounded down, so that it takes no longer to cross 0.
        self.offset + river * self.apart + libm::floorf(swing) as i64
    }

    /// The rivers that may come between two places across their axis.
    fn between(&self, first: i64, last: i64) -> RangeInclusive<i64> {
        let nearest = |across: i64| (across - self.offset + self.apart / 2).div_euclid(self.apart);
        nearest(first)..=nearest(last)
    }

    fn point(&self, river: i64, along: i64) -> WorldPoint {
        let (x, y) = self.oriented(self.middle(river, along), along);
        WorldPoint::new(x, y)
    }

    fn anchor(&self, river: i64, reach: i64) -> WorldPoint {
        self.point(river, reach * REACH + REACH / 2)
    }

    /// Where a reach begins, which is with its bridge.
    fn start(&self, river: i64, reach: i64) -> i64 {
        reach * REACH + i64::from(Dice::new(mix(self.terrain.key ^ river as u64) ^ reach as u64).within(BRIDGE_SHIFT))
    }
}

/// One stretch of a river, from a bridge to the next.
struct Reach {
    entry: usize,
    river: i64,
    number: i64,
    width: i64,
}

/// What one entry of terrain lays on a sheet.
pub struct Layer<'a> {
    pub terrain: Terrain<'a>,
    /// With the tiles under its bridges.
    pub tiles: BitGrid,
    pub bridges: BitGrid,
}

impl<'a> Surveyor<'a, '_> {
    /// The width of a reach, if its biome and its options let it be there.
    fn planned_width(&self, rivers: &Rivers, river: i64, anchor: WorldPoint) -> Option<i64> {
        let Terrain { part, key, .. } = rivers.terrain;
        let options = || part.tuning.at::<TerrainOptions>(anchor.distance(), mix(key ^ key_of("river") ^ river as u64));
        self.world
            .is_roughly_in(part.biomes, anchor, self.fields)
            .then(|| options().width.into())
            .filter(|&width| width > 0)
    }

    /// A reach's width and its anchors, if it is there. Where an earlier entry's river covers its middle, it is tied in
    /// at both ends instead, and it is left out if that cannot be done either.
    fn reach(self, entry: usize, river: i64, number: i64) -> Option<(Reach, [Option<WorldPoint>; 2])> {
        let (earlier, rivers) = (&self.world.rivers[..entry], &self.world.rivers[entry]);
        let middle = rivers.anchor(river, number);
        let reach = Reach { entry, river, number, width: self.planned_width(rivers, river, middle)? };
        let is_dry = |at: &WorldPoint| !earlier.iter().any(|earlier| self.is_by_a_river(earlier, *at, 0));
        if is_dry(&middle) {
            return Some((reach, [Some(middle), None]));
        }
        let ends =
            [rivers.start(river, number), rivers.start(river, number + 1) - 1].map(|along| rivers.point(river, along));
        ends.iter().all(is_dry).then_some((reach, ends.map(Some)))
    }

    /// Whether one of these may be within `distance` of a tile, across its course.
    pub(super) fn is_by_a_river(&self, rivers: &Rivers, at: WorldPoint, distance: u32) -> bool {
        let (across, along) = rivers.oriented(at.x, at.y);
        // A bend widens a river by as much as it moves in one step, which is at most 3.
        let distance = i64::from(distance) + 3;
        rivers.between(across - distance - WIDEST, across + distance + WIDEST).any(|river| {
            let to_middle = (rivers.middle(river, along) - across).abs();
            let reaches = [-BRIDGE_SHIFT, BRIDGE_SHIFT].map(|shift| (along + i64::from(shift)).div_euclid(REACH));
            let width_of = |reach: i64| self.planned_width(rivers, river, rivers.anchor(river, reach));
            to_middle <= distance + WIDEST / 2
                && reaches.into_iter().filter_map(width_of).any(|width| to_middle <= distance + width / 2)
        })
    }

    /// Draws one entry's rivers, with a bridge to each of `stairs` that they would drown, and adds their anchors.
    pub(super) fn river_layer(
        &self,
        entry: usize,
        sheet: Sheet,
        stairs: &[Point],
        anchors: &mut Vec<Point>,
    ) -> Result<Option<Layer<'a>>> {
        let (rivers, around) = (&self.world.rivers[entry], sheet.core.grown(REACH_OF_A_REACH));
        let [first, last] =
            [around.corner(), around.last()].map(|at| sheet.to_world(at)).map(|at| rivers.oriented(at.x, at.y));
        let mut layer = None;
        for river in rivers.between(first.0, last.0) {
            for number in first.1.div_euclid(REACH)..=last.1.div_euclid(REACH) {
                let is_near = around.contains(rivers.anchor(river, number).seen_from(sheet.origin));
                let Some((reach, ties)) = is_near.then(|| self.reach(entry, river, number)).flatten() else { continue };
                ties.into_iter().flatten().try_for_each(|anchor| anchors.try_push(anchor.seen_from(sheet.origin)))?;
                let layer = match &mut layer {
                    Some(layer) => layer,
                    none => {
                        none.insert(Layer { terrain: rivers.terrain, tiles: sheet.grid()?, bridges: sheet.grid()? })
                    }
                };
                self.draw_reach(reach, sheet, stairs, layer);
            }
        }
        Ok(layer.filter(|layer| !layer.tiles.is_empty()))
    }

    fn draw_reach(
        &self,
        Reach { entry, river, number, width }: Reach,
        sheet: Sheet,
        stairs: &[Point],
        layer: &mut Layer,
    ) {
        let (rivers, body) = (&self.world.rivers[entry], i64::from(self.world.body));
        let along_of = |at: Point| {
            let at = sheet.to_world(at);
            rivers.oriented(at.x, at.y).1
        };
        let (start, end) = (rivers.start(river, number), rivers.start(river, number + 1));
        let on_sheet = start.max(along_of(sheet.whole.corner()))..end.min(along_of(sheet.whole.last()) + 1);
        if on_sheet.is_empty() {
            return;
        }
        let is_there = |reach: i64| self.reach(entry, river, reach).is_some();
        let (has_before, has_after) = (is_there(number - 1), is_there(number + 1));
        let mut next = rivers.middle(river, on_sheet.start);
        for along in on_sheet {
            let narrowed = |goes_on: bool, to_end: i64| if goes_on { width } else { 1 + to_end / TAPER };
            let width = width.min(narrowed(has_before, along - start)).min(narrowed(has_after, end - 1 - along));
            // Out to where the next slice lies, so that a sharp bend does not pinch it.
            let here = core::mem::replace(&mut next, rivers.middle(river, along + 1));
            let [left, right] = [here.min(next) - width / 2, here.max(next) + (width - 1) / 2].map(|across| {
                let (x, y) = rivers.oriented(across, along);
                WorldPoint::new(x, y).seen_from(sheet.origin)
            });
            let slice = Rect::spanning(left, right);
            let leads_to =
                |&stair: &Point| (along - along_of(stair)).abs() < body && slice.grown(WIDEST as i32).contains(stair);
            layer.tiles.set_rect(sheet.whole.overlap(slice));
            if has_before && along < start + body.max(NARROWEST_BRIDGE) || stairs.iter().any(leads_to) {
                layer.bridges.set_rect(sheet.whole.overlap(slice));
            }
        }
    }
}
