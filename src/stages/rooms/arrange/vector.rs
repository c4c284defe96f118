//! Points of the plane. Only operations that every platform rounds alike are used on them.

use crate::grid::{Point, Rect};
use core::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// Too little to divide by.
const NEXT_TO_NOTHING: f64 = 1e-9;

#[derive(Clone, Copy, Default)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn of(point: Point) -> Self {
        Self::new(point.x.into(), point.y.into())
    }

    pub fn size_of(rect: Rect) -> Self {
        Self::new(rect.width.into(), rect.height.into())
    }

    pub fn middle_of(rect: Rect) -> Self {
        Self::of(rect.corner()) + Self::size_of(rect) * 0.5
    }

    pub fn rounded(self) -> Point {
        Point::new(libm::round(self.x) as i32, libm::round(self.y) as i32)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        libm::sqrt(self.dot(self))
    }

    /// To the nearest point of a line through some points.
    pub fn distance_to(self, line: &[Self]) -> f64 {
        let squares = line.windows(2).map(|leg| {
            let (way, offset) = (leg[1] - leg[0], self - leg[0]);
            let aside = offset - way * (way.dot(offset) / way.dot(way).max(NEXT_TO_NOTHING)).clamp(0.0, 1.0);
            aside.dot(aside)
        });
        libm::sqrt(squares.fold(f64::MAX, f64::min))
    }

    /// Of length 1. Rightward, if it is too short to have a direction.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > NEXT_TO_NOTHING { self * (1.0 / length) } else { Self::new(1.0, 0.0) }
    }

    pub fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    /// By the angle of a unit vector: their product, as complex numbers.
    pub fn turned(self, by: Self) -> Self {
        Self::new(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    /// The unit vector at half the angle of this one.
    pub fn half_angle(self) -> Self {
        let between = self.unit() + Self::new(1.0, 0.0);
        if between.x > NEXT_TO_NOTHING { between.unit() } else { Self::new(0.0, 1.0) }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
