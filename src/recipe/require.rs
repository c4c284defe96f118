//! `[require]`: what a level must satisfy, or be drawn again.

use super::mistake::{Checked, Mistake, Place, Word};
use super::numbers::{Amount, Limits, Params};
use super::tree::{Table, check_name};
use crate::analysis::{Flaws, Rooms, Survey, count_loops, count_regions};
use crate::error::{Error, Result};
use crate::grid::Neighbours;
use crate::memory::Grow;
use crate::stages::{Canvas, OptionKind};
use crate::text::Text;
use alloc::vec::Vec;

const DEFAULT_ATTEMPTS: u32 = 100;
const MOST_ATTEMPTS: u32 = 1000;

/// Something about a level that `[require]` can ask for.
#[derive(Debug)]
pub struct Measure {
    /// Its key.
    pub name: &'static str,
    /// What is measured.
    pub help: &'static str,
    /// A flag, or a number: the least that will do, or a range.
    pub kind: OptionKind,
    measure: Measuring,
}

#[derive(Debug)]
enum Measuring {
    Level(fn(&Canvas) -> Result<f64>),
    /// One of the survey's figures, which has the same name.
    Survey,
}

const COUNT: OptionKind = OptionKind::Number { min: 0.0, max: u32::MAX as f64, is_whole: true };
const SHARE: OptionKind = OptionKind::Number { min: 0.0, max: 1.0, is_whole: false };

/// All that `[require]` can ask for. The cheapest come first, since they are tried in this order.
pub static MEASURES: &[Measure] = &[
    Measure {
        name: "rooms",
        help: "Listed rooms. A table, as in `{ shop = 1 }`, counts all rooms by tag.",
        kind: COUNT,
        measure: Measuring::Level(|level| Ok(level.rooms().len() as f64)),
    },
    Measure {
        name: "doors",
        help: "Listed doors.",
        kind: COUNT,
        measure: Measuring::Level(|level| Ok(level.doors().len() as f64)),
    },
    Measure {
        name: "things",
        help: "Things of all kinds. A table, as in `{ rat = [2, 5] }`, counts them by kind.",
        kind: COUNT,
        measure: Measuring::Level(|level| Ok(level.things().len() as f64)),
    },
    Measure {
        name: "stairs_distance",
        help: "The shortest four-way walk between the stairs; 0 if there is none.",
        kind: COUNT,
        measure: Measuring::Level(|level| level.walk_between_stairs().map(|steps| steps.unwrap_or(0).into())),
    },
    Measure {
        name: "open_share",
        help: "The share of the whole map that is walkable.",
        kind: SHARE,
        measure: Measuring::Level(|level| Ok(level.view().count_walkable() as f64 / level.view().tiles().len() as f64)),
    },
    Measure {
        name: "connected",
        help: "All walkable tiles reach each other by four-way steps.",
        kind: OptionKind::Flag,
        measure: Measuring::Level(|level| Ok((count_regions(level.view(), Neighbours::Four)? == 1).into())),
    },
    Measure {
        name: "loops",
        help: "Islands of 20 or more unwalkable tiles, which a player can walk round.",
        kind: COUNT,
        measure: Measuring::Level(|level| count_loops(level.view()).map(f64::from)),
    },
    Measure {
        name: "keys_needed",
        help: "Keys that the way down cannot do without.",
        kind: COUNT,
        measure: Measuring::Level(|level| {
            let Some(stairs) = level.stairs() else { return Ok(0.0) };
            level.wards()?.count_keys_needed(stairs.up, stairs.down).map(f64::from)
        }),
    },
    Measure {
        name: "flawless",
        help: "It has none of the flaws that `drunkard inspect` counts.",
        kind: OptionKind::Flag,
        measure: Measuring::Level(|level| Ok((level.with_level_view(Flaws::of)? == Flaws::default()).into())),
    },
    Measure {
        name: "chambers",
        help: "Zones with room to move, whether they are listed rooms or not.",
        kind: COUNT,
        measure: Measuring::Survey,
    },
    Measure {
        name: "dead_ends",
        help: "Blind passages, and chambers with one way in.",
        kind: COUNT,
        measure: Measuring::Survey,
    },
    Measure {
        name: "chokepoints",
        help: "Tiles that are the only way to some others.",
        kind: COUNT,
        measure: Measuring::Survey,
    },
    Measure {
        name: "farthest_zone",
        help: "The most steps from the main route, between the stairs, to any zone.",
        kind: COUNT,
        measure: Measuring::Survey,
    },
];

/// What has been worked out of the level that is being judged, so that no two requirements do that twice.
#[derive(Default)]
pub struct Findings {
    survey: Option<Survey>,
    rooms: Option<Rooms>,
}

