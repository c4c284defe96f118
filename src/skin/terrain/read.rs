//! Reading the keys of a paint that has terrains, or a template.

use super::choosing::Look;
use super::flipping::with_copies;
use super::{Joins, Picture, Terrain};
use crate::analysis::Autotile;
use crate::grid::Point;
use crate::memory::{self, Grow};
use crate::mistake::{Checked, Place, refuse};
use crate::recipe::{Node, Table};
use crate::skin::names::{CLASSES, Class, Classes, UNNAMED};
use crate::skin::pictures::{mirror_in, odds_in};
use crate::skin::read::{Reader, flag, list, one_of, whole, whole_of};
use crate::skin::sheets::MOST_ON_A_SIDE;
use alloc::vec::Vec;

const KEYS: [&str; 7] = ["terrains", "joins", "pictures", "mirror", "turn", "over_ground", "outside"];
const PICTURE_KEYS: [&str; 5] = ["picture", "around", "middle", "flip", "odds"];
const TEMPLATE_KEYS: [&str; 5] = ["template", "tiles", "top_left", "columns", "outside"];
const JOINS: [(&str, Joins); 4] =
    [("sides", Joins::Sides), ("corners", Joins::Corners), ("both", Joins::Both), ("dual", Joins::Dual)];

impl Terrain {
    pub fn read(table: &Table, place: Place, reader: &mut Reader) -> Checked<Self> {
        table.allow_only(KEYS.into_iter(), &"a paint with terrains")?;
        let joins = one_of(table, "joins", &JOINS)?.unwrap_or(Joins::Both);
        let terrains = list(table, "terrains");
        if terrains.len() > usize::from(u8::MAX) {
            refuse!(place, "a paint may have only {} terrains", u8::MAX);
        }
        let mut pictures = Vec::new();
        for node in list(table, "pictures") {
            pictures.try_push(read_picture(node, joins, terrains.len() as i32, reader)?)?;
        }
        if pictures.is_empty() {
            refuse!(place, "a paint with terrains needs some pictures");
        }
        let pictures = with_copies(&pictures, mirror_in(table)?, flag(table, "turn")?.unwrap_or(false))?;
        let ground = flag(table, "over_ground")?.unwrap_or(false).into();
        Self::new(table, terrains, joins, ground, pictures, reader)
    }

    pub fn read_template(table: &Table, place: Place, reader: &mut Reader) -> Checked<Self> {
        table.allow_only(TEMPLATE_KEYS.into_iter(), &"a paint with a template")?;
        let Some(tiles) = table.get("tiles") else { refuse!(place, "a paint with a template needs tiles") };
        let set = one_of(table, "template", &Autotile::ALL.map(|set| (set.name(), set)))?.unwrap_or(Autotile::Blob47);
        let (joins, across) = match set {
            Autotile::Edge16 => (Joins::Sides, 4),
            Autotile::Blob47 => (Joins::Both, 8),
            Autotile::Dual => (Joins::Dual, 4),
        };
        let first = table.get("top_left").map_or(Ok(0), |node| reader.picture(node))?;
        let (columns, first_column) = match whole(table, "columns", 1..=MOST_ON_A_SIDE)? {
            Some(columns) => (columns as u32, 0),
            None => reader.sheets.column_of(first).unwrap_or((across, 0)),
        };
        let picture_of = |(index, &mask): (u32, &u8)| {
            let around = u64::from_le_bytes(core::array::from_fn(|place| mask >> place & 1));
            let look = Look { around, middle: (joins != Joins::Dual).into() };
            Picture { look, number: first + index / across * columns + index % across, flips: 0, odds: 1.0 }
        };
        let pictures = memory::collect((0..).zip(set.masks()).map(picture_of))?;
        if first_column + across > columns || !pictures.iter().all(|picture| reader.sheets.allow(picture.number)) {
            refuse!(
                place,
                "the sheet has no room for {} pictures in rows of {across} from picture {first}",
                pictures.len()
            );
        }
        Self::new(table, core::slice::from_ref(tiles), joins, 0, pictures, reader)
    }

    /// A tile that is in several of the terrains has the last.
    fn new(
        table: &Table,
        terrains: &[Node],
        joins: Joins,
        ground: u8,
        pictures: Vec<Picture>,
        reader: &mut Reader,
    ) -> Checked<Self> {
        let outside = reader.names.read_outside(table)?;
        let (mut terrain_of, mut painted) = ([0; CLASSES], Classes::NONE);
        for (terrain, node) in (1..=u8::MAX).zip(terrains) {
            let set = reader.names.read_set(node, "a terrain")?.with_outside(outside).with(UNNAMED, false);
            for class in (0..=Class::MAX).filter(|&class| set.has(class)) {
                terrain_of[usize::from(class)] = terrain;
                painted = painted.with(class, true);
            }
        }
        Ok(Self { joins, terrain_of, painted: reader.names.place_of_set(painted)?, ground, pictures })
    }
}

fn read_picture(node: &Node, joins: Joins, terrains: i32, reader: &Reader) -> Checked<Picture> {
    let table = node.table("a terrain's picture")?;
    table.allow_only(PICTURE_KEYS.into_iter(), &"a terrain's picture")?;
    let Some(around) = table.get("around") else { refuse!(node.place, "a terrain's picture needs around") };
    let mut places = [0; 8];
    for (place, node) in places.iter_mut().zip(around.items::<8>("around", "8 numbers, clockwise from the top")?) {
        *place = whole_of(node, "each of around", 0..=terrains)? as u8;
    }
    let middle = whole(table, "middle", 0..=terrains)?.unwrap_or(0) as u8;
    let part = reader.part(node, Point::default())?;
    let look = Look { around: u64::from_le_bytes(places) & joins.places(), middle };
    Ok(Picture { look, number: part.picture, flips: part.flips, odds: odds_in(table)? })
}
