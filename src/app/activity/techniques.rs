//! Help › Techniques: the course. Each technique has a few sentences, a worked example and a drill.

use egui::Ui;

use super::contract::{Activity, Context, Turn};
use super::lesson::{Bookmark, Explained};
use crate::app::action::{Action, ActivityAction};
use crate::app::command::Command;
use crate::app::course::{COURSE, place_of};
use crate::app::jobs::Kind;
use crate::app::keys::BoardKey;
use crate::app::notice::Tone;
use crate::app::outbox::Outbox;
use crate::app::widgets::{
    Button, Controls, Look, announce, aside, card, heading, lines, paragraph, scrolling, two_parts,
    with_foot,
};
use crate::draw::Scene;
use crate::game::Board;

enum TechniqueAction {
    Choose(usize),
    Example(Option<Box<(Board, Explained)>>),
}

impl ActivityAction for TechniqueAction {}

#[derive(Default)]
struct Techniques {
    chosen: usize,
    /// The last one stays on show for the moment that the next takes.
    example: Option<Box<(Board, Explained)>>,
    bookmark: Bookmark,
}

pub fn begin(_: Command, context: Context, out: &mut Outbox) -> Option<Box<dyn Activity>> {
    let mut techniques = Techniques::default();
    techniques.choose(context.files.settings().progress.suggestion().map_or(0, place_of), out);
    Some(Box::new(techniques))
}

impl Techniques {
    fn choose(&mut self, index: usize, out: &mut Outbox) {
        self.chosen = index.min(COURSE.len() - 1);
        let technique = COURSE[self.chosen].0;
        out.start(Kind::Activity, move |_| {
            let example = technique
                .example()
                .map(|(puzzle, lesson)| (puzzle.into(), Explained::from(&lesson)));
            Ok(TechniqueAction::Example(example.map(Box::new)))
        });
    }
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
            Err(Action::Key(BoardKey::Enter)) => out.send(Command::Practise(COURSE[self.chosen].0)),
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
        let ((technique, chapter), (mut words, mut rest)) =
            (COURSE[self.chosen], two_parts(ui, controls.is_compact));
        let progress = &controls.situation.settings.progress;
        let suggestion = progress.suggestion();
        let standing = |technique| match progress.has_mastered(technique) {
            true => Some("✓ Mastered"),
            false => (suggestion == Some(technique)).then_some("Up next"),
        };
        announce(&heading(&mut words, technique.name()));
        let own = COURSE.iter().filter(|it| it.1 == chapter);
        let mastered = own.clone().filter(|it| progress.has_mastered(it.0)).count();
        let count = format!("{chapter}: {mastered} of {} mastered", own.count());
        aside(
            &mut words,
            standing(technique).map_or(count.clone(), |it| format!("{it}  ·  {count}")),
        );
        scrolling(&mut words, self.chosen, |ui| {
            paragraph(ui, technique.about());
            if let Some((_, step)) = self.example.as_deref() {
                card(ui, Tone::Calm, |ui| {
                    aside(ui, "On this board");
                    paragraph(ui, &step.explanation.text);
                    super::key::draw(ui, &step.explanation);
                });
                self.bookmark.draw_lines(ui, &step.explanation, controls);
            }
        });
        let (mut list, mut foot) = with_foot(&mut rest, controls.row_height());
        let clicked = lines(&mut list, COURSE.len(), self.chosen, |index| {
            let (technique, chapter) = COURSE[index];
            (technique.name().to_owned(), standing(technique).unwrap_or(chapter).to_owned())
        });
        clicked.into_iter().for_each(|index| controls.send(TechniqueAction::Choose(index)));
        controls.row(
            &mut foot,
            [
                (
                    Button::new("Practise this").look(Look::Primary),
                    Command::Practise(technique).into(),
                ),
                (Button::new("Close"), Turn::Close.into()),
            ],
        );
    }
}
