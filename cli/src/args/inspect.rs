//! The command line of `drunkard inspect`.

use super::recipes::{check_seeds, seed, setting};
use super::{Reading, Trust, size, styles};
use clap::{ArgGroup, Args, ValueEnum};
use drunkard::{MAX_SEED, Style};
use std::path::PathBuf;

#[derive(Args)]
#[command(allow_negative_numbers = true, group(ArgGroup::new("subject").required(true)))]
pub struct Inspect {
    /// A built-in recipe (see `drunkard recipes`), a file with a recipe or a map, or - for stdin. For a file with a
    /// built-in name, say ./NAME
    #[arg(value_name = "NAME_OR_FILE", group = "subject")]
    pub recipe: Option<PathBuf>,
    /// One of `generate`'s styles, in place of a recipe
    #[arg(long, group = "subject", conflicts_with_all = ["settings", "Reading"], value_parser = styles(), hide_possible_values = true)]
    pub style: Option<Style>,
    /// Width and height, in tiles [default: the recipe's, or 80x50]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// Any seed that `run` takes, or for a style up to 4294967295 [default: a new one]
    #[arg(long, value_parser = seed)]
    pub seed: Option<u64>,
    /// Show each figure's spread over this many levels, with consecutive seeds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub count: Option<u32>,
    /// Replace one of the recipe's values, as in depth=3 or lakes.count=[1,3]. May be repeated
    #[arg(long = "set", value_name = "KEY=TOML_VALUE", value_parser = setting)]
    pub settings: Vec<(String, String)>,
    /// The form of the report
    #[arg(long, default_value = "txt")]
    pub format: ReportFormat,
    #[command(flatten)]
    pub trust: Trust,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    /// The figures, as a table
    #[value(alias = "text")]
    Txt,
    /// The figures, and the data behind them
    Json,
}

impl Inspect {
    pub fn highest_seed(&self) -> u64 {
        if self.style.is_some() { u32::MAX.into() } else { MAX_SEED }
    }

    pub(super) fn check(&self) -> Result<(), clap::Error> {
        check_seeds(self.seed, self.count, self.highest_seed())
    }
}
