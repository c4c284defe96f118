//! Tests the checker on hand-drawn levels.

use crate::flaws::{self, Demands, Flaw, Flaw::*};
use crate::level::{Level, Thing, Tile};

const PLAIN: Demands = Demands { body: 1, up: None, needed_keys: 0 };

/// Walls in some rows parted by spaces. `a` is the key to gate `A`, and `!` is a thing in a wall.
pub fn draw(art: &str) -> Level {
    let width = art.split(' ').next().unwrap().len() + 2;
    let walled = format!("{0}#{1}#{0}", "#".repeat(width), art.replace(' ', "##"));
    let mut level = Level { width, tiles: Vec::new(), things: Vec::new() };
    for (at, symbol) in walled.chars().enumerate() {
        let (tile, kind) = match symbol {
            '#' => (Tile::Solid, None),
            '!' => (Tile::Solid, Some("gold")),
            '+' => (Tile::Door, None),
            '$' => (Tile::Secret, None),
            '<' => (Tile::Up, None),
            '>' => (Tile::Down, None),
            'a'..='z' => (Tile::Floor, Some("key")),
            'A'..='Z' => (Tile::Gate, Some("gate")),
            _ => (Tile::Floor, None),
        };
        level.tiles.push(tile);
        level.things.extend(kind.map(|kind| Thing { kind: kind.into(), id: symbol.to_ascii_lowercase().into(), at }));
    }
    level
}

#[track_caller]
fn tells_apart(flaw: Flaw, demands: Demands, bad: &str, good: &str) {
    assert!(flaws::find(&draw(bad), demands).contains(&flaw), "{flaw:?} missed in {bad}");
    assert!(!flaws::find(&draw(good), demands).contains(&flaw), "{flaw:?} imagined in {good}");
}

#[test]
fn each_flaw_is_told_from_a_near_miss() {
    tells_apart(StairCount, PLAIN, "<>>", "<.>");
    tells_apart(DiagonalGap, PLAIN, "<# #>", "<. #>");
    tells_apart(DoubleDoor, PLAIN, "<+.$>", "<+..$>");
    tells_apart(BypassedDoor, PLAIN, "<+> .#. ...", "<+> .#. .+.");
    tells_apart(BypassedGate, PLAIN, "<A> a#. .+.", "<A> a#. .A.");
    tells_apart(NearStairs, PLAIN, "<...........>", "<............>");
    tells_apart(StairsInCorridor, PLAIN, ".<.>", "<..>");
    tells_apart(StairsSplitFloor, PLAIN, "<.> .##", "<.> ..#");
    tells_apart(Unsolvable, PLAIN, "<>#.", "<>..");
    tells_apart(Unsolvable, PLAIN, "<bAa>", "<aAb>");
    tells_apart(NeedsSecret, PLAIN, "a$<A>", ".$a<A>");
    tells_apart(MisplacedThing, PLAIN, "<>!", "<>a");
    tells_apart(FewNeededKeys, Demands { needed_keys: 3, ..PLAIN }, "<aAbBc>C", "<aAbBcC>");
    tells_apart(TooNarrow, Demands { body: 2, ..PLAIN }, "<aA.> ..#..", "<aA.> ..A..");
    tells_apart(UpElsewhere, Demands { up: Some((1, 1)), ..PLAIN }, ">.<", "<.>");
}

#[test]
fn two_islands_of_twenty_make_a_flawless_level() {
    let (open, island) = (".".repeat(22), format!(".{}.", "#".repeat(20)));
    let good = format!("<{}> {island} {open} {island} {open}", ".".repeat(20));
    assert_eq!(flaws::find(&draw(&good), PLAIN), []);
    assert_eq!(flaws::find(&draw(&good.replacen('#', ".", 1)), PLAIN), [FewLoops]);
}

#[test]
fn a_hole_in_the_outer_wall_is_found() {
    let mut level = draw("<.>");
    level.tiles[1] = Tile::Floor;
    assert_eq!(flaws::find(&level, PLAIN), [OpenEdge]);
}
