//! Where each small digit goes. A hint's candidates are laid out as the player's centre marks are,
//! so nothing jumps when one opens.

use itertools::Itertools;
use kurbo::{Point, Rect, Vec2};

use super::metrics::Metrics;
use super::scene::Scene;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::rules::{Argument, Place};

/// The largest size of a mark, as a share of a cell's side.
const SIZE: f64 = 0.23;

/// Where corner marks go, in the order that they fill up, from -1 to 1 across and down.
const CORNERS: [(f64, f64); 10] = [
    (-1.0, -1.0),
    (1.0, -1.0),
    (-1.0, 1.0),
    (1.0, 1.0),
    (0.0, -1.0),
    (0.0, 1.0),
    (-0.5, -1.0),
    (0.5, -1.0),
    (-0.5, 1.0),
    (0.5, 1.0),
];

#[derive(Clone, Copy)]
pub struct Mark {
    pub cell: Cell,
    pub digit: Digit,
    pub kind: MarkKind,
    pub centre: Point,
    pub size: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    Corner,
    Centre,
    /// A corner mark in its fixed place, which no longer tells it from a centre mark.
    Underlined,
    /// Worked out for the player.
    Candidate,
}

pub fn place(scene: &Scene, metrics: &Metrics) -> Vec<Mark> {
    let (board, diagram) = (&scene.board, scene.diagram.as_ref());
    let placed: CellSet =
        diagram.and_then(|it| it.big_placement()).iter().map(|it| it.cell).collect();
    let cages = || scene.cages().chain(scene.new_cage);
    let heads: CellSet =
        cages().filter(|cage| !cage.cells.is_empty()).map(|cage| cage.head()).collect();
    let mut marks = Vec::new();
    for cell in (board.open_cells() - placed).iter().filter(|_| !metrics.is_tiny()) {
        let taught = diagram.filter(|diagram| diagram.cells_with_candidates().contains(cell));
        let listed = || scene.candidates.iter().find(|&&(it, _)| it == cell).map(|&(_, it)| it);
        let (centre, kind) = match taught.map(|it| it.position.digits(cell)).or_else(listed) {
            Some(candidates) => (candidates, MarkKind::Candidate),
            None => (board.centre_marks[cell], MarkKind::Centre),
        };
        let mut room = MarkArea::new(scene, metrics, cell, heads.contains(cell), &mut marks);
        let corner = board.corner_marks[cell];
        if scene.style.fixed_marks || corner.len() > CORNERS.len() {
            let corner = if kind == MarkKind::Candidate { DigitSet::EMPTY } else { corner };
            room.in_fixed_places(centre - corner, kind);
            room.in_fixed_places(corner, MarkKind::Underlined);
        } else {
            room.in_corners(corner);
            room.in_centre(centre, kind, !corner.is_empty());
        }
    }
    marks
}

/// The part of a cell that its marks may fill.
struct MarkArea<'a> {
    cell: Cell,
    area: Rect,
    /// How many fixed places there are, across and down.
    places: (usize, usize),
    size: f64,
    marks: &'a mut Vec<Mark>,
}

impl<'a> MarkArea<'a> {
    fn new(
        scene: &Scene,
        metrics: &Metrics,
        cell: Cell,
        has_sum: bool,
        marks: &'a mut Vec<Mark>,
    ) -> Self {
        let side = metrics.size.side();
        let (edge, top) = match scene.has_cages() {
            false => (0.45, 0.45),
            // Marks line up from cell to cell, if the board is small enough to spare the room.
            true if has_sum || side <= 9 => (0.39, 0.24),
            true => (0.39, 0.39),
        };
        let [clear, foot] = clearance(scene, cell);
        let (edge, top) = (clear.min(edge), clear.min(top));
        let area = Rect::from_points(
            metrics.at(cell, -edge, -top),
            metrics.at(cell, edge, foot.min(edge)),
        );
        let across = (side - 1).isqrt() + 1;
        let places = (across, side.div_ceil(across));
        let ems = if side > 9 && !scene.style.letters { 1.25 } else { 0.8 };
        let fits = (area.width() / across as f64 / ems).min(area.height() / places.1 as f64 / 0.9);
        let size = metrics.share(SIZE, 9.0).min(fits.round());
        Self { cell, area, places, size, marks }
    }

