//! The types that options may have.

use super::{LegendEntry, ListInfo, Name, Odds, PropRules, Stored};
use crate::analysis::TileCost;
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, Rect, RoomShape};
use crate::text::Text;
use core::any::Any;

/// What values an option takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionKind {
    /// A number within inclusive limits.
    Number {
        /// The least.
        min: f64,
        /// The most.
        max: f64,
        /// Whether it must be an integer.
        is_whole: bool,
    },
    /// True or false.
    Flag,
    /// One of these names, each with its number in C.
    Choice(&'static [(&'static str, u32)]),
    /// A rectangle of the map.
    Area,
    /// A tile of the map.
    Point,
    /// One of the recipe's tiles, by name.
    Tile,
    /// One of those, which must be given.
    RequiredTile,
    /// One of those that is walkable.
    WalkableTile,
    /// A name of the recipe's own choosing.
    Name,
    /// A vault's art. It has no default.
    Art,
    /// What characters of art stand for, beyond the tiles' own symbols.
    Legend,
    /// What characters of a pattern stand for: each a tile, or a choice of tiles.
    TileChoices,
    /// A cost for each of some tiles.
    Costs,
    /// Properties for things or rooms.
    Props,
    /// As `Name`, but it must be given.
    RequiredName,
    /// Art that may be left out.
    OptionalArt,
    /// One plain name that something is known by. Unlike a `Name`, it is never drawn from several.
    Label,
    /// One of those, which must be given.
    RequiredLabel,
    /// Two of those, which must be given.
    LabelPair,
    /// What symbols of art stand for things.
    Things,
    /// A room's tags.
    Tags,
    /// A width and a height, each a number or a range.
    Size {
        /// The shortest side.
        min: u32,
        /// The longest side.
        max: u32,
    },
    /// A whole number or a range, which the stage draws from or tests against.
    Range {
        /// The lowest number.
        min: u32,
        /// The highest number.
        max: u32,
    },
    /// A number or a range for each of some names.
    Counts {
        /// The lowest count.
        min: u32,
        /// The highest count.
        max: u32,
    },
    /// A list of tables, each with options of its own.
    List(&'static ListInfo),
}

impl OptionKind {
    /// Whether a recipe must give it.
    pub fn is_required(self) -> bool {
        match self {
            Self::Art | Self::RequiredName | Self::RequiredTile | Self::RequiredLabel | Self::LabelPair => true,
            Self::List(list) => list.is_required,
            _ => false,
        }
    }

    pub(crate) const fn at_least(mut self, least: f64) -> Self {
        match &mut self {
            Self::Number { min, .. } => *min = least,
            Self::Size { min, .. } | Self::Range { min, .. } | Self::Counts { min, .. } => *min = least as u32,
            _ => panic!("only numbers have limits"),
        }
        self
    }

    pub(crate) const fn at_most(mut self, most: f64) -> Self {
        match &mut self {
            Self::Number { max, .. } => *max = most,
            Self::Size { max, .. } | Self::Range { max, .. } | Self::Counts { max, .. } => *max = most as u32,
            _ => panic!("only numbers have limits"),
        }
        self
    }

    #[inline(always)]
    pub(crate) fn admits(self, value: OptionValue) -> bool {
        match (self, value) {
            (Self::Number { min, max, .. }, OptionValue::Number(number)) => (min..=max).contains(&number),
            _ => true,
        }
    }
}

