//! The row and the column of labels that pandas and R write round a table, which would pass for tiles.

use super::grid::whole_number;

/// Two cells that count up are as likely to be a wall and a floor. Three would put a door beside a corner.
const LEAST_LABELS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Headers {
    pub has_row: bool,
    pub has_column: bool,
}

impl Headers {
    /// `first_row` and `first_column` both begin with the top left cell.
    pub fn find(first_row: &[String], first_column: &[String]) -> Self {
        let (across, down) = (&first_row[1..], &first_column[1..]);
        // Labels need something to label.
        if down.is_empty() || across.is_empty() {
            return Self::default();
        }
        let has_empty_corner = first_row[0].trim().is_empty();
        let has_both = match has_empty_corner {
            // Columns that count from 0 after the corner mean an index, whatever is in it.
            true => counts_up(down) || counts_from(0, across),
            false => counts_up(down) && counts_up(across),
        };
        if has_both {
            return Self { has_row: true, has_column: true };
        }
        let has_row = counts_up(first_row) || (has_empty_corner && counts_up(across));
        Self { has_row, has_column: !has_row && counts_up(first_column) }
    }

    /// For a message.
    pub fn name(self) -> Option<&'static str> {
        match (self.has_row, self.has_column) {
            (true, true) => Some("first row and column"),
            (true, false) => Some("first row"),
            (false, true) => Some("first column"),
            (false, false) => None,
        }
    }
}

/// Whether they are 0, 1, 2 and so on, or the same from 1.
fn counts_up(cells: &[String]) -> bool {
    counts_from(0, cells) || counts_from(1, cells)
}

fn counts_from(first: i32, cells: &[String]) -> bool {
    cells.len() >= LEAST_LABELS
        && cells.iter().zip(first..).all(|(cell, label)| whole_number(cell.trim()) == Some(label))
}
