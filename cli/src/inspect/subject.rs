//! What is inspected: a recipe or a style at a size, or a map in a file.

use crate::reading::Drawing;
use crate::recipes::{Design, Source};
use crate::terminal;
use anyhow::Result;
use drunkard::{Drunkard, GenerateOptions, Style, Survey};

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
    pub fn of_style(style: Style, size: (u32, u32)) -> Self {
        Self { origin: Origin::Style(style), name: style.name().into(), size }
    }

    pub fn of_recipe(source: Source<'a>, design: Design, size: (u32, u32)) -> Self {
        Self { origin: Origin::Recipe(source, Box::new(design)), name: source.style(), size }
    }

    pub fn of_map(source: Source, drawing: Drawing) -> Self {
        let size = (drawing.map.width, drawing.map.height);
        Self { origin: Origin::Map(Box::new(drawing)), name: source.style(), size }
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
