//! One file that stands in for art, as in `art = { file = "vault.xp" }`.

use super::art_things::{self, Symbols};
use super::tree::tables_in;
use crate::formats::art;
use crate::reading::{self, Blanks, Drawing, Files, InputFormat, Legend, Meaning, Options, Unknown};
use anyhow::{Context, Result, anyhow, bail};
use drunkard::Point;
use drunkard_formats::kinds::{Description, Kind};
use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use toml_edit::{Item, TableLike, Value};

pub struct ArtReader<'a> {
    pub folder: &'a Path,
    pub files: &'a Files,
    pub warnings: &'a mut Vec<String>,
}

/// The stage, vault, room or landmark that the art belongs to.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub table: &'a dyn TableLike,
    /// Its recipe's.
    pub tiles: &'a [Kind],
    pub takes_things: bool,
}

impl ArtReader<'_> {
    /// For one of the keys beside `file`.
    pub fn set_option(&self, options: &mut Options, key: &str, item: &Item) -> Result<()> {
        let text = || item.as_str().with_context(|| format!("{key} must be text in quotes"));
        let count = || {
            let count = item.as_integer().and_then(|number| u32::try_from(number).ok()).filter(|&count| count > 0);
            count.with_context(|| format!("{key} must be a whole number from 1"))
        };
        match key {
            "file" => {}
            "legend" => match (item.as_table_like(), item.as_str()) {
                (Some(table), _) => options.legend.add_table(table)?,
                (_, Some(file)) => options.legend.add_file(&self.folder.join(file), self.files)?,
                _ => bail!("legend must be a table, or a file's name in quotes"),
            },
            "space" => options.space = Some(text()?.into()),
            "layers" => options.layers = layer_names(item).context("layers must be a list of names or numbers")?,
            "block" => options.block = Some(count()?),
            "pick" => options.pick = Some(count()?),
            "level" => options.level = Some(text()?.into()),
            "header" => options.has_no_header = !item.as_bool().context("header must be true or false")?,
            "from" => {
                let format = InputFormat::named(text()?);
                options.format = Some(format.context("from must be txt, xp, tmx, json, png, map, csv or ldtk")?);
            }
            _ => bail!("a file has no key {key:?}, only legend, space, layers, block, pick, level, header and from"),
        }
        Ok(())
    }

    /// The art, in the symbols of the recipe and the owner, and the symbols that it adds for the file's things.
    pub fn read(&mut self, file: &str, options: &Options, owner: Owner) -> Result<(String, Symbols)> {
        // Not `-`, which would be stdin.
        let path = if file == "-" { self.folder.join("./-") } else { self.folder.join(file) };
        self.files.check_regular(&path).with_context(|| format!("cannot read {path:?}"))?;
        let drawing = reading::read(&path, options, Blanks::Kept, self.files).map_err(reworded)?;
        self.art_of(drawing, &format!("{path:?}"), owner)
    }

    /// `source` names the drawing in messages.
    pub fn art_of(&mut self, drawing: Drawing, source: &str, owner: Owner) -> Result<(String, Symbols)> {
        let mut map = drawing.map;
        self.warnings.extend(drawing.warnings.iter().map(|warning| format!("{source}: {warning}")));
        let own_symbols = owner.symbols();
        let symbol = |(kind, is_used): (&Kind, bool)| match is_used {
            true => owner.symbol_for(&kind.name, &own_symbols).with_context(|| source.to_owned()),
            false => Ok(' '),
        };
        let mut symbols = map.kinds.iter().zip(art::kinds_in_use(&map)).map(symbol).collect::<Result<_>>()?;
        let mut things = Symbols::new();
        if owner.takes_things {
            let of_owner = own_symbols.iter().flat_map(|(symbol, _)| symbol.chars());
            let taken = owner.tiles.iter().map(|kind| kind.symbol).chain(of_owner).collect();
            let left_out;
            (things, left_out) = art_things::draw(&mut map, &mut symbols, taken);
            if let Some(first) = left_out.first() {
                let reason = "art holds one thing on each tile of plain floor, and no keys, gates or furniture";
                let (count, kind, Point { x, y }) = (left_out.len(), &first.kind, first.at);
                let which = format!("{count} of its things are left out, from the {kind:?} at x {x}, y {y} on");
                self.warnings.push(format!("{source}: {which}, since {reason}"));
            }
        } else if !map.things.is_empty() {
            let reason = "only a vault of add_vaults, a graph's room or a landmark holds things";
            self.warnings.push(format!("{source}: its things are left out, since {reason}"));
        }
        Ok((art::spell(&map, &symbols), things))
    }
}

