//! A character for each tile.

use super::spelling::Spelling;
use crate::maps::Map;
use std::io::{self, Write};

pub fn write(map: &Map, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let mut symbols = Spelling::symbols(&map.kinds);
    for row in map.rows() {
        if colour {
            for run in row.chunk_by(|a, b| a == b) {
                write!(out, "{}", map.kinds[run[0] as usize].ansi.render_fg())?;
                symbols.write(run, out)?;
            }
            write!(out, "{}", anstyle::Reset)?;
        } else {
            symbols.write(row, out)?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}
