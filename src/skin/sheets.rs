//! The images that a skin's pictures are cut from.

use super::read::{HIGHEST_PICTURE, LARGEST_SIDE, one_or_pair, whole};
use crate::grid::{Point, Rect};
use crate::memory::Grow;
use crate::mistake::{Checked, refuse};
use crate::recipe::{Node, Table};
use crate::text::Text;
use alloc::vec::Vec;

const KEYS: [&str; 7] = ["image", "columns", "rows", "first", "size", "margin", "spacing"];
/// With the other limits, this keeps every pixel's place in 31 bits.
pub const MOST_ON_A_SIDE: i32 = 1 << 14;

/// Where to find a picture.
#[derive(Clone, Copy, Debug)]
pub struct PictureSource<'a> {
    /// Its sheet's `image`.
    pub image: &'a Text,
    /// In pixels of that image.
    pub rect: Rect,
}

struct Atlas {
    image: Text,
    first: u32,
    columns: u32,
    rows: u32,
    size: (u32, u32),
    margin: Point,
    spacing: Point,
}

impl Atlas {
    fn end(&self) -> u32 {
        self.first + self.columns * self.rows
    }
}

/// In order of their first pictures.
#[derive(Default)]
pub struct Sheets(Vec<Atlas>);

impl Sheets {
    pub fn add(&mut self, node: &Node, tile_size: (u32, u32)) -> Checked<()> {
        let table: &Table = node.table("a sheet")?;
        table.allow_only(KEYS.into_iter(), &"a sheet")?;
        let Some(image) = table.get("image") else { refuse!(node.place, "a sheet needs an image") };
        let next = self.0.last().map_or(0, Atlas::end) as i32;
        let size = one_or_pair(table, "size", 1..=LARGEST_SIDE)?.map(|size| (size.x as u32, size.y as u32));
        let atlas = Atlas {
            image: Text::new(image.text("image")?)?,
            first: whole(table, "first", next..=HIGHEST_PICTURE)?.unwrap_or(next) as u32,
            columns: whole(table, "columns", 1..=MOST_ON_A_SIDE)?.unwrap_or(1) as u32,
            rows: whole(table, "rows", 1..=MOST_ON_A_SIDE)?.unwrap_or(1) as u32,
            size: size.unwrap_or(tile_size),
            margin: one_or_pair(table, "margin", 0..=LARGEST_SIDE)?.unwrap_or_default(),
            spacing: one_or_pair(table, "spacing", 0..=LARGEST_SIDE)?.unwrap_or_default(),
        };
        if atlas.end() - 1 > HIGHEST_PICTURE as u32 {
            refuse!(node.place, "this sheet's pictures would be numbered above {HIGHEST_PICTURE}");
        }
        Ok(self.0.try_push(atlas)?)
    }

    fn holding(&self, picture: u32) -> Option<&Atlas> {
        self.0[..self.0.partition_point(|atlas| atlas.first <= picture)].last().filter(|atlas| picture < atlas.end())
    }

    /// With no sheets, the numbers are the game's own affair.
    pub fn allow(&self, picture: u32) -> bool {
        self.0.is_empty() || self.holding(picture).is_some()
    }

    /// The columns of the picture's sheet, and its own column.
    pub fn column_of(&self, picture: u32) -> Option<(u32, u32)> {
        self.holding(picture).map(|atlas| (atlas.columns, (picture - atlas.first) % atlas.columns))
    }

    pub fn locate(&self, picture: u32) -> Option<PictureSource<'_>> {
        let atlas = self.holding(picture)?;
        let (place, (width, height)) = (picture - atlas.first, atlas.size);
        let x = atlas.margin.x as u32 + place % atlas.columns * (width + atlas.spacing.x as u32);
        let y = atlas.margin.y as u32 + place / atlas.columns * (height + atlas.spacing.y as u32);
        Some(PictureSource { image: &atlas.image, rect: Rect::new(x as i32, y as i32, width, height) })
    }
}
