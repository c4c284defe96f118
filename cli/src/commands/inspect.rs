//! `drunkard inspect`.

use crate::args::{Inspect, ReportFormat};
use crate::inspect::{Sample, Subject, json, text};
use crate::output::Destination;
use crate::reading::{self, Blanks, Drawing, Files, Input};
use crate::recipes::{Design, Source};
use crate::terminal::progress::{self, Task};
use anyhow::{Context, Result, ensure};

/// As for `generate`.
const STYLE_SIZE: (u32, u32) = (80, 50);

/// `fresh_seed` is for when the user gave none. The report names it.
pub fn run(args: &Inspect, fresh_seed: u32) -> Result<()> {
    let subject = subject(args)?;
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

fn subject(args: &Inspect) -> Result<Subject<'_>> {
    if let Some(style) = args.style {
        return Ok(Subject::of_style(style, args.size.unwrap_or(STYLE_SIZE)));
    }
    let word = args.recipe.as_deref().context("name a recipe, a map or a --style")?;
    let source = Source::named(word);
    let files = Files::default();
    // `Source` has the better message for a file that does not open.
    let input = if let Source::BuiltIn(_) = source { None } else { Input::open(word, &files).ok() };
    let bytes = match input {
        Some(input) if args.reading.is_given() || !input.is_recipe() => {
            return Ok(Subject::of_map(source, read_map(args, source, input)?));
        }
        Some(input) => input.head,
        None => source.read()?,
    };
    ensure!(!args.reading.is_given(), "{source} is not a map, so it takes no options for reading one");
    let design = Design::parse(source, &bytes, &args.settings, &args.trust.allow_read, &files)?;
    design.check_is_level()?;
    let size = args.size.unwrap_or(design.recipe.size());
    Ok(Subject::of_recipe(source, design, size))
}

fn read_map(args: &Inspect, source: Source, input: Input) -> Result<Drawing> {
    let is_plain = args.size.is_none() && args.seed.is_none() && args.count.is_none() && args.settings.is_empty();
    ensure!(is_plain, "{source} is a map, not a recipe, so it takes no --size, --seed, --count or --set");
    let files = Files::default();
    let mut drawing = reading::read_input(input, &args.reading.options(&files)?, Blanks::Filled, &files)?;
    drawing.list_stairs()?;
    Ok(drawing)
}
