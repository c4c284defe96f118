//! TMX, TSX and TX, read as a stream: a tree of a large map's `<tile>` elements would take gigabytes.

use super::model::{Chunk, Data, Layer, Object, Properties, Property, Tile, TiledMap, TiledSet};
use super::model::{Grid, TemplateFile, Transformations, Vertex, WangColour, WangSet, WangTile};
use crate::reading::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};
use std::borrow::Cow;
use std::ops::Range;
use std::str::FromStr;

/// Groups are read by recursion, so there must be a limit. Tiled's JSON has about the same.
const DEEPEST_GROUP: usize = 60;

pub fn read_map(text: &str) -> Result<TiledMap<'_>> {
    read_root(text, "map", Parser::map)
}

pub fn read_tileset(text: &str) -> Result<TiledSet> {
    read_root(text, "tileset", Parser::tileset)
}

/// The text of each of a map's `<tileset>` elements.
pub fn tileset_elements(text: &str) -> Result<Vec<&str>> {
    let ranges = read_root(text, "map", |parser, _| parser.tileset_ranges())?;
    Ok(ranges.into_iter().map(|range| &text[range]).collect())
}

pub fn root_name(text: &str) -> Result<String> {
    let mut parser = Parser::new(text);
    Ok(parser.child()?.context("it has no element")?.name().into())
}

pub fn read_template(text: &str) -> Result<TemplateFile> {
    read_root(text, "template", |parser, _| parser.template())
}

fn read_root<'a, T>(text: &'a str, name: &str, read: fn(&mut Parser<'a>, &Tag) -> Result<T>) -> Result<T> {
    let mut parser = Parser::new(text);
    let outcome = parser.child().and_then(|root| {
        let root = root.context("it has no element")?;
        ensure!(root.name() == name, "expected Tiled's <{name}>, not {}", quoted(root.name()));
        read(&mut parser, &root)
    });
    outcome.with_context(|| {
        let before = text.bytes().take(parser.0.buffer_position() as usize);
        format!("line {}", before.filter(|&byte| byte == b'\n').count() + 1)
    })
}

struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    fn name(&self) -> &str {
        self.0.name().into_inner()
    }

    fn optional<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        let Some(attribute) = self.0.try_get_attribute(key).map_err(flat)? else { return Ok(None) };
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(flat)?;
        value.parse().map(Some).map_err(|_| anyhow!("{key} cannot be {}", quoted(&value)))
    }

    fn get<T: FromStr + Default>(&self, key: &str) -> Result<T> {
        Ok(self.optional(key)?.unwrap_or_default())
    }

    /// From `x,y x,y`.
    fn points(&self) -> Result<Vec<Vertex>> {
        let vertex = |pair: &str| {
            let numbers = pair.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
            numbers.map(|(x, y)| Vertex { x, y }).with_context(|| format!("a point cannot be {}", quoted(pair)))
        };
        self.get::<String>("points")?.split_whitespace().map(vertex).collect()
    }

    /// Tiled 1.9 alone calls it the class.
    fn kind(&self) -> Result<String> {
        self.optional("type")?.map_or_else(|| self.get("class"), Ok)
    }
}

/// For the children of a tileset that say all in their attributes.
fn read_tileset_detail(set: &mut TiledSet, tag: &Tag) -> Result<()> {
    let may = |key| tag.get::<u8>(key).map(|flag| flag != 0);
    match tag.name() {
        "image" => {
            set.image = Some(tag.get("source")?);
            set.transparentcolor = tag.optional("trans")?;
        }
        "tileoffset" => set.tileoffset = Vertex { x: tag.get("x")?, y: tag.get("y")? },
        "grid" => {
            set.grid =
                Grid { orientation: tag.get("orientation")?, width: tag.get("width")?, height: tag.get("height")? }
        }
        "transformations" => {
            set.transformations = Transformations { hflip: may("hflip")?, vflip: may("vflip")?, rotate: may("rotate")? }
        }
        _ => {}
    }
    Ok(())
}

/// The parser's errors repeat their causes.
fn flat(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{error}")
}

