//! Solve, Reveal, Check and Rewind: the commands that draw on the solution.

use std::time::{Duration, Instant};

use super::analysis::Finding;
use super::{Session, SessionAction};
use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::words::{counted, named};
use crate::game::Edit;
use crate::grid::CellSet;
use crate::solve::{self, SizedVerdict, Solver};

pub struct Solved(SizedVerdict, Duration);

impl Session {
    /// Whether there is the one solution that `command` needs. If not, it says so.
    pub fn offers_help(&mut self, command: Command, out: &mut Outbox) -> bool {
        let solutions = match self.verdict() {
            Some(SizedVerdict::Unique(_)) => {
                self.note_help();
                return true;
            }
            Some(_) if self.board().has_unread_rules => {
                let label = command.label();
                out.tell(Notice::doubt(format!("“{label}” needs the rules that were not read.")));
                return false;
            }
            Some(SizedVerdict::Multiple(_)) => "several",
            Some(SizedVerdict::None) => "none",
            None if self.is_verdict_stopped() => {
                self.analysis.restart(self.workspace.board(), out);
                out.send(command);
                return false;
            }
            None => return false,
        };
        self.analysis.answers.is_all_in = true;
        let label = command.label();
        out.tell(Notice::doubt(format!(
            "“{label}” needs a puzzle with exactly one solution, and this has {solutions}."
        )));
        false
    }

    fn note_help(&mut self) {
        if !self.workspace.document().had_help && !self.board().is_complete() {
            self.workspace.document_mut().had_help = true;
        }
    }

    pub(super) fn solve(&mut self, out: &mut Outbox) {
        // Solve finds the verdict too, and one long search is enough.
        self.stop_analysis(out);
        let (puzzle, entries) = (self.board().puzzle(), self.board().entries);
        out.start(Kind::Solve, move |job| {
            let start = Instant::now();
            let mut verdict = solve::judge(&puzzle, &job.cancel)?;
            if let SizedVerdict::Multiple(shown) = &mut verdict {
                // Of several solutions, the kindest is one that agrees with the player.
                let with_entries = puzzle.with_givens(puzzle.givens.or(&entries));
                *shown = Solver::Fast
                    .search_puzzle(&with_entries, 1, &job.cancel)?
                    .first
                    .unwrap_or(*shown);
            }
            Ok(Solved(verdict, start.elapsed()))
        });
    }

    pub(super) fn show_solution(&mut self, Solved(verdict, took): Solved, out: &mut Outbox) {
        self.analysis.answers.is_all_in = true;
        if self.is_verdict_stopped() {
            self.take(Finding::Verdict(verdict.into()), out);
        }
        if self.board().has_unread_rules && verdict.unique().is_none() {
            return out.tell(Notice::doubt("“Solve” needs the rules that were not read."));
        }
        let Some(solution) = verdict.solution() else {
            return out
                .tell(Notice::calm("There is no solution to show, so the board is as it was."));
        };
        self.note_help();
        self.edit(&Edit::Reveal(solution.filled(), solution), out);
        out.tell(match (self.board().overruled(), verdict) {
            (overruled, _) if !overruled.is_empty() => overruled_notice(overruled),
            (_, SizedVerdict::Multiple(_)) => return,
            _ if took < Duration::from_millis(1) => Notice::calm("Found in under a millisecond."),
            _ => Notice::calm(format!(
                "Found in {}.",
                counted(took.as_millis() as usize, "millisecond")
            )),
        });
    }

    pub(super) fn reveal(&mut self, out: &mut Outbox) {
        let Some(solution) = self.solution() else { return };
        let (cells, before) = (self.input.selection().cells, self.workspace.state().board.clone());
        self.edit(&Edit::Reveal(cells, solution), out);
        let overruled = self.board().overruled() & cells;
        if !overruled.is_empty() {
            out.tell(overruled_notice(overruled));
        } else if before.entries.filled().contains(cells) {
            out.tell(Notice::good("What you have there is right."));
        } else if before.shown().filled().contains(cells) {
            out.tell(Notice::calm("Select an empty cell to reveal its digit."));
        }
    }

    pub(super) fn mistakes(&self) -> CellSet {
        self.solution().map_or(CellSet::EMPTY, |solution| self.board().mistakes(&solution))
    }

    /// What to add wherever these digits are called wrong, if the picture left a doubt.
    pub fn caveat(&self, wrong: CellSet) -> String {
        let doubtful = self.doubtful_cells();
        match ((wrong & doubtful).len(), wrong.len()) {
            (0, _) if doubtful.intersects(self.board().givens.filled()) => {
                " A clue marked ? may be misread, though.".into()
            }
            (0, _) => String::new(),
            (1, 1) => " It is marked ?, and may be misread.".into(),
            (1, _) => " One of them is marked ?, and may be misread.".into(),
            (count, _) => format!(" {count} of them are marked ?, and may be misread."),
        }
    }

    pub(super) fn check(&self, out: &mut Outbox) {
        let wrong = self.mistakes();
        let text = match (wrong.len(), self.board().open_cells().len()) {
            (0, 0) => return out.tell(Notice::good("No mistakes.")),
            (0, open) => {
                let open = counted(open, "cell");
                return out.tell(Notice::good(format!("No wrong digits so far. {open} to go.")));
            }
            (1, _) => "One of your digits is wrong.".into(),
            (count, _) => format!("{count} of your digits are wrong."),
        };
        let notice = Notice::doubt(text + &self.caveat(wrong));
        out.tell(
            notice
                .offering("Show where", SessionAction::ShowMistakes)
                .offering("Rewind", Command::Rewind),
        );
    }

    pub(super) fn show_mistakes(&mut self, out: &mut Outbox) {
        self.passing.shows_mistakes = true;
        let wrong = self.mistakes();
        let text = format!("Crossed on the board: {}.{}", named(wrong), self.caveat(wrong));
        out.tell(
            Notice::doubt(text)
                .offering("Show why", Command::WhyWrong)
                .offering("Rewind", Command::Rewind),
        );
    }

    pub(super) fn rewind(&mut self, out: &mut Outbox) {
        let Some(solution) = self.solution().filter(|_| !self.mistakes().is_empty()) else {
            return out.tell(Notice::good("There is no mistake to rewind to."));
        };
        self.change(out, |workspace| workspace.rewind(&solution));
        out.tell(Notice::calm("Back to before the first mistake. Undo brings the rest back."));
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
