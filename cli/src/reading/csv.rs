//! A cell for each tile: our values, Tiled's ids, or the symbols and names of a spreadsheet.

use super::drawing::{BLANK, Drawing, Places};
use super::meanings::{Mark, Meanings, Unknown};
use super::tiled::ID_BITS;
use super::tileset::Tileset;
use super::{Options, limits, numbering, pick_one};
use anyhow::{Result, ensure};
use csv::{ByteRecord, ReaderBuilder};
use drunkard_formats::kinds::{self, Description};
use drunkard_formats::maps::Map;
use std::collections::HashMap;

/// Of two that are as common in a file, the later is taken.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// No level is lower, so blank lines that are closer are only spacing.
const LEAST_ROWS_OF_A_LEVEL: usize = 3;
/// Codes from here on are words. Those below are numbers.
const FIRST_WORD: u64 = 1 << 32;

/// A line that is not blank, with its number.
type Row<'a> = (usize, &'a str);

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    let separator = separator_of(text);
    let rows = pick_one(maps_in(text, separator), options.pick)?;
    let read_as = |tileset| read_rows(&rows, separator, tileset, options);
    let outcome = read_as(Tileset::standard_or(options.tiles.as_deref()));
    if options.tiles.is_some() || !options.legend.is_empty() {
        return outcome;
    }
    // CSV does not say which numbering it has, but a level is mostly floor.
    match outcome {
        Ok(mut drawing) => {
            if !is_mostly_floor(&drawing.map) {
                drawing.warnings.push("its values may be a recipe's, as few are floor: if so, give --tiles".into());
            }
            Ok(drawing)
        }
        Err(error) if error.is::<Unknown>() => {
            let as_built_in = read_as(Tileset(kinds::COMMON.clone())).ok();
            let mut drawing = as_built_in.filter(|drawing| is_mostly_floor(&drawing.map)).ok_or(error)?;
            drawing.warnings.push("its values were read as the built-in recipes': --tiles dungeon agrees".into());
            Ok(drawing)
        }
        Err(error) => Err(error),
    }
}

/// Whether no kind to walk on is commoner than floor.
fn is_mostly_floor(map: &Map) -> bool {
    let mut counts = vec![0_u32; map.kinds.len()];
    map.tiles.iter().filter(|&&tile| tile != BLANK).for_each(|&tile| counts[tile as usize] += 1);
    let floor = map.kind_named("floor").map_or(0, |floor| counts[floor as usize]);
    map.kinds.iter().zip(counts).all(|(kind, count)| !kind.is_walkable || count <= floor)
}

/// The commonest in the last line, which is never a title.
fn separator_of(text: &str) -> u8 {
    let line = text.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
    let counted = SEPARATORS.map(|separator| (separator, line.bytes().filter(|&byte| byte == separator).count()));
    counted.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map_or(b' ', |most| most.0)
}

/// `--count` writes maps of one height with a blank line between. Any other blank line is only spacing.
fn maps_in(text: &str, separator: u8) -> Vec<Vec<Row<'_>>> {
    let is_blank = |line: &str| line.bytes().all(|byte| byte == separator || byte.is_ascii_whitespace());
    // Excel may name its separator in a line of its own.
    let is_row = |&(_, line): &Row| !is_blank(line) && !line.starts_with("sep=");
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let rows: Vec<Row> = (1..).zip(lines).filter(is_row).collect();
    let blocks = || rows.chunk_by(|above, below| above.0 + 1 == below.0);
    let height = blocks().next().map_or(0, <[Row]>::len);
    let is_batch = height >= LEAST_ROWS_OF_A_LEVEL && blocks().all(|block| block.len() == height);
    if is_batch || rows.is_empty() { blocks().map(Vec::from).collect() } else { vec![rows] }
}

fn read_rows(rows: &[Row], separator: u8, tileset: Tileset, options: &Options) -> Result<Drawing> {
    let mut meanings = Meanings::over(tileset, "values", options)?;
    let tidy = |&(_, line): &Row| match separator {
        b' ' => line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n",
        _ => format!("{line}\n"),
    };
    let text: String = rows.iter().map(tidy).collect();
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut record, mut words, mut tiles) = (ByteRecord::new(), HashMap::new(), Vec::new());
    let (first_line, mut width) = (rows[0].0, None);
    let mut is_last_column_empty = true;
    for &(line, _) in rows {
        ensure!(reader.read_byte_record(&mut record)?, "a quote is not closed before line {line}");
        let (cells, width) = (record.len(), *width.get_or_insert(record.len()));
        ensure!(cells == width, "line {line} has {cells} cells, but line {first_line} has {width}");
        limits::checked_size(width as i64, rows.len() as i64)?;
        for cell in &record {
            tiles.push(tile_of(cell, &mut words, &mut meanings)?);
        }
        is_last_column_empty &= record[width - 1].trim_ascii().is_empty();
    }
    numbering::check(options, |value| meanings.has_met(value))?;
    let mut width = width.unwrap_or(0);
    // A separator that ends every line starts no column.
    if is_last_column_empty && width > 1 {
        tiles = tiles.chunks(width).flat_map(|row| &row[..width - 1]).copied().collect();
        width -= 1;
    }
    let has_gaps = rows[rows.len() - 1].0 - first_line >= rows.len();
    let places = if has_gaps { Places::FROM_ZERO } else { Places::Text { line: first_line as i64, column: 1 } };
    meanings.finish((width as u32, rows.len() as u32), tiles, places)
}

fn tile_of(cell: &[u8], words: &mut HashMap<String, u64>, meanings: &mut Meanings) -> Result<u32> {
    let value = match *cell {
        // Nearly every cell, and parsing it would take most of the time.
        [digit @ b'0'..=b'9'] => u32::from(digit - b'0'),
        _ => {
            let word = str::from_utf8(cell)?.trim();
            match whole_number(word) {
                // Tiled's export has -1 for an empty cell, and flips in the highest bits.
                Some(-1) => return Ok(BLANK),
                Some(number) => number as u32 & ID_BITS,
                None if word.is_empty() => return Ok(BLANK),
                None => {
                    let next_code = FIRST_WORD + words.len() as u64;
                    let code = *words.entry(word.into()).or_insert(next_code);
                    return meanings.tile(code, |tileset| word_mark(word, tileset));
                }
            }
        }
    };
    meanings.tile(value.into(), |tileset| Mark::value(value, tileset))
}

/// A spreadsheet may write 1 as 1.0, and NumPy as 1.000000000000000000e+00.
fn whole_number(word: &str) -> Option<i32> {
    let is_whole = |number: &f64| f64::from(*number as i32) == *number;
    word.parse().ok().or_else(|| word.parse().ok().filter(is_whole).map(|number| number as i32))
}

fn word_mark(word: &str, tileset: &Tileset) -> Mark {
    match word.parse() {
        Ok(symbol) => Mark::symbol(symbol, tileset),
        Err(_) => Mark { label: word.into(), default: Some(Description::named(word)), ..Mark::default() },
    }
}
