//! Placing things by rule.

use crate::analysis::{UNREACHABLE, Zones, dead_ends, is_nearby};
use crate::error::Result;
use crate::grid::{BitGrid, Neighbours, Point, Rect};
use crate::memory;
use crate::stages::ground::Ground;
use crate::stages::quota::Quota;
use crate::stages::{Breach, Canvas, Manner, Name, PropRules, StageInfo, choice, options, stage};

pub const STAGE: StageInfo = stage!(
    "add_things",
    "Puts monsters, items or any other things on plain floor, singly or in groups. They keep out of doorways, and a creature of the recipe's `body` can reach them all.",
    |canvas, options: ThingRules, quota: Quota| add_things(canvas, options, quota)
).in_manner(Manner::PLACES_THINGS);

// Maps depend on these.
/// A group lies within this many tiles of its first member, and twice as many steps.
const GROUP_REACH: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Anywhere,
    InTheOpen,
    ByAWall,
    DeadEnd,
    BehindAGate,
    BehindASecret,
}

choice!(Spot {
    Anywhere: "anywhere",
    InTheOpen: "in_the_open",
    ByAWall: "by_a_wall",
    DeadEnd: "dead_end",
    BehindAGate: "behind_a_gate",
    BehindASecret: "behind_a_secret"
} else OptionValue);

impl Spot {
    /// What it lies behind, which a level may well not have.
    fn barrier(self) -> Option<&'static str> {
        match self {
            Self::BehindAGate => Some("gate"),
            Self::BehindASecret => Some("secret door"),
            _ => None,
        }
    }
}

options! {
    struct ThingRules<'a> {
        /// What they are, for the game to read. With a list or odds, each thing picks its own.
        #[option(default = Name::One("thing"))]
        kind: Name<'a>,
        /// Their properties, for the game to read. Each thing picks its own from any range or list.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
        /// Where they may be. By default, everything inside the map's outermost tiles.
        #[option(default = Rect::default())]
        area: Rect,
        /// The kind of place. A dead end is a chamber with one way in, or the end of a blind passage.
        #[option(default = Spot::Anywhere)]
        spot: Spot,
        /// The most things in a group. The smallest groups have half as many. `count` then counts groups.
        #[option(default = 1, from = 1, to = 25)]
        group: u32,
        /// The least distance between two groups, in tiles on either axis.
        #[option(default = 1, from = 1, to = 1000)]
        spacing: u32,
        /// The fewest moves from the up stairs.
        #[option(default = 0)]
        from_start: u32,
        /// How strongly they favour tiles that are far from the up stairs. At 1, a tile that is twice as far is twice
        /// as likely.
        #[option(default = 0.0, from = 0, to = 1)]
        farther: f64,
    }
}

fn add_things(canvas: &mut Canvas, rules: &ThingRules, quota: &Quota) -> Result<()> {
    if rules.from_start > 0 && canvas.promises.was_broken(Breach::ThingTooNear) {
        // The stairs may have been placed or moved after the things.
        canvas.settled_stairs()?;
    }
    let first_id = canvas.layout.things.next_id();
    place_things(canvas, rules, quota)?;
    let from_start = rules.from_start.max(canvas.stage.mask.as_ref().map_or(0, |mask| mask.from_start));
    canvas.promises.keep_from_start(first_id..canvas.layout.things.next_id(), from_start)
}