/// An option's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionValue<'a> {
    /// None was given.
    Unset,
    /// A number, a flag as 0 or 1, a choice's number or a tile's value.
    Number(f64),
    /// An area. All zeros is everything inside the map's outermost tiles.
    Rect(Rect),
    /// A point.
    Point(Point),
    /// A name.
    Text(&'a str),
    /// A legend.
    Legend(&'a [LegendEntry]),
    /// Costs.
    Costs(&'a [TileCost]),
    /// Names to draw from.
    Names(&'a Odds<Text>),
    /// Any other.
    Stored(&'a Stored),
}

impl<'a> OptionValue<'a> {
    pub(crate) fn stored<T: Any>(self) -> Option<&'a T> {
        if let Self::Stored(stored) = self { stored.get() } else { None }
    }
}

/// A type that a field of `options!` may have.
pub trait OptionType<'a>: Copy {
    const KIND: OptionKind;
    const REFUSAL: Error = Error::OptionValue;
    fn to_value(self) -> OptionValue<'a>;
    fn from_value(value: OptionValue<'a>) -> Option<Self>;
}

/// Implements `OptionType`, given how a value is wrapped in its variant and unwrapped.
macro_rules! option_type {
    ($type:ty, $kind:expr, $variant:ident, $wrap:expr, $unwrap:expr) => {
        impl<'a> OptionType<'a> for $type {
            const KIND: OptionKind = $kind;

            #[inline(always)]
            fn to_value(self) -> OptionValue<'a> {
                OptionValue::$variant($wrap(self))
            }

            fn from_value(value: OptionValue<'a>) -> Option<Self> {
                if let OptionValue::$variant(inner) = value { Some($unwrap(inner)) } else { None }
            }
        }
    };
    ($type:ty, $kind:expr, $variant:ident) => {
        option_type!($type, $kind, $variant, core::convert::identity, core::convert::identity);
    };
}

/// Implements `OptionType` for a type that borrows what the recipe has stored. It has no default to show.
macro_rules! stored_type {
    ($type:ty, $kind:expr, $stored:ty, $borrow:expr) => {
        impl<'a> $crate::stages::OptionType<'a> for $type {
            const KIND: OptionKind = $kind;

            fn to_value(self) -> $crate::stages::OptionValue<'a> {
                $crate::stages::OptionValue::Unset
            }

            fn from_value(value: $crate::stages::OptionValue<'a>) -> Option<Self> {
                value.stored::<$stored>().map($borrow)
            }
        }
    };
}

pub(super) use stored_type;

const WHOLE: OptionKind = OptionKind::Number { min: 0.0, max: u32::MAX as f64, is_whole: true };
const REAL: OptionKind = OptionKind::Number { min: f64::MIN, max: f64::MAX, is_whole: false };

option_type!(u32, WHOLE, Number, f64::from, |number| number as u32);
option_type!(f64, REAL, Number);
option_type!(bool, OptionKind::Flag, Number, f64::from, |number| number != 0.0);
option_type!(Rect, OptionKind::Area, Rect);
option_type!(Point, OptionKind::Point, Point);
stored_type!(&'a PropRules, OptionKind::Props, PropRules, core::convert::identity);
option_type!(&'a [LegendEntry], OptionKind::Legend, Legend);
option_type!(&'a [TileCost], OptionKind::Costs, Costs);
option_type!(RequiredTile, OptionKind::RequiredTile, Number, |tile: RequiredTile| tile.0.into(), |tile| RequiredTile(
    tile as u32
));

impl<'a> OptionType<'a> for Name<'a> {
    const KIND: OptionKind = OptionKind::Name;

    fn to_value(self) -> OptionValue<'a> {
        match self {
            Self::One(name) => OptionValue::Text(name),
            Self::Drawn(odds) => OptionValue::Names(odds),
        }
    }

    fn from_value(value: OptionValue<'a>) -> Option<Self> {
        if let OptionValue::Names(odds) = value { Some(Self::Drawn(odds)) } else { None }
    }
}

#[derive(Clone, Copy)]
pub struct RequiredName<'a>(pub Name<'a>);

impl<'a> OptionType<'a> for RequiredName<'a> {
    const KIND: OptionKind = OptionKind::RequiredName;

    fn to_value(self) -> OptionValue<'a> {
        self.0.to_value()
    }

    fn from_value(value: OptionValue<'a>) -> Option<Self> {
        Name::from_value(value).map(Self)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RequiredTile(pub u32);

/// A tile, or `None` for the one that the option's help names.
#[derive(Clone, Copy, Debug)]
pub struct AnyTile(pub Option<u32>);

impl<'a> OptionType<'a> for AnyTile {
    const KIND: OptionKind = OptionKind::Tile;

    fn to_value(self) -> OptionValue<'a> {
        self.0.to_value()
    }

    fn from_value(value: OptionValue<'a>) -> Option<Self> {
        OptionType::from_value(value).map(Self)
    }
}

/// A walkable tile, or `None` for the one that the option's help names.
impl<'a> OptionType<'a> for Option<u32> {
    const KIND: OptionKind = OptionKind::WalkableTile;

    fn to_value(self) -> OptionValue<'a> {
        self.map_or(OptionValue::Unset, u32::to_value)
    }

    fn from_value(value: OptionValue<'a>) -> Option<Self> {
        u32::from_value(value).map(Some)
    }
}

/// An enum that C passes as `unsigned`, and a recipe by name.
pub trait Choice: Copy + 'static {
    const NAMES: &'static [(&'static str, u32)];
    const REFUSAL: Error;
    fn number(self) -> u32;
    fn from_number(number: u32) -> Result<Self>;
}

impl<'a, T: Choice> OptionType<'a> for T {
    const KIND: OptionKind = OptionKind::Choice(T::NAMES);
    const REFUSAL: Error = <T as Choice>::REFUSAL;

    fn to_value(self) -> OptionValue<'a> {
        self.number().to_value()
    }

    fn from_value(value: OptionValue<'a>) -> Option<Self> {
        T::from_number(u32::from_value(value)?).ok()
    }
}

/// Implements `Choice`. It does not compile if a variant is left out.
macro_rules! choice {
    ($type:ident { $($variant:ident: $name:literal),* } else $refusal:ident) => {
        impl $crate::stages::Choice for $type {
            const NAMES: &'static [(&'static str, u32)] = &[$(($name, Self::$variant as u32)),*];
            const REFUSAL: $crate::error::Error = $crate::error::Error::$refusal;

            fn number(self) -> u32 {
                match self {
                    $(Self::$variant)|* => self as u32,
                }
            }

            fn from_number(number: u32) -> $crate::error::Result<Self> {
                let found = [$(Self::$variant),*].into_iter().find(|&choice| choice as u32 == number);
                found.ok_or(<Self as $crate::stages::Choice>::REFUSAL)
            }
        }
    };
}

pub(crate) use choice;

choice!(Neighbours { Four: "4", Hex: "6", Eight: "8" } else Neighbours);
choice!(RoomShape { Rectangle: "rectangle", Disc: "disc" } else RoomShape);
