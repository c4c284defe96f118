//! What a recipe says of one kind of piece in a set.

use crate::analysis::{GATE, KEY};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Word, refuse};
use crate::stages::{
    AnyTile, Between, Bounds, GivenTable, Label, ListInfo, Listed, Name, Odds, PropRules, Setup, Size, Written, choice,
    options,
};
use crate::text::Text;
use alloc::vec::Vec;

/// So that a word has a bit for each.
const MOST_ITEMS: usize = 64;
/// Fewer than two pieces are no row.
const A_FULL_ROW: Between = [2, u32::MAX];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Anything,
    Wall,
    Corner,
    Nothing,
}

choice!(Against { Anything: "any", Wall: "wall", Corner: "corner", Nothing: "nothing" } else OptionValue);

impl Against {
    pub fn needs_a_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Corner)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Anywhere,
    Middle,
    FarFromDoor,
    NearDoor,
}

choice!(Spot { Anywhere: "anywhere", Middle: "middle", FarFromDoor: "far_from_door", NearDoor: "near_door" } else OptionValue);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Single,
    Rows,
    Pairs,
}

choice!(Pattern { Single: "single", Rows: "rows", Pairs: "pairs" } else OptionValue);

options! {
    struct ItemTable<'a> {
        /// What each piece is, for the game to read. With a list or odds, each picks its own. Leave it out for a patch
        /// of `tile` with nothing on it.
        #[option(default = Name::One(""))]
        kind: Name<'a>,
        /// Their properties, for the game to read.
        #[option(default = PropRules::NONE)]
        props: &'a PropRules,
        /// How many pieces, or pairs. With a range, it tries for a number in that range, and the set fails only if
        /// fewer than the lowest fit. Rows always try for the highest. By default 1, or for rows as many as fit, and at
        /// least 2.
        #[option(default = None, from = 0, to = 1000000)]
        count: Option<Bounds>,
        /// Let the set do without any of them that do not fit.
        #[option(default = false)]
        optional: bool,
        /// Also try for one more for each this many tiles of the room, so that large rooms are as full as small ones. 0
        /// adds none.
        #[option(default = 0)]
        every: u32,
        /// Its width along its front, and its depth from front to back. By default, it is one tile.
        #[option(default = Size(None), from = 1, to = 16)]
        size: Size,
        /// Whether it stops a walker, as a wall does.
        #[option(default = false)]
        blocks: bool,
        /// What it stands against. It has its back to a wall or a corner. With "nothing", there is a way all round it.
        #[option(default = Against::Anything)]
        against: Against,
        /// Where in the room it stands. Against a wall, the middle is the middle of a wall. Any way into the room
        /// counts as a door.
        #[option(default = Spot::Anywhere)]
        spot: Spot,
        /// How its pieces are laid out. Rows are evenly spaced, along the walls or across the room. A pair is mirrored
        /// across the room, or across the piece that it is beside or faces.
        #[option(default = Pattern::Single)]
        pattern: Pattern,
        /// The tiles between one piece of a row and the next.
        #[option(default = 1, from = 0, to = 16)]
        gap: u32,
        /// The kind or the tile of an earlier item. Each piece touches a piece of that. If that item is left out, so is this.
        #[option(default = Label(None))]
        beside: Label<'a>,
        /// The kind or the tile of an earlier item. Each piece looks towards a piece of that, with floor between them.
        /// If that item is left out, so is this.
        #[option(default = Label(None))]
        faces: Label<'a>,
        /// A tile to lay under it, such as a carpet. With no `kind`, it may be unwalkable, such as water for a pool.
        #[option(default = AnyTile(None))]
        tile: AnyTile,
        /// How far a walkable `tile` spreads round each piece: to each side, and to the front and back. It stops at
        /// the room's walls, so `[0, 16]` lays a carpet from a throne to the far wall. By default, it does not spread.
        #[option(default = Size(None), from = 0, to = 16)]
        spread: Size,
    }
}

#[derive(Clone, Debug)]
pub struct Item {
    /// `None` for a patch of tiles.
    pub kind: Option<Odds<Text>>,
    pub props: PropRules,
    pub tile: Option<u32>,
    /// How far the tile spreads: to each side, and to the front and back.
    pub spread: Option<[Between; 2]>,
    pub count: Between,
    /// The set fails if fewer fit.
    pub fewest: u32,
    pub every: u32,
    pub width: Between,
    pub depth: Between,
    /// Also true for a patch of unwalkable tiles.
    pub blocks: bool,
    pub against: Against,
    pub spot: Spot,
    pub pattern: Pattern,
    pub gap: u32,
    pub beside: Items,
    pub faces: Items,
}

/// Some of a set's items, with a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Items(u64);

impl Items {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, item: usize) -> bool {
        self.0 >> item & 1 != 0
    }
}

impl Item {
    /// A carpet, say, which later pieces can stand on.
    pub fn is_only_floor(&self) -> bool {
        self.kind.is_none() && !self.blocks
    }

