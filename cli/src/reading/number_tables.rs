//! Telling a table of numbers from a drawing, where a file's name does not.

use super::grid::whole_number;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Two runs of digits with a gap between are more likely a drawing of two walls.
const LEAST_COLUMNS_BETWEEN_SPACES: usize = 3;

/// `start` is the beginning of a text, and `is_cut` says that it may end in the middle of a number.
pub fn is_table_of_numbers(start: &str, is_cut: bool) -> bool {
    let start = if is_cut { start.trim_end_matches(is_in_number) } else { start };
    let lines: Vec<_> = start.split(['\n', '\r']).filter(|line| !line.trim().is_empty() && !is_comment(line)).collect();
    let rows: Vec<Vec<_>> = lines.iter().map(|line| numbers_in(line).collect()).collect();
    let cells = || rows.iter().flatten();
    if cells().next().is_none() || !lines.iter().all(|line| has_only_numbers(line)) {
        return false;
    }
    if lines.iter().any(|line| line.contains(SEPARATORS)) {
        return true;
    }
    // A drawing in digits may have spaces too, but seldom so evenly, and its runs of digits make odd numbers.
    let is_plain = |cell: &&str| whole_number(cell).is_some() && !matches!(cell.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let (width, whole_rows) = (rows[0].len(), &rows[..rows.len() - usize::from(is_cut)]);
    width >= LEAST_COLUMNS_BETWEEN_SPACES && whole_rows.iter().all(|row| row.len() == width) && cells().all(is_plain)
}

pub fn has_only_numbers(line: &str) -> bool {
    let belongs = |symbol| is_in_number(symbol) || SEPARATORS.contains(&symbol) || matches!(symbol, ' ' | '"');
    line.chars().all(belongs) && numbers_in(line).all(|cell| cell.parse::<f64>().is_ok())
}

/// As NumPy writes a header or a footer. A row of symbols may start the same way, but has no words.
pub fn is_comment(line: &str) -> bool {
    let has_word = |text: &str| text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphanumeric));
    line.strip_prefix("# ").is_some_and(has_word)
}

fn is_in_number(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '-' | '+' | '.' | 'e' | 'E')
}

fn numbers_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol| !is_in_number(symbol)).filter(|cell| !cell.is_empty())
}
