//! Tile values, a row to a line.

use crate::maps::Map;
use anyhow::Result;

pub fn encode(map: &Map) -> Result<Vec<u8>> {
    encode_from(map, b'0')
}

/// Every tile value is one digit. `first` is the digit for value 0.
pub fn encode_from(map: &Map, first: u8) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::with_capacity(2 * map.tiles().len()));
    let mut record = csv::ByteRecord::new();
    for row in map.rows() {
        record.clear();
        row.iter().for_each(|&tile| record.push_field(&[first + tile as u8]));
        writer.write_byte_record(&record)?;
    }
    Ok(writer.into_inner()?)
}
