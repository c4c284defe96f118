//! What a picture says of itself in a text chunk, so that it can be read back with no legend.

use crate::kinds::{Description, Kind};
use serde::{Deserialize, Serialize};

pub const KEYWORD: &str = "drunkard";

#[derive(Deserialize, Serialize)]
pub struct Note {
    /// The picture's width and height when it was written.
    pub pixels: (u32, u32),
    pub scale: u32,
    pub is_sheet: bool,
    /// With their values, in the order of the palette.
    pub tiles: Vec<(u32, Description)>,
}

impl Note {
    pub fn new(pixels: (u32, u32), scale: u32, is_sheet: bool, kinds: &[Kind]) -> Self {
        Self {
            pixels,
            scale,
            is_sheet,
            tiles: kinds.iter().map(|kind| (kind.value, Description::of(kind, None))).collect(),
        }
    }

    pub fn find(info: &png::Info) -> Option<Self> {
        // A compressed chunk is not ours, and could be of any size.
        let chunk = info.utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD && !chunk.compressed)?;
        serde_json::from_str(&chunk.get_text().ok()?).ok()
    }
}
