//! A hint in three stages: where to look, the reason, and the step itself.

use super::App;
use super::action::Outcome;
use super::activity::Activity;
use super::jobs::Kind;
use super::notice::{Notice, Tone};
use super::selection::Selection;
use crate::game::{Edit, Mode};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::{self, Candidates, Explanation, Step};

/// A step with all that is needed to show it.
pub struct Lesson {
    /// The position that the step starts from.
    pub position: Candidates,
    pub explanation: Explanation,
    pub rating: logic::Rating,
}

impl Lesson {
    pub fn new(step: &Step, position: Candidates) -> Self {
        Self { explanation: step.explain(&position), position, rating: step.rating }
    }
}

/// How far a reader has gone into a lesson.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    /// The line of a chain up to which it is drawn, or `None` for all of it.
    pub line: Option<usize>,
    pub shows_technique: bool,
    /// What was selected when the reading began.
    pub selection: Selection,
}

pub enum Advice {
    WrongDigits(CellSet),
    WrongMarks(CellSet),
    Step(Box<Lesson>),
}

pub struct Hint {
    pub advice: Advice,
    /// Whether it is past "where to look".
    pub shows_reason: bool,
    /// Whether it follows on from candidates just crossed out.
    pub leads_on: bool,
}

impl App {
    /// The step whose reason is on show, in a hint or a walkthrough.
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        match &self.activity {
            Activity::Hint(Hint { advice: Advice::Step(lesson), shows_reason: true, .. }) => {
                Some(lesson)
            }
            Activity::Walkthrough(walkthrough) => walkthrough.lesson(),
            _ => None,
        }
    }

    /// Moves along a chain. Past either end, the whole of it shows again.
    pub(super) fn follow_chain(&mut self, by: isize) {
        let lines = self.lesson().map_or(0, |lesson| lesson.explanation.lines.len()) as isize;
        let next =
            (self.reader.line.map_or(lines, |line| line as isize) + by).rem_euclid(lines + 1);
        self.reader.line = (next < lines).then_some(next as usize);
    }

    /// H: the next stage of the hint on show, or else a new one.
    pub(super) fn advance_hint(&mut self) {
        let Activity::Hint(hint) = &mut self.activity else { return self.ask_for_hint(false) };
        if !std::mem::replace(&mut hint.shows_reason, true) {
            return;
        }
        let board = self.desk.board();
        let (edit, leads_on) = match &hint.advice {
            Advice::WrongDigits(cells) => (Edit::Erase(*cells), false),
            Advice::WrongMarks(cells) => {
                let shown = board.shown();
                (
                    Edit::Mark(
                        cells
                            .iter()
                            .map(|cell| {
                                (cell, shown.classic().unwrap_or_default().candidates(cell))
                            })
                            .collect(),
                    ),
                    false,
                )
            }
            Advice::Step(lesson) => match lesson.explanation.placement {
                Some(placed) => {
                    self.selection = Selection::at(placed.cell);
                    (Edit::Enter(placed.cell.into(), placed.digit), false)
                }
                // The marks are the memory: the next hint starts from them, so nothing repeats.
                None => (Edit::Mark(marks_after(lesson)), true),
            },
        };
        self.edit(edit);
        if leads_on {
            self.ask_for_hint(true);
        }
    }

    fn ask_for_hint(&mut self, leads_on: bool) {
        if self.solution_for("A hint").is_none() {
            return;
        }
        self.switch_to(Activity::None);
        let board = self.desk.page().board.clone();
        self.jobs.start(Kind::Hint, move |job| {
            let advice = match logic::hint(
                &board.givens.classic().unwrap_or_default(),
                &board.shown().classic().unwrap_or_default(),
                &std::array::from_fn(|index| board.centre_marks[index]),
                &job.cancel,
            )? {
                logic::Hint::WrongDigits(cells) => Advice::WrongDigits(cells),
                logic::Hint::WrongMarks(cells) => Advice::WrongMarks(cells),
                logic::Hint::Step(step, position) => {
                    Advice::Step(Box::new(Lesson::new(&step, *position)))
                }
                logic::Hint::Finished | logic::Hint::NotUnique(_) => {
                    return Ok(Outcome::Hinted(None));
                }
            };
            Ok(Outcome::Hinted(Some(Hint { advice, shows_reason: leads_on, leads_on })))
        });
    }

    pub(super) fn take_hint(&mut self, hint: Option<Hint>) {
        let Some(hint) = hint else {
            return self.tell(Notice::new(
                Tone::Good,
                "The puzzle is finished, so there is no next step.",
            ));
        };
        self.set_mode(Mode::Play);
        self.switch_to(Activity::Hint(hint));
    }
}

fn marks_after(lesson: &Lesson) -> Vec<(Cell, DigitSet)> {
    let gone = &lesson.explanation.eliminations;
    let left = |cell| (cell, lesson.position.digits(cell) - gone.digits_at(cell));
    gone.cells().iter().map(left).collect()
}
