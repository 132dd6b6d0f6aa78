//! Painting one cell: its fill, its digit or marks, and the signs of its state.

use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use itertools::Itertools;

use super::geometry::Geometry;
use super::scene::Scene;
use super::theme::{AMBER, Palette, WASH, bold, medium, mix, regular};
use super::widgets::{badge, centred, columns};
use crate::grid::{Cell, Digit, DigitSet};

const DIGIT_SIZE: f32 = 0.56;
pub const MARK_SIZE: f32 = 0.23;

/// Where corner marks go, in the order that they fill up.
const CORNERS: [[f32; 2]; 9] = [
    [-1., -1.],
    [1., -1.],
    [-1., 1.],
    [1., 1.],
    [0., -1.],
    [0., 1.],
    [-0.5, -1.],
    [0.5, -1.],
    [-0.5, 1.],
];

pub struct CellPainter<'a> {
    pub ui: &'a Ui,
    pub geometry: &'a Geometry,
    pub scene: &'a Scene<'a>,
    pub palette: &'static Palette,
    /// How far the wave over a finished puzzle has come, from 0 to 1.
    pub celebration: Option<f32>,
}

impl CellPainter<'_> {
    pub fn paint(&self, cell: Cell) {
        let (rect, board) = (self.geometry.rect(cell), &self.scene.board);
        self.fill(cell, rect);
        let size = self.geometry.share(DIGIT_SIZE);
        let digit = match (board.givens[cell], board.revealed[cell], board.entries[cell]) {
            (Some(digit), ..) => Some((digit, bold(size), self.palette.ink)),
            (_, Some(digit), _) => Some((digit, regular(size), self.palette.accent)),
            (.., Some(digit)) => Some((digit, medium(size), self.palette.player_ink)),
            _ => None,
        };
        match digit {
            Some((digit, font, ink)) => {
                let is_wrong = (self.scene.clashes | self.scene.mistakes).contains(cell);
                let ink = if is_wrong { self.palette.bad } else { ink };
                let ink = if self.scene.previewed.contains(cell) { self.palette.good } else { ink };
                centred(self.ui.painter(), rect.center(), digit, font, ink);
            }
            None if self.scene.lesson.is_some() => {}
            None => self.marks(rect, board.corner_marks[cell], board.centre_marks[cell]),
        }
        self.selection_outline(cell, rect);
        self.signs(cell, rect);
    }

    fn fill(&self, cell: Cell, rect: Rect) {
        let Self { scene, palette, .. } = *self;
        let is_selected = scene.lesson.is_none()
            && scene.selection.is_some_and(|selection| selection.cells.contains(cell));
        // Blue over the clues' warm tint makes grey, so they take less of the faint wash.
        let faint = if scene.board.givens[cell].is_some() { 0.06 } else { 0.11 };
        let layers = [
            (scene.previewed.contains(cell), palette.good, 0.18),
            ((scene.clashes | scene.mistakes).contains(cell), palette.bad, 0.16),
            (scene.suspects.contains(cell), AMBER, 0.24),
            (is_selected || scene.lit.contains(cell), WASH, 0.28),
            (scene.washed.contains(cell), WASH, faint),
        ];
        let (_, state, strength) =
            layers.into_iter().find(|(applies, ..)| *applies).unwrap_or_default();
        let wave = self.celebration.map_or(0.0, |progress| {
            let crest = progress * 26.0 - 5.0;
            (1.0 - ((cell.row() + cell.column()) as f32 - crest).abs() / 5.0).max(0.0)
        });
        let paint = |rect: Rect, base: Color32, strength: f32| {
            self.ui.painter().rect_filled(
                rect,
                0.0,
                mix(mix(base, state, strength), palette.good, wave * 0.3),
            );
        };
        paint(
            rect,
            if scene.board.givens[cell].is_some() { palette.given_cell } else { palette.cell },
            strength,
        );
        let colours = scene.board.colours[cell];
        if !colours.is_empty() {
            for (band, number) in columns(rect, colours.len(), 0.0).zip(colours) {
                // A full wash would turn one colour into another.
                paint(band, palette.cell_colour(number), strength * 0.3);
            }
        }
    }

    fn marks(&self, rect: Rect, corner: DigitSet, centre: DigitSet) {
        let unit = self.geometry.unit();
        let places = CORNERS.into_iter().take(corner.len());
        let in_reading_order =
            places.sorted_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        for (digit, place) in corner.iter().zip(in_reading_order) {
            self.mark(
                rect.center() + Vec2::from(place) * unit * vec2(0.33, 0.32),
                digit,
                MARK_SIZE,
            );
        }
        // They stand in one row while they fit.
        let digits: Vec<Digit> = centre.iter().collect();
        let rows = digits.len().div_ceil(if unit < 40.0 { 4 } else { 5 }).max(1);
        let size = if rows > 1 && !corner.is_empty() { MARK_SIZE * 0.85 } else { MARK_SIZE };
        for (row, digits) in digits.chunks(digits.len().div_ceil(rows).max(1)).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                let place = vec2(
                    column as f32 - (digits.len() - 1) as f32 / 2.0,
                    row as f32 - (rows - 1) as f32 / 2.0,
                );
                self.mark(rect.center() + place * vec2(0.7, 1.05) * size * unit, digit, size);
            }
        }
    }

    fn mark(&self, centre: Pos2, digit: Digit, size: f32) {
        let (painter, size) = (self.ui.painter(), self.geometry.share(size).max(8.0));
        if self.scene.lit_digit == Some(digit) {
            painter.rect_filled(
                Rect::from_center_size(centre, vec2(0.78, 1.08) * size),
                size * 0.2,
                self.palette.accent,
            );
            centred(painter, centre, digit, bold(size), self.palette.on_accent);
        } else {
            centred(painter, centre, digit, medium(size), self.palette.player_ink);
        }
    }

    /// Outlines the selection as a whole, not each of its cells.
    fn selection_outline(&self, cell: Cell, rect: Rect) {
        let Some(selection) =
            self.scene.selection.filter(|selection| selection.cells.contains(cell))
        else {
            return;
        };
        let width = self.geometry.share(0.035).max(2.0);
        let sides = [
            ((-1, 0), rect.with_max_y(rect.top() + width)),
            ((1, 0), rect.with_min_y(rect.bottom() - width)),
            ((0, -1), rect.with_max_x(rect.left() + width)),
            ((0, 1), rect.with_min_x(rect.right() - width)),
        ];
        for ((rows, columns), side) in sides {
            if !cell.offset(rows, columns).is_some_and(|beside| selection.cells.contains(beside)) {
                self.ui.painter().rect_filled(side, 0.0, self.palette.accent);
            }
        }
    }

    /// No state is told by colour alone.
    fn signs(&self, cell: Cell, rect: Rect) {
        let Self { scene, palette, .. } = *self;
        let (painter, unit) = (self.ui.painter(), self.geometry.unit());
        let pen = Stroke::new((unit * 0.028).max(1.3), palette.bad);
        if scene.clashes.contains(cell) {
            let (corner, side) = (rect.right_top(), unit * 0.24);
            let points = vec![corner - vec2(side, 0.0), corner, corner + vec2(0.0, side)];
            painter.add(Shape::convex_polygon(points, palette.bad, Stroke::NONE));
        }
        if scene.mistakes.contains(cell) {
            cross(painter, rect.right_bottom() - Vec2::splat(unit * 0.16), unit * 0.07, pen);
        }
        if let (Some(own), Some(_)) = (scene.board.entries[cell], scene.board.revealed[cell]) {
            let centre = rect.min + Vec2::splat(unit * 0.18);
            let text =
                centred(painter, centre, own, medium(self.geometry.share(0.26)), palette.bad)
                    .expand(unit * 0.02);
            painter
                .line_segment([text.left_bottom(), text.right_top()], Stroke { width: 1.2, ..pen });
        }
        if scene.previewed.contains(cell) {
            painter.rect_stroke(rect, 0.0, Stroke::new(2.0, palette.good), StrokeKind::Inside);
        }
        let radius = (unit * 0.125).max(6.0);
        for (place, letter) in scene.letters_in(cell).take(3).enumerate() {
            let centre =
                rect.min + Vec2::splat(radius * 1.25) + vec2(0.0, place as f32 * radius * 2.1);
            badge(self.ui, centre, radius, letter);
        }
    }
}

pub fn cross(painter: &egui::Painter, centre: Pos2, reach: f32, pen: Stroke) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment([centre - arm, centre + arm], pen);
    }
}
