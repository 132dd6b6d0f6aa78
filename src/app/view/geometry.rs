//! Where the board's cells are. It counts in whole pixels, so lines are crisp at any scale.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::grid::Cell;
use crate::logic::Candidate;

/// The room above and left of the board for the numbers of columns and rows.
pub const LABEL_ROOM: f32 = 22.0;

pub struct Geometry {
    /// Pixels a point. The other fields are in pixels.
    scale: f32,
    corner: Pos2,
    cell: f32,
    thin: f32,
    thick: f32,
}

impl Geometry {
    /// The largest board that fits, with its labels, at the top centre of `room`.
    pub fn fit(room: Rect, scale: f32) -> Self {
        let (thin, thick) = (scale.floor().max(1.0), (2.0 * scale).round().max(2.0));
        let lines = 4.0 * thick + 6.0 * thin;
        let cell =
            ((((room.size().min_elem() - LABEL_ROOM) * scale - lines) / 9.0).floor()).max(4.0);
        let spare = room.width() - LABEL_ROOM - (9.0 * cell + lines) / scale;
        let left = (LABEL_ROOM + spare).min((LABEL_ROOM + spare) / 2.0).max(LABEL_ROOM);
        let corner = ((room.min + vec2(left, LABEL_ROOM)) * scale).round();
        Self { scale, corner, cell, thin, thick }
    }

    /// The side of a cell, in points.
    pub fn unit(&self) -> f32 {
        self.cell / self.scale
    }

    /// A whole number of pixels near this share of a cell's side, in points.
    pub fn share(&self, share: f32) -> f32 {
        (self.cell * share).round().max(1.0) / self.scale
    }

    pub fn outline(&self) -> Rect {
        self.span(Cell::from_index(0), Cell::from_index(80)).expand(self.thick / self.scale)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let offset = |line: usize| {
            let boxes = (line / 3) as f32;
            self.thick * (boxes + 1.0) + self.thin * (line as f32 - boxes) + self.cell * line as f32
        };
        let corner = self.corner + vec2(offset(cell.column()), offset(cell.row()));
        Rect::from_min_size(corner, Vec2::splat(self.cell)) / self.scale
    }

    pub fn span(&self, from: Cell, to: Cell) -> Rect {
        self.rect(from).union(self.rect(to))
    }

    /// Where a candidate sits in its cell: as on a telephone's keys.
    pub fn spot(&self, Candidate { cell, digit }: Candidate) -> Pos2 {
        let place = vec2((digit.index() % 3) as f32 - 1.0, (digit.index() / 3) as f32 - 1.0);
        self.rect(cell).center() + place * self.unit() * 0.3
    }

    /// The cell at a point. A line belongs to the cells beside it.
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        Cell::all()
            .find(|&cell| self.rect(cell).expand(self.thick / self.scale / 2.0).contains(point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_lie_on_whole_pixels_inside_the_room_at_any_scale() {
        let room = Rect::from_min_size(Pos2::new(13.3, 34.0), vec2(611.7, 580.2));
        for scale in [0.8, 1.0, 1.25, 1.5, 2.0, 2.75] {
            let geometry = Geometry::fit(room, scale);
            assert!(room.expand(1.0).contains_rect(geometry.outline()));
            for rect in Cell::all().map(|cell| geometry.rect(cell) * scale) {
                assert!(
                    rect.min.distance(rect.min.round()) + rect.max.distance(rect.max.round())
                        < 0.01
                );
            }
        }
    }
}
