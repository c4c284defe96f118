//! What matters here of a Tiled map, under the names that its JSON uses. The XML is read into the same.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use std::borrow::Cow;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled map")]
pub struct TiledMap<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    pub orientation: String,
    pub width: i64,
    pub height: i64,
    pub tilewidth: f64,
    pub tileheight: f64,
    /// In an oblique map, the pixels that each row is moved across, and each column down.
    pub skewx: f64,
    pub skewy: f64,
    pub infinite: bool,
    pub properties: Properties,
    pub tilesets: Vec<TiledSet>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
}

/// Of tiles, of objects, or a group of others.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer<'a> {
    pub name: String,
    pub visible: Option<bool>,
    /// In tiles. Only old versions of Tiled could change these.
    pub x: f64,
    pub y: f64,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    #[serde(borrow)]
    pub data: Option<Data<'a>>,
    pub chunks: Vec<Chunk<'a>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
pub struct Chunk<'a> {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    #[serde(borrow)]
    pub data: Data<'a>,
}

/// Left as it is in the file until its size has been checked.
#[derive(Deserialize)]
#[serde(from = "&'a RawValue", bound(deserialize = "'de: 'a"))]
pub enum Data<'a> {
    Json(&'a str),
    Text(Cow<'a, str>),
    Numbers(Vec<u32>),
}

impl<'a> From<&'a RawValue> for Data<'a> {
    fn from(json: &'a RawValue) -> Self {
        Self::Json(json.get())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled tileset")]
pub struct TiledSet {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub tiles: Vec<Tile>,
    #[serde(rename = "type")]
    pub kind: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub tilecount: u32,
    pub columns: u32,
    pub margin: u32,
    pub spacing: u32,
    /// A collection of separate images has none.
    pub image: Option<String>,
    pub transparentcolor: Option<String>,
    pub grid: Grid,
    pub tileoffset: Vertex,
    pub fillmode: String,
    pub objectalignment: String,
    pub transformations: Transformations,
    pub wangsets: Vec<WangSet>,
}

impl TiledSet {
    /// The tiles must be in order of id.
    pub fn tile(&self, id: u32) -> Option<&Tile> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.tiles[index])
    }

    /// A tile's picture, in pixels. In a collection it is an image of its own, or a part of one.
    pub fn size_of(&self, id: u32) -> [u32; 2] {
        let tile = self.tile(id);
        let width = tile.and_then(|tile| tile.width.or(tile.imagewidth));
        let height = tile.and_then(|tile| tile.height.or(tile.imageheight));
        [width.unwrap_or(self.tilewidth), height.unwrap_or(self.tileheight)]
    }

    /// The point of a tile object's picture that Tiled places, in halves of the picture from its top left.
    pub fn anchor(&self, is_map_isometric: bool) -> [i32; 2] {
        match &*self.objectalignment {
            "topleft" => [0, 0],
            "top" => [1, 0],
            "topright" => [2, 0],
            "left" => [0, 1],
            "center" => [1, 1],
            "right" => [2, 1],
            "bottomleft" => [0, 2],
            "bottom" => [1, 2],
            "bottomright" => [2, 2],
            _ if is_map_isometric => [1, 2],
            _ => [0, 2],
        }
    }
}

/// The cells that a tileset's pictures are made for. Tiled heeds it only if it is isometric.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Grid {
    pub orientation: String,
    pub width: u32,
    pub height: u32,
}

/// In pixels.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Vertex {
    pub x: f64,
    pub y: f64,
}

/// How a Wang set's tiles may be turned to stand in for others.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Transformations {
    pub hflip: bool,
    pub vflip: bool,
    pub rotate: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WangSet {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub colors: Vec<WangColour>,
    pub wangtiles: Vec<WangTile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WangColour {
    pub name: String,
    /// The tile that stands for it, or -1.
    pub tile: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WangTile {
    pub tileid: u32,
    /// Eight colours. It is checked only when used, since older maps have other forms and must still be read.
    pub wangid: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    /// Tiled 1.9 alone calls it the class.
    #[serde(rename = "type", alias = "class")]
    pub kind: String,
    pub probability: Option<f64>,
    pub image: Option<String>,
    pub imagewidth: Option<u32>,
    pub imageheight: Option<u32>,
    /// Of the part of its image that it shows.
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: u64,
    pub name: String,
    #[serde(rename = "type", alias = "class")]
    pub kind: String,
    pub template: Option<String>,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: Option<f64>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: Option<Vec<Vertex>>,
    pub polyline: Option<Vec<Vertex>>,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled template")]
pub struct TemplateFile {
    pub tileset: Option<TiledSet>,
    pub object: Option<Object>,
}

#[derive(Default, Deserialize)]
pub struct Properties(pub Vec<Property>);

#[derive(Deserialize)]
pub struct Property {
    pub name: String,
    /// Empty for text.
    #[serde(default, rename = "type")]
    pub kind: String,
    /// In XML, it is text whatever its type.
    #[serde(default)]
    pub value: Value,
}

impl Property {
    /// Its value, as its type says. `None` for a class or a list.
    pub fn plain_value(&self) -> Option<Value> {
        let value = match (&*self.kind, &self.value) {
            ("class" | "list", _) | (_, Value::Null | Value::Array(_) | Value::Object(_)) => return None,
            ("bool", Value::String(text)) => (text == "true").into(),
            ("int" | "float" | "object", Value::String(text)) => text.parse().map_or(self.value.clone(), Value::Number),
            (_, value) => value.clone(),
        };
        // Tiled saves the float 2.0 as 2. A whole number that is too large for its integers stays whole.
        let small_whole = value.as_i64().and_then(|whole| i32::try_from(whole).ok());
        Some(small_whole.filter(|_| self.kind == "float").map_or(value, |whole| f64::from(whole).into()))
    }
}

impl Properties {
    /// `None` if it is missing, or is not of that type.
    pub fn get<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        match &self.0.iter().find(|property| property.name == name)?.value {
            Value::String(text) => text.parse().ok(),
            other => other.to_string().parse().ok(),
        }
    }
}
