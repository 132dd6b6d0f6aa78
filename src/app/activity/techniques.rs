//! Help › Techniques: each in a few sentences, with a worked example and a puzzle to practise on.

use std::sync::LazyLock;

use egui::Ui;
use itertools::Itertools;

use super::contract::{Activity, Context, Turn};
use super::lesson::{Bookmark, Explained, narrowed};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::files::Incoming;
use crate::app::jobs::{Job, Kind};
use crate::app::keys::BoardKey;
use crate::app::notice::{Notice, Tone};
use crate::app::outbox::Outbox;
use crate::app::widgets::{
    Button, Controls, Look, announce, aside, card, heading, lines, paragraph, scrolling, two_parts,
    with_foot,
};
use crate::app::words::level_name;
use crate::cancel::Cancelled;
use crate::draw::Scene;
use crate::game::{Board, Document, Edit, random_number};
use crate::generate;
use crate::logic::Technique;

/// By level, with those that only variants need after all the others.
static LISTED: LazyLock<Vec<Technique>> =
    LazyLock::new(|| Technique::ALL.into_iter().sorted_by_key(|it| it.variant()).collect());

fn caption(technique: Technique) -> String {
    let level = technique.rating().level();
    let level = level_name(level);
    technique.variant().map_or(level.to_owned(), |variant| format!("{level} {variant}"))
}

enum TechniqueAction {
    Choose(usize),
    Example(Option<Box<(Board, Explained)>>),
    Practise,
}

impl ActivityAction for TechniqueAction {}

#[derive(Default)]
struct Techniques {
    chosen: usize,
    /// The last one stays on show for the moment that the next takes.
    example: Option<Box<(Board, Explained)>>,
    bookmark: Bookmark,
}

pub fn begin(_: Command, _: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    let mut techniques = Techniques::default();
    techniques.choose(0, out);
    Some(Box::new(techniques))
}

impl Techniques {
    fn choose(&mut self, index: usize, out: &mut Outbox) {
        self.chosen = index.min(LISTED.len() - 1);
        let technique = LISTED[self.chosen];
        out.start(Kind::Activity, move |_| {
            let example = technique
                .example()
                .map(|(puzzle, lesson)| (puzzle.into(), Explained::from(&lesson)));
            Ok(TechniqueAction::Example(example.map(Box::new)))
        });
    }
}

fn practise(technique: Technique, job: &Job) -> Result<Action, Cancelled> {
    let name = technique.name();
    let Some(practice) = generate::practice(technique, random_number(), 0, &job.cancel)? else {
        return Ok(Notice::doubt(format!(
            "“{name}” is needed too seldom to make a puzzle for it in a few seconds."
        ))
        .into());
    };
    let board = Board::from(practice.puzzle);
    let skip = Edit::Adopt(practice.spot.grid(), narrowed(&practice.spot, &board));
    let document = Document::named(format!("{name} practice"), &board);
    let mut incoming = Incoming::new(board, document, job)?;
    let notice = Notice::calm(format!("This puzzle needs “{name}”, and nothing harder."));
    incoming.then.push(notice.offering("Skip to where it is needed", skip).into());
    Ok(incoming.into())
}

impl Activity for Techniques {
    fn command(&self) -> Command {
        Command::Techniques
    }

    fn receive(&mut self, action: Action, _: Context, out: &mut Outbox) -> Option<Action> {
        match self.bookmark.receive(action, self.example.as_ref().map(|it| &it.1))?.claim() {
            Ok(TechniqueAction::Choose(index)) => self.choose(index, out),
            Ok(TechniqueAction::Example(example)) => {
                (self.example, self.bookmark) = (example, Bookmark::default())
            }
            Ok(TechniqueAction::Practise) => {
                let technique = LISTED[self.chosen];
                out.start(Kind::Open, move |job| practise(technique, job));
            }
            Err(Action::Key(BoardKey::Arrow { rows, columns, .. })) => {
                self.choose(self.chosen.saturating_add_signed(rows + columns), out);
            }
            Err(Action::Key(BoardKey::Home { .. })) => self.choose(0, out),
            Err(Action::Key(BoardKey::End { .. })) => self.choose(usize::MAX, out),
            Err(other) => return Some(other),
        }
        None
    }

    fn scene(&self, own: Scene) -> Scene {
        match self.example.as_deref() {
            Some((board, step)) => self.bookmark.scene(step, board, &own),
            None => Scene::new(Board::default(), own.style),
        }
    }

    fn draw(&self, ui: &mut Ui, _: Context, controls: &mut Controls) {
        let (technique, (mut words, mut rest)) =
            (LISTED[self.chosen], two_parts(ui, controls.is_compact));
        announce(&heading(&mut words, technique.name()));
        scrolling(&mut words, self.chosen, |ui| {
            paragraph(ui, technique.about());
            if let Some((_, step)) = self.example.as_deref() {
                card(ui, Tone::Calm, |ui| {
                    aside(ui, "On this board");
                    paragraph(ui, &step.explanation.text);
                });
                self.bookmark.draw_lines(ui, &step.explanation, controls);
            }
        });
        let (mut list, mut foot) = with_foot(&mut rest, controls.row_height());
        let clicked = lines(&mut list, LISTED.len(), self.chosen, |index| {
            (LISTED[index].name().to_owned(), caption(LISTED[index]))
        });
        clicked.into_iter().for_each(|index| controls.send(TechniqueAction::Choose(index)));
        controls.row(
            &mut foot,
            [
                (Button::new("Practise this").look(Look::Chosen), TechniqueAction::Practise.into()),
                (Button::new("Close"), Turn::Close.into()),
            ],
        );
    }
}
