//! The whole solution, step by step, apart from the player's own work.

use super::App;
use super::action::Outcome;
use super::activity::Activity;
use super::hint::{Lesson, Reader};
use super::jobs::Kind;
use super::notice::Notice;
use crate::game::{Edit, Mode};
use crate::grid::CellSet;
use crate::logic::Walk;

#[derive(Clone, Copy)]
pub enum WalkAction {
    To(usize),
    By(isize),
    /// Take the position before the step on show as the player's own.
    GoOnFromHere,
}

#[derive(Default)]
pub struct Walkthrough {
    pub lessons: Vec<Lesson>,
    pub current: usize,
    /// Whether the lessons reach the solution.
    pub is_whole: bool,
}

impl Walkthrough {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.current)
    }
}

impl App {
    pub(super) fn toggle_walkthrough(&mut self) {
        if matches!(self.activity, Activity::Walkthrough(_)) {
            return self.switch_to(Activity::None);
        }
        if self.solution_for("A walkthrough").is_none() {
            return;
        }
        self.switch_to(Activity::Walkthrough(Walkthrough::default()));
        let givens = self.desk.board().givens;
        self.jobs.start(Kind::Walkthrough, move |job| {
            if let Ok(mut walk) = Walk::new(&givens.classic().unwrap_or_default(), &job.cancel) {
                let mut position = walk.position().clone();
                while let Some(step) = walk.next().transpose()? {
                    let before = std::mem::replace(&mut position, walk.position().clone());
                    job.report(Outcome::Walked(Some(Box::new(Lesson::new(&step, before)))));
                }
            }
            Ok(Outcome::Walked(None))
        });
    }

    pub(super) fn take_lesson(&mut self, lesson: Option<Box<Lesson>>) {
        if let Activity::Walkthrough(walkthrough) = &mut self.activity {
            walkthrough.is_whole = lesson.is_none();
            walkthrough.lessons.extend(lesson.map(|lesson| *lesson));
        }
    }

    pub(super) fn steer_walkthrough(&mut self, action: WalkAction) {
        let (own, solution) = (self.desk.board(), self.solution().unwrap_or_default());
        let Activity::Walkthrough(walkthrough) = &mut self.activity else { return };
        let wanted = match (action, walkthrough.lesson()) {
            (WalkAction::To(index), _) => index,
            (WalkAction::By(steps), _) => walkthrough.current.saturating_add_signed(steps),
            (WalkAction::GoOnFromHere, None) => return,
            (WalkAction::GoOnFromHere, Some(lesson)) => {
                let marks =
                    lesson.narrowed_cells().iter().map(|cell| (cell, lesson.position.digits(cell)));
                let right = own.entries.only(!own.entries.differences(&solution.into()));
                let digits = lesson.position.grid().or(&right);
                let edit = Edit::Adopt(digits, marks.collect());
                self.switch_to(Activity::None);
                self.set_mode(Mode::Play);
                self.edit(edit);
                return self.tell(Notice::calm(
                    "Your right digits are kept. Undo brings back the rest of your board.",
                ));
            }
        };
        walkthrough.current = wanted.min(walkthrough.lessons.len().saturating_sub(1));
        self.reader = Reader::default();
    }
}

impl Lesson {
    /// The open cells that earlier steps have taken candidates from.
    pub fn narrowed_cells(&self) -> CellSet {
        let grid = self.position.grid().classic().unwrap_or_default();
        (!grid.filled())
            .iter()
            .filter(|&cell| self.position.digits(cell) != grid.candidates(cell))
            .collect()
    }
}
