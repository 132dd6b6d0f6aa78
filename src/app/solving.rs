//! Solve, Reveal and Check: the commands that draw on the solution.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::App;
use super::action::{Action, Outcome};
use super::activity::Activity;
use super::command::Command;
use super::jobs::Kind;
use super::notice::{Notice, Tone, counted};
use crate::game::Edit;
use crate::grid::{CellSet, Grid};
use crate::solve::{Solver, Verdict};

impl App {
    pub(super) fn solve(&mut self) {
        self.switch_to(Activity::None);
        let board = self.desk.page().board.clone();
        self.jobs.start(Kind::Solve, move |job| {
            let start = Instant::now();
            let mut verdict = Solver::Fast
                .search(&board.givens.classic().unwrap_or_default(), 2, &job.cancel)?
                .verdict();
            if let Verdict::Multiple(shown) = &mut verdict {
                // Of several solutions, the kindest is one that agrees with the player.
                let with_entries = board.givens.or(&board.entries);
                *shown = Solver::Fast
                    .search(&with_entries.classic().unwrap_or_default(), 1, &job.cancel)?
                    .first
                    .unwrap_or(*shown);
            }
            Ok(Outcome::Solved(verdict, start.elapsed()))
        });
    }

    pub(super) fn take_solution(&mut self, verdict: Verdict, took: Duration) {
        self.asked_for_solution = true;
        let Some(solution) = verdict.solution() else {
            return self
                .tell(Notice::calm("There is no solution to show, so the board is as it was."));
        };
        self.edit(Edit::Reveal(CellSet::ALL, solution.into()));
        let notice = match (self.desk.board().overruled(), verdict) {
            (overruled, _) if !overruled.is_empty() => overruled_notice(overruled),
            (_, Verdict::Multiple(_)) => return,
            _ if took < Duration::from_millis(1) => Notice::calm("Found in under a millisecond."),
            _ => Notice::calm(format!(
                "Found in {}.",
                counted(took.as_millis() as usize, "millisecond")
            )),
        };
        self.tell(notice);
    }

    pub(super) fn reveal(&mut self) {
        let Some(solution) = self.solution_for("Reveal") else { return };
        let (cells, before) = (self.selection.cells, self.desk.page().board.clone());
        self.edit(Edit::Reveal(cells, solution.into()));
        let overruled = self.desk.board().overruled() & cells;
        if !overruled.is_empty() {
            self.tell(overruled_notice(overruled));
        } else if before.entries.filled().contains(cells) {
            self.tell(Notice::new(Tone::Good, "What you have there is right."));
        } else if before.shown().filled().contains(cells) {
            self.tell(Notice::calm("Select an empty cell to reveal its digit."));
        }
    }

    pub(super) fn check(&mut self) {
        let Some(solution) = self.solution_for("Checking") else { return };
        let board = self.desk.board();
        let notice = match (board.mistakes(&solution.into()).len(), board.open_cells().len()) {
            (0, 0) => Notice::new(Tone::Good, "No mistakes."),
            (0, open) => Notice::new(
                Tone::Good,
                format!("No mistakes so far. {} to go.", counted(open, "cell")),
            ),
            (wrong, _) => Notice::doubt(match wrong {
                1 => "One of your digits is wrong.".into(),
                _ => format!("{wrong} of your digits are wrong."),
            })
            .offering("Show where", Action::ShowMistakes)
            .offering("Rewind", Command::Rewind),
        };
        self.tell(notice);
    }

    pub(super) fn show_mistakes(&mut self) {
        self.marked_mistakes = true;
        let text = format!("Crossed on the board: {}.", named(self.mistakes_on_show()));
        self.tell(Notice::doubt(text).offering("Rewind", Command::Rewind));
    }

    pub(super) fn mistakes_on_show(&self) -> CellSet {
        let solution =
            self.solution().filter(|_| self.marked_mistakes || self.settings.show_mistakes);
        solution.map_or(CellSet::EMPTY, |solution| self.desk.board().mistakes(&solution.into()))
    }

    pub(super) fn rewind(&mut self) {
        let Some(solution) = self.solution_for("Rewind") else { return };
        if self.desk.board().mistakes(&solution.into()).is_empty() {
            return self.tell(Notice::new(Tone::Good, "There is no mistake to rewind to."));
        }
        self.change(|desk| desk.rewind(&solution));
        self.tell(Notice::calm(
            "Back to just before the first mistake. Undo brings the rest back.",
        ));
    }

    /// The only solution, or else a notice that `what` needs one.
    pub(super) fn solution_for(&mut self, what: &str) -> Option<Grid> {
        let solutions = match self.verdict()? {
            Verdict::Unique(solution) => return Some(solution),
            Verdict::Multiple(_) => "several",
            Verdict::None => "none",
        };
        self.asked_for_solution = true;
        self.tell(Notice::doubt(format!(
            "{what} needs clues with exactly one solution, and these have {solutions}."
        )));
        None
    }
}

fn overruled_notice(cells: CellSet) -> Notice {
    let (count, cells) = (cells.len(), named(cells));
    Notice::doubt(match count {
        1 => format!(
            "Your digit in {cells} differs from the solution. It is struck out in the corner."
        ),
        _ => format!(
            "{count} of your digits differ from the solution, and are struck out in their corners: {cells}."
        ),
    })
}

/// "row 1, column 3; row 2, column 2", cut short after a few.
pub fn named(cells: CellSet) -> String {
    const MOST_NAMED: usize = 4;
    let names = cells.iter().take(MOST_NAMED).map(|cell| cell.in_words()).join("; ");
    match cells.len().saturating_sub(MOST_NAMED) {
        0 => names,
        more => format!("{names}; and {more} more"),
    }
}
