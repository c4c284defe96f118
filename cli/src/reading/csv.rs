//! A cell for each tile: our values, Tiled's ids, or the symbols and names of a spreadsheet.

use super::drawing::{Drawing, Places};
use super::grid::{self, Cells};
use super::headers::Headers;
use super::number_tables::{has_only_numbers, is_comment};
use super::{Options, limits, pick_one};
use anyhow::{Result, ensure};
use csv::{ByteRecord, ReaderBuilder};
use drunkard_formats::kinds::MOST_KINDS;

/// Of two that are as common in a file, the later is taken.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// No level is lower, so blank lines that are closer are only spacing.
const LEAST_ROWS_OF_A_LEVEL: usize = 3;

/// No map counts up for this long by chance, since it has fewer kinds of tile.
const MOST_LABELS_READ: usize = MOST_KINDS + 2;

/// A line that is not blank, with its number.
type Row<'a> = (usize, &'a str);

/// One map's rows.
struct Table<'a> {
    rows: Vec<Row<'a>>,
    separator: u8,
    /// The rows again, with one separator between cells.
    text: String,
}

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    let separator = separator_of(text);
    let table = Table::new(pick_one(maps_in(text, separator), options.pick)?, separator);
    let headers = if options.has_no_header { Headers::default() } else { table.headers()? };
    let mut drawing = grid::read(options, |cells| table.read(headers, cells))?;
    if let Some(skipped) = headers.name() {
        let advice = if options.tiles_are_implied { "header = false" } else { "--no-header" };
        drawing.warnings.push(format!("its {skipped} looked like labels, not tiles: if they are tiles, give {advice}"));
    }
    Ok(drawing)
}

/// The commonest in the last line, which is never a title.
fn separator_of(text: &str) -> u8 {
    let line =
        text.trim_end().rsplit(['\n', '\r']).find(|line| !is_comment(line) && !line.is_empty()).unwrap_or_default();
    if has_decimal_commas(line) {
        return b';';
    }
    let counted = SEPARATORS.map(|separator| (separator, line.bytes().filter(|&byte| byte == separator).count()));
    counted.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map_or(b' ', |most| most.0)
}

/// As in `1,0;0,0`, which much of Europe's software writes. Its commas outnumber its semicolons.
fn has_decimal_commas(line: &str) -> bool {
    let is_number = |cell: &str| cell.trim().is_empty() || cell.trim().replacen(',', ".", 1).parse::<f64>().is_ok();
    line.contains(';') && line.split(';').all(is_number)
}

/// `--count` writes maps of one height with a blank line between. Any other blank line is only spacing.
fn maps_in(text: &str, separator: u8) -> Vec<Vec<Row<'_>>> {
    let is_blank = |line: &str| line.bytes().all(|byte| byte == separator || byte.is_ascii_whitespace());
    // Excel may name its separator in a line of its own.
    let is_row = |&(_, line): &Row| !is_blank(line) && !line.starts_with("sep=");
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut rows: Vec<Row> = (1..).zip(lines).filter(is_row).collect();
    // Among symbols and names, such a line could be a row.
    let has_comments = rows.iter().any(|(_, line)| is_comment(line));
    if has_comments && rows.iter().all(|(_, line)| is_comment(line) || has_only_numbers(line)) {
        rows.retain(|(_, line)| !is_comment(line));
    }
    let blocks = || rows.chunk_by(|above, below| above.0 + 1 == below.0);
    let height = blocks().next().map_or(0, <[Row]>::len);
    let is_batch = height >= LEAST_ROWS_OF_A_LEVEL && blocks().all(|block| block.len() == height);
    if is_batch || rows.is_empty() { blocks().map(Vec::from).collect() } else { vec![rows] }
}

impl<'a> Table<'a> {
    fn new(rows: Vec<Row<'a>>, separator: u8) -> Self {
        let tidy = |&(_, line): &Row| match separator {
            b' ' => line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n",
            _ => format!("{line}\n"),
        };
        Self { text: rows.iter().map(tidy).collect(), rows, separator }
    }

    /// Visits each row in turn, for as long as `visit` gives true.
    fn for_each_row(&self, mut visit: impl FnMut(&ByteRecord) -> Result<bool>) -> Result<()> {
        let mut builder = ReaderBuilder::new();
        let mut reader =
            builder.has_headers(false).flexible(true).delimiter(self.separator).from_reader(self.text.as_bytes());
        let (mut record, first_line, mut width) = (ByteRecord::new(), self.rows[0].0, None);
        for &(line, _) in &self.rows {
            ensure!(reader.read_byte_record(&mut record)?, "a quote is not closed before line {line}");
            let (cells, width) = (record.len(), *width.get_or_insert(record.len()));
            ensure!(cells == width, "line {line} has {cells} cells, but line {first_line} has {width}");
            if !visit(&record)? {
                break;
            }
        }
        Ok(())
    }

    fn headers(&self) -> Result<Headers> {
        let word = |cell: &[u8]| String::from_utf8_lossy(cell).into_owned();
        let (mut first_row, mut first_column) = (Vec::new(), Vec::new());
        self.for_each_row(|record| {
            if first_row.is_empty() {
                first_row.extend(record.iter().take(MOST_LABELS_READ).map(word));
            }
            first_column.push(word(&record[0]));
            Ok(first_column.len() < MOST_LABELS_READ)
        })?;
        if first_row.len() > 1 {
            first_row.pop_if(|last| last.trim().is_empty());
        }
        Ok(Headers::find(&first_row, &first_column))
    }

    fn read(&self, headers: Headers, mut cells: Cells) -> Result<Drawing> {
        let (skipped_rows, skipped_columns) = (usize::from(headers.has_row), usize::from(headers.has_column));
        let rows = &self.rows[skipped_rows..];
        let (mut tiles, mut width, mut rows_met) = (Vec::new(), 0, 0);
        let mut is_last_column_empty = true;
        self.for_each_row(|record| {
            width = record.len() - skipped_columns;
            limits::checked_size(width as i64, rows.len() as i64)?;
            rows_met += 1;
            if rows_met > skipped_rows {
                for cell in record.iter().skip(skipped_columns) {
                    tiles.push(cells.tile(cell)?);
                }
            }
            is_last_column_empty &= record[record.len() - 1].trim_ascii().is_empty();
            Ok(true)
        })?;
        // A separator that ends every line starts no column.
        if is_last_column_empty && width > 1 {
            tiles = tiles.chunks(width).flat_map(|row| &row[..width - 1]).copied().collect();
            width -= 1;
        }
        let has_gaps = rows[rows.len() - 1].0 - rows[0].0 >= rows.len();
        let first = Places::Text { line: rows[0].0 as i64, column: skipped_columns as i64 + 1 };
        cells.finish((width as u32, rows.len() as u32), tiles, if has_gaps { Places::FROM_ZERO } else { first })
    }
}
