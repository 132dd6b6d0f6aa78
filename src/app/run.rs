//! What each command does. The match has no default arm, so a command cannot be a dead button.

use egui::ViewportCommand;

use super::App;
use super::action::Action;
use super::activity::{Begin, Context, begin};
use super::command::Command;
use super::files::{ChangeSettings, FileAction, ListAction, Open, QuitAction, SaveAction};
use super::notice::Notice;
use super::session::{Gesture, SessionAction};
use crate::format;
use crate::game::Edit;
use crate::generate::Recipe;

impl App {
    /// Does what is the window's own to do, and returns the action that does the rest.
    pub(super) fn run(&mut self, command: Command) -> Action {
        let zoom =
            |zoom: f32| -> Action { ChangeSettings::new(move |it| it.set_zoom(zoom)).into() };
        match command {
            Command::New => SessionAction::New.into(),
            Command::Undo => SessionAction::Undo.into(),
            Command::Redo => SessionAction::Redo.into(),
            Command::SetMode(mode) => SessionAction::ChooseMode(mode).into(),
            Command::Solve => SessionAction::Solve.into(),
            Command::Reveal => SessionAction::Reveal.into(),
            Command::Check => SessionAction::Check.into(),
            Command::Rewind => SessionAction::Rewind.into(),
            Command::PauseClock => SessionAction::PauseClock.into(),
            Command::Cancel => SessionAction::LetGo.into(),
            Command::SelectAll => Gesture::SelectAll.into(),
            Command::SwapKind => Gesture::SwapKind.into(),
            Command::PushClues => Gesture::PushClues.into(),
            Command::PullClues => Gesture::PullClues.into(),
            Command::ClearAllButClues => Edit::ClearAllButGivens.into(),
            Command::FillCandidates => Edit::FillCandidates.into(),
            Command::FillSingles => Edit::FillSingles.into(),
            Command::HideSolution => Edit::HideSolution.into(),

            Command::Open => FileAction::AskWhatToOpen.into(),
            Command::Example => Open::Example.into(),
            Command::Today => Open::PuzzleOfTheDay.into(),
            Command::Generate(level) => Open::Generated(Recipe::CLASSIC, level).into(),
            Command::GenerateAlike => {
                let level = self.session.workspace().document().level;
                level.map(|it| Open::Generated(Recipe::of(self.session.board().rules()), it)).into()
            }
            Command::PreviousListed => ListAction::Previous.into(),
            Command::NextListed => ListAction::Next.into(),
            Command::Save => SaveAction::Save.into(),
            Command::SaveAs => SaveAction::SaveAs.into(),
            Command::NewWindow => FileAction::NewWindow.into(),
            Command::Quit => QuitAction::Ask.into(),
            Command::Toggle(switch) => {
                let is_on = !self.files.settings().is_on(switch);
                ChangeSettings::new(move |settings| settings.set(switch, is_on)).into()
            }
            Command::SetTheme(theme) => ChangeSettings::new(move |it| it.theme = theme).into(),
            Command::ZoomIn => zoom(self.files.settings().zoom() + 0.1),
            Command::ZoomOut => zoom(self.files.settings().zoom() - 0.1),
            Command::ZoomReset => zoom(1.0),

            Command::Hint | Command::HintHere => self.open(command, begin::hint),
            Command::WhyWrong => self.open(command, begin::why),
            Command::Walkthrough => self.open(command, begin::walkthrough),
            Command::Watch => self.open(command, begin::watch),
            Command::Techniques => self.open(command, begin::techniques),
            Command::Practise(_) => self.open(command, begin::drill),
            Command::ShowPicture => self.open(command, begin::picture),
            Command::EditRules => self.open(command, begin::rules),
            Command::NewGame => self.open(command, begin::new_game),
            Command::ChooseNewPuzzle => self.open(command, begin::new_puzzle),
            Command::MyPuzzles => self.open(command, begin::library),
            Command::Print => self.open(command, begin::print),
            Command::Export => self.open(command, begin::export),
            Command::Retitle => self.open(command, begin::title),
            Command::Help | Command::About => self.open(command, begin::help),
            // An activity that shows a chain has taken these before they get here.
            Command::NextLine | Command::PreviousLine => Action::Nothing,

            Command::Copy => self.copy(self.scene().board.shown().to_string()),
            Command::CopyAs(form) => self.copy(format::write(self.session.board(), form)),
            Command::Paste => {
                self.window.send_viewport_cmd(ViewportCommand::RequestPaste);
                Action::Nothing
            }
            Command::FocusMenus => {
                self.wants_menu_focus = true;
                Action::Nothing
            }
        }
    }

    fn open(&mut self, command: Command, begin: Begin) -> Action {
        let context = Context { session: &self.session, files: &self.files };
        self.activities.open(command, begin, context, &mut self.outbox);
        Action::Nothing
    }

    fn copy(&self, text: String) -> Action {
        self.window.copy_text(text);
        Notice::calm("Copied.").into()
    }
}
