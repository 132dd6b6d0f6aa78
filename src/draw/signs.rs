//! Frames, letters and other signs of a cell's state, so that none is told by colour alone.

use kurbo::{Point, Rect, Vec2};

use super::marks::Mark;
use super::painter::Painter;
use super::palette::{AMBER, Colour};
use super::shape::Shape;
use super::typeface::Weight;
use crate::grid::{Cell, CellSet};

pub fn paint_frames(painter: &mut Painter) {
    let Painter { scene, metrics, palette, .. } = *painter;
    let width = metrics.share(0.04, 2.0);
    painter.frame(scene.look_at, metrics.share(0.06, 3.0), AMBER);
    painter.frame(scene.selection, width, palette.accent);
    painter.frame(scene.changed, width, palette.good);
    if let Some(placed) = scene.diagram.as_ref().and_then(|it| it.explanation.placement) {
        painter.frame(placed.cell.into(), width, palette.good);
    }
}

pub fn paint(painter: &mut Painter, marks: &[Mark]) {
    let Painter { scene, metrics, palette, .. } = *painter;
    for cell in scene.clashing_cells() {
        let corners =
            [(0.26, -0.5), (0.5, -0.5), (0.5, -0.26)].map(|(x, y)| metrics.at(cell, x, y));
        painter.add(Shape::Triangle { corners, colour: palette.bad });
    }
    for cell in scene.mistakes {
        painter.cross(metrics.at(cell, 0.33, 0.33), metrics.unit * 0.07, palette.bad);
    }
    if let Some(cell) = scene.dead_end {
        let (place, reach) = if painter.shown[cell].is_some() { (0.33, 0.07) } else { (0.0, 0.17) };
        painter.cross(metrics.at(cell, place, place), metrics.unit * reach, palette.bad);
    }
    if metrics.is_tiny() {
        return;
    }
    for (cell, own) in scene.board.entries.only(scene.board.overruled()).digits() {
        let centre = metrics.at(cell, -0.31, if scene.has_cages() { 0.28 } else { -0.31 });
        let size = metrics.share(0.26, 8.0);
        painter.text(centre, scene.style.name_of(own), size, Weight::Medium, palette.bad);
        let arm = Vec2::new(0.42, -0.42) * size;
        painter.line([centre - arm, centre + arm], 1.2 * metrics.scale, palette.bad);
    }
    paint_badges(painter, marks);
}

fn paint_badges(painter: &mut Painter, marks: &[Mark]) {
    let Painter { scene, palette, .. } = *painter;
    let mut badges = Badges { marks, taken: Vec::new() };
    for &(cells, letter) in &scene.suspects {
        if let Some(cell) = cells.in_reading_order().next() {
            badges.add(painter, cell, letter.into(), 1.0, palette.suspect);
        }
    }
    for cell in scene.doubtful {
        badges.add(painter, cell, "?".into(), 1.0, palette.suspect);
    }
    // A step's letters are square, since its candidates are round.
    for &(cell, letter) in scene.diagram.iter().flat_map(|it| &it.explanation.letters) {
        badges.add(painter, cell, letter.into(), 0.3, palette.ink);
    }
    for group in scene.diagram.iter().flat_map(|it| &it.explanation.groups) {
        // Away from the cages' own sums and, where it can be, from the cells that the step is about.
        let busy = scene.diagram.iter().map(|it| it.cells_with_candidates()).collect::<CellSet>();
        let cell = [group.cells - busy, group.cells]
            .into_iter()
            .find_map(|it| it.in_reading_order().last());
        if let (Some(cell), Some(total)) = (cell, group.total.filter(|_| group.cells.has_several()))
        {
            badges.add(painter, cell, total.to_string(), 1.0, palette.group_ink(group.kind));
        }
    }
    let side = painter.metrics.size.side();
    for cells in scene.rules().region_cells().into_iter().filter(|cells| cells.len() != side) {
        if let Some(cell) = cells.in_reading_order().next() {
            let colour = if cells.len() > side { palette.bad } else { palette.soft_ink };
            badges.add(painter, cell, format!("{}/{side}", cells.len()), 1.0, colour);
        }
    }
}

/// Finds each badge a corner with nothing in it.
struct Badges<'a> {
    marks: &'a [Mark],
    taken: Vec<Point>,
}

impl Badges<'_> {
    fn add(
        &mut self,
        painter: &mut Painter,
        cell: Cell,
        text: String,
        roundness: f64,
        colour: Colour,
    ) {
        let Painter { scene, metrics, palette, .. } = *painter;
        let height = metrics.share(0.25, 12.0);
        let size = (height * 0.72).round();
        let extent = Vec2::new(height.max(Weight::Bold.width(&text, size) + height * 0.4), height);
        // In a small cell it stands out over the corner, clear of the digit.
        let outside = (Vec2::splat(metrics.unit * 0.4) + extent) / 2.0;
        let inside = (Vec2::splat(metrics.unit * 0.93) - extent) / 2.0;
        let is_small = height > metrics.unit * 0.32;
        let reach = if is_small { outside } else { inside };
        let middle = metrics.rect(cell).center();
        let has_sum = scene.cages().any(|cage| cage.cells.contains(cell) && cage.head() == cell);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].into_iter();
        let corners =
            corners.skip(has_sum.into()).map(|(x, y)| middle + (x * reach.x, y * reach.y));
        let marks = self.marks.iter().filter(|mark| mark.cell == cell);
        let is_free = |corner: &Point| {
            !self.taken.contains(corner)
                && marks.clone().all(|it| it.centre.distance(*corner) > (height + it.size) * 0.55)
        };
        // With every corner in use, it hangs from the cell's top edge.
        let centre = corners.clone().find(is_free).unwrap_or(metrics.at(cell, 0.15, -0.45));
        self.taken.push(centre);
        let area = Rect::from_center_size(centre, extent.to_size()).round();
        painter.add(Shape::Fill { area, radius: height / 2.0 * roundness, colour });
        painter.text(area.center(), text, size, Weight::Bold, palette.on_accent);
    }
}
