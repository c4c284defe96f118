//! `[require]`: what a level must satisfy, or be drawn again.

use super::numbers::{Amount, Limits, Params};
use super::tree::{Table, check_name};
use crate::analysis::figures::{self, Figure};
use crate::analysis::{Flaws, Rooms, Survey, count_loops, count_regions};
use crate::error::{Error, Result};
use crate::grid::Neighbours;
use crate::memory::{Grow, known_or};
use crate::mistake::{Checked, Mistake, Place, Word};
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
    by_name: Option<ByName>,
}

#[derive(Debug)]
enum Measuring {
    Level(fn(&Canvas) -> Result<f64>),
    Survey(&'static Figure),
}

/// How a measure counts only what has a kind or a tag.
#[derive(Debug)]
struct ByName(fn(&Canvas, &mut Findings, &str) -> Result<usize>);

impl Measure {
    const fn new(
        name: &'static str,
        help: &'static str,
        kind: OptionKind,
        measure: fn(&Canvas) -> Result<f64>,
    ) -> Self {
        Self { name, help, kind, measure: Measuring::Level(measure), by_name: None }
    }

    const fn surveyed(figure: &'static Figure) -> Self {
        Self { name: figure.name, help: figure.help, kind: COUNT, measure: Measuring::Survey(figure), by_name: None }
    }

    /// For one of the survey's figures that can be found without all the others.
    const fn alone(figure: &'static Figure, measure: fn(&Canvas) -> Result<f64>) -> Self {
        Self::new(figure.name, figure.help, COUNT, measure)
    }

    const fn or_by_name(self, count: fn(&Canvas, &mut Findings, &str) -> Result<usize>) -> Self {
        Self { by_name: Some(ByName(count)), ..self }
    }

    /// Whether it also takes a table, with a count for each of some names.
    pub fn counts_by_name(&self) -> bool {
        self.by_name.is_some()
    }
}

const COUNT: OptionKind = OptionKind::Number { min: 0.0, max: u32::MAX as f64, is_whole: true };
const SHARE: OptionKind = OptionKind::Number { min: 0.0, max: 1.0, is_whole: false };

/// All that `[require]` can ask for. The cheapest come first, since they are tried in this order.
pub static MEASURES: &[Measure] = &[
    Measure::new(
        "rooms",
        "Rooms that a stage dug as rooms. A table, as in `{ shop = 1 }`, counts rooms of every sort by their tags.",
        COUNT,
        |level| Ok(level.rooms().len() as f64),
    )
    .or_by_name(|level, findings, tag| {
        let rooms = known_or(&mut findings.rooms, || level.find_rooms())?;
        Ok(rooms.list.iter().filter(|room| room.has_tag(tag)).count())
    }),
    Measure::new("doors", "Doorways that lead into those rooms.", COUNT, |level| Ok(level.doors().len() as f64)),
    Measure::new(
        "things",
        "Things of all kinds. A table, as in `{ rat = [2, 5] }`, counts them by kind.",
        COUNT,
        |level| Ok(level.things().len() as f64),
    )
    .or_by_name(|level, _, kind| Ok(level.things().filter(|thing| thing.kind == kind).count())),
    Measure::new(
        "stairs_distance",
        "The moves in the shortest walk between the stairs, or 0 if there is no such walk.",
        COUNT,
        |level| level.walk_between_stairs().map(|steps| steps.unwrap_or(0).into()),
    ),
    Measure::new("open_share", "The share of the whole map that is walkable.", SHARE, |level| {
        Ok(level.view().count_walkable() as f64 / level.view().tiles().len() as f64)
    }),
    Measure::new(
        "connected",
        "Whether all the walkable tiles are joined, without diagonal moves.",
        OptionKind::Flag,
        |level| Ok((count_regions(level.walking_tiles()?.view(), Neighbours::Four)? == 1).into()),
    ),
    Measure::alone(&figures::LOOPS, |level| count_loops(level.walking_tiles()?.view()).map(f64::from)),
    Measure::alone(&figures::KEYS_NEEDED, |level| {
        let Some(stairs) = level.stairs() else { return Ok(0.0) };
        level.wards()?.count_keys_needed(stairs.up, stairs.down).map(f64::from)
    }),
    Measure::new(
        "flawless",
        "Whether it is free of flaws, such as diagonal gaps and useless doors.",
        OptionKind::Flag,
        |level| Ok((level.with_level_view(Flaws::of)? == Flaws::default()).into()),
    ),
    Measure::surveyed(&figures::CHAMBERS),
    Measure::surveyed(&figures::DEAD_ENDS),
    Measure::surveyed(&figures::CHOKEPOINTS),
    Measure::surveyed(&figures::FARTHEST_ZONE),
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
            let is_by_name = |table: &&Table| table.get("by").is_none() && measure.counts_by_name();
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
        if let (Some(ByName(count)), Some(name)) = (&self.measure.by_name, &self.only) {
            return Ok(count(level, findings, name)? as f64);
        }
        match self.measure.measure {
            Measuring::Level(measure) => measure(level),
            Measuring::Survey(figure) => {
                let survey = known_or(&mut findings.survey, || level.with_level_view(Survey::of))?;
                Ok((figure.of)(survey).unwrap_or(0).into())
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
        match &self.only {
            Some(name) => write!(out, "a number of {} {}", Word(name), self.measure.name),
            None => out.write_str(self.measure.name),
        }
    }
}
