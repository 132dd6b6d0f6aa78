//! The words on the status card.

use super::App;
use super::activity::Activity;
use super::command::Command;
use super::jobs::Kind;
use super::notice::{Tone, counted};
use crate::game::Mode;
use crate::grid::Grid;
use crate::solve::Verdict;

pub struct Status {
    pub tone: Tone,
    pub heading: &'static str,
    pub detail: String,
}

impl Status {
    pub fn new(tone: Tone, heading: &'static str, detail: impl Into<String>) -> Self {
        Self { tone, heading, detail: detail.into() }
    }
}

impl App {
    pub(super) fn status(&self) -> Status {
        match (&self.activity, self.analysis.judged) {
            (Activity::Watch(watch), _) => watch.status(),
            (Activity::Corners(_), _) => Status::new(
                Tone::Calm,
                "Where is the grid?",
                "Drag the four handles onto its corners.",
            ),
            (_, Some((givens, verdict))) if givens != Grid::EMPTY => {
                self.status_of(&givens, verdict)
            }
            _ if self.desk.board().is_complete() => several_solved(),
            _ if self.desk.mode() == Mode::Play => {
                Status::new(Tone::Calm, "No clues yet", "Switch to Enter clues, or open a puzzle.")
            }
            _ => Status::new(
                Tone::Calm,
                "Type the clues",
                "Row by row, with 0 or Space for a blank.",
            ),
        }
    }

    fn status_of(&self, givens: &Grid, verdict: Verdict) -> Status {
        let board = self.desk.board();
        let clues = counted(givens.filled().len(), "clue");
        let to_check = self.cells_to_check();
        let by_player = board.entries != Grid::EMPTY.into()
            && board.revealed.filled().len() < board.entries.filled().len();
        match verdict {
            Verdict::None => Status::new(Tone::Bad, "No solution", self.why_none(givens)),
            Verdict::Multiple(_) if board.is_complete() => several_solved(),
            Verdict::Multiple(_) if self.is_still_typing() => {
                Status::new(Tone::Calm, "Keep going", format!("{clues} so far, and no clashes."))
            }
            Verdict::Multiple(_) => Status::new(
                Tone::Doubt,
                "Several solutions",
                format!("{clues}. One may be missing or mistyped."),
            ),
            Verdict::Unique(_) if !to_check.is_empty() => {
                let detail = format!(
                    "One solution, if {} marked ? is as printed.",
                    if to_check.len() == 1 { "the cell" } else { "each cell" }
                );
                Status::new(Tone::Doubt, "Check the reading", detail)
            }
            Verdict::Unique(_)
                if board.is_complete() && by_player && board.overruled().is_empty() =>
            {
                Status::new(Tone::Good, "Well done", format!("Every digit is right  ·  {clues}"))
            }
            Verdict::Unique(_) if board.is_complete() => {
                Status::new(Tone::Good, "Solved", format!("The only solution  ·  {clues}"))
            }
            Verdict::Unique(_) => {
                match board.shown().classic().unwrap_or_default().clashes().next() {
                    Some(clash) => Status::new(
                        Tone::Doubt,
                        "A clash",
                        clash.text(crate::grid::Geometry::classic()),
                    ),
                    None if board.has_work() => {
                        let open = counted(board.open_cells().len(), "cell");
                        Status::new(Tone::Good, "One solution", format!("{clues}  ·  {open} to go"))
                    }
                    None => Status::new(
                        Tone::Good,
                        "One solution",
                        format!("{clues}  ·  ready to solve or play"),
                    ),
                }
            }
        }
    }

    fn why_none(&self, givens: &Grid) -> String {
        match givens.clashes().next() {
            Some(clash) => clash.text(crate::grid::Geometry::classic()),
            None if self.is_still_typing() => "The clues so far contradict each other.".into(),
            None => "A clue is probably mistyped.".into(),
        }
    }

    /// "Hard 4.2 · XY-wing", for a valid puzzle.
    pub(super) fn rating_line(&self) -> Option<String> {
        let board = self.desk.board();
        if self.activity.has_the_board() && !matches!(self.activity, Activity::Walkthrough(_))
            || board.shown().classic().unwrap_or_default().clashes().next().is_some()
        {
            return None;
        }
        match self.analysis.grade {
            Some(grade) => {
                let level = Command::Generate(grade.rating.level()).label();
                Some(format!("{level} {}  ·  {}", grade.rating, grade.hardest?.name()))
            }
            None => self.jobs.any_running(&[Kind::Rate]).then(|| "Rating…".into()),
        }
    }

    pub(super) fn window_title(&self) -> String {
        let mark = if self.desk.is_unsaved(self.desk.page()) { "*" } else { "" };
        let name = self.desk.name_of(self.desk.page()).replace(char::is_control, " ");
        format!("{mark}{name} - ninefold")
    }
}

fn several_solved() -> Status {
    Status::new(Tone::Doubt, "One of many solutions", "The clues allow others. Is one missing?")
}
