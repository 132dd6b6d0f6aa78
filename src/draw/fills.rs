//! The ground of each cell: a clue's tint, the player's colours, and the washes over them.

use kurbo::Rect;

use super::painter::Painter;
use super::palette::{AMBER, Colour, WASH};
use super::shape::Shape;
use crate::grid::{Cell, CellSet};
use crate::logic::GroupKind;

/// The cells under each wash, the one that wins first.
struct Washes {
    changed: CellSet,
    wrong: CellSet,
    suspect: CellSet,
    strong: CellSet,
    look_at: CellSet,
    lit: CellSet,
    faint: CellSet,
}

pub fn paint(painter: &mut Painter) {
    let Painter { scene, metrics, palette, .. } = *painter;
    let washes = Washes::of(painter);
    let shaded: CellSet = scene.shaded().collect();
    let regions = if scene.has_tinted_regions() { scene.rules().region_cells() } else { vec![] };
    painter.fill(metrics.area(), palette.cell);
    for cell in metrics.size.in_reading_order() {
        let (rect, is_given) = (metrics.rect(cell), scene.board.givens[cell].is_some());
        let (wash, strength) = washes.over(cell, painter).unwrap_or((WASH, 0.0));
        let bands: Vec<_> = match regions.iter().position(|cells| cells.contains(cell)) {
            Some(region) => vec![palette.region_colour(region)],
            None => scene.board.colours[cell].iter().map(|n| palette.cell_colour(n)).collect(),
        };
        let shade = if shaded.contains(cell) { 0.11 } else { 0.0 };
        let ground = match is_given {
            true => washes.over_given(cell, painter).mix(palette.extra_house, shade),
            false => palette.cell.mix(palette.extra_house, shade).mix(wash, strength),
        };
        let ground = ground.mix(palette.good, 0.3 * wave(painter, cell));
        if bands.is_empty() && ground != palette.cell {
            painter.fill(rect, ground);
        }
        for (index, band) in bands.iter().enumerate() {
            let left = rect.x0 + (rect.width() * index as f64 / bands.len() as f64).round();
            // A full wash would turn one colour into another.
            painter.fill(Rect { x0: left, ..rect }, band.mix(wash, strength * 0.3));
        }
        if is_given && !bands.is_empty() {
            let area = rect.inset(-metrics.share(0.17, 0.0));
            painter.add(Shape::Fill { area, radius: metrics.share(0.1, 0.0), colour: ground });
        }
        // A disc, so that a lit clue keeps its tint.
        if painter.lit_digit.is_some() && painter.lit_digit == painter.shown[cell] {
            let radius = metrics.unit * if scene.has_cages() { 0.33 } else { 0.39 };
            let centre = metrics.at(cell, 0.0, if scene.has_cages() { 0.03 } else { 0.0 });
            if !(washes.wrong | washes.changed | washes.suspect | washes.strong).contains(cell) {
                painter.disc(centre, radius, palette.cell.mix(WASH, 0.32));
            }
        }
    }
}

impl Washes {
    fn of(painter: &Painter) -> Self {
        let (scene, geometry) = (painter.scene, &painter.scene.board.geometry);
        let suspects: CellSet = scene.suspects.iter().map(|&(cells, _)| cells).collect();
        let mut washes = Self {
            changed: scene.changed,
            wrong: painter.wrong | scene.dead_end.into_iter().collect::<CellSet>(),
            suspect: suspects | scene.doubtful,
            strong: scene.new_cage.map_or(scene.selection, |cage| cage.cells),
            look_at: scene.look_at,
            lit: scene.lit_cells,
            faint: painter.focus.map_or(CellSet::EMPTY, |cell| geometry.peers(cell)),
        };
        if let Some(diagram) = &scene.diagram {
            let explanation = &diagram.explanation;
            let hidden = explanation.groups.iter().filter(|it| it.kind == GroupKind::Hidden);
            washes.suspect |= hidden.map(|group| group.cells).collect::<CellSet>();
            washes.strong = explanation.cells;
            washes.faint = explanation.houses.iter().map(|house| geometry.cells(house)).collect();
        } else if painter.shown.blanks().is_empty() && scene.selection.len() == 1 {
            washes.strong = CellSet::EMPTY;
        }
        washes
    }

    /// The wash over a cell, and how strong it is.
    fn over(&self, cell: Cell, painter: &Painter) -> Option<(Colour, f64)> {
        let layers = [
            (self.changed, painter.palette.good, 0.18),
            (self.wrong, painter.palette.bad, 0.16),
            (self.suspect, AMBER, 0.26),
            (self.strong, WASH, 0.28),
            (self.look_at, WASH, 0.18),
            (self.lit, painter.palette.player_ink, 0.17),
            (self.faint, WASH, 0.11),
        ];
        let layer = layers.into_iter().find(|(cells, ..)| cells.contains(cell));
        layer.map(|(_, wash, strength)| (wash, strength))
    }

    fn over_given(&self, cell: Cell, painter: &Painter) -> Colour {
        let [plain, deeper, deepest] = painter.palette.given_cell;
        match self.over(cell, painter) {
            None => plain,
            Some(_) if self.changed.contains(cell) => deeper,
            Some((WASH, _)) if self.strong.contains(cell) => deepest,
            Some((WASH, _)) => deeper,
            Some((wash, strength)) => plain.mix(wash, strength),
        }
    }
}

/// How high the wave that crosses a finished board stands in a cell, from 0 to 1.
fn wave(painter: &Painter, cell: Cell) -> f64 {
    const HALF_WIDTH: f64 = 5.0;
    let Some(progress) = painter.scene.celebration else { return 0.0 };
    let way = 2.0 * (painter.metrics.size.side() as f64 - 1.0 + HALF_WIDTH);
    let crest = f64::from(progress) * way - HALF_WIDTH;
    (1.0 - ((cell.row() + cell.column()) as f64 - crest).abs() / HALF_WIDTH).max(0.0)
}
