//! A game's own stages, in Rust.

use super::tiles::Tiles;
use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::stages::{Canvas, OptionInfo, OptionKind, OptionValue};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

type Run = dyn Fn(&mut Canvas, &StageCall) -> Result<()> + Send + Sync;

/// A stage of the game's own, for [`Recipe::parse_with`](super::Recipe::parse_with).
///
/// It may be called more than once for a level, so it should depend only on its arguments. Returning
/// [`Error::NoRoom`] or [`Error::NoFloor`] has the level drawn again.
///
/// ```
/// use drunkard::{CustomStage, Drunkard, Recipe};
///
/// let torches = CustomStage::new("torches", |canvas, call| {
///     let corners: Vec<_> = canvas.rooms().iter().flat_map(|room| room.bounds.points().next()).collect();
///     for corner in corners {
///         if canvas.is_vacant(corner) && canvas.rng().chance(call.number("share")?) {
///             canvas.add_thing("torch", corner)?;
///         }
///     }
///     Ok(())
/// })
/// .with_number("share", 0.0..=1.0, 0.5);
/// let recipe = Recipe::parse_with("stage = [{ use = 'carve_bsp' }, { use = 'torches', share = 1 }]", &[torches])?;
///
/// let mut tiles = [0; 80 * 50];
/// let mut level = Drunkard::over(&mut tiles, 80, 50)?;
/// level.run(&recipe, 7)?;
/// assert_eq!(level.things().len(), level.rooms().len());
/// # Ok::<(), drunkard::RecipeError>(())
/// ```
#[derive(Clone)]
pub struct CustomStage {
    name: &'static str,
    /// `area` comes first.
    options: Vec<OptionInfo>,
    defaults: Vec<f64>,
    run: Arc<Run>,
}

impl CustomStage {
    /// A stage that recipes use by this name. Its one option so far is `area`.
    pub fn new(
        name: &'static str,
        run: impl Fn(&mut Canvas, &StageCall) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let stage = Self { name, options: Vec::new(), defaults: Vec::new(), run: Arc::new(run) };
        stage.with("area", OptionKind::Area, 0.0)
    }

    /// Adds an option that is a real number.
    pub fn with_number(self, name: &'static str, range: RangeInclusive<f64>, default: f64) -> Self {
        self.with(name, OptionKind::Number { min: *range.start(), max: *range.end(), is_whole: false }, default)
    }

    /// Adds an option that is a whole number.
    pub fn with_count(self, name: &'static str, range: RangeInclusive<u32>, default: u32) -> Self {
        let (min, max) = ((*range.start()).into(), (*range.end()).into());
        self.with(name, OptionKind::Number { min, max, is_whole: true }, default.into())
    }

    fn with(mut self, name: &'static str, kind: OptionKind, default: f64) -> Self {
        self.options.push(OptionInfo { name, kind, doc: "", refusal: Error::OptionValue, bytes: 0..0 });
        self.defaults.push(default);
        self
    }

    pub(super) fn name(&self) -> &str {
        self.name
    }

    pub(super) fn options(&self) -> &[OptionInfo] {
        &self.options
    }

    pub(super) fn run(&self, canvas: &mut Canvas, values: &[OptionValue], tiles: &Tiles) -> Result<()> {
        let OptionValue::Rect(area) = values[0] else { return Err(Error::Area) };
        let area = canvas.map.work_area(area)?;
        (self.run)(canvas, &StageCall { stage: self, area, values, tiles }).map_err(|error| match error {
            // Their own messages are about stairs and vaults.
            Error::NoFloor => canvas.failure(error, "it found no floor to use"),
            Error::NoRoom => canvas.failure(error, "it found no room"),
            _ => error,
        })
    }
}

impl fmt::Debug for CustomStage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// What a recipe gave one run of a [`CustomStage`].
pub struct StageCall<'a> {
    stage: &'a CustomStage,
    area: Rect,
    values: &'a [OptionValue<'a>],
    tiles: &'a Tiles,
}

impl StageCall<'_> {
    /// Where to work. It is on the map.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The value of one of the stage's options, or [`Error::UnknownName`].
    pub fn number(&self, option: &str) -> Result<f64> {
        let place = self.stage.options.iter().position(|known| known.name == option).ok_or(Error::UnknownName)?;
        Ok(if let OptionValue::Number(number) = self.values[place] { number } else { self.stage.defaults[place] })
    }

    /// The value of one of the recipe's tiles, or [`Error::UnknownName`].
    pub fn tile(&self, name: &str) -> Result<u32> {
        self.tiles.find(name).map(|kind| kind.value).ok_or(Error::UnknownName)
    }
}
