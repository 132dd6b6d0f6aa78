//! The table of commands: each one's label, shortcuts and state. It feeds the menus, the buttons,
//! the keys and the F1 sheet.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::App;
use super::activity::Activity;
use super::jobs::Kind;
use super::store::Theme;
use crate::format::Form;
use crate::game::Mode;
use crate::grid::Grid;
use crate::logic::Level;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    New,
    Generate(Level),
    NewWindow,
    Open,
    Save,
    SaveAs,
    Print,
    ExportPng,
    Quit,
    Undo,
    Redo,
    Copy,
    CopyAs(Form),
    Paste,
    SelectAll,
    PushClues,
    PullClues,
    ClearAllButClues,
    Retitle,
    SetMode(Mode),
    Solve,
    Hint,
    NextLine,
    PreviousLine,
    Reveal,
    Walkthrough,
    Watch,
    Cancel,
    PreviousListed,
    NextListed,
    Check,
    Rewind,
    FillCandidates,
    PauseClock,
    ToggleMistakes,
    ToggleClock,
    SetTheme(Theme),
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FocusMenus,
    Help,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// In the order of the F1 sheet. A command's first shortcut is the one that its menu shows.
pub const SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::Solve, CTRL, Key::Enter),
    (Command::Hint, PLAIN, Key::H),
    (Command::NextLine, PLAIN, Key::N),
    (Command::PreviousLine, PLAIN, Key::B),
    (Command::Reveal, PLAIN, Key::R),
    (Command::Watch, PLAIN, Key::W),
    (Command::Walkthrough, PLAIN, Key::T),
    (Command::Cancel, PLAIN, Key::Escape),
    (Command::SetMode(Mode::EnterClues), PLAIN, Key::E),
    (Command::SetMode(Mode::Play), PLAIN, Key::P),
    (Command::Check, PLAIN, Key::C),
    (Command::FillCandidates, PLAIN, Key::F),
    (Command::Undo, CTRL, Key::Z),
    (Command::Redo, CTRL_SHIFT, Key::Z),
    (Command::Redo, CTRL, Key::Y),
    (Command::Copy, CTRL, Key::C),
    (Command::CopyAs(Form::Line), CTRL_SHIFT, Key::C),
    (Command::Paste, CTRL, Key::V),
    (Command::SelectAll, CTRL, Key::A),
    (Command::PushClues, PLAIN, Key::Insert),
    (Command::PushClues, CTRL, Key::I),
    (Command::PullClues, CTRL, Key::Delete),
    (Command::PullClues, CTRL, Key::Backspace),
    (Command::New, CTRL, Key::N),
    (Command::Open, CTRL, Key::O),
    (Command::Save, CTRL, Key::S),
    (Command::SaveAs, CTRL_SHIFT, Key::S),
    (Command::Print, CTRL, Key::P),
    (Command::Quit, CTRL, Key::Q),
    (Command::PreviousListed, PLAIN, Key::PageUp),
    (Command::NextListed, PLAIN, Key::PageDown),
    (Command::ZoomIn, CTRL, Key::Plus),
    (Command::ZoomIn, CTRL, Key::Equals),
    (Command::ZoomOut, CTRL, Key::Minus),
    (Command::ZoomReset, CTRL, Key::Num0),
    (Command::FocusMenus, PLAIN, Key::F10),
    (Command::Help, PLAIN, Key::F1),
];

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            Self::New => "New empty board",
            Self::Generate(Level::Easy) => "Easy",
            Self::Generate(Level::Medium) => "Medium",
            Self::Generate(Level::Hard) => "Hard",
            Self::Generate(Level::Expert) => "Expert",
            Self::Generate(Level::Extreme) => "Extreme",
            Self::NewWindow => "New window",
            Self::Open => "Open…",
            Self::Save => "Save",
            Self::SaveAs => "Save as…",
            Self::Print => "Print…",
            Self::ExportPng => "Export as PNG…",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Copy => "Copy the board",
            Self::CopyAs(Form::Line) => "Copy the clues",
            Self::CopyAs(Form::Grid) => "Copy the clues as a drawn grid",
            Self::CopyAs(Form::PencilMarks) => "Copy the board as a pencil-mark grid",
            Self::CopyAs(Form::Json) => "Copy the board as JSON",
            Self::CopyAs(Form::SudokuPad) => "Copy as a SudokuPad link",
            Self::CopyAs(Form::Spreadsheet) => "Copy the clues as spreadsheet cells",
            Self::Paste => "Paste",
            Self::SelectAll => "Select all",
            Self::PushClues => "Push the clues one cell on",
            Self::PullClues => "Pull the clues one cell back",
            Self::ClearAllButClues => "Clear all but the clues",
            Self::Retitle => "Title…",
            Self::SetMode(Mode::EnterClues) => "Enter clues",
            Self::SetMode(Mode::Play) => "Play",
            Self::Solve => "Solve",
            Self::Hint => "Hint",
            Self::NextLine => "Next line of a chain",
            Self::PreviousLine => "Back one line of a chain",
            Self::Reveal => "Reveal cell",
            Self::Walkthrough => "Walkthrough",
            Self::Watch => "Watch",
            Self::Cancel => "Cancel",
            Self::PreviousListed => "Previous in the list",
            Self::NextListed => "Next in the list",
            Self::Check => "Check my work",
            Self::Rewind => "Rewind",
            Self::FillCandidates => "Fill in candidates",
            Self::PauseClock => "Pause the clock",
            Self::ToggleMistakes => "Show mistakes at once",
            Self::ToggleClock => "Show the clock",
            Self::SetTheme(Theme::System) => "Follow the system",
            Self::SetTheme(Theme::Light) => "Light",
            Self::SetTheme(Theme::Dark) => "Dark",
            Self::ZoomIn => "Larger text",
            Self::ZoomOut => "Smaller text",
            Self::ZoomReset => "Normal text size",
            Self::FocusMenus => "Open the menus",
            Self::Help => "Keys",
        }
    }

    /// A tooltip, where the label leaves something unsaid.
    pub fn explanation(self) -> Option<&'static str> {
        Some(match self {
            Self::Solve => "Fill in the solution of the clues",
            Self::Hint => "Where to look, then why, then the step",
            Self::Reveal => "Show the solution in the selected cell only",
            Self::Walkthrough => "Every step to the solution, with its reason",
            Self::Watch => "See classic backtracking search for the solution",
            Self::Check => "Say whether there is a mistake, but not where",
            Self::FillCandidates => "Mark every digit that still fits in each empty cell",
            Self::Rewind => "Go back to just before the first mistake still on the board",
            _ => return None,
        })
    }

    pub fn shortcuts(self) -> impl Iterator<Item = KeyboardShortcut> {
        let own = SHORTCUTS.iter().filter(move |(command, ..)| *command == self);
        own.map(|&(_, modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    pub fn is_enabled(self, app: &App) -> bool {
        let board = app.desk.board();
        let has_clues = board.givens != Grid::EMPTY.into();
        let edits_in = |mode| app.desk.mode() == mode && !app.activity.has_the_board();
        let listed = app.list().map(|(list, index)| (index, list.len()));
        match self {
            Self::Undo => app.desk.history().can_undo(),
            Self::Redo => app.desk.history().can_redo(),
            Self::Open | Self::SaveAs | Self::ExportPng => !app.jobs.any_running(&[Kind::Dialog]),
            Self::SelectAll | Self::FillCandidates => edits_in(Mode::Play),
            Self::PushClues | Self::PullClues => edits_in(Mode::EnterClues),
            Self::ClearAllButClues => board.has_work(),
            Self::Hint | Self::Walkthrough | Self::Check | Self::Rewind => has_clues,
            Self::Reveal => has_clues && !app.activity.has_the_board(),
            Self::PreviousListed => listed.is_some_and(|(index, _)| index > 0),
            Self::NextListed => listed.is_some_and(|(index, length)| index + 1 < length),
            Self::PauseClock => app.has_clock() && !board.is_complete(),
            _ => true,
        }
    }

    /// Whether its menu item has a tick.
    pub fn is_on(self, app: &App) -> bool {
        match self {
            Self::SetMode(mode) => app.desk.mode() == mode,
            Self::SetTheme(theme) => app.settings.theme == theme,
            Self::ToggleMistakes => app.settings.show_mistakes,
            Self::ToggleClock => app.settings.show_clock,
            Self::PauseClock => app.clock.paused,
            Self::Watch => matches!(app.activity, Activity::Watch(_)),
            Self::Walkthrough => matches!(app.activity, Activity::Walkthrough(_)),
            _ => false,
        }
    }
}
