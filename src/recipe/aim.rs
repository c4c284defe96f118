//! Reading `where`, which aims a stage at some rooms or tiles. `mask.rs` finds them.

use super::area::Area;
use super::numbers::{Amount, Limits};
use super::setting::Scope;
use super::tree::Node;
use crate::memory::Grow;
use crate::mistake::{Checked, refuse};
use crate::text::Text;
use alloc::vec::Vec;

pub const KEYS: [&str; 12] = [
    "tag",
    "without_tag",
    "room_name",
    "ways_in",
    "room_size",
    "on_route",
    "tile",
    "from_start",
    "from_route",
    "seen_from_start",
    "behind_a_gate",
    "behind_a_secret",
];

/// A tile must pass every test that is given. An empty list is no test.
#[derive(Clone, Debug, Default)]
pub struct Aim {
    /// Its room has one of these.
    pub tags: Vec<Text>,
    pub without_tags: Vec<Text>,
    pub room_names: Vec<Text>,
    pub ways_in: Option<Amount>,
    pub room_size: Option<Amount>,
    pub on_route: Option<bool>,
    pub tiles: Vec<u32>,
    pub from_start: Option<Amount>,
    pub from_route: Option<Amount>,
    pub seen_from_start: Option<bool>,
    pub behind_a_gate: Option<bool>,
    pub behind_a_secret: Option<bool>,
    /// For a stage that has no area among its own options.
    pub area: Option<Area>,
}

impl Aim {
    /// `None` if it would test nothing.
    pub fn read(node: Option<&Node>, area: Option<Area>, scope: Scope) -> Checked<Option<Self>> {
        let Some(table) = node.map(|node| node.table("where")).transpose()?.filter(|table| !table.entries.is_empty())
        else {
            return Ok(area.map(|area| Self { area: Some(area), ..Self::default() }));
        };
        table.allow_only(KEYS.into_iter(), &"where")?;
        let steps = |key: &str| {
            let read = |node| scope.params.amount(least_of_endless_range(node), key, Limits::whole(0, u32::MAX));
            table.get(key).map(read).transpose()
        };
        let flag = |key: &str| {
            let read = |node| scope.params.follow(node, key, |node| node.flag(key)).map(|flag| flag.before);
            table.get(key).map(read).transpose()
        };
        let tags = |key: &str| any_of(table.get(key), key, scope, |tag| Ok(Text::new(tag.name(key)?)?));
        Ok(Some(Self {
            tags: tags("tag")?,
            without_tags: tags("without_tag")?,
            room_names: tags("room_name")?,
            ways_in: steps("ways_in")?,
            room_size: steps("room_size")?,
            on_route: flag("on_route")?,
            tiles: any_of(table.get("tile"), "tile", scope, |tile| {
                Ok(scope.tiles.named(tile.text("tile")?, tile.place)?.value)
            })?,
            from_start: steps("from_start")?,
            from_route: steps("from_route")?,
            seen_from_start: flag("seen_from_start")?,
            behind_a_gate: flag("behind_a_gate")?,
            behind_a_secret: flag("behind_a_secret")?,
            area,
        }))
    }

    pub fn names_a_room(&self) -> bool {
        !self.tags.is_empty() || !self.room_names.is_empty()
    }

    /// Whether only the tiles of some rooms can pass.
    pub fn needs_a_room(&self) -> bool {
        self.names_a_room() || self.ways_in.is_some() || self.room_size.is_some() || self.on_route.is_some()
    }

    pub fn needs_stairs(&self) -> bool {
        let flags = [self.on_route, self.seen_from_start, self.behind_a_gate, self.behind_a_secret];
        flags.iter().any(Option::is_some) || self.from_start.or(self.from_route).is_some()
    }
}

/// `[5, inf]` means 5 or more, as it does in `when`. Here a plain 5 says that.
fn least_of_endless_range(node: &Node) -> &Node {
    match node.as_list() {
        Some([least, most]) if most.as_number() == Some(f64::INFINITY) => least,
        _ => node,
    }
}

fn any_of<T>(node: Option<&Node>, key: &str, scope: Scope, read: impl Fn(&Node) -> Checked<T>) -> Checked<Vec<T>> {
    let read_list = |node: &Node| {
        let mut all = Vec::new();
        for item in node.one_or_many() {
            all.try_push(read(item)?)?;
        }
        if all.is_empty() {
            refuse!(node.place, "the list for {key} is empty");
        }
        Ok(all)
    };
    node.map_or(Ok(Vec::new()), |node| Ok(scope.params.follow(node, key, read_list)?.before))
}
