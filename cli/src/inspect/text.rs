//! Reports as tables. Rows have the names that JSON gives them.

use super::sample::{Sample, Share, Spread};
use super::subject::Subject;
use crate::terminal::escaping;
use drunkard::Survey;
use std::fmt::Display;
use std::io::{self, Write};

const MOST_FAILURES_NAMED: usize = 10;

pub fn level(subject: &Subject, seed: Option<u64>, survey: &Survey, out: &mut impl Write) -> io::Result<()> {
    let seed = seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let mut lines = vec![title(subject) + &seed, String::new()];
    lines.extend(survey.figures().map(|(name, value)| row(name, [or_dash(value)])));
    lines.push(String::new());
    lines.extend(survey.flaws.counts().map(|(name, count)| row(name, [count])));
    write_lines(&lines, out)
}

pub fn sample(subject: &Subject, sample: &Sample, out: &mut impl Write) -> io::Result<()> {
    let last_seed = sample.first_seed + u64::from(sample.count - 1);
    let mut lines = vec![format!("{}, seeds {} to {last_seed}", title(subject), sample.first_seed)];
    lines.extend([String::new(), row("figure", ["least", "median", "mean", "most"])]);
    lines.extend(sample.spreads().map(|(name, spread)| match spread {
        Some(Spread { least, median, mean, most }) => {
            row(name, [least.to_string(), median.to_string(), format!("{mean:.1}"), most.to_string()])
        }
        None => row(name, ["-"; 4]),
    }));
    lines.extend([String::new(), row("flaw", ["levels", "share", "first seed"])]);
    lines.extend(sample.shares().into_iter().map(|(name, Share { levels, share, first_seed })| {
        row(name, [levels.to_string(), format!("{:.1}%", share * 100.0), or_dash(first_seed)])
    }));
    lines.push(String::new());
    lines.extend(failures(sample));
    write_lines(&lines, out)
}

/// A report is for a person to read, so it is escaped even on its way down a pipe.
fn write_lines(lines: &[String], out: &mut impl Write) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{}", escaping::line(line)))
}

fn failures(sample: &Sample) -> Vec<String> {
    let Some((_, first_error)) = sample.failures.first() else { return vec!["no seed failed".into()] };
    let seeds: Vec<_> = sample.failures.iter().take(MOST_FAILURES_NAMED).map(|(seed, _)| seed.to_string()).collect();
    let more = if sample.failures.len() > seeds.len() { ", ..." } else { "" };
    let summary = format!("{} of {} seeds failed: {}{more}", sample.failures.len(), sample.count, seeds.join(", "));
    vec![summary, format!("{first_error:#}")]
}

fn title(subject: &Subject) -> String {
    format!("{}, {}x{}", subject.name, subject.size.0, subject.size.1)
}

fn row(name: &str, cells: impl IntoIterator<Item: Display>) -> String {
    cells.into_iter().fold(format!("{name:<20}"), |row, cell| format!("{row} {cell:>10}"))
}

fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}
