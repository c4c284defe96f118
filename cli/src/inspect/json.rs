//! Reports as JSON, with the data behind the figures.

use super::figures::{self, Values};
use super::sample::Sample;
use super::subject::Subject;
use drunkard::{Chokepoint, Flaws, Point, Rect, Survey, UNREACHABLE};
use drunkard_formats::json::{Each, write_field};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use std::io::{self, Write};

/// An object whose keys keep their order.
struct Named<T>(Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Serialize)]
struct Summary {
    seed: u64,
    figures: Named<Option<u32>>,
    flaws: Named<u32>,
}

impl Summary {
    fn new(seed: u64, values: Values, flaws: Flaws) -> Self {
        Self { seed, figures: Named(figures::named(values).collect()), flaws: Named(flaws.counts().into()) }
    }
}

pub fn level(subject: &Subject, seed: Option<u64>, survey: &Survey, out: &mut impl Write) -> io::Result<()> {
    let Summary { figures, flaws, .. } = Summary::new(seed.unwrap_or(0), figures::measure(survey), survey.flaws);
    let chokepoint = |&Chokepoint { at, behind }: &Chokepoint| json!({ "x": at.x, "y": at.y, "behind": behind });
    open(subject, seed, out)?;
    write_field(out, "figures", figures)?;
    write_field(out, "flaws", flaws)?;
    write_field(out, "zones", Each(survey.zones.iter().map(zone)))?;
    write_field(out, "links", Each(survey.links.iter().map(|link| [link.from, link.to])))?;
    write_field(out, "chokepoints", Each(survey.chokepoints.iter().map(chokepoint)))?;
    write_field(out, "dead_ends", Each(survey.dead_ends.iter().map(point)))?;
    write_field(out, "route", Each(survey.route.iter().map(point)))?;
    close_with(out, "zone_map", Each(survey.zone_map.chunks(subject.size.0.max(1) as usize)))
}

pub fn sample(subject: &Subject, sample: &Sample, out: &mut impl Write) -> io::Result<()> {
    let failures = sample.failures.iter().map(|(seed, error)| json!({ "seed": seed, "error": format!("{error:#}") }));
    let levels = sample.levels.iter().map(|level| Summary::new(level.seed, level.values, level.flaws));
    open(subject, Some(sample.first_seed), out)?;
    write_field(out, "count", sample.count)?;
    write_field(out, "figures", Named(sample.spreads().collect()))?;
    write_field(out, "flaws", Named(sample.shares()))?;
    write_field(out, "failed", Each(failures))?;
    close_with(out, "levels", Each(levels))
}

fn open(subject: &Subject, seed: Option<u64>, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"{")?;
    write_field(out, "style", &subject.name)?;
    write_field(out, "seed", seed)?;
    write_field(out, "width", subject.size.0)?;
    write_field(out, "height", subject.size.1)
}

fn close_with(out: &mut impl Write, key: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, "\"{key}\":")?;
    serde_json::to_writer(&mut *out, &value)?;
    out.write_all(b"}\n")
}

fn zone(zone: &drunkard::Zone) -> Value {
    let Rect { x, y, width, height } = zone.bounds;
    json!({
        "x": x,
        "y": y,
        "width": width,
        "height": height,
        "centre": point(&zone.centre),
        "size": zone.size,
        "distance": (zone.distance != UNREACHABLE).then_some(zone.distance),
        "chamber": zone.is_chamber,
        "dead_end": zone.is_dead_end,
    })
}

fn point(at: &Point) -> Value {
    json!({ "x": at.x, "y": at.y })
}
