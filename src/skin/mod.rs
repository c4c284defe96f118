//! Skins, and painting tiles with them.
//!
//! `read` turns a skin's TOML into layers of paints. A paint is a `rule`, which draws pictures where a pattern fits, or a
//! `terrain`, which has a picture for each way that tiles can join up. Skins know tiles only by name, and `names` gives
//! each name a small number, its *class*. `painter` goes over the map a `patch` at a time, and `stack` collects the
//! pictures of one layer.

mod names;
mod painter;
mod painting;
mod patch;
mod pictures;
mod read;
mod rule;
mod sheets;
mod stack;
mod terrain;

pub use painter::{PaintOptions, Painter};
pub use painting::{Cause, FLIP_DIAGONALLY, FLIP_HORIZONTALLY, FLIP_VERTICALLY, NO_PICTURE, Nudge, PaintedLayer};
pub use sheets::PictureSource;

use crate::error::Result;
use crate::grid::Point;
use crate::recipe::{Recipe, RecipeError, text_of};
use crate::text::Text;
use alloc::vec::Vec;
use names::Names;
use rule::Rule;
use sheets::Sheets;
use terrain::Terrain;

/// Says which of a game's pictures draw which tiles. One skin serves any recipe, and threads may share it.
///
/// ```
/// use drunkard::{Drunkard, PaintOptions, Recipe, Skin};
///
/// let skin = Skin::parse(r#"
///     [[layer]]
///     name = "ground"
///     paint = [{ tiles = "wall", template = "blob47" }, { pictures = [47, 48] }]
/// "#)?;
/// let recipe = Recipe::built_in("dungeon")?;
/// let mut level = Drunkard::new(80, 50)?;
/// level.run(&recipe, 7)?;
///
/// let layers = skin.for_recipe(&recipe)?.paint(level.view(), &PaintOptions::default())?;
/// assert!(layers[0].pictures.iter().all(|picture| (0..49).contains(picture)));
/// # Ok::<(), drunkard::RecipeError>(())
/// ```
pub struct Skin {
    tile_size: (u32, u32),
    is_isometric: bool,
    sheets: Sheets,
    names: Names,
    /// From the bottom up.
    layers: Vec<Layer>,
    things: Vec<(Text, u32)>,
    margin: u32,
}

struct Layer {
    name: Text,
    /// In pixels.
    offset: Point,
    opacity: f64,
    is_on_corners: bool,
    /// From the top down.
    paints: Vec<Paint>,
}

enum Paint {
    Rule(Rule),
    Terrain(Terrain),
}

impl Skin {
    /// Reads and checks a skin.
    pub fn parse(text: &str) -> core::result::Result<Self, RecipeError> {
        read::skin(text).map_err(|mistake| RecipeError::new(mistake, text, &[]))
    }

    /// As `parse`, for the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> core::result::Result<Self, RecipeError> {
        Self::parse(text_of(bytes, "skin")?)
    }

    /// The width and height of a cell, in pixels.
    pub fn tile_size(&self) -> (u32, u32) {
        self.tile_size
    }

    /// Whether its cells are diamonds.
    pub fn is_isometric(&self) -> bool {
        self.is_isometric
    }

    /// How far away a tile can be, and still change a cell's pictures. It is at least 1.
    pub fn margin(&self) -> u32 {
        self.margin
    }

    /// Where a picture is, if one of the skin's sheets has it.
    pub fn locate(&self, picture: u32) -> Option<PictureSource<'_>> {
        self.sheets.locate(picture)
    }

    /// The picture for a kind of thing, if it has one.
    pub fn thing_picture(&self, kind: &str) -> Option<u32> {
        self.things.iter().find(|(known, _)| **known == *kind).map(|&(_, picture)| picture)
    }

    /// The tiles that it names. Wall and floor are always among them.
    pub fn tile_names(&self) -> impl Iterator<Item = &str> {
        self.names.all()
    }

    /// The tile that a skin paints in place of one that it does not name.
    pub fn stand_in_for(name: &str, is_walkable: bool) -> &'static str {
        names::stand_in_for(name, is_walkable)
    }

    /// A painter for the levels or the worlds of a recipe.
    pub fn for_recipe(&self, recipe: &Recipe) -> Result<Painter<'_>> {
        self.for_tiles(recipe.tiles().iter().map(|kind| (kind.name(), kind.value, kind.walkable)))
    }

    /// A painter for any tiles, given the name and the value of each kind, and whether it is walkable.
    pub fn for_tiles<'a>(&self, kinds: impl IntoIterator<Item = (&'a str, u32, bool)>) -> Result<Painter<'_>> {
        Painter::new(self, kinds)
    }
}
