//! Files that stand in for a list of vaults, as in `vaults = { folder = "vaults" }` or `vaults = { file = "rooms.ldtk" }`.

use super::art_file::{ArtReader, Owner, reworded};
use super::art_things::{self, Symbols};
use crate::reading::{self, InputFormat, Options};
use anyhow::{Context, Result, ensure};
use drunkard_formats::kinds::Kind;
use std::ffi::OsString;
use std::path::Path;
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

/// The keys that say where the vaults are.
pub const SOURCE_KEYS: [&str; 2] = ["folder", "file"];
/// The keys beside those that say how to read each file. Any other goes to each vault.
const READING_KEYS: [&str; 6] = ["space", "layers", "block", "pick", "level", "header"];

struct Pool<'a, 'r, Count> {
    table: &'a dyn TableLike,
    tiles: &'a [Kind],
    reader: &'a mut ArtReader<'r>,
    count: Count,
    vaults: Array,
}

/// One vault for each file, in the order of their names, and for each level of an LDtk project. `count` is told the
/// length of each, and may refuse it.
pub fn vaults_in(
    table: &dyn TableLike,
    tiles: &[Kind],
    reader: &mut ArtReader,
    count: impl FnMut(usize) -> Result<()>,
) -> Result<Array> {
    let (key, source) =
        SOURCE_KEYS.into_iter().find_map(|key| Some((key, table.get(key)?))).context("it names no folder")?;
    let source = Path::new(source.as_str().with_context(|| format!("{key} must be a name in quotes"))?);
    let path = reader.folder.join(source);
    let mut pool = Pool { table, tiles, reader, count, vaults: Array::new() };
    if key == "file" {
        pool.add_file(source)?;
    } else {
        let names = pool.reader.files.list(&path).with_context(|| format!("cannot read {path:?}"))?;
        // Editors and file managers leave hidden files about, and we leave a tileset beside each Tiled map.
        let is_stray =
            |name: &OsString| [".", "drunkard-tiles"].iter().any(|start| name.to_string_lossy().starts_with(start));
        for name in names.iter().filter(|name| !is_stray(name)) {
            pool.add_file(&source.join(name))?;
        }
    }
    ensure!(!pool.vaults.is_empty(), "{path:?} has no vaults or rooms in it");
    Ok(pool.vaults)
}

impl<'a, Count: FnMut(usize) -> Result<()>> Pool<'a, '_, Count> {
    /// `file` is named from the recipe's folder.
    fn add_file(&mut self, file: &Path) -> Result<()> {
        let path = self.reader.folder.join(file);
        let (stem, extension) = (file.file_stem().unwrap_or_default(), file.extension().unwrap_or_default());
        let (stem, extension) = (stem.to_string_lossy(), extension.to_string_lossy());
        if extension.eq_ignore_ascii_case("toml") {
            let mut vault = self.named(&stem);
            add_own_keys(&mut vault, &path, self.reader)?;
            return self.add(vault);
        }
        let Some(format) = InputFormat::named(&extension) else {
            self.reader
                .warnings
                .push(format!("{path:?} is left out, since it is not a kind of file that holds a room"));
            return Ok(());
        };
        let (options, owner) = (self.options()?, self.owner());
        if format != InputFormat::Ldtk || options.level.is_some() || options.pick.is_some() {
            let art = self.reader.read(&file.to_string_lossy(), &options, owner)?;
            return self.add_art(&stem, art);
        }
        let add_level = reading::for_each_level(&path, &options, self.reader.files, |name, drawing| {
            let art = self.reader.art_of(drawing, &format!("the level {name:?} of {path:?}"), owner)?;
            self.add_art(name, art)
        });
        add_level.map_err(reworded)
    }

    fn owner(&self) -> Owner<'a> {
        Owner { table: self.table, tiles: self.tiles, takes_things: true }
    }

    fn options(&self) -> Result<Options> {
        let mut options = self.owner().options()?;
        for (key, item) in self.table.iter().filter(|(key, _)| READING_KEYS.contains(key)) {
            self.reader.set_option(&mut options, key, item)?;
        }
        if let Some(Ok(Value::InlineTable(mut marks))) = self.table.get("legend").cloned().map(Item::into_value) {
            marks.retain(|key, _| !is_symbol(key));
            options.legend.add_table(&marks)?;
        }
        Ok(options)
    }

    fn named(&self, name: &str) -> InlineTable {
        let mut vault = shared_keys(self.table);
        vault.insert("name", name.into());
        vault
    }

    fn add_art(&mut self, name: &str, (art, things): (String, Symbols)) -> Result<()> {
        let mut vault = self.named(name);
        vault.insert("art", art.into());
        art_things::add_to(&mut vault, things);
        self.add(vault)
    }

    fn add(&mut self, mut vault: InlineTable) -> Result<()> {
        let swaps_of = |vault: &InlineTable| vault.get("swaps").map(ToString::to_string);
        if swaps_of(&vault) == swaps_of(&shared_keys(self.table)) {
            drop_idle_swaps(&mut vault);
        }
        (self.count)(vault.to_string().len())?;
        self.vaults.push(vault);
        Ok(())
    }
}

