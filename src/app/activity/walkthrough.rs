//! A list of steps, apart from the player's own work: the whole way to the solution, or all that
//! the present position offers.

use std::time::Instant;

use egui::Ui;
use itertools::Itertools;

use super::contract::{Activity, Context, Turn};
use super::lesson::{Bookmark, Explained, narrowed, notes_of};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::jobs::{A_WAIT, Job, Kind};
use crate::app::keys::BoardKey;
use crate::app::notice::Notice;
use crate::app::outbox::Outbox;
use crate::app::session::SessionAction;
use crate::app::widgets::{
    Button, Controls, GAP, announce, aside, lines, scrolling, segments, strip, two_parts, with_foot,
};
use crate::app::words::{counted, level_name};
use crate::cancel::Cancelled;
use crate::draw::Scene;
use crate::game::{Board, Edit, Mode};
use crate::logic::{self, Candidates, Lesson};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    FromClues,
    FromBoard,
    AllStepsHere,
}

enum WalkAction {
    Found(Vec<Explained>),
    /// Whether the steps reach the solution.
    Ended(bool),
    Restart(Scope),
    To(usize),
    /// Make the position on show the player's own.
    Adopt,
}

impl ActivityAction for WalkAction {}

struct Walkthrough {
    scope: Scope,
    start: Board,
    /// Those that make sense for the player's board, with their names.
    scopes: Vec<(&'static str, Scope)>,
    steps: Vec<Explained>,
    current: usize,
    bookmark: Bookmark,
    reaches_solution: Option<bool>,
}

pub fn begin(_: Command, context: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    let board = context.session.board();
    let is_begun = board.has_work() && !board.is_complete();
    let scope = if is_begun { Scope::FromBoard } else { Scope::FromClues };
    Some(Box::new(Walkthrough::new(scope, context, out)?))
}

impl Walkthrough {
    fn new(mut scope: Scope, Context { session, .. }: Context, out: &mut Outbox) -> Option<Self> {
        let (board, puzzle) = (session.board(), session.board().puzzle());
        let own_position = logic::position(&puzzle, &session.solution()?, &notes_of(board)).ok();
        if own_position.is_none() && scope == Scope::FromBoard {
            out.tell(Notice::calm("Your board has a mistake, so this starts from the clues."));
            scope = Scope::FromClues;
        }
        let is_open = own_position.is_some() && !board.is_complete();
        let scopes = [
            ("My board", Scope::FromBoard, is_open && board.has_work()),
            ("The clues", Scope::FromClues, true),
            ("All steps here", Scope::AllStepsHere, is_open),
        ];
        let scopes = scopes.into_iter().filter(|it| it.2).map(|it| (it.0, it.1)).collect();
        let (position, start) = match own_position.filter(|_| scope != Scope::FromClues) {
            Some(position) => (position, board.clone()),
            None => (Candidates::new(&puzzle), puzzle.into()),
        };
        out.start(Kind::Activity, move |job| find_steps(scope, position, job));
        Some(Self {
            scope,
            start,
            scopes,
            steps: Vec::new(),
            current: 0,
            bookmark: Bookmark::default(),
            reaches_solution: None,
        })
    }

    fn step(&self) -> Option<&Explained> {
        self.steps.get(self.current)
    }

    fn go_to(&mut self, index: usize) {
        (self.current, self.bookmark) =
            (index.min(self.steps.len().saturating_sub(1)), Bookmark::default());
    }

    fn adopt(&self, Context { session, .. }: Context, out: &mut Outbox) {
        let (Some(step), Some(solution), own) = (self.step(), session.solution(), session.board())
        else {
            return;
        };
        out.send(Turn::Close);
        out.send(SessionAction::Enter(Mode::Play));
        if self.scope == Scope::AllStepsHere {
            return out.send(step.edit(own));
        }
        let right = own.entries.without(own.entries.differences(&solution));
        let (allowed, narrowed) = (step.position.within_rules(), narrowed(&step.position, own));
        let marks = narrowed.into_iter().map(|(cell, _)| (cell, allowed.digits(cell))).collect();
        out.send(Edit::Adopt(step.position.grid().or(&right), marks));
        out.tell(Notice::calm(
            "Your right digits are kept. Undo brings back the rest of your board.",
        ));
    }

    fn progress(&self) -> String {
        let (number, count) = (self.current + 1, self.steps.len());
        match (count, self.reaches_solution) {
            (0, None) => "Looking for steps…".into(),
            (0, Some(true)) if self.start.is_complete() => {
                "The board is full, so there are no steps.".into()
            }
            (0, Some(_)) => "No technique that ninefold knows applies here.".into(),
            _ if self.scope == Scope::AllStepsHere => {
                format!("{} here, the easiest first", counted(count, "step"))
            }
            (_, None) => format!("Step {number} of {count} so far…"),
            (_, Some(true)) => format!("Step {number} of {count}"),
            (_, Some(false)) => format!(
                "Step {number} of {count}. After those, no technique that ninefold knows goes on."
            ),
        }
    }

