//! Makes a map and writes it as the command does. `../src/work/exporter.ts` is its only caller.
//!
//! An instance serves one export and is then dropped whole, so nothing here is freed.

use anyhow::Result;
use drunkard::{Recipe, WorldPoint};
use drunkard_formats::maker::Maker;
use drunkard_formats::marks::Marks;
use drunkard_formats::tiled::{Document, TILE_SIZE, tileset_file, tmx};
use drunkard_formats::{json, png};
use serde::Deserialize;

#[derive(Deserialize)]
struct Order {
    text: String,
    /// What the map gives as its style.
    style: String,
    seed: u64,
    width: u32,
    height: u32,
    /// For a world.
    corner: Option<(i64, i64)>,
    format: Format,
    file: String,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Format {
    Png,
    Json,
    Tmx,
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn read_order(into: *mut u8);
    safe fn save(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    safe fn fail(message: *const u8, length: usize);
}

/// Reads an order of so many bytes of JSON, then calls `save` for each file, or `fail`.
#[unsafe(no_mangle)]
extern "C" fn export(length: usize) {
    let mut order = vec![0; length];
    // SAFETY: the page writes the `length` bytes that it announced.
    unsafe { read_order(order.as_mut_ptr()) };
    if let Err(error) = fulfil(&order) {
        let message = format!("{error:#}");
        fail(message.as_ptr(), message.len());
    }
}

fn fulfil(order: &[u8]) -> Result<()> {
    let Order { text, style, seed, width, height, corner, format, file } = serde_json::from_slice(order)?;
    let recipe = Recipe::parse(&text)?;
    let maker = Maker::new(&recipe, &style, Some((width, height)), format != Format::Png);
    let map = match corner {
        Some((x, y)) => maker.region(seed, WorldPoint::new(x, y), format == Format::Json),
        None => maker.level(seed),
    }?;
    write_file(&file, |out| match format {
        Format::Png => png::write(maker.size, || Ok(&map), None, Marks::WhereHarmless, out),
        Format::Json => Ok(json::write(&map, out).map(|()| out.push(b'\n'))?),
        Format::Tmx => Ok(tmx::write(&Document::plain(&map), out)?),
    })?;
    if format == Format::Tmx {
        write_file(&tileset_file(&map.kinds), |out| png::write_tileset(&map.kinds, TILE_SIZE, out))?;
    }
    Ok(())
}

fn write_file(name: &str, write: impl FnOnce(&mut Vec<u8>) -> Result<()>) -> Result<()> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    save(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
    Ok(())
}