#[derive(Clone, Debug)]
pub struct Requirements {
    pub list: Vec<Requirement>,
    pub attempts: u32,
}

#[derive(Clone, Debug)]
pub struct Requirement {
    measure: &'static Measure,
    /// The kind of thing, or the tag of room, that it counts.
    only: Option<Text>,
    wanted: Amount,
    place: Place,
}

impl Requirements {
    pub fn read(table: &Table, params: &Params) -> Checked<Self> {
        table.allow_only(MEASURES.iter().map(|measure| measure.name).chain(["attempts"]), &"[require]")?;
        let attempts = match table.get("attempts") {
            Some(node) => Limits::whole(1, MOST_ATTEMPTS).read(node, "attempts")? as u32,
            None => DEFAULT_ATTEMPTS,
        };
        let mut list = Vec::new();
        for measure in MEASURES {
            let Some(node) = table.get(measure.name) else { continue };
            let is_by_name = |table: &&Table| table.get("by").is_none() && matches!(measure.name, "things" | "rooms");
            if let Some(by_name) = node.as_table().filter(is_by_name) {
                for entry in by_name.sorted()? {
                    check_name(&entry.key, entry.place)?;
                    let wanted = params.amount(&entry.node, "a count", Limits::whole(0, u32::MAX))?;
                    list.try_push(Requirement {
                        measure,
                        only: Some(Text::new(&entry.key)?),
                        wanted,
                        place: entry.node.place,
                    })?;
                }
                continue;
            }
            let wanted = match measure.kind {
                OptionKind::Number { min, max, is_whole } => {
                    params.amount(node, measure.name, Limits { min, max, is_whole })?
                }
                _ if node.flag(measure.name)? => Amount::ONE,
                _ => continue,
            };
            list.try_push(Requirement { measure, only: None, wanted, place: node.place })?;
        }
        Ok(Self { list, attempts })
    }
}

impl Requirement {
    /// What the level has instead, if that will not do.
    pub fn miss(&self, level: &Canvas, findings: &mut Findings) -> Result<Option<f64>> {
        let found = self.measure_in(level, findings)?;
        Ok((self.shortfall(found) > 0.0).then_some(found))
    }

    fn measure_in(&self, level: &Canvas, findings: &mut Findings) -> Result<f64> {
        match (&self.measure.measure, self.only.as_deref()) {
            (_, Some(kind)) if self.measure.name == "things" => {
                Ok(level.things().filter(|thing| thing.kind == kind).count() as f64)
            }
            (_, Some(tag)) => {
                let rooms = known_or(&mut findings.rooms, || level.find_rooms())?;
                Ok(rooms.list.iter().filter(|room| room.has_tag(tag)).count() as f64)
            }
            (Measuring::Level(measure), None) => measure(level),
            (Measuring::Survey, None) => {
                let survey = known_or(&mut findings.survey, || level.with_level_view(Survey::of))?;
                let figure = survey.figures().find(|&(name, _)| name == self.measure.name);
                Ok(figure.and_then(|(_, figure)| figure).unwrap_or(0).into())
            }
        }
    }

    pub fn shortfall(&self, found: f64) -> f64 {
        self.wanted.shortfall(found)
    }

    pub fn unmet(&self, nearest: f64, misses: u32, attempts: u32) -> Mistake {
        let (name, Amount { low, high, is_range, .. }) = (self, self.wanted);
        // A share needs no more places than this to be recognised.
        let nearest = libm::round(nearest * 1000.0) / 1000.0;
        let unmet = |wanted: core::fmt::Arguments| {
            Mistake::new(
                Error::Unmet,
                self.place,
                format_args!("no level met [require]: {misses} of {attempts} attempts {wanted}"),
            )
        };
        match (self.measure.kind, is_range) {
            (OptionKind::Flag, _) => unmet(format_args!("were not {name}")),
            (_, true) => unmet(format_args!("missed {name} from {low} to {high}; the nearest had {nearest}")),
            (_, false) => unmet(format_args!("missed {name} of at least {low}; the nearest had {nearest}")),
        }
    }
}

/// It prints as what it measures.
impl core::fmt::Display for Requirement {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match (self.measure.name, self.only.as_deref()) {
            ("things", Some(kind)) => write!(out, "a number of {} things", Word(kind)),
            (_, Some(tag)) => write!(out, "a number of {} rooms", Word(tag)),
            (name, None) => out.write_str(name),
        }
    }
}

fn known_or<T>(known: &mut Option<T>, find: impl FnOnce() -> Result<T>) -> Result<&T> {
    match known {
        Some(known) => Ok(known),
        none => Ok(none.insert(find()?)),
    }
}
