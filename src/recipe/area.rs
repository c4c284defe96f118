//! Areas in a recipe: in tiles, or as shares.

use super::numbers::Limits;
use super::tree::{Node, Value};
use crate::grid::{MAX_TILES, Rect};
use crate::mistake::{Checked, refuse};
use crate::rng::Dice;

/// Shares written as 0.7 and 0.3 may add up to a hair over 1.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub enum Area {
    Tiles(Rect),
    /// The x, y, width and height, as shares of the area around it.
    Shares([f64; 4]),
}

impl Area {
    pub fn read(node: &Node, key: &str) -> Checked<Self> {
        let parts: &[Node; 4] = node.items(key, "[x, y, width, height], in tiles or as shares like \"50%\"")?;
        let has_percentage = parts.iter().any(|part| matches!(part.value, Value::Text(..)));
        let is_shares = has_percentage || parts.iter().any(|part| matches!(part.value, Value::Real(_)));
        let mut numbers = [0.0; 4];
        for (place, part) in parts.iter().enumerate() {
            numbers[place] = if has_percentage {
                read_percentage(part)?
            } else if is_shares {
                Limits::real(0.0, 1.0).read(part, "each part of an area with a decimal point")?
            } else {
                Limits::whole(0, MAX_TILES).read(part, "each part of an area in tiles")?
            };
        }
        let [x, y, width, height] = numbers;
        if width == 0.0 || height == 0.0 {
            refuse!(node.place, "{key} must have a width and a height above 0");
        }
        if !is_shares {
            return Ok(Self::Tiles(Rect::new(x as i32, y as i32, width as u32, height as u32)));
        }
        if (x + width).max(y + height) > 1.0 + ROUNDING {
            refuse!(
                node.place,
                "{key} runs off the map: as shares, x + width and y + height must each be at most 100%"
            );
        }
        Ok(Self::Shares(numbers))
    }

    /// `around` must not be empty. Shares that meet give areas that meet, and none gives less than a tile.
    pub fn within(self, around: Rect) -> Rect {
        let [x, y, width, height] = match self {
            Self::Tiles(rect) => return rect,
            Self::Shares(shares) => shares,
        };
        let span = |start: f64, length: f64, side: u32| {
            let edge = |share: f64| ((share * f64::from(side) + 0.5 + ROUNDING) as u32).min(side);
            let first = edge(start).min(side - 1);
            (first as i32, edge(start + length).saturating_sub(first).max(1))
        };
        let ((left, width), (top, height)) = (span(x, width, around.width), span(y, height, around.height));
        Rect::new(around.x + left, around.y + top, width, height)
    }
}

/// A share from 0 to 1. The only number allowed beside percentages is 0, since 1 could mean one tile or all of them.
fn read_percentage(node: &Node) -> Checked<f64> {
    let percent = match &node.value {
        Value::Text(text, _) => text.strip_suffix('%').and_then(|number| number.trim().parse::<f64>().ok()),
        _ => node.as_number().filter(|&number| number == 0.0),
    };
    match percent {
        Some(percent @ 0.0..=100.0) => Ok(percent / 100.0),
        _ => node.wrong("each part of an area in shares", "0 or a percentage from \"0%\" to \"100%\""),
    }
}

/// Cuts an area in two near its middle, while a side is at least one and a half times that of a district.
pub fn split_district(area: Rect, (width, height): (u32, u32), key: u64) -> Option<[Rect; 2]> {
    let (across, down) = (f64::from(area.width) / f64::from(width), f64::from(area.height) / f64::from(height));
    if across.max(down) < 1.5 {
        return None;
    }
    // From two fifths to three fifths, so that the borders of neighbours do not line up.
    let cut = |side: u32| side * 2 / 5 + Dice::new(key).below(side / 5 + 1);
    Some(if across >= down {
        let width = cut(area.width);
        [Rect { width, ..area }, Rect { x: area.x + width as i32, width: area.width - width, ..area }]
    } else {
        let height = cut(area.height);
        [Rect { height, ..area }, Rect { y: area.y + height as i32, height: area.height - height, ..area }]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_that_meet_leave_no_gap() {
        for side in 3..200 {
            let around = Rect::new(1, 1, side, 9);
            let [left, right] =
                [[0.0, 0.0, 0.3, 1.0], [0.3, 0.0, 0.7, 1.0]].map(|shares| Area::Shares(shares).within(around));
            assert_eq!((left.columns().end, left.joined(right)), (right.x, around));
        }
    }
}
