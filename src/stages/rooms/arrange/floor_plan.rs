//! The shape that a designer gave a room: a size, or some art.

use super::form::Form;
use super::room_art::{ArtFault, RoomArt};
use crate::mistake::{Checked, refuse};
use crate::stages::{Between, GivenTable, LegendEntry, SetPiece, Setup, Size, ThingSymbols, Written};

/// Of art. `size` has the same limit.
const LONGEST_SIDE: u32 = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct FloorPlan {
    /// The least width and height of its floor.
    pub least: [u32; 2],
    pub most: [u32; 2],
    pub art: Option<RoomArt>,
    /// How many links its walls have space for.
    pub most_links: usize,
}

/// What a room of one graph must have space for.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub links: usize,
    /// The way up, and the way down.
    pub stairs: [bool; 2],
    /// Keys, and the most that it holds.
    pub things: u32,
}

/// A table's `art`, `legend` and `things`.
pub type Drawn<'a> = (Option<&'a Written>, &'a [LegendEntry], &'a ThingSymbols);

impl FloorPlan {
    /// `None` if the table has neither a size nor art.
    pub fn read(given: &GivenTable, size: Size, (art, legend, things): Drawn, setup: Setup) -> Checked<Option<Self>> {
        if let Some(stray) = given.place_of("legend").or(given.place_of("things")).filter(|_| art.is_none()) {
            refuse!(
                stray,
                "`legend` and `things` are only for a room with `art`; to put things in a room with a `size`, use `holds`"
            );
        }
        let art = art.map(|art| art_of(art, legend, things, setup)).transpose()?;
        let [least, most] = match (&art, size.0) {
            (Some(art), _) => [art.piece.size.into(); 2],
            (None, Some(sides)) => plain_size(given, sides, setup.body)?,
            (None, None) => return Ok(None),
        };
        let form =
            art.as_ref().map_or_else(|| Form::plain(most, setup.body), |art| Form::of_art(art, 0, setup.body))?;
        Ok(Some(Self { least, most, art, most_links: form.most_links(usize::MAX, setup.body)? }))
    }

    pub fn draws_stairs(&self, way: usize) -> bool {
        self.art.as_ref().is_some_and(|art| art.stairs[way].is_some())
    }

    /// The tiles that are sure to be free for things and stairs.
    pub fn floor(&self) -> u32 {
        self.art.as_ref().map_or(self.least[0] * self.least[1], |art| art.vacant.len() as u32)
    }

    pub fn floor_for(&self, needs: Needs) -> u32 {
        needs.things + (0..2).filter(|&way| needs.stairs[way] && !self.draws_stairs(way)).count() as u32
    }

    pub fn meets(&self, needs: Needs) -> bool {
        let has_stray_stairs = (0..2).any(|way| self.draws_stairs(way) && !needs.stairs[way]);
        needs.links <= self.most_links && self.floor_for(needs) <= self.floor() && !has_stray_stairs
    }
}

/// The least width and height, and the most.
fn plain_size(given: &GivenTable, sides: [Between; 2], body: u32) -> Checked<[[u32; 2]; 2]> {
    let [width, height] = sides.map(|[_, most]| most);
    if width.min(height) < body {
        let place = given.place_of("size").unwrap_or(given.place);
        refuse!(place, "a room of {width}x{height} is too narrow for a body of {body}");
    }
    Ok([sides.map(|[least, _]| least.max(body)), [width, height]])
}

fn art_of(art: &Written, legend: &[LegendEntry], things: &ThingSymbols, setup: Setup) -> Checked<RoomArt> {
    let piece = SetPiece::of_art(art, legend, things, setup, ("a room's art", LONGEST_SIDE))?;
    let fault = match RoomArt::new(piece, setup.palette, setup.threshold, setup.body)? {
        Ok(art) => return Ok(art),
        Err(ArtFault::NoFloor) => "has no floor",
        Err(ArtFault::Split) => "has floor that cannot be reached from the rest",
        Err(ArtFault::TooNarrow) => "is too narrow in places for the recipe's body",
        Err(ArtFault::SpotsCross) => "has + marks in a recess, so close that their corridors would touch: remove one",
        Err(ArtFault::StairsTwice) => "has the same stairs twice",
    };
    refuse!(art.place, "this room's art {fault}")
}
