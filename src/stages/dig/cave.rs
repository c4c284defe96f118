//! Caves: the drunkard's targeted walk. Each walk ends on earlier floor, so the cave is connected.

use super::loose::LoosePieces;
use crate::classic::Stagger;
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory::Grow;
use crate::rng::Rng;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Breach, Canvas, Options, StageInfo, choice, options, stage};
use crate::sys::fastest;
use alloc::vec::Vec;

pub const STAGE: StageInfo = stage!(
    "carve_cave",
    "Digs a branching cave by the drunkard's walk, in which walkers stagger from random places until they meet the cave. It grows from any floor that is in the area, or else from the centre.",
    |canvas, options: CaveOptions| carve_joined_cave(canvas, options)
);

// Maps depend on each of these.
/// One in this many tiles of a walk becomes a target for later ones: as good a spread, in a list that stays in cache.
const TARGET_SPACING: usize = 8;
/// A walk picks a new waypoint after this many steps, about this many tiles away.
const LEG: i32 = 24;
/// Walks that start right beside the floor only roughen its walls.
pub const CLEARANCE: u32 = 2;
/// Where loose floor is filled in, each further round makes up most of what the last one lost.
const MOST_ROUNDS: u32 = 8;

/// The shape that a walker clears at each step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Brush {
    /// One tile.
    Dot = 0,
    /// A tile and the four beside it.
    #[default]
    Plus = 1,
    /// 3x3 tiles.
    Square = 2,
    /// A disc five tiles across.
    Round = 3,
}

/// How a cave mirrors itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub enum Symmetry {
    /// Not at all.
    #[default]
    None = 0,
    /// The right half mirrors the left.
    LeftRight = 1,
    /// The bottom half mirrors the top.
    TopBottom = 2,
    /// Both.
    Both = 3,
}

impl Symmetry {
    /// Whether to flip x and whether to flip y, for a tile itself and each of its mirror images.
    fn flips(self) -> &'static [[bool; 2]] {
        match self {
            Self::None => &[[false, false]],
            Self::LeftRight => &[[false, false], [true, false]],
            Self::TopBottom => &[[false, false], [false, true]],
            Self::Both => &[[false, false], [true, false], [false, true], [true, true]],
        }
    }

    /// A tile and its mirror images, on a grid whose bottom right tile is `last`.
    #[inline(always)]
    pub(crate) fn images(self, at: Point, last: Point) -> impl Iterator<Item = Point> {
        self.flips().iter().map(move |&flips| flipped(at, flips, last))
    }
}

#[inline(always)]
fn flipped(at: Point, [flip_x, flip_y]: [bool; 2], last: Point) -> Point {
    Point::new(if flip_x { last.x - at.x } else { at.x }, if flip_y { last.y - at.y } else { at.y })
}

// The weight stops short of 0.5, because an unbiased walk down a long thin area takes quadratic time.
options! {
    /// How to carve a cave.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct CaveOptions {
        /// Where to carve. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// Stop once this share of the area is open. The last walk is finished.
        #[option(default = 0.4, from = 0, to = 1, refusal = OpenShare)]
        pub open_share: f64,
        /// How directly each walk heads for the cave. A low value gives wide caverns, and a high one gives thin
        /// passages.
        #[option(default = 0.7, from = 0.55, to = 1, refusal = CaveWeight)]
        pub weight: f64,
        /// The shape that each move digs.
        #[option(default = Brush::Plus)]
        pub brush: Brush,
        /// How the new floor is mirrored within the area.
        #[option(default = Symmetry::None)]
        pub symmetry: Symmetry,
    }
}

choice!(Brush { Dot: "dot", Plus: "plus", Square: "square", Round: "round" } else Brush);
choice!(Symmetry { None: "none", LeftRight: "left_right", TopBottom: "top_bottom", Both: "both" } else Symmetry);

pub fn carve_cave(canvas: &mut Canvas, options: &CaveOptions) -> Result<u32> {
    options.check()?;
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        carve(sketch, rng, options, CLEARANCE).map(|opened| opened as u32)
    })
}

/// As `carve_cave`, but the recipe also promises that the cave is joined to the floor that it grew from.
fn carve_joined_cave(canvas: &mut Canvas, options: &CaveOptions) -> Result<()> {
    options.check()?;
    let fills_loose_floor = canvas.promises.was_broken(Breach::LooseFloor);
    let loose = canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        // Only a tile that cannot be dug cuts a walk. A mirror image is not meant to be joined.
        if sketch.is_all_free(sketch.inside()) || options.symmetry != Symmetry::None {
            return carve(sketch, rng, options, CLEARANCE).map(|_| LoosePieces::default());
        }
        let before = sketch.open.try_clone()?;
        let mut loose = LoosePieces::default();
        for _ in 0..MOST_ROUNDS {
            carve(sketch, rng, options, CLEARANCE)?;
            loose = LoosePieces::of(sketch, &before)?;
            if !fills_loose_floor || loose.samples.is_empty() {
                break;
            }
            core::mem::take(&mut loose).fill_in(sketch);
        }
        Ok(loose)
    })?;
    loose.samples.iter().try_for_each(|&tile| canvas.promises.join_later(tile, loose.mainland))
}

