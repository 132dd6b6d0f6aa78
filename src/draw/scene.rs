//! A board and what to show on it: all that a drawing needs.

use std::sync::Arc;

use crate::diagnose::Repair;
use crate::game::{Board, Edit, Sketch};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::{Candidate, Candidates, Explanation};
use crate::rules::kinds::CAGE;
use crate::rules::{Cage, Clash, Figure, Rule, Rules};

/// Start from [`Scene::new`], which shows the board alone, and set what else applies.
#[derive(Clone, Default)]
pub struct Scene {
    /// Digits that a search is trying go among its revealed ones.
    pub board: Board,
    pub style: Style,
    /// A lone selected cell has its peers washed and its digit lit, except on a finished board
    /// and during a hint.
    pub selection: CellSet,
    /// The cell that has the keyboard.
    pub cursor: Option<Cell>,
    /// A digit to light in place of the selected cell's.
    pub lit_digit: Option<Digit>,
    /// Open cells to light, such as those with two candidates.
    pub lit_cells: CellSet,
    /// Shown in place of these cells' marks.
    pub candidates: Vec<(Cell, DigitSet)>,
    pub clashes: Vec<Clash>,
    pub mistakes: CellSet,
    /// Each gets a question mark.
    pub doubtful: CellSet,
    /// A cell or a cage that may be mistyped, and the letter that ties it to its repair.
    pub suspects: Vec<(CellSet, char)>,
    /// The cells that a repair has changed, or would. `board` shows it made.
    pub changed: CellSet,
    /// The cell at which a search turns back.
    pub dead_end: Option<Cell>,
    /// A cage that is being entered, with as much of its sum as has been typed.
    pub new_cage: Option<Cage>,
    /// What the pen shows while marks are drawn.
    pub sketch: Option<Sketch>,
    /// Rules' marks to point out.
    pub lit_marks: Vec<Rule>,
    /// Keeps a jigsaw's regions tinted. An unfinished jigsaw's always are.
    pub tints_regions: bool,
    /// Keeps room for clues outside the board, though it has none yet.
    pub keeps_margin: bool,
    /// Where a hint says to look.
    pub look_at: CellSet,
    pub diagram: Option<Diagram>,
    /// How far the wave over a finished puzzle has come, from 0 to 1.
    pub celebration: Option<f32>,
}

/// What a person can choose about any board's look.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Style {
    /// Whether rows and columns are numbered.
    pub labels: bool,
    /// Whether each mark has a place of its own in the cell, as on a telephone's keys.
    pub fixed_marks: bool,
    /// Whether the digits above 9 are A to G, or 10 to 16.
    pub letters: bool,
}

/// A step's reason, drawn over the board.
#[derive(Clone)]
pub struct Diagram {
    /// The position that the step starts from.
    pub position: Arc<Candidates>,
    pub explanation: Arc<Explanation>,
    /// The line of a chain up to which it is drawn, or `None` for all of it.
    pub line: Option<usize>,
}

impl Scene {
    pub fn new(board: Board, style: Style) -> Self {
        Self { board, style, ..Self::default() }
    }

    /// Marks the digits on show that break a rule.
    pub fn with_clashes(self) -> Self {
        Self { clashes: self.board.geometry.clashes(self.board.shown()).collect(), ..self }
    }

    /// With the repair made, and the cells that it changes marked.
    pub fn with_repair(self, repair: &Repair) -> Self {
        let changed = repair.changed_cells(&self.board.puzzle());
        let board = self.board.edited(&Edit::Puzzle(repair.puzzle.clone()));
        Self { board, changed, ..self }.with_clashes()
    }

    /// The digits that take part in a clash.
    pub fn clashing_cells(&self) -> CellSet {
        self.clashes.iter().map(Clash::cells).collect::<CellSet>() - self.board.open_cells()
    }

    pub(super) fn rules(&self) -> &Rules {
        self.board.geometry.rules()
    }

    /// The room that the rules need on each side of the board, in cells.
    pub fn margin(&self) -> f64 {
        if self.keeps_margin || self.rules().has_outside_clues() { 0.8 } else { 0.0 }
    }

    /// Those of its rules, and of the mark that is being drawn.
    pub(super) fn figures(&self) -> Vec<Figure> {
        let in_hand = self.sketch.iter().flat_map(|sketch| &sketch.mark);
        let in_hand = in_hand.flat_map(|mark| (mark.kind.figures)(mark, self.rules().size));
        self.rules().figures().chain(in_hand).collect()
    }

    pub(super) fn shaded(&self) -> impl Iterator<Item = CellSet> {
        self.rules().figures().filter_map(|figure| match figure {
            Figure::Shade(cells) => Some(cells),
            _ => None,
        })
    }

    pub(super) fn cages(&self) -> impl Iterator<Item = Cage> {
        self.rules().figures().filter_map(|figure| match figure {
            Figure::Cage { cells, sum } => Some(Cage { cells, sum }),
            _ => None,
        })
    }

    pub(super) fn has_cages(&self) -> bool {
        self.new_cage.is_some() || self.rules().has(CAGE)
    }

    pub(super) fn has_tinted_regions(&self) -> bool {
        self.rules().is_jigsaw() && (self.tints_regions || !self.rules().is_finished())
    }
}

impl Style {
    pub fn name_of(self, digit: Digit) -> String {
        if self.letters { digit.to_char().into() } else { digit.get().to_string() }
    }
}

impl Diagram {
    /// The cell that gets the step's digit in full size. A chain passes through the candidates of
    /// the cell that it fills, so those stay in view.
    pub(super) fn big_placement(&self) -> Option<Candidate> {
        let explanation = &self.explanation;
        explanation.placement.filter(|_| explanation.lines.is_empty())
    }

    /// The cells that show their candidates.
    pub(super) fn cells_with_candidates(&self) -> CellSet {
        let explanation = &self.explanation;
        let cell_of =
            |placed: Option<Candidate>| placed.iter().map(|it| it.cell).collect::<CellSet>();
        (explanation.relies_on | cell_of(explanation.placement)) - cell_of(self.big_placement())
    }
}
