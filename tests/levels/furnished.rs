//! The checker's picture of a furnished level, in which furniture that blocks the way is wall, and what it must meet.

use crate::flaws::{self, Demands};
use crate::level::{Level, Tile};
use crate::solver::Player;
use drunkard::{Drunkard, Recipe, Value};
use std::collections::VecDeque;

/// The unwalkable tiles that a monster could shoot across.
const SEEN_ACROSS: [&str; 7] = ["water", "lava", "chasm", "bars", "sewage", "window", "space"];

pub struct Piece {
    pub kind: String,
    tiles: Vec<usize>,
    /// The tiles in front of it. A thing that is not furniture has none.
    front: Vec<usize>,
    blocks: bool,
}

pub struct Furnished {
    level: Level,
    hides: Vec<bool>,
    pieces: Vec<Piece>,
    /// The tags of each room.
    pub rooms: Vec<Vec<String>>,
    notes: Vec<String>,
}

impl Furnished {
    pub fn of(recipe: &Recipe, map: &Drunkard) -> Self {
        let details = map.details().unwrap();
        let width = map.width() as usize;
        let Value::List(things) = details.things().unwrap() else { panic!("things are a list") };
        let pieces = Vec::from_iter(things.iter().map(|thing| piece_of(thing, width)));

        let mut level = crate::case::level_in(recipe, map);
        let seen_across = Vec::from_iter(recipe.tiles().iter().filter(|kind| SEEN_ACROSS.contains(&kind.name())));
        let is_solid = |at: usize| !level.walkable(at) && seen_across.iter().all(|kind| kind.value != map.tiles()[at]);
        let mut hides = Vec::from_iter(level.places().map(|at| is_solid(at) || level.is_door(at)));
        for &at in pieces.iter().filter(|piece| piece.blocks).flat_map(|piece| &piece.tiles) {
            (level.tiles[at], hides[at]) = (Tile::Solid, true);
        }
        // Furniture need only be walked up to, so it is not among the things that a creature must reach.
        let things = level.things.into_iter().zip(&pieces);
        level.things = things.filter(|(_, piece)| piece.front.is_empty()).map(|(thing, _)| thing).collect();

        let rooms = details.rooms().unwrap().list;
        let rooms = rooms.iter().map(|room| room.tags().map(String::from).collect()).collect();
        Self { level, hides, pieces, rooms, notes: map.notes().map(String::from).collect() }
    }

    fn count(&self, kind: &str) -> usize {
        self.pieces.iter().filter(|piece| piece.kind == kind).count()
    }

    pub fn furniture(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !piece.front.is_empty())
    }

    /// `contents` are the kinds of thing that the manual promises.
    pub fn flaws(&self, demands: Demands, contents: &[&str]) -> Vec<String> {
        let mut found = flaws::names(&self.level, demands);
        let (&[up], &[down]) = (&self.level.all(Tile::Up)[..], &self.level.all(Tile::Down)[..]) else { return found };
        let bare_rooms = self.rooms.iter().filter(|tags| tags.is_empty()).count();
        let checks = [
            ("ShortRoute", self.has_short_route(up, down)),
            ("Ambush", self.has_ambush(up)),
            ("MissingContent", contents.iter().any(|kind| self.count(kind) == 0)),
            ("BlockedWay", self.has_furniture_in_a_doorway() || !self.can_walk_up_to_all_furniture(up, demands.body)),
            // A creature three tiles wide leaves many rooms no space for any piece, and such a room gets no tag.
            ("BareRooms", demands.body < 3 && 3 * bare_rooms > self.rooms.len()),
            ("Notes", !self.notes.is_empty()),
        ];
        found.extend(checks.into_iter().filter(|&(_, is_found)| is_found).map(|(flaw, _)| flaw.to_owned()));
        found
    }

    fn has_short_route(&self, up: usize, down: usize) -> bool {
        let steps = self.steps_from(up);
        let longest = steps.iter().flatten().max().unwrap();
        steps[down].is_none_or(|route| 2 * route < *longest)
    }

    fn has_ambush(&self, up: usize) -> bool {
        let mut monsters = self.pieces.iter().filter(|piece| piece.kind == "monster").map(|monster| monster.tiles[0]);
        monsters.any(|monster| self.is_clear(monster, up) || self.is_clear(up, monster))
    }

    fn has_furniture_in_a_doorway(&self) -> bool {
        let covered = self.furniture().flat_map(|piece| &piece.tiles);
        covered.flat_map(|&at| self.level.four(at)).any(|next| self.level.is_door(next))
    }

    fn can_walk_up_to_all_furniture(&self, up: usize, body: usize) -> bool {
        let fronts = Vec::from_iter(self.furniture().flat_map(|piece| &piece.front).copied());
        Player { body, ..Player::THOROUGH }.reaches(&self.level, up, &fronts)
    }

    /// With every gate open.
    fn steps_from(&self, start: usize) -> Vec<Option<usize>> {
        let mut steps = vec![None; self.level.tiles.len()];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((at, count)) = queue.pop_front() {
            if self.level.walkable(at) && steps[at].is_none() {
                steps[at] = Some(count);
                queue.extend(self.level.four(at).map(|next| (next, count + 1)));
            }
        }
        steps
    }

    /// Whether nothing hides one place from another, along Bresenham's line.
    fn is_clear(&self, from: usize, to: usize) -> bool {
        let width = self.level.width as isize;
        let [(mut x, mut y), end] = [from, to].map(|at| (at as isize % width, at as isize / width));
        let (across, down) = ((end.0 - x).abs(), -(end.1 - y).abs());
        let (step_x, step_y, mut error) = ((end.0 - x).signum(), (end.1 - y).signum(), across + down);
        while (x, y) != end {
            if self.hides[(y * width + x) as usize] {
                return false;
            }
            let twice = 2 * error;
            if twice >= down {
                (x, error) = (x + step_x, error + down);
            }
            if twice <= across {
                (y, error) = (y + step_y, error + across);
            }
        }
        true
    }
}

