//! The puzzle on the board: its history, what is known of it, the selection and the clock.

mod action;
mod analysis;
mod clock;
mod input;
mod scene;
mod selection;
mod solving;
mod status;
mod sums;

use std::time::{Duration, Instant, SystemTime};

pub use self::action::SessionAction;
pub use self::input::{Gesture, Input, Pad, Tool};
pub use self::selection::Selection;

use self::analysis::Analysis;
use self::clock::Clock;
use self::sums::Sums;
use super::command::Command;
use super::jobs::Kind;
use super::keys::BoardKey;
use super::notice::Notice;
use super::outbox::Outbox;
use super::settings::{Settings, Switch};
use crate::diagnose::{self, Diagnosis};
use crate::game::{Board, Document, Edit, Mode, Update, Workspace};
use crate::grid::{Cell, CellSet, SizedGrid};
use crate::logic::Grade;
use crate::solve::SizedVerdict;

pub struct Session {
    workspace: Workspace,
    analysis: Analysis,
    input: Input,
    clock: Clock,
    sums: Sums,
    passing: Passing,
}

/// What the board shows only until it next changes.
#[derive(Default)]
struct Passing {
    shows_mistakes: bool,
    repaired: CellSet,
    finished_at: Option<Instant>,
    plays_if_sound: bool,
}

