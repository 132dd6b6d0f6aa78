//! The words on the status card.

use super::Session;
use crate::app::notice::{Status, Tone};
use crate::app::words::{counted, level_name};
use crate::game::Mode;
use crate::logic::Level;
use crate::rules::Puzzle;
use crate::rules::kinds::CAGE;
use crate::solve::SizedVerdict;

impl Session {
    pub fn status(&self) -> Status {
        let (board, calm) =
            (self.board(), |heading, detail| Status::new(Tone::Calm, heading, detail));
        match self.analysis.latest() {
            _ if !board.rules().is_finished() => calm(
                "Paint the regions",
                "There is a verdict once each has its full number of cells.",
            ),
            Some((puzzle, verdict)) if !puzzle.is_blank() => self.status_of(puzzle, verdict),
            _ if self.is_verdict_slow() => calm(
                "Checking the clues",
                "It is hard to tell whether this has exactly one solution. Esc stops the search.",
            ),
            _ if self.is_verdict_stopped() => calm(
                "Not checked",
                "It takes long to tell whether this has exactly one solution. Solve tries again.",
            ),
            _ if board.is_complete() => several_solved(),
            _ if !board.puzzle().is_blank() => {
                calm("Checking the clues", "Is there exactly one solution?")
            }
            _ if self.workspace.mode() == Mode::Play => {
                calm("No clues yet", "Switch to Enter clues, or open a puzzle.")
            }
            _ => calm(
                "Enter the clues",
                "Click a cell and then a digit. Or type them row by row, with 0 or Space for a blank.",
            ),
        }
    }

    /// "6 marks and 12 clues".
    pub fn contents(&self) -> String {
        contents(&self.board().puzzle())
    }

    fn status_of(&self, puzzle: &Puzzle, verdict: &SizedVerdict) -> Status {
        let board = self.board();
        let clues = contents(puzzle);
        let (tone, heading, detail) = match verdict {
            SizedVerdict::None | SizedVerdict::Multiple(_) if board.has_unread_rules => {
                let detail = "ninefold cannot check or solve this, but you can play it here.";
                (Tone::Doubt, "Some rules are not read", detail.into())
            }
            SizedVerdict::None => (Tone::Bad, "No solution", self.why_none(puzzle)),
            SizedVerdict::Multiple(_) if board.is_complete() => return several_solved(),
            SizedVerdict::Multiple(_) if self.is_still_typing() => {
                (Tone::Calm, "Keep going", format!("{clues} so far, and no clashes."))
            }
            SizedVerdict::Multiple(_) => {
                let culprit = if self.blames_a_rule() { "A rule" } else { "One" };
                let detail = format!("{clues}. {culprit} may be missing or mistyped.");
                (Tone::Doubt, "Several solutions", detail)
            }
            SizedVerdict::Unique(_) => return self.status_of_sound(&clues),
        };
        Status::new(tone, heading, detail)
    }

    fn status_of_sound(&self, clues: &str) -> Status {
        let board = self.board();
        let is_typing_own =
            self.workspace.mode() == Mode::EnterClues && self.input.types_own_digits();
        let is_in_doubt = self.doubtful_cells().intersects(board.entries.blanks())
            || !self.doubtful_cages().is_empty();
        let (tone, heading, detail) = if is_in_doubt {
            (
                Tone::Doubt,
                "Check the reading",
                "One solution, if what is marked ? is as printed.".into(),
            )
        } else if board.is_finished_by_player() {
            let heading = if self.workspace.document().had_help { "Finished" } else { "Well done" };
            (Tone::Good, heading, format!("Every digit is right  ·  {clues}"))
        } else if board.is_complete() {
            (Tone::Good, "Solved", format!("The only solution  ·  {clues}"))
        } else if let Some(clash) = board.geometry.clashes(board.shown()).next() {
            (Tone::Doubt, "A clash", clash.text(&board.geometry))
        } else if is_typing_own {
            (
                Tone::Good,
                "One solution",
                "Now your own digits, row by row. Any key passes over a clue.".into(),
            )
        } else if board.has_work() {
            // Not green, which would seem to vouch for the player's digits.
            (
                Tone::Calm,
                "One solution",
                format!("{clues}  ·  {} to go", counted(board.open_cells().len(), "cell")),
            )
        } else {
            (Tone::Good, "One solution", format!("{clues}  ·  solve it, or play"))
        };
        Status::new(tone, heading, detail)
    }

    fn why_none(&self, puzzle: &Puzzle) -> String {
        let what = if !puzzle.rules().has(CAGE) { "clue" } else { "sum" };
        match puzzle.geometry.clashes(puzzle.givens).next() {
            Some(clash) => clash.text(&puzzle.geometry),
            None if puzzle.rules().marks().any(|mark| mark.kind != CAGE) => {
                "A mark or a clue is probably miscopied.".into()
            }
            None if puzzle.givens.is_empty() && what == "clue" => {
                "No digits can fill this board.".into()
            }
            None if self.is_still_typing() => format!("The {what}s so far contradict each other."),
            None if self.may_hold_own_digits() => "At least one of these digits is wrong.".into(),
            None if what == "sum" => {
                "A cage probably has the wrong sum, or the wrong cells.".into()
            }
            None => format!("A {what} is probably mistyped."),
        }
    }

    /// "Hard: needs pencil marks", for a puzzle with one solution.
    pub fn level_in_words(&self) -> Option<String> {
        let level = self.solution().and(self.workspace.document().level)?;
        let needs = match level {
            Level::Easy => "scanning is enough",
            Level::Medium => "takes a closer look",
            Level::Hard => "needs pencil marks",
            Level::Expert => "needs advanced patterns",
            Level::Extreme => "needs long chains of reasoning",
        };
        Some(format!("{}: {needs}", level_name(level)))
    }

    /// "Rated 4.2, by its hardest step: XY-wing".
    pub fn rating_in_words(&self) -> Option<String> {
        let grade = self.grade()?;
        let more = if grade.is_floor { " or more" } else { "" };
        Some(format!(
            "Rated {}{more}, by its hardest step: {}",
            grade.rating,
            grade.hardest?.name()
        ))
    }
}

fn contents(puzzle: &Puzzle) -> String {
    let (cages, clues) = (puzzle.rules().cages().count(), puzzle.givens.filled().len());
    let counts =
        [(cages, "cage"), (puzzle.rules().marks().count() - cages, "mark"), (clues, "clue")];
    let parts = counts.into_iter().filter(|&(count, _)| count > 0);
    match &parts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>()[..] {
        [] => counted(0, "clue"),
        [first, second, third] => format!("{first}, {second} and {third}"),
        fewer => fewer.join(" and "),
    }
}

fn several_solved() -> Status {
    Status::new(Tone::Doubt, "One of many solutions", "The clues allow others. Is one missing?")
}
