//! What the user says that symbols, colours and ids mean.

use super::files::Files;
use super::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};
use drunkard_formats::kinds::{self, Description};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use toml_edit::{Document, Item, TableLike};

/// Each range is tried for each id, so a longer legend could take minutes.
const MOST_RANGES: usize = 1024;

#[derive(Clone)]
pub enum Meaning {
    /// What is under it shows.
    Nothing,
    Tile(Description),
}

impl Meaning {
    pub fn tile(&self) -> Option<&Description> {
        if let Self::Tile(tile) = self { Some(tile) } else { None }
    }
}

#[derive(Default)]
pub struct Legend {
    by_key: BTreeMap<String, Meaning>,
    ranges: Vec<Ids>,
}

struct Ids {
    tileset: Option<String>,
    range: RangeInclusive<u32>,
    meaning: Meaning,
}

impl Legend {
    /// Unlike the symbol itself, which may be a digit, this is never taken for an id.
    pub fn key_of_symbol(symbol: &str) -> String {
        format!("symbol {symbol}")
    }

    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty()
    }

    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> {
        self.by_key.values()
    }

    pub fn get(&self, key: &str) -> Option<&Meaning> {
        self.by_key.get(key)
    }

    /// Of the ranges that hold the id, the last that was given.
    pub fn get_in_range(&self, tileset: &str, id: u32) -> Option<&Meaning> {
        let holds = |ids: &&Ids| ids.range.contains(&id) && ids.tileset.as_ref().is_none_or(|name| name == tileset);
        self.ranges.iter().rev().find(holds).map(|ids| &ids.meaning)
    }

    /// `KEY=TILE`. The key may itself be `=`.
    pub fn add_flag(&mut self, flag: &str) -> Result<()> {
        let split = flag.rsplit_once('=').filter(|(key, _)| !key.is_empty());
        let (key, tile) = split.context("expected a key and a tile, like x=wall, '#ff0000=door' or 17=floor")?;
        self.add(key, from_word(tile.trim())?)
    }

    pub fn add_file(&mut self, path: &Path, files: &Files) -> Result<()> {
        let mut add = || {
            let text = files.read_text(path)?;
            let document = Document::parse(text.as_str()).map_err(|error| {
                let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
                anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message())
            })?;
            self.add_table(document.as_table())
        };
        add().with_context(|| format!("cannot read the legend {path:?}"))
    }

    pub fn add_table(&mut self, table: &dyn TableLike) -> Result<()> {
        table.iter().try_for_each(|(key, item)| {
            from_item(item).and_then(|meaning| self.add(key, meaning)).with_context(|| format!("at {}", quoted(key)))
        })
    }

    /// A later entry replaces an earlier one.
    pub fn add(&mut self, key: &str, meaning: Meaning) -> Result<()> {
        if let Some((tileset, range)) = as_range(key) {
            ensure!(!range.is_empty(), "a range of ids must have its lower end first");
            ensure!(self.ranges.len() < MOST_RANGES, "a legend may have only {MOST_RANGES} ranges");
            self.ranges.push(Ids { tileset: tileset.map(String::from), range, meaning: meaning.clone() });
        }
        self.by_key.insert(normal_key(key), meaning);
        Ok(())
    }
}

/// The way that readers spell it.
fn normal_key(key: &str) -> String {
    match key.rfind('#').map(|start| key.split_at(start)) {
        Some((symbol, colour)) if kinds::parse_colour(colour).is_some() => symbol.to_owned() + &colour.to_lowercase(),
        _ if key == " " => "space".into(),
        _ => key.into(),
    }
}

/// `10-20`, or `walls:10-20`.
fn as_range(key: &str) -> Option<(Option<&str>, RangeInclusive<u32>)> {
    let (tileset, ids) = key.rsplit_once(':').map_or((None, key), |(tileset, ids)| (Some(tileset), ids));
    let (first, last) = ids.split_once('-')?;
    Some((tileset, first.parse().ok()?..=last.parse().ok()?))
}

fn from_word(word: &str) -> Result<Meaning> {
    let (name, walkable) = match word.rsplit_once(':') {
        Some((name, "walkable")) => (name, Some(true)),
        Some((name, "blocking")) => (name, Some(false)),
        _ if word == "nothing" => return Ok(Meaning::Nothing),
        _ => (word, None),
    };
    Ok(Meaning::Tile(Description { walkable, ..Description::named(name) }))
}

fn from_item(item: &Item) -> Result<Meaning> {
    if let Some(word) = item.as_str() {
        return from_word(word);
    }
    let table = item.as_table_like().context("expected a tile's name in quotes, or a table")?;
    let name = table.get("name").and_then(Item::as_str).context("a tile needs a name in quotes")?;
    let mut tile = Description::named(name);
    for (key, item) in table.iter() {
        let text = item.as_str().unwrap_or_default();
        match key {
            "name" => {}
            "walkable" => tile.walkable = Some(item.as_bool().context("walkable must be true or false")?),
            "symbol" => {
                let symbol: char = text.parse().ok().context("symbol must be one character")?;
                ensure!(!symbol.is_whitespace(), "symbol cannot be a space, since in text and art a space is no tile");
                tile.symbol = Some(symbol);
            }
            "colour" => tile.rgb = Some(kinds::parse_colour(text).context("colour must be like \"#2b6cb0\"")?),
            _ => bail!("a tile has no key {}, only name, walkable, symbol and colour", quoted(key)),
        }
    }
    Ok(Meaning::Tile(tile))
}
