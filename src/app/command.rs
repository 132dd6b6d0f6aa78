//! The table of commands: each one's label, shortcuts and state. It feeds the menus, the buttons,
//! the keys and the F1 sheet.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::settings::{Settings, Switch, Theme};
use super::words::level_name;
use crate::format::Form;
use crate::game::{Board, Mode};
use crate::logic::{Level, Technique};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Command {
    New,
    NewGame,
    Generate(Level),
    Today,
    Example,
    GenerateAlike,
    ChooseNewPuzzle,
    NewWindow,
    MyPuzzles,
    Open,
    Save,
    SaveAs,
    Print,
    Export,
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
    SwapKind,
    EditRules,
    Retitle,
    ShowPicture,
    SetMode(Mode),
    Solve,
    HideSolution,
    Hint,
    HintHere,
    WhyWrong,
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
    FillSingles,
    PauseClock,
    Toggle(Switch),
    SetTheme(Theme),
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FocusMenus,
    Help,
    Techniques,
    Practise(Technique),
    About,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// In the order of the F1 sheet. A command's first shortcut is the one that its menu shows.
pub const SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::Solve, CTRL, Key::Enter),
    (Command::Hint, PLAIN, Key::H),
    (Command::HintHere, Modifiers::SHIFT, Key::H),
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
    (Command::FillSingles, PLAIN, Key::S),
    (Command::Toggle(Switch::DigitFirst), PLAIN, Key::D),
    (Command::SwapKind, PLAIN, Key::M),
    (Command::EditRules, PLAIN, Key::K),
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
    (Command::NewGame, CTRL, Key::G),
    (Command::Open, CTRL, Key::O),
    (Command::MyPuzzles, CTRL, Key::L),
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
            Self::New => "New board",
            Self::NewGame => "New game",
            Self::Today => "Today's puzzle",
            Self::Example => "A mistyped example",
            Self::Generate(level) => level_name(level),
            Self::GenerateAlike => "Another like it",
            Self::ChooseNewPuzzle => "Killer, other sizes and rules…",
            Self::MyPuzzles => "My puzzles",
            Self::NewWindow => "New window",
            Self::Open => "Open…",
            Self::Save => "Save",
            Self::SaveAs => "Save as…",
            Self::Print => "Print…",
            Self::Export => "Export a picture…",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Copy => "Copy the board",
            Self::CopyAs(Form::Line) => "Copy the clues",
            Self::CopyAs(Form::Grid) => "A drawn grid",
            Self::CopyAs(Form::PencilMarks) => "A pencil-mark grid",
            Self::CopyAs(Form::Spreadsheet) => "Spreadsheet cells",
            Self::CopyAs(Form::Json) => "JSON",
            Self::CopyAs(Form::SudokuPad) => "A SudokuPad link",
            Self::Paste => "Paste",
            Self::SelectAll => "Select all",
            Self::PushClues => "Push the clues one cell on",
            Self::PullClues => "Pull the clues one cell back",
            Self::ClearAllButClues => "Clear all but the clues",
            Self::SwapKind => "Clue or mine",
            Self::EditRules => "Killer, jigsaw, other sizes…",
            Self::ShowPicture => "Compare with the picture",
            Self::Retitle => "Title…",
            Self::SetMode(Mode::EnterClues) => "Enter clues",
            Self::SetMode(Mode::Play) => "Play",
            Self::Solve => "Solve",
            Self::HideSolution => "Hide solution",
            Self::Hint => "Hint",
            Self::HintHere => "Hint for this cell",
            Self::WhyWrong => "Why is it wrong?",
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
            Self::FillSingles => "Fill in single marks",
            Self::PauseClock => "Pause the clock",
            Self::Toggle(Switch::Mistakes) => "Show mistakes at once",
            Self::Toggle(Switch::Clock) => "Show the clock",
            Self::Toggle(Switch::FixedMarks) => "Marks in fixed places",
            Self::Toggle(Switch::Pairs) => "Light cells with two candidates",
            Self::Toggle(Switch::Letters) => "Letters for digits above 9",
            Self::Toggle(Switch::DigitFirst) => "Digit first",
            Self::SetTheme(Theme::System) => "Follow the system",
            Self::SetTheme(Theme::Light) => "Light",
            Self::SetTheme(Theme::Dark) => "Dark",
            Self::ZoomIn => "Larger text",
            Self::ZoomOut => "Smaller text",
            Self::ZoomReset => "Normal text size",
            Self::FocusMenus => "Open the menus",
            Self::Help => "Keys",
            Self::Techniques => "Techniques",
            Self::Practise(_) => "Practise",
            Self::About => "About",
        }
    }

    /// What its button says, where that has less room than a menu.
    pub fn short_label(self) -> &'static str {
        match self {
            Self::Check => "Check",
            Self::FillCandidates => "Candidates",
            Self::FillSingles => "Fill singles",
            Self::Today => "Today's",
            Self::PreviousListed => "←",
            Self::NextListed => "→",
            _ => self.label(),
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
            Self::FillSingles => "Enter the digit of each cell that is down to one centre mark",
            Self::Today => "A medium puzzle, the same for everyone today",
            Self::Rewind => "Go back to just before the first mistake still on the board",
            Self::EditRules => {
                "Enter a puzzle with cages, regions, lines, dots, other rules or another size"
            }
            Self::SwapKind => "What you type, or the digits that you have selected",
            Self::Toggle(Switch::DigitFirst) => "Pick a digit, then click the cells that get it",
            _ => return None,
        })
    }

    pub fn shortcuts(self) -> impl Iterator<Item = KeyboardShortcut> {
        let own = SHORTCUTS.iter().filter(move |(command, ..)| *command == self);
        own.map(|&(_, modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    pub fn is_enabled(self, situation: &Situation) -> bool {
        let Situation { board, is_editable, listed, .. } = *situation;
        let has_puzzle = !board.puzzle().is_blank() && board.rules().is_finished();
        let edits_in = |mode| situation.mode == mode && is_editable;
        match self {
            Self::Undo => situation.can_undo,
            Self::Redo => situation.can_redo,
            Self::Open | Self::SaveAs => !situation.is_in_dialog,
            Self::CopyAs(form) => form.fits(board.rules()),
            Self::FillCandidates => edits_in(Mode::Play) && !board.open_cells().is_empty(),
            Self::FillSingles => edits_in(Mode::Play) && !board.single_marks().is_empty(),
            Self::PushClues | Self::PullClues => edits_in(Mode::EnterClues),
            Self::SelectAll | Self::SwapKind => is_editable,
            Self::ClearAllButClues => board.has_work(),
            Self::HideSolution => !board.revealed.is_empty(),
            Self::Solve => board.rules().is_finished() && !board.is_complete(),
            Self::Watch => board.rules().is_finished(),
            Self::Walkthrough | Self::Check | Self::Rewind | Self::WhyWrong => has_puzzle,
            Self::Hint => has_puzzle && !board.is_complete(),
            Self::Reveal | Self::HintHere => has_puzzle && is_editable && !board.is_complete(),
            Self::GenerateAlike => situation.is_rated,
            Self::ShowPicture => situation.has_picture,
            Self::PreviousListed => listed.is_some_and(|(index, _)| index > 0),
            Self::NextListed => listed.is_some_and(|(index, length)| index + 1 < length),
            Self::PauseClock => situation.has_clock && !board.is_complete(),
            Self::Toggle(Switch::Letters) => board.size().side() > 9,
            _ => true,
        }
    }

    /// Whether its menu item has a tick.
    pub fn is_on(self, situation: &Situation) -> bool {
        match self {
            Self::SetMode(mode) => situation.mode == mode,
            Self::SetTheme(theme) => situation.settings.theme == theme,
            Self::Toggle(switch) => situation.settings.is_on(switch),
            Self::PauseClock => situation.is_paused,
            Self::Watch | Self::Walkthrough | Self::ShowPicture => situation.activity == Some(self),
            _ => false,
        }
    }

    /// Whether it draws on the solution, and so waits for the verdict and counts as help.
    pub fn needs_solution(self) -> bool {
        use Command::{Check, Hint, HintHere, Reveal, Rewind, Walkthrough, WhyWrong};
        matches!(self, Check | Hint | HintHere | Reveal | Rewind | Walkthrough | WhyWrong)
    }
}

/// All that the state of a command depends on.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub board: &'a Board,
    pub settings: &'a Settings,
    pub mode: Mode,
    /// Whether the person's own board is the one on show.
    pub is_editable: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_rated: bool,
    pub has_picture: bool,
    pub has_clock: bool,
    pub is_paused: bool,
    pub is_in_dialog: bool,
    /// The puzzle's index in its list, and the list's length.
    pub listed: Option<(usize, usize)>,
    /// The command that began the activity in hand.
    pub activity: Option<Command>,
}
