//! Reports as JSON, with the data behind the figures.

use super::figures::{self, Values};
use super::sample::Sample;
use super::subject::Subject;
use anyhow::Result;
use drunkard::{Chokepoint, Flaws, Point, Rect, Survey, UNREACHABLE};
use drunkard_formats::json::{Each, write_field};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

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

pub fn level(subject: &Subject, seed: Option<u64>, survey: &Survey) -> Result<String> {
    let Summary { figures, flaws, .. } = Summary::new(seed.unwrap_or(0), figures::measure(survey), survey.flaws);
    let chokepoint = |&Chokepoint { at, behind }: &Chokepoint| json!({ "x": at.x, "y": at.y, "behind": behind });
    let mut out = open(subject, seed)?;
    write_field(&mut out, "figures", figures)?;
    write_field(&mut out, "flaws", flaws)?;
    write_field(&mut out, "zones", Each(survey.zones.iter().map(zone)))?;
    write_field(&mut out, "links", Each(survey.links.iter().map(|link| [link.from, link.to])))?;
    write_field(&mut out, "chokepoints", Each(survey.chokepoints.iter().map(chokepoint)))?;
    write_field(&mut out, "dead_ends", Each(survey.dead_ends.iter().map(point)))?;
    write_field(&mut out, "route", Each(survey.route.iter().map(point)))?;
    write_field(&mut out, "zone_map", Each(survey.zone_map.chunks(subject.size.0.max(1) as usize)))?;
    close(out)
}

pub fn sample(subject: &Subject, sample: &Sample) -> Result<String> {
    let failures = sample.failures.iter().map(|(seed, error)| json!({ "seed": seed, "error": format!("{error:#}") }));
    let levels = sample.levels.iter().map(|level| Summary::new(level.seed, level.values, level.flaws));
    let mut out = open(subject, Some(sample.first_seed))?;
    write_field(&mut out, "count", sample.count)?;
    write_field(&mut out, "figures", Named(sample.spreads().collect()))?;
    write_field(&mut out, "flaws", Named(sample.shares()))?;
    write_field(&mut out, "failed", Each(failures))?;
    write_field(&mut out, "levels", Each(levels))?;
    close(out)
}

fn open(subject: &Subject, seed: Option<u64>) -> Result<Vec<u8>> {
    let mut out = b"{".to_vec();
    write_field(&mut out, "style", &subject.name)?;
    write_field(&mut out, "seed", seed)?;
    write_field(&mut out, "width", subject.size.0)?;
    write_field(&mut out, "height", subject.size.1)?;
    Ok(out)
}

fn close(mut out: Vec<u8>) -> Result<String> {
    // The last field's comma.
    out.pop();
    Ok(String::from_utf8(out)? + "}\n")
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
