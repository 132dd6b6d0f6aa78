//! Drawing marks: the board's keys and pointer as the pen's moves, and the words that teach them.

use itertools::Itertools;

use super::picker::sample;
use crate::app::action::Action;
use crate::app::activity::contract::PadUse;
use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::{Selection, Session, SessionAction};
use crate::app::widgets::board::Pointer;
use crate::draw::Scene;
use crate::game::{Pen, PenMove, family};
use crate::grid::{Cell, Size};
use crate::rules::{Argument, Kind, Place};

/// Gives back what is not for the pen.
pub fn receive(
    pen: &mut Pen,
    action: Action,
    session: &Session,
    out: &mut Outbox,
) -> Option<Action> {
    let own = match action {
        Action::Pointer(Pointer::Picked(spot)) => PenMove::Pick(spot),
        Action::Pointer(Pointer::Pressed(cell, held)) => PenMove::Down { cell, adds: held.any() },
        Action::Pointer(Pointer::Dragged(cell)) => PenMove::Over(cell),
        Action::Pointer(Pointer::Released) => PenMove::Up,
        Action::Key(BoardKey::Arrow { rows, columns, extend }) => {
            PenMove::Step { rows, columns, draws: extend }
        }
        Action::Key(BoardKey::Digit { value, .. }) => PenMove::Type(value),
        Action::Key(BoardKey::Zero) => PenMove::Type(0),
        Action::Key(BoardKey::Space) => PenMove::Pin,
        Action::Key(BoardKey::Enter) => PenMove::Finish,
        Action::Key(BoardKey::Backspace) => PenMove::Back,
        Action::Key(BoardKey::Delete) => PenMove::Erase,
        Action::Pointer(Pointer::DoubleClicked(_)) | Action::Key(BoardKey::Blank) => return None,
        Action::Run(Command::Cancel | Command::Undo) if pen.has_begun() => PenMove::Drop,
        Action::Run(_) => {
            pen.let_go();
            return Some(action);
        }
        other => return Some(other),
    };
    let board = session.board();
    pen.cursor = session.cursor();
    match pen.apply(own, board.rules()) {
        Ok(rules) if rules == *board.rules() => {}
        Ok(rules) => out.send(board.edit_to(rules)),
        Err(why) => out.tell(Notice::doubt(why)),
    }
    out.send(SessionAction::Select(Selection::at(pen.cursor)));
    None
}

pub fn scene(pen: &Pen, own: Scene) -> Scene {
    let sketch = pen.sketch(own.board.rules());
    let selection = if pen.hops() { sketch.cells } else { sketch.cells | own.selection };
    Scene { selection, keeps_margin: pen.kind.place.is_outside(), sketch: Some(sketch), ..own }
}

pub fn pad_use(pen: &Pen, size: Size) -> PadUse {
    match pen.kind.argument {
        Argument::Digits if size.side() > 9 => PadUse::Digits,
        _ => PadUse::Figures(if pen.hops() { "Next" } else { "Done" }),
    }
}

/// How to draw with the pointer, and how with the keys.
pub fn instructions(pen: &Pen, size: Size) -> [String; 2] {
    let kind = pen.kind;
    let pointer = match (kind.place, kind.argument) {
        (Place::Line, Argument::Cells(head)) => format!(
            "Drag from the {head}. Start on a line to branch. Then 2 or 3 makes the {head} that long."
        ),
        (Place::Line, _) if kind.is_directed => {
            let line = sample(kind, size);
            let start = (kind.part)(&line, line.cells[0]).unwrap_or("its start");
            format!("Drag from {start}. Start on a line to branch.")
        }
        (Place::Line, _) => "Drag along each line.".into(),
        (Place::Area, Argument::Cells(twin)) if pen.wants_a_twin() => {
            format!("Now drag over its {twin}, or click the {twin}'s first cell.")
        }
        (Place::Area, Argument::Cells(twin)) => format!("Drag over a shape, then over its {twin}."),
        (Place::Area | Place::Board, _) => "Drag over its cells, in one stroke or several.".into(),
        (Place::Cell, Argument::Digits) => "Click a cell, then its digits.".into(),
        (Place::Cell, _) => format!("Click a cell. Again: {}.", later_clicks(kind)),
        (Place::Edge, _) => format!("Click an edge. Again: {}.", later_clicks(kind)),
        (Place::Corner, _) => "Click a corner, then its digits.".into(),
        (Place::Row, _) => "Click beside a row or a column, then give its number.".into(),
        (Place::Diagonal, _) => "Click a small arrow, then give its number.".into(),
    };
    let number = match kind.argument {
        Argument::OptionalNumber(key) => format!(" A number sets its {key}."),
        _ => String::new(),
    };
    let keys = match (kind.place, kind.argument) {
        (Place::Line, _) => "Shift+arrows, or Space at each bend, then Enter",
        (Place::Area | Place::Board, _) => "Shift+arrows, or Space on each cell, then Enter",
        (Place::Cell, Argument::Digits) => "arrows, then digits",
        (Place::Cell, _) => "arrows, then Space",
        (Place::Edge, _) => "Shift+arrow marks that side of the cell",
        (Place::Corner | Place::Row | Place::Diagonal, _) => "arrows, or Space for the next",
    };
    [pointer + &number, format!("Keys: {keys}. Delete or Erase removes one.")]
}

/// "black dot, then none".
fn later_clicks(kind: &'static Kind) -> String {
    let turned = kind.is_directed.then_some("turned round");
    turned.into_iter().chain(family(kind).skip(1).map(|it| it.noun)).chain(["none"]).join(", then ")
}

/// Where typing goes, for a pen that is not simply in a cell.
pub fn target_in_words(pen: &Pen, size: Size) -> Option<String> {
    let cells = pen.target(size).filter(|_| pen.hops())?;
    let [first, last] = [cells[0], cells[cells.len() - 1]].map(Cell::in_words);
    Some(match pen.kind.place {
        Place::Corner => format!("At the bottom right of {first}."),
        _ => format!("From {first} to {last}."),
    })
}
