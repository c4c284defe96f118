//! A layer's numbers, in each of Tiled's encodings.

use super::model::{Data, Layer};
use crate::reading::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::io::Read;

const GID_BYTES: usize = 4;

/// Exactly `count` global ids, with their flags.
pub fn decode(data: &Data, layer: &Layer, count: usize) -> Result<Vec<u32>> {
    let gids = match (data, &*layer.encoding) {
        (Data::Numbers(gids), _) => gids.clone(),
        (Data::Json(json), "base64") => from_base64(&serde_json::from_str::<String>(json)?, layer, count)?,
        (Data::Json(json), "csv" | "") => serde_json::from_str(json).context("in its data")?,
        (Data::Text(text), "base64") => from_base64(text, layer, count)?,
        (Data::Text(text), "csv") => from_csv(text)?,
        (_, other) => bail!("the encoding {} is not one of Tiled's", quoted(other)),
    };
    ensure!(gids.len() <= count, "it has more tiles than the {count} that its size gives");
    ensure!(gids.len() == count, "it has only {} of its {count} tiles", gids.len());
    Ok(gids)
}

fn from_csv(text: &str) -> Result<Vec<u32>> {
    let number = |cell: &[u8]| match *cell {
        // Most cells, and parsing them would take most of the time.
        [digit @ b'0'..=b'9'] => Ok(u32::from(digit - b'0')),
        _ => {
            let word = str::from_utf8(cell.trim_ascii())?;
            word.parse().map_err(|_| anyhow!("{} is not a tile's number", quoted(word)))
        }
    };
    text.as_bytes().split(|&byte| byte == b',').map(number).collect()
}

fn from_base64(text: &str, layer: &Layer, count: usize) -> Result<Vec<u32>> {
    let packed = STANDARD.decode(text.split_ascii_whitespace().collect::<String>()).context("its base64 is damaged")?;
    let damaged = || format!("its {} data is damaged", layer.compression);
    let source: Box<dyn Read> = match &*layer.compression {
        "" => Box::new(&packed[..]),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..]).with_context(damaged)?),
        other => bail!("the compression {} is not one of Tiled's", quoted(other)),
    };
    // One tile too many shows that there are too many, however much more would unpack.
    let most_bytes = (count + 1) * GID_BYTES;
    let mut bytes = Vec::with_capacity(most_bytes);
    source.take(most_bytes as u64).read_to_end(&mut bytes).with_context(damaged)?;
    Ok(bytes.as_chunks::<GID_BYTES>().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}
