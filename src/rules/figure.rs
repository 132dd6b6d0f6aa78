//! How a rule looks. A cell's side is the unit, and the board's top left corner the origin.

use kurbo::{Point, Vec2};

use crate::grid::{Cell, CellSet};

#[derive(Clone, PartialEq, Debug)]
pub enum Figure {
    /// A thin line across the board, under the grid's own lines.
    Diagonal([Point; 2]),
    /// Cells that are tinted and framed as one house.
    Shade(CellSet),
    /// A dashed outline, with a number at its top left.
    Cage { cells: CellSet, sum: Option<u16> },
    /// A line with round ends, under the grid and the digits. With one point it is a disc.
    Stroke { points: Vec<Point>, width: f64, ink: Ink },
    /// Also under the grid and the digits.
    Square { centre: Point, side: f64, ink: Ink },
    /// An outlined disc, over the grid's lines.
    Dot { centre: Point, radius: f64, ink: Ink },
    /// A thin dark line over the grid's lines, such as an arrowhead.
    Sign(Vec<Point>),
    /// Dark text over the grid's lines. `size` is the height of its type.
    Label { centre: Point, text: String, size: f64 },
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ink {
    /// The colour of an empty cell, to hide what is below.
    Paper,
    /// Pale enough to write on.
    Grey,
    /// For thin lines.
    DarkGrey,
    /// These two are the same in a dark theme.
    Black,
    White,
    /// Red, green and blue at full strength. It is drawn pale enough to write on.
    Hue(u32),
}

impl Figure {
    /// Through the centres of some cells.
    pub fn along(cells: &[Cell], width: f64, ink: Ink) -> Self {
        Self::Stroke { points: cells.iter().map(|&cell| centre(cell)).collect(), width, ink }
    }

    /// An empty circle round a cell's digit, or a pill round those of several.
    pub fn circle(cells: &[Cell]) -> [Self; 2] {
        [Self::along(cells, 0.82, Ink::DarkGrey), Self::along(cells, 0.74, Ink::Paper)]
    }

    /// A number outside the board, one step before the first cell.
    pub fn outside(first: Cell, step: Vec2, number: Option<u16>) -> Self {
        let text = number.map_or("?".into(), |number| number.to_string());
        Self::Label { centre: centre(first) - step * 0.92, text, size: 0.4 }
    }

    /// The two barbs of an arrow that ends at `tip`, pointing along `direction`.
    pub fn barbs(tip: Point, direction: Vec2, length: f64) -> Vec<Point> {
        let back = -direction.normalize() * length * std::f64::consts::FRAC_1_SQRT_2;
        vec![tip + back + back.turn_90(), tip, tip + back - back.turn_90()]
    }
}

pub fn centre(cell: Cell) -> Point {
    Point::new(cell.column() as f64 + 0.5, cell.row() as f64 + 0.5)
}

/// The edge between two cells, or the corner between four.
pub fn middle(cells: &[Cell]) -> Point {
    let sum = cells.iter().fold(Vec2::ZERO, |sum, &cell| sum + centre(cell).to_vec2());
    (sum / cells.len() as f64).to_point()
}
