//! What is known about the puzzle, kept up to date in the background.

use std::time::Duration;

use super::Session;
use crate::app::jobs::{A_MOMENT, A_WAIT, Job, Kind, UNASKED};
use crate::app::outbox::Outbox;
use crate::cancel::Cancelled;
use crate::diagnose::{self, Diagnosis, Effort};
use crate::game::{Board, Check, Document};
use crate::grid::{Cell, CellSet, SizedGrid};
use crate::logic::{self, Grade, Level};
use crate::rules::Puzzle;
use crate::solve::{self, SizedVerdict};

/// The most that rating gets for a puzzle that a person has just put on the board.
const LONGEST_RATING: Duration = Duration::from_secs(20);

pub enum Finding {
    Verdict(Box<SizedVerdict>),
    /// The verdict is taking more than a moment.
    Slow,
    /// It is taking longer than work that nobody asked for may.
    TooSlow,
    Diagnosis(Box<Diagnosis>),
    /// It comes long before the grade of a very hard puzzle.
    Level(Level),
    Grade(Option<Grade>),
}

/// What the person has said or shown about these clues.
#[derive(Default)]
pub struct Answers {
    /// That there are no more to come: by asking to solve them, say.
    pub is_all_in: bool,
    pub all_are_clues: bool,
    pub lists_all_suspects: bool,
}

/// Why there is no verdict to show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Delay {
    Slow,
    Stopped,
}

#[derive(Default)]
pub struct Analysis {
    puzzle: Option<Puzzle>,
    has_unread_rules: bool,
    /// Whether the puzzle is on the board only because the window has started.
    is_unasked: bool,
    /// The last verdict, with the puzzle that it is about. It stays on show for the moment that
    /// the next one takes, so that the card does not flicker under typing.
    judged: Option<(Puzzle, SizedVerdict)>,
    delay: Option<Delay>,
    /// The cells with clues, and the solution, of the last complete puzzle.
    settled: Option<(CellSet, SizedGrid)>,
    diagnosis: Option<Diagnosis>,
    /// Whether the longer search for the typo has been asked for.
    is_thorough: bool,
    grade: Option<Grade>,
    pub answers: Answers,
}

impl Session {
    /// The verdict on show, which may be about the puzzle as it was a key ago.
    pub fn latest_verdict(&self) -> Option<SizedVerdict> {
        self.analysis.latest().map(|&(_, verdict)| verdict)
    }

    /// Whether the verdict is still being looked for, after more than a moment.
    pub fn is_verdict_slow(&self) -> bool {
        self.analysis.delay == Some(Delay::Slow)
    }

    /// Whether the search for the typo was cut short, and a longer one is left to try.
    pub fn can_search_on(&self) -> bool {
        !self.analysis.is_thorough && self.diagnosis().is_some_and(|it| it.is_cut_short)
    }

    pub(super) fn is_verdict_stopped(&self) -> bool {
        self.analysis.delay == Some(Delay::Stopped)
    }

    /// Stops whatever the person has been kept waiting for.
    pub(super) fn stop_analysis(&mut self, out: &mut Outbox) {
        let mut stop = |kind| out.jobs().age(kind) >= Some(A_WAIT) && out.cancel(&[kind]);
        stop(Kind::Rate);
        if stop(Kind::Diagnose)
            && let Some((puzzle, verdict)) = &self.analysis.judged
        {
            let bare =
                Diagnosis { is_cut_short: true, ..Diagnosis::without_advice(puzzle, *verdict) };
            self.analysis.diagnosis.get_or_insert(bare);
            self.analysis.is_thorough = false;
        }
        if self.is_verdict_slow() {
            out.cancel(&[Kind::Verdict]);
            self.take(Finding::TooSlow, out);
        }
    }

    pub(super) fn take(&mut self, finding: Finding, out: &mut Outbox) {
        let Document { level, check, .. } = *self.workspace.document();
        let known = match &finding {
            Finding::Level(level) => (Some(*level), Check::Done),
            Finding::Verdict(verdict) if verdict.unique().is_none() => (None, Check::Done),
            Finding::Verdict(_) if check == Check::TooSlow => (level, Check::NotYet),
            Finding::Slow | Finding::TooSlow if level.is_none() => (None, Check::TooSlow),
            _ => (level, check),
        };
        if known != (level, check) {
            let document = self.workspace.document_mut();
            (document.level, document.check) = known;
        }
        if let Finding::Verdict(verdict) = &finding {
            verdict.unique().into_iter().for_each(|solution| self.settle(solution));
        }
        self.analysis.take(finding, out);
    }

