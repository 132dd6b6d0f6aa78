//! Why one of the player's digits is wrong: the clash, or the few steps that rule it out.

use egui::Ui;

use super::contract::{Activity, Context, PadUse, Room, Turn};
use super::lesson::{Bookmark, Explained, notes_of};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::jobs::Kind;
use crate::app::notice::{Notice, Tone};
use crate::app::outbox::Outbox;
use crate::app::session::{Selection, SessionAction};
use crate::app::widgets::{
    Button, CORNER_ROOM, Controls, Look, announce, aside, card, closing_cross, paragraph,
    scrolling, strip,
};
use crate::draw::Scene;
use crate::game::{Board, Edit, Mode};
use crate::grid::CellSet;
use crate::logic::{self, Candidate, Notes, WhyWrong};

/// Past so many steps, a player is warned before setting out.
const MOST_SHORT: usize = 6;

struct Reason {
    /// What is said when there are no steps.
    text: String,
    clash: CellSet,
    steps: Vec<Explained>,
}

impl ActivityAction for Reason {}

/// Its steps are only shown. They may place other digits, which are still the player's to find.
struct Why {
    wrong: Candidate,
    /// The board less its wrong digits, where the steps start.
    start: Board,
    reason: Option<Reason>,
    current: usize,
    bookmark: Bookmark,
}

/// For the selected digit if that is wrong, or else the first that is.
pub fn begin(
    _: Command,
    Context { session, .. }: Context,
    out: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    let (board, solution) = (session.workspace().state().board.clone(), session.solution()?);
    let mistakes = board.mistakes(&solution);
    let selected = Some(session.cursor()).filter(|&cell| mistakes.contains(cell));
    let Some(cell) = selected.or(mistakes.in_reading_order().next()) else {
        out.tell(Notice::good("None of your digits is wrong."));
        return None;
    };
    let wrong = Candidate::new(cell, board.shown()[cell]?);
    // Erasing gives back the marks that the wrong digits took, on which no reason may rest.
    let start = board.edited(&Edit::Erase(mistakes));
    let notes = Notes { digits: board.shown(), ..notes_of(&start) };
    out.send(SessionAction::Enter(Mode::Play));
    out.send(SessionAction::Select(Selection::at(cell)));
    out.start(Kind::Activity, move |job| {
        let why = logic::why_wrong(&board.puzzle(), &solution, &notes, cell, &job.cancel)?;
        Ok(why.map(|WhyWrong { text, clash, lessons }| Reason {
            text,
            clash,
            steps: lessons.iter().map(Explained::from).collect(),
        }))
    });
    Some(Box::new(Why { wrong, start, reason: None, current: 0, bookmark: Bookmark::default() }))
}

impl Why {
    fn steps(&self) -> &[Explained] {
        self.reason.as_ref().map_or(&[], |reason| &reason.steps)
    }

    fn step(&self) -> Option<&Explained> {
        self.steps().get(self.current)
    }

    fn is_at_the_end(&self) -> bool {
        self.current + 1 >= self.steps().len()
    }
}

impl Activity for Why {
    fn command(&self) -> Command {
        Command::WhyWrong
    }

    fn receive(&mut self, action: Action, _: Context, out: &mut Outbox) -> Option<Action> {
        let step = self.step().cloned();
        match self.bookmark.receive(action, step.as_ref())?.claim() {
            Ok(reason) => self.reason = Some(reason),
            Err(Action::Run(Command::Hint)) if self.reason.is_none() => {}
            Err(Action::Run(Command::Hint)) if self.is_at_the_end() => {
                out.send(Edit::Erase(self.wrong.cell.into()))
            }
            Err(Action::Run(Command::Hint)) => {
                (self.current, self.bookmark) = (self.current + 1, Bookmark::default())
            }
            Err(other) => return Some(other),
        }
        None
    }

    fn lets_edit(&self) -> bool {
        true
    }

    fn room(&self) -> Room {
        Room::Card
    }

    fn hint_label(&self) -> Option<&'static str> {
        Some(if self.reason.is_some() && self.is_at_the_end() {
            "Take it out"
        } else {
            "Next step"
        })
    }

    fn scene(&self, own: Scene) -> Scene {
        let mistakes = CellSet::from(self.wrong.cell);
        let selection = own.selection - mistakes;
        match self.step() {
            Some(step) => {
                let scene = self.bookmark.scene(step, &self.start, &own);
                // Beside the right digit, the cross would seem to call that one wrong.
                let placed: CellSet = step.explanation.placement.iter().map(|it| it.cell).collect();
                Scene { mistakes: mistakes - placed, selection, cursor: own.cursor, ..scene }
            }
            None => {
                let look_at = self.reason.as_ref().map_or(CellSet::EMPTY, |reason| reason.clash);
                Scene { mistakes, selection, look_at, ..own }
            }
        }
    }

    fn pad_use(&self, _: Context) -> PadUse {
        let is_chain = self.step().is_some_and(|step| !step.explanation.lines.is_empty());
        if is_chain { PadUse::Covered } else { PadUse::Digits }
    }

    fn draw_over_pad(&self, ui: &mut Ui, controls: &mut Controls) {
        if let Some(step) = self.step() {
            scrolling(ui, self.current, |ui| {
                self.bookmark.draw_lines(ui, &step.explanation, controls)
            });
        }
    }

    fn draw(&self, ui: &mut Ui, Context { session, .. }: Context, controls: &mut Controls) {
        let Candidate { cell, digit } = self.wrong;
        let mut title = format!("Why {} is not {digit}", cell.in_words());
        if self.steps().len() > 1 {
            title += &format!("  ·  {}\u{A0}of\u{A0}{}", self.current + 1, self.steps().len());
        }
        let card = card(ui, Tone::Calm, |ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - CORNER_ROOM);
                announce(&aside(ui, title));
            });
            match (self.step(), &self.reason) {
                (Some(step), _) => self.bookmark.draw_reason(ui, step, controls),
                (_, Some(reason)) => announce(&paragraph(ui, &reason.text)),
                _ => announce(&paragraph(ui, "Looking for the shortest reason…")),
            }
            if self.step().is_some() && self.is_at_the_end() {
                let caveat = session.caveat(cell.into());
                announce(&paragraph(ui, format!("So your {digit} cannot stand.{caveat}")));
            }
            if self.current == 0 && self.steps().len() > MOST_SHORT {
                aside(ui, "It is a long way: much else has to be worked out before this cell.");
            }
            if !self.is_at_the_end() {
                let link =
                    Button { size: 13.0, ..Button::new("Just take it out") }.look(Look::Quiet);
                let rect = strip(ui, controls.card_row_height());
                controls.on_click(&link.at(ui, rect), Edit::Erase(cell.into()));
            }
        });
        controls.on_click(&closing_cross(ui, card.rect, "Close the reason"), Turn::Close);
    }
}