    pub fn try_clone(&self) -> Result<Self> {
        let kind = self.kind.as_ref().map(Odds::try_clone).transpose()?;
        Ok(Self { kind, props: self.props.try_clone()?, ..*self })
    }

    fn names<'a>(&'a self, setup: Setup<'a>) -> impl Iterator<Item = &'a str> {
        let kinds = self.kind.iter().flat_map(Odds::choices).map(|kind| &**kind);
        kinds.chain(self.tile.and_then(|tile| setup.tile_names.name_of(tile)))
    }
}

impl Listed for Item {
    const LIST: &'static ListInfo = &ListInfo {
        length: 0..=MOST_ITEMS,
        shorthand: Some("kind"),
        ..ListInfo::of::<Self, ItemTable>("item", "Some pieces of furniture that are all alike.", "{ kind = \"bed\" }")
    };

    fn from_tables(tables: &[GivenTable], setup: Setup) -> Checked<Vec<Self>> {
        let mut items = Vec::new();
        for table in tables {
            let item = item_of(table.options(), &items, setup)?;
            if let Some(place) = table.place_of("gap").filter(|_| item.pattern != Pattern::Rows) {
                refuse!(place, "only rows have a gap, so add pattern = \"rows\"");
            }
            if let Some(fault) = fault_in(&item, setup) {
                refuse!(table.place, "{fault}");
            }
            items.try_push(item)?;
        }
        Ok(items)
    }
}

fn item_of(table: ItemTable, earlier: &[Item], setup: Setup) -> Checked<Item> {
    let ItemTable { every, against, spot, pattern, gap, tile: AnyTile(tile), .. } = table;
    let kind = if let Name::Drawn(kinds) = table.kind { Some(kinds.try_clone()?) } else { None };
    let [width, depth] = table.size.0.unwrap_or([[1, 1]; 2]);
    let usual_count = if pattern == Pattern::Rows { A_FULL_ROW } else { [1, 1] };
    let count = table.count.map_or(usual_count, |count| count.between);
    Ok(Item {
        blocks: table.blocks || tile.is_some_and(|tile| tile < setup.threshold),
        props: table.props.try_clone()?,
        count,
        fewest: if table.optional { 0 } else { count[0] },
        beside: items_named(table.beside.0, earlier, setup)?,
        faces: items_named(table.faces.0, earlier, setup)?,
        spread: table.spread.0,
        kind,
        tile,
        every,
        width,
        depth,
        against,
        spot,
        pattern,
        gap,
    })
}

fn items_named(name: Option<&Written>, earlier: &[Item], setup: Setup) -> Checked<Items> {
    let Some(name) = name else { return Ok(Items::default()) };
    let has_the_name = earlier.iter().map(|item| item.names(setup).any(|own| own == &**name));
    let items = Items((0..).zip(has_the_name).fold(0, |bits, (place, has)| bits | u64::from(has) << place));
    if items.is_empty() && &**name == "door" {
        refuse!(name.place, "a door is no item; to stand near one, write spot = \"near_door\"");
    }
    if earlier.is_empty() {
        refuse!(name.place, "no earlier item is a {}; items are placed in order, so list that one first", Word(name));
    }
    if items.is_empty() {
        let names = memory::collect(earlier.iter().flat_map(|item| item.names(setup)))?;
        refuse!(name.place, "no earlier item is a {}; {}", Word(name), Hint(name, names.iter().copied()));
    }
    Ok(items)
}

/// Why it could never be placed, or would not be what it seems.
fn fault_in(item: &Item, setup: Setup) -> Option<&'static str> {
    let is_paired = item.kind.iter().flat_map(Odds::choices).any(|kind| [KEY, GATE].contains(&&**kind));
    let is_walkable = item.tile.map(|tile| tile >= setup.threshold);
    let is_in_rows = item.pattern == Pattern::Rows;
    Some(match (&item.kind, is_walkable) {
        (None, None) => "an item needs a kind, or a tile",
        (None, Some(true)) if item.blocks => {
            "a patch of walkable tiles cannot block the way; give it a kind, or an unwalkable tile"
        }
        (Some(_), Some(false)) => {
            "a piece cannot stand on an unwalkable tile; make the tile an item of its own, with no kind"
        }
        _ if item.tile.is_some_and(|tile| setup.is_a_door_or_stairs(tile)) => {
            "an item's tile cannot be a door, a gate or stairs"
        }
        (_, None | Some(false)) if item.spread.is_some() => {
            "it is the item's tile that spreads, so give it a walkable one"
        }
        _ if is_paired => "keys and gates come in pairs, so only add_gates places them; give this item another kind",
        _ if item.beside.0 & item.faces.0 != 0 => {
            "a piece needs floor in front of it, so it cannot face the piece that it is beside; give only one of the two"
        }
        _ if is_in_rows && !item.beside.is_empty() => "rows cannot be beside another piece; they can face one",
        _ if is_in_rows && item.against == Against::Corner => "rows cannot be in a corner; they can be against a wall",
        _ => return None,
    })
}
