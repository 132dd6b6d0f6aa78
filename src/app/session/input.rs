//! What the board's keys, the pad and the pointer do in each mode.

use super::selection::Selection;
use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::widgets::board::Pointer;
use crate::game::{Board, Edit, Layer, Mode, Workspace};
use crate::grid::{Cell, CellSet, Digit, Size, SizedGrid};

/// What a digit writes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tool {
    Clue,
    /// The player's own.
    Digit,
    Mark(Layer),
}

impl Tool {
    pub const IN_CLUES: [(&str, Self); 2] = [("Clue", Self::Clue), ("Mine", Self::Digit)];
    pub const IN_PLAY: [(&str, Self); 4] = [
        ("Digit", Self::Digit),
        ("Corner", Self::Mark(Layer::Corner)),
        ("Centre", Self::Mark(Layer::Centre)),
        ("Colour", Self::Mark(Layer::Colour)),
    ];

    fn next(self) -> Self {
        let tools = Self::IN_PLAY.map(|(_, tool)| tool);
        tools.into_iter().skip_while(|&tool| tool != self).nth(1).unwrap_or(Self::Digit)
    }
}

/// A click on the pad. Unlike a key, it leaves the cursor where it is.
pub enum Pad {
    Digit(Digit),
    Erase,
    Tool(Tool),
}

/// What a person does at the cursor. What it means depends on the mode and the selection.
pub enum Gesture {
    Key(BoardKey),
    Pad(Pad),
    Pointer(Pointer),
    SwapKind,
    SelectAll,
    PushClues,
    PullClues,
}

#[derive(Default)]
pub struct Input {
    selection: Selection,
    /// Whether the person chose the selected cells, and was not just left there by typing.
    is_chosen: bool,
    /// In Enter clues.
    types_own_digits: bool,
    /// In Play.
    layer: Option<Layer>,
    /// The digit that is lit in place of the cursor's own, and that a click writes in Digit first.
    picked: Option<Digit>,
}