    fn summary(&self, index: usize) -> (String, String) {
        let Explained { explanation, rating, .. } = &self.steps[index];
        let cells = explanation.eliminations.cells();
        let effect = match explanation.placement {
            Some(placed) => format!("{} in {}", placed.digit, placed.cell),
            None => {
                let more = if cells.has_several() { "…" } else { "" };
                format!("{}{more}", cells.in_reading_order().take(1).format(""))
            }
        };
        (format!("{}: {effect}", explanation.name), level_name(rating.level()).into())
    }

    fn draw_step(&self, ui: &mut Ui, controls: &mut Controls) {
        announce(&aside(ui, self.progress()));
        if let Some(step) = self.step() {
            scrolling(ui, self.current, |ui| self.bookmark.draw(ui, step, controls));
        }
    }

    fn draw_list(&self, ui: &mut Ui, controls: &mut Controls) {
        let (mut list, mut foot) = with_foot(ui, 2.0 * controls.row_height() + GAP);
        if self.scopes.len() > 1 {
            let rect = strip(&mut list, 30.0);
            segments(&list, rect, &self.scopes, self.scope)
                .into_iter()
                .for_each(|it| controls.send(WalkAction::Restart(it)));
        }
        let clicked = lines(&mut list, self.steps.len(), self.current, |index| self.summary(index));
        clicked.into_iter().for_each(|index| controls.send(WalkAction::To(index)));
        let (previous, next) = (self.current.saturating_sub(1), self.current + 1);
        controls.row(
            &mut foot,
            [
                (
                    Button::new("Previous").enabled(self.current > 0),
                    WalkAction::To(previous).into(),
                ),
                (Button::new("Next").enabled(next < self.steps.len()), WalkAction::To(next).into()),
            ],
        );
        let adopt =
            if self.scope == Scope::AllStepsHere { "Take this step" } else { "Play from here" };
        controls.row(
            &mut foot,
            [
                (Button::new(adopt).enabled(self.step().is_some()), WalkAction::Adopt.into()),
                (Button::new("Close"), Turn::Close.into()),
            ],
        );
    }
}

/// The way to the solution is made of the same short ways as hints are. Where one is slow to find,
/// its steps are shown as they come, and stay.
fn find_steps(scope: Scope, mut position: Candidates, job: &Job) -> Result<WalkAction, Cancelled> {
    let found =
        |lessons: &[Lesson]| WalkAction::Found(lessons.iter().map(Explained::from).collect());
    if scope == Scope::AllStepsHere {
        job.report(found(&logic::all_steps(&position, &job.cancel)?));
        return Ok(WalkAction::Ended(true));
    }
    loop {
        let (since, mut shown) = (Instant::now(), Vec::new());
        let shortest = logic::plan_aloud(&position, None, &job.cancel, &mut |way| {
            if since.elapsed() >= A_WAIT {
                job.report(found(&way[shown.len()..]));
                shown = way.to_vec();
            }
        })?;
        let Some(last) = shortest.last() else {
            return Ok(WalkAction::Ended(position.grid().blanks().is_empty()));
        };
        position = shown.last().unwrap_or(last).after();
        if shown.is_empty() {
            job.report(found(&shortest));
        }
    }
}

impl Activity for Walkthrough {
    fn command(&self) -> Command {
        Command::Walkthrough
    }

    fn receive(&mut self, action: Action, context: Context, out: &mut Outbox) -> Option<Action> {
        match self.bookmark.receive(action, self.steps.get(self.current))?.claim() {
            Ok(WalkAction::Found(steps)) => self.steps.extend(steps),
            Ok(WalkAction::Ended(is_whole)) => self.reaches_solution = Some(is_whole),
            Ok(WalkAction::Restart(scope)) => *self = Self::new(scope, context, out)?,
            Ok(WalkAction::Adopt) => self.adopt(context, out),
            Ok(WalkAction::To(index)) => self.go_to(index),
            Err(Action::Key(BoardKey::Space)) => self.go_to(self.current + 1),
            Err(Action::Key(BoardKey::Arrow { rows, columns, .. })) => {
                self.go_to(self.current.saturating_add_signed(rows + columns))
            }
            Err(Action::Key(BoardKey::Home { .. })) => self.go_to(0),
            Err(Action::Key(BoardKey::End { .. })) => self.go_to(usize::MAX),
            Err(other) => return Some(other),
        }
        None
    }

    fn scene(&self, own: Scene) -> Scene {
        match self.step() {
            Some(step) => self.bookmark.scene(step, &self.start, &own),
            None => Scene::new(self.start.clone(), own.style),
        }
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let (mut step, mut list) = two_parts(ui, controls.is_compact);
        self.draw_step(&mut step, controls);
        self.draw_list(&mut list, controls);
    }
}
