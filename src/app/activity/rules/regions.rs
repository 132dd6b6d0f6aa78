//! Painting a jigsaw's regions: a stroke of the pointer, or each cell's region typed as a number.

use crate::app::action::Action;
use crate::app::keys::BoardKey;
use crate::app::notice::{Notice, Status, Tone};
use crate::app::outbox::Outbox;
use crate::app::session::{Selection, Session, SessionAction};
use crate::app::widgets::board::Pointer;
use crate::grid::Cell;
use crate::rules::Rules;

#[derive(Default)]
pub struct RegionPainter {
    stroke_start: Option<Cell>,
    /// Whether a stroke has just finished the jigsaw. A typed number never counts, since the
    /// last region paints itself while its numbers are still to come.
    pub has_finished: bool,
}

impl RegionPainter {
    pub fn receive(
        &mut self,
        action: Action,
        session: &Session,
        out: &mut Outbox,
    ) -> Option<Action> {
        let (rules, Selection { cursor, cells }) =
            (session.board().rules(), session.input().selection());
        let (region, moves_on) = match action {
            Action::Pointer(Pointer::Released) => {
                (Some(rules.region_to_paint(self.stroke_start.take()?, cells)), false)
            }
            Action::Pointer(Pointer::DoubleClicked(_)) | Action::Key(BoardKey::Blank) => {
                return None;
            }
            Action::Pointer(pointer) => {
                if let Pointer::Pressed(cell, held) = pointer {
                    self.stroke_start = held.is_none().then_some(cell);
                }
                return Some(pointer.into());
            }
            Action::Key(BoardKey::Space | BoardKey::Enter) => {
                (Some(rules.region_to_paint(cells.in_reading_order().next()?, cells)), false)
            }
            Action::Key(BoardKey::Digit { value, .. }) => {
                (Some(rules.size.digit(value.into()).map(|it| it.index())), true)
            }
            Action::Key(BoardKey::Zero) => (None, true),
            Action::Key(BoardKey::Backspace | BoardKey::Delete) => (None, false),
            other => return Some(other),
        };
        if region == Some(None) {
            let side = rules.size.side();
            out.tell(Notice::doubt(format!(
                "There are only {side} regions. To add to one, start inside it."
            )));
            return None;
        }
        let next = rules.size.nth_cell(rules.size.place_of(cursor) + 1).filter(|_| moves_on);
        let painted = rules.painted(cells, region.flatten());
        self.has_finished = !moves_on && !rules.is_finished() && painted.is_finished();
        out.send(session.board().edit_to(painted));
        out.send(SessionAction::Select(Selection::at(next.unwrap_or(cursor))));
        None
    }
}

pub fn status(rules: &Rules) -> Status {
    let (heading, detail) = match rules.is_finished() {
        true => {
            ("The regions are whole", "A drag or a digit repaints a cell. Choose Clues to go on.")
        }
        false => (
            "Paint the regions",
            "Drag over each, or type each cell's region as a number. A drag from a painted cell adds to its region.",
        ),
    };
    Status::new(Tone::Calm, heading, detail)
}
