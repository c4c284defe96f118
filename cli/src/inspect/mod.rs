//! `drunkard inspect`.

mod figures;
mod json;
mod map;
mod sample;
mod subject;
mod text;

use crate::args::{Inspect, ReportFormat};
use crate::output;
use anyhow::Result;
use sample::Sample;
use subject::Subject;

/// `fresh_seed` is for when the user gave none. The report names it.
pub fn run(args: &Inspect, fresh_seed: u32) -> Result<()> {
    let subject = Subject::new(args)?;
    let highest_first_seed = args.highest_seed() - u64::from(args.count.unwrap_or(1) - 1);
    let seed = args.seed.unwrap_or(highest_first_seed.min(fresh_seed.into()));
    let shown_seed = subject.has_seeds().then_some(seed);
    output::print(&match (args.count, args.format) {
        (None, ReportFormat::Txt) => text::level(&subject, shown_seed, &subject.survey(seed)?),
        (None, ReportFormat::Json) => json::level(&subject, shown_seed, &subject.survey(seed)?)?,
        (Some(count), ReportFormat::Txt) => text::sample(&subject, &Sample::take(&subject, seed, count)?),
        (Some(count), ReportFormat::Json) => json::sample(&subject, &Sample::take(&subject, seed, count)?)?,
    })?;
    subject.print_warnings();
    Ok(())
}
