//! One option of a stage, as a recipe gives it.

use super::area::Area;
use super::art::{read_art, read_legend, read_thing_symbols, read_tile_choices};
use super::lists::read_list;
use super::numbers::{Amount, Limits, Params};
use super::odds::{Tables, has_odds, read_names, read_odds};
use super::options::Settings;
use super::props::{read_props, read_tags};
use super::tiles::Tiles;
use super::tree::{Node, Value, check_name};
use crate::analysis::{MAX_COST, TileCost};
use crate::grid::{MAX_TILES, Point, Rect};
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Hint, Place, refuse};
use crate::rng::Dice;
use crate::stages::{Between, Bounds, LegendEntry, Odds, OptionInfo, OptionKind, OptionValue, Setup, Stored, Written};
use crate::text::Text;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt::Debug;

#[derive(Clone, Debug)]
pub enum Setting {
    Default,
    Amount(Amount),
    /// Flags, choices or tiles, as numbers, to draw one of.
    AnyOf(Vec<u32>),
    /// The same, with odds.
    Weighted(Odds<u32>),
    Names(Odds<Text>),
    /// `None` is all of the area around it.
    Area(Option<Area>),
    Point(Point),
    Legend(Vec<LegendEntry>),
    Costs(Vec<TileCost>),
    Stored(Stored),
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

impl<'a> Scope<'a> {
    /// What a stage's own types need to know of it.
    pub fn setup(self) -> Setup<'a> {
        let Self { tiles, body, has_up, .. } = self;
        let Tiles { palette, threshold, .. } = *tiles;
        Setup { palette, threshold, body, has_up, earlier: &[], tile_names: tiles, place: Place::Nowhere }
    }
}

impl Setting {
    /// `earlier` has the options that are declared before this one, and `owner` is where their table is.
    pub fn read(
        node: Option<&Node>,
        option: &OptionInfo,
        earlier: &Settings,
        owner: Place,
        scope: Scope,
    ) -> Checked<Self> {
        let OptionInfo { name: key, kind, .. } = *option;
        let Some(node) = node else {
            return Ok(match kind {
                OptionKind::Area => Self::Area(None),
                OptionKind::Legend => Self::Legend(read_legend(None, scope.tiles)?),
                OptionKind::List(list) => Self::Stored(read_list(None, key, list, earlier, owner, scope)?),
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
            OptionKind::Legend => read_legend(Some(node), scope.tiles).map(Self::Legend),
            OptionKind::TileChoices => stored(read_tile_choices(node, scope)),
            OptionKind::Costs => read_costs(node, key, scope.tiles).map(Self::Costs),
            OptionKind::Props => stored(read_props(Some(node), scope)),
            OptionKind::Art | OptionKind::OptionalArt => stored(read_art(node, key)),
            OptionKind::Label | OptionKind::RequiredLabel => stored(read_label(node, key)),
            OptionKind::LabelPair => stored(read_label_pair(node, key)),
            OptionKind::Things => stored(read_thing_symbols(Some(node), scope)),
            OptionKind::Tags => stored(read_tags(node, scope)),
            OptionKind::Size { min, max } => stored(read_size(node, key, Limits::whole(min, max), scope)),
            OptionKind::Range { min, max } => stored(read_bounds(node, key, Limits::whole(min, max), scope)),
            OptionKind::Counts { min, max } => stored(read_counts(node, key, Limits::whole(min, max), scope)),
            OptionKind::List(list) => read_list(Some(node), key, list, earlier, owner, scope).map(Self::Stored),
        }
    }

    /// Whether its value may differ from one run of its stage to the next.
    pub fn is_drawn(&self) -> bool {
        match self {
            Self::Amount(amount) => amount.low != amount.high,
            Self::AnyOf(numbers) => numbers.len() > 1,
            Self::Weighted(_) => true,
            _ => false,
        }
    }

    /// Every name that it may give.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = if let Self::Names(names) = self { Some(names.choices()) } else { None };
        names.into_iter().flatten().map(|name| &**name)
    }

    /// Its value while the recipe is read, when there is no map for an area to be part of.
    pub fn value_when_read(&self) -> OptionValue<'_> {
        if let Self::Area(_) = self { OptionValue::Unset } else { self.value(|| 0, Rect::default()) }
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
            Self::Area(area) => OptionValue::Rect(area.map_or(around, |area| area.within(around))),
            Self::Point(point) => OptionValue::Point(*point),
            Self::Legend(legend) => OptionValue::Legend(legend),
            Self::Costs(costs) => OptionValue::Costs(costs),
            Self::Stored(stored) => OptionValue::Stored(stored),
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

fn read_costs(node: &Node, key: &str, tiles: &Tiles) -> Checked<Vec<TileCost>> {
    let mut costs = Vec::new();
    for entry in &node.table(key)?.entries {
        let tile = tiles.named(&entry.key, entry.place)?.value;
        costs.try_push(TileCost { tile, cost: Limits::whole(0, MAX_COST).read(&entry.node, "a cost")? as u32 })?;
    }
    Ok(costs)
}

fn read_label(node: &Node, key: &str) -> Checked<Written> {
    Ok(Written { text: Text::new(node.name(key)?)?, place: node.place, start: None })
}

fn read_label_pair(node: &Node, key: &str) -> Checked<[Written; 2]> {
    let [first, second] = node.items(key, "two names, like [\"hall\", \"crypt\"]")?;
    Ok([read_label(first, "a name")?, read_label(second, "a name")?])
}

fn read_bounds(node: &Node, key: &str, limits: Limits, scope: Scope) -> Checked<Bounds> {
    let Amount { low, high, is_range, .. } = scope.params.amount(node, key, limits)?;
    Ok(Bounds { between: [low as u32, high as u32], is_range })
}

fn read_between(node: &Node, key: &str, limits: Limits, scope: Scope) -> Checked<Between> {
    read_bounds(node, key, limits, scope).map(|bounds| bounds.between)
}

fn read_size(node: &Node, key: &str, limits: Limits, scope: Scope) -> Checked<[Between; 2]> {
    let [width, height] = node.items(key, "[width, height], where each may be a range like [5, 9]")?;
    Ok([read_between(width, "a width", limits, scope)?, read_between(height, "a height", limits, scope)?])
}

fn read_counts(node: &Node, key: &str, limits: Limits, scope: Scope) -> Checked<Vec<(Written, Between)>> {
    let mut counts = Vec::new();
    for entry in node.table(key)?.sorted()? {
        check_name(&entry.key, entry.place)?;
        let name = Written { text: Text::new(&entry.key)?, place: entry.place, start: None };
        counts.try_push((name, read_between(&entry.node, "a count", limits, scope)?))?;
    }
    Ok(counts)
}

fn stored<T: Any + Clone + Debug + Send + Sync>(value: Checked<T>) -> Checked<Setting> {
    Ok(Setting::Stored(Stored::new(value?)?))
}
