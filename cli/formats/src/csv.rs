//! Tile values, a row to a line.

use crate::maps::Map;
use crate::spelling::Spelling;
use std::io::{self, Write};

pub fn write(map: &Map, out: &mut impl Write) -> io::Result<()> {
    let mut numbers = Spelling::values(&map.kinds);
    for row in map.rows() {
        numbers.write(row, out)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
