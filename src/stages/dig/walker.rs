//! The turning walker: straight runs and right-angle turns.

use crate::analysis::Regions;
use crate::error::{Error, Result};
use crate::grid::{FOUR_WAYS, Neighbours, Ones, Point, Rect};
use crate::rng::Rng;
use crate::stages::rooms::sizes::RoomSizes;
use crate::stages::sketch::{Sketch, Takes};
use crate::stages::{Canvas, Options, StageInfo, options, stage};

pub const STAGE: StageInfo = stage!(
    "carve_walker",
    "Digs tunnels like a mine's, with straight runs and right-angled turns. It can also clear rooms as it goes.",
    |canvas, options: WalkerOptions| carve_walker(canvas, options, |_| {})
);

/// A walk to an open share gives up after this many steps for each tile that it was to open. Maps depend on it.
const PATIENCE: usize = 256;
const CENTRE: Point = Point::new(-1, -1);

options! {
    /// How the turning walker goes.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    pub struct WalkerOptions {
        /// Where to walk. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        pub area: Rect,
        /// The first tile. By default, the area's centre.
        #[option(default = Point::new(-1, -1))]
        pub start: Point,
        /// The chance of turning before each move.
        #[option(default = 0.2, from = 0, to = 1, refusal = TurnChance)]
        pub turn_chance: f64,
        /// Turn after this many moves in a straight line.
        #[option(default = 3, from = 1, refusal = LongestRun)]
        pub longest_run: u32,
        /// Turn only after a multiple of this many moves. With 2 or more, tunnels that run side by side keep a wall
        /// between them.
        #[option(default = 1, from = 1, to = 64, refusal = TurnSpacing)]
        pub turn_spacing: u32,
        /// How many moves to make. With 0, it walks until `open_share` is reached.
        #[option(default = 0, from = 0, to = 268435456, refusal = Steps)]
        pub steps: u32,
        /// The share of the area to have open.
        #[option(default = 0.35, from = 0, to = 1, refusal = OpenShare)]
        pub open_share: f64,
        /// The chance of clearing a room at each turn.
        #[option(default = 0.0, from = 0, to = 1, refusal = RoomChance)]
        pub room_chance: f64,
        /// A room's shortest side, in tiles.
        #[option(default = 3, from = 1, to = 4096, refusal = RoomSize)]
        pub min_room: u32,
        /// A room's longest side, in tiles.
        #[option(default = 6, from = 1, to = 4096, refusal = RoomSize)]
        pub max_room: u32,
    }

    fn check_together(&self) -> Result<()> {
        Error::RoomSize.unless(self.min_room <= self.max_room)
    }
}

/// What the turning walker did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct WalkerReport {
    /// The steps taken. The history is one longer, since it begins with the start.
    pub steps: u32,
    /// The tiles opened.
    pub opened: u32,
    /// False if it was boxed in, had nothing left to open, or gave up on its open share after 256 steps for each tile
    /// that it was to open.
    pub finished: bool,
}

pub fn carve_walker(
    canvas: &mut Canvas,
    options: &WalkerOptions,
    mut visit: impl FnMut(Point),
) -> Result<WalkerReport> {
    options.check()?;
    let area = canvas.map.work_area(options.area)?;
    Error::Start.unless(options.start == CENTRE || area.contains(options.start))?;
    let start = if options.start == CENTRE { area.centre() } else { options.start };
    canvas.sketch(options.area, Takes::Rock, |sketch, rng| {
        let (origin, is_rehearsal) = (sketch.origin, sketch.is_rehearsal);
        let wanted = sketch.tiles_in(options.open_share).saturating_sub(sketch.open.count_in(sketch.inside()));
        let openable = openable_from(sketch, start - origin, options)?;
        let goal = Goal { wanted, openable, stops_when_full: true };
        walk(sketch, rng, options, start - origin, goal, |at| {
            if !is_rehearsal {
                visit(at + origin);
            }
        })
    })
}

/// In tiles.
#[derive(Clone, Copy)]
pub struct Goal {
    /// How many to open, unless the options give the steps.
    pub wanted: usize,
    /// No more than this can be opened.
    pub openable: usize,
    /// Whether to stop once they are. A style walks on, since its later draws are part of a stored level.
    pub stops_when_full: bool,
}

