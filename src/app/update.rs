//! The one place where actions and the outcomes of jobs are applied.

use std::time::{Duration, Instant};

use egui::ViewportCommand;

use super::App;
use super::action::{Action, Outcome};
use super::activity::Activity;
use super::clock::Clock;
use super::command::Command;
use super::jobs::Kind;
use super::notice::{Notice, counted};
use super::picture::PictureAction;
use super::saving::Replaces;
use super::selection::Selection;
use crate::format::{self, cause};
use crate::game::{Desk, Edit, Mode};
use crate::grid::CellSet;

/// How long an action waits behind a job whose result it should see: Solve right after a paste,
/// say. Such jobs nearly always end within a frame.
pub const PATIENCE: Duration = Duration::from_millis(400);

impl App {
    /// Applies what the jobs have sent and then the waiting actions. Tells whether there was any.
    pub(super) fn catch_up(&mut self) -> bool {
        let mut has_news = false;
        while let Some(outcome) = self.jobs.next_outcome() {
            self.receive(outcome);
            has_news = true;
        }
        while self.waiting.front().is_some_and(|action| !self.must_wait(action))
            && let Some(action) = self.waiting.pop_front()
        {
            self.apply(action);
            has_news = true;
        }
        has_news
    }

    fn must_wait(&self, action: &Action) -> bool {
        use Command::{Cancel, Check, Hint, Reveal, Rewind, Walkthrough};
        let is_young = |kind| self.jobs.age(kind).is_some_and(|age| age < PATIENCE);
        match action {
            Action::Run(Cancel) => false,
            Action::Run(Check | Hint | Reveal | Rewind | Walkthrough)
                if self.jobs.any_running(&[Kind::Verdict]) =>
            {
                true
            }
            _ => [Kind::Arrival, Kind::Solve, Kind::Hint].into_iter().any(is_young),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Run(command) if command.is_enabled(self) => self.run(command),
            Action::Run(_) => {}
            Action::Key(key) => self.steer(key),
            Action::Select(cell, pick) => self.select(cell, pick),
            Action::UseTool(tool) => self.tool = tool,
            Action::Repair(givens) => {
                self.set_mode(Mode::EnterClues);
                self.edit(Edit::Givens(givens.into()));
                self.tell(
                    Notice::calm("Changed. Check it against the paper.")
                        .offering("Undo", Command::Undo),
                );
            }
            Action::ListAllSuspects => self.analysis.lists_all_suspects = true,
            Action::Retitle(title) => {
                self.switch_to(Activity::None);
                self.edit(Edit::Retitle(title));
            }
            Action::OpenFile(path) => self.open(&path),
            Action::RefuseDrop(files) => {
                self.tell(Notice::doubt(format!("That is {files} files. Drop one at a time.")));
            }
            Action::OpenExample(index) => self.open_example(index),
            Action::Paste(text) => self.paste(text),
            Action::PasteImage(image) => self.paste_image(image),
            Action::GoToListed(index) => self.go_to_listed(|_| index),
            Action::TakeUp(document) => self.change(|desk| desk.take_up(document)),
            Action::AskToClearShelf => {
                let question = format!(
                    "Forget {} for good?",
                    counted(self.desk.put_aside().count(), "unsaved board")
                );
                self.tell(
                    Notice::doubt(question)
                        .offering("Forget", Action::ClearShelf)
                        .offering("Keep", Action::DismissNotice),
                );
            }
            Action::ClearShelf => {
                self.desk.clear_shelf();
                self.autosave.touch();
                self.notice = None;
            }
            Action::ShowMistakes => self.show_mistakes(),
            Action::Overwrite(write) => self.write(write, Replaces::Anything),
            Action::SaveElsewhere(parcel) => self.ask_where(parcel),
            Action::QuitAnyway => self.quit_now(),
            Action::DismissNotice => (self.notice, self.marked_mistakes) = (None, false),
            Action::Watch(action) => self.steer_watch(action),
            Action::Read(reader) => self.reader = reader,
            Action::EndActivity => self.switch_to(Activity::None),
            Action::Walk(action) => self.steer_walkthrough(action),
            Action::Picture(action) => self.steer_picture(action),
            Action::FillIn(form) => self.activity = Activity::Print(form),
        }
    }

