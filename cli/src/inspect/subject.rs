//! What is inspected: a recipe or a style, at a size.

use crate::args::Inspect;
use crate::recipes::Source;
use anyhow::{Context, Result};
use drunkard::{Drunkard, GenerateOptions, Recipe, Style, Survey};

/// As for `generate`.
const STYLE_SIZE: (u32, u32) = (80, 50);

pub struct Subject<'a> {
    design: Design<'a>,
    pub name: String,
    pub size: (u32, u32),
}

enum Design<'a> {
    Recipe(Source<'a>, Box<Recipe>),
    Style(Style),
}

impl<'a> Subject<'a> {
    pub fn new(args: &'a Inspect) -> Result<Self> {
        if let Some(style) = args.style {
            let size = args.size.unwrap_or(STYLE_SIZE);
            return Ok(Self { design: Design::Style(style), name: style.name().into(), size });
        }
        let source = Source::named(args.recipe.as_deref().context("name a recipe or a --style")?);
        let recipe = source.parse(&source.read()?, &args.settings)?;
        let size = args.size.unwrap_or(recipe.size());
        Ok(Self { design: Design::Recipe(source, Box::new(recipe)), name: source.style(), size })
    }

    pub fn survey(&self, seed: u64) -> Result<Survey> {
        let mut level = Drunkard::new(self.size.0, self.size.1)?;
        match &self.design {
            Design::Recipe(source, recipe) => {
                level.run(recipe, seed).with_context(|| format!("{source}, seed {seed}"))?;
                Ok(level.survey(Some(recipe))?)
            }
            Design::Style(style) => {
                level.set_seed(seed.try_into()?);
                level.generate(*style, &GenerateOptions::default())?;
                Ok(level.survey(None)?)
            }
        }
    }

    pub fn warn_of_hidden_file(&self) {
        if let Design::Recipe(source, _) = self.design {
            source.warn_of_hidden_file();
        }
    }
}
