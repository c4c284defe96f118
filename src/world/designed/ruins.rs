//! The buildings of ruins.

use crate::grid::{BitGrid, Rect};
use crate::rng::Dice;
use crate::stages::{Span, rect_of, spans_of};

/// Four walls with a way all round them, most of them broken by a gap, and at least one.
pub fn put_up_ruin(stances: &mut BitGrid, room: Rect, body: u32, dice: &mut Dice) {
    let (whole, extra) = (stances.whole(), body - 1);
    // A wall blocks the corners above and to the left of it too, which must stay within the cell.
    let inside =
        spans_of(room).map(|span| Span { start: span.start + extra as i32, length: span.length.saturating_sub(extra) });
    if inside.iter().any(|span| span.length < body + 2) {
        return;
    }
    stances.set_rect(whole.overlap(room.grown(2)));
    let first_side = dice.below(4) as usize;
    for side in 0..4 {
        let (axis, is_far) = (side % 2, side >= 2);
        let (along, across) = (inside[axis], inside[1 - axis]);
        let line = Span { start: if is_far { across.last() + 1 } else { across.start - 1 }, length: 1 };
        let has_gap = side == first_side || dice.below(3) != 0;
        let gap = along.part(0.0, body, along.length.div_ceil(2).max(body), |count| dice.below(count));
        let gap = if has_gap { gap } else { Span { length: 0, ..gap } };
        for part in [Span::between(along.start - 1, gap.start - 1), Span::between(gap.last() + 1, along.last() + 1)] {
            let spans = if axis == 0 { [part, line] } else { [line, part] };
            let blocked = spans.map(|span| Span { start: span.start - extra as i32, length: span.length + extra });
            stances.clear_rect(whole.overlap(rect_of(blocked)));
        }
    }
}
