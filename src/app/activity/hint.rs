//! A hint: the few steps to one digit. Each comes in stages: where to look, why, and the step itself.

use egui::Ui;

use super::contract::{Activity, Context, PadUse, Room, Turn};
use super::lesson::{Bookmark, Explained, notes_of};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::files::ChangeSettings;
use crate::app::jobs::{Job, Kind};
use crate::app::notice::{Notice, Tone};
use crate::app::outbox::Outbox;
use crate::app::session::{Selection, SessionAction};
use crate::app::widgets::{
    Button, CORNER_ROOM, Controls, Look, announce, aside, card, closing_cross, paragraph,
    scrolling, strip,
};
use crate::app::words::{counted, named};
use crate::cancel::Cancelled;
use crate::draw::Scene;
use crate::game::{DocumentId, Edit, Mode};
use crate::grid::{Cell, CellSet};
use crate::logic::{self, Candidates, Mistake};

enum Advice {
    /// The steps so far, of a way that has not yet reached its digit or been shortened.
    Searching(Vec<Explained>),
    Mistake(Mistake),
    Plan(Vec<Explained>),
}

impl ActivityAction for Advice {}

struct ShownHint {
    document: DocumentId,
    target: Option<Cell>,
    advice: Advice,
    /// How many of the plan's steps have been taken.
    taken: usize,
    /// Whether it is past "where to look".
    shows_reason: bool,
    bookmark: Bookmark,
    /// The selection would only distract, until the person moves it to act on the hint.
    first_selection: CellSet,
}

pub fn begin(
    command: Command,
    Context { session, .. }: Context,
    out: &mut Outbox,
) -> Option<Box<dyn Activity>> {
    let (board, solution) = (session.workspace().state().board.clone(), session.solution()?);
    let target = (command == Command::HintHere).then_some(session.cursor());
    if target.is_some_and(|cell| board.shown()[cell].is_some()) {
        out.tell(Notice::calm("Select an empty cell for the way to its digit."));
        return None;
    }
    out.send(SessionAction::Enter(Mode::Play));
    out.start(Kind::Activity, move |job| {
        match logic::position(&board.puzzle(), &solution, &notes_of(&board)) {
            Ok(position) => plan(&position, target, job),
            Err(mistake) => Ok(Advice::Mistake(mistake)),
        }
    });
    Some(Box::new(ShownHint {
        document: session.workspace().state().document,
        target,
        advice: Advice::Searching(Vec::new()),
        taken: 0,
        shows_reason: false,
        bookmark: Bookmark::default(),
        first_selection: session.input().selection().cells,
    }))
}

fn plan(position: &Candidates, target: Option<Cell>, job: &Job) -> Result<Advice, Cancelled> {
    let mut so_far: Vec<Explained> = Vec::new();
    let shortest = logic::plan_aloud(position, target, &job.cancel, &mut |way| {
        job.report_if_slow(|| {
            so_far.extend(way[so_far.len()..].iter().map(Explained::from));
            Advice::Searching(so_far.clone())
        })
    })?;
    Ok(Advice::Plan(shortest.iter().map(Explained::from).collect()))
}

impl ShownHint {
    fn steps(&self) -> &[Explained] {
        match &self.advice {
            Advice::Searching(steps) | Advice::Plan(steps) => steps,
            Advice::Mistake(_) => &[],
        }
    }

    fn is_searching(&self) -> bool {
        matches!(self.advice, Advice::Searching(_))
    }

    fn step(&self) -> Option<&Explained> {
        self.steps().get(self.taken)
    }

    fn advance(&mut self, context: Context, out: &mut Outbox) {
        // The last step so far is not taken, so that there is always one to show.
        let needed = self.taken + usize::from(self.shows_reason);
        if self.is_searching() && self.steps().len() <= needed
            || !std::mem::replace(&mut self.shows_reason, true)
        {
            return;
        }
        match self.advice {
            Advice::Mistake(Mistake::Digits(_)) => return out.send(Command::WhyWrong),
            Advice::Mistake(Mistake::Marks(cells)) => return out.send(Edit::Erase(cells)),
            _ => {}
        }
        let Some(step) = self.step().cloned() else { return };
        (self.taken, self.bookmark) = (self.taken + 1, Bookmark::default());
        out.send(step.edit(context.session.board()));
        if let Some(placed) = step.explanation.placement {
            self.first_selection = placed.cell.into();
            out.send(SessionAction::Select(Selection::at(placed.cell)));
        }
    }

    /// The step whose reason is on show.
    fn reason(&self) -> Option<&Explained> {
        self.step().filter(|_| self.shows_reason)
    }

    /// The words of any stage but a step's reason.
    fn words(&self, Context { session, .. }: Context) -> String {
        match (&self.advice, self.shows_reason) {
            (Advice::Mistake(Mistake::Digits(cells)), false) => {
                let what = match cells.len() {
                    1 => "one of your digits is".into(),
                    count => format!("{count} of your digits are"),
                };
                format!("First, {what} wrong.{}", session.caveat(*cells))
            }
            (Advice::Mistake(Mistake::Digits(cells)), true) => {
                format!("Not what the solution has: {}.{}", named(*cells), session.caveat(*cells))
            }
            (Advice::Mistake(Mistake::Marks(_)), false) => {
                "First, your pencil marks have a slip: they rule out a digit that is right.".into()
            }
            (Advice::Mistake(Mistake::Marks(cells)), true) => {
                format!("The marks in {} rule out a digit that is right.", named(*cells))
            }
            _ => match self.step() {
                Some(step) => step.explanation.look.clone(),
                None => "Looking for the shortest way…".into(),
            },
        }
    }

