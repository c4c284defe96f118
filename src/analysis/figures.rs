//! The numbers that sum up a survey. `drunkard inspect` reports them all, and a recipe can require some.

use super::Survey;

#[derive(Debug)]
pub struct Figure {
    pub name: &'static str,
    pub help: &'static str,
    /// `None` if it needs a main route, and there is none.
    pub of: fn(&Survey) -> Option<u32>,
}

pub const ALL: [&Figure; 9] =
    [&ZONES, &CHAMBERS, &LINKS, &CHOKEPOINTS, &DEAD_ENDS, &LOOPS, &KEYS_NEEDED, &ROUTE_LENGTH, &FARTHEST_ZONE];

const ZONES: Figure = Figure { name: "zones", help: "Chambers and passages.", of: |survey| count(&survey.zones) };

pub const CHAMBERS: Figure = Figure {
    name: "chambers",
    help: "Open spaces of at least 3x3 tiles, whether or not they were dug as rooms.",
    of: |survey| Some(survey.zones.iter().filter(|zone| zone.is_chamber).count() as u32),
};

const LINKS: Figure = Figure { name: "links", help: "Pairs of zones that touch.", of: |survey| count(&survey.links) };

pub const CHOKEPOINTS: Figure = Figure {
    name: "chokepoints",
    help: "Tiles that would cut off part of the level if they were blocked.",
    of: |survey| count(&survey.chokepoints),
};

pub const DEAD_ENDS: Figure = Figure {
    name: "dead_ends",
    help: "Blind passages, and chambers with one way in.",
    of: |survey| count(&survey.dead_ends),
};

pub const LOOPS: Figure = Figure {
    name: "loops",
    help: "Circular routes. Each goes round a block of 20 or more unwalkable tiles.",
    of: |survey| Some(survey.loops),
};

pub const KEYS_NEEDED: Figure = Figure {
    name: "keys_needed",
    help: "Keys that the player must collect to reach the down stairs.",
    of: |survey| Some(survey.keys_needed),
};

const ROUTE_LENGTH: Figure = Figure {
    name: "route_length",
    help: "The moves in the shortest walk between the stairs.",
    of: |survey| count(&survey.route)?.checked_sub(1),
};

pub const FARTHEST_ZONE: Figure = Figure {
    name: "farthest_zone",
    help: "The longest side trip: the moves from the main route to the farthest chamber or passage.",
    of: |survey| (!survey.route.is_empty()).then(|| survey.farthest_zone()),
};

fn count<T>(items: &[T]) -> Option<u32> {
    Some(items.len() as u32)
}