/// Any other key of a pool's legend is a colour, an id or a name in its files.
fn is_symbol(key: &str) -> bool {
    key.chars().count() == 1
}

fn shared_keys(pool: &dyn TableLike) -> InlineTable {
    let shared = pool.iter().filter(|(key, _)| !SOURCE_KEYS.contains(key) && !READING_KEYS.contains(key));
    let mut shared: InlineTable =
        shared.filter_map(|(key, item)| Some((key, item.clone().into_value().ok()?.decorated(" ", "")))).collect();
    if let Some(legend) = shared.get_mut("legend").and_then(Value::as_inline_table_mut) {
        legend.retain(|key, _| is_symbol(key));
    }
    shared
}

/// The library refuses a swap that has nothing to replace. One that a folder shares need not suit every file.
fn drop_idle_swaps(vault: &mut InlineTable) {
    let mut symbols = vault.get("art").and_then(|art| art.as_str()).unwrap_or_default().to_owned();
    let Some(swaps) = vault.get_mut("swaps").and_then(|swaps| swaps.as_array_mut()) else { return };
    swaps.retain(|swap| {
        let Some(swap) = swap.as_inline_table() else { return true };
        let is_idle = swap.get("from").and_then(|from| from.as_str()).is_some_and(|from| !symbols.contains(from));
        if !is_idle {
            ["to", "rest", "shuffle"]
                .into_iter()
                .filter_map(|key| swap.get(key))
                .for_each(|made| add_symbols(made, &mut symbols));
        }
        !is_idle
    });
}

/// Those of one symbol, a list of them, or a table of odds.
fn add_symbols(made: &Value, symbols: &mut String) {
    match made {
        Value::Array(list) => list.iter().for_each(|item| add_symbols(item, symbols)),
        Value::InlineTable(table) => {
            let odds = table.get("odds").and_then(Value::as_inline_table);
            symbols.extend(odds.into_iter().flat_map(InlineTable::iter).map(|(symbol, _)| symbol));
        }
        _ => symbols.extend(made.as_str()),
    }
}

/// A TOML file has the keys of one vault, which replace those that the folder's vaults share.
fn add_own_keys(vault: &mut InlineTable, path: &Path, reader: &ArtReader) -> Result<()> {
    let read = || Ok::<DocumentMut, anyhow::Error>(reader.files.read_text(path)?.parse()?);
    let own = read().with_context(|| format!("cannot read {path:?}"))?;
    if own.contains_key("size") {
        // A plain room has no art for these to explain.
        vault.retain(|key, _| key != "legend" && key != "things");
    }
    for (key, value) in own.into_table().into_inline_table() {
        vault.insert(key, value.decorated(" ", ""));
    }
    Ok(())
}
