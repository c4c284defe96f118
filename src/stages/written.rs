//! The types of options that keep where the recipe gave them, or that only lists of tables have.

use super::values::stored_type;
use super::{Odds, OptionKind, ThingBlueprint};
use crate::mistake::Place;
use crate::text::Text;
use alloc::vec::Vec;
use core::ops::Deref;

/// A name or some art, with its place for messages.
#[derive(Clone, Debug)]
pub struct Written {
    pub text: Text,
    pub place: Place,
    /// How many bytes after that place the text starts, unless escapes have changed it.
    pub start: Option<usize>,
}

impl Written {
    /// The default of an option that must be given.
    pub const NONE: &'static Self = &Self { text: Text::EMPTY, place: Place::Nowhere, start: None };
}

impl Deref for Written {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

#[derive(Clone, Copy)]
pub struct ArtText<'a>(pub &'a Written);
stored_type!(ArtText<'a>, OptionKind::Art, Written, ArtText);

#[derive(Clone, Copy)]
pub struct OptionalArt<'a>(pub Option<&'a Written>);
stored_type!(OptionalArt<'a>, OptionKind::OptionalArt, Written, |art| OptionalArt(Some(art)));

#[derive(Clone, Copy)]
pub struct Label<'a>(pub Option<&'a Written>);
stored_type!(Label<'a>, OptionKind::Label, Written, |label| Label(Some(label)));

#[derive(Clone, Copy)]
pub struct RequiredLabel<'a>(pub &'a Written);
stored_type!(RequiredLabel<'a>, OptionKind::RequiredLabel, Written, RequiredLabel);

#[derive(Clone, Copy)]
pub struct LabelPair<'a>(pub [&'a Written; 2]);
stored_type!(LabelPair<'a>, OptionKind::LabelPair, [Written; 2], |pair: &'a [Written; 2]| LabelPair(pair.each_ref()));

/// The least and the most of something, to draw between.
pub type Between = [u32; 2];

/// A width and a height.
#[derive(Clone, Copy)]
pub struct Size(pub Option<[Between; 2]>);
stored_type!(Size, OptionKind::Size { min: 1, max: u32::MAX }, [Between; 2], |sides: &[Between; 2]| Size(Some(*sides)));

/// A number or a range, as the recipe wrote it.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub between: Between,
    pub is_range: bool,
}
stored_type!(Option<Bounds>, OptionKind::Range { min: 0, max: u32::MAX }, Bounds, |bounds: &Bounds| Some(*bounds));

impl Bounds {
    /// As in a `where`, a plain number is the least that will do.
    pub fn admits(self, found: u32) -> bool {
        let [least, most] = self.between;
        found >= least && (found <= most || !self.is_range)
    }
}

/// How many of each kind, in the order of their names.
pub type Counts = [(Written, Between)];
stored_type!(&'a Counts, OptionKind::Counts { min: 0, max: u32::MAX }, Vec<(Written, Between)>, Vec::as_slice);

/// The symbols of some art that stand for things.
pub type ThingSymbols = [(char, ThingBlueprint)];
stored_type!(&'a ThingSymbols, OptionKind::Things, Vec<(char, ThingBlueprint)>, Vec::as_slice);

/// Each is drawn from its own odds.
pub type Tags = [Odds<Text>];
stored_type!(&'a Tags, OptionKind::Tags, Vec<Odds<Text>>, Vec::as_slice);

/// The symbols of a pattern that stand for a tile, or for any of several.
pub type TileChoices = [(char, Odds<u32>)];
stored_type!(&'a TileChoices, OptionKind::TileChoices, Vec<(char, Odds<u32>)>, Vec::as_slice);
