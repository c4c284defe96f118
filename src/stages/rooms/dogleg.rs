//! A corridor between two rooms on either side of a strip of wall.

use crate::grid::Rect;

/// A stretch of one axis. Pairs of them, indexed by axis, let one piece of code serve both directions.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: i32,
    pub length: u32,
}

impl Span {
    #[inline(always)]
    pub fn between(a: i32, b: i32) -> Self {
        Self { start: a.min(b), length: a.abs_diff(b) + 1 }
    }

    #[inline(always)]
    pub fn last(self) -> i32 {
        self.start + self.length as i32 - 1
    }

    /// A random part of it, at least `fill` of its length if the limits allow.
    #[inline(always)]
    pub fn part(self, fill: f64, min: u32, max: u32, mut below: impl FnMut(u32) -> u32) -> Self {
        let max = self.length.min(max);
        let min = ((f64::from(self.length) * fill + 0.5) as i32 as u32).max(min).min(max);
        let length = min + below(max - min + 1);
        Self { start: self.start + below(self.length - length + 1) as i32, length }
    }
}

#[inline(always)]
pub fn rect_of([x, y]: [Span; 2]) -> Rect {
    Rect::new(x.start, y.start, x.length, y.length)
}

#[inline(always)]
pub fn spans_of(rect: Rect) -> [Span; 2] {
    [Span { start: rect.x, length: rect.width }, Span { start: rect.y, length: rect.height }]
}

/// Turns along and across an axis into x and y, or back.
#[inline(always)]
pub fn oriented<T: Copy>(axis: usize, along: T, across: T) -> [T; 2] {
    let pair = [along, across];
    [pair[axis & 1], pair[!axis & 1]]
}

/// Three legs from `low` to `high` along `axis`: straight if the rooms face each other, otherwise with a jog at
/// `middle`. The first leg starts, and the last ends, in a room's wall.
#[inline(always)]
pub fn dogleg(axis: usize, low: Rect, high: Rect, middle: i32, mut below: impl FnMut(u32) -> u32) -> [Rect; 3] {
    let [[low_along, low], [high_along, high]] = [low, high].map(spans_of).map(|[x, y]| oriented(axis, x, y));
    let (first, last) = (low.start.max(high.start), low.last().min(high.last()));
    let mut pick = |span: Span| span.start + below(span.length) as i32;
    let from = pick(core::hint::select_unpredictable(first <= last, Span::between(first, last), low));
    let to = core::hint::select_unpredictable(first <= last, from, pick(high));
    let leg = |along: (i32, i32), across: (i32, i32)| {
        rect_of(oriented(axis, Span::between(along.0, along.1), Span::between(across.0, across.1)))
    };
    [
        leg((low_along.last() + 1, middle), (from, from)),
        leg((middle, middle), (from, to)),
        leg((middle, high_along.start - 1), (to, to)),
    ]
}