/// Walks start at least `clearance` tiles from any floor, while such tiles can be found.
pub fn carve(sketch: &mut Sketch, rng: &mut Rng, options: &CaveOptions, mut clearance: u32) -> Result<usize> {
    let inside = sketch.inside();
    let mut floor = sketch.open.try_clone()?;
    floor.combine(&sketch.free, |open, free| open & free);
    let wanted = sketch.tiles_in(options.open_share).saturating_sub(sketch.open.count_in(inside));
    let wanted = wanted.min(sketch.free.count() - floor.count());
    let targets = crate::memory::collect(floor.points().step_by(TARGET_SPACING))?;
    let mut cave =
        Cave { sketch, options, stagger: Stagger::new(options.weight), targets, trail: Vec::new(), opened: 0 };
    if cave.targets.is_empty() && wanted > 0 {
        cave.trail.try_push(inside.centre())?;
        cave.clear_trail()?;
    }

    // The first walks come from the four sides, so that the cave does not huddle in one corner.
    let Rect { x, y, width, height } = inside;
    let (across, down) = (width.div_ceil(6), height.div_ceil(6));
    let mut sides = [
        Rect::new(x, y, across, height),
        Rect::new(inside.columns().end - across as i32, y, across, height),
        Rect::new(x, y, width, down),
        Rect::new(x, inside.rows().end - down as i32, width, down),
    ];
    sides.rotate_left(if width >= height { 0 } else { 2 });
    let (mut sides, mut misses) = (sides.into_iter(), 0);
    while cave.opened < wanted && misses < 64 * inside.area() as u64 {
        let start = rng.point_in(sides.next().unwrap_or(inside));
        let is_crowded =
            |sketch: &Sketch| clearance > 0 && sketch.open.any_in(inside.near(start, clearance, clearance));
        if cave.sketch.open.get(start) || !cave.sketch.free.get(start) || is_crowded(cave.sketch) {
            misses += 1;
            clearance = clearance.saturating_sub(u32::from(misses % 256 == 0));
            continue;
        }
        misses = 0;
        let target = cave.targets[rng.below(cave.targets.len() as u32) as usize];
        cave.walk(rng, start, target)?;
    }
    Ok(cave.opened)
}

/// Somewhere on the way to a far target. Heading straight for it would leave long trunks along the axes.
fn waypoint(rng: &mut Rng, at: Point, target: Point) -> Point {
    let Point { x, y } = target - at;
    if x.abs().max(y.abs()) <= LEG {
        return target;
    }
    at + Point::new(x.clamp(-LEG, LEG) / 2 + rng.range(-LEG, LEG), y.clamp(-LEG, LEG) / 2 + rng.range(-LEG, LEG))
}

struct Cave<'a, 'c> {
    sketch: &'a mut Sketch<'c>,
    options: &'a CaveOptions,
    stagger: Stagger,
    targets: Vec<Point>,
    /// The walk in progress. It is cleared afterwards, so that a walk does not stop at its own floor.
    trail: Vec<Point>,
    opened: usize,
}

impl Cave<'_, '_> {
    fn walk(&mut self, rng: &mut Rng, mut at: Point, target: Point) -> Result<()> {
        let inside = self.sketch.inside();
        // Far beyond a walk's usual length, so only seed words that are not random get here.
        let longest = 16384 + 1024 * (inside.width as usize + inside.height as usize);
        let mut aim = target;
        while !self.sketch.open.get(at) && at != target && self.trail.len() < longest {
            if self.trail.len().is_multiple_of(LEG as usize) || at == aim {
                aim = waypoint(rng, at, target);
            }
            self.trail.try_push(at)?;
            let next = at + self.stagger.step(at, aim, rng.bits());
            if inside.contains(next) {
                at = next;
            }
        }
        self.sketch.cancel.check(self.trail.len())?;
        self.clear_trail()
    }

    fn clear_trail(&mut self) -> Result<()> {
        fastest(
            #[inline(always)]
            |_| match self.options.brush {
                // Each is a row's reach, from the top one down.
                Brush::Dot => self.clear_with([0]),
                Brush::Plus => self.clear_with([0, 1, 0]),
                Brush::Square => self.clear_with([1, 1, 1]),
                Brush::Round => self.clear_with([1, 2, 2, 2, 1]),
            },
        );
        self.trail.drain(..).step_by(TARGET_SPACING).try_for_each(|point| self.targets.try_push(point))
    }

    #[inline(always)]
    fn clear_with<const ROWS: usize>(&mut self, rows: [u32; ROWS]) {
        let last = self.sketch.open.whole().last();
        for &flips in self.options.symmetry.flips() {
            for &at in &self.trail {
                self.opened += self.sketch.dig_brush(flipped(at, flips, last), rows);
            }
        }
    }
}
