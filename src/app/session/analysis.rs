//! What is known about the puzzle, kept up to date in the background.

use crate::app::action::PartAction;
use crate::app::jobs::Kind;
use crate::app::outbox::Outbox;
use crate::diagnose::{self, Diagnosis};
use crate::grid::Cell;
use crate::logic::{self, Grade, Level};
use crate::rules::Puzzle;
use crate::solve::{self, SizedVerdict};

pub enum Finding {
    Verdict(Box<SizedVerdict>),
    Diagnosis(Box<Diagnosis>),
    /// It comes long before the grade of a very hard puzzle.
    Level(Level),
    Grade(Option<Grade>),
}

impl PartAction for Finding {}

/// What the person has said or shown about these clues.
#[derive(Default)]
pub struct Answers {
    /// That there are no more to come: by asking to solve them, say.
    pub is_all_in: bool,
    pub all_are_clues: bool,
    pub lists_all_suspects: bool,
}

#[derive(Default)]
pub struct Analysis {
    puzzle: Option<Puzzle>,
    /// The last verdict, with the puzzle that it is about. It stays on show for the moment that
    /// the next one takes, so that the card does not flicker under typing.
    judged: Option<(Puzzle, SizedVerdict)>,
    diagnosis: Option<Diagnosis>,
    grade: Option<Grade>,
    pub answers: Answers,
}

impl Analysis {
    pub fn restart(&mut self, puzzle: Puzzle, out: &mut Outbox) {
        out.cancel(&[Kind::Verdict, Kind::Diagnose, Kind::Rate]);
        *self =
            Self { puzzle: Some(puzzle.clone()), judged: self.judged.take(), ..Self::default() };
        if puzzle.rules().is_finished() {
            out.start(Kind::Verdict, move |job| {
                Ok(Finding::Verdict(solve::judge(&puzzle, &job.cancel)?.into()))
            });
        }
    }

    pub fn take(&mut self, finding: Finding, out: &mut Outbox) {
        match finding {
            Finding::Verdict(verdict) => self.follow_up(*verdict, out),
            Finding::Diagnosis(diagnosis) => self.diagnosis = Some(*diagnosis),
            Finding::Level(_) => {}
            Finding::Grade(grade) => self.grade = grade,
        }
    }

    fn follow_up(&mut self, verdict: SizedVerdict, out: &mut Outbox) {
        let Some(puzzle) = self.puzzle.clone() else { return };
        let last_typed = self.only_change_to_a_sound_puzzle(&puzzle);
        self.judged = Some((puzzle.clone(), verdict));
        if verdict.unique().is_some() {
            let puzzle = puzzle.clone();
            out.start(Kind::Rate, move |job| {
                job.report(Finding::Level(logic::level(&puzzle, &job.cancel)?));
                logic::grade(&puzzle, None, &job.cancel).map(Finding::Grade)
            });
        }
        out.start(Kind::Diagnose, move |job| {
            Ok(Finding::Diagnosis(diagnose::diagnose(&puzzle, last_typed, &job.cancel)?.into()))
        });
    }

    fn only_change_to_a_sound_puzzle(&self, puzzle: &Puzzle) -> Option<Cell> {
        let (before, verdict) = self.judged.as_ref()?;
        let cell = before.givens.differences(&puzzle.givens).single()?;
        (verdict.unique().is_some() && before.geometry == puzzle.geometry).then_some(cell)
    }

    /// The latest verdict, which may be about the puzzle as it was a key ago.
    pub fn latest(&self) -> Option<&(Puzzle, SizedVerdict)> {
        self.judged.as_ref()
    }

    pub fn verdict(&self) -> Option<SizedVerdict> {
        let (puzzle, verdict) = self.judged.as_ref()?;
        (Some(puzzle) == self.puzzle.as_ref()).then_some(*verdict)
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }
}
