//! The command line.

mod inspect;
mod output;
mod reading;
mod recipes;
mod scene;
mod skin;
mod world;

pub use inspect::{Inspect, ReportFormat};
pub use output::Output;
pub use reading::{Convert, Imitate, Reading};
pub use recipes::{Inline, Levels, Recipes, ReferenceFormat, Run, Stages, Trust};
pub use skin::Skin;
pub use world::World;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use drunkard::{Brush, GenerateOptions, Style, Symmetry};

/// Carves tile maps. In text, # is wall, . floor, + a door, and < and > are the stairs.
#[derive(Parser)]
#[command(name = "drunkard", version, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

impl Cli {
    /// Refuses arguments that are each allowed, but not together.
    pub fn checked(self) -> Result<Self, clap::Error> {
        match &self.command {
            Command::Run(args) => args.levels.check()?,
            Command::Imitate(args) => args.levels.check()?,
            Command::Inspect(args) => args.check()?,
            Command::Stages(args) => args.check()?,
            Command::World(args) => args.check()?,
            _ => {}
        }
        Ok(self)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Make levels from a recipe
    Run(Run),
    /// Make levels that look like an example
    Imitate(Imitate),
    /// Measure a level's structure and flaws, or their spread over many seeds
    Inspect(Inspect),
    /// List the built-in recipes, or print one to start from
    Recipes(Recipes),
    /// Print a recipe with art in place of the files that it names
    Inline(Inline),
    /// Describe the stages that recipes can use, and the parts of a world
    Stages(Stages),
    /// Make finished levels in one style
    Generate(Generate),
    /// Show a rectangle of an endless world
    World(World),
    /// Turn a map that was drawn or saved into another format
    Convert(Convert),
    /// Make a skin, for a game to paint levels with, from an LDtk project or Tiled's tilesets
    Skin(Skin),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Generate {
    /// The kind of level
    #[arg(value_parser = styles())]
    pub style: Style,
    /// Width and height, in tiles
    #[arg(long, value_name = "WxH", default_value = "80x50", value_parser = size)]
    pub size: (u32, u32),
    /// From 0 to 4294967295 [default: a new one, named on stderr]
    #[arg(long)]
    pub seed: Option<u32>,
    /// Make this many, with consecutive seeds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub count: Option<u32>,
    /// Maps across a PNG contact sheet [default: about square]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub columns: Option<u32>,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub tuning: Tuning,
}

#[derive(Args)]
#[command(next_help_heading = "Style options")]
pub struct Tuning {
    /// cave, walker, rooms, mixed: the share to open, 0 to 1. cellular: the share open before smoothing [default: the
    /// style's own]
    #[arg(long, value_name = "SHARE")]
    open_share: Option<f64>,
    /// scatter, rooms, bsp, maze, mixed: the odds of a loop wherever there could be one, 0 to 1 [default: 0.2]
    #[arg(long, value_name = "SHARE")]
    loop_share: Option<f64>,
    /// cave, mixed: how directly walks head for the floor, 0.55 (caverns) to 1 (passages) [default: 0.7]
    #[arg(long)]
    weight: Option<f64>,
    /// cave, mixed: what each step clears [default: plus]
    #[arg(long, value_parser = named(&[("dot", Brush::Dot), ("plus", Brush::Plus), ("square", Brush::Square), ("round", Brush::Round)]))]
    brush: Option<Brush>,
    /// cave: how it mirrors itself [default: none]
    #[arg(long, value_parser = named(SYMMETRIES))]
    symmetry: Option<Symmetry>,
    /// walker: the odds of turning at each junction, 0 to 1 [default: 0.3]
    #[arg(long, value_name = "ODDS")]
    turn_chance: Option<f64>,
    /// walker: turn after this many steps in a line [default: 9]
    #[arg(long, value_name = "STEPS")]
    longest_run: Option<u32>,
    /// walker, scatter, rooms, bsp, mixed: a room's shortest side [default: the style's own]
    #[arg(long, value_name = "TILES")]
    min_room: Option<u32>,
    /// walker, scatter, rooms, bsp, mixed: a room's longest side [default: the style's own]
    #[arg(long, value_name = "TILES")]
    max_room: Option<u32>,
    /// cellular: how many times to smooth [default: 4]
    #[arg(long, value_name = "N")]
    generations: Option<u32>,
    /// Leave doorways empty
    #[arg(long)]
    no_doors: bool,
    /// Leave the stairs out
    #[arg(long)]
    no_stairs: bool,
}

const SYMMETRIES: &[(&str, Symmetry)] = &[
    ("none", Symmetry::None),
    ("left-right", Symmetry::LeftRight),
    ("top-bottom", Symmetry::TopBottom),
    ("both", Symmetry::Both),
];

impl Tuning {
    /// Refuses a flag that the style would ignore.
    pub fn options(&self, style: Style) -> Result<GenerateOptions> {
        use Style::*;
        let mut options = GenerateOptions { doors: !self.no_doors, stairs: !self.no_stairs, ..Default::default() };
        macro_rules! apply {
            ($($field:ident: $styles:pat,)*) => {$(
                if let Some(value) = self.$field {
                    if !matches!(style, $styles) {
                        bail!("--{} does not apply to the {} style", stringify!($field).replace('_', "-"), style.name());
                    }
                    options.$field = value;
                }
            )*};
        }
        apply! {
            open_share: Cave | Walker | Rooms | Cellular | Mixed,
            loop_share: Scatter | Rooms | Bsp | Maze | Mixed,
            weight: Cave | Mixed,
            brush: Cave | Mixed,
            symmetry: Cave,
            turn_chance: Walker,
            longest_run: Walker,
            min_room: Walker | Scatter | Rooms | Bsp | Mixed,
            max_room: Walker | Scatter | Rooms | Bsp | Mixed,
            generations: Cellular,
        }
        Ok(options)
    }
}

fn named<T: Copy + Send + Sync + 'static>(names: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let value = |name: String| names.iter().find(|known| known.0 == name).map(|known| known.1).ok_or("unknown name");
    PossibleValuesParser::new(names.iter().map(|known| known.0)).try_map(value)
}

fn styles() -> impl TypedValueParser<Value = Style> {
    let described = |style: Style| {
        PossibleValue::new(style.name()).help(match style {
            Style::Cave => "Branching caverns from the drunkard's walk",
            Style::Walker => "Mine workings: right-angled galleries and small chambers",
            Style::Scatter => "Large halls, joined through the small rooms between them",
            Style::Rooms => "Square and round rooms with corridors",
            Style::Bsp => "A building, from cutting the map in two again and again",
            Style::Cellular => "Smooth, open caverns",
            Style::Maze => "A maze with a few loops",
            Style::Mixed => "Rooms with doors, and caves breaking into them",
        })
    };
    PossibleValuesParser::new(Style::ALL.map(described)).try_map(|name| name.parse::<Style>())
}

fn size(text: &str) -> Result<(u32, u32)> {
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    sides.context("expected a width and a height, like 80x50")
}
