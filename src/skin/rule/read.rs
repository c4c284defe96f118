//! Reading a rule's keys.

use super::Rule;
use super::thinning::{self, Thinning};
use crate::grid::Point;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Place, Word, refuse};
use crate::recipe::{Node, Table, Tileset, read_symbol};
use crate::skin::names::Classes;
use crate::skin::pictures::{Choice, mirror_in};
use crate::skin::read::{LARGEST_SIDE, Reader, flag, list, pair, pair_of, share};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

const KEYS: [&str; 12] = [
    "tiles", "pattern", "legend", "pictures", "mirror", "covers", "outside", "offset", "scatter", "opacity",
    // These make other sorts of paint, and are here for the hint after a slip.
    "template", "terrains",
];
const WILDCARD: char = '*';
/// LDtk's largest.
const LONGEST_SIDE: usize = 9;

impl Rule {
    pub fn read(table: &Table, place: Place, key: u64, reader: &mut Reader) -> Checked<Self> {
        table.allow_only(KEYS.into_iter().chain(thinning::KEYS), &"a paint")?;
        if table.get("pictures").is_none() {
            refuse!(place, "a paint needs pictures, or a template; write pictures = [] to leave its cells empty");
        }
        let covers = flag(table, "covers")?.unwrap_or(true);
        let offset = pair(table, "offset", -LARGEST_SIDE..=LARGEST_SIDE)?.unwrap_or_default();
        let mut choices = Vec::new();
        for node in list(table, "pictures") {
            choices.try_push(reader.choice(node, offset, covers)?)?;
        }
        if choices.is_empty() {
            choices.try_push(Choice { parts: Vec::new(), odds: 1.0, covers })?;
        }

        let mirror = mirror_in(table)?;
        let mut mirrorings = memory::collect((0..=mirror).filter(|flips| flips & !mirror == 0))?;
        if !covers {
            // They may all be drawn in one cell, and LDtk then has the later ones on top.
            mirrorings.reverse();
        }
        let pattern = read_pattern(table, reader)?;
        let opacity = libm::round(share(table, "opacity")?.unwrap_or(1.0) * f64::from(u8::MAX)) as u8;
        let scatter = table.get("scatter").map(read_scatter).transpose()?;
        let parts = || choices.iter().flat_map(|choice| &choice.parts);
        let cells_to = |at: Point| at.x.unsigned_abs().max(at.y.unsigned_abs());
        Ok(Self {
            sight: pattern.iter().map(|&(at, _)| cells_to(at)).fold(0, u32::max),
            spread: parts().map(|part| cells_to(part.cells)).fold(0, u32::max),
            has_nudges: opacity < u8::MAX || scatter.is_some() || parts().any(|part| part.pixels != Point::default()),
            total_odds: choices.iter().map(|choice| choice.odds).sum(),
            parts_from_the_right: [from_the_right(&choices[0], 1)?, from_the_right(&choices[0], -1)?],
            thinning: Thinning::read(table)?,
            pattern,
            mirrorings,
            choices,
            covers,
            opacity,
            scatter,
            key,
        })
    }
}

/// Parts in one column keep their order. `sign` is -1 for a choice that is mirrored.
fn from_the_right(choice: &Choice, sign: i32) -> Checked<Vec<usize>> {
    let mut places = memory::collect(0..choice.parts.len())?;
    places.sort_unstable_by_key(|&place| (-sign * choice.parts[place].cells.x, place));
    Ok(places)
}

/// The middle tile comes first, since it rules out the most cells.
fn read_pattern(table: &Table, reader: &mut Reader) -> Checked<Vec<(Point, usize)>> {
    let outside = reader.names.read_outside(table)?;
    let middle = table.get("tiles").map(|node| reader.names.read_set(node, "tiles")).transpose()?;
    let mut cells = memory::collect(middle.map(|set| (Point::default(), set)))?;
    if let Some(node) = table.get("pattern") {
        for (at, symbol) in symbols_of(node)? {
            let set = meaning_of(symbol, table.table_or_empty("legend")?, node.place, reader)?;
            cells.try_push((at, set))?;
        }
    }
    if cells.is_empty() {
        cells.try_push((Point::default(), Classes::ALL))?;
    }
    if let Some(middle) = cells.iter().position(|&(at, _)| at == Point::default()) {
        cells.swap(0, middle);
    }
    let mut pattern = Vec::new();
    for (at, set) in cells {
        pattern.try_push((at, reader.names.place_of_set(set.with_outside(outside))?))?;
    }
    Ok(pattern)
}

/// Each that is not the wildcard, with its place from the middle.
fn symbols_of(node: &Node) -> Checked<Vec<(Point, char)>> {
    let rows = || node.text("pattern").map(|text| text.lines().map(str::trim).filter(|row| !row.is_empty()));
    let (width, height) = (rows()?.next().map_or(0, |row| row.chars().count()), rows()?.count());
    if rows()?.any(|row| row.chars().count() != width) {
        refuse!(node.place, "a pattern's rows must be equally long; fill them out with *");
    }
    if width % 2 == 0 || height % 2 == 0 || width.max(height) > LONGEST_SIDE {
        refuse!(
            node.place,
            "a pattern's picture goes on its middle tile, so each side must be 1, 3, 5, 7 or 9 tiles, not {width}x{height}; fill it out with *"
        );
    }
    let first = Point::new(-(width as i32 / 2), -(height as i32 / 2));
    let row_of = |(y, row)| (first.x..).zip(str::chars(row)).map(move |(x, symbol)| (Point::new(x, y), symbol));
    Ok(memory::collect((first.y..).zip(rows()?).flat_map(row_of).filter(|&(_, symbol)| symbol != WILDCARD))?)
}

fn meaning_of(symbol: char, legend: &Table, place: Place, reader: &mut Reader) -> Checked<Classes> {
    for entry in &legend.entries {
        if read_symbol(&entry.key, entry.place)? == symbol {
            return reader.names.read_set(&entry.node, "a legend's entry");
        }
    }
    let Some(tile) = Tileset::Extended.tiles().find(|tile| tile.symbol == symbol) else {
        let mut bytes = [0; 4];
        refuse!(
            place,
            "the pattern's {} is no tile's usual symbol; add it to legend",
            Word(symbol.encode_utf8(&mut bytes))
        );
    };
    Ok(Classes::NONE.with(reader.names.class_for(tile.name, place)?, true))
}

fn read_scatter(node: &Node) -> Checked<[RangeInclusive<i32>; 2]> {
    let range_of = |node: &Node| {
        let ends = pair_of(node, "each range of scatter", -LARGEST_SIDE..=LARGEST_SIDE);
        ends.map(|ends| ends.x.min(ends.y)..=ends.x.max(ends.y))
    };
    let [across, down] = node.items("scatter", "two ranges of pixels, like [[-2, 2], [0, 0]]")?;
    Ok([range_of(across)?, range_of(down)?])
}
