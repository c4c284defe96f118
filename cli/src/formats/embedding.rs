//! The user's tileset as a part of a map, with all that a game may want of it: animations, shapes and properties.
//!
//! Tiled's JSON mostly has a key for each attribute of its XML, so only the differences are spelled out here.

use super::routes::named_from;
use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, Writer, XmlVersion, escape};
use serde_json::{Map, Number, Value, json};

type Members = Map<String, Value>;

/// Elements are read by recursion, so there must be a limit. It is about what JSON's parser allows.
const DEEPEST_ELEMENT: usize = 100;
/// The attributes that stay text, even if they look like numbers.
const TEXT_KEYS: [&str; 10] =
    ["name", "type", "class", "source", "template", "trans", "value", "propertytype", "fontfamily", "wangid"];
/// Those that are 0 or 1 in XML, and booleans in JSON.
const FLAG_KEYS: [&str; 5] = ["visible", "hflip", "vflip", "rotate", "preferuntransformed"];
/// What only a tileset in a file of its own has.
const FILE_KEYS: [&str; 5] = ["type", "version", "tiledversion", "editorsettings", "source"];

/// `text` is XML or JSON. `folder` leads from the map to where that was, and is empty or ends with a slash.
pub fn as_json(text: &str, folder: &str) -> Result<Members> {
    let mut tileset = match text.trim_start().starts_with('<') {
        true => from_xml(text)?,
        false => serde_json::from_str(text)?,
    };
    tileset.retain(|key, _| !FILE_KEYS.contains(&&**key));
    name_files_from(folder, &mut tileset);
    Ok(with_defaults(tileset, json!({ "name": "", "margin": 0, "spacing": 0 })))
}

/// For a tileset that another TMX holds: its element, from just after `<tileset`, with no first id.
pub fn as_xml(text: &str, folder: &str) -> Result<String> {
    ensure!(
        text.trim_start().starts_with('<'),
        "it is embedded in JSON, which a TMX cannot hold: write a TMJ, or export the tileset from Tiled"
    );
    let (mut reader, mut writer) = (Reader::from_str(text), Writer::new(Vec::new()));
    loop {
        match reader.read_event()? {
            Event::Start(tag) => writer.write_event(Event::Start(moved_tag(&tag, folder)?))?,
            Event::Empty(tag) => writer.write_event(Event::Empty(moved_tag(&tag, folder)?))?,
            Event::Eof => break,
            _ if writer.get_ref().is_empty() => {}
            other => writer.write_event(other)?,
        }
    }
    Ok(String::from_utf8(writer.into_inner())?.replacen("<tileset", "", 1))
}

fn moved_tag(tag: &BytesStart, folder: &str) -> Result<BytesStart<'static>> {
    let is_file_property = attributes(tag)?.get("type").is_some_and(|kind| kind == "file");
    let mut moved = BytesStart::new(tag.name().into_inner().to_owned());
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| anyhow!("{error}"))?;
        let (key, text) = (attribute.key.into_inner(), attribute.normalized_value(XmlVersion::Implicit1_0)?);
        let names_a_file = key == "source" || key == "template" || (key == "value" && is_file_property);
        if names_a_file {
            moved.push_attribute((key, &*named_from(folder, &text)));
        } else if key != "firstgid" {
            moved.push_attribute((key, &*text));
        }
    }
    Ok(moved)
}

/// The tileset named its files from its own folder, and the map needs them named from the map's.
fn name_files_from(folder: &str, members: &mut Members) {
    let is_file_property = members.get("type").is_some_and(|kind| kind == "file");
    for (key, value) in members {
        let names_a_file = key == "image" || key == "template" || (key == "value" && is_file_property);
        match value {
            Value::String(name) if names_a_file => *name = named_from(folder, name),
            // The members of a class have names of the user's own.
            Value::Object(inner) if key != "value" => name_files_from(folder, inner),
            Value::Array(items) => {
                items.iter_mut().filter_map(Value::as_object_mut).for_each(|item| name_files_from(folder, item));
            }
            _ => {}
        }
    }
}

fn from_xml(text: &str) -> Result<Members> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event()? {
            Event::Start(root) => return read_element(&mut reader, &root, 0),
            Event::Eof => bail!("it has no element"),
            _ => {}
        }
    }
}

/// Reads on through the element's end.
fn read_element(reader: &mut Reader<&[u8]>, tag: &BytesStart, depth: usize) -> Result<Members> {
    ensure!(depth <= DEEPEST_ELEMENT, "its elements are over {DEEPEST_ELEMENT} deep");
    let (mut members, mut content) = (attributes(tag)?, String::new());
    loop {
        match reader.read_event()? {
            Event::Start(child) => {
                let child_members = read_element(reader, &child, depth + 1)?;
                adopt(&mut members, child.name().into_inner(), child_members)?;
            }
            Event::Text(text) => content.push_str(&text.into_inner()),
            Event::CData(text) => content.push_str(&text.into_inner()),
            Event::GeneralRef(name) => content.push_str(&escape::unescape(&format!("&{};", name.into_inner()))?),
            Event::End(_) => break,
            Event::Eof => bail!("it ends too soon"),
            _ => {}
        }
    }
    Ok(match tag.name().into_inner() {
        "property" | "item" => typed_property(members, content),
        "text" => with_defaults(members, json!({ "text": content })),
        _ => members,
    })
}

