//! A character for each tile.

use crate::maps::Map;
use crate::marks::{ThingKinds, kinds_of, rgb_of};
use crate::spelling::Spelling;
use anstyle::{AnsiColor, RgbColor, Style};
use drunkard::ThingColours;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// Out of 255. On a brighter colour, a black letter is easier to read than a white one.
const BRIGHTEST_BEHIND_WHITE: f32 = 125.0;

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub has_colour: bool,
    pub has_things: bool,
}

pub fn write(map: &Map, look: Look, out: &mut impl Write) -> io::Result<()> {
    if let Some(frame) = &map.frame {
        writeln!(out, "{frame}")?;
    }
    let things = if look.has_things { &map.things[..] } else { &[] };
    let mut kinds = ThingKinds::default();
    let kind_at: BTreeMap<_, _> = things.iter().map(|thing| (map.index(thing.at), kinds.number(&thing.kind))).collect();
    let letters = kinds.with_letters(map);
    let mut colours = ThingColours::default();
    colours.add(kinds_of(things));
    let mark = |kind: usize| {
        let (name, letter) = letters[kind];
        let style = if look.has_colour { mark_style(colours.of(name)) } else { Style::new() };
        format!("{style}{letter}{style:#}")
    };

    let mut symbols = Spelling::symbols(&map.kinds);
    let width = map.width as usize;
    for row_start in (0..map.tiles.len()).step_by(width) {
        let row_end = row_start + width;
        let mut next = row_start;
        for (&index, &kind) in kind_at.range(row_start..row_end) {
            write_tiles(map, &map.tiles[next..index], look, &mut symbols, out)?;
            out.write_all(mark(kind).as_bytes())?;
            next = index + 1;
        }
        write_tiles(map, &map.tiles[next..row_end], look, &mut symbols, out)?;
        out.write_all(b"\n")?;
    }
    if !letters.is_empty() {
        let key: Vec<_> =
            letters.iter().enumerate().map(|(kind, (name, _))| format!("{} {name}", mark(kind))).collect();
        writeln!(out, "things: {}", key.join(", "))?;
    }
    Ok(())
}

fn write_tiles(map: &Map, tiles: &[u32], look: Look, symbols: &mut Spelling, out: &mut impl Write) -> io::Result<()> {
    if !look.has_colour {
        return symbols.write(tiles, out);
    }
    for run in tiles.chunk_by(|a, b| a == b) {
        write!(out, "{}", map.kinds[run[0] as usize].on_terminal.render_fg())?;
        symbols.write(run, out)?;
    }
    write!(out, "{}", anstyle::Reset)
}

fn mark_style(colour: u32) -> Style {
    let [red, green, blue] = rgb_of(colour);
    // As the eye weighs them, by ITU-R BT.601.
    let brightness = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue);
    let letter = if brightness > BRIGHTEST_BEHIND_WHITE { AnsiColor::Black } else { AnsiColor::BrightWhite };
    letter.on(RgbColor(red, green, blue))
}
