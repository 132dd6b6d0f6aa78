//! Entering a killer's cages: select the cells, and type the sum.

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::keys::BoardKey;
use crate::app::notice::{Notice, Status, Tone};
use crate::app::outbox::Outbox;
use crate::app::session::{Selection, Session, SessionAction};
use crate::app::widgets::board::Pointer;
use crate::app::words::counted;
use crate::draw::Scene;
use crate::game::{Board, TypedSum};
use crate::grid::CellSet;
use crate::rules::{Cage, Rules};

#[derive(Default)]
pub struct CageEntry {
    /// A cage whose sum may have another figure to come.
    begun: Option<Cage>,
    added: Option<Cage>,
}

/// The selected cells or, if they are just one, all of its cage.
fn meant(selected: CellSet, board: &Board) -> CellSet {
    selected
        .single()
        .and_then(|cell| board.rules().cage_of(cell))
        .map_or(selected, |cage| cage.cells)
}

impl CageEntry {
    pub fn has_begun(&self) -> bool {
        self.begun.is_some()
    }

    /// The cage that was last sent to the board, once.
    pub fn take_added(&mut self) -> Option<Cage> {
        self.added.take()
    }

    pub fn on_show(&self, scene: &Scene) -> Option<Cage> {
        self.begun
            .or((scene.selection.len() > 1).then_some(Cage { cells: scene.selection, sum: None }))
    }

    pub fn receive(
        &mut self,
        action: Action,
        session: &Session,
        out: &mut Outbox,
    ) -> Option<Action> {
        let (board, selected) = (session.board(), session.input().selection().cells);
        match action {
            Action::Key(BoardKey::Digit { value: figure @ ..=9, .. }) => {
                self.type_figure(figure, session, out)
            }
            Action::Key(BoardKey::Zero) => self.type_figure(0, session, out),
            Action::Key(BoardKey::Space | BoardKey::Enter) => self.finish(board, out),
            Action::Key(BoardKey::Backspace | BoardKey::Delete) | Action::Run(Command::Cancel)
                if self.begun.is_some() =>
            {
                self.begun = None;
            }
            Action::Key(BoardKey::Backspace | BoardKey::Delete) => {
                out.send(board.edit_to(board.rules().without_cages(selected)));
            }
            Action::Key(BoardKey::Digit { .. } | BoardKey::Blank) => {}
            // Moving on ends the sum, and comes after what that sends.
            Action::Key(key) if self.begun.is_some() => {
                self.finish(board, out);
                out.send(SessionAction::Select(session.input().selection()));
                out.send(key);
            }
            Action::Pointer(pointer @ Pointer::Pressed(..)) if self.begun.is_some() => {
                self.finish(board, out);
                out.send(pointer);
            }
            other => return Some(other),
        }
        None
    }

    /// A first figure of 0 makes a cage with no sum.
    fn type_figure(&mut self, figure: u8, session: &Session, out: &mut Outbox) {
        let (board, begun) = (session.board(), self.begun.take());
        let cells =
            begun.map_or(meant(session.input().selection().cells, board), |cage| cage.cells);
        let sum = begun.and_then(|cage| cage.sum).unwrap_or(0) * 10 + u16::from(figure);
        let cage = Cage { cells, sum: Some(sum).filter(|&sum| sum > 0) };
        match TypedSum::of(cells, sum, board.size()) {
            TypedSum::Start | TypedSum::WholeOrStart => self.begun = Some(cage),
            TypedSum::Whole | TypedSum::Impossible => self.added = add(cage, board, out),
        }
    }

    fn finish(&mut self, board: &Board, out: &mut Outbox) {
        self.added = self.begun.take().and_then(|cage| add(cage, board, out));
    }
}

/// Adds the cage and moves on, or refuses one that no digits could fill.
fn add(cage: Cage, board: &Board, out: &mut Outbox) -> Option<Cage> {
    let (possible, cells) = (cage.possible_sums(board.size()), counted(cage.cells.len(), "cell"));
    if possible.is_empty() {
        out.tell(Notice::bad(format!(
            "A cage of {cells} would need more different digits than there are."
        )));
        return None;
    } else if let Some(sum) = cage.sum.filter(|sum| !possible.contains(sum)) {
        let (least, most) = possible.into_inner();
        out.tell(Notice::bad(format!(
            "A cage of {cells} cannot make {sum}: its sum is from {least} to {most}."
        )));
        return None;
    }
    let rules = board.rules().with_cage(cage);
    let next = rules.next_uncaged(cage.head()).unwrap_or(cage.head());
    out.send(board.edit_to(rules));
    out.send(SessionAction::Select(Selection::at(next)));
    let is_replaced = |old: &Cage| old.cells != cage.cells && old.cells.intersects(cage.cells);
    if let replaced @ 1.. = board.rules().cages().filter(is_replaced).count() {
        let text = format!("This replaces {} that it overlapped.", counted(replaced, "cage"));
        out.tell(Notice::doubt(text).offering("Undo", Command::Undo));
    }
    Some(cage)
}

/// While the cages are unfinished, how to enter one. Then the verdict. Both with the sums' total.
pub fn status(own: Status, rules: &Rules) -> Status {
    let how = "Drag over one, or hold Shift with the arrows. Then give its sum, or 0 for none.";
    match own.tone {
        Tone::Calm => Status::new(own.tone, "Enter the cages", format!("{how} {}", totals(rules))),
        Tone::Good => own,
        _ => Status { detail: format!("{} {}", totals(rules), own.detail), ..own },
    }
}

fn totals(rules: &Rules) -> String {
    let total: u32 = rules.cages().filter_map(|cage| cage.sum).map(u32::from).sum();
    let whole = rules.size.side() as u32 * u32::from(rules.size.house_total());
    match (rules.size.cells() - rules.caged_cells()).len() {
        0 if total == whole => format!("The sums total {total}, as they should."),
        0 if rules.cages().all(|cage| cage.sum.is_some()) => {
            format!("The sums total {total}, but should total {whole}.")
        }
        left => format!("The sums total {total} of {whole}, with {} to go.", counted(left, "cell")),
    }
}
