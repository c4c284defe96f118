//! One option of a stage, as a recipe gives it.

use super::area::Area;
use super::links::read_links;
use super::mistake::{Checked, Hint, Word, refuse};
use super::numbers::{Amount, Limits, Params};
use super::odds::{Tables, has_odds, read_names, read_odds};
use super::props::read_props;
use super::rooms::read_rooms;
use super::tiles::{Tiles, read_symbol};
use super::tree::{Node, Table, Value};
use super::vaults::read_vaults;
use crate::analysis::{MAX_COST, TileCost};
use crate::error::Error;
use crate::grid::{MAX_TILES, Point, Rect};
use crate::memory::{self, Grow};
use crate::rng::Dice;
use crate::stages::{
    Art, LegendEntry, Odds, OptionInfo, OptionKind, OptionValue, PlannedLink, PlannedRoom, PropRules, SetPiece,
};
use crate::text::Text;
use alloc::vec::Vec;

/// Of a table that stands in for art. Only the command reads one, but a slip in `file` leaves it to the library.
const FILE_KEYS: [&str; 7] = ["file", "legend", "space", "layers", "block", "pick", "from"];

#[derive(Clone, Debug)]
pub enum Setting {
    Default,
    Amount(Amount),
    /// Flags, choices or tiles, as numbers, to draw one of.
    AnyOf(Vec<u32>),
    /// The same, with odds.
    Weighted(Odds<u32>),
    Names(Odds<Text>),
    Props(PropRules),
    /// `None` is all of the area around it.
    Area(Option<Area>),
    Point(Point),
    Text(Text),
    Legend(Vec<LegendEntry>),
    Costs(Vec<TileCost>),
    Vaults(Vec<SetPiece>),
    Rooms(Vec<PlannedRoom>),
    Links(Vec<PlannedLink>),
}

/// What an option's value may refer to.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub params: &'a Params,
    pub tiles: &'a Tiles,
    pub tables: Tables<'a>,
    pub body: u32,
    /// Whether the recipe fixes the up stairs.
    pub has_up: bool,
}

impl Setting {
    /// An option of a stage's table. `before` is the setting of the option before it.
    pub fn read_in(table: &Table, option: &OptionInfo, before: Option<&Self>, scope: Scope) -> Checked<Self> {
        let node = table.get(option.name);
        match (option.kind, before) {
            (OptionKind::Links, Some(Self::Rooms(rooms))) => {
                let room_nodes = table.get("rooms").and_then(Node::as_list).unwrap_or_default();
                read_links(node, rooms, room_nodes, scope).map(Self::Links)
            }
            _ => Self::read(node, option.name, option.kind, scope),
        }
    }

    pub fn read(node: Option<&Node>, key: &str, kind: OptionKind, scope: Scope) -> Checked<Self> {
        let Some(node) = node else {
            return Ok(match kind {
                OptionKind::Area => Self::Area(None),
                OptionKind::Legend => Self::Legend(read_legend(None, scope.tiles)?),
                _ => Self::Default,
            });
        };
        let in_steps = |read: &dyn Fn(&Node) -> Checked<Self>| Ok(scope.params.follow(node, key, read)?.before);
        match kind {
            OptionKind::Number { min, max, is_whole } => {
                scope.params.amount(node, key, Limits { min, max, is_whole }).map(Self::Amount)
            }
            OptionKind::Flag => in_steps(&|node| any_of(node, key, scope, |node| node.flag(key).map(u32::from))),
            OptionKind::Choice(names) => {
                in_steps(&|node| any_of(node, key, scope, |node| read_choice(node, key, names)))
            }
            OptionKind::Tile | OptionKind::RequiredTile | OptionKind::WalkableTile => {
                in_steps(&|node| any_of(node, key, scope, |node| read_tile(node, key, kind, scope.tiles)))
            }
            OptionKind::Area => in_steps(&|node| Area::read(node, key).map(|area| Self::Area(Some(area)))),
            OptionKind::Point => in_steps(&|node| read_point(node, key).map(Self::Point)),
            OptionKind::Name | OptionKind::RequiredName => read_names(node, key, scope).map(Self::Names),
            OptionKind::Props => read_props(Some(node), scope).map(Self::Props),
            OptionKind::Art => Ok(Self::Text(Text::new(art_text(node, key)?.0)?)),
            OptionKind::Legend => read_legend(Some(node), scope.tiles).map(Self::Legend),
            OptionKind::Vaults => read_vaults(node, key, scope).map(Self::Vaults),
            OptionKind::Rooms => read_rooms(node, key, scope).map(Self::Rooms),
            // They mean nothing without their rooms, so `read_in` sees to them.
            OptionKind::Links => Ok(Self::Default),
            OptionKind::Costs => read_costs(node, key, scope.tiles).map(Self::Costs),
        }
    }

    /// Every name that it may give.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = if let Self::Names(names) = self { Some(names.choices()) } else { None };
        names.into_iter().flatten().map(|name| &**name)
    }

    /// Its value for one run of its stage. `key` gives the key of its draw.
    #[inline]
    pub fn value(&self, key: impl FnOnce() -> u64, around: Rect) -> OptionValue<'_> {
        match self {
            Self::Default => OptionValue::Unset,
            Self::Amount(amount) if amount.low == amount.high => OptionValue::Number(amount.low),
            Self::Amount(amount) => OptionValue::Number(amount.draw(key())),
            Self::AnyOf(numbers) => {
                OptionValue::Number(numbers[Dice::new(key()).below(numbers.len() as u32) as usize].into())
            }
            Self::Weighted(odds) => OptionValue::Number((*odds.draw(key())).into()),
            Self::Names(names) => OptionValue::Names(names),
            Self::Props(props) => OptionValue::Props(props),
            Self::Area(area) => OptionValue::Rect(area.map_or(around, |area| area.within(around))),
            Self::Point(point) => OptionValue::Point(*point),
            Self::Text(text) => OptionValue::Text(text),
            Self::Legend(legend) => OptionValue::Legend(legend),
            Self::Costs(costs) => OptionValue::Costs(costs),
            Self::Vaults(vaults) => OptionValue::Vaults(vaults),
            Self::Rooms(rooms) => OptionValue::Rooms(rooms),
            Self::Links(links) => OptionValue::Links(links),
        }
    }
}

