//! Size and rules, chosen on the board itself. Every change is an edit like any other.

mod cages;
mod form;
mod regions;

use egui::Ui;

pub use self::cages::CageEntry;
use self::form::{Brush, FormAction};
use self::regions::RegionPainter;
use super::contract::{Activity, Context, PadUse, Room, Turn};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::notice::{Notice, Status};
use crate::app::outbox::Outbox;
use crate::app::session::{Pad, Session, SessionAction};
use crate::app::widgets::Controls;
use crate::draw::Scene;
use crate::game::{DocumentId, Mode};
use crate::grid::SizedGrid;
use crate::rules::{Puzzle, Rules};

struct RulesEditor {
    document: DocumentId,
    /// As they were when it opened.
    puzzle: Puzzle,
    mode: Mode,
    brush: Brush,
    cages: CageEntry,
    regions: RegionPainter,
}

pub fn begin(
    _: Command,
    Context { session, .. }: Context,
    out: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    out.send(SessionAction::Enter(Mode::EnterClues));
    let (document, brush) =
        (session.workspace().state().document, Brush::fitting(session.board().rules()));
    Some(Box::new(RulesEditor {
        document,
        puzzle: session.board().puzzle(),
        mode: session.workspace().mode(),
        brush,
        cages: CageEntry::default(),
        regions: RegionPainter::default(),
    }))
}

impl RulesEditor {
    /// Undo can take the jigsaw from under the brush.
    fn brush(&self, rules: &Rules) -> Brush {
        if self.brush == Brush::Regions && !rules.is_jigsaw() { Brush::Clues } else { self.brush }
    }

    /// A player who only looked at the rules goes back to playing.
    fn resume_if_closing(&self, action: Action, session: &Session, out: &mut Outbox) -> Action {
        let (action, is_closing) = match action.claim::<Turn>() {
            Ok(turn) => (turn.into(), true),
            Err(cancel @ Action::Run(Command::Cancel)) => (cancel, true),
            Err(other) => (other, false),
        };
        if is_closing && session.board().puzzle() == self.puzzle {
            out.send(SessionAction::Enter(self.mode));
        }
        action
    }
}

/// A sound puzzle is of no use at another size, so it is left whole and a new one begun.
fn start_afresh(rules: Rules, out: &mut Outbox) {
    let blank = SizedGrid::empty(rules.size);
    let board = Puzzle::new(rules.with_cages([]), blank).into();
    out.send(SessionAction::Begin(Box::new(board), Mode::EnterClues, Box::default()));
    out.send(Command::EditRules);
    out.tell(Notice::calm("This is a new board. The last one is in My puzzles."));
}

/// The pad paints and types sums as the keys do.
pub fn as_key(action: Action) -> Action {
    match action {
        Action::Pad(Pad::Digit(digit)) => {
            BoardKey::Digit { value: digit.get(), layer: None }.into()
        }
        Action::Pad(Pad::Erase) => BoardKey::Delete.into(),
        _ => action,
    }
}

impl Activity for RulesEditor {
    fn command(&self) -> Command {
        Command::EditRules
    }

    fn room(&self) -> Room {
        Room::Card
    }

    fn lets_edit(&self) -> bool {
        true
    }

    fn holds(&self, Context { session, .. }: Context) -> bool {
        session.workspace().state().document == self.document
    }

    fn receive(
        &mut self,
        action: Action,
        Context { session, .. }: Context,
        out: &mut Outbox,
    ) -> Option<Action> {
        let rules = session.board().rules();
        let action = match action.is(Command::EditRules) {
            true => FormAction::Use(self.brush(rules).next(rules)).into(),
            false => action,
        };
        let action = action.offer(|own| match own {
            FormAction::Use(brush) => (self.brush, self.cages) = (brush, CageEntry::default()),
            FormAction::Set(rules)
                if rules.size != session.board().size() && session.solution().is_some() =>
            {
                start_afresh(rules, out)
            }
            FormAction::Set(rules) => {
                self.brush = if rules.is_finished() { self.brush(&rules) } else { Brush::Regions };
                out.send(session.board().edit_to(rules));
            }
        })?;
        let action = match self.brush(rules) {
            Brush::Choosing | Brush::Clues => action,
            Brush::Cages => self.cages.receive(as_key(action), session, out)?,
            Brush::Regions => {
                let rest = self.regions.receive(as_key(action), session, out);
                if std::mem::take(&mut self.regions.has_finished) {
                    self.brush = Brush::Clues;
                }
                rest?
            }
        };
        Some(self.resume_if_closing(action, session, out))
    }

    fn scene(&self, own: Scene) -> Scene {
        match self.brush(own.board.rules()) {
            Brush::Choosing | Brush::Clues => own,
            Brush::Cages => Scene { new_cage: self.cages.on_show(&own), ..own },
            Brush::Regions => Scene { tints_regions: true, ..own },
        }
    }

    fn has_message(&self, _: Context) -> bool {
        self.brush == Brush::Choosing
    }

    fn draw(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        form::draw(ui, session.board().rules(), controls);
    }

    fn status(&self, own: Status, Context { session, .. }: Context) -> Status {
        let rules = session.board().rules();
        match self.brush(rules) {
            Brush::Choosing | Brush::Clues => own,
            Brush::Cages => cages::status(own, rules),
            Brush::Regions => regions::status(rules),
        }
    }

    fn draw_toolbar(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        let rules = session.board().rules();
        form::choose_brush(ui, self.brush(rules), rules, controls);
    }

    fn pad_use(&self, _: Context) -> PadUse {
        if self.brush == Brush::Cages { PadUse::Figures } else { PadUse::Digits }
    }
}
