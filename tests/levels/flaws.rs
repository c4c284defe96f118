//! What can be wrong with a level.

use crate::level::{Level, Tile};
use crate::solver::Player;
use std::collections::HashSet;

const SMALLEST_ISLAND: usize = 20;
const SHORT_WAY_ROUND: usize = 12;
const NEAR_STAIRS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    OpenEdge,
    StairCount,
    FewLoops,
    DiagonalGap,
    DoubleDoor,
    BypassedDoor,
    BypassedGate,
    NearStairs,
    StairsInCorridor,
    StairsSplitFloor,
    Unsolvable,
    NeedsSecret,
    MisplacedThing,
    FewNeededKeys,
    TooNarrow,
    UpElsewhere,
}

/// What is asked of a level beyond what is asked of all.
#[derive(Clone, Copy)]
pub struct Demands {
    pub body: usize,
    pub up: Option<(usize, usize)>,
    pub needed_keys: usize,
}

pub fn find(level: &Level, demands: Demands) -> Vec<Flaw> {
    // The other checks rely on these two.
    if level.places().any(|at| level.walkable(at) && level.on_edge(at)) {
        return vec![Flaw::OpenEdge];
    }
    let (&[up], &[down]) = (&level.all(Tile::Up)[..], &level.all(Tile::Down)[..]) else {
        return vec![Flaw::StairCount];
    };
    let width = level.width;
    let reached = Player::THOROUGH.explore(level, up);
    let gets_down = |player: Player| player.reaches(level, up, &[down]);
    let keys: HashSet<_> = level.things.iter().filter(|thing| thing.kind == "key").map(|key| key.id).collect();
    let needed_keys = keys.into_iter().filter(|&id| !gets_down(Player { ignored_key: Some(id), ..Player::THOROUGH }));
    let goals: Vec<_> = level.things.iter().map(|thing| thing.at).chain([up, down]).collect();
    let large = Player { body: demands.body, ..Player::THOROUGH };
    let floors =
        |without: Option<usize>| level.regions(Level::four, |at| level.walkable(at) && Some(at) != without).len();
    let whole = floors(None);
    let apart = (up % width).abs_diff(down % width).max((up / width).abs_diff(down / width));
    let checks = [
        (Flaw::FewLoops, loops(level) < 2),
        (Flaw::DiagonalGap, has_diagonal_gap(level)),
        (Flaw::DoubleDoor, has_double_door(level)),
        (Flaw::BypassedDoor, doorways(level).any(|(_, sides)| has_short_way_round(level, sides))),
        (Flaw::BypassedGate, has_bypassed_gate(level)),
        (Flaw::NearStairs, apart <= NEAR_STAIRS),
        (Flaw::StairsInCorridor, in_corridor(level, up) || in_corridor(level, down)),
        (Flaw::StairsSplitFloor, floors(Some(up)) > whole || floors(Some(down)) > whole),
        (Flaw::Unsolvable, level.places().any(|at| level.walkable(at) && !reached[at])),
        (Flaw::NeedsSecret, reached[down] && !gets_down(Player { finds_secrets: false, ..Player::THOROUGH })),
        (Flaw::MisplacedThing, has_misplaced_thing(level)),
        (Flaw::FewNeededKeys, needed_keys.take(demands.needed_keys).count() < demands.needed_keys),
        (Flaw::TooNarrow, demands.body > 1 && !large.reaches(level, up, &goals)),
        (Flaw::UpElsewhere, demands.up.is_some_and(|(x, y)| up != y * width + x)),
    ];
    checks.into_iter().filter_map(|(flaw, found)| found.then_some(flaw)).collect()
}

pub fn names(level: &Level, demands: Demands) -> Vec<String> {
    find(level, demands).iter().map(|flaw| format!("{flaw:?}")).collect()
}

fn loops(level: &Level) -> usize {
    let rocks = level.regions(Level::eight, |at| !level.walkable(at));
    rocks.iter().filter(|rock| rock.len() >= SMALLEST_ISLAND && !rock.iter().any(|&at| level.on_edge(at))).count()
}

fn has_diagonal_gap(level: &Level) -> bool {
    (0..level.tiles.len() - level.width - 1).any(|at| {
        let square = [0, 1, level.width, level.width + 1].map(|offset| level.walkable(at + offset));
        matches!(square, [true, false, false, true] | [false, true, true, false])
    })
}

fn has_double_door(level: &Level) -> bool {
    let between_doors =
        |at: usize| [1, level.width].iter().any(|step| level.is_door(at - step) && level.is_door(at + step));
    level.places().any(|at| level.is_open(at) && between_doors(at))
}

/// Each door, with the open tiles at both ends of a straight line through it.
fn doorways(level: &Level) -> impl Iterator<Item = (usize, [usize; 2])> {
    level.places().filter(|&at| level.is_door(at)).flat_map(move |door| {
        [1, level.width].into_iter().filter_map(move |step| {
            let before = (1..).map(|count| door - count * step).find(|&at| !level.is_door(at))?;
            let after = (1..).map(|count| door + count * step).find(|&at| !level.is_door(at))?;
            (level.is_open(before) && level.is_open(after)).then_some((door, [before, after]))
        })
    })
}

fn has_short_way_round(level: &Level, [from, to]: [usize; 2]) -> bool {
    let (mut seen, mut front) = (HashSet::from([from]), vec![from]);
    for _ in 0..SHORT_WAY_ROUND {
        front =
            front.iter().flat_map(|&at| level.eight(at)).filter(|&at| level.is_open(at) && seen.insert(at)).collect();
    }
    seen.contains(&to)
}

fn has_bypassed_gate(level: &Level) -> bool {
    let mut region_of = vec![0; level.tiles.len()];
    let regions = level.regions(Level::eight, |at| level.walkable(at) && level.tiles[at] != Tile::Gate);
    for (number, region) in regions.iter().enumerate() {
        region.iter().for_each(|&at| region_of[at] = number);
    }
    doorways(level).any(|(door, [from, to])| level.tiles[door] == Tile::Gate && region_of[from] == region_of[to])
}

fn in_corridor(level: &Level, at: usize) -> bool {
    matches!(level.four(at).map(|next| level.walkable(next)), [true, true, false, false] | [false, false, true, true])
}

fn has_misplaced_thing(level: &Level) -> bool {
    let mut taken = HashSet::new();
    let misplaced = level.things.iter().any(|thing| {
        let ground = if thing.kind == "gate" { Tile::Gate } else { Tile::Floor };
        level.tiles[thing.at] != ground || !taken.insert(thing.at)
    });
    misplaced || level.all(Tile::Gate).iter().any(|gate| !taken.contains(gate))
}
