//! The keys that a step may have beside its stage's options, and the tests of `where`.

use drunkard::OptionKind;

pub struct Key {
    pub name: &'static str,
    pub help: &'static str,
}

pub const NAME: Key = Key {
    name: "name",
    help: "The name by which settings and messages know this step. By default, it is the stage's own.",
};
pub const REPEAT: Key = Key { name: "repeat", help: "How many times it runs." };
pub const DISTRICTS: Key =
    Key { name: "districts", help: "Cuts the map into pieces of about this size, and runs the step once in each." };
pub const ODDS: Key =
    Key { name: "odds", help: "In a `one_of`, how often this step is picked, against the odds of the others." };
pub const AREA: Key = Key { name: "area", help: "The part of the map that it works in." };
pub const WHERE: Key = Key { name: "where", help: "The tests that a tile must pass for the step to work on it." };
pub const WHEN: Key = Key { name: "when", help: "The values of the parameters for which it runs." };
pub const FLOOR: Key = Key {
    name: "floor",
    help: "The tile to dig with, in place of plain floor. Things, stairs, furniture and terrain take it for plain floor too.",
};
pub const RECIPE: Key = Key { name: "recipe", help: "Another recipe to run, in place of a stage." };
pub const SET: Key = Key { name: "set", help: "Settings for that recipe, which hold for this step." };
pub const REQUIRED: Key = Key { name: "required", help: "If it cannot place its whole count, make the level again." };

/// What a test of `where` compares with.
#[derive(Clone, Copy)]
pub enum Test {
    /// One of this kind, or a list of which any will do.
    AnyOf(OptionKind),
    /// The least that will do, or a range.
    Count,
    Flag,
}

pub const WHERE_TESTS: [(Key, Test); 12] = [
    (Key { name: "tag", help: "Its room has this tag, or any of these." }, Test::AnyOf(OptionKind::Name)),
    (
        Key {
            name: "without_tag",
            help: "It is in no room that has one of these tags. Corridors and rock pass too, but not the walls round such a room, so nothing digs into it.",
        },
        Test::AnyOf(OptionKind::Name),
    ),
    (
        Key {
            name: "room_name",
            help: "Its room is a vault or a graph's room that has this name, or any of these. The built-in levels' vaults have names too.",
        },
        Test::AnyOf(OptionKind::Name),
    ),
    (
        Key { name: "ways_in", help: "Its room has this many ways in, of any width, with or without a door." },
        Test::Count,
    ),
    (Key { name: "room_size", help: "Its room has this many tiles." }, Test::Count),
    (Key { name: "on_route", help: "Its room is on a shortest walk between the stairs." }, Test::Flag),
    (
        Key {
            name: "tile",
            help: "It is this tile, or any of these. Together with a test of the room, this can pick out the walls round that room.",
        },
        Test::AnyOf(OptionKind::Tile),
    ),
    (Key { name: "from_start", help: "It is this many moves from the up stairs." }, Test::Count),
    (Key { name: "from_route", help: "It is this many moves from the walk between the stairs." }, Test::Count),
    (Key { name: "seen_from_start", help: "It can be seen from the up stairs." }, Test::Flag),
    (Key { name: "behind_a_gate", help: "A player needs a key to get to it." }, Test::Flag),
    (Key { name: "behind_a_secret", help: "A player needs a secret door to get to it." }, Test::Flag),
];

pub const COUNT: OptionKind = OptionKind::Number { min: 0.0, max: u32::MAX as f64, is_whole: true };
