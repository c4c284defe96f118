//! The checker's picture of a furnished level, in which furniture that blocks the way is wall, and what it must meet.

use crate::flaws::{self, Demands};
use crate::level::{Level, Tile};
use drunkard::{Drunkard, Recipe, Value};
use std::collections::VecDeque;

/// The unwalkable tiles that a monster could shoot across.
const SEEN_ACROSS: [&str; 7] = ["water", "lava", "chasm", "bars", "sewage", "window", "space"];

pub struct Piece {
    pub kind: String,
    tiles: Vec<usize>,
    /// The tiles in front of it. A thing that is not furniture has none.
    pub front: Vec<usize>,
    blocks: bool,
}

pub struct Furnished {
    level: Level,
    hides: Vec<bool>,
    pub pieces: Vec<Piece>,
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

    pub fn count(&self, kind: &str) -> usize {
        self.pieces.iter().filter(|piece| piece.kind == kind).count()
    }

    /// `contents` are the kinds of thing that the manual promises.
    pub fn flaws(&self, demands: Demands, contents: &[&str]) -> Vec<String> {
        let mut found = Vec::from_iter(flaws::find(&self.level, demands).iter().map(|flaw| format!("{flaw:?}")));
        let (&[up], &[down]) = (&self.level.all(Tile::Up)[..], &self.level.all(Tile::Down)[..]) else { return found };
        let steps = self.steps_from(up);
        let longest = steps.iter().flatten().max().unwrap();
        let mut monsters = self.pieces.iter().filter(|piece| piece.kind == "monster");
        let is_by_a_door = |&at: &usize| self.level.four(at).iter().any(|&next| self.level.is_door(next));
        let is_in_the_way = |piece: &Piece| {
            !piece.front.is_empty()
                && (piece.tiles.iter().any(is_by_a_door) || piece.front.iter().any(|&at| steps[at].is_none()))
        };
        let checks = [
            ("ShortRoute", steps[down].is_none_or(|steps| 2 * steps < *longest)),
            ("Ambush", monsters.any(|monster| self.is_clear(monster.tiles[0], up) || self.is_clear(up, monster.tiles[0]))),
            ("MissingContent", contents.iter().any(|kind| self.count(kind) == 0)),
            ("BlockedWay", self.pieces.iter().any(is_in_the_way)),
            ("BareRooms", 3 * self.rooms.iter().filter(|tags| tags.is_empty()).count() > self.rooms.len()),
            ("Notes", !self.notes.is_empty()),
        ];
        found.extend(checks.into_iter().filter(|&(_, is_found)| is_found).map(|(flaw, _)| flaw.to_owned()));
        found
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