impl Input {
    /// With the cursor after the last clue, if they are still being typed.
    pub(super) fn resuming(workspace: &Workspace) -> Self {
        let (board, is_typing) = (workspace.board(), workspace.mode() == Mode::EnterClues);
        let last_clue = board.givens.digits().last().filter(|_| is_typing);
        let selection = last_clue.map(|(cell, _)| Selection::at(onward(cell, 1, board.size())));
        Self { selection: selection.unwrap_or_default(), ..Self::default() }
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn picked(&self) -> Option<Digit> {
        self.picked
    }

    pub fn types_own_digits(&self) -> bool {
        self.types_own_digits
    }

    /// In Enter clues, a digit that was chosen is replaced by one of its own kind.
    pub fn tool(&self, mode: Mode, board: &Board) -> Tool {
        let is_on = |digits: &SizedGrid| self.is_chosen && digits[self.selection.cursor].is_some();
        match mode {
            Mode::EnterClues if is_on(&board.givens) => Tool::Clue,
            Mode::EnterClues if is_on(&board.entries) => Tool::Digit,
            Mode::EnterClues if self.types_own_digits => Tool::Digit,
            Mode::EnterClues => Tool::Clue,
            Mode::Play => self.layer.map_or(Tool::Digit, Tool::Mark),
        }
    }

    pub(super) fn select(&mut self, selection: Selection) {
        (self.selection, self.is_chosen) = (selection, true);
    }

    /// Moves the cursor to where something happened, which is no choice of the person's.
    pub(super) fn follow(&mut self, cell: Cell) {
        (self.selection, self.is_chosen) = (Selection::at(cell), false);
    }

    /// Back to the cursor alone.
    pub(super) fn let_go(&mut self) {
        (self.selection, self.picked) = (Selection::at(self.selection.cursor), None);
    }

    /// Drops what a smaller board has no room for.
    pub(super) fn fit(&mut self, size: Size) {
        if !size.cells().contains(self.selection.cells) {
            self.selection = Selection::default();
        }
        self.picked = self.picked.filter(|&digit| size.digits().contains(digit));
    }

    /// The edit that a gesture means, if any.
    pub(super) fn apply(
        &mut self,
        gesture: Gesture,
        workspace: &Workspace,
        is_digit_first: bool,
        out: &mut Outbox,
    ) -> Option<Edit> {
        let (board, mode) = (workspace.board(), workspace.mode());
        match gesture {
            Gesture::Pad(pad) => self.click_pad(pad, board, mode, is_digit_first),
            Gesture::Pointer(pointer) => self.point(pointer, board, mode, is_digit_first),
            Gesture::Key(BoardKey::Digit { value, layer: None })
                if is_digit_first && mode == Mode::Play =>
            {
                self.picked = board.size().digit(value.into());
                None
            }
            Gesture::Key(BoardKey::Enter) if is_digit_first => self.point(
                Pointer::Pressed(self.selection.cursor, Default::default()),
                board,
                mode,
                true,
            ),
            Gesture::Key(key) => self.press(key, board, mode, out),
            Gesture::SwapKind => {
                let has_clue =
                    self.is_chosen && self.selection.cells.intersects(board.givens.filled());
                out.send(Command::SetMode(Mode::EnterClues));
                self.use_kind(has_clue || self.tool(Mode::EnterClues, board) == Tool::Clue, board)
            }
            Gesture::SelectAll => {
                self.select(Selection { cells: board.size().cells(), ..self.selection });
                None
            }
            Gesture::PushClues => self.push_clues(board, out),
            Gesture::PullClues => {
                Some(Edit::Givens(board.givens.pulled_back(self.selection.cursor)))
            }
        }
    }

    fn press(
        &mut self,
        key: BoardKey,
        board: &Board,
        mode: Mode,
        out: &mut Outbox,
    ) -> Option<Edit> {
        let size = board.size();
        if let Some(moved) = self.selection.moved(key, size) {
            self.select(moved);
            return None;
        }
        let digit = match key {
            BoardKey::Digit { value, .. } if usize::from(value) > size.side() => {
                out.tell(Notice::doubt(format!("A {size} board has no {value}.")));
                return None;
            }
            BoardKey::Digit { value, .. } => size.digit(value.into()),
            _ => None,
        };
        match (key, mode) {
            (BoardKey::Enter, _) | (BoardKey::Blank, Mode::Play) => None,
            (BoardKey::Delete | BoardKey::Backspace, _) if self.selection.cells.len() > 1 => {
                self.write(None, self.tool(mode, board), board)
            }
            (_, Mode::EnterClues) => self.type_on(key, digit, board),
            (BoardKey::Space, Mode::Play) => {
                self.use_tool(self.tool(mode, board).next(), mode, board)
            }
            (BoardKey::Digit { layer: Some(layer), .. }, _) => {
                self.write(digit, Tool::Mark(layer), board)
            }
            _ => self.write(digit, self.tool(mode, board), board),
        }
    }

    /// Row by row, with the cursor moving on. The player's digits pass over the clues.
    fn type_on(&mut self, key: BoardKey, digit: Option<Digit>, board: &Board) -> Option<Edit> {
        let (cursor, size) = (self.selection.cursor, board.size());
        let skips = self.types_own_digits && digit.is_none() && key != BoardKey::Delete;
        let tool = if skips { Tool::Digit } else { self.tool(Mode::EnterClues, board) };
        let layer = if tool == Tool::Clue { &board.givens } else { &board.entries };
        let (cell, then) = match key {
            BoardKey::Backspace if layer[cursor].is_none() => (onward(cursor, -1, size), 0),
            BoardKey::Backspace | BoardKey::Delete => (cursor, 0),
            _ => (cursor, 1),
        };
        self.follow(onward(cell, then, size));
        self.picked = None;
        edit_for(cell.into(), digit, tool, board).filter(|_| digit != layer[cell])
    }

    fn write(&mut self, digit: Option<Digit>, tool: Tool, board: &Board) -> Option<Edit> {
        let Selection { cursor, cells } = self.selection;
        self.is_chosen &= board.shown()[cursor].is_some();
        let is_for_open_cells = !matches!(tool, Tool::Clue | Tool::Mark(Layer::Colour));
        // A clue cannot take the digit, so it only picks which digit is lit.
        self.picked = digit.filter(|_| is_for_open_cells && board.givens.filled().contains(cells));
        edit_for(
            if tool == Tool::Clue && digit.is_some() { cursor.into() } else { cells },
            digit,
            tool,
            board,
        )
    }

    fn use_tool(&mut self, tool: Tool, mode: Mode, board: &Board) -> Option<Edit> {
        match (mode, tool) {
            (Mode::EnterClues, _) => return self.use_kind(tool == Tool::Digit, board),
            (Mode::Play, Tool::Mark(layer)) => self.layer = Some(layer),
            (Mode::Play, _) => self.layer = None,
        }
        None
    }

    /// The switch for clue or mine. It turns the chosen digits into that kind or, if none are chosen,
    /// sets what is typed next.
    fn use_kind(&mut self, is_own: bool, board: &Board) -> Option<Edit> {
        let chosen = if self.is_chosen { self.selection.cells } else { CellSet::EMPTY };
        if chosen.intersects(board.givens.or(&board.entries).filled()) {
            let others = if is_own { board.givens } else { board.entries };
            return Some(Edit::SwapKind(chosen & others.filled()));
        }
        if is_own && !self.types_own_digits && !self.is_chosen {
            self.selection = Selection::default();
        }
        self.types_own_digits = is_own;
        None
    }

    fn click_pad(
        &mut self,
        pad: Pad,
        board: &Board,
        mode: Mode,
        is_digit_first: bool,
    ) -> Option<Edit> {
        match pad {
            Pad::Digit(digit) if is_digit_first => {
                self.picked = Some(digit).filter(|&digit| self.picked != Some(digit));
                None
            }
            Pad::Digit(digit) => self.write(Some(digit), self.tool(mode, board), board),
            Pad::Erase => self.write(None, self.tool(mode, board), board),
            Pad::Tool(tool) => self.use_tool(tool, mode, board),
        }
    }

    fn point(
        &mut self,
        pointer: Pointer,
        board: &Board,
        mode: Mode,
        is_digit_first: bool,
    ) -> Option<Edit> {
        self.select(self.selection.pointed(pointer));
        self.picked = self.picked.filter(|_| is_digit_first);
        let (tool, shown) = (self.tool(mode, board), board.shown());
        match (pointer, self.picked) {
            (Pointer::Pressed(cell, held), Some(digit)) if held.is_none() => {
                let layer = if tool == Tool::Clue { board.givens } else { board.entries };
                let takes_it_out = !matches!(tool, Tool::Mark(_)) && layer[cell] == Some(digit);
                edit_for(cell.into(), Some(digit).filter(|_| !takes_it_out), tool, board)
            }
            (Pointer::DoubleClicked(cell), None) => {
                self.selection.cells |= shown.cells_with(shown[cell]?);
                None
            }
            _ => None,
        }
    }

    fn push_clues(&self, board: &Board, out: &mut Outbox) -> Option<Edit> {
        let pushed = board.givens.pushed_on(self.selection.cursor);
        if pushed.is_none() {
            out.tell(Notice::doubt(
                "The clue in the last cell would fall off the board. Blank it first.",
            ));
        }
        pushed.map(Edit::Givens)
    }
}

/// Writes the digit in these cells, or erases them.
fn edit_for(cells: CellSet, digit: Option<Digit>, tool: Tool, board: &Board) -> Option<Edit> {
    Some(match (tool, digit) {
        (Tool::Clue, Some(_)) => Edit::Givens(board.givens.with(cells.first()?, digit)),
        (Tool::Clue, None) if cells.intersects(board.givens.filled()) => {
            Edit::Givens(board.givens.without(cells))
        }
        (_, None) => Edit::Erase(cells),
        (Tool::Digit, Some(digit)) => Edit::Enter(cells, digit),
        (Tool::Mark(layer), Some(digit)) => Edit::Toggle(layer, cells, digit),
    })
}

/// So many cells on in reading order. It stops at either end.
fn onward(cell: Cell, by: isize, size: Size) -> Cell {
    size.nth_cell(size.place_of(cell).saturating_add_signed(by)).unwrap_or(cell)
}