/// At least as many tiles as a walker from `start` could ever open.
fn openable_from(sketch: &Sketch, start: Point, options: &WalkerOptions) -> Result<usize> {
    let inside = sketch.inside();
    if sketch.is_all_free(inside) {
        return Ok(inside.area() - sketch.open.count_in(inside));
    }
    let mut passable = sketch.free.try_clone()?;
    passable.combine(&sketch.open, |free, open| free | open);
    passable.set(start);
    let regions = Regions::of(passable, Neighbours::Four)?;
    let home = regions.label_at(start);
    let mut reach = regions.tiles_where(|label| label == home)?;
    if options.room_chance > 0.0 {
        // A room can reach over a locked wall.
        reach.set_rect(inside.overlap(reach.bounds().grown(options.max_room as i32 / 2)));
    }
    reach.combine(&sketch.free, |reach, free| reach & free);
    reach.combine(&sketch.open, |reach, open| reach & !open);
    Ok(reach.count())
}

pub fn walk(
    sketch: &mut Sketch,
    rng: &mut Rng,
    options: &WalkerOptions,
    mut at: Point,
    Goal { wanted, openable, stops_when_full }: Goal,
    mut visit: impl FnMut(Point),
) -> Result<WalkerReport> {
    let (sizes, inside) = (RoomSizes { min: options.min_room, max: options.max_room }, sketch.inside());
    let most_steps = match options.steps {
        0 => wanted.saturating_mul(PATIENCE).min(u32::MAX as usize - 1) as u32,
        steps => steps,
    };
    // It always tries one step, since a walker that is boxed in takes a draw to find that out.
    let is_full = |opened: usize, steps: u32| stops_when_full && opened >= openable && steps > 0;
    let has_met_goal = |opened: usize, steps: u32| options.steps == 0 && (opened >= wanted || is_full(opened, steps));
    let (mut way, mut run, mut steps) = (rng.below(4) as usize, 0, 0);
    let mut opened = sketch.dig_and_count(Rect::tile(at));
    visit(at);
    // From these tiles every way is clear, which spares looking.
    let open_country =
        if sketch.is_all_free(inside) { inside.grown(-(options.turn_spacing as i32)) } else { Rect::default() };
    while steps < most_steps && !has_met_goal(opened, steps) {
        let is_in_the_open = open_country.contains(at);
        let is_clear = |way: usize| {
            let Point { x, y } = FOUR_WAYS[way];
            (1..=options.turn_spacing as i32).all(|ahead| sketch.is_passable(at + Point::new(x * ahead, y * ahead)))
        };
        let may_turn = steps % options.turn_spacing == 0;
        let is_blocked = may_turn && !is_in_the_open && !is_clear(way);
        if is_blocked || may_turn && (run >= options.longest_run || rng.chance(options.turn_chance)) {
            let turn = if is_in_the_open {
                let other = rng.below(3) as usize;
                Some(other + usize::from(other >= way))
            } else {
                let leads_on = |other: usize| u64::from(other != way && is_clear(other)) << other;
                let mut turns = Ones((0..4).map(leads_on).sum());
                turns.nth(rng.below(turns.len() as u32) as usize).map(|turn| turn as usize)
            };
            sketch.cancel.check(run as usize)?;
            match turn {
                Some(turn) => (way, run) = (turn, 0),
                None if is_blocked => break,
                None => {}
            }
            if options.room_chance > 0.0 && rng.chance(options.room_chance) {
                let room = Rect::around(at, sizes.pick(rng), sizes.pick(rng));
                if opened < openable {
                    opened += sketch.dig_and_count(inside.overlap(room));
                    sketch.cancel.check(room.height as usize)?;
                }
            }
        }
        at = at + FOUR_WAYS[way];
        (run, steps) = (run + 1, steps + 1);
        opened += sketch.dig_and_count(Rect::tile(at));
        visit(at);
    }
    let finished = if options.steps == 0 { opened >= wanted } else { steps == options.steps };
    Ok(WalkerReport { steps, opened: opened as u32, finished })
}
