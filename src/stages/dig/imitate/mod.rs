//! Imitating an example, by overlapping wave function collapse.
//!
//! `example` lists the example's windows, `fits` says which can be neighbours, and `stock` which to use. A `draft` gives
//! each tile the window that is centred on it, keeping what is still possible in a `wave` of `sets`, and choosing by
//! `odds`. `joining` then makes it one region. `budget` keeps all that from taking too long.

mod budget;
mod draft;
mod example;
mod fits;
mod interner;
mod joining;
mod odds;
mod sets;
mod stock;
mod wave;

use crate::error::{Error, Result};
use crate::grid::{Point, Rect};
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::{Art, ArtText, Canvas, LegendEntry, StageInfo, Written, options, stage};
use draft::{Change, Draft};
use example::Example;
use joining::Joiner;

pub const STAGE: StageInfo = stage!(
    "imitate",
    "Makes more of an example that you drew, by wave function collapse. It replaces the wall and plain floor of its area, and leaves other tiles alone.",
    |canvas, options: Imitation| canvas.keeping_wards(|canvas| imitate(canvas, options))
);

// Maps depend on these.
/// How far the open share may be from the example's: a little inside the ten points that are promised.
const TOLERANCE: f64 = 0.09;
/// In an area with a shorter side than this, the example's features may not fit, so the share is only aimed at.
const NARROW_SIDE: u32 = 16;
/// The times that the share is put right and the level joined again.
const MOST_CORRECTIONS: u32 = 24;
/// The patches that put it right are large enough to hold a room.
const CORRECTING_SIDE: u32 = 24;
/// What each adds to the lean. Whole rows answer to it, so a little goes far.
const LEAN_STEP: f64 = 0.25;
/// The rows above a new edge that may change to meet it.
const CLOSING_ROWS: i32 = 4;
/// In an area up to this, one unlucky choice can spoil the whole, and a fresh start costs little.
const SMALL_AREA: usize = 128 * 128;
const STARTS_WHEN_SMALL: u32 = 4;
/// A room with so many times the tiles of the example's largest is no longer like it.
const OUTGROWN: usize = 2;

options! {
    struct Imitation<'a> {
        /// The example, drawn with the tiles' symbols. Spaces count as wall, and so does everything round it.
        #[option(default = ArtText(Written::NONE))]
        example: ArtText<'a>,
        /// Says which tile any other symbol of the example stands for.
        #[option(default = &[])]
        legend: &'a [LegendEntry],
        /// The side of the small squares that are copied from the example. Larger ones copy it more closely, but need a
        /// larger example.
        #[option(default = 3, from = 2, to = 5)]
        window: u32,
        /// Also use the example turned and mirrored.
        #[option(default = true)]
        turn: bool,
        /// Join all the floor, and make the level about as open as the example. If false, the first result that fits is
        /// kept.
        #[option(default = true)]
        connected: bool,
        /// How many times the usual limit of work it may do before it gives up. A seed that succeeds gives the same
        /// level
        /// whatever this is.
        #[option(default = 1, from = 1, to = 1000)]
        effort: u32,
        /// What to fill. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
    }
}

fn imitate(canvas: &mut Canvas, options: &Imitation) -> Result<()> {
    let (area, palette) = (canvas.map.work_area(options.area)?, canvas.map.palette);
    let art = Art::parse(options.example.0, options.legend, palette).map_err(|fault| fault.error)?;
    let example = Example::learn(&art, options.window as usize, options.turn, palette.wall, canvas.map.threshold)?;
    let ground = Ground::around(canvas, area, options.window - 1)?;
    let mut free = ground.rock.try_clone()?;
    free.or(&ground.floor);
    free.clip(ground.to_own(area))?;
    if free.is_empty() {
        return Ok(());
    }

    let mut draft = Draft::new(canvas, &ground, free, &example, options.effort)?;
    // The example's share counts its outer wall, so ours does too.
    let counted = (draft.free.count() + draft.rim_tiles()) as f64;
    let mut goal = Goal { open: example.open_share * counted, leeway: TOLERANCE * counted, is_strict: true };
    let starts = if area.area() <= SMALL_AREA { STARTS_WHEN_SMALL } else { 1 };
    for starts_left in (0..starts).rev() {
        goal.is_strict = starts_left > 0 || area.width.min(area.height) >= NARROW_SIDE;
        match draw(&mut draft, &example, goal, options.connected) {
            Ok(()) => break,
            Err(Error::ExampleRigid | Error::ExampleApart | Error::ExampleShare) if starts_left > 0 => {}
            Err(error) => return Err(error),
        }
    }

    let (free, tiles) = draft.into_tiles();
    if !free.is_empty() {
        canvas.forget_stairs_distance();
    }
    free.for_each_run(|y, columns| {
        let run = Rect::run(y, columns);
        let row = canvas.run_to_write(run.moved(ground.window.corner()));
        row.iter_mut().zip(run.points()).for_each(|(tile, at)| *tile = tiles(at));
    });
    forget_rooms_drawn_over(canvas, &ground, area)
}

