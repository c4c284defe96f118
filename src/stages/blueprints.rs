//! What a recipe says that a thing or a room is to be, where each one draws its own name and properties.
//!
//! The draws come from a key made for that one thing or room, and not from its stage's generator. So giving things
//! properties, or odds for their kind, moves none of them. Stored recipes depend on how the keys are mixed.

use super::Canvas;
use crate::error::Result;
use crate::grid::{OutlinedRoom, Point, Record, Rect, RoomLabel, Turn, Value, pick_by_share};
use crate::memory::{self, Grow};
use crate::rng::{Dice, key_of, mix};
use crate::text::Text;
use alloc::vec::Vec;

/// Some choices, each with its weight. At least one weighs more than 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds<T>(pub(crate) Vec<(T, f64)>);

impl<T> Odds<T> {
    pub(crate) fn only(choice: T) -> Result<Self> {
        memory::collect([(choice, 1.0)]).map(Self)
    }

    pub(crate) fn draw(&self, key: u64) -> &T {
        let weights = self.0.iter().map(|&(_, weight)| weight);
        &self.0[pick_by_share(weights, Dice::new(key).uniform()).unwrap_or(0)].0
    }

    fn try_map(&self, copy: impl Fn(&T) -> Result<T>) -> Result<Self> {
        memory::collect_results(self.0.iter().map(|(choice, weight)| Ok((copy(choice)?, *weight)))).map(Self)
    }

    pub(crate) fn choices(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(choice, _)| choice)
    }
}

impl Odds<Text> {
    pub(crate) fn try_clone(&self) -> Result<Self> {
        self.try_map(|name| Text::new(name))
    }
}

/// The value of an option that takes a name.
#[derive(Clone, Copy)]
pub enum Name<'a> {
    One(&'a str),
    Drawn(&'a Odds<Text>),
}

impl<'a> Name<'a> {
    pub fn draw(self, key: u64) -> &'a str {
        match self {
            Self::One(name) => name,
            Self::Drawn(odds) => odds.draw(key),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PropRule {
    Range { low: f64, high: f64, is_whole: bool },
    AnyOf(Odds<Value>),
}

/// The properties that a recipe gives some things or rooms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PropRules(pub(crate) Vec<(Text, PropRule)>);

impl PropRules {
    pub(crate) const NONE: &'static Self = &Self(Vec::new());

    /// Rules that always give these.
    pub(crate) fn fixed(props: &Record) -> Result<Self> {
        let rule =
            |(name, value): (&str, &Value)| Ok((Text::new(name)?, PropRule::AnyOf(Odds::only(value.try_clone()?)?)));
        memory::collect_results(props.iter().map(rule)).map(Self)
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let copy_of = |rule: &PropRule| match rule {
            PropRule::Range { .. } => Ok(rule.clone()),
            PropRule::AnyOf(odds) => odds.try_map(Value::try_clone).map(PropRule::AnyOf),
        };
        memory::collect_results(self.0.iter().map(|(name, rule)| Ok((Text::new(name)?, copy_of(rule)?)))).map(Self)
    }

    pub(crate) fn draw(&self, key: u64) -> Result<Record> {
        let mut props = Record::default();
        self.draw_onto(&mut props, key).map(|()| props)
    }

    pub(crate) fn draw_onto(&self, props: &mut Record, key: u64) -> Result<()> {
        for (name, rule) in &self.0 {
            let key = mix(key ^ key_of(name));
            let value = match *rule {
                PropRule::Range { low, high, is_whole } => {
                    let number = draw_between(low, high, is_whole, key);
                    if is_whole { Value::Whole(number as i64) } else { Value::Real(number) }
                }
                PropRule::AnyOf(ref odds) => odds.draw(key).try_clone()?,
            };
            props.set(name, value)?;
        }
        Ok(())
    }
}

/// Both ends are included.
pub fn draw_between(low: f64, high: f64, is_whole: bool, key: u64) -> f64 {
    let (share, span) = (Dice::new(key).uniform(), high - low);
    let above_low = if is_whole { libm::floor(share * (span + 1.0)) } else { share * span };
    high.min(low + above_low)
}

/// A thing in a designer's art.
#[derive(Clone, Debug, PartialEq)]
pub struct ThingBlueprint {
    pub kind: Odds<Text>,
    pub props: PropRules,
}

impl ThingBlueprint {
    pub fn fixed(kind: &str, props: &Record) -> Result<Self> {
        Ok(Self { kind: Odds::only(Text::new(kind)?)?, props: PropRules::fixed(props)? })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { kind: self.kind.try_clone()?, props: self.props.try_clone()? })
    }
}

/// The tags and properties of a vault, or of a graph's room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomBlueprint {
    pub tags: Vec<Odds<Text>>,
    pub props: PropRules,
}

impl RoomBlueprint {
    pub fn new(tags: &[Odds<Text>], props: &PropRules) -> Result<Self> {
        Ok(Self { tags: memory::collect_results(tags.iter().map(Odds::try_clone))?, props: props.try_clone()? })
    }
}

impl Canvas<'_, '_> {
    /// A key for the draws of whatever the running stage puts on a tile.
    pub(crate) fn key_at(&self, at: Point) -> u64 {
        mix(self.stage.key ^ mix((at.x as u64) << 32 | at.y as u64))
    }

    /// Returns its id. The point must be on the map.
    pub(crate) fn add_drawn_thing(&mut self, kind: Name, props: &PropRules, at: Point) -> Result<u64> {
        let key = self.key_at(at);
        self.layout.things.add(&self.map, kind.draw(key), props.draw(key)?, at)
    }

    pub(crate) fn add_thing_of_art(&mut self, thing: &ThingBlueprint, at: Point) -> Result<()> {
        self.add_drawn_thing(Name::Drawn(&thing.kind), &thing.props, at).map(drop)
    }

    pub(crate) fn label_for(&self, name: &str, room: &RoomBlueprint, bounds: Rect) -> Result<RoomLabel> {
        let mut label = RoomLabel { name: Some(Text::new(name)?), ..RoomLabel::default() };
        self.add_to_label(&mut label, room, bounds).map(|()| label)
    }

    /// Its properties replace any of the same names.
    pub(crate) fn add_to_label(&self, label: &mut RoomLabel, room: &RoomBlueprint, bounds: Rect) -> Result<()> {
        // Not the key of a thing on the same tile.
        let key = !self.key_at(bounds.corner());
        room.props.draw_onto(&mut label.props, key)?;
        for (place, tags) in (0..).zip(&room.tags) {
            let tag = tags.draw(key.wrapping_add(place));
            if !label.has_tag(tag) {
                label.tags.try_push(Text::new(tag)?)?;
            }
        }
        Ok(())
    }

    /// Makes a room of a vault that has been written to the map. One with no name of its own takes its stage's.
    pub(crate) fn add_vault_room(&mut self, name: Option<&str>, room: &RoomBlueprint, stamp: Stamp) -> Result<()> {
        let Stamp { bounds, turn, floor: tiles } = stamp;
        let mut label =
            RoomLabel { turn: Some(turn), ..self.label_for(name.unwrap_or(self.stage.name), room, bounds)? };
        self.stage.claim(&mut label)?;
        self.layout.outlined_rooms.try_push(OutlinedRoom { bounds, tiles, label })?;
        self.note_drawing(bounds)
    }
}

/// Where a vault went.
pub struct Stamp {
    pub bounds: Rect,
    pub turn: Turn,
    /// The walkable tiles of its art, on the map.
    pub floor: Vec<Point>,
}