    /// "2 steps to a digit".
    fn distance(&self) -> Option<String> {
        let steps = counted(self.steps().len() - self.taken, "step");
        let goal = self.target.map_or("a digit".into(), |cell| cell.in_words());
        self.step().map(|_| match self.is_searching() {
            true => format!("{steps} so far, on the way to {goal}…"),
            false => format!("{steps} to {goal}"),
        })
    }
}

impl Activity for ShownHint {
    fn command(&self) -> Command {
        Command::Hint
    }

    fn receive(&mut self, action: Action, context: Context, out: &mut Outbox) -> Option<Action> {
        let step = self.step().cloned();
        match self.bookmark.receive(action, step.as_ref())?.claim() {
            // A person who has set out on the longer way stays on it.
            Ok(Advice::Plan(_)) if self.shows_reason => {
                self.advice = Advice::Plan(self.steps().to_vec())
            }
            Ok(Advice::Plan(steps)) if steps.is_empty() => {
                out.send(Turn::Close);
                let notice = Notice::doubt(
                    "No technique that ninefold knows gets there from this position.",
                );
                out.tell(notice.offering("Reveal the selected cell", Command::Reveal));
            }
            Ok(advice) => self.advice = advice,
            Err(Action::Run(Command::Hint)) => self.advance(context, out),
            Err(other) => return Some(other),
        }
        if let (Some(step), Some(solution)) = (self.step(), context.session.solution()) {
            let technique = step.explanation.technique;
            out.send(ChangeSettings::new(move |it| it.progress.note_hint(&solution, technique)));
        }
        None
    }

    fn lets_edit(&self) -> bool {
        true
    }

    /// While the digits are the same, and what the plan has crossed out stays crossed out.
    fn holds(&self, Context { session, .. }: Context) -> bool {
        let (board, Some(step)) = (session.board(), self.step()) else { return false };
        let is_still_taken = |taken: &Explained| {
            let gone = &taken.explanation.eliminations;
            let is_out = |cell: Cell| {
                !board.centre_marks[cell].is_empty()
                    && !board.centre_marks[cell].intersects(gone.digits_at(cell))
            };
            taken.explanation.placement.is_some()
                || (gone.cells() & board.open_cells()).iter().all(is_out)
        };
        session.workspace().state().document == self.document
            && session.solution().is_some()
            && step.position.grid() == board.shown()
            && self.steps()[..self.taken].iter().all(is_still_taken)
    }

    fn can_resume(&self) -> bool {
        self.taken > 0 && self.step().is_some() && !self.is_searching()
    }

    fn scene(&self, mut scene: Scene) -> Scene {
        if scene.selection == self.first_selection {
            scene.selection = CellSet::EMPTY;
        }
        match (&self.advice, self.step(), self.shows_reason) {
            (_, Some(step), false) => {
                (scene.look_at, scene.candidates) =
                    (step.explanation.region, step.candidates_to_look_at())
            }
            (_, Some(step), true) => scene.diagram = self.bookmark.diagram(step),
            (Advice::Mistake(Mistake::Digits(cells) | Mistake::Marks(cells)), _, true) => {
                scene.mistakes = *cells
            }
            _ => {}
        }
        Scene { lit_cells: CellSet::EMPTY, ..scene }
    }

    fn room(&self) -> Room {
        Room::Card
    }

    fn hint_label(&self) -> Option<&'static str> {
        Some(match (&self.advice, self.reason()) {
            (Advice::Mistake(_), _) if !self.shows_reason => "Show where",
            (Advice::Mistake(Mistake::Marks(_)), _) => "Erase the marks",
            _ if self.is_searching() && self.step().is_none() => "Looking…",
            (_, None) => "Show why",
            (_, Some(step)) if step.explanation.placement.is_some() => "Place it",
            (_, Some(_)) => "Cross out",
        })
    }

    /// A chain's lines need more room than the card has.
    fn pad_use(&self, _: Context) -> PadUse {
        let is_chain = self.reason().is_some_and(|step| !step.explanation.lines.is_empty());
        if is_chain { PadUse::Covered } else { PadUse::Digits }
    }

    fn draw_over_pad(&self, ui: &mut Ui, controls: &mut Controls) {
        if let Some(step) = self.reason() {
            scrolling(ui, self.taken, |ui| {
                self.bookmark.draw_lines(ui, &step.explanation, controls)
            });
        }
    }

    fn draw(&self, ui: &mut Ui, context: Context, controls: &mut Controls) {
        let tone = if matches!(self.advice, Advice::Mistake(_)) { Tone::Doubt } else { Tone::Calm };
        let cursor = context.session.cursor();
        let could_aim_here = !self.shows_reason
            && context.session.board().shown()[cursor].is_none()
            && self.step().is_some()
            && self.target != Some(cursor);
        let card = card(ui, tone, |ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - CORNER_ROOM);
                announce(&aside(ui, self.distance().unwrap_or_else(|| "A hint".into())));
            });
            match self.reason() {
                Some(step) => self.bookmark.draw_reason(ui, step, controls),
                None => announce(&paragraph(ui, self.words(context))),
            }
            let height = controls.card_row_height();
            let mut link = |text: &str| {
                let rect = strip(ui, height);
                Button { size: 13.0, ..Button::new(text) }.look(Look::Quiet).at(ui, rect)
            };
            if could_aim_here {
                controls.bind(
                    link(&format!("Hint for {} instead", cursor.in_words())),
                    Command::HintHere,
                );
            }
            if let (&Advice::Mistake(Mistake::Digits(cells)), true) =
                (&self.advice, self.shows_reason)
            {
                let text = if cells.has_several() { "Take them out" } else { "Take it out" };
                controls.on_click(&link(text), Edit::Erase(cells));
            }
        });
        controls.on_click(&closing_cross(ui, card.rect, "Close the hint"), Turn::Close);
    }
}
