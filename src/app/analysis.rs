//! What is known about the givens, kept up to date in the background.

use super::App;
use super::action::Outcome;
use super::jobs::Kind;
use crate::diagnose::{self, Diagnosis};
use crate::game::Mode;
use crate::grid::Grid;
use crate::logic::{self, Grade};
use crate::solve::{Solver, Verdict};

#[derive(Default)]
pub struct Analysis {
    /// The last verdict, with the givens it is about. It stays on show for the moment that the
    /// next one takes, so that the card does not flicker under typing.
    pub judged: Option<(Grid, Verdict)>,
    pub diagnosis: Option<Diagnosis>,
    pub grade: Option<Grade>,
    pub lists_all_suspects: bool,
}

impl App {
    pub(super) fn analyse(&mut self) {
        self.jobs.cancel(&Kind::ON_GIVENS);
        self.analysis = Analysis { judged: self.analysis.judged, ..Analysis::default() };
        let givens = self.desk.board().givens;
        self.jobs.start(Kind::Verdict, move |job| {
            Ok(Outcome::Judged(
                Solver::Fast
                    .search(&givens.classic().unwrap_or_default(), 2, &job.cancel)?
                    .verdict(),
            ))
        });
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict) {
        let givens = self.desk.board().givens;
        self.analysis.judged = Some((givens.classic().unwrap_or_default(), verdict));
        self.jobs.start(Kind::Diagnose, move |job| {
            Ok(Outcome::Diagnosed(Box::new(diagnose::diagnose(
                &givens.classic().unwrap_or_default().into(),
                None,
                &job.cancel,
            )?)))
        });
        if let Verdict::Unique(_) = verdict {
            self.jobs.start(Kind::Rate, move |job| {
                logic::grade(&givens.classic().unwrap_or_default().into(), None, &job.cancel)
                    .map(Outcome::Graded)
            });
        }
    }

    /// The verdict on the givens as they are now, once it is in.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        let (givens, verdict) = self.analysis.judged?;
        (givens == self.desk.board().givens.classic().unwrap_or_default()).then_some(verdict)
    }

    /// The solution, if there is exactly one.
    pub(super) fn solution(&self) -> Option<Grid> {
        self.verdict().filter(|verdict| matches!(verdict, Verdict::Unique(_)))?.solution()
    }

    /// Whether the clues are plainly unfinished, so that there is nothing to complain of yet.
    pub(super) fn is_still_typing(&self) -> bool {
        let board = self.desk.board();
        let is_typing = self.desk.mode() == Mode::EnterClues && !self.asked_for_solution;
        is_typing
            && diagnose::is_still_being_typed(
                &board.givens.classic().unwrap_or_default().into(),
                Some(self.selection.cursor),
            )
    }

    /// The diagnosis, when it is worth showing.
    pub(super) fn diagnosis(&self) -> Option<&Diagnosis> {
        let diagnosis = self.analysis.diagnosis.as_ref()?;
        let is_too_soon = self.is_still_typing() || self.desk.board().givens == Grid::EMPTY.into();
        (!is_too_soon || diagnosis.verdict.unique().is_some()).then_some(diagnosis)
    }
}