impl<'a> Owner<'a> {
    /// The symbols that it gives to tiles and things hold in its file too.
    pub fn options(self) -> Result<Options> {
        let mut legend = Legend::default();
        for (symbol, name) in self.symbols() {
            // A thing is carried as a tile of its name.
            let is_thing = self.tiles.iter().all(|kind| kind.name != name);
            let tile = Description { walkable: is_thing.then_some(true), ..Description::named(&name) };
            legend.add(&Legend::key_of_symbol(symbol), Meaning::Tile(tile))?;
        }
        Ok(Options { legend, tiles: Some(self.tiles.into()), tiles_are_implied: true, ..Options::default() })
    }

    /// Each symbol, with the name of its tile or thing. The library checks them.
    ///
    /// Two things of one kind may differ in their properties, so only the first goes by its kind.
    fn symbols(self) -> Vec<(&'a str, String)> {
        let entries = |key| self.table.get(key).and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
        let mut kinds_met = HashSet::new();
        let things = entries("things").map(|(symbol, thing)| {
            let kind = thing.get("kind").unwrap_or(thing).as_str().filter(|&kind| kinds_met.insert(kind));
            (symbol, kind.map_or_else(|| format!("the thing {symbol}"), String::from))
        });
        let symbols = entries("legend").filter(|(symbol, _)| symbol.chars().count() == 1);
        let tiles = symbols.filter_map(|(symbol, name)| Some((symbol, name.as_str()?.into())));
        things.chain(tiles).chain(self.swapped_symbols()).collect()
    }

    /// Those that are only there to be swapped. Like a thing, each is carried through the file as a tile of its own.
    fn swapped_symbols(self) -> impl Iterator<Item = (&'a str, String)> {
        let swaps = self.table.get("swaps").map(tables_in).unwrap_or_default();
        let words = swaps.into_iter().filter_map(|swap| swap.get("from").or(swap.get("shuffle"))?.as_str());
        let symbols: BTreeSet<_> = words.flat_map(|word| word.split_inclusive(|_| true)).collect();
        let has_a_meaning = move |symbol: &str| {
            ["things", "legend"].iter().any(|key| self.table.get(key).is_some_and(|table| table.get(symbol).is_some()))
                || self.tiles.iter().any(|kind| symbol.starts_with(kind.symbol))
        };
        symbols
            .into_iter()
            .filter(move |symbol| !has_a_meaning(symbol))
            .map(|symbol| (symbol, format!("the swap of {symbol}")))
    }

    fn symbol_for(self, name: &str, own_symbols: &[(&str, String)]) -> Result<char> {
        if let Some(symbol) = own_symbols.iter().find(|own| own.1 == name).and_then(|own| own.0.parse().ok()) {
            return Ok(symbol);
        }
        match self.tiles.iter().find(|kind| kind.name == name) {
            None => bail!("it has the tile {name:?}, which the recipe lacks: add it to [tiles]"),
            Some(kind) if kind.symbol == ' ' => {
                bail!("it has the tile {name:?}, whose symbol is a space: give it one in the stage's legend")
            }
            Some(kind) => Ok(kind.symbol),
        }
    }
}

/// A recipe takes a legend in another way than a command line does.
pub fn reworded(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Unknown>() {
        Some(unknown) => anyhow!("{error}: {}", unknown.for_recipe()),
        None => error,
    }
}

fn layer_names(item: &Item) -> Option<Vec<String>> {
    let name = |layer: &Value| layer.as_str().map(String::from).or(layer.as_integer().map(|number| number.to_string()));
    item.as_array()?.iter().map(name).collect()
}
