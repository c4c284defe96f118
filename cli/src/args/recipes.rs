//! The command lines that deal with recipes.

use super::{Output, size};
use crate::recipes::built_in;
use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, ValueEnum};
use drunkard::{MAX_SEED, STAGES, WORLD_PARTS};
use drunkard_formats::marks::Marks;
use std::path::PathBuf;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Run {
    /// A built-in recipe (see `drunkard recipes`), a file, or - for stdin. For a file with a built-in name, say ./NAME
    #[arg(value_name = "NAME_OR_FILE")]
    pub recipe: PathBuf,
    #[command(flatten)]
    pub levels: Levels,
    #[command(flatten)]
    pub trust: Trust,
}

/// What a recipe may read.
#[derive(Args)]
pub struct Trust {
    /// Let the recipe read files in this folder and below it, as well as in its own. May be repeated
    #[arg(long, value_name = "FOLDER", value_parser = PathBufValueParser::new().try_map(existing))]
    pub allow_read: Vec<PathBuf>,
}

fn existing(folder: PathBuf) -> Result<PathBuf> {
    ensure!(folder.exists(), "there is no such folder");
    ensure!(folder.is_dir(), "that is a file: name the folder that it is in");
    Ok(folder)
}

/// Which levels to make of a recipe, and where they go.
#[derive(Args)]
pub struct Levels {
    /// Width and height, in tiles [default: the recipe's]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// From 0 to 2^53 - 1, or text that starts with a letter [default: a new one, named on stderr]
    #[arg(long, value_parser = seed)]
    pub seed: Option<u64>,
    /// Make this many, with consecutive seeds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub count: Option<u32>,
    /// Maps across a PNG contact sheet [default: about square]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub columns: Option<u32>,
    /// Replace one of the recipe's values, as in depth=3 or lakes.count=[1,3]. May be repeated
    #[arg(long = "set", value_name = "KEY=TOML_VALUE", value_parser = setting)]
    pub settings: Vec<(String, String)>,
    /// Show the level after each stage
    #[arg(long, conflicts_with = "count")]
    pub frames: bool,
    /// Draw again, with the same seed, whenever a file that it reads is saved
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub thing_flags: ThingFlags,
    #[command(flatten)]
    pub output: Output,
}

impl Levels {
    pub(super) fn check(&self) -> Result<(), clap::Error> {
        check_seeds(self.seed, self.count, MAX_SEED)
    }
}

#[derive(Args)]
pub struct ThingFlags {
    /// Draw things over the tiles even in text that is piped or saved, and in a PNG of scale 1
    #[arg(long, overrides_with = "no_things")]
    things: bool,
    /// Draw only the tiles in text and PNG
    #[arg(long)]
    no_things: bool,
}

impl ThingFlags {
    pub fn marks(&self) -> Marks {
        match (self.things, self.no_things) {
            (true, _) => Marks::Always,
            (_, true) => Marks::Never,
            _ => Marks::WhereHarmless,
        }
    }
}

/// Text that starts like a number is most likely a slip, and would quietly give another level.
pub(super) fn seed(text: &str) -> Result<u64> {
    if text.starts_with(char::is_alphabetic) {
        return Ok(drunkard::seed_from(text));
    }
    text.parse().ok().context("expected a whole number from 0, or text that starts with a letter")
}

pub(super) fn check_seeds(seed: Option<u64>, count: Option<u32>, highest: u64) -> Result<(), clap::Error> {
    let message = match (seed, count) {
        (Some(seed), _) if seed > highest => format!("--seed {seed} is above the highest seed, {highest}"),
        (Some(seed), Some(count)) if u64::from(count) > highest - seed + 1 => {
            format!("--count {count} from --seed {seed} would pass the highest seed, {highest}")
        }
        _ => return Ok(()),
    };
    Err(clap::Error::raw(ErrorKind::ValueValidation, message))
}

#[derive(Args)]
pub struct Inline {
    /// A recipe's file, or - for stdin
    #[arg(value_name = "FILE")]
    pub recipe: PathBuf,
    #[command(flatten)]
    pub trust: Trust,
}

#[derive(Args)]
pub struct Recipes {
    /// The recipe to print, or `rooms` to list the kinds of room [default: list the levels and worlds]
    #[arg(value_parser = |name: &str| built_in::check_name(name).map(|()| name.to_owned()))]
    pub name: Option<String>,
}

#[derive(Args)]
pub struct Stages {
    /// The stage, or the part of a world, to describe [default: all, and what [require] can ask for]
    #[arg(value_parser = PossibleValuesParser::new(STAGES.iter().chain(WORLD_PARTS).map(|stage| stage.name)), hide_possible_values = true)]
    pub name: Option<String>,
    /// The form of the description
    #[arg(long, default_value = "txt")]
    pub format: ReferenceFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReferenceFormat {
    /// For a terminal
    #[value(alias = "text")]
    Txt,
    /// The reference page
    Markdown,
    /// A JSON Schema of whole recipes, for editors
    Schema,
}

impl Stages {
    pub(super) fn check(&self) -> Result<(), clap::Error> {
        if self.name.is_none() || self.format != ReferenceFormat::Schema {
            return Ok(());
        }
        Err(clap::Error::raw(
            ErrorKind::ArgumentConflict,
            "the schema is of whole recipes, so it takes no stage's name",
        ))
    }
}

pub(super) fn setting(text: &str) -> Result<(String, String)> {
    let (key, value) = text.split_once('=').context("expected a key and a value, like lakes.count=5")?;
    Ok((key.trim().into(), value.trim().into()))
}
