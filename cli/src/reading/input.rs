//! Opening a file, and telling its format.

use super::files::Files;
use super::input_format::InputFormat;
use super::limits::{MOST_BYTES, MOST_BYTES_WITH_LISTS, MOST_RECIPE_BYTES_READ};
use super::number_tables::is_table_of_numbers;
use anyhow::{Result, ensure};
use drunkard::MAX_TILES;
use drunkard_formats::kinds::STANDARD;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Enough to get past blank lines and indentation.
const BYTES_TO_TELL_BY: usize = 4096;

pub struct Input<'a> {
    pub path: &'a Path,
    /// The first bytes: as many as are read of a recipe, in case it is one.
    pub head: Vec<u8>,
    rest: Box<dyn Read>,
    /// 0 if it is not known.
    pub(super) length: u64,
}

impl<'a> Input<'a> {
    /// `-` is stdin.
    pub fn open(path: &'a Path, files: &Files) -> Result<Self> {
        let (mut rest, length): (Box<dyn Read>, _) = if path == Path::new("-") {
            (Box::new(io::stdin()), 0)
        } else {
            files.note(path);
            (Box::new(File::open(path)?), path.metadata()?.len())
        };
        let mut head = Vec::new();
        rest.by_ref().take(MOST_RECIPE_BYTES_READ as u64).read_to_end(&mut head)?;
        Ok(Self { path, head, rest, length })
    }

    /// Content comes before the extension: stdin has none, and `.map` means many things.
    pub fn format(&self) -> Result<InputFormat> {
        let start = self.start();
        if let Some(format) = by_signature(&self.head, &start) {
            return Ok(format);
        }
        let is_standard = |symbol: char| symbol.is_whitespace() || STANDARD.iter().any(|kind| kind.symbol == symbol);
        // These extensions say too little: NumPy, for one, saves its tables as .txt.
        let by_extension = self.by_extension().filter(|format| !matches!(format, InputFormat::Map | InputFormat::Txt));
        match by_extension {
            Some(format) if start.is_empty() || !start.chars().all(is_standard) => return Ok(format),
            _ => {}
        }
        ensure!(!start.contains('\0'), "it is not UTF-8 text, a PNG or a REXPaint image");
        Ok(if is_table_of_numbers(&start, self.head.len() > BYTES_TO_TELL_BY) {
            InputFormat::Csv
        } else {
            InputFormat::Txt
        })
    }

    /// Where either may be named. Both a recipe and a drawing may be text that begins with `#`.
    pub fn is_recipe(&self) -> bool {
        let is_toml = self.path.extension().is_some_and(|extension| extension == "toml");
        let text = String::from_utf8_lossy(&self.head);
        let is_text = self.format().is_ok_and(|format| format == InputFormat::Txt);
        is_toml || (is_text && (text.contains("stage") || text.contains(" = ")))
    }

    pub(super) fn into_bytes(self, format: InputFormat) -> Result<Vec<u8>> {
        let most = match format {
            InputFormat::Txt => MAX_TILES as usize,
            InputFormat::Json | InputFormat::Tmx | InputFormat::Ldtk => MOST_BYTES_WITH_LISTS,
            _ => MOST_BYTES,
        };
        let Self { head: mut bytes, rest, length, .. } = self;
        if length <= most as u64 && bytes.len() == MOST_RECIPE_BYTES_READ {
            bytes.reserve_exact((length as usize).saturating_sub(bytes.len()));
            rest.take((most + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
        }
        ensure!(length.max(bytes.len() as u64) <= most as u64, "it is over the limit of {} MiB", most >> 20);
        Ok(bytes)
    }

    fn start(&self) -> String {
        let start = String::from_utf8_lossy(&self.head[..self.head.len().min(BYTES_TO_TELL_BY)]);
        start.trim_start_matches('\u{feff}').trim_start().into()
    }

    fn by_extension(&self) -> Option<InputFormat> {
        InputFormat::named(self.path.extension()?.to_str()?)
    }
}

/// A recipe may start with `[[stage]]` or `[["stage"]]`, but its first row has no second cell.
fn is_list_of_rows(unspaced: &str) -> bool {
    let first_row = unspaced.trim_start_matches('[').split(']').next().unwrap_or_default();
    let starts_with_number = first_row.starts_with(|symbol: char| symbol.is_ascii_digit());
    let starts_with_value = ["\"", "-", "null", "true", "false"].iter().any(|value| first_row.starts_with(value));
    unspaced.starts_with("[[") && (starts_with_number || (starts_with_value && first_row.contains(',')))
}

/// A recipe may start with `["tiles"]`, but that has no second item, and more follows it.
fn is_list_of_texts(unspaced: &str) -> bool {
    let after_first = unspaced.strip_prefix("[\"").and_then(|rest| rest.split_once('"')).map(|(_, rest)| rest);
    after_first.is_some_and(|rest| rest.starts_with(",\"") || rest == "]")
}

fn by_signature(bytes: &[u8], start: &str) -> Option<InputFormat> {
    let unspaced: String = start.split_whitespace().collect::<String>().to_ascii_lowercase();
    let begins = |openings: &[&str]| openings.iter().any(|opening| unspaced.starts_with(opening));
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(InputFormat::Png),
        // Any gzip, since REXPaint has no signature of its own.
        [0x1f, 0x8b, ..] => Some(InputFormat::Xp),
        _ if begins(&["<?xml", "<!--", "<!doctype", "<map", "<tileset"]) => Some(InputFormat::Tmx),
        _ if begins(&["{\"", "[{\""]) => Some(InputFormat::Json),
        _ if is_list_of_rows(&unspaced) || is_list_of_texts(&unspaced) => Some(InputFormat::Json),
        _ if begins(&["type", "height", "width"]) && unspaced.contains("map") => Some(InputFormat::Map),
        _ => None,
    }
}
