//! The types that options may have.

use super::{LegendEntry, Name, Odds, PlannedLink, PlannedRoom, PropRules, SetPiece};
use crate::analysis::TileCost;
use crate::error::{Error, Result};
use crate::grid::{Neighbours, Point, Rect, RoomShape};
use crate::text::Text;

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
    /// A cost for each of some tiles.
    Costs,
    /// A list of vaults, which must be given.
    Vaults,
    /// The rooms of a graph, which must be given.
    Rooms,
    /// The links between the rooms that an earlier option gives.
    Links,
    /// Properties for things or rooms.
    Props,
    /// As `Name`, but it must be given.
    RequiredName,
}

impl OptionKind {
    /// Whether a recipe must give it.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Art | Self::RequiredName | Self::RequiredTile | Self::Vaults | Self::Rooms)
    }

    pub(crate) const fn at_least(self, min: f64) -> Self {
        let Self::Number { max, is_whole, .. } = self else { panic!("only a number has limits") };
        Self::Number { min, max, is_whole }
    }

    pub(crate) const fn at_most(self, max: f64) -> Self {
        let Self::Number { min, is_whole, .. } = self else { panic!("only a number has limits") };
        Self::Number { min, max, is_whole }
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
    /// A name, or art.
    Text(&'a str),
    /// A legend.
    Legend(&'a [LegendEntry]),
    /// Costs.
    Costs(&'a [TileCost]),
    /// A set of vaults.
    Vaults(&'a [SetPiece]),
    /// The rooms of a graph.
    Rooms(&'a [PlannedRoom]),
    /// The links of a graph.
    Links(&'a [PlannedLink]),
    /// Names to draw from.
    Names(&'a Odds<Text>),
    /// Properties.
    Props(&'a PropRules),
}

/// A type that a field of `options!` may have.
pub trait OptionType<'a>: Copy {
    const KIND: OptionKind;
    const REFUSAL: Error = Error::OptionValue;
    fn to_value(self) -> OptionValue<'a>;
    fn from_value(value: OptionValue<'a>) -> Option<Self>;
}

/// A vault's art.
#[derive(Clone, Copy)]
pub struct ArtText<'a>(pub &'a str);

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

const WHOLE: OptionKind = OptionKind::Number { min: 0.0, max: u32::MAX as f64, is_whole: true };
const REAL: OptionKind = OptionKind::Number { min: f64::MIN, max: f64::MAX, is_whole: false };

option_type!(u32, WHOLE, Number, f64::from, |number| number as u32);
option_type!(f64, REAL, Number);
option_type!(bool, OptionKind::Flag, Number, f64::from, |number| number != 0.0);
option_type!(Rect, OptionKind::Area, Rect);
option_type!(Point, OptionKind::Point, Point);
option_type!(&'a PropRules, OptionKind::Props, Props);
option_type!(ArtText<'a>, OptionKind::Art, Text, |art: ArtText<'a>| art.0, ArtText);
option_type!(&'a [LegendEntry], OptionKind::Legend, Legend);
option_type!(&'a [TileCost], OptionKind::Costs, Costs);

option_type!(&'a [SetPiece], OptionKind::Vaults, Vaults);
option_type!(&'a [PlannedRoom], OptionKind::Rooms, Rooms);
option_type!(&'a [PlannedLink], OptionKind::Links, Links);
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