fn piece_of(thing: &Value, map_width: usize) -> Piece {
    let Value::Record(thing) = thing else { panic!("a thing is a record") };
    let text = |key: &str| thing.get(key).map(|value| value.to_string().trim_matches('"').to_owned());
    let number = |key: &str| text(key).map_or(1, |text| text.parse::<usize>().unwrap());
    let (left, top) = (number("x"), number("y"));
    let (right, bottom) = (left + number("width"), top + number("height"));
    let places = |columns: std::ops::Range<usize>, rows: std::ops::Range<usize>| {
        Vec::from_iter(rows.flat_map(|y| columns.clone().map(move |x| y * map_width + x)))
    };
    let front = match text("facing").as_deref() {
        Some("north") => places(left..right, top - 1..top),
        Some("south") => places(left..right, bottom..bottom + 1),
        Some("west") => places(left - 1..left, top..bottom),
        Some("east") => places(right..right + 1, top..bottom),
        _ => Vec::new(),
    };
    let blocks = text("blocks").as_deref() == Some("true");
    Piece { kind: text("kind").unwrap(), tiles: places(left..right, top..bottom), front, blocks }
}

#[test]
fn each_flaw_of_a_furnished_level_is_found_once_it_is_put_in() {
    const PLAIN: Demands = Demands { body: 1, up: None, needed_keys: 0 };
    const IN_THE_RIM: usize = 0;
    let recipe = Recipe::built_in("delve").unwrap();
    let map = crate::case::map_of(&recipe, (79, 29), 1).unwrap();
    let flaws_after = |spoil: fn(&mut Furnished)| {
        let mut furnished = Furnished::of(&recipe, &map);
        spoil(&mut furnished);
        furnished.flaws(PLAIN, &["treasure"])
    };
    fn add(furnished: &mut Furnished, kind: &str, at: usize, front: &[usize]) {
        furnished.pieces.push(Piece { kind: kind.into(), tiles: vec![at], front: front.into(), blocks: false });
    }
    fn first(furnished: &Furnished, tile: Tile) -> usize {
        furnished.level.all(tile)[0]
    }
    fn bring_the_stairs_together(furnished: &mut Furnished) {
        let (up, down) = (first(furnished, Tile::Up), first(furnished, Tile::Down));
        furnished.level.tiles.swap(down, up + 1);
    }
    assert_eq!(flaws_after(|_| ()), [""; 0]);
    assert_eq!(flaws_after(bring_the_stairs_together), ["NearStairs", "ShortRoute"]);
    assert_eq!(flaws_after(|level| add(level, "monster", first(level, Tile::Up) + 1, &[])), ["Ambush"]);
    assert_eq!(flaws_after(|level| level.pieces.retain(|piece| piece.kind != "treasure")), ["MissingContent"]);
    assert_eq!(flaws_after(|level| add(level, "bed", first(level, Tile::Up), &[IN_THE_RIM])), ["BlockedWay"]);
    assert_eq!(
        flaws_after(|level| add(level, "bed", first(level, Tile::Door) + 1, &[first(level, Tile::Up)])),
        ["BlockedWay"]
    );
    assert_eq!(flaws_after(|level| level.rooms.iter_mut().step_by(2).for_each(Vec::clear)), ["BareRooms"]);
}