    fn add(&mut self, digit: Digit, kind: MarkKind, offset: Vec2, size: f64) {
        let centre = self.area.center() + offset;
        self.marks.push(Mark { cell: self.cell, digit, kind, centre, size });
    }

    /// The distance from one fixed place to the next.
    fn pitch(&self) -> Vec2 {
        let (across, down) = self.places;
        Vec2::new(self.area.width() / across as f64, self.area.height() / down as f64)
    }

    fn in_fixed_places(&mut self, digits: DigitSet, kind: MarkKind) {
        let (across, down) = self.places;
        for digit in digits {
            let place = [(digit.index() % across, across), (digit.index() / across, down)];
            self.add(digit, kind, centred(place, self.pitch()), self.size);
        }
    }

    fn in_corners(&mut self, digits: DigitSet) {
        let reach = (self.area.size().to_vec2() - Vec2::new(1.1, 1.0) * self.size) / 2.0;
        let corners = CORNERS.into_iter().take(digits.len());
        let in_reading_order =
            corners.sorted_by(|a, b| a.1.total_cmp(&b.1).then(a.0.total_cmp(&b.0)));
        for (digit, (x, y)) in digits.iter().zip(in_reading_order) {
            self.add(digit, MarkKind::Corner, Vec2::new(x * reach.x, y * reach.y), self.size);
        }
    }

    /// In rows as even as can be, with room for a hint's disc round each.
    fn in_centre(&mut self, digits: DigitSet, kind: MarkKind, has_corners: bool) {
        let digits = digits.iter().collect_vec();
        let mut rows = digits.len().div_ceil(self.places.0).max(1);
        let (pitch, mut size) = (self.pitch(), self.size);
        let widest = if self.places.0 > 3 { pitch.x } else { size * 1.15 };
        let mut pitch = Vec2::new(pitch.x.min(widest), pitch.y.min(size * 1.15));
        let between_corners = self.area.height() - 1.9 * size;
        if has_corners && rows as f64 * size * 0.9 > between_corners {
            rows = digits.len().div_ceil(5).max(1);
            size = (size * 0.85).min(between_corners / rows as f64 / 0.8).round();
            pitch = Vec2::new(self.area.width() / 5.0, size * 0.9);
        }
        for (row, digits) in digits.chunks(digits.len().div_ceil(rows).max(1)).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                self.add(digit, kind, centred([(column, digits.len()), (row, rows)], pitch), size);
            }
        }
    }
}

/// How far from a cell's centre its marks may go and stay clear of the rules' signs: sideways or up,
/// and down. The first is the same for every cell, so that marks line up.
fn clearance(scene: &Scene, cell: Cell) -> [f64; 2] {
    scene.rules().list().iter().fold([0.5, 0.5], |[clear, foot]: [f64; 2], rule| {
        match (rule.kind.place, rule.kind.argument) {
            (Place::Edge, _) => [clear.min(0.37), foot],
            (Place::Corner, _) => [clear.min(0.34), foot],
            (Place::Cell, Argument::Digits) if rule.cells.contains(&cell) => [clear, 0.27],
            _ => [clear, foot],
        }
    })
}

/// The offset of the `n`th of `count` places, across and down, from the middle of them all.
fn centred(place: [(usize, usize); 2], pitch: Vec2) -> Vec2 {
    let [x, y] = place.map(|(n, count)| n as f64 - (count - 1) as f64 / 2.0);
    Vec2::new(x * pitch.x, y * pitch.y)
}
