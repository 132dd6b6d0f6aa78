//! Size and rules, chosen on the board itself. Every change is an edit like any other.

mod cages;
mod form;
mod marks;
mod picker;
mod regions;
mod survey;

use egui::Ui;

pub use self::cages::CageEntry;
use self::form::{Brush, FormAction};
use self::picker::Shelf;
use self::regions::RegionPainter;
use self::survey::Survey;
use super::contract::{Activity, Context, PadUse, Room, Turn};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::notice::{Notice, Status, Tone};
use crate::app::outbox::Outbox;
use crate::app::session::{Pad, Session, SessionAction};
use crate::app::widgets::{Controls, announce, aside, paragraph};
use crate::app::words::counted;
use crate::draw::Scene;
use crate::game::{DocumentId, Mode, Pen};
use crate::grid::SizedGrid;
use crate::rules::kinds::CAGE;
use crate::rules::{Puzzle, Rules};
use crate::solve::SizedVerdict;

struct RulesEditor {
    document: DocumentId,
    /// As they were when it opened.
    puzzle: Puzzle,
    mode: Mode,
    brush: Brush,
    shelf: Shelf,
    /// It has the kind of mark that was picked last. A cage has an entry of its own, for its sums.
    pen: Pen,
    cages: CageEntry,
    regions: RegionPainter,
    survey: Survey,
}

pub fn begin(
    _: Command,
    Context { session, .. }: Context,
    out: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    out.send(SessionAction::Enter(Mode::EnterClues));
    let (document, brush) =
        (session.workspace().state().document, Brush::fitting(session.board().rules()));
    let last_kind = session.board().rules().marks().next_back().map(|mark| mark.kind);
    Some(Box::new(RulesEditor {
        document,
        puzzle: session.board().puzzle(),
        mode: session.workspace().mode(),
        brush,
        shelf: last_kind.map_or(Shelf::Lines, Shelf::of),
        pen: Pen::new(last_kind.unwrap_or(CAGE), session.cursor()),
        survey: Survey::default(),
        cages: CageEntry::default(),
        regions: RegionPainter::default(),
    }))
}

impl RulesEditor {
    /// Undo can take the jigsaw from under the brush.
    fn brush(&self, rules: &Rules) -> Brush {
        if self.brush == Brush::Regions && !rules.is_jigsaw() { Brush::Clues } else { self.brush }
    }

    fn take(&mut self, action: FormAction, session: &Session, out: &mut Outbox) {
        let before = session.board().rules();
        self.cages = CageEntry::default();
        self.pen.let_go();
        match action {
            FormAction::Use(brush) => self.brush = brush,
            FormAction::Browse(shelf) => self.shelf = shelf,
            FormAction::Draw(kind) => {
                (self.brush, self.pen) = (Brush::Marks, Pen::new(kind, session.cursor()))
            }
            FormAction::Set(rules) if rules.size != before.size && session.solution().is_some() => {
                start_afresh(rules, out)
            }
            FormAction::Set(rules) => {
                let is_reshaped = (rules.size, &rules.regions) != (before.size, &before.regions);
                let lost = before.list().len().saturating_sub(rules.list().len());
                let needs_paint = is_reshaped && !rules.is_finished();
                self.brush = if needs_paint { Brush::Regions } else { self.brush(&rules) };
                out.send(session.board().edit_to(rules));
                if is_reshaped && lost > 0 {
                    let text = format!("This board has no place for {}.", counted(lost, "rule"));
                    out.tell(Notice::doubt(text).offering("Undo", Command::Undo));
                }
            }
        }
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
fn start_afresh(mut rules: Rules, out: &mut Outbox) {
    let blank = SizedGrid::empty(rules.size);
    rules.retain(|rule| rule.cells.is_empty());
    let board = Puzzle::new(rules, blank).into();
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
        let action = self.survey.receive(action, session, out)?;
        let action = action.offer(|own| self.take(own, session, out))?;
        let action = match self.brush(rules) {
            Brush::Sizing | Brush::Picking | Brush::Clues => action,
            Brush::Marks if self.pen.kind == CAGE => {
                self.cages.receive(as_key(action), session, out)?
            }
            Brush::Marks => marks::receive(&mut self.pen, as_key(action), session, out)?,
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
        let own = self.survey.scene(own);
        match self.brush(own.board.rules()) {
            Brush::Sizing | Brush::Picking | Brush::Clues => own,
            Brush::Marks if self.pen.kind == CAGE => {
                Scene { new_cage: self.cages.on_show(&own), ..own }
            }
            Brush::Marks => marks::scene(&self.pen, own),
            Brush::Regions => Scene { tints_regions: true, ..own },
        }
    }

    fn has_message(&self, _: Context) -> bool {
        matches!(self.brush, Brush::Sizing | Brush::Picking)
    }

    fn draw(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        let rules = session.board().rules();
        match self.brush {
            Brush::Picking => form::page(ui, "Add a rule", controls, |ui, controls| {
                picker::draw(ui, self.shelf, rules, controls)
            }),
            _ => form::page(ui, "Size and boxes", controls, |ui, controls| {
                form::choose_board(ui, rules, controls)
            }),
        }
    }

    fn status(&self, own: Status, Context { session, .. }: Context) -> Status {
        let rules = session.board().rules();
        let has_several = matches!(session.latest_verdict(), Some(SizedVerdict::Multiple(_)));
        match self.brush(rules) {
            Brush::Marks if self.pen.kind == CAGE => cages::status(own, rules),
            Brush::Marks if session.board().puzzle().is_blank() => {
                let sample = picker::sample(self.pen.kind, rules.size);
                Status::new(
                    Tone::Calm,
                    "Draw the marks",
                    (sample.kind.sentence)(&sample, rules.size),
                )
            }
            // Halfway through the drawing, that is no cause for doubt.
            Brush::Marks if has_several && !session.board().is_complete() => Status::new(
                Tone::Calm,
                "Several solutions",
                format!("{} so far.", session.contents()),
            ),
            Brush::Regions => regions::status(rules),
            _ => own,
        }
    }

    fn draw_details(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        let size = session.board().size();
        if self.brush == Brush::Marks && self.pen.kind != CAGE {
            let [pointer, keys] = marks::instructions(&self.pen, size);
            paragraph(ui, pointer);
            aside(ui, keys);
            marks::target_in_words(&self.pen, size).iter().for_each(|it| announce(&aside(ui, it)));
        }
        self.survey.draw(ui, session, controls);
    }

    fn draw_toolbar(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        let rules = session.board().rules();
        form::choose_brush(ui, self.brush(rules), self.pen.kind, rules, controls);
    }

    fn pad_use(&self, Context { session, .. }: Context) -> PadUse {
        match self.brush {
            Brush::Marks if self.pen.kind == CAGE => PadUse::Figures("Set the sum"),
            Brush::Marks => marks::pad_use(&self.pen, session.board().size()),
            _ => PadUse::Digits,
        }
    }
}
