//! The command lines that read a map from a file.

use super::{Levels, Output};
use crate::reading::{Files, InputFormat, Legend, Options};
use crate::recipes;
use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Args)]
pub struct Convert {
    /// A map as text, REXPaint's .xp, Tiled's TMX or JSON, an LDtk project, a PNG, Moving AI's .map, CSV or JSON; or - for stdin
    pub file: PathBuf,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Imitate {
    /// A map in any format that `convert` reads, or - for stdin
    pub example: PathBuf,
    /// The side of the squares that are copied from the example [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=5))]
    pub window: Option<u32>,
    /// Never turn or mirror those squares
    #[arg(long)]
    pub no_turn: bool,
    #[command(flatten)]
    pub levels: Levels,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Reading a map")]
pub struct Reading {
    /// What a symbol, colour or id is, as in x=wall, '#ff0000=door', 10-19=floor or 7=pit:blocking. May be repeated
    #[arg(long, value_name = "KEY=TILE", value_parser = legend_entry, allow_hyphen_values = true)]
    legend: Vec<String>,
    /// A TOML file of such entries, like "x" = "wall"
    #[arg(long, value_name = "FILE")]
    legend_file: Option<PathBuf>,
    /// A recipe, built in or a file, whose tiles' symbols, colours and values the map has
    #[arg(long, value_name = "NAME_OR_FILE")]
    tiles: Option<PathBuf>,
    /// What a space inside the map's outline is, such as floor or wall. Those outside it are wall
    #[arg(long, value_name = "KIND")]
    space: Option<String>,
    /// Read only this layer: its name in Tiled or LDtk, or REXPaint's number. May be repeated [default: all that are visible]
    #[arg(long = "layer", value_name = "NAME")]
    layers: Vec<String>,
    /// The pixels along a tile's side in a PNG [default: the most that leave each tile one colour]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    block: Option<u32>,
    /// Which map to read, from 1, of CSV or JSON that has several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,
    /// Which level to read, of an LDtk project that has several
    #[arg(long, value_name = "NAME", conflicts_with = "pick")]
    level: Option<String>,
    /// Read CSV's first row and column as tiles, even if they count up like labels
    #[arg(long)]
    no_header: bool,
    /// The map's format [default: told from its content, or else its extension]
    #[arg(long, value_name = "FORMAT")]
    from: Option<InputFormat>,
}

impl Reading {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn options(&self, files: &Files) -> Result<Options> {
        let mut legend = Legend::default();
        if let Some(path) = &self.legend_file {
            legend.add_file(path, files)?;
        }
        self.legend.iter().try_for_each(|entry| legend.add_flag(entry))?;
        Ok(Options {
            format: self.from,
            legend,
            tiles: self.tiles.as_deref().map(|recipe| recipes::tiles_of(recipe, files)).transpose()?,
            tiles_are_implied: false,
            space: self.space.clone(),
            layers: self.layers.clone(),
            block: self.block,
            pick: self.pick,
            level: self.level.clone(),
            has_no_header: self.no_header,
        })
    }
}

impl ValueEnum for InputFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Txt => "A character for each tile",
            Self::Xp => "REXPaint",
            Self::Tmx => "Tiled's XML",
            Self::Json => "Tiled's, ours, or a list of rows",
            Self::Png => "A pixel or a block for each tile",
            Self::Map => "Moving AI's benchmarks",
            Self::Csv => "A cell for each tile",
            Self::Ldtk => "An LDtk project",
        };
        Some(PossibleValue::new(self.name()).aliases(self.alias()).help(help))
    }
}

fn legend_entry(text: &str) -> Result<String> {
    Legend::default().add_flag(text).map(|()| text.into())
}
