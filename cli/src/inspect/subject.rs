//! What is inspected: a recipe or a style at a size, or a map in a file.

use crate::args::Inspect;
use crate::reading::{self, Blanks, Drawing, Files, Input};
use crate::recipes::{Design, Source};
use crate::terminal;
use anyhow::{Context, Result, ensure};
use drunkard::{Drunkard, GenerateOptions, Style, Survey};

/// As for `generate`.
const STYLE_SIZE: (u32, u32) = (80, 50);

pub struct Subject<'a> {
    origin: Origin<'a>,
    pub name: String,
    pub size: (u32, u32),
}

enum Origin<'a> {
    Recipe(Source<'a>, Box<Design>),
    Style(Style),
    Map(Box<Drawing>),
}

impl<'a> Subject<'a> {
    pub fn new(args: &'a Inspect) -> Result<Self> {
        if let Some(style) = args.style {
            let size = args.size.unwrap_or(STYLE_SIZE);
            return Ok(Self { origin: Origin::Style(style), name: style.name().into(), size });
        }
        let word = args.recipe.as_deref().context("name a recipe, a map or a --style")?;
        let (source, files) = (Source::named(word), Files::default());
        // `Source` has the better message for a file that does not open.
        let input = if let Source::BuiltIn(_) = source { None } else { Input::open(word, &files).ok() };
        let bytes = match input {
            Some(input) if args.reading.is_given() || !input.is_recipe() => return Self::of_map(args, source, input),
            Some(input) => input.head,
            None => source.read()?,
        };
        ensure!(!args.reading.is_given(), "{source} is not a map, so it takes no options for reading one");
        let design = Design::parse(source, &bytes, &args.settings, &args.trust.allow_read, &files)?;
        design.check_is_level()?;
        let size = args.size.unwrap_or(design.recipe.size());
        Ok(Self { origin: Origin::Recipe(source, Box::new(design)), name: source.style(), size })
    }

    fn of_map(args: &Inspect, source: Source, input: Input) -> Result<Self> {
        let is_plain = args.size.is_none() && args.seed.is_none() && args.count.is_none() && args.settings.is_empty();
        ensure!(is_plain, "{source} is a map, not a recipe, so it takes no --size, --seed, --count or --set");
        let files = Files::default();
        let mut drawing = reading::read_input(input, &args.reading.options(&files)?, Blanks::Filled, &files)?;
        drawing.list_stairs()?;
        let size = (drawing.map.width, drawing.map.height);
        Ok(Self { origin: Origin::Map(Box::new(drawing)), name: source.style(), size })
    }

    /// Whether a seed makes any difference to it.
    pub fn has_seeds(&self) -> bool {
        !matches!(self.origin, Origin::Map(_))
    }

    pub fn survey(&self, seed: u64) -> Result<Survey> {
        let new_level = || Drunkard::new(self.size.0, self.size.1);
        match &self.origin {
            Origin::Recipe(_, design) => {
                let mut level = new_level()?;
                level.run(&design.recipe, seed).map_err(|mistake| design.failure(mistake.into(), seed))?;
                Ok(level.survey(Some(&design.recipe))?)
            }
            Origin::Style(style) => {
                let mut level = new_level()?;
                level.set_seed(seed.try_into()?);
                level.generate(*style, &GenerateOptions::default())?;
                Ok(level.survey(None)?)
            }
            Origin::Map(drawing) => super::map::survey(&drawing.map),
        }
    }

    pub fn print_warnings(&self) {
        match &self.origin {
            Origin::Recipe(source, design) => {
                terminal::warn(&design.warnings);
                source.warn_of_hidden_file();
            }
            Origin::Map(drawing) => terminal::warn(&drawing.warnings),
            Origin::Style(_) => {}
        }
    }
}
