//! From Tiled's pixels to tiles.
//!
//! Tiled has two kinds of pixel. An object's place and size run along the map's axes. Layers' offsets, rotations and
//! pictures are in the pixels of the screen. The two are the same only in an orthogonal map.

use super::model::TiledMap;

/// Across, then down.
pub type Vector = [f64; 2];

pub struct Projection {
    /// On the screen, from a tile to the next in its row.
    along_row: Vector,
    /// On the screen, from a tile to the next in its column.
    along_column: Vector,
    /// A tile's sides, in the pixels that place objects.
    object_unit: Vector,
    pub tile_height: f64,
    pub is_isometric: bool,
}

impl Projection {
    /// `None` for a staggered or hexagonal map, whose tiles are not in straight rows and columns.
    pub fn of(map: &TiledMap) -> Option<Self> {
        let (width, height) = (map.tilewidth, map.tileheight);
        let (along_row, along_column) = match &*map.orientation {
            "staggered" | "hexagonal" => return None,
            "isometric" => ([width / 2.0, height / 2.0], [-width / 2.0, height / 2.0]),
            "oblique" => ([width, map.skewy], [map.skewx, height]),
            _ => ([width, 0.0], [0.0, height]),
        };
        let is_isometric = map.orientation == "isometric";
        // An isometric map measures both of its axes in tile heights.
        let object_unit = [if is_isometric { height } else { width }, height];
        Some(Self { along_row, along_column, object_unit, tile_height: height, is_isometric })
    }

    pub fn object_to_screen(&self, pixels: Vector) -> Vector {
        let [columns, rows] = [0, 1].map(|axis| pixels[axis] / self.object_unit[axis]);
        [0, 1].map(|axis| columns * self.along_row[axis] + rows * self.along_column[axis])
    }

    pub fn screen_to_tiles(&self, pixels: Vector) -> Vector {
        let cross = |a: Vector, b: Vector| a[0] * b[1] - a[1] * b[0];
        let tile_area = cross(self.along_row, self.along_column);
        [cross(pixels, self.along_column) / tile_area, cross(self.along_row, pixels) / tile_area]
    }

    /// How many whole tiles an offset moves a layer. Half a tile moves nothing, since that is how a dual grid is drawn.
    pub fn shift(&self, offset: Vector) -> [i32; 2] {
        self.screen_to_tiles(offset).map(|tiles| (tiles.abs() - 0.5).ceil().copysign(tiles) as i32)
    }
}

pub fn sum(a: Vector, b: Vector) -> Vector {
    [a[0] + b[0], a[1] + b[1]]
}