fn attributes(tag: &BytesStart) -> Result<Members> {
    let mut members = Members::new();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| anyhow!("{error}"))?;
        let (key, text) = (attribute.key.into_inner(), attribute.normalized_value(XmlVersion::Implicit1_0)?);
        let value = match text.parse::<Number>() {
            _ if FLAG_KEYS.contains(&key) => (text != "0").into(),
            Ok(number) if !TEXT_KEYS.contains(&key) => number.into(),
            _ => (*text).into(),
        };
        members.insert(key.into(), value);
    }
    Ok(members)
}

/// Puts a child element where JSON has it.
fn adopt(parent: &mut Members, name: &str, mut child: Members) -> Result<()> {
    match name {
        // These only hold a list.
        "properties" | "wangsets" | "animation" => parent.extend(child),
        "property" => push(parent, "properties", child),
        "item" => push(parent, "value", child),
        "tile" => push(parent, "tiles", child),
        "frame" => push(parent, "animation", child),
        "wangset" => push(parent, "wangsets", with_defaults(child, json!({ "colors": [], "wangtiles": [] }))),
        "wangcolor" => push(parent, "colors", with_defaults(child, json!({ "probability": 1 }))),
        "wangtile" => {
            let colours = numbers(child.get("wangid").and_then(Value::as_str).unwrap_or_default());
            child.insert("wangid".into(), colours.into());
            push(parent, "wangtiles", child);
        }
        "object" => {
            let usual = json!({
                "name": "", "type": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": true,
            });
            let is_whole = !child.contains_key("template");
            push(parent, "objects", if is_whole { with_defaults(child, usual) } else { child });
        }
        "objectgroup" => {
            let usual = json!({
                "type": name, "name": "", "draworder": "topdown", "x": 0, "y": 0, "opacity": 1, "visible": true,
                "objects": [],
            });
            parent.insert(name.into(), with_defaults(child, usual).into());
        }
        "image" => parent.extend(image(child)?),
        "ellipse" | "capsule" | "point" => drop(parent.insert(name.into(), true.into())),
        "polygon" | "polyline" => {
            let points = child.get("points").and_then(Value::as_str).unwrap_or_default().split_whitespace();
            let points = points.map(numbers).map(|pair| json!({ "x": pair.first(), "y": pair.get(1) }));
            parent.insert(name.into(), points.collect());
        }
        "tileoffset" => drop(parent.insert(name.into(), with_defaults(child, json!({ "x": 0, "y": 0 })).into())),
        "grid" | "transformations" | "text" => drop(parent.insert(name.into(), child.into())),
        _ => {}
    }
    Ok(())
}

fn image(mut image: Members) -> Result<Members> {
    let source = image.remove("source").context("a TMJ cannot hold an image that is not in a file of its own")?;
    let transparent = image.get("trans").and_then(Value::as_str).map(|hex| format!("#{}", hex.trim_start_matches('#')));
    let members = [
        ("image", Some(source)),
        ("imagewidth", image.remove("width")),
        ("imageheight", image.remove("height")),
        ("transparentcolor", transparent.map(Value::from)),
    ];
    Ok(members.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect())
}

/// XML has every value as text, and one of several lines as the element's content.
fn typed_property(members: Members, content: String) -> Members {
    let mut property = with_defaults(members, json!({ "type": "string" }));
    let given = property.remove("value");
    let text = given.as_ref().and_then(Value::as_str).map_or(content, String::from);
    let fields = property.remove("properties");
    let value = match property["type"].as_str().unwrap_or_default() {
        "int" | "float" | "object" => text.parse::<Number>().map_or(0.into(), Value::Number),
        "bool" => (text == "true").into(),
        "list" => given.unwrap_or(json!([])),
        "class" => {
            let fields = fields.iter().filter_map(Value::as_array).flatten();
            fields.map(|field| (field["name"].as_str().unwrap_or_default(), field["value"].clone())).collect()
        }
        _ => text.into(),
    };
    property.insert("value".into(), value);
    property
}

fn numbers(with_commas: &str) -> Vec<Number> {
    with_commas.split(',').filter_map(|number| number.trim().parse().ok()).collect()
}

fn push(parent: &mut Members, key: &str, item: Members) {
    match parent.get_mut(key) {
        Some(Value::Array(list)) => list.push(item.into()),
        _ => drop(parent.insert(key.into(), json!([item]))),
    }
}

/// XML leaves out what has its usual value, but readers of JSON expect it.
fn with_defaults(mut members: Members, defaults: Value) -> Members {
    for (key, value) in defaults.as_object().into_iter().flatten() {
        members.entry(key).or_insert_with(|| value.clone());
    }
    members
}
