//! Spelling out the characters that a terminal would obey, so that a file cannot erase or reorder what is on the screen.

const ESCAPE: char = '\x1b';

/// Control characters, and those of Unicode that break a line or change the direction of text.
fn is_obeyed(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// As JSON and TOML spell it in a string.
fn push_escaped(shown: &mut String, symbol: char) {
    if is_obeyed(symbol) {
        shown.push_str(&format!("\\u{:04x}", u32::from(symbol)));
    } else {
        shown.push(symbol);
    }
}

pub fn line(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    text.chars().for_each(|symbol| push_escaped(&mut shown, symbol));
    shown
}

/// Line endings and tabs stay, and so do the codes for colours if `keeps_colours` is set.
pub fn lines(text: &str, keeps_colours: bool) -> String {
    let mut shown = String::with_capacity(text.len());
    for (at, symbol) in text.char_indices() {
        let rest = &text[at + symbol.len_utf8()..];
        match symbol {
            '\n' | '\t' => shown.push(symbol),
            '\r' if rest.starts_with('\n') => shown.push(symbol),
            ESCAPE if keeps_colours && starts_with_colour(rest) => shown.push(symbol),
            _ => push_escaped(&mut shown, symbol),
        }
    }
    shown
}

/// Like `[38;5;9m`.
fn starts_with_colour(text: &str) -> bool {
    let is_parameter = |symbol: char| symbol.is_ascii_digit() || symbol == ';';
    text.strip_prefix('[').is_some_and(|code| code.trim_start_matches(is_parameter).starts_with('m'))
}
