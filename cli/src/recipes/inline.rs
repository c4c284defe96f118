//! Putting art in place of the files that a recipe names. The library reads no files.

use super::art_file::ArtReader;
use super::places::{self, Places};
use super::tiles;
use crate::reading::{Files, MOST_RECIPE_BYTES_READ};
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use std::path::Path;
use toml_edit::{Document, InlineTable, Item, Key, TableLike, Value};

const ART_KEYS: [&str; 2] = ["art", "example"];
const LISTS_WITH_ART: [&str; 2] = ["stage", "landmark"];

/// A quick look, which spares most recipes a second parser.
pub fn may_name_a_file(toml: &str) -> bool {
    toml.contains("file")
}

/// The new text. `None` if there is no file to read, or a mistake that the library will name.
pub fn recipe(
    text: &str,
    folder: &Path,
    files: &Files,
    warnings: &mut Vec<String>,
) -> Result<Option<(String, Places)>> {
    let text = text.trim_start_matches('\u{feff}');
    if !may_name_a_file(text) {
        return Ok(None);
    }
    let Ok(written) = Document::parse(text) else { return Ok(None) };
    let mut document = written.clone().into_mut();
    let Some(tiles) = tiles::of_document(&document) else { return Ok(None) };
    let reader = ArtReader { tiles, folder, files, warnings };
    let mut inliner = Inliner { reader, text: Some(text), bytes_of_art: 0 };
    for key in LISTS_WITH_ART {
        if let Some(list) = written.get(key) {
            inliner.item(list, &mut document[key])?;
        }
    }
    if inliner.bytes_of_art == 0 {
        return Ok(None);
    }
    let inlined = document.to_string();
    let places = Places::between(&written, &Document::parse(inlined.as_str())?);
    Ok(Some((inlined, places)))
}

/// The same for a value of `--set`, whose files are named from the current folder like any on a command line.
pub fn setting(
    key: &str,
    value: &str,
    tiles: &[Kind],
    files: &Files,
    warnings: &mut Vec<String>,
) -> Result<Option<String>> {
    let Ok(value) = value.parse::<Value>() else { return Ok(None) };
    let option = key.rsplit('.').next().unwrap_or(key);
    let written = InlineTable::from_iter([(option, value)]);
    let mut inlined = written.clone();
    let reader = ArtReader { tiles: tiles.into(), folder: Path::new(""), files, warnings };
    let mut inliner = Inliner { reader, text: None, bytes_of_art: 0 };
    inliner.table(&written, &mut inlined)?;
    Ok((inliner.bytes_of_art > 0).then(|| inlined[option].to_string().trim().into()))
}

/// Walks a tree that knows its places, and a copy that can be changed, side by side.
struct Inliner<'a> {
    reader: ArtReader<'a>,
    /// What the places are in.
    text: Option<&'a str>,
    bytes_of_art: usize,
}

impl Inliner<'_> {
    fn item(&mut self, written: &Item, copy: &mut Item) -> Result<()> {
        match (written, copy) {
            (Item::Value(written), Item::Value(copy)) => self.value(written, copy),
            (Item::Table(written), Item::Table(copy)) => self.table(written, copy),
            (Item::ArrayOfTables(written), Item::ArrayOfTables(copy)) => {
                written.iter().zip(copy.iter_mut()).try_for_each(|(written, copy)| self.table(written, copy))
            }
            _ => Ok(()),
        }
    }

    fn value(&mut self, written: &Value, copy: &mut Value) -> Result<()> {
        match (written, copy) {
            (Value::InlineTable(written), Value::InlineTable(copy)) => self.table(written, copy),
            (Value::Array(written), Value::Array(copy)) => {
                written.iter().zip(copy.iter_mut()).try_for_each(|(written, copy)| self.value(written, copy))
            }
            _ => Ok(()),
        }
    }

    fn table(&mut self, written: &dyn TableLike, copy: &mut dyn TableLike) -> Result<()> {
        for (key, item) in written.iter() {
            let Some(copied) = copy.get_mut(key) else { continue };
            let Some(reference) =
                item.as_table_like().filter(|table| ART_KEYS.contains(&key) && table.contains_key("file"))
            else {
                self.item(item, copied)?;
                continue;
            };
            let mut art = Value::from(self.art(reference, written)?);
            let comments = copied.as_value().filter(|_| !reference.is_dotted()).map(|value| value.decor().clone());
            let was_a_value = comments.is_some();
            *art.decor_mut() = comments.unwrap_or_default();
            *copied = Item::Value(art);
            // A key that began a header or a dotted name has no room round it.
            if let (false, Some(mut key)) = (was_a_value, copy.key_mut(key)) {
                key.fmt();
            }
        }
        Ok(())
    }

    fn art(&mut self, reference: &dyn TableLike, stage: &dyn TableLike) -> Result<String> {
        let text = self.text;
        let at_key = |key: &str, error: anyhow::Error| {
            let value_span = reference.get(key).filter(|_| key == "file").and_then(Item::span);
            match text.zip(value_span.or_else(|| reference.key(key).and_then(Key::span))) {
                Some((text, span)) => error.context(places::name(text, span.start)),
                None => error,
            }
        };
        let mut options = self.reader.options_from_stage(stage)?;
        for (key, item) in reference.iter() {
            self.reader.set_option(&mut options, key, item).map_err(|error| at_key(key, error))?;
        }
        let mut read = || {
            let file = reference.get("file").and_then(Item::as_str).context("file must be a name in quotes")?;
            let art = self.reader.read(file, &options, stage)?;
            self.bytes_of_art += art.len();
            ensure!(self.bytes_of_art < MOST_RECIPE_BYTES_READ, "with {file:?} as art, the recipe is over 1 MiB");
            Ok(art)
        };
        read().map_err(|error| at_key("file", error))
    }
}