/// A room is gone once any of its floor is replaced, even if there is floor there again. `ground` is from before.
fn forget_rooms_drawn_over(canvas: &mut Canvas, ground: &Ground, area: Rect) -> Result<()> {
    let mut gone = canvas.layout.rooms_near(area, canvas.map.whole())?;
    gone.retain(|&place| {
        let room = canvas.rooms()[place as usize];
        let was_replaced = |at: Point| room.contains(at) && ground.floor.get(at - ground.window.corner());
        room.bounds.overlap(area).points().any(was_replaced)
    });
    canvas.layout.remove_rooms(&gone)
}

/// How many free tiles should be open.
#[derive(Clone, Copy)]
struct Goal {
    open: f64,
    leeway: f64,
    is_strict: bool,
}

fn draw(draft: &mut Draft, example: &Example, goal: Goal, connected: bool) -> Result<()> {
    draft.fill(goal.open / draft.free.count() as f64)?;
    if !connected {
        return Ok(());
    }
    finish(draft, example, goal)?;
    // Where an example's spaces cannot be joined, the only joined level is one of them, grown to fill the area.
    let open = draft.drawn_open_in(draft.free.whole());
    let has_outgrown_it = example.largest_separate_space.is_some_and(|tiles| open > OUTGROWN * tiles as usize);
    Error::ExampleApart.unless(!(has_outgrown_it && draft.is_one_empty_room()?))
}

fn finish(draft: &mut Draft, example: &Example, goal: Goal) -> Result<()> {
    let whole = draft.free.whole();
    let mut joiner = Joiner::new(whole)?;
    let mut lean = 0.0;
    for corrections in 0..=MOST_CORRECTIONS {
        draft.odds.lean(0.0);
        let is_joined = joiner.join(draft)?;
        let open = draft.drawn_open_in(whole);
        let shortfall = goal.open - open as f64;
        let will_do = shortfall.abs() <= goal.leeway || !goal.is_strict && corrections >= MOST_CORRECTIONS / 2;
        if is_joined && will_do && open > 0 {
            return Ok(());
        }
        if !is_joined && joiner.is_hopeless(draft) {
            let shows_ways = joiner.has_joined_any() && example.largest_separate_space.is_none();
            return Err(if shows_ways { Error::ExampleShare } else { Error::ExampleApart });
        }
        Error::ExampleShare.unless(!draft.is_exhausted())?;
        if draft.has_thin_walls && shortfall < -goal.leeway {
            shorten(draft, -shortfall - goal.leeway, corrections)?;
        } else {
            // Joining undoes some of each correction, so the next goes further, until one overshoots.
            lean = if lean * shortfall > 0.0 { lean } else { 0.0 } + LEAN_STEP * shortfall.signum();
            correct_share(draft, shortfall, lean)?;
        }
    }
    Err(Error::ExampleShare)
}

/// Draws patches again with a lean, until so many more tiles are open, or fewer, or the area has had its turn.
fn correct_share(draft: &mut Draft, wanted: f64, lean: f64) -> Result<()> {
    let (whole, mut gained) = (draft.free.whole(), 0.0_f64);
    draft.odds.lean(lean);
    for _ in 0..whole.area().div_ceil(CORRECTING_SIDE.pow(2) as usize) {
        let centre = draft.rng.point_in(whole);
        let patch = whole.overlap(Rect::around(centre, CORRECTING_SIDE, CORRECTING_SIDE));
        let before = draft.drawn_open_in(patch);
        draft.redraw(patch, Change::Afresh)?;
        gained += draft.drawn_open_in(patch) as f64 - before as f64;
        if gained * wanted.signum() >= wanted.abs() {
            break;
        }
    }
    Ok(())
}

/// Walls up the last rows, with at least so many open tiles. Where walls are thin, a small example owes much of its
/// wall
/// to its edge, and a large level has no other place for that. Each try takes one more row.
fn shorten(draft: &mut Draft, surplus: f64, tries: u32) -> Result<()> {
    let (whole, mut lost) = (draft.free.whole(), 0.0);
    let is_enough = |&y: &i32| {
        lost += draft.drawn_open_in(Rect { y, height: 1, ..whole }) as f64;
        lost >= surplus
    };
    let first_row = whole.rows().rev().find(is_enough).unwrap_or(0) - tries as i32;
    let band = whole.overlap(Rect { y: first_row, ..whole });
    let tiles = memory::collect(band.points().filter(|&at| draft.free.get(at)))?;
    draft.redraw(band.grown(CLOSING_ROWS), Change::Force(&tiles, draft.walls)).map(drop)
}
