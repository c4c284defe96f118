//! Painting a map, a patch at a time.

use super::names::{Class, UNNAMED};
use super::painting::PaintedLayer;
use super::patch::Patch;
use super::stack::Stack;
use super::{Layer, Paint, Rule, Skin};
use crate::analysis::Beyond;
use crate::error::{Error, Result};
use crate::grid::{BitGrid, Point, Rect, TileView};
use crate::memory::{self, Grow};
use crate::text::Text;
use crate::world::{WORLD_LIMIT, WorldPoint};
use alloc::vec::Vec;

/// A recipe's highest is a little over 65535.
const HIGHEST_VALUE: u32 = 1 << 17;
/// The side of a patch, whose grids then stay in the processor's cache. With the usual margins, a row is four words.
const PATCH_SIDE: u32 = 248;
/// Large and odd, so that no two seeds give shifted copies of each other.
const SEED_SPREAD: u64 = 0xbf58_476d_1ce4_e5b9;

/// What to paint, and where it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct PaintOptions {
    /// What lies beyond the tiles. With `Solid`, it is each paint's `outside`. With `Margin`, the outermost
    /// [`Skin::margin`] tiles on each side are only there to be seen, as a piece of a world needs.
    pub beyond: Beyond,
    /// The place in the world of cell (0, 0), by which pictures are picked.
    pub origin: WorldPoint,
    /// Another seed picks other pictures, wherever there is a choice.
    pub seed: u64,
    /// Paint only the cells that could be different now that these tiles have changed.
    pub changed: Option<Rect>,
    /// Also list every picture with the paint that drew it, as editors keep them.
    pub has_causes: bool,
}

/// A skin that knows what each tile value is called.
pub struct Painter<'a> {
    skin: &'a Skin,
    /// For each value, and last for any higher one.
    class_of: Vec<Class>,
}

impl<'a> Painter<'a> {
    pub(super) fn new<'k>(skin: &'a Skin, kinds: impl IntoIterator<Item = (&'k str, u32, bool)>) -> Result<Self> {
        let mut class_of = memory::filled(1, UNNAMED)?;
        for (name, value, is_walkable) in kinds {
            Error::PaintedValue.unless(value <= HIGHEST_VALUE)?;
            // The default is `UNNAMED`.
            memory::lengthen(&mut class_of, value as usize + 2)?;
            class_of[value as usize] = skin.names.class_of_tile(name, is_walkable);
        }
        Ok(Self { skin, class_of })
    }

    /// The layers, from the bottom up. Each layer of the skin gives at least one.
    pub fn paint(&self, view: TileView, options: &PaintOptions) -> Result<Vec<PaintedLayer>> {
        let margin = self.skin.margin as i32;
        let inset = if options.beyond == Beyond::Margin { margin } else { 0 };
        let tiles = view.whole().grown(-inset);
        Error::PaintSize.unless(!tiles.is_empty())?;
        let is_in_reach = |along: i64| (-2 * WORLD_LIMIT..2 * WORLD_LIMIT).contains(&along);
        Error::WorldRange.unless(is_in_reach(options.origin.x) && is_in_reach(options.origin.y))?;

        // A chunk's last column and row of corners are the next chunks' first.
        let (all, extra) = (Rect { x: 0, y: 0, ..tiles }, u32::from(inset == 0));
        let corners = Rect::new(0, 0, all.width + extra, all.height + extra);
        let wanted = options.changed.map_or(corners, |changed| within_reach(changed, margin, corners));
        let stack_for = |(index, layer): (u32, &Layer)| {
            let cells = wanted.overlap(if layer.is_on_corners { corners } else { all });
            Stack::new(layer.without_cells(index, cells)?, layer.has_nudges(), options.has_causes)
        };
        let mut stacks = memory::collect_results((0..).zip(&self.skin.layers).map(stack_for))?;

        for y in wanted.rows().step_by(PATCH_SIDE as usize) {
            for x in wanted.columns().step_by(PATCH_SIDE as usize) {
                let cells = wanted.overlap(Rect::new(x, y, PATCH_SIDE, PATCH_SIDE));
                let frame = cells.grown(margin);
                let origin =
                    WorldPoint::new(options.origin.x + i64::from(frame.x), options.origin.y + i64::from(frame.y));
                let patch = Patch::load(view, frame.moved(tiles.corner()), origin, &self.class_of, options.beyond)?;
                self.paint_patch(patch, cells, options.seed.wrapping_mul(SEED_SPREAD), &mut stacks)?;
            }
        }
        let mut layers = Vec::new();
        stacks.into_iter().flat_map(Stack::finish).try_for_each(|layer| layers.try_push(layer))?;
        Ok(layers)
    }

