//! Painting a jigsaw's regions: a stroke of the pointer, or each cell's region typed as a number.

use crate::app::action::Action;
use crate::app::keys::BoardKey;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::{Selection, Session, SessionAction};
use crate::app::widgets::board::Pointer;
use crate::grid::Cell;

#[derive(Default)]
pub struct RegionPainter {
    stroke_start: Option<Cell>,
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
        let (region, moves_on) = match action.claim::<Pointer>() {
            Ok(Pointer::Released) => {
                (Some(rules.region_to_paint(self.stroke_start.take()?, cells)), false)
            }
            Ok(Pointer::DoubleClicked(_)) | Err(Action::Key(BoardKey::Blank)) => return None,
            Ok(pointer) => {
                if let Pointer::Pressed(cell, held) = pointer {
                    self.stroke_start = held.is_none().then_some(cell);
                }
                return Some(pointer.into());
            }
            Err(Action::Key(BoardKey::Space | BoardKey::Enter)) => {
                (Some(rules.region_to_paint(cells.in_reading_order().next()?, cells)), false)
            }
            Err(Action::Key(BoardKey::Digit { value, .. })) => {
                (Some(rules.size.digit(value.into()).map(|it| it.index())), true)
            }
            Err(Action::Key(BoardKey::Zero)) => (None, true),
            Err(Action::Key(BoardKey::Backspace | BoardKey::Delete)) => (None, false),
            Err(other) => return Some(other),
        };
        if region == Some(None) {
            let side = rules.size.side();
            out.tell(Notice::doubt(format!(
                "There are only {side} regions. To add to one, start inside it."
            )));
            return None;
        }
        let next = rules.size.nth_cell(rules.size.place_of(cursor) + 1).filter(|_| moves_on);
        out.send(session.board().edit_to(rules.painted(cells, region.flatten())));
        out.send(SessionAction::Select(Selection::at(next.unwrap_or(cursor))));
        None
    }
}
