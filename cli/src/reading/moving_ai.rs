//! The `.map` files of Moving AI's pathfinding benchmarks: a header, then a character for each tile.

use super::drawing::{Drawing, Places};
use super::meanings::{Mark, Meanings};
use super::{Options, limits, quoted};
use anyhow::{Context, Result, bail, ensure};
use drunkard_formats::kinds::Description;

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
    let (width, height) = read_header(&mut lines)?;
    let first_line = lines.peek().map_or(0, |&(number, _)| number);

    let mut meanings = Meanings::new("symbols", options)?;
    let mut tiles = Vec::with_capacity(width as usize * height as usize);
    for rows_read in 0..height {
        let (number, row) = lines.next().with_context(|| format!("it ends after {rows_read} of its {height} rows"))?;
        let length = row.chars().count();
        ensure!(length == width as usize, "line {number} has {length} tiles, but the width is {width}");
        for symbol in row.chars() {
            tiles.push(meanings.tile(symbol.into(), |_| mark(symbol))?);
        }
    }
    if let Some((number, _)) = lines.next() {
        bail!("line {number} is beyond the height of {height}");
    }
    meanings.finish((width, height), tiles, Places::Text { line: first_line, column: 1 })
}

fn read_header<'a>(lines: &mut impl Iterator<Item = (i64, &'a str)>) -> Result<(u32, u32)> {
    let (mut width, mut height) = (None, None);
    for (number, line) in lines {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let side = || value.trim().parse().with_context(|| format!("line {number}: the {key} is {}", quoted(value)));
        match &*key.to_ascii_lowercase() {
            "type" => {}
            "width" => width = Some(side()?),
            "height" => height = Some(side()?),
            "map" => {
                let (width, height) = width.zip(height).context("its header needs a width and a height")?;
                return limits::checked_size(width, height);
            }
            _ => bail!("line {number}: expected type, height, width or map, not {}", quoted(key)),
        }
    }
    bail!("its header does not end with the line \"map\"")
}

fn mark(symbol: char) -> Mark {
    let name = match symbol {
        '.' | 'G' => Some("floor"),
        '@' | 'O' => Some("wall"),
        'T' => Some("tree"),
        // Swamp, which can be entered from land.
        'S' => Some("shallows"),
        'W' => Some("water"),
        _ => None,
    };
    Mark { label: symbol.into(), default: name.map(Description::named), ..Mark::default() }
}
