//! Where a board's cells and lines are. It counts in whole pixels, so lines are crisp at any scale.

use kurbo::{Point, Rect, Vec2};

use super::scene::Scene;
use crate::grid::{Cell, CellSet, Size};

/// The room above and left of the board for the numbers of columns and rows, in points.
pub const LABEL_ROOM: f32 = 22.0;

#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    pub size: Size,
    /// The top left of the first cell. A line lies astride the edge between two cells.
    pub corner: Point,
    /// The side of a cell.
    pub unit: f64,
    /// Pixels a point.
    pub scale: f64,
    /// The widths of the lines between cells, and between boxes.
    pub thin: f64,
    pub thick: f64,
    /// The smallest type for a cage's sum.
    pub least_sum: f64,
}

impl Metrics {
    pub fn new(size: Size, corner: Point, unit: f64, scale: f64) -> Self {
        let (thin, thick) = (scale.floor().max(1.0), (2.0 * scale).round().max(2.0));
        let metrics =
            Self { size, corner, unit, scale, thin, thick, least_sum: (8.0 * scale).round() };
        Self { thick: if metrics.is_tiny() { thin } else { thick }, ..metrics }
    }

    /// The largest board that fits, with its labels, at the top centre of `room`.
    pub fn fit(scene: &Scene, room: Rect, scale: f64) -> Self {
        let size = scene.board.givens.size();
        let labels = if scene.style.labels { f64::from(LABEL_ROOM) * scale } else { 0.0 };
        let (side, rim) = (size.side() as f64 + 2.0 * scene.margin(), scale.ceil());
        let unit = ((room.size().min_side() - labels - 2.0 * rim) / side).floor().max(2.0);
        let left = ((room.width() - side * unit) / 2.0).max(labels + rim);
        let corner = room.origin() + (left, labels + rim) + Vec2::splat(scene.margin() * unit);
        Self::new(size, corner.round(), unit, scale)
    }

    /// Whether there is no room for marks or sums, as in a thumbnail.
    pub fn is_tiny(&self) -> bool {
        self.unit < 17.0 * self.scale
    }

    /// A whole number of pixels near this share of a cell's side, and at least so many points.
    pub fn share(&self, share: f64, least: f64) -> f64 {
        (self.unit * share).max(least * self.scale).round().max(1.0)
    }

    /// The cells, without the outer half of the line round them.
    pub fn area(&self) -> Rect {
        let side = self.unit * self.size.side() as f64;
        Rect::from_origin_size(self.corner, (side, side))
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let offset = Vec2::new(cell.column() as f64, cell.row() as f64) * self.unit;
        Rect::from_origin_size(self.corner + offset, (self.unit, self.unit))
    }

    /// A point so many cells' sides right of a cell's centre, and below it.
    pub fn at(&self, cell: Cell, right: f64, down: f64) -> Point {
        self.rect(cell).center() + Vec2::new(right, down) * self.unit
    }

    /// Where a point of a rule's figure is.
    pub fn point(&self, point: Point) -> Point {
        self.corner + point.to_vec2() * self.unit
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let place = (point - self.corner) / self.unit;
        self.size.cell(place.y as usize, place.x as usize).filter(|_| place.x.min(place.y) >= 0.0)
    }

    /// The straight sides of the outline of some cells, `inset` pixels inside it. Each runs
    /// rightwards or downwards.
    pub fn sides(&self, cells: CellSet, inset: f64) -> Vec<[Point; 2]> {
        let step = |cell, (rows, columns): (isize, isize)| {
            self.size.offset(cell, rows, columns).filter(|&next| cells.contains(next))
        };
        let vector = |(rows, columns): (isize, isize)| Vec2::new(columns as f64, rows as f64);
        let mut sides = Vec::new();
        for outwards in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
            let onwards = if outwards.0 == 0 { (1, 0) } else { (0, 1) };
            let backwards = (-onwards.0, -onwards.1);
            let is_exposed = |cell: &Cell| step(*cell, outwards).is_none();
            // Round an inner corner, a side runs on past its last cell.
            let end = |cell, along| {
                let overshoot = if step(cell, along).is_some() { inset } else { -inset };
                self.rect(cell).center()
                    + vector(outwards) * (self.unit / 2.0 - inset)
                    + vector(along) * (self.unit / 2.0 + overshoot)
            };
            for first in cells.iter().filter(is_exposed) {
                if step(first, backwards).filter(is_exposed).is_none() {
                    let next = |&cell: &Cell| step(cell, onwards).filter(is_exposed);
                    let last = std::iter::successors(Some(first), next).last().unwrap_or(first);
                    sides.push([end(first, backwards), end(last, onwards)]);
                }
            }
        }
        sides
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Style;
    use crate::game::Board;

    #[test]
    fn cells_lie_on_whole_pixels_inside_the_room_at_any_scale() {
        let scene = Scene::new(Board::default(), Style { labels: true, ..Style::default() });
        for scale in [0.8, 1.0, 1.25, 1.5, 2.0, 2.75] {
            let room = Rect::new(13.3, 34.0, 625.0, 614.2).scale_from_origin(scale);
            let metrics = Metrics::fit(&scene, room, scale);
            assert!(room.contains_rect(metrics.area()));
            for cell in Cell::all() {
                assert_eq!(metrics.rect(cell), metrics.rect(cell).round());
                assert_eq!(metrics.cell_at(metrics.at(cell, 0.49, -0.49)), Some(cell));
            }
            assert_eq!(metrics.cell_at(metrics.corner - (1.0, 0.0)), None);
        }
    }

    #[test]
    fn the_sides_of_an_outline_meet_at_inner_and_outer_corners() {
        let metrics = Metrics::new(Size::CLASSIC, Point::ZERO, 10.0, 1.0);
        let ell = [(0, 0), (1, 0), (1, 1)].map(|(row, column)| Cell::at(row, column));
        let sides = metrics.sides(ell.into_iter().collect(), 1.0);
        let sides: Vec<_> =
            sides.iter().map(|[a, b]| [a.x, a.y, b.x, b.y].map(|n| n as u8)).collect();
        let expected = [
            [1, 1, 9, 1],
            [9, 11, 19, 11],
            [1, 1, 1, 19],
            [1, 19, 19, 19],
            [9, 1, 9, 11],
            [19, 11, 19, 19],
        ];
        assert_eq!(sides, expected);
    }
}
