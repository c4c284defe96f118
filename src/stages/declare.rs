//! Declaring a stage and its options, once. Recipes, their messages, the C headers, the reference page and the schema
//! all come from these declarations.

use super::values::{OptionKind, OptionValue};
use super::{Canvas, Count, Manner};
use crate::error::{Error, Result};
use core::ops::Range;

/// A stage that recipes can use.
#[derive(Debug)]
pub struct StageInfo {
    /// What a recipe gives as `use`.
    pub name: &'static str,
    /// What it does, in a sentence or two.
    pub help: &'static str,
    /// Those of its C call, then any that only recipes have.
    pub(crate) option_sets: &'static [&'static [OptionInfo]],
    pub(crate) default: fn(usize) -> OptionValue<'static>,
    /// Both take a value for each option, in order.
    pub(crate) check: fn(&[OptionValue]) -> Result<()>,
    pub(crate) run: fn(&mut Canvas, &[OptionValue]) -> Result<()>,
    pub(crate) manner: Manner,
}

impl StageInfo {
    /// For a table that takes options as a stage does, but is not run.
    pub(crate) const fn of<O: Options<'static>>(name: &'static str, help: &'static str) -> Self {
        let default = |place| O::default().get(place);
        Self {
            name,
            help,
            option_sets: const { &[O::OPTIONS] },
            default,
            check: |_| Ok(()),
            run: |_, _| Ok(()),
            manner: Manner::USUAL,
        }
    }

    /// For a stage that the runner must treat in some other way than the usual.
    pub(crate) const fn in_manner(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    /// Whether a recipe can insist on its `count`, with `required = true`.
    pub fn can_be_required(&self) -> bool {
        self.manner.count != Count::None
    }

    /// Its options, each with its default.
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionInfo, OptionValue<'static>)> + Clone {
        self.option_sets.iter().copied().flatten().enumerate().map(|(place, option)| (option, (self.default)(place)))
    }
}

/// One option of a stage.
#[derive(Clone, Debug)]
pub struct OptionInfo {
    /// Its key in a recipe, and its field in C and Rust.
    pub name: &'static str,
    /// What values it takes.
    pub kind: OptionKind,
    pub(crate) doc: &'static str,
    /// The status for a value that is out of range.
    pub(crate) refusal: Error,
    /// Where it lies in its struct.
    pub(crate) bytes: Range<usize>,
}

impl OptionInfo {
    /// What it does.
    pub fn help(&self) -> &'static str {
        self.doc.trim_start()
    }
}

/// A struct that `options!` declared.
pub trait Options<'a>: Default {
    const OPTIONS: &'static [OptionInfo];

    fn get(&self, place: usize) -> OptionValue<'a>;

    /// Takes one value for each option from the front of `values`. An unset one keeps its default.
    fn take(values: &mut &[OptionValue<'a>]) -> Self;

    /// What the options must satisfy together.
    fn check_together(&self) -> Result<()> {
        Ok(())
    }

    fn check(&self) -> Result<()> {
        for (place, option) in Self::OPTIONS.iter().enumerate() {
            option.refusal.unless(option.kind.admits(self.get(place)))?;
        }
        self.check_together()
    }
}

/// Declares a struct of options. Each field has a line of help and `#[option(default = ..)]`, where a number may add
/// `from` and `to`, and a field that C can set the `refusal` that it gets beyond them. `bindings/c` reads this too.
macro_rules! options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$lifetime:lifetime>)? {$(
            $(#[doc = $help:literal])+
            #[option(default = $default:expr $(, from = $min:literal $(, to = $max:literal)?)? $(, refusal = $refusal:ident)?)]
            $field_visibility:vis $field:ident: $type:ty,
        )*}
        $(fn check_together(&$self:ident) -> Result<()> $together:block)?
    ) => {
        $(#[$attribute])*
        $visibility struct $name $(<$lifetime>)? {$(
            $(#[doc = $help])+
            $(#[doc = concat!("From ", stringify!($min), $(" to ", stringify!($max),)? ".")])?
            #[doc = concat!("Default `", stringify!($default), "`.")]
            $field_visibility $field: $type,
        )*}

        #[allow(clippy::derivable_impls, reason = "only some have defaults of zero")]
        impl $(<$lifetime>)? Default for $name $(<$lifetime>)? {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        #[allow(unused_variables, clippy::unused_unit, reason = "there may be no options")]
        impl<'a> $crate::stages::Options<'a> for $name $(<$lifetime>)? {
            const OPTIONS: &'static [$crate::stages::OptionInfo] = &[$($crate::stages::OptionInfo {
                name: stringify!($field),
                kind: <$type as $crate::stages::OptionType>::KIND $(.at_least($min as f64) $(.at_most($max as f64))?)?,
                doc: concat!($($help),+),
                refusal: [$($crate::error::Error::$refusal,)? <$type as $crate::stages::OptionType>::REFUSAL][0],
                bytes: core::mem::offset_of!(Self, $field)..core::mem::offset_of!(Self, $field) + size_of::<$type>(),
            }),*];

            #[inline(always)]
            fn get(&self, place: usize) -> $crate::stages::OptionValue<'a> {
                [$($crate::stages::OptionType::to_value(self.$field)),*][place]
            }

            fn take(values: &mut &[$crate::stages::OptionValue<'a>]) -> Self {
                Self {$(
                    $field: values.split_off_first().copied().and_then($crate::stages::OptionType::from_value).unwrap_or($default),
                )*}
            }

            $(fn check_together(&$self) -> Result<()> $together)?
        }
    };
}

/// Makes a row for the table of stages: the name, the help, and a closure of the canvas and each struct of options.
macro_rules! stage {
    ($name:literal, $help:literal, |$canvas:ident $(, $options:ident: $type:ty)*| $run:expr) => {{
        #[allow(unused_mut, unused_variables, unused_imports, unused_assignments, reason = "there may be no options")]
        const STAGE: $crate::stages::StageInfo = $crate::stages::StageInfo {
            name: $name,
            help: $help,
            option_sets: &[$(<$type as $crate::stages::Options>::OPTIONS),*],
            default: |mut place| {
                use $crate::stages::Options;
                $(match place.checked_sub(<$type>::OPTIONS.len()) {
                    None => return <$type>::default().get(place),
                    Some(later) => place = later,
                })*
                $crate::stages::OptionValue::Unset
            },
            check: |mut values| {
                $(<$type as $crate::stages::Options>::check(&$crate::stages::Options::take(&mut values))?;)*
                Ok(())
            },
            run: |$canvas, mut values| {
                $(let $options: &$type = &$crate::stages::Options::take(&mut values);)*
                $run.map(drop)
            },
            manner: $crate::stages::Manner::USUAL,
        };
        STAGE
    }};
}

pub(crate) use {options, stage};
