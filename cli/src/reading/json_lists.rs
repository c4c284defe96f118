//! JSON that is only a list of rows, as `json.dumps(tiles.tolist())` writes, or a list of such maps. A row may be text.

use super::drawing::{Drawing, Places};
use super::grid::{self, Cells};
use super::{Options, limits, pick_one, text};
use anyhow::{Context, Result, bail, ensure};
use serde_json::value::RawValue;

/// How many lists the text begins by opening.
pub fn depth(text: &str) -> usize {
    text.chars().filter(|symbol| !symbol.is_whitespace()).take_while(|&symbol| symbol == '[').count()
}

/// Whether it is a list of strings.
pub fn has_rows_of_text(json: &str) -> bool {
    json.trim_start().strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('"'))
}

pub fn read_rows_of_text(json: &str, options: &Options) -> Result<Drawing> {
    let rows: Vec<String> = pick_one(vec![serde_json::from_str(json)?], options.pick)?;
    if let Some(y) = rows.iter().position(|row| row.trim_end().contains(['\n', '\r'])) {
        bail!("the row at y {y} has a line break in it");
    }
    let lines: Vec<_> = rows.iter().map(|row| row.trim_end_matches(['\n', '\r'])).collect();
    text::read(&lines.join("\n"), options)
}

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    let maps = if depth(text) > 2 { items(text)? } else { vec![text] };
    let rows = items(pick_one(maps, options.pick)?)?;
    grid::read(options, |cells| read_rows(&rows, cells))
}

fn items(list: &str) -> Result<Vec<&str>> {
    Ok(serde_json::from_str::<Vec<&RawValue>>(list)?.into_iter().map(RawValue::get).collect())
}

fn read_rows(rows: &[&str], mut cells: Cells) -> Result<Drawing> {
    let row_at = |y: usize| items(rows[y]).ok().with_context(|| format!("the row at y {y} is not a list"));
    ensure!(!rows.is_empty(), "it has no rows");
    let width = row_at(0)?.len();
    let size = limits::checked_size(width as i64, rows.len() as i64)?;
    let mut tiles = Vec::with_capacity(width * rows.len());
    for y in 0..rows.len() {
        let row = row_at(y)?;
        ensure!(row.len() == width, "the row at y {y} has {} tiles, but the first has {width}", row.len());
        for cell in row {
            tiles.push(match cell {
                "null" => cells.tile(b"")?,
                _ if cell.starts_with('"') => cells.tile(serde_json::from_str::<String>(cell)?.as_bytes())?,
                _ => cells.tile(cell.as_bytes())?,
            });
        }
    }
    cells.finish(size, tiles, Places::FROM_ZERO)
}
