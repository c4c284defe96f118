//! A second try at a file whose marks may be those of the extended tileset.

use super::drawing::Drawing;
use super::grid::is_like_a_level;
use super::{Legend, Options, Unknown};
use anyhow::Result;
use drunkard_formats::kinds::EXTENDED;

/// Its symbols are common in other people's maps, with other meanings. So they count only if the user has named no
/// tiles, and if they make a level of a file that could not be read without them.
pub fn read_if_need_be(options: &Options, read_with: impl Fn(&Options) -> Result<Drawing>) -> Result<Drawing> {
    let error = match read_with(options) {
        Err(error) if error.is::<Unknown>() && options.tiles.is_none() && options.legend.is_empty() => error,
        outcome => return outcome,
    };
    let as_extended = Options {
        legend: Legend::default(),
        tiles: Some(EXTENDED.clone()),
        tiles_are_implied: false,
        space: options.space.clone(),
        layers: options.layers.clone(),
        level: options.level.clone(),
        ..*options
    };
    let mut drawing = read_with(&as_extended).ok().filter(|drawing| is_like_a_level(&drawing.map)).ok_or(error)?;
    drawing.warnings.push(
        "it was read with the extended tileset: if that is right, name its recipe with --tiles to hide this warning"
            .into(),
    );
    Ok(drawing)
}