    fn paint_patch(&self, mut patch: Patch, cells: Rect, key: u64, stacks: &mut [Stack]) -> Result<()> {
        let shift = cells.grown(self.skin.margin as i32).corner();
        let sets = &self.skin.names.sets;
        for (layer, stack) in self.skin.layers.iter().zip(stacks) {
            stack.shift = shift;
            stack.window = cells.overlap(stack.cells()).moved(Point::default() - shift);
            // Cells beyond the window may have pictures that reach into it.
            let mut open = BitGrid::new(patch.frame.width, patch.frame.height)?;
            let near = patch.on_map.overlap(stack.window.grown(layer.spread() as i32));
            open.set_rect(if layer.is_on_corners { stack.window } else { near });
            for (place, paint) in (0..).zip(&layer.paints) {
                stack.paint = place;
                match paint {
                    Paint::Rule(rule) => rule.paint(&mut patch, sets, key, &mut open, stack)?,
                    Paint::Terrain(terrain) => terrain.paint(&mut patch, sets, key, &mut open, stack)?,
                }
            }
        }
        Ok(())
    }
}

/// The cells of `all` that are within a margin of some tiles, which may be any caller's.
fn within_reach(changed: Rect, margin: i32, all: Rect) -> Rect {
    let along = |start: i32, length: u32, all: u32| {
        let clamped = |place: i64| place.clamp(0, all.into()) as u32;
        let first = clamped(i64::from(start) - i64::from(margin));
        (first as i32, clamped(i64::from(start) + i64::from(length) + i64::from(margin)) - first)
    };
    let (x, width) = along(changed.x, changed.width, all.width);
    let (y, height) = along(changed.y, changed.height, all.height);
    if changed.is_empty() { Rect::default() } else { Rect::new(x, y, width, height) }
}

impl Layer {
    fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.paints.iter().filter_map(|paint| if let Paint::Rule(rule) = paint { Some(rule) } else { None })
    }

    fn has_nudges(&self) -> bool {
        self.rules().any(|rule| rule.has_nudges)
    }

    /// How many cells from its match a picture can be.
    pub(super) fn spread(&self) -> u32 {
        self.rules().map(|rule| rule.spread).fold(0, u32::max)
    }

    /// How many cells from a picture a tile can be, and still have a say in it.
    pub(super) fn reach(&self) -> u32 {
        let sight_of = |paint: &Paint| if let Paint::Rule(rule) = paint { rule.sight } else { 1 };
        self.spread() + self.paints.iter().map(sight_of).fold(0, u32::max)
    }

    fn without_cells(&self, index: u32, cells: Rect) -> Result<PaintedLayer> {
        Ok(PaintedLayer {
            name: Text::new(&self.name)?,
            index_in_skin: index,
            height_in_stack: 0,
            cells,
            offset: self.offset,
            opacity: self.opacity,
            is_on_corners: self.is_on_corners,
            has_near_misses: false,
            pictures: Vec::new(),
            flips: Vec::new(),
            nudges: Vec::new(),
            causes: Vec::new(),
        })
    }
}
