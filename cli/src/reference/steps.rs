//! The keys that a step may have beside its stage's options, and the tests of `where`.

use drunkard::OptionKind;

pub struct Key {
    pub name: &'static str,
    pub help: &'static str,
}

pub const NAME: Key = Key { name: "name", help: "For setting its options, and for messages. By default, its use." };
pub const REPEAT: Key = Key { name: "repeat", help: "How many times it runs." };
pub const DISTRICTS: Key = Key { name: "districts", help: "It runs once in each piece of about this size." };
pub const ODDS: Key = Key { name: "odds", help: "Its weight against the others in a one_of." };
pub const AREA: Key = Key { name: "area", help: "The part of the map that it works in." };
pub const WHERE: Key = Key { name: "where", help: "The tests that a tile must pass for the step to work on it." };
pub const WHEN: Key = Key { name: "when", help: "The values of the parameters for which it runs." };
pub const RECIPE: Key = Key { name: "recipe", help: "Another recipe to run, in place of a stage." };
pub const SET: Key = Key { name: "set", help: "Settings for that recipe, which hold for this step." };
pub const REQUIRED: Key = Key { name: "required", help: "It places its whole count, or the level is drawn again." };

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
    (Key { name: "without_tag", help: "It is in no room that has one of these tags." }, Test::AnyOf(OptionKind::Name)),
    (
        Key { name: "room_name", help: "Its room is a vault or a graph's room of this name, or any of these." },
        Test::AnyOf(OptionKind::Name),
    ),
    (Key { name: "ways_in", help: "Its room has this many ways in." }, Test::Count),
    (Key { name: "room_size", help: "Its room has this many tiles." }, Test::Count),
    (Key { name: "on_route", help: "Its room is on a shortest walk between the stairs." }, Test::Flag),
    (Key { name: "tile", help: "It is this tile, or any of these." }, Test::AnyOf(OptionKind::Tile)),
    (Key { name: "from_start", help: "It is this many steps from the up stairs." }, Test::Count),
    (Key { name: "from_route", help: "It is this many steps from the walk between the stairs." }, Test::Count),
    (Key { name: "seen_from_start", help: "It can be seen from the up stairs." }, Test::Flag),
    (Key { name: "behind_a_gate", help: "A player needs a key to get to it." }, Test::Flag),
    (Key { name: "behind_a_secret", help: "A player needs a secret door to get to it." }, Test::Flag),
];

pub const COUNT: OptionKind = OptionKind::Number { min: 0.0, max: u32::MAX as f64, is_whole: true };
