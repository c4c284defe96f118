//! Judges a level by what every recipe with stairs promises.

use crate::level::{Level, Thing, Tile};
use crate::solver::Player;
use std::collections::{BTreeSet, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Broken {
    StairCount,
    NoWayDown,
    UnpairedKeyOrGate,
    GateOutOfReach,
    UselessGate,
}

const PLAIN: Player = Player { finds_secrets: false, ..Player::THOROUGH };

/// The level must be walled. `must_bar` tells the gates that `add_gates` placed, by their ids.
pub fn broken(level: &Level, must_bar: impl Fn(u64) -> bool) -> Option<Broken> {
    let (&[up], &[down]) = (&level.all(Tile::Up)[..], &level.all(Tile::Down)[..]) else {
        return Some(Broken::StairCount);
    };
    let of_kind = |kind: &'static str| level.things.iter().filter(move |thing| thing.kind == kind);
    let ids = |kind| of_kind(kind).map(|thing| thing.id).collect::<BTreeSet<_>>();
    let reached = PLAIN.explore(level, up);
    let barring = || of_kind("gate").filter(|gate| must_bar(gate.id));
    let checks = [
        (Broken::UnpairedKeyOrGate, ids("key") != ids("gate")),
        (Broken::NoWayDown, !reached[down]),
        (Broken::GateOutOfReach, barring().any(|gate| !reached[gate.at])),
        (Broken::UselessGate, barring().any(|gate| !bars_something(level, up, gate))),
    ];
    checks.into_iter().find_map(|(broken, is_found)| is_found.then_some(broken))
}

/// For a walker who takes diagonal steps, and passes every other gate and every secret door.
fn bars_something(level: &Level, up: usize, gate: &Thing) -> bool {
    let is_its_own = |other: &&Thing| other.kind == "gate" && other.id == gate.id;
    let shut: Vec<_> = level.things.iter().filter(is_its_own).map(|gate| gate.at).collect();
    let tiles_reached = |shut: &[usize]| {
        let regions = level.regions(Level::eight, |at| level.walkable(at) && !shut.contains(&at));
        regions.iter().find(|region| region.contains(&up)).map_or(0, Vec::len)
    };
    tiles_reached(&shut) + shut.len() < tiles_reached(&[])
}

/// The four-way steps from the up stairs to the nearest thing of a kind.
pub fn steps_to_nearest(level: &Level, kind: &str) -> Option<usize> {
    let mut queue: VecDeque<_> = level.all(Tile::Up).into_iter().map(|up| (up, 0)).collect();
    let mut seen = vec![false; level.tiles.len()];
    while let Some((at, steps)) = queue.pop_front() {
        if level.things.iter().any(|thing| thing.at == at && thing.kind == kind) {
            return Some(steps);
        }
        for next in level.four(at).into_iter().filter(|&next| level.walkable(next)) {
            if !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

#[test]
fn each_broken_promise_is_told_from_a_near_miss() {
    for (promise, bad, good) in [
        (Broken::StairCount, "<>>", "<.>"),
        (Broken::StairCount, "<..", "<.>"),
        (Broken::NoWayDown, "<$>", "$<>"),
        (Broken::NoWayDown, "<A>a", "a<A>"),
        (Broken::UnpairedKeyOrGate, "<a>", "<aA>"),
        (Broken::GateOutOfReach, "<>$aA.", "$<>aA."),
        (Broken::UselessGate, "<aA.> #.##. ##..#", "<aA.> #.##. ##.##"),
        (Broken::UselessGate, "<aA.> #.#.# #.$.#", "<aA.> #.#.# #.#.#"),
    ] {
        let judged = |art| broken(&crate::drawn::draw(art), |_| true);
        assert_eq!((judged(bad), judged(good)), (Some(promise), None), "{bad}");
    }
}
