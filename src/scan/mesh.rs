//! Where a grid lies in a picture: the 10 × 10 crossings of its lines.

use std::array::from_fn;

use imageproc::geometric_transformations::Projection;
use itertools::iproduct;

use super::point::{Point, Quad, point};
use crate::grid::Cell;

/// The crossings, row by row. Each is free to move, so a mesh can follow a curved page.
#[derive(Clone, Debug)]
pub struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    /// From the position of each crossing, given its column and row.
    pub fn from_fn(mut crossing: impl FnMut(f32, f32) -> Point) -> Self {
        Self(from_fn(|row| from_fn(|column| crossing(column as f32, row as f32))))
    }

    /// The flat grid that fills `outline`, in perspective.
    pub fn within(outline: Quad) -> Option<Self> {
        Self::around(outline, 0.0)
    }

    /// The flat grid that reaches `cells` beyond each side of `inner`.
    pub(super) fn around(inner: Quad, cells: f32) -> Option<Self> {
        let (near, far) = (cells, 9.0 - cells);
        let square = [(near, near), (far, near), (far, far), (near, far)];
        let corners = inner.is_convex().then(|| inner.0.map(|corner| (corner.x, corner.y)))?;
        let projection = Projection::from_control_points(square, corners)?;
        let mesh = Self::from_fn(|column, row| {
            let (x, y) = projection * (column, row);
            point(x, y)
        });
        mesh.outline().is_convex().then_some(mesh)
    }

    /// The position so many cells right of and below the top left corner.
    #[inline]
    pub fn at(&self, across: f32, down: f32) -> Point {
        let (column, row) = ((across as usize).min(8), (down as usize).min(8));
        let in_row =
            |row: &[Point; 10]| row[column].towards(row[column + 1], across - column as f32);
        in_row(&self.0[row]).towards(in_row(&self.0[row + 1]), down - row as f32)
    }

    /// The position so far across and down one cell.
    #[inline]
    pub(super) fn in_cell(&self, cell: Cell, across: f32, down: f32) -> Point {
        self.at(cell.column() as f32 + across, cell.row() as f32 + down)
    }

    pub(super) fn outline(&self) -> Quad {
        Quad([self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]])
    }

    /// The side of an average cell, in pixels.
    pub(super) fn cell_size(&self) -> f32 {
        self.outline().area().abs().sqrt() / 9.0
    }

    /// The same crossings, starting from what was the bottom left corner.
    pub(super) fn turned(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[9 - column][row])))
    }

    /// The same crossings, with rows for columns.
    pub(super) fn transposed(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[column][row])))
    }

    /// The evenly spaced grid that fits it best, if most crossings lie very near that one's.
    pub(super) fn regular(&self) -> Option<Self> {
        let crossings = || {
            iproduct!(0..10, 0..10)
                .map(|(row, column)| (column as f32, row as f32, self.0[row][column]))
        };
        let mean = |weight: fn(f32, f32) -> f32| {
            crossings().map(|(x, y, at)| at * (weight(x - 4.5, y - 4.5) / 100.0)).sum::<Point>()
        };
        // Least squares: the numbers from 0 to 9 have a variance of 8.25.
        let (centre, across, down) =
            (mean(|_, _| 1.0), mean(|x, _| x / 8.25), mean(|_, y| y / 8.25));
        let even = |x: f32, y: f32| centre + across * (x - 4.5) + down * (y - 4.5);
        let near =
            crossings().filter(|&(x, y, at)| (at - even(x, y)).length() < 0.08 * across.length());
        (near.count() >= 60).then(|| Self::from_fn(even))
    }

    /// How far apart the two are at their furthest, in cells.
    pub(super) fn distance_to(&self, other: &Self) -> f32 {
        let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        pairs.map(|(&a, &b)| (a - b).length()).fold(0.0, f32::max) / self.cell_size()
    }
}