    fn run(&mut self, command: Command) {
        let zoom = self.settings.zoom();
        match command {
            Command::New => self.new_board(),
            Command::Generate(level) => self.generate(level),
            Command::NewWindow => {
                self.notice = self.desktop.open_another_window().err().map(|error| {
                    Notice::bad(format!("Another window could not be opened: {}.", cause(&error)))
                });
            }
            Command::Open => self.ask_what_to_open(),
            Command::Save => self.save(),
            Command::SaveAs => self.save_as(),
            Command::Print => self.print(),
            Command::ExportPng => self.export_png(),
            Command::Quit => self.quit(),
            Command::Undo => self.travel(Desk::undo),
            Command::Redo => self.travel(Desk::redo),
            Command::Copy => self.copy(self.board_on_show().shown().to_string()),
            Command::CopyAs(form) => self.copy(format::write(self.desk.board(), form)),
            Command::Paste => self.window.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::SelectAll => self.selection.cells = CellSet::ALL,
            Command::PushClues => self.push_clues(),
            Command::PullClues => self.pull_clues(),
            Command::ClearAllButClues => self.edit(Edit::ClearAllButGivens),
            Command::Retitle => self.switch_to(Activity::Retitle),
            Command::SetMode(mode) => self.choose_mode(mode),
            Command::Solve => self.solve(),
            Command::Hint => self.advance_hint(),
            Command::NextLine => self.follow_chain(1),
            Command::PreviousLine => self.follow_chain(-1),
            Command::Reveal => self.reveal(),
            Command::Walkthrough => self.toggle_walkthrough(),
            Command::Watch => self.toggle_watch(),
            Command::Cancel => self.back_out(),
            Command::PreviousListed => self.go_to_listed(|index| index - 1),
            Command::NextListed => self.go_to_listed(|index| index + 1),
            Command::Check => self.check(),
            Command::Rewind => self.rewind(),
            Command::FillCandidates => self.edit(Edit::FillCandidates),
            Command::PauseClock => self.clock.paused = !self.clock.paused,
            Command::ToggleMistakes => {
                let on = !self.settings.show_mistakes;
                self.change_settings(move |settings| settings.show_mistakes = on);
            }
            Command::ToggleClock => {
                let on = !self.settings.show_clock;
                self.change_settings(move |settings| settings.show_clock = on);
            }
            Command::SetTheme(theme) => {
                self.change_settings(move |settings| settings.theme = theme)
            }
            Command::ZoomIn => self.change_settings(move |settings| settings.set_zoom(zoom + 0.1)),
            Command::ZoomOut => self.change_settings(move |settings| settings.set_zoom(zoom - 0.1)),
            Command::ZoomReset => self.change_settings(|settings| settings.set_zoom(1.0)),
            Command::FocusMenus => self.wants_menu_focus = true,
            Command::Help => self.help_is_open = !self.help_is_open,
        }
    }

    fn receive(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Judged(verdict) => self.take_verdict(verdict),
            Outcome::Diagnosed(diagnosis) => self.analysis.diagnosis = Some(*diagnosis),
            Outcome::Graded(grade) => self.analysis.grade = grade,
            Outcome::Solved(verdict, took) => self.take_solution(verdict, took),
            Outcome::Searched(search, last_move) => {
                if let Activity::Watch(watch) = &mut self.activity {
                    (watch.search, watch.last_move) = (*search, Some(last_move));
                }
            }
            Outcome::Hinted(hint) => self.take_hint(hint),
            Outcome::Walked(lesson) => self.take_lesson(lesson),
            Outcome::Arrived(arrival) => self.welcome(*arrival),
            Outcome::GridNotFound(corners) => {
                self.switch_to(Activity::Corners(corners));
                self.tell(Notice::doubt("No Sudoku grid was found in the picture. If it has one, show where."));
            }
            Outcome::ListRead(list) => list.into_iter().for_each(|list| self.keep_list(list)),
            Outcome::OpenAnswered(answer) => self.take_open_answer(answer),
            Outcome::SaveAnswered(answer, parcel) => self.take_save_answer(answer, parcel),
            Outcome::Rendered(parcel) => self.ask_where(parcel),
            Outcome::Written(write, result) => self.note_write(write, result),
            Outcome::Autosaved(result) => self.note_autosave(result),
            Outcome::SettingsSaved(Ok(())) => {}
            Outcome::SettingsSaved(Err(error)) => {
                let complaint = Notice::doubt(format!("Your settings could not be saved: {}.", cause(&error)));
                self.notice.get_or_insert(complaint);
            }
            Outcome::Refused(why) => self.tell(Notice::bad(why)),
            Outcome::Crashed(Kind::Autosave, cause) => self.note_autosave(Err(std::io::Error::other(cause))),
            Outcome::Crashed(_, cause) => self.tell(Notice::bad(format!(
                "That could not be done, through a fault in ninefold ({cause}). Your board is unharmed."
            ))),
        }
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    fn copy(&mut self, text: String) {
        self.window.copy_text(text);
        self.tell(Notice::calm("Copied."));
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let (was_complete, had_work) =
            (self.desk.board().is_complete(), self.desk.board().has_work());
        self.change(|desk| desk.edit(&edit));
        if !had_work && self.desk.board().has_work() {
            // A picture takes half of the board's room, so it makes way for the first move.
            self.steer_picture(PictureAction::Show(false));
        }
        if matches!(edit, Edit::Enter(..)) && !was_complete && self.desk.board().is_complete() {
            self.finished_at = Some(Instant::now());
        }
    }

    /// Every change to the board goes through here, so that nothing about the old one lingers.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Desk)) {
        let before = self.desk.page().clone();
        change(&mut self.desk);
        let after = self.desk.page().clone();
        if after == before {
            return;
        }
        self.jobs.cancel(&Kind::ON_BOARD);
        self.switch_to(Activity::None);
        self.autosave.touch();
        (self.marked_mistakes, self.clock.paused, self.finished_at) = (false, false, None);
        if after.mode == Mode::EnterClues {
            self.selection = Selection::at(self.selection.cursor);
        }
        if after.board.givens != before.board.givens {
            self.asked_for_solution = false;
            self.analyse();
        }
        if after.document != before.document {
            self.clock = Clock::default();
            self.recall_list();
        }
    }
}
