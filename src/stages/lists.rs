//! Options that nest: a list of tables, each with options of its own, such as a set of vaults.
//!
//! The stage declares a table's keys with `options!`, as it does its own. The recipe reads and checks them once, and the
//! stage then turns the tables into items of its own type. `furnish/vault_list.rs` is a short example.

use super::furnish::vault_art::usual_symbols;
use super::{OptionInfo, OptionKind, OptionType, OptionValue, Options, StageInfo, Stored};
use crate::grid::Palette;
use crate::mistake::{Checked, Place};
use alloc::vec::Vec;
use core::fmt::Debug;
use core::ops::RangeInclusive;

/// A list of tables. Their values may follow a parameter, but nothing in them is drawn until the stage runs.
#[derive(Debug)]
pub struct ListInfo {
    /// What one table is called, what it is for, and its keys.
    pub table: StageInfo,
    /// Whether a recipe must give the list.
    pub is_required: bool,
    /// How many tables it may have.
    pub length: RangeInclusive<usize>,
    /// A key whose value may stand in place of a whole table.
    pub shorthand: Option<&'static str>,
    /// Any keys of which each table must have just one.
    pub exactly_one_of: &'static [&'static str],
    /// Whether a table may have a `recipe`, and so stand for that recipe's own tables.
    pub takes_recipes: bool,
    /// One table as a recipe would write it, for messages.
    pub(crate) example: &'static str,
    pub(crate) make: fn(&[GivenTable], Setup) -> Checked<Stored>,
}

impl ListInfo {
    /// A list of any length, which may be left out. `Table` declares the keys of each table.
    pub(crate) const fn of<Item: Listed, Table: Options<'static>>(
        noun: &'static str,
        help: &'static str,
        example: &'static str,
    ) -> Self {
        Self {
            table: StageInfo::of::<Table>(noun, help),
            is_required: false,
            length: 0..=usize::MAX,
            shorthand: None,
            exactly_one_of: &[],
            takes_recipes: false,
            example,
            make: |tables, setup| Ok(Stored::new(Item::from_tables(tables, setup)?)?),
        }
    }
}

impl PartialEq for ListInfo {
    fn eq(&self, other: &Self) -> bool {
        self.table.name == other.table.name
    }
}

/// What a stage makes of each table of a list. A field of `options!` can be a slice of these.
pub trait Listed: Clone + Debug + Send + Sync + 'static {
    const LIST: &'static ListInfo;

    /// It runs when the recipe is read, and refuses what could never work.
    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>>;
}

impl<'a, Item: Listed> OptionType<'a> for &'a [Item] {
    const KIND: OptionKind = OptionKind::List(Item::LIST);

    fn to_value(self) -> OptionValue<'a> {
        OptionValue::Unset
    }

    fn from_value(value: OptionValue<'a>) -> Option<Self> {
        value.stored::<Vec<Item>>().map(Vec::as_slice)
    }
}

/// One table of a list, once each of its values has been checked.
pub struct GivenTable<'a> {
    pub place: Place,
    pub keys: &'static [OptionInfo],
    /// Both have an entry for each key.
    pub values: Vec<OptionValue<'a>>,
    pub places: &'a [Option<Place>],
}

impl<'a> GivenTable<'a> {
    pub fn options<Table: Options<'a>>(&self) -> Table {
        Table::take(&mut &self.values[..])
    }

    /// Where the recipe gives a key's value, if it does.
    pub fn place_of(&self, key: &str) -> Option<Place> {
        self.places[self.keys.iter().position(|option| option.name == key)?]
    }
}

/// What a recipe calls its tiles.
pub trait TileNames {
    fn name_of(&self, value: u32) -> Option<&str>;
    fn with_symbol(&self, symbol: char) -> Option<u32>;
}

/// What a list may depend on.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub palette: Palette,
    pub threshold: u32,
    pub body: u32,
    /// Whether the recipe fixes the up stairs.
    pub has_up: bool,
    /// The options that are declared before it.
    pub earlier: &'a [OptionValue<'a>],
    pub tile_names: &'a dyn TileNames,
    /// Of the table that has the list.
    pub place: Place,
}

impl<'a> Setup<'a> {
    /// The usual symbols hold too, unless the recipe has given them to other tiles.
    pub fn tile_with_symbol(&self, symbol: char) -> Option<u32> {
        let usual = || usual_symbols(self.palette).into_iter().find(|entry| entry.symbol == symbol as u32);
        self.tile_names.with_symbol(symbol).or_else(|| usual().map(|entry| entry.tile))
    }

    /// Gates and secret doors are doors too.
    pub fn is_a_door_or_stairs(&self, tile: u32) -> bool {
        matches!(self.tile_names.name_of(tile), Some("door" | "secret_door" | "gate" | "stairs_up" | "stairs_down"))
    }

    /// The items of a list that is declared before this one.
    pub fn earlier_list<Item: Listed>(&self) -> &'a [Item] {
        self.earlier.iter().find_map(|&value| OptionType::from_value(value)).unwrap_or_default()
    }
}
