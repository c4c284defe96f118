//! The names of tiles that a skin uses, and sets of them.

use crate::memory::Grow;
use crate::mistake::{Checked, Place, Word, refuse};
use crate::recipe::{Node, Table, check_name};
use crate::text::Text;
use alloc::vec::Vec;

/// The number of a name.
pub type Class = u8;

/// A tile that the skin cannot tell anything about.
pub const UNNAMED: Class = 0;
/// Beyond the edge of the map.
pub const OUTSIDE: Class = 1;
pub const WALL: Class = 2;
pub const CLASSES: usize = 1 << Class::BITS;
const MOST_NAMES: usize = CLASSES - WALL as usize;

/// A bit for each class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Classes([u64; CLASSES / 64]);

impl Classes {
    pub const NONE: Self = Self([0; CLASSES / 64]);
    pub const ALL: Self = Self([u64::MAX; CLASSES / 64]);

    pub fn has(self, class: Class) -> bool {
        self.0[usize::from(class / 64)] >> (class % 64) & 1 != 0
    }

    pub fn with(mut self, class: Class, is_in: bool) -> Self {
        let word = &mut self.0[usize::from(class / 64)];
        *word = *word & !(1 << (class % 64)) | u64::from(is_in) << (class % 64);
        self
    }

    /// With the outside of the map counted as this class, or as nothing that would do.
    pub fn with_outside(self, outside: Option<Class>) -> Self {
        self.with(OUTSIDE, outside.is_some_and(|class| self.has(class)))
    }
}

pub fn stand_in_for(name: &str, is_walkable: bool) -> &'static str {
    if is_walkable && name != "secret_door" { "floor" } else { "wall" }
}

pub struct Names {
    /// From the class `WALL` on.
    list: Vec<Text>,
    /// The tiles that are drawn as others are.
    same_as: Vec<(Text, Class)>,
    /// Wall, floor, and those that are named anywhere but in `same_as`.
    used: Classes,
    /// Each set that a paint uses. Paints know them by their places, so that a patch finds the tiles of each only once.
    pub sets: Vec<Classes>,
}

impl Names {
    pub fn new(same_as: &Table) -> Checked<Self> {
        let mut names = Self { list: Vec::new(), same_as: Vec::new(), used: Classes::NONE, sets: Vec::new() };
        for name in ["wall", "floor"] {
            names.class_for(name, Place::Nowhere)?;
        }
        let always_used = names.used;
        for entry in &same_as.entries {
            let other = entry.node.name("same_as")?;
            if same_as.get(other).is_some() {
                refuse!(entry.node.place, "{} is itself in same_as; name the tile that it is drawn as", Word(other));
            }
            let class = names.class_for(other, entry.node.place)?;
            names.same_as.try_push((Text::new(&entry.key)?, class))?;
        }
        Ok(Self { used: always_used, ..names })
    }

    /// Once the paints are read. A tile that is the same as one that none of them names would get no picture.
    pub fn check_same_as(&self, same_as: &Table) -> Checked<()> {
        for (entry, &(_, class)) in same_as.entries.iter().zip(&self.same_as) {
            if !self.used.has(class) {
                let other = Word(&self.list[usize::from(class - WALL)]);
                refuse!(
                    entry.node.place,
                    "no paint names the tile {other}; check its spelling, or add it to known_tiles"
                );
            }
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.list.iter().chain(self.same_as.iter().map(|(alias, _)| alias)).map(|name| &**name)
    }

    fn find(&self, name: &str) -> Option<Class> {
        let alias = self.same_as.iter().find(|(alias, _)| **alias == *name).map(|&(_, class)| class);
        alias.or_else(|| self.list.iter().position(|known| **known == *name).map(|place| WALL + place as Class))
    }

    pub fn class_for(&mut self, name: &str, place: Place) -> Checked<Class> {
        let class = self.find(name).map_or_else(|| self.add(name, place), Ok)?;
        self.used = self.used.with(class, true);
        Ok(class)
    }

    fn add(&mut self, name: &str, place: Place) -> Checked<Class> {
        check_name(name, place)?;
        if self.list.len() == MOST_NAMES {
            refuse!(place, "a skin may name only {MOST_NAMES} tiles; put some of them in same_as");
        }
        self.list.try_push(Text::new(name)?)?;
        Ok(WALL + (self.list.len() - 1) as Class)
    }

    /// A tile that the skin does not name is drawn as floor or as wall, so that one skin serves any recipe.
    pub fn class_of_tile(&self, name: &str, is_walkable: bool) -> Class {
        self.find(name).or_else(|| self.find(stand_in_for(name, is_walkable))).unwrap_or(WALL)
    }

    /// A name, a list of names, or `{ not = ... }` with either.
    pub fn read_set(&mut self, node: &Node, key: &str) -> Checked<Classes> {
        let (listed, is_in) = match node.as_table() {
            None => (node, true),
            Some(table) => {
                table.allow_only(["not"].into_iter(), &key)?;
                let expected = "a tile's name, a list of them, or { not = ... }";
                (table.get("not").map_or_else(|| node.wrong(key, expected), Ok)?, false)
            }
        };
        let mut set = if is_in { Classes::NONE } else { Classes::ALL };
        for name in listed.one_or_many() {
            set = set.with(self.class_for(name.text("a tile's name")?, name.place)?, is_in);
        }
        Ok(set)
    }

    /// What a paint takes to lie beyond the map. With `false`, its pattern must be all on the map.
    pub fn read_outside(&mut self, paint: &Table) -> Checked<Option<Class>> {
        match paint.get("outside") {
            None => Ok(Some(WALL)),
            Some(node) if matches!(node.flag("outside"), Ok(false)) => Ok(None),
            Some(node) => self.class_for(node.text("outside")?, node.place).map(Some),
        }
    }

    pub fn place_of_set(&mut self, set: Classes) -> Checked<usize> {
        let place = self.sets.iter().position(|known| *known == set).unwrap_or(self.sets.len());
        if place == self.sets.len() {
            self.sets.try_push(set)?;
        }
        Ok(place)
    }
}
