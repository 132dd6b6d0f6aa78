//! What the board's keys, and the pad that mirrors them, do in each mode.

use super::App;
use super::activity::Activity;
use super::command::Command;
use super::keys::BoardKey;
use super::notice::Notice;
use super::selection::{Pick, Selection};
use crate::game::{Desk, Edit, Layer, Mode};
use crate::grid::{Cell, Digit};

const PLAYING_TOO_SOON: &str =
    "This is Play, where what you type is not a clue. The clues look unfinished.";

/// What a digit key writes in Play.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tool {
    Digit,
    Mark(Layer),
}

impl Tool {
    pub const ALL: [(&str, Self); 4] = [
        ("Digit", Self::Digit),
        ("Corner", Self::Mark(Layer::Corner)),
        ("Centre", Self::Mark(Layer::Centre)),
        ("Colour", Self::Mark(Layer::Colour)),
    ];

    fn next(self) -> Self {
        let tools = Self::ALL.map(|(_, tool)| tool);
        tools.into_iter().skip_while(|&tool| tool != self).nth(1).unwrap_or(Self::Digit)
    }
}

impl App {
    pub(super) fn press(&mut self, key: BoardKey) {
        match (key, self.desk.mode()) {
            (BoardKey::Arrow { rows, columns, extend }, _) => {
                let step = |from: usize, by| from.saturating_add_signed(by).min(8);
                let cursor = self.selection.cursor;
                if let Some(cell) =
                    Cell::new(step(cursor.row(), rows), step(cursor.column(), columns))
                {
                    self.select(cell, if extend { Pick::Add } else { Pick::Only });
                }
            }
            (BoardKey::Home { extend }, _) => {
                self.press(BoardKey::Arrow { rows: 0, columns: -8, extend })
            }
            (BoardKey::End { extend }, _) => {
                self.press(BoardKey::Arrow { rows: 0, columns: 8, extend })
            }
            (_, Mode::EnterClues) => self.type_clue(key),
            (BoardKey::Digit { value, layer }, Mode::Play) => {
                if let Some(digit) = Digit::new(value) {
                    self.play(digit, layer.map_or(self.tool, Tool::Mark));
                }
            }
            (BoardKey::Space, Mode::Play) => self.tool = self.tool.next(),
            (BoardKey::Blank, Mode::Play) => {}
            (_, Mode::Play) => self.edit(Edit::Erase(self.selection.cells)),
        }
    }

    pub(super) fn select(&mut self, cell: Cell, pick: Pick) {
        let pick = if self.desk.mode() == Mode::Play { pick } else { Pick::Only };
        self.selection.pick(cell, pick);
    }

    /// P lies just under the 0, so a slip of the finger must not pass unnoticed.
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        let is_too_soon = mode == Mode::Play && self.is_still_typing() && self.solution().is_none();
        self.switch_to(Activity::None);
        self.set_mode(mode);
        self.notice.take_if(|notice| notice.text == PLAYING_TOO_SOON);
        if is_too_soon {
            let back = Command::SetMode(Mode::EnterClues);
            self.tell(
                Notice::doubt(PLAYING_TOO_SOON).offering("Back to the clues", back).staying(),
            );
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.desk.set_mode(mode);
        self.selection = Selection::at(self.selection.cursor);
        self.autosave.touch();
    }

    fn type_clue(&mut self, key: BoardKey) {
        let (givens, cursor) = (self.desk.board().givens, self.selection.cursor);
        let onward = cursor.next().unwrap_or(cursor);
        let back = cursor.previous().unwrap_or(cursor);
        let (cell, digit, then) = match key {
            BoardKey::Digit { value, .. } => (cursor, Digit::new(value), onward),
            BoardKey::Zero | BoardKey::Blank | BoardKey::Space => (cursor, None, onward),
            BoardKey::Backspace if givens[cursor].is_none() => (back, None, back),
            _ => (cursor, None, cursor),
        };
        self.edit(Edit::Givens(givens.with(cell, digit)));
        self.selection = Selection::at(then);
    }

    fn play(&mut self, digit: Digit, tool: Tool) {
        let cells = self.selection.cells;
        if self.desk.board().givens.filled().contains(cells) && tool != Tool::Mark(Layer::Colour) {
            // A clue cannot take the digit, so the key picks which digit is lit.
            self.selection.digit = Some(digit);
            return;
        }
        self.selection.digit = None;
        self.edit(match tool {
            Tool::Digit => Edit::Enter(cells, digit),
            Tool::Mark(layer) => Edit::Toggle(layer, cells, digit),
        });
    }

    pub(super) fn push_clues(&mut self) {
        match self.desk.board().givens.pushed_on(self.selection.cursor) {
            Some(givens) => self.edit(Edit::Givens(givens)),
            None => self.tell(Notice::doubt(
                "The clue in row 9, column 9 would fall off the board. Blank it first.",
            )),
        }
    }

    pub(super) fn pull_clues(&mut self) {
        self.edit(Edit::Givens(self.desk.board().givens.pulled_back(self.selection.cursor)));
    }

    /// Undoes or redoes, and puts the cursor on the cell that changed if only one did.
    pub(super) fn travel(&mut self, go: fn(&mut Desk)) {
        let before = self.desk.page().clone();
        self.change(go);
        if let Some(cell) = before.board.shown().differences(&self.desk.board().shown()).single() {
            self.selection = Selection::at(cell);
        }
    }
}
