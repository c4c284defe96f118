//! `drunkard inspect`.

mod figures;
mod json;
mod map;
mod sample;
mod subject;
mod text;

use crate::args::{Inspect, ReportFormat};
use crate::output::Destination;
use crate::terminal::progress::{self, Task};
use anyhow::Result;
use sample::Sample;
use subject::Subject;

/// `fresh_seed` is for when the user gave none. The report names it.
pub fn run(args: &Inspect, fresh_seed: u32) -> Result<()> {
    let subject = Subject::new(args)?;
    let highest_first_seed = args.highest_seed() - u64::from(args.count.unwrap_or(1) - 1);
    let seed = args.seed.unwrap_or(highest_first_seed.min(fresh_seed.into()));
    let shown_seed = subject.has_seeds().then_some(seed);
    let mut out = Destination::stdout();
    if let Some(count) = args.count {
        let sample = Sample::take(&subject, seed, count)?;
        progress::begin(Task::Writing);
        match args.format {
            ReportFormat::Txt => text::sample(&subject, &sample, &mut out)?,
            ReportFormat::Json => json::sample(&subject, &sample, &mut out)?,
        }
    } else {
        progress::begin(Task::Surveying);
        let survey = subject.survey(seed)?;
        progress::begin(Task::Writing);
        match args.format {
            ReportFormat::Txt => text::level(&subject, shown_seed, &survey, &mut out)?,
            ReportFormat::Json => json::level(&subject, shown_seed, &survey, &mut out)?,
        }
    }
    out.finish()?;
    subject.print_warnings();
    Ok(())
}
