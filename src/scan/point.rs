//! Positions in a picture, and the four-cornered shapes they make.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

/// A position or a step, in pixels. The first pixel spans 0 to 1, and `y` runs down.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two steps span: positive if `other` lies clockwise of this one.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point `share` of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// This step as so many of `across` and so many of `down`.
    pub fn in_terms_of(self, across: Self, down: Self) -> Self {
        point(self.cross(down), across.cross(self)) * across.cross(down).recip()
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Sum for Point {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), Add::add)
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    pub fn centre(&self) -> Point {
        self.0.into_iter().sum::<Point>() * 0.25
    }

    /// The mean of its top and bottom sides, and of its left and right sides.
    pub fn axes(&self) -> (Point, Point) {
        let [a, b, c, d] = self.0;
        ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5)
    }

    pub fn area(&self) -> f32 {
        let (across, down) = self.axes();
        across.cross(down)
    }

    /// Each side, as its start and the step to its end.
    pub fn sides(&self) -> [(Point, Point); 4] {
        std::array::from_fn(|n| (self.0[n], self.0[(n + 1) % 4] - self.0[n]))
    }

    pub fn contains(&self, place: Point) -> bool {
        self.sides().iter().all(|&(start, side)| side.cross(place - start) >= 0.0)
    }

    /// Whether every corner turns clockwise.
    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|n| sides[n].1.cross(sides[(n + 1) % 4].1) > 0.0)
    }

    /// The same corners, put in clockwise order.
    pub(super) fn untangled(mut self) -> Self {
        let centre = self.centre();
        let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
        self.0.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        self.levelled()
    }

    /// The same shape, starting from the corner that makes its first side point most to the right.
    pub fn levelled(mut self) -> Self {
        let rightwards = self.sides().map(|(_, side)| side.x / side.length());
        self.0.rotate_left(super::rank::position_of_max(&rightwards));
        self
    }
}
