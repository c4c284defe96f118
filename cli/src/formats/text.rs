//! A character for each tile.

use super::KINDS;
use crate::maps::Map;
use anyhow::Result;
use std::io::Write;

pub fn encode(map: &Map, colour: bool) -> Result<Vec<u8>> {
    let symbols = KINDS.map(|kind| kind.symbol);
    let mut text = Vec::with_capacity(map.tiles().len() + map.height() as usize);
    for row in map.rows() {
        if colour {
            for run in row.chunk_by(|a, b| a == b) {
                let kind = KINDS[run[0] as usize];
                write!(text, "{}{}", kind.ansi.render_fg(), char::from(kind.symbol).to_string().repeat(run.len()))?;
            }
            write!(text, "{}", anstyle::Reset)?;
        } else {
            text.extend(row.iter().map(|&tile| symbols[tile as usize % symbols.len()]));
        }
        text.push(b'\n');
    }
    Ok(text)
}
