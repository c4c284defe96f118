//! Autotiles and collision shapes, as JSON.

use anyhow::Result;
use drunkard::{Autotile, Beyond, Outlines, Point, Rect};
use drunkard_formats::json::{Each, write_field};
use drunkard_formats::maps::Map;
use drunkard_formats::solids;
use serde::Serialize;
use std::io::{self, Write};

/// What autotiles and collision shapes take to be solid.
pub struct Options {
    /// The names of the solid tiles. If there are none, the unwalkable tiles are solid.
    pub solid: Vec<String>,
    pub beyond: Beyond,
}

#[derive(Serialize)]
struct Pictures<Rows> {
    masks: &'static [u8],
    indices: Rows,
}

#[derive(Serialize)]
struct Bounds {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
}

#[derive(Serialize)]
struct Shape<Ring, Rings> {
    outline: Ring,
    holes: Rings,
}

/// Each part is made, written and dropped before the next, since together they are many times the size of the map.
pub fn write(map: &Map, options: &Options, out: &mut impl Write) -> Result<()> {
    let solids = solids::named(map, &options.solid, options.beyond)?;
    let (width, height) = solids.size();
    out.write_all(b"{")?;
    write_field(out, "width", width)?;
    write_field(out, "height", height)?;

    let mut sets = Autotile::ALL;
    sets.sort_by_key(|set| set.name());
    for (place, set) in sets.into_iter().enumerate() {
        let (indices, columns) = (solids.autotile(set)?, solids.autotile_size(set).0 as usize);
        write!(out, "{}\"{}\":", if place == 0 { "\"autotiles\":{" } else { "," }, set.name())?;
        write_value(out, Pictures { masks: set.masks(), indices: Each(indices.chunks(columns)) })?;
    }
    out.write_all(b"},")?;

    let solids = if map.blocked.is_empty() { solids } else { solids::in_the_way(map, &options.solid, options.beyond)? };
    let bounds = |&Rect { x, y, width, height }: &Rect| Bounds { x, y, width, height };
    write_field(out, "rects", Each(solids.wall_rects()?.iter().map(bounds)))?;
    out.write_all(b"\"outlines\":[")?;
    write_shapes(&solids.outlines()?, out)?;
    Ok(out.write_all(b"]}")?)
}

fn write_shapes(found: &Outlines, out: &mut impl Write) -> io::Result<()> {
    let corners = |outline| Each(found.points_of(outline).iter().map(|&Point { x, y }| [x, y]));
    for (place, group) in found.outlines.chunk_by(|_, next| next.is_hole).enumerate() {
        out.write_all(if place == 0 { b"" } else { b"," })?;
        write_value(out, Shape { outline: corners(&group[0]), holes: Each(group[1..].iter().map(corners)) })?;
    }
    Ok(())
}

fn write_value(out: &mut impl Write, value: impl Serialize) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &value)?)
}