fn any_of(node: &Node, key: &str, scope: Scope, read: impl Fn(&Node) -> Checked<u32>) -> Checked<Setting> {
    let odds = read_odds(node, key, scope, read)?;
    // A list has its own way of drawing, which stored recipes depend on.
    Ok(if has_odds(node) { Setting::Weighted(odds) } else { Setting::AnyOf(memory::collect(odds.choices().copied())?) })
}

fn read_choice(node: &Node, key: &str, choices: &[(&str, u32)]) -> Checked<u32> {
    // A name such as "8" needs no quotes.
    let unquoted = Text::formatted(format_args!("{}", node.value))?;
    let name = if let Value::Text(name, _) = &node.value { name } else { &unquoted };
    match choices.iter().find(|&&(known, _)| known == &**name) {
        Some(&(_, number)) => Ok(number),
        None => {
            let hint = Hint(name, choices.iter().map(|choice| choice.0));
            refuse!(node.place, "{key} cannot be {}; {hint}", node.value)
        }
    }
}

fn read_tile(node: &Node, key: &str, kind: OptionKind, tiles: &Tiles) -> Checked<u32> {
    let tile = tiles.named(node.text(key)?, node.place)?;
    if kind == OptionKind::WalkableTile && !tile.walkable {
        return node.wrong(key, "a walkable tile");
    }
    Ok(tile.value)
}

pub fn read_point(node: &Node, key: &str) -> Checked<Point> {
    let [x, y] = node.items(key, "[x, y]")?;
    let coordinate = |node: &Node| Limits::whole(0, MAX_TILES).read(node, "a coordinate").map(|at| at as i32);
    Ok(Point::new(coordinate(x)?, coordinate(y)?))
}

/// A legend's own entries, if there is one, and then every tile's symbol.
pub fn read_legend(node: Option<&Node>, tiles: &Tiles) -> Checked<Vec<LegendEntry>> {
    let mut legend = Vec::new();
    let table = node.map(|node| node.table("legend")).transpose()?;
    for entry in table.iter().flat_map(|table| &table.entries) {
        let tile = tiles.named(entry.node.text("a legend's tile")?, entry.node.place)?;
        legend.try_push(LegendEntry::new(read_symbol(&entry.key, entry.place)?, tile.value))?;
    }
    // A tile may be shown as a space, but in art that always leaves the map as it is.
    for kind in tiles.kinds.iter().filter(|kind| kind.symbol != ' ') {
        legend.try_push(LegendEntry::new(kind.symbol, kind.value))?;
    }
    Ok(legend)
}

fn read_costs(node: &Node, key: &str, tiles: &Tiles) -> Checked<Vec<TileCost>> {
    let mut costs = Vec::new();
    for entry in &node.table(key)?.entries {
        let tile = tiles.named(&entry.key, entry.place)?.value;
        costs.try_push(TileCost { tile, cost: Limits::whole(0, MAX_COST).read(&entry.node, "a cost")? as u32 })?;
    }
    Ok(costs)
}

/// With where it starts, if it is written as it stands.
fn art_text<'a>(node: &'a Node, key: &str) -> Checked<(&'a str, Option<usize>)> {
    match &node.value {
        Value::Text(art, start) => Ok((art, *start)),
        _ if node.table(key).is_ok_and(|table| table.get("file").is_some()) => {
            refuse!(
                node.place,
                "only the command reads files: `drunkard inline FILE` prints a recipe with its art inline"
            )
        }
        Value::Table(table) => {
            table.allow_only(FILE_KEYS.into_iter(), &key)?;
            refuse!(node.place, "{key} must be text in quotes, or name a file, as in {{ file = \"sketch.txt\" }}")
        }
        _ => node.wrong(key, "text in quotes"),
    }
}

/// Refuses art that could never be stamped, naming the character's own place in the recipe.
pub fn read_art(node: &Node, legend: &[LegendEntry], tiles: &Tiles) -> Checked<Art> {
    let (art, start) = art_text(node, "art")?;
    let fault = match Art::parse(art, legend, tiles.palette) {
        Ok(art) => return Ok(art),
        Err(fault) => fault,
    };
    let row = art.split_inclusive('\n').take((fault.line as usize).saturating_sub(1)).map(str::len).sum::<usize>();
    let (offset, symbol) = art[row..].char_indices().nth((fault.column as usize).saturating_sub(1)).unwrap_or((0, ' '));
    let place = start.filter(|_| fault.line > 0).map_or(node.place, |start| node.place.further(start + row + offset));
    match fault.error {
        Error::OutOfMemory => Err(fault.error.into()),
        Error::ArtSymbol => {
            let mut bytes = [0; 4];
            let symbol = Word(symbol.encode_utf8(&mut bytes));
            refuse!(place, "the art's {symbol} is no tile's symbol: give it to a tile in [tiles], or add it to legend")
        }
        error => refuse!(place, "{error}"),
    }
}