fn place_things(canvas: &mut Canvas, rules: &ThingRules, quota: &Quota) -> Result<()> {
    let area = canvas.map.work_area(rules.area)?;
    let mut groups_left = quota.for_stage(canvas, area);
    let ground = Ground::of(canvas)?;
    let mut sites = spots(canvas, &ground, rules.spot)?;
    if let Some(barrier) = rules.spot.barrier().filter(|_| sites.is_empty()) {
        canvas.stage.missing_target = Some(barrier);
    }
    match &canvas.stage.mask {
        Some(mask) => {
            sites.and(&mask.tiles);
            if mask.is_explicit { sites.and_not(&ground.fittings) } else { sites.and(&ground.floor) }
        }
        None => sites.and(&ground.floor),
    }
    sites.and(&ground.reach(canvas.start(), canvas.design.body)?);
    sites.and_not(&ground.doors.grown(1)?);
    sites.clip(area)?;

    let is_by_distance = rules.from_start > 0 || rules.farther > 0.0;
    let distances = canvas.start().filter(|_| is_by_distance).map(|start| canvas.distances(&[start])).transpose()?;
    let steps_to =
        |at: Point| distances.as_ref().map_or(UNREACHABLE, |distances| distances[ground.window.place_of(at)]);
    let mut choices = memory::collect(sites.points().filter(|&at| steps_to(at) >= rules.from_start))?;
    let farthest = choices.iter().map(|&at| steps_to(at)).max().unwrap_or(0).max(1);

    let mut leaders = sites.try_clone()?;
    while groups_left > 0 && !choices.is_empty() {
        let place = canvas.rng.below(choices.len() as u32) as usize;
        let nearness = 1.0 - f64::from(steps_to(choices[place])) / f64::from(farthest);
        let leader = choices.swap_remove(place);
        // One that is passed over is not tried again, unless the rest could then not make up the count.
        let is_passed_over = choices.len() >= groups_left && canvas.rng.chance(rules.farther * nearness);
        if is_passed_over || !leaders.get(leader) || !sites.get(leader) {
            continue;
        }
        leaders.clear_rect(ground.window.near(leader, rules.spacing - 1, rules.spacing - 1));
        groups_left -= 1;
        canvas.stage.placed += 1;
        place_group(canvas, &ground.open, &mut sites, leader, rules, |at| steps_to(at) >= rules.from_start)?;
    }
    Ok(())
}

fn place_group(
    canvas: &mut Canvas,
    open: &BitGrid,
    sites: &mut BitGrid,
    leader: Point,
    rules: &ThingRules,
    is_far_enough: impl Fn(Point) -> bool,
) -> Result<()> {
    sites.clear(leader);
    canvas.add_drawn_thing(rules.kind, rules.props, leader)?;
    let mut followers = rules.group - 1 - canvas.rng.below(rules.group / 2 + 1).min(rules.group - 1);
    if followers == 0 {
        return Ok(());
    }
    let around = sites.whole().near(leader, GROUP_REACH, GROUP_REACH).points();
    let mut choices = memory::collect(around.filter(|&at| sites.get(at) && is_far_enough(at)))?;
    while followers > 0 && !choices.is_empty() {
        let at = choices.swap_remove(canvas.rng.below(choices.len() as u32) as usize);
        if is_nearby(open, leader, at, 2 * GROUP_REACH, Neighbours::Four) {
            sites.clear(at);
            canvas.add_drawn_thing(rules.kind, rules.props, at)?;
            followers -= 1;
        }
    }
    Ok(())
}

fn spots(canvas: &Canvas, ground: &Ground, spot: Spot) -> Result<BitGrid> {
    let (open, whole) = (&ground.open, ground.window);
    // Not in a corridor, where it would block the way.
    let roomy = || open.corners_of_squares(2)?.squares_from_corners(2);
    match spot {
        Spot::Anywhere => open.try_clone(),
        Spot::InTheOpen => ground.in_the_open(),
        Spot::ByAWall => {
            let (wall, roomy) = (canvas.map.palette.wall, roomy()?);
            let walls = canvas.view().bits_where(whole, |tile| tile == wall)?;
            let beside = |grid: &BitGrid, x, y| {
                grid.bits_at(x - 1, y) | grid.bits_at(x + 1, y) | grid.bits_at(x, y - 1) | grid.bits_at(x, y + 1)
            };
            let mut narrow = open.try_clone()?;
            narrow.and_not(&roomy);
            open.derive(|x, y| roomy.bits_from(x, y) & beside(&walls, x, y) & !beside(&narrow, x, y))
        }
        Spot::DeadEnd => {
            let zones = Zones::of(open, &ground.doors)?;
            let mut tiles = BitGrid::new(whole.width, whole.height)?;
            for end in dead_ends(open, &zones.list, &zones.labels)? {
                let label = zones.labels[whole.place_of(end)];
                let zone = &zones.list[label as usize - 1];
                let extent = if zone.is_chamber { zone.bounds } else { Rect::tile(end) };
                extent.points().filter(|&at| zones.labels[whole.place_of(at)] == label).for_each(|at| tiles.set(at));
            }
            Ok(tiles)
        }
        Spot::BehindAGate => canvas.behind_gates(),
        Spot::BehindASecret => canvas.behind_secrets(),
    }
}
