//! What the board shows this frame, gathered before any of it is painted.

use super::View;
use super::repairs::letters;
use crate::app::activity::Activity;
use crate::app::hint::{Advice, Hint, Lesson};
use crate::app::selection::Selection;
use crate::game::Board;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solve::Move;

#[derive(Default)]
pub struct Scene<'a> {
    pub board: Board,
    pub selection: Option<Selection>,
    /// The cells under the faint wash, and under the stronger one.
    pub washed: CellSet,
    pub lit: CellSet,
    pub lit_digit: Option<Digit>,
    pub clashes: CellSet,
    pub mistakes: CellSet,
    pub suspects: CellSet,
    pub letters: Vec<(Cell, char)>,
    /// The cells that a repair under the pointer would change. `board` shows it made.
    pub previewed: CellSet,
    pub lesson: Option<&'a Lesson>,
    /// The cells whose candidates the lesson shows in place of their marks.
    pub candidates: CellSet,
}

impl<'a> View<'a> {
    pub(super) fn scene(&self) -> Scene<'a> {
        if let Some(board) = &self.glimpse {
            return Scene { board: Board::clone(board), ..Scene::default() };
        }
        let mut scene = Scene { board: self.app.board_on_show(), ..Scene::default() };
        match &self.app.activity {
            Activity::Watch(watch) => match watch.last_move {
                Some(Move::Try(cell)) => scene.selection = Some(Selection::at(cell)),
                Some(Move::Backtrack(cell, _)) => scene.mistakes = cell.into(),
                _ => {}
            },
            Activity::Walkthrough(walkthrough) => {
                if let Some(lesson) = walkthrough.lesson() {
                    scene.teach(lesson, lesson.narrowed_cells());
                }
            }
            Activity::Hint(hint) => self.add_hint(&mut scene, hint),
            _ => {
                self.add_selection(&mut scene);
                self.add_doubts(&mut scene);
            }
        }
        scene.clashes = scene.board.shown().classic().unwrap_or_default().clashing_cells();
        scene
    }

    fn add_selection(&self, scene: &mut Scene) {
        let (selection, shown) = (self.app.selection, scene.board.shown());
        let alone = selection.cells.single();
        scene.selection = Some(selection);
        scene.washed = alone.map_or(CellSet::EMPTY, Cell::peers);
        scene.lit_digit = selection.digit.or(alone.and_then(|cell| shown[cell]));
        scene.lit = scene.lit_digit.map_or(CellSet::EMPTY, |digit| shown.cells_with(digit));
        scene.mistakes = self.app.mistakes_on_show();
    }

    fn add_doubts(&self, scene: &mut Scene) {
        scene.suspects = self.app.cells_to_check();
        scene.letters = scene.suspects.iter().map(|cell| (cell, '?')).collect();
        if let Some(diagnosis) = self.app.diagnosis() {
            for (suspect, letter) in self.listed_suspects(diagnosis).iter().zip(letters()) {
                scene.suspects |= suspect.cells;
                scene.letters.extend(suspect.cells.first().map(|cell| (cell, letter)));
            }
            if let Some(fault) = diagnosis.fault.filter(|fault| fault.cells().len() < 30) {
                scene.suspects |= fault.cells();
                scene.letters.extend(fault.cells().iter().map(|cell| (cell, '?')));
            }
        }
        if let Some(givens) = self.preview {
            scene.previewed = givens.differences(&scene.board.givens.classic().unwrap_or_default());
            scene.board = Board {
                givens: givens.into(),
                revealed: Grid::EMPTY.into(),
                ..scene.board.clone()
            };
        }
    }

    fn add_hint(&self, scene: &mut Scene<'a>, hint: &'a Hint) {
        // The selection would only distract, until the person moves it to act on the hint.
        scene.selection = Some(self.app.selection).filter(|&now| now != self.app.reader.selection);
        match (&hint.advice, hint.shows_reason) {
            (Advice::Step(lesson), false) => scene.suspects = lesson.explanation.region,
            (Advice::Step(lesson), true) => {
                let marks = &scene.board.centre_marks;
                scene.teach(lesson, Cell::all().filter(|&cell| !marks[cell].is_empty()).collect());
            }
            (Advice::WrongDigits(cells) | Advice::WrongMarks(cells), true) => {
                scene.mistakes = *cells
            }
            (_, false) => {}
        }
    }
}

impl<'a> Scene<'a> {
    pub fn letters_in(&self, cell: Cell) -> impl Iterator<Item = char> {
        self.letters
            .iter()
            .filter(move |(lettered, _)| *lettered == cell)
            .map(|&(_, letter)| letter)
    }

    fn teach(&mut self, lesson: &'a Lesson, marked: CellSet) {
        let explanation = &lesson.explanation;
        self.lesson = Some(lesson);
        self.washed = explanation.houses.iter().map(|house| house.cells()).collect();
        self.lit = explanation.cells
            | explanation.blockers.iter().map(|blocker| blocker.cell).collect::<CellSet>();
        self.candidates = (explanation.relies_on | marked) & self.board.open_cells();
    }
}