impl Session {
    pub fn new(workspace: Workspace, out: &mut Outbox) -> Self {
        let analysis = Analysis::resume(workspace.board(), workspace.document(), out);
        let input = Input::resuming(&workspace);
        let (clock, sums, passing) = Default::default();
        Self { workspace, analysis, input, clock, sums, passing }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn board(&self) -> &Board {
        self.workspace.board()
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    /// What a digit would write.
    pub fn tool(&self) -> Tool {
        self.input.tool(self.workspace.mode(), self.board())
    }

    pub fn sums(&self) -> &Sums {
        &self.sums
    }

    pub fn cursor(&self) -> Cell {
        self.input.selection().cursor
    }

    /// The verdict on the puzzle as it is now, once it is in.
    pub fn verdict(&self) -> Option<SizedVerdict> {
        self.analysis.verdict()
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<SizedGrid> {
        self.verdict()?.unique()
    }

    pub fn grade(&self) -> Option<Grade> {
        self.analysis.grade()
    }

    /// The diagnosis, when it is worth showing.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        let is_too_soon = self.is_still_typing() || self.board().puzzle().is_blank();
        let is_held_back = self.solution().is_none() && (is_too_soon || self.may_hold_own_digits());
        self.analysis.diagnosis().filter(|_| !is_held_back)
    }

    /// Whether a rule that was not entered would explain what is wrong with the clues.
    pub fn blames_a_rule(&self) -> bool {
        self.diagnosis().is_some_and(Diagnosis::blames_a_rule)
    }

    /// How many of the diagnosis's suspects to show.
    pub fn most_suspects(&self) -> usize {
        if self.analysis.answers.lists_all_suspects { usize::MAX } else { 3 }
    }

    /// Whether to ask about a half-done puzzle before showing repairs, which give digits away.
    pub fn may_hold_own_digits(&self) -> bool {
        self.verdict() == Some(SizedVerdict::None)
            && self.board().is_crowded()
            && !self.board().has_unread_rules
            && !self.analysis.answers.all_are_clues
            && !self.is_still_typing()
    }

    /// Whether the clues are plainly unfinished, so that there is nothing to complain of yet.
    pub fn is_still_typing(&self) -> bool {
        let cursor = Some(self.cursor()).filter(|_| !self.input.types_own_digits());
        self.workspace.mode() == Mode::EnterClues
            && !self.analysis.answers.is_all_in
            && diagnose::is_still_being_typed(&self.board().puzzle(), cursor)
    }

    /// The cells that were hard to read in the picture, and are still as they were read.
    pub fn doubtful_cells(&self) -> CellSet {
        let board = self.board();
        let digits = board.givens.or(&board.entries);
        let picture =
            self.workspace.document().picture.filter(|it| it.digits.size() == board.size());
        picture.map_or(CellSet::EMPTY, |it| it.doubtful - it.digits.differences(&digits))
    }

    /// The cells of the cages that were hard to read in the picture, and are not checked yet.
    pub fn doubtful_cages(&self) -> CellSet {
        let picture = self.workspace.document().picture;
        let picture = picture.filter(|it| it.digits.size() == self.board().size());
        picture.map_or(CellSet::EMPTY, |it| it.doubtful_cages)
    }

    /// The first cell of each of those, and each doubtful cell that has no cage.
    pub fn heads_of_doubtful_cages(&self) -> CellSet {
        let head = |cell| self.board().rules().cage_of(cell).map_or(cell, |cage| cage.head());
        self.doubtful_cages().iter().map(head).collect()
    }

    pub fn has_clock(&self) -> bool {
        self.clock.has_begun(&self.workspace)
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_paused()
    }

    /// Counts the player's time, and says when the clock's face next changes.
    pub fn tick(&mut self, now: Instant, is_attended: bool) -> Option<Duration> {
        self.clock.tick(now, is_attended, &mut self.workspace)
    }

    /// The puzzles that have changed since the last call.
    pub fn take_changes(&mut self) -> Option<Vec<Update>> {
        self.workspace.take_changes(SystemTime::now())
    }

    pub fn apply(&mut self, action: SessionAction, settings: &Settings, out: &mut Outbox) {
        self.dispatch(action, settings, out);
        self.sums.follow(&self.workspace.state().board, self.input.selection().cells);
        if self.verdict().is_some()
            && std::mem::take(&mut self.passing.plays_if_sound)
            && self.solution().is_some()
        {
            self.workspace.set_mode(Mode::Play);
            if !self.board().entries.is_empty() {
                out.send(Command::Check);
            }
        }
    }

    /// Even in Play, a digit corrects a clue that is marked as doubtful.
    fn correction(&self, gesture: &Gesture) -> Option<Edit> {
        let (board, cursor) = (self.board(), self.cursor());
        let digit = match *gesture {
            Gesture::Key(BoardKey::Digit { value, layer: None }) => {
                board.size().digit(value.into())?
            }
            Gesture::Pad(Pad::Digit(digit)) => digit,
            _ => return None,
        };
        let is_misread = (self.doubtful_cells() & board.givens.filled()).contains(cursor);
        (is_misread && self.workspace.mode() == Mode::Play && self.tool() == Tool::Digit)
            .then(|| Edit::Givens(board.givens.with(cursor, Some(digit))))
    }

    fn dispatch(&mut self, action: SessionAction, settings: &Settings, out: &mut Outbox) {
        match action {
            SessionAction::Gesture(gesture) => {
                let is_digit_first = settings.is_on(Switch::DigitFirst);
                let edit = self
                    .correction(&gesture)
                    .or_else(|| self.input.apply(gesture, &self.workspace, is_digit_first, out));
                edit.into_iter().for_each(|edit| self.edit(&edit, out));
            }
            SessionAction::Edit(edit) => self.edit(&edit, out),
            SessionAction::Found(finding) => self.take(finding, out),
            SessionAction::Solved(solved) => self.show_solution(*solved, out),
            SessionAction::Begin(board, mode, document) => {
                self.open(out, |workspace| workspace.begin(&board, mode, *document));
            }
            SessionAction::GoOnWith(record) => self.open(out, |it| it.go_on_with(*record)),
            SessionAction::Saved(id, file, board) => self.workspace.note_save(id, file, &board),
            SessionAction::Select(selection) => self.input.select(selection),
            SessionAction::Enter(mode) => self.workspace.set_mode(mode),
            SessionAction::Repair(repair) => {
                let changed = repair.changed_cells(&self.board().puzzle());
                self.workspace.set_mode(Mode::EnterClues);
                self.edit(&Edit::Puzzle(repair.puzzle), out);
                self.passing.repaired = changed;
                out.tell(Notice::calm("Changed. Check it against the paper: Undo takes it back."));
            }
            SessionAction::ListAllSuspects => self.analysis.answers.lists_all_suspects = true,
            SessionAction::SearchOn => {
                self.analysis.diagnose(None, diagnose::Effort::Thorough, out)
            }
            SessionAction::AllAreClues => self.analysis.answers.all_are_clues = true,
            SessionAction::ShowMistakes => self.show_mistakes(out),
            SessionAction::PlayIfSound => self.passing.plays_if_sound = true,
            SessionAction::Strike(cage, digits) => self.sums.strike(cage, digits),
            SessionAction::Vouch(cell) => {
                if let Some(picture) = &mut self.workspace.document_mut().picture {
                    picture.doubtful -= cell;
                }
            }
            SessionAction::DoubtCages(cells) => {
                if let Some(picture) = &mut self.workspace.document_mut().picture {
                    picture.doubtful_cages = cells;
                }
            }
            SessionAction::New => {
                out.cancel(&[Kind::Open]);
                self.open(out, |it| {
                    it.begin(&Board::default(), Mode::EnterClues, Document::default())
                });
            }
            SessionAction::Undo => self.travel(Workspace::undo, out),
            SessionAction::Redo => self.travel(Workspace::redo, out),
            SessionAction::ChooseMode(mode) => self.choose_mode(mode, out),
            SessionAction::Solve => self.solve(out),
            SessionAction::Reveal => self.reveal(out),
            SessionAction::Check => self.check(out),
            SessionAction::Rewind => self.rewind(out),
            SessionAction::PauseClock => self.clock.toggle_pause(),
            SessionAction::LetGo => {
                self.passing = Passing::default();
                self.input.let_go();
                self.stop_analysis(out);
            }
        }
    }

    /// P lies just under the 0, so a slip of the finger must not pass unnoticed.
    fn choose_mode(&mut self, mode: Mode, out: &mut Outbox) {
        if mode == Mode::Play && self.is_still_typing() && self.solution().is_none() {
            let text =
                "This is Play, where what you type is not a clue. The clues look unfinished.";
            let back = Command::SetMode(Mode::EnterClues);
            out.tell(Notice::doubt(text).offering("Back to the clues", back).staying());
        }
        self.workspace.set_mode(mode);
    }

    fn open(&mut self, out: &mut Outbox, open: impl FnOnce(&mut Workspace)) {
        self.change(out, open);
        self.input = Input::default();
        self.analysis.answers.is_all_in = !self.board().puzzle().is_blank();
    }

    /// Undoes or redoes, and puts the cursor on the cell that changed if only one did.
    fn travel(&mut self, go: fn(&mut Workspace), out: &mut Outbox) {
        let before = self.board().shown();
        self.change(out, go);
        let changed = self.board().shown().differences(&before).single();
        changed.into_iter().for_each(|cell| self.input.follow(cell));
    }

    fn edit(&mut self, edit: &Edit, out: &mut Outbox) {
        let was_complete = self.board().is_complete();
        // With Fill in candidates, it alone finishes most easy puzzles.
        if matches!(edit, Edit::FillSingles) {
            self.workspace.document_mut().had_help = true;
        }
        self.change(out, |workspace| workspace.edit(edit));
        if matches!(edit, Edit::SwapKind(_)) {
            self.analysis.answers.is_all_in = true;
        }
        if let (Edit::Enter(..) | Edit::Toggle(..) | Edit::FillCandidates, Mode::Play) =
            (edit, self.workspace.mode())
        {
            self.clock.start();
        }
        if matches!(edit, Edit::Enter(..) | Edit::FillSingles)
            && !was_complete
            && self.board().is_complete()
        {
            self.passing.finished_at = Some(Instant::now());
        }
    }

    /// Every change to the board goes through here, so that nothing about the old one lingers.
    fn change(&mut self, out: &mut Outbox, change: impl FnOnce(&mut Workspace)) {
        let before = self.workspace.state().clone();
        change(&mut self.workspace);
        let after = self.workspace.state();
        if *after == before {
            return;
        }
        out.cancel(&[Kind::Solve]);
        self.passing = Passing::default();
        self.input.fit(after.board.size());
        if after.document != before.document {
            (self.clock, self.analysis, self.sums) = Default::default();
        }
        if after.document != before.document || after.board.puzzle() != before.board.puzzle() {
            self.analysis.restart(&after.board, out);
        }
    }
}