/// Each method that takes a tag reads on through that element's end.
struct Parser<'a>(Reader<&'a [u8]>);

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self(reader)
    }

    /// The next child of the element that is open, or `None` at its end.
    fn child(&mut self) -> Result<Option<Tag<'a>>> {
        self.child_after_text(|_| {})
    }

    fn child_after_text(&mut self, mut take_text: impl FnMut(Cow<'a, str>)) -> Result<Option<Tag<'a>>> {
        loop {
            match self.0.read_event().map_err(flat)? {
                Event::Start(start) => return Ok(Some(Tag(start))),
                Event::End(_) => return Ok(None),
                Event::Text(text) => take_text(text.into_inner()),
                Event::CData(text) => take_text(text.into_inner()),
                Event::Eof => bail!("it ends too soon"),
                _ => {}
            }
        }
    }

    /// The text of the element that is open, without its children's. Tiled writes a value of several lines so.
    fn content(&mut self) -> Result<String> {
        let mut content = String::new();
        loop {
            match self.0.read_event().map_err(flat)? {
                Event::Start(child) => self.skip(&Tag(child))?,
                Event::End(_) => return Ok(content.replace("\r\n", "\n")),
                Event::Text(text) => content.push_str(&text.into_inner()),
                Event::CData(text) => content.push_str(&text.into_inner()),
                Event::GeneralRef(name) => {
                    content.push_str(&escape::unescape(&format!("&{};", name.into_inner())).map_err(flat)?);
                }
                Event::Eof => bail!("it ends too soon"),
                _ => {}
            }
        }
    }

    fn skip(&mut self, tag: &Tag) -> Result<()> {
        self.0.read_to_end(tag.0.name()).map(drop).map_err(flat)
    }

    fn map(&mut self, tag: &Tag) -> Result<TiledMap<'a>> {
        let mut map = TiledMap {
            orientation: tag.get("orientation")?,
            width: tag.get("width")?,
            height: tag.get("height")?,
            tilewidth: tag.get("tilewidth")?,
            tileheight: tag.get("tileheight")?,
            skewx: tag.get("skewx")?,
            skewy: tag.get("skewy")?,
            infinite: tag.get::<u8>("infinite")? != 0,
            ..TiledMap::default()
        };
        while let Some(child) = self.child()? {
            match child.name() {
                "properties" => map.properties = self.properties()?,
                "tileset" => map.tilesets.push(self.tileset(&child)?),
                "layer" | "objectgroup" | "group" => map.layers.push(self.layer(&child, 0)?),
                _ => self.skip(&child)?,
            }
        }
        Ok(map)
    }

    /// Each may begin with the blanks and comments that come before its element.
    fn tileset_ranges(&mut self) -> Result<Vec<Range<usize>>> {
        let mut ranges = Vec::new();
        let mut start = self.0.buffer_position() as usize;
        while let Some(child) = self.child()? {
            self.skip(&child)?;
            let end = self.0.buffer_position() as usize;
            if child.name() == "tileset" {
                ranges.push(start..end);
            }
            start = end;
        }
        Ok(ranges)
    }

    fn template(&mut self) -> Result<TemplateFile> {
        let mut template = TemplateFile::default();
        while let Some(child) = self.child()? {
            match child.name() {
                "tileset" => template.tileset = Some(self.tileset(&child)?),
                "object" => template.object = Some(self.object(&child)?),
                _ => self.skip(&child)?,
            }
        }
        Ok(template)
    }

    fn properties(&mut self) -> Result<Properties> {
        let mut properties = Vec::new();
        while let Some(child) = self.child()? {
            let (name, kind) = (child.get("name")?, child.get::<String>("type")?);
            let value = match child.optional::<String>("value")? {
                Some(value) => self.skip(&child).map(|()| value)?,
                None => self.content()?,
            };
            properties.push(Property { name, kind, value: value.into() });
        }
        Ok(Properties(properties))
    }

    fn tileset(&mut self, tag: &Tag) -> Result<TiledSet> {
        let mut set = TiledSet {
            firstgid: tag.get("firstgid")?,
            source: tag.optional("source")?,
            name: tag.get("name")?,
            tilewidth: tag.get("tilewidth")?,
            tileheight: tag.get("tileheight")?,
            tilecount: tag.get("tilecount")?,
            columns: tag.get("columns")?,
            margin: tag.get("margin")?,
            spacing: tag.get("spacing")?,
            fillmode: tag.get("fillmode")?,
            objectalignment: tag.get("objectalignment")?,
            ..TiledSet::default()
        };
        while let Some(child) = self.child()? {
            match child.name() {
                "tile" => set.tiles.push(self.tile(&child)?),
                "wangsets" => {
                    while let Some(each) = self.child()? {
                        set.wangsets.push(self.wang_set(&each)?);
                    }
                }
                _ => {
                    read_tileset_detail(&mut set, &child)?;
                    self.skip(&child)?;
                }
            }
        }
        Ok(set)
    }

    fn wang_set(&mut self, tag: &Tag) -> Result<WangSet> {
        let mut set = WangSet { name: tag.get("name")?, kind: tag.get("type")?, ..WangSet::default() };
        while let Some(child) = self.child()? {
            match child.name() {
                "wangcolor" => set.colors.push(WangColour { name: child.get("name")?, tile: child.optional("tile")? }),
                "wangtile" => {
                    let colours: String = child.get("wangid")?;
                    let wangid = colours.split(',').map(|colour| colour.trim().parse::<u8>().ok()).collect();
                    set.wangtiles.push(WangTile { tileid: child.get("tileid")?, wangid });
                }
                _ => {}
            }
            self.skip(&child)?;
        }
        Ok(set)
    }

    fn tile(&mut self, tag: &Tag) -> Result<Tile> {
        let mut tile = Tile {
            id: tag.get("id")?,
            kind: tag.kind()?,
            probability: tag.optional("probability")?,
            x: tag.get("x")?,
            y: tag.get("y")?,
            width: tag.optional("width")?,
            height: tag.optional("height")?,
            ..Tile::default()
        };
        while let Some(child) = self.child()? {
            match child.name() {
                "properties" => tile.properties = self.properties()?,
                "image" => {
                    tile.image = child.optional("source")?;
                    (tile.imagewidth, tile.imageheight) = (child.optional("width")?, child.optional("height")?);
                    self.skip(&child)?;
                }
                _ => self.skip(&child)?,
            }
        }
        Ok(tile)
    }

    fn layer(&mut self, tag: &Tag, depth: usize) -> Result<Layer<'a>> {
        ensure!(depth <= DEEPEST_GROUP, "its groups are over {DEEPEST_GROUP} deep");
        let mut layer = Layer {
            name: tag.get("name")?,
            visible: tag.optional::<u8>("visible")?.map(|flag| flag != 0),
            x: tag.get("x")?,
            y: tag.get("y")?,
            offsetx: tag.get("offsetx")?,
            offsety: tag.get("offsety")?,
            ..Layer::default()
        };
        while let Some(child) = self.child()? {
            match child.name() {
                "data" => {
                    layer.encoding = child.get("encoding")?;
                    layer.compression = child.get("compression")?;
                    layer.data = Some(self.data(Some(&mut layer.chunks))?);
                }
                "object" => layer.objects.push(self.object(&child)?),
                "layer" | "objectgroup" | "group" => layer.layers.push(self.layer(&child, depth + 1)?),
                _ => self.skip(&child)?,
            }
        }
        Ok(layer)
    }

    /// The content of `<data>`, which may have chunks, or of a chunk.
    fn data(&mut self, mut chunks: Option<&mut Vec<Chunk<'a>>>) -> Result<Data<'a>> {
        let (mut text, mut numbers) = (Cow::Borrowed(""), Vec::new());
        let mut add_text = |more: Cow<'a, str>| match (text.is_empty(), more.trim().is_empty()) {
            (_, true) => {}
            (true, _) => text = more,
            _ => text.to_mut().push_str(&more),
        };
        while let Some(child) = self.child_after_text(&mut add_text)? {
            match (child.name(), &mut chunks) {
                ("chunk", Some(chunks)) => chunks.push(Chunk {
                    x: child.get("x")?,
                    y: child.get("y")?,
                    width: child.get("width")?,
                    height: child.get("height")?,
                    data: self.data(None)?,
                }),
                ("tile", _) => {
                    numbers.push(child.get("gid")?);
                    self.skip(&child)?;
                }
                _ => self.skip(&child)?,
            }
        }
        Ok(if text.is_empty() { Data::Numbers(numbers) } else { Data::Text(text) })
    }

    fn object(&mut self, tag: &Tag) -> Result<Object> {
        let mut object = Object {
            id: tag.get("id")?,
            name: tag.get("name")?,
            kind: tag.kind()?,
            template: tag.optional("template")?,
            gid: tag.optional("gid")?,
            x: tag.get("x")?,
            y: tag.get("y")?,
            width: tag.get("width")?,
            height: tag.get("height")?,
            rotation: tag.optional("rotation")?,
            ..Object::default()
        };
        while let Some(child) = self.child()? {
            match child.name() {
                "ellipse" => object.ellipse = true,
                "capsule" => object.capsule = true,
                "point" => object.point = true,
                "polygon" => object.polygon = Some(child.points()?),
                "polyline" => object.polyline = Some(child.points()?),
                _ => {}
            }
            match child.name() {
                "properties" => object.properties = self.properties()?,
                _ => self.skip(&child)?,
            }
        }
        Ok(object)
    }
}
