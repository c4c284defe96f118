//! The sheet of sprites that `art/sheet.py` makes, and its index.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::LazyLock;

/// The sheet's pixels to a tile.
pub const SIDE: usize = 16;

pub static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::load);

/// What a sprite does for a piece of another size.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Fit {
    /// It keeps its ends, and repeats its middle.
    Stretch,
    /// It is drawn as many times as there is room for.
    Repeat,
    /// It is made as large as it can be, and then repeated.
    Grow,
}

/// A drawing of a thing that faces south. Its place and size are in pixels.
#[derive(Deserialize)]
pub struct Sprite {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    view: String,
    pub fit: Fit,
}

#[derive(Deserialize)]
pub struct Corner {
    pub x: usize,
    pub y: usize,
}

#[derive(Deserialize)]
struct Index {
    /// By view, then by facing.
    turns: BTreeMap<String, BTreeMap<String, usize>>,
    tiles: BTreeMap<String, Corner>,
    /// Each kind's sizes, from the smallest.
    things: BTreeMap<String, Vec<Sprite>>,
}

pub struct Sprites {
    index: Index,
    /// Each colour, with its opacity.
    pub palette: Vec<([u8; 3], u8)>,
    width: usize,
    /// Row by row. Each is an index into `palette`.
    pixels: Vec<u8>,
}

impl Sprites {
    fn load() -> Self {
        const VALID: &str = "art/sheet.py writes an index and a PNG with a palette";
        let index = serde_json::from_str(include_str!("../../../art/sheet.json")).expect(VALID);
        let decoder = png::Decoder::new(Cursor::new(include_bytes!("../../../art/sheet.png")));
        let mut reader = decoder.read_info().expect(VALID);
        let mut pixels = vec![0; reader.output_buffer_size().expect(VALID)];
        reader.next_frame(&mut pixels).expect(VALID);
        let info = reader.info();
        let colours = info.palette.as_deref().expect(VALID).as_chunks().0.iter().copied();
        let opacities = info.trns.as_deref().expect(VALID).iter().copied().chain(std::iter::repeat(u8::MAX));
        Self { index, palette: colours.zip(opacities).collect(), width: info.width as usize, pixels }
    }

    /// An index into the palette.
    pub fn pixel(&self, x: usize, y: usize) -> usize {
        self.pixels[y * self.width + x].into()
    }

    pub fn of_tile(&self, name: &str) -> Option<&Corner> {
        self.index.tiles.get(name)
    }

    /// The largest of a kind's sprites that fits so many tiles, or else its smallest.
    pub fn of_thing(&self, kind: &str, (width, height): (usize, usize), facing: &str) -> Option<&Sprite> {
        let sizes = self.index.things.get(kind)?;
        let fits = |sprite: &&Sprite| {
            let (across, deep) = if self.turns(sprite, facing) % 2 == 1 { (height, width) } else { (width, height) };
            sprite.width <= across * SIDE && sprite.height <= deep * SIDE
        };
        sizes.iter().rfind(fits).or(sizes.first())
    }

    /// In quarters, clockwise.
    pub fn turns(&self, sprite: &Sprite, facing: &str) -> usize {
        self.index.turns[&sprite.view].get(facing).copied().unwrap_or(0)
    }
}
