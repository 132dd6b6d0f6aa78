//! A step on show, in a hint, a walkthrough or an example: its words, and its drawing.

use std::cell::LazyCell;
use std::sync::Arc;

use egui::{Align2, Ui, vec2};

use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::notice::Tone;
use crate::app::widgets::theme::medium;
use crate::app::widgets::{Controls, announce, aside, card, palette, paragraph, row};
use crate::draw::{Diagram, Scene};
use crate::game::{Board, Edit};
use crate::grid::{Cell, DigitSet};
use crate::logic::{Candidates, Explanation, Lesson, Notes, Rating, Wording};

/// A lesson with its words worked out, which is a job's work and not a frame's.
#[derive(Clone)]
pub struct Explained {
    pub position: Arc<Candidates>,
    pub explanation: Arc<Explanation>,
    pub rating: Rating,
    /// The candidates that are left in each cell that it crosses out in.
    left: Vec<(Cell, DigitSet)>,
}

impl From<&Lesson> for Explained {
    fn from(lesson: &Lesson) -> Self {
        let explanation = Arc::new(lesson.explain(Wording::Letters));
        let (cells, after) =
            (explanation.eliminations.cells(), LazyCell::new(|| lesson.after().within_rules()));
        let left = cells.iter().map(|cell| (cell, after.digits(cell))).collect();
        Self { position: lesson.position(), explanation, rating: lesson.rating(), left }
    }
}

impl Explained {
    /// The edit that takes the step on the player's board. Marks are the memory of a crossing-out.
    pub fn edit(&self, board: &Board) -> Edit {
        let with_own = |&(cell, left): &(Cell, DigitSet)| {
            let own = board.centre_marks[cell];
            (cell, if own.intersects(left) { own & left } else { left })
        };
        match self.explanation.placement {
            Some(placed) => Edit::Enter(placed.cell.into(), placed.digit),
            None => Edit::Mark(self.left.iter().map(with_own).collect()),
        }
    }

    /// The candidates to show with where to look, if those words speak of them. A single has none
    /// to show, since they would be its answer.
    pub fn candidates_to_look_at(&self) -> Vec<(Cell, DigitSet)> {
        let Explanation { region, placement, lines, technique, .. } = &*self.explanation;
        let are_needed = !lines.is_empty() || (placement.is_none() && technique.is_classic());
        let cells = (*region & self.position.open()).iter().filter(|_| are_needed);
        cells.map(|cell| (cell, self.position.digits(cell))).collect()
    }
}

pub fn notes_of(board: &Board) -> Notes {
    Notes { digits: board.shown(), centre: board.centre_marks, corner: board.corner_marks }
}

/// The open cells that earlier steps have taken candidates from, with those that they have left.
pub fn narrowed(position: &Candidates, board: &Board) -> Vec<(Cell, DigitSet)> {
    let grid = position.grid();
    let cells = grid.blanks().iter().map(|cell| (cell, position.digits(cell)));
    cells.filter(|&(cell, digits)| digits != board.geometry.candidates(&grid, cell)).collect()
}

/// How far a reader has gone into a step.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    /// The line of a chain up to which it is drawn, or `None` for all of it.
    line: Option<usize>,
    shows_technique: bool,
}

impl ActivityAction for Bookmark {}

impl Bookmark {
    /// Gives back what is not about reading.
    pub fn receive(&mut self, action: Action, step: Option<&Explained>) -> Option<Action> {
        let by = match action.offer(|bookmark| *self = bookmark)? {
            Action::Run(Command::NextLine) => 1,
            Action::Run(Command::PreviousLine) => -1,
            other => return Some(other),
        };
        // Past either end, the whole chain shows again.
        let lines = step?.explanation.lines.len() as isize;
        let next = (self.line.map_or(lines, |line| line as isize) + by).rem_euclid(lines + 1);
        self.line = (next < lines).then_some(next as usize);
        None
    }

    pub fn diagram(self, step: &Explained) -> Option<Diagram> {
        Some(Diagram {
            position: step.position.clone(),
            explanation: step.explanation.clone(),
            line: self.line,
        })
    }

    /// The step on a board that is not the player's: the digits since `start` are the solver's.
    pub fn scene(self, step: &Explained, start: &Board, own: &Scene) -> Scene {
        let revealed = step.position.grid().without(start.givens.or(&start.entries).filled());
        let board = Board { revealed, entries: start.entries, ..start.puzzle().into() };
        let candidates = narrowed(&step.position, &board);
        Scene { candidates, diagram: self.diagram(step), ..Scene::new(board, own.style) }
    }

    /// The reason on a card, and then a chain's numbered lines.
    pub fn draw(self, ui: &mut Ui, step: &Explained, controls: &mut Controls) {
        card(ui, Tone::Calm, |ui| self.draw_reason(ui, step, controls));
        self.draw_lines(ui, &step.explanation, controls);
    }

    /// Plain words first, and the technique's name second.
    pub fn draw_reason(self, ui: &mut Ui, step: &Explained, controls: &mut Controls) {
        let explanation = &step.explanation;
        announce(&paragraph(ui, &explanation.text));
        super::key::draw(ui, explanation);
        let name =
            egui::RichText::new(format!("{}: what is that?", explanation.name)).font(medium(13.0));
        let link = ui.add(egui::Link::new(name.color(palette(ui).accent)));
        controls.on_click(&link, Self { shows_technique: !self.shows_technique, ..self });
        if self.shows_technique {
            aside(ui, explanation.about);
        }
    }

    pub fn draw_lines(
        self,
        ui: &mut Ui,
        Explanation { lines, .. }: &Explanation,
        controls: &mut Controls,
    ) {
        let id = ui.scope_id().with("line");
        let was_on =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), self.line));
        for (index, line) in lines.iter().enumerate() {
            let is_chosen = self.line == Some(index);
            let response =
                row(ui, &line.text, is_chosen, [if lines.len() < 100 { 32.0 } else { 40.0 }, 8.0]);
            let place = response.rect.min + vec2(9.0, 7.0);
            ui.painter().text(place, Align2::LEFT_TOP, index + 1, medium(13.5), palette(ui).accent);
            controls.on_click(&response, Self { line: (!is_chosen).then_some(index), ..self });
            if is_chosen && was_on != self.line {
                response.scroll_to_me(None);
            }
        }
        if lines.iter().any(|line| !line.arrows.is_empty()) {
            aside(
                ui,
                "A solid arrow forces a digit, and a dashed one rules it out. Click a line, or press N, to follow along.",
            );
        }
    }
}
