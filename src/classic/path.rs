//! Planned paths. They ignore the bounds, and follow the target if it moves.

use crate::classic::Drunkard;
use crate::grid::Point;
use alloc::vec::Vec;

pub enum Path {
    None,
    Line(Line),
    Tunnel(Tunnel),
    /// The tiles still to visit, last first, ending with the one that the walker should be on.
    Route(Vec<Point>),
}

/// Bresenham's line.
pub struct Line {
    diagonal_steps: bool,
    width: i64,
    height: i64,
    direction: Point,
    error: i64,
}

impl Line {
    fn new(from: Point, to: Point, diagonal_steps: bool) -> Self {
        let (width, height) = (i64::from(from.x.abs_diff(to.x)), i64::from(from.y.abs_diff(to.y)));
        let sign = |from: i32, to: i32| if to > from { 1 } else { -1 };
        let direction = Point::new(sign(from.x, to.x), sign(from.y, to.y));
        let error = match diagonal_steps {
            true if width > height => width / 2,
            true => -(height / 2),
            false => (width - height).div_euclid(2),
        };
        Self { diagonal_steps, width, height, direction, error }
    }

    fn advance(&mut self, from: Point, to: Point) -> Option<Point> {
        let (moves_x, moves_y) = match self.diagonal_steps {
            true => (self.error > -self.width, self.error < self.height),
            false => (self.error >= 0, self.error < 0),
        };
        let step = Point::new(self.direction.x * i32::from(moves_x), self.direction.y * i32::from(moves_y));
        self.error += self.width * i64::from(moves_y) - self.height * i64::from(moves_x);
        // Someone may have moved either end; stopping when the line no longer gains keeps it finite.
        let gains = |step: i32, from: i32, to: i32| step == 0 || step == to.cmp(&from) as i32;
        ((moves_x || moves_y) && gains(step.x, from.x, to.x) && gains(step.y, from.y, to.y)).then_some(from + step)
    }
}

/// Up to two straight legs.
pub struct Tunnel {
    legs_left: u8,
    horizontal: bool,
}

impl Tunnel {
    #[inline(always)]
    fn advance(&mut self, mut at: Point, to: Point) -> Option<Point> {
        if self.legs_left == 0 {
            return None;
        }
        let (along, goal) = if self.horizontal { (&mut at.x, to.x) } else { (&mut at.y, to.y) };
        *along = along.wrapping_add(if goal < *along { -1 } else { 1 });
        if *along == goal {
            (self.legs_left, self.horizontal) = (self.legs_left - 1, !self.horizontal);
        }
        Some(at)
    }
}

impl Drunkard<'_> {
    /// Plans a straight line to the target, with diagonal steps. It replaces any path.
    pub fn line_path_to_target(&mut self) {
        self.path = Path::Line(Line::new(self.position, self.read_target(), true));
    }

    /// Plans a straight line to the target in four-way steps, so that its tiles touch by their sides. It replaces any
    /// path.
    pub fn four_way_line_path_to_target(&mut self) {
        self.path = Path::Line(Line::new(self.position, self.read_target(), false));
    }

    /// Plans to follow `route`, which starts at the walker.
    pub(crate) fn follow(&mut self, mut route: Vec<Point>) {
        route.reverse();
        self.path = Path::Route(route);
    }

    /// Plans an L-shaped path to the target, with either leg first. It replaces any path.
    #[inline]
    pub fn tunnel_path_to_target(&mut self) {
        let target = self.read_target();
        let (across, down) = (self.position.x != target.x, self.position.y != target.y);
        let horizontal = if across && down { self.rng.chance(0.5) } else { across };
        self.path = Path::Tunnel(Tunnel { legs_left: u8::from(across) + u8::from(down), horizontal });
    }

    /// Drops the path.
    pub fn cancel_path(&mut self) {
        self.path = Path::None;
    }

    /// Takes the path's next step, or drops the path if it has run out. False only when there was no path, so a path
    /// of n steps is true n + 1 times.
    #[inline(always)]
    pub fn walk_path(&mut self) -> bool {
        if let (Path::Tunnel(tunnel), false) = (&mut self.path, self.target_is_unread)
            && let Some(next) = tunnel.advance(self.position, self.target)
        {
            self.position = next;
            return true;
        }
        self.walk_any_path()
    }

    #[inline(never)]
    fn walk_any_path(&mut self) -> bool {
        let target = self.read_target();
        let next = match &mut self.path {
            Path::None => return false,
            Path::Tunnel(tunnel) => tunnel.advance(self.position, target),
            Path::Line(line) => line.advance(self.position, target),
            Path::Route(route) => route.pop().filter(|&at| at == self.position).and(route.last().copied()),
        };
        match next {
            Some(next) => self.position = next,
            None => self.cancel_path(),
        }
        true
    }
}