    /// Clues with one solution are a complete puzzle, unless they are only the last such with a few
    /// more or less, as on the way to typing another over it.
    fn settle(&mut self, solution: SizedGrid) {
        self.workspace.note_solution(solution);
        let givens = self.board().givens;
        let is_same = self.analysis.settled.filter(|&(_, last)| last == solution);
        let is_typed_through = givens.digits().last().is_none_or(|(cell, _)| {
            givens.size().place_of(cell) <= givens.size().place_of(self.cursor())
        });
        if !is_typed_through && is_same.is_some_and(|(clues, _)| clues != givens.filled()) {
            return;
        }
        let is_another = self.analysis.settled.is_some() && is_same.is_none();
        self.analysis.settled = Some((givens.filled(), solution));
        if !self.workspace.document().is_settled {
            let is_unplayed = !self.board().has_work();
            let document = self.workspace.document_mut();
            document.is_settled = true;
            if is_another && is_unplayed {
                (document.played, document.had_help) = (Duration::ZERO, false);
            }
        }
    }
}

impl Analysis {
    /// For the board that a window starts with.
    pub fn resume(board: &Board, document: &Document, out: &mut Outbox) -> Self {
        let mut analysis = Self { is_unasked: true, ..Self::of(board) };
        match document.check {
            Check::TooSlow => analysis.delay = Some(Delay::Stopped),
            // With a level, it is known to have a verdict within reach.
            _ => analysis.judge(document.level.is_none().then_some(UNASKED), out),
        }
        analysis
    }

    pub fn restart(&mut self, board: &Board, out: &mut Outbox) {
        out.cancel(&[Kind::Verdict, Kind::Diagnose, Kind::Rate]);
        let delay = self.delay.map(|_| Delay::Slow).filter(|_| board.rules().is_finished());
        *self =
            Self { judged: self.judged.take(), delay, settled: self.settled, ..Self::of(board) };
        self.judge(None, out);
    }

    fn of(board: &Board) -> Self {
        let has_unread_rules = board.has_unread_rules;
        Self { puzzle: Some(board.puzzle()), has_unread_rules, ..Self::default() }
    }

    fn judge(&self, most: Option<Duration>, out: &mut Outbox) {
        if let Some(puzzle) = self.puzzle.clone().filter(|it| it.rules().is_finished()) {
            out.start(Kind::Verdict, move |job| judge(&puzzle, most, job));
        }
    }

    fn take(&mut self, finding: Finding, out: &mut Outbox) {
        match finding {
            Finding::Verdict(verdict) => self.follow_up(*verdict, out),
            Finding::Slow => (self.delay, self.judged) = (Some(Delay::Slow), None),
            Finding::TooSlow => (self.delay, self.judged) = (Some(Delay::Stopped), None),
            Finding::Diagnosis(diagnosis) => self.diagnosis = Some(*diagnosis),
            Finding::Level(_) => {}
            Finding::Grade(grade) => self.grade = grade,
        }
    }

    fn follow_up(&mut self, verdict: SizedVerdict, out: &mut Outbox) {
        let Some(puzzle) = self.puzzle.clone() else { return };
        let last_typed = self.only_change_to_a_sound_puzzle(&puzzle);
        (self.delay, self.judged) = (None, Some((puzzle.clone(), verdict)));
        if verdict.unique().is_some() {
            let puzzle = puzzle.clone();
            let most = if self.is_unasked { UNASKED } else { LONGEST_RATING };
            out.start(Kind::Rate, move |job| {
                let mut so_far = None;
                let grade = job.cancel.within(most, |cancel| {
                    job.report(Finding::Level(logic::level(&puzzle, cancel)?));
                    logic::grade_aloud(&puzzle, None, cancel, &mut |least| {
                        if so_far.replace(least) != Some(least) {
                            job.report_if_slow(|| Finding::Grade(so_far));
                        }
                    })
                })?;
                Ok(Finding::Grade(grade.unwrap_or(so_far)))
            });
        }
        self.diagnose(last_typed, Effort::Quick, out);
    }

    /// Its findings take the place of any so far.
    pub fn diagnose(&mut self, last_typed: Option<Cell>, effort: Effort, out: &mut Outbox) {
        // A blank board has no typo, and a rule that was not read explains a verdict better.
        let puzzle = self.puzzle.clone().filter(|it| !it.is_blank() && !self.has_unread_rules);
        if let Some(puzzle) = puzzle {
            self.is_thorough = effort == Effort::Thorough;
            out.start(Kind::Diagnose, move |job| {
                let diagnosis = diagnose::diagnose(&puzzle, last_typed, effort, &job.cancel)?;
                Ok(Finding::Diagnosis(diagnosis.into()))
            });
        }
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

/// Says so if it takes more than a moment, and goes on until it is stopped or has had `most`.
fn judge(puzzle: &Puzzle, most: Option<Duration>, job: &Job) -> Result<Finding, Cancelled> {
    let judge = |cancel: &_| solve::judge(puzzle, cancel).map(|it| Finding::Verdict(it.into()));
    if let Some(verdict) = job.cancel.within(A_MOMENT, judge)? {
        return Ok(verdict);
    }
    job.report(Finding::Slow);
    match most {
        Some(most) => Ok(job.cancel.within(most, judge)?.unwrap_or(Finding::TooSlow)),
        None => judge(&job.cancel),
    }
}
