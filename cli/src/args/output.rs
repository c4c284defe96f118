//! The flags that say where maps go, and in what format.

use super::scene::Scene;
use crate::output::{self, Format};
use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Output {
    /// Write to a file, in the format of its extension: .txt, .png, .csv, .json, .tmx, .tmj or .ldtk; or - for stdout
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    path: Option<PathBuf>,
    /// The format, whatever the extension [default: txt on stdout or a device]
    #[arg(long)]
    format: Option<Format>,
    /// Pixels per tile in a PNG; furniture is drawn as sprites from 12 up [default: 4, or 16 with furniture]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    scale: Option<u32>,
    #[command(flatten)]
    scene: Scene,
}

impl Output {
    /// Refuses a flag that the format would ignore.
    pub fn options(&self) -> Result<output::Options> {
        let format = self.format()?;
        self.scene.check(format)?;
        Ok(output::Options {
            path: self.path().map(PathBuf::from),
            format,
            scale: self.scale,
            scene: self.scene.options(),
            art: self.scene.art(),
            collision: self.scene.collision,
        })
    }

    /// `None` for stdout.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub fn format(&self) -> Result<Format> {
        let (None, Some(path)) = (self.format, self.path()) else { return Ok(self.format.unwrap_or(Format::Txt)) };
        if path.extension().is_none() && output::is_stream(path) {
            return Ok(Format::Txt);
        }
        let format = Format::from_str(&path.extension().unwrap_or_default().to_string_lossy(), true).ok();
        format.with_context(|| {
            format!("{path:?} must end in .txt, .png, .csv, .json, .tmx, .tmj or .ldtk, or --format must be given")
        })
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Txt, Self::Png, Self::Csv, Self::Json, Self::Tmx, Self::Tmj, Self::Ldtk, Self::Art, Self::Scene]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Txt => PossibleValue::new("txt").alias("text"),
            Self::Png => PossibleValue::new("png"),
            Self::Csv => PossibleValue::new("csv"),
            Self::Json => PossibleValue::new("json"),
            Self::Tmx => PossibleValue::new("tmx"),
            Self::Tmj => PossibleValue::new("tmj"),
            Self::Ldtk => PossibleValue::new("ldtk"),
            Self::Art => PossibleValue::new("art"),
            Self::Scene => PossibleValue::new("scene"),
        })
    }
}
