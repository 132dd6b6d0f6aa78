//! Where a grid lies in a picture: the crossings of its lines.

use imageproc::geometric_transformations::Projection;
use itertools::iproduct;

use super::point::{Point, Quad, point};
use crate::grid::{Cell, Size};

/// Each crossing is free to move, so a mesh can follow a curved page.
#[derive(Clone, Debug)]
pub struct Mesh {
    size: Size,
    /// Row by row. There is one more each way than there are cells.
    crossings: Vec<Point>,
}

impl Mesh {
    /// From the position of each crossing, given its column and row.
    pub fn from_fn(size: Size, mut crossing: impl FnMut(f32, f32) -> Point) -> Self {
        Self::from_crossings(size, |row, column| crossing(column as f32, row as f32))
    }

    /// From the position of each crossing, given its row and column.
    pub(super) fn from_crossings(
        size: Size,
        mut crossing: impl FnMut(usize, usize) -> Point,
    ) -> Self {
        let places = iproduct!(0..=size.side(), 0..=size.side());
        Self { size, crossings: places.map(|(row, column)| crossing(row, column)).collect() }
    }

    /// The flat grid that fills `outline`, in perspective.
    pub fn within(size: Size, outline: Quad) -> Option<Self> {
        Self::around(size, outline, 0.0)
    }

    /// The flat grid that reaches `cells` beyond each side of `inner`.
    pub(super) fn around(size: Size, inner: Quad, cells: f32) -> Option<Self> {
        let (near, far) = (cells, size.side() as f32 - cells);
        let square = [(near, near), (far, near), (far, far), (near, far)];
        let corners = inner.is_convex().then(|| inner.0.map(|corner| (corner.x, corner.y)))?;
        let projection = Projection::from_control_points(square, corners)?;
        let mesh = Self::from_fn(size, |column, row| {
            let (x, y) = projection * (column, row);
            point(x, y)
        });
        mesh.outline().is_convex().then_some(mesh)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.size.side() + 1) + column]
    }

    /// The position so many cells right of and below the top left corner.
    #[inline]
    pub fn at(&self, across: f32, down: f32) -> Point {
        let last = self.size.side() - 1;
        let (column, row) = ((across as usize).min(last), (down as usize).min(last));
        let in_row = |row| {
            self.crossing(row, column)
                .towards(self.crossing(row, column + 1), across - column as f32)
        };
        in_row(row).towards(in_row(row + 1), down - row as f32)
    }

    /// The position so far across and down one cell.
    #[inline]
    pub(super) fn in_cell(&self, cell: Cell, across: f32, down: f32) -> Point {
        self.at(cell.column() as f32 + across, cell.row() as f32 + down)
    }

    pub(super) fn outline(&self) -> Quad {
        let side = self.size.side();
        Quad([(0, 0), (0, side), (side, side), (side, 0)].map(|(y, x)| self.crossing(y, x)))
    }

    /// The side of an average cell, in pixels.
    pub(super) fn cell_size(&self) -> f32 {
        self.width() / self.size.side() as f32
    }

    /// The side of the whole grid, in pixels.
    pub(super) fn width(&self) -> f32 {
        self.outline().area().abs().sqrt()
    }

    /// The same crossings, starting from what was the bottom left corner.
    pub(super) fn turned(&self) -> Self {
        Self::from_crossings(self.size, |row, column| self.crossing(self.size.side() - column, row))
    }

    /// The same crossings, with rows for columns.
    pub(super) fn transposed(&self) -> Self {
        Self::from_crossings(self.size, |row, column| self.crossing(column, row))
    }

    /// The evenly spaced grid that fits it best, if most crossings lie very near that one's.
    pub(super) fn regular(&self) -> Option<Self> {
        let mut even = self.least_squares();
        // A crossing that was drawn to a cage's outline, or to a frame, is given less and less say.
        for _ in 0..4 {
            let reach = 0.02 * even.cell_size();
            let pulled = |row, column| {
                let (own, fitted) = (self.crossing(row, column), even.crossing(row, column));
                fitted.towards(own, (reach / (own - fitted).length()).min(1.0))
            };
            even = Self::from_crossings(self.size, pulled).least_squares();
        }
        let pairs = self.crossings.iter().zip(&even.crossings);
        let near = pairs.filter(|&(&a, &b)| (a - b).length() < 0.08 * even.cell_size()).count();
        (5 * near >= 3 * self.crossings.len()).then_some(even)
    }

    fn least_squares(&self) -> Self {
        let (side, count) = (self.size.side(), self.crossings.len() as f32);
        let middle = side as f32 / 2.0;
        let mean = |weight: &dyn Fn(f32, f32) -> f32| {
            let weighted = iproduct!(0..=side, 0..=side).map(|(row, column)| {
                self.crossing(row, column) * weight(column as f32 - middle, row as f32 - middle)
            });
            weighted.sum::<Point>() * count.recip()
        };
        // Of the numbers from 0 to the side.
        let variance = (count - 1.0) / 12.0;
        let (centre, across, down) =
            (mean(&|_, _| 1.0), mean(&|x, _| x / variance), mean(&|_, y| y / variance));
        Self::from_fn(self.size, |x, y| centre + across * (x - middle) + down * (y - middle))
    }

    /// How far apart the two are at their furthest, in cells. It is infinite between two sizes.
    pub(super) fn distance_to(&self, other: &Self) -> f32 {
        if self.size != other.size {
            return f32::INFINITY;
        }
        let pairs = self.crossings.iter().zip(&other.crossings);
        pairs.map(|(&a, &b)| (a - b).length()).fold(0.0, f32::max) / self.cell_size()
    }
}
