//! Autotiles and collision shapes, as JSON.

use crate::args::Scene;
use anyhow::Result;
use drunkard::{Autotile, Outlines, Rect};
use drunkard_formats::maps::Map;
use drunkard_formats::solids;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Serialize)]
struct Document {
    width: u32,
    height: u32,
    autotiles: BTreeMap<&'static str, Pictures>,
    rects: Vec<Bounds>,
    outlines: Vec<Shape>,
}

#[derive(Serialize)]
struct Pictures {
    masks: &'static [u8],
    indices: Vec<Vec<u8>>,
}

#[derive(Serialize)]
struct Bounds {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
}

#[derive(Serialize)]
struct Shape {
    outline: Vec<[i32; 2]>,
    holes: Vec<Vec<[i32; 2]>>,
}

pub fn write(map: &Map, scene: &Scene, out: &mut impl Write) -> Result<()> {
    let solids = solids::named(map, &scene.solid, scene.beyond())?;
    let mut autotiles = BTreeMap::new();
    for set in Autotile::ALL {
        let columns = solids.autotile_size(set).0 as usize;
        let indices = solids.autotile(set)?.chunks(columns).map(Vec::from).collect();
        autotiles.insert(set.name(), Pictures { masks: set.masks(), indices });
    }
    let (width, height) = solids.size();
    let bounds = |Rect { x, y, width, height }| Bounds { x, y, width, height };
    let rects = solids.wall_rects()?.into_iter().map(bounds).collect();
    let document = Document { width, height, autotiles, rects, outlines: shapes(&solids.outlines()?) };
    Ok(serde_json::to_writer(out, &document).map_err(io::Error::from)?)
}

fn shapes(found: &Outlines) -> Vec<Shape> {
    let corners = |outline| found.points_of(outline).iter().map(|point| [point.x, point.y]).collect();
    let groups = found.outlines.chunk_by(|_, next| next.is_hole);
    groups.map(|group| Shape { outline: corners(&group[0]), holes: group[1..].iter().map(corners).collect() }).collect()
}
